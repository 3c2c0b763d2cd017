/* The exact odds of a hand in which the betting ended before the river. */
#ifndef SH_HISTORIES_ALL_IN_H
#define SH_HISTORIES_ALL_IN_H

#include "equity/runouts.h"
#include "histories/gambles.h"
#include "histories/seated_hand.h"
#include "histories/split_all_in.h"

/* The run-outs of one board, by pot and set of winners. */
typedef struct {
    double total;
    uint32_t wins[SH_MAX_SEATS][1 << SH_MAX_SEATS];
} sh_runout_counts;

typedef struct {
    int pot_count, runs;
    int boards;                     /* 1, or else each run has its own */
    sh_side_pot pots[SH_MAX_SEATS]; /* after the rake */
    bool is_split;
    sh_runout_counts counts[SH_MAX_RUNS];              /* by board */
    sh_split_odds splits[SH_MAX_RUNS];                 /* in their place, in a split game */
    sh_pot_winners winners[SH_MAX_RUNS][SH_MAX_SEATS]; /* as it came, by run and pot */
} sh_all_in_odds;

/* What one thread counts with. It needs a first value only in `has_tables`, and comes from
 * sh_allocate_aligned. */
typedef struct {
    bool has_tables; /* for the field */
    sh_field field;
    sh_runouts runouts;
    sh_runout_room room;
} sh_all_in_room;

/* Those who saw the board run out after the betting had ended; 0 if there was no all-in. */
unsigned sh_players_all_in(const sh_history_hand *hand, const sh_history_player *players);

/* For an all-in. Returns false if the cards of a player who is all in, or the blinds, are unknown.
 */
bool sh_count_all_in(const sh_referee *referee, const sh_history_hand *hand,
                     const sh_history_player *players, sh_all_in_room *room, sh_all_in_odds *odds);

double sh_pot_equity(const sh_all_in_odds *odds, int pot, int player);

/* Of a pot, over all runs, as it came. */
double sh_pot_share(const sh_all_in_odds *odds, int pot, int player);

/* The sum of the pots that a player could win. */
double sh_pots_in_reach(const sh_all_in_odds *odds, int player);

/* Adds a gamble for each run, with amounts counted in `unit`. */
SH_MUST_CHECK sh_status sh_add_all_in(sh_gambles *to, const sh_all_in_odds *odds, int player,
                                      double unit, sh_error *error);

/* Whether so few all-ins lack cards that they could not have made a total look odd. Each is worth
 * at most one pot. */
static inline bool sh_few_are_missing(uint64_t missing, const sh_luck_total *in_pots)
{
    return (double)missing <= in_pots->standard_error / 2;
}

#endif
