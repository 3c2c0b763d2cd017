/* Written by scripts/list-sources. */
RESULT_TOPIC(audit)
RESULT_TOPIC(comparison)
RESULT_TOPIC(distribution)
RESULT_TOPIC(fit)
RESULT_TOPIC(question)
RESULT_TOPIC(summary)
RESULT_TOPIC(table)
