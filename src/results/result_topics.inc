/* Written by scripts/list-sources. */
RESULT_TOPIC(decision)
RESULT_TOPIC(distribution)
RESULT_TOPIC(policy)
RESULT_TOPIC(question)
RESULT_TOPIC(rate)
RESULT_TOPIC(table)
