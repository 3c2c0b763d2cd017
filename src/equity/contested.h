/* Draws hands for narrow ranges so that they never clash over the cards that most of them want,
 * such as the aces and the kings.
 *
 * A group's draws are sorted by their claim: the contested cards in them. A sharing gives each
 * group a claim, with no card twice, and its weight is the product of the claims' weights. Drawing
 * a sharing, and then within each claim, is the same as drawing freely until no contested card
 * clashes. Clashes over other cards remain, and are rejected as before.
 *
 * Example: with only the aces contested, two groups have at most 81 sharings, since each ace goes
 * to one of them or to neither. */
#ifndef SH_EQUITY_CONTESTED_H
#define SH_EQUITY_CONTESTED_H

#include "equity/alias.h"

enum { SH_MOST_CONTESTED = 8, SH_CLAIMS = 1 << SH_MOST_CONTESTED };

/* Starts as {0}. A sharing has `cards` bits for each group, the first group's lowest. */
typedef struct {
    int cards; /* 0 if it is not in use */
    sh_alias_table sharings;
    sh_alias_table by_claim[SH_MAX_PLAYERS][SH_CLAIMS];
    sh_alias_column *columns[SH_MAX_PLAYERS]; /* which those tables lie in */
} sh_contested;

/* For two or more groups that can be dealt together. Release it in any case. */
SH_MUST_CHECK sh_status sh_contested_init(sh_contested *contested, const sh_choices *groups,
                                          int count, sh_error *error);
void sh_contested_free(sh_contested *contested);

static inline sh_alias_table sh_table_of_claim(const sh_contested *contested, uint32_t sharing,
                                               int group)
{
    return contested
        ->by_claim[group][sharing >> contested->cards * group & ((1U << contested->cards) - 1)];
}

#endif
