/* Testing each part of a record by itself: a player, a dealer, a month. */
#ifndef SH_AUDIT_BY_PARTS_H
#define SH_AUDIT_BY_PARTS_H

#include "audit/record.h"

/* Fills in `options->parts`. `out` becomes the worst test of the worst part, with a p-value that
 * allows for all the tests of all the parts. It has no name if no test fits any part. */
SH_MUST_CHECK sh_status sh_test_parts(const sh_deal_record *record, const sh_audit_options *options,
                                      const sh_run *run, sh_audit_test *out, sh_error *error);

#endif
