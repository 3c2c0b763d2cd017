/* How the first player has fared with each hand, or on each next card. */
#ifndef SH_EQUITY_BREAKDOWN_H
#define SH_EQUITY_BREAKDOWN_H

#include "equity/standing.h"
#include "equity/symmetry.h"

/* Turns counts of instructions into estimates of time. Measured on one core of an AMD Zen 3. */
#define SH_INSTRUCTIONS_PER_SECOND 8e9

/* An array of these has a hand at sh_index_of_hand, or a card at its code. */
typedef struct {
    double outcomes, wins, ties, shares;
    double squared_shares; /* only Monte Carlo needs these */
} sh_part_sums;

/* The length of that array: 0 where only the whole is wanted. */
static inline size_t sh_part_count(const sh_field *field)
{
    return field->by == SH_BY_HAND ? SH_COMBINATIONS : field->by == SH_BY_NEXT_CARD ? SH_JOKER : 0;
}

static inline void sh_credit_part(sh_part_sums *part, sh_portion portion, double weight)
{
    double share = sh_share_in(portion);
    part->outcomes += weight;
    if (share == SH_POT)
        part->wins += weight;
    else if (share > 0)
        part->ties += weight;
    part->shares += weight * share;
    part->squared_shares += weight * share * share;
}

/* The first player's outcomes against one opponent. */
typedef struct {
    double wins, ties, losses;
} sh_duel;

static inline void sh_add_duel(sh_duel *to, sh_duel duel)
{
    to->wins += duel.wins;
    to->ties += duel.ties;
    to->losses += duel.losses;
}

void sh_credit_duel(sh_standing *standing, sh_duel duel);
void sh_credit_duel_to_part(sh_part_sums *part, sh_duel duel);

sh_part_sums sh_part_of_first(const sh_standing *standing);
void sh_add_parts(sh_part_sums *to, const sh_part_sums *from, size_t count);

/* Where one match-up has stood for all that differ from it by suit, its own hand or card has got
 * the outcomes of them all. This shares them out evenly. */
void sh_spread_parts(const sh_field *field, sh_symmetry symmetry, sh_part_sums *parts);

/* Fills all of `out` but `exact`, which must be set. */
void sh_report_parts(const sh_field *field, const sh_part_sums *parts, sh_equity_parts *out);

#endif
