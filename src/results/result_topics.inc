/* Written by scripts/list-sources. */
RESULT_TOPIC(bankroll)
RESULT_TOPIC(distribution)
RESULT_TOPIC(draw)
RESULT_TOPIC(paytable)
RESULT_TOPIC(question)
RESULT_TOPIC(table)
