/* How the players have fared. */
#ifndef SH_EQUITY_STANDING_H
#define SH_EQUITY_STANDING_H

#include "equity/contenders.h"

/* Outcomes by the set of their winners, and by the level that each player ends with. */
typedef struct {
    uint64_t winners[1 << SH_MAX_PLAYERS];
    uint64_t levels[SH_MAX_PLAYERS][SH_CATEGORIES + 1];
} sh_outcomes;

/* Any number of players can split a pot of this size evenly. */
enum { SH_POT = 2520 };

typedef struct {
    double outcomes;
    struct {
        double wins, ties, shares, squared_shares;
        double levels[SH_CATEGORIES + 1];
    } of[SH_MAX_PLAYERS];
} sh_standing;

static inline unsigned sh_winners_among(const int32_t *strengths, int players)
{
    int32_t best = 0;
    unsigned winners = 0;
    for (int player = 0; player < players; player++) best = sh_max(best, strengths[player]);
    for (int player = 0; player < players; player++)
        winners |= (unsigned)(strengths[player] == best) << player;
    return winners;
}

static inline void sh_credit_winners(sh_standing *standing, unsigned winners, double weight)
{
    static const double shares[] = {0,           SH_POT,      SH_POT / 2., SH_POT / 3.,
                                    SH_POT / 4., SH_POT / 5., SH_POT / 6., SH_POT / 7.,
                                    SH_POT / 8., SH_POT / 9.};
    double share = shares[sh_count_bits(winners)];
    standing->outcomes += weight;
    for (; winners; winners &= winners - 1) {
        int player = sh_lowest_bit(winners);
        *(share == SH_POT ? &standing->of[player].wins : &standing->of[player].ties) += weight;
        standing->of[player].shares += weight * share;
        standing->of[player].squared_shares += weight * share * share;
    }
}

/* Adds the outcomes at a weight each, and clears them. */
void sh_credit_outcomes(sh_standing *standing, const sh_field *field, sh_outcomes *outcomes,
                        double weight);

void sh_add_standing(sh_standing *to, const sh_standing *from);

/* Of a player's share of the pot in one outcome. */
double sh_variance_of_shares(double count, double sum, double squares);
double sh_share_variance(const sh_standing *standing, int player);

#endif
