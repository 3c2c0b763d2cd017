/* Written by scripts/list-sources. */
RESULT_TOPIC(distribution)
RESULT_TOPIC(history)
RESULT_TOPIC(luck)
RESULT_TOPIC(question)
RESULT_TOPIC(table)
