/* Deals that come twice, as from a generator with few seeds.
 *
 * A fair shuffle repeats one of the k before it with a chance of at most k / (the number of deals).
 * So the repeats have a tail that is thinner than a binomial one. That bound is close only while
 * the chances are small, so the record is cut into blocks, within which the repeats are counted. */
#ifndef SH_AUDIT_REPEATS_H
#define SH_AUDIT_REPEATS_H

#include "audit/measure.h"
#include "audit/record.h"

typedef struct {
    double trials, count, expected;
    size_t deal, earlier_deal; /* of the first repeat, from 1 */
} sh_repeated_deals;

/* Looks at the start of a long record. `out` starts as {0}. */
SH_MUST_CHECK sh_status sh_count_repeats(const sh_deal_record *record, sh_repeated_deals *out,
                                         sh_error *error);

sh_measure sh_test_repeats(const sh_repeated_deals *repeats, sh_test_report *report);

/* In duplicate bridge, every board is played at the same number of tables, or nearly so. If the
 * record is like that, each deal stays only where it first stands, and `parts` is cut to match. */
SH_MUST_CHECK sh_status sh_keep_boards_once(sh_deal_record *record, int32_t *parts,
                                            sh_error *error);

#endif
