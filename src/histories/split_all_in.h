/* The exact odds of an all-in in Omaha hi-lo. */
#ifndef SH_HISTORIES_SPLIT_ALL_IN_H
#define SH_HISTORIES_SPLIT_ALL_IN_H

#include "equity/runouts.h"
#include "histories/gambles.h"
#include "histories/seated_hand.h"

enum { SH_MOST_PAYOFFS = 1 + (1 << SH_MAX_PLAYERS) };

typedef struct {
    unsigned highs, lows;
} sh_pot_winners;

static inline double sh_share_won(sh_pot_winners winners, int player)
{
    return sh_share_of_pot(winners.highs >> player & 1, sh_count_bits(winners.highs),
                           winners.lows >> player & 1, sh_count_bits(winners.lows));
}

typedef struct {
    double equities[SH_MAX_SEATS]; /* by pot */
    int count;
    sh_payoff payoffs[SH_MOST_PAYOFFS]; /* from all pots together */
} sh_split_chances;

typedef struct {
    sh_split_chances of[SH_MAX_SEATS];
} sh_split_odds;

/* The field has the contenders of the main pot. Returns false if one of them can take more
 * different amounts than there is room for. */
bool sh_count_split_pots(const sh_runouts *runouts, sh_runout_room *room, const sh_side_pot *pots,
                         int pot_count, const sh_history_player *players, sh_split_odds *out);

#endif
