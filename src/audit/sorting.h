/* Do the hands of a record follow a rule of sorting?
 *
 * People sort their cards, and that fails any test of positions. So does a crooked deal, but only
 * sorting puts most pairs of cards in one order. The order is learnt from the record, by card, by
 * rank and by suit, since every game and every player has their own. Each half of the hands is
 * judged by the order of the other half, so that chance cannot make a rule.
 *
 * Example: if the ace of spades always comes first, about 52% of all pairs of cards follow the best
 * order. In hands that are sorted by rank, all do. */
#ifndef SH_AUDIT_SORTING_H
#define SH_AUDIT_SORTING_H

#include "audit/record.h"

/* Sets `is_sorted` and `board_is_sorted`. One seat or one part that sorts is enough. `part_of` may
 * be NULL. */
SH_MUST_CHECK sh_status sh_find_sorting(sh_deal_record *record, const int32_t *part_of,
                                        sh_error *error);

#endif
