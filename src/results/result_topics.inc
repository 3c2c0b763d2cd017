/* Written by scripts/list-sources. */
RESULT_TOPIC(distribution)
RESULT_TOPIC(equity_part)
RESULT_TOPIC(equity)
RESULT_TOPIC(flop)
RESULT_TOPIC(holding)
RESULT_TOPIC(question)
RESULT_TOPIC(range)
RESULT_TOPIC(table)
