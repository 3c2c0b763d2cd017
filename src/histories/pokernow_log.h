/* PokerNow's log: CSV of entry, time and order.
 *
 * The site writes the newest line first, but people sort the file and move its columns. So a log is
 * held whole, and its lines are put in their `order`. Each header starts another log. */
#ifndef SH_HISTORIES_POKERNOW_LOG_H
#define SH_HISTORIES_POKERNOW_LOG_H

#include "histories/pages.h"

void sh_log_free(void *state);

bool sh_is_log_line(sh_span line);

/* Gives the entries of the next hand, without their quotes. */
SH_MUST_CHECK sh_status sh_next_logged_hand(sh_history_file *file, sh_hand_lines *out,
                                            sh_error *error);

#endif
