/* Text that is no table of cards. */
#ifndef SH_RECORDS_FILE_KINDS_H
#define SH_RECORDS_FILE_KINDS_H

#include "records/lines.h"

/* Fails, naming the site, if the line opens a hand history of a site that is not read. */
SH_MUST_CHECK sh_status sh_refuse_other_site(const char *name, sh_span line, sh_error *error);

/* Fail if these lines are a hand history, or starting hands such as "AKs". */
SH_MUST_CHECK sh_status sh_refuse_history(const char *name, const sh_line *lines, int count,
                                          sh_error *error);
SH_MUST_CHECK sh_status sh_refuse_starting_hands(const char *name, const sh_line *lines, int count,
                                                 sh_error *error);

#endif
