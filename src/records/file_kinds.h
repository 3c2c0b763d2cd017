/* What kind of file this is: its encoding, or something that is no table of cards. */
#ifndef SH_RECORDS_FILE_KINDS_H
#define SH_RECORDS_FILE_KINDS_H

#include "records/lines.h"

/* Fails, saying what to do, if a file that has just been opened is a workbook or the like. */
SH_MUST_CHECK sh_status sh_check_text(const sh_window *window, sh_error *error);

/* Fail if these lines are a hand history, or starting hands such as "AKs". */
SH_MUST_CHECK sh_status sh_refuse_history(const char *name, const sh_line *lines, int count,
                                          sh_error *error);
SH_MUST_CHECK sh_status sh_refuse_starting_hands(const char *name, const sh_line *lines, int count,
                                                 sh_error *error);

#endif
