/* The poker games. Each is one row of a table, which says all that any function needs to know. */
#ifndef SH_CARDS_GAMES_H
#define SH_CARDS_GAMES_H

#include "cards/rules.h"

/* How hands are ranked. In the two lows, the worst hand wins. */
typedef enum {
    SH_BEST_FIVE,
    SH_THREE_CARDS,   /* straight flush, three of a kind, straight, flush, one pair, high card */
    SH_ACE_TO_FIVE,   /* the ace is low, and straights and flushes do not count */
    SH_DEUCE_TO_SEVEN /* the ace is high, and they do */
} sh_hand_order;

enum { SH_FLOP_SIZE = 3, SH_BOARD_SIZE = 5, SH_MOST_OWN_CARDS = 7 };

typedef struct {
    const char *name;
    sh_kept_phrase title;
    int cards, most_cards; /* of a player's own; 0 for any number */
    int shared;
    bool plays_two; /* exactly two own cards play, with three shared ones */
    sh_hand_order order;
    bool is_split;    /* half of the pot goes to the best ace-to-five low of eight or better */
    bool needs_rules; /* no deck is the usual one */
} sh_poker_game;

/* The games in turn from 0, and then NULL. The first lets any five of any cards play. */
const sh_poker_game *sh_game_at(size_t index);

/* Gives NULL for NULL. */
SH_MUST_CHECK sh_status sh_find_game(const char *name, const sh_poker_game **out, sh_error *error);

/* NULL if there is no such game. */
const sh_poker_game *sh_game_named(const char *name);

static inline bool sh_is_lowball(const sh_poker_game *game)
{
    return game->order == SH_ACE_TO_FIVE || game->order == SH_DEUCE_TO_SEVEN;
}

/* Whether the category is that of the best five of all cards, under the game's rules. */
static inline bool sh_plays_any_five(const sh_poker_game *game)
{
    return !game->plays_two && (game->order == SH_BEST_FIVE || game->order == SH_DEUCE_TO_SEVEN);
}

/* With no game named, such a hand could be judged in two ways. */
static inline bool sh_looks_like_omaha(int own, int shared)
{
    return own >= 4 && own <= 6 && shared >= SH_FLOP_SIZE;
}

/* Gives the rules with the game's own categories and straights. Fails if it cannot be played under
 * them. */
SH_MUST_CHECK sh_status sh_rules_in_game(const sh_poker_game *game, const sh_rules *rules,
                                         sh_rules *out, sh_error *error);

/* Fails unless a player of the game can have so many cards. The board may still be to come, unless
 * the hand `is_judged`. */
SH_MUST_CHECK sh_status sh_check_game_sizes(const sh_poker_game *game, int own, int shared,
                                            bool is_judged, sh_error *error);

/* How many of the cards of a whole hand are the shared ones, where nothing else says so. */
int sh_shared_in_hand(const sh_poker_game *game, int cards);

/* A whole board is taken wherever the cards allow it. Fails for eight cards of Omaha, which may be
 * on the flop or on the turn. */
SH_MUST_CHECK sh_status sh_check_board_is_plain(const sh_poker_game *game, int cards,
                                                sh_error *error);

#endif
