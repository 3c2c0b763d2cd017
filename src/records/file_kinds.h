/* Text that is no table of cards. */
#ifndef SH_RECORDS_FILE_KINDS_H
#define SH_RECORDS_FILE_KINDS_H

#include "records/lines.h"

/* Fail if these lines are a hand history, or starting hands such as "AKs". */
SH_MUST_CHECK sh_status sh_refuse_history(const char *name, const sh_line *lines, int count,
                                          sh_error *error);
SH_MUST_CHECK sh_status sh_refuse_starting_hands(const char *name, const sh_line *lines, int count,
                                                 sh_error *error);

#endif
