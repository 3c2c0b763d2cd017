/* The cards of one deal, and what each seat can tell from its own. That is worked out when it is
 * first needed, and kept for the other hands that are played with the deal. */
#ifndef SH_LIMIT_DEALT_HAND_H
#define SH_LIMIT_DEALT_HAND_H

#include "limit/facets.h"

typedef struct {
    const sh_ranker *ranker;
    int seats;
    uint64_t luck; /* a seed for the players that need one */
    sh_code holes[SH_MAX_PLAYERS][2], board[5];

    unsigned classed_boards, keyed[SH_STREETS], sampled[SH_STREETS];
    sh_board boards[SH_STREETS];
    sh_card_key keys[SH_STREETS][SH_MAX_PLAYERS];
    double equities[SH_STREETS][SH_MAX_PLAYERS][SH_MAX_PLAYERS];
    int32_t strengths[SH_MAX_PLAYERS];
} sh_deal;

/* For the standard rules. Release it with free. */
SH_MUST_CHECK sh_status sh_new_standard_ranker(sh_ranker **out, sh_error *error);

/* Leaves the cards to the caller. */
void sh_clear_deal(sh_deal *deal, const sh_ranker *ranker, int seats, uint64_t luck);

/* Every seeded match depends on each detail of this. */
void sh_shuffle_deal(sh_deal *deal, const sh_ranker *ranker, int seats, uint64_t seed,
                     uint64_t number);

/* Has at least the facets that a policy of this format can name. */
const sh_card_key *sh_key_of_seat(sh_deal *deal, sh_street street, int seat, int format);

/* A hash of the situation and of the cards that the seat can see. So the same turn always draws the
 * same lot, and no other player can tell which. Each decision of a mixed policy depends on each
 * detail of this. */
int sh_lot_of_seat(const sh_deal *deal, sh_street street, int seat, int situation);

/* An estimate, against so many random hands. */
double sh_equity_of_seat(sh_deal *deal, sh_street street, int seat, int opponents);

/* Those of the `active` seats that have the best hand. */
unsigned sh_winners_at_showdown(sh_deal *deal, unsigned active);

/* Writes what each seat has won or lost. Odd chips go to the first winner left of the button. */
void sh_settle_hand(sh_deal *deal, const sh_betting *betting, int out[SH_MAX_PLAYERS]);

#endif
