/* How the players have fared. */
#ifndef SH_EQUITY_STANDING_H
#define SH_EQUITY_STANDING_H

#include "equity/contenders.h"
#include "rank/game_hand.h"

/* What one player gets in one outcome: with how many the player shares each half of the pot, or 0
 * if it is lost. Where no hand has a low, the high hands take both halves. */
typedef struct {
    int highs, lows;
} sh_portion;

enum { SH_NO_LOW = SH_MAX_PLAYERS + 1 };

static inline sh_portion sh_portion_of(unsigned highs, unsigned lows, int player)
{
    int with_low = lows >> player & 1 ? sh_count_bits(lows) : 0;
    return (sh_portion){highs >> player & 1 ? sh_count_bits(highs) : 0,
                        lows ? with_low : SH_NO_LOW};
}

typedef struct {
    uint64_t of[SH_MAX_PLAYERS + 1][SH_NO_LOW + 1];
} sh_portion_counts;

/* Outcomes by the set of their winners, or in a split game by each player's portion; and by the
 * level that each player ends with. */
typedef struct {
    union {
        sh_portion_counts portions[SH_MAX_PLAYERS];
        uint64_t winners[1 << SH_MAX_PLAYERS];
    };
    uint64_t levels[SH_MAX_PLAYERS][SH_CATEGORIES + 1];
} sh_outcomes;

/* Any number of players can split a pot of this size evenly. */
enum { SH_POT = 2520 };

static inline double sh_share_in(sh_portion portion)
{
    static const double shares[] = {0,           SH_POT,      SH_POT / 2., SH_POT / 3.,
                                    SH_POT / 4., SH_POT / 5., SH_POT / 6., SH_POT / 7.,
                                    SH_POT / 8., SH_POT / 9.};
    if (portion.lows == SH_NO_LOW) return shares[portion.highs];
    return (shares[portion.highs] + shares[portion.lows]) / 2;
}

typedef struct {
    double wins, ties, shares, squared_shares;
    double variance; /* after Monte Carlo: that of the equity, times the number of deals */
    double highs, lows, quarters; /* in a split game */
    double levels[SH_CATEGORIES + 1];
} sh_player_standing;

typedef struct {
    double outcomes;
    sh_player_standing of[SH_MAX_PLAYERS];
} sh_standing;

static inline void sh_credit_share(sh_player_standing *player, double share, double weight)
{
    if (share == SH_POT)
        player->wins += weight;
    else
        player->ties += weight;
    player->shares += weight * share;
    player->squared_shares += weight * share * share;
}

static inline void sh_credit_winners(sh_standing *standing, unsigned winners, double weight)
{
    double share = sh_share_in((sh_portion){sh_count_bits(winners), SH_NO_LOW});
    standing->outcomes += weight;
    for (; winners; winners &= winners - 1)
        sh_credit_share(&standing->of[sh_lowest_bit(winners)], share, weight);
}

/* In a split game. The outcome itself is counted with the first player's portion. */
void sh_credit_portion(sh_standing *standing, int player, sh_portion portion, double weight);

/* The sets of winners in each lane of a batch; none where it holds no deal. */
typedef struct {
    int32_t highs[SH_BATCH];
    int32_t lows[SH_BATCH]; /* in a split game */
} sh_batch_winners;

void sh_find_batch_winners(const sh_kernels *kernels, const sh_field *field, const sh_batch *batch,
                           const sh_strengths *highs, const sh_strengths *lows,
                           sh_batch_winners *out);

static inline sh_portion sh_portion_in_lane(const sh_field *field, const sh_batch_winners *winners,
                                            int lane, int player)
{
    unsigned lows = field->game->is_split ? (unsigned)winners->lows[lane] : 0;
    return sh_portion_of((unsigned)winners->highs[lane], lows, player);
}

/* Adds the outcomes of the first lanes, each as often as its weight says, or once if there are no
 * `weights`. */
void sh_count_batch_outcomes(const sh_field *field, const sh_batch_winners *winners,
                             const sh_strengths *strengths, const uint32_t *weights, int lanes,
                             sh_outcomes *out);

/* Adds the outcomes at a weight each, and clears them. */
void sh_credit_outcomes(sh_standing *standing, const sh_field *field, sh_outcomes *outcomes,
                        double weight);

void sh_add_standing(sh_standing *to, const sh_standing *from);

/* Of a player's share of the pot in one outcome. */
double sh_variance_of_shares(double count, double sum, double squares);

#endif
