/* Written by scripts/list-sources. */
RESULT_TOPIC(distribution)
RESULT_TOPIC(question)
RESULT_TOPIC(table)
