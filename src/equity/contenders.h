/* The players and cards of a question about equity, checked. */
#ifndef SH_EQUITY_CONTENDERS_H
#define SH_EQUITY_CONTENDERS_H

#include "cards/games.h"
#include "equity/range.h"

typedef enum { SH_WHOLE, SH_BY_HAND, SH_BY_NEXT_CARD } sh_breakdown;

/* Either a range, or known cards with some more to be drawn. */
typedef struct {
    sh_pack known;
    int unknown;
    int range_size;
    sh_weighted_cards range[SH_COMBINATIONS];
} sh_entrant;

typedef struct {
    const sh_poker_game *game;
    const sh_rules *rules;
    sh_rules rules_in_game; /* where sh_field_init keeps them */
    bool categories;
    sh_breakdown by;
    sh_pack board, left; /* left: the cards that nobody is known to hold */
    int hole_size, to_come;
    int count;
    sh_entrant players[SH_MAX_PLAYERS];
} sh_field;

static inline bool sh_is_holdem(const sh_poker_game *game)
{
    return game->shared && !game->plays_two;
}

SH_MUST_CHECK sh_status sh_field_init(sh_field *field, const sh_equity_options *options,
                                      const sh_rules *rules, sh_error *error);

/* Asks for the first player's equity by "hand" or by "next_card". */
SH_MUST_CHECK sh_status sh_break_field_down(sh_field *field, const char *by, sh_error *error);

/* Lists the hands that a Hold'em player can have, and returns how many there are. */
int sh_hands_of_player(const sh_field *field, int player, sh_weighted_cards out[SH_COMBINATIONS]);

/* Lists the players with a range, the narrowest first, and returns how many there are. */
int sh_ranged_players(const sh_field *field, int out[SH_MAX_PLAYERS]);

#endif
