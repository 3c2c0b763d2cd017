/* Who is dealt what: one hand or a table of them, from a poker deck, another, or a source. */
#ifndef SHOWHAND_DEALS_H
#define SHOWHAND_DEALS_H

#include "simulate.h"
#include "sources.h"

enum { SH_MAX_RANKS = 20, SH_MAX_SUITS = 8 };

/* A deck that is not for poker. Its cards of the standard deck keep their numbers. The others
 * follow the joker, by suit and then by rank, up to SH_LAST_CARD. */
typedef struct {
    uint32_t ranks; /* bit r for the rank r, from 1 to SH_MAX_RANKS; 11 to 14 are J, Q, K and A */
    int suits;      /* the first four are spades, hearts, diamonds and clubs */
    int copies;     /* of each card: 1 to SH_MAX_DECKS */
    bool replace;   /* each card goes back before the next is drawn */
} sh_card_deck;

enum { SH_LAST_CARD = SH_MAX_RANKS * SH_MAX_SUITS };

/* The standard 52 cards. */
SH_API void sh_card_deck_init(sh_card_deck *deck);

/* Fails if the deck is past the limits that sh_card_deck states. */
SH_API SH_MUST_CHECK sh_status sh_check_card_deck(const sh_card_deck *deck, sh_error *error);

/* A card's rank, from 1 to SH_MAX_RANKS. The ace is 14, and the joker 0. */
SH_API int sh_card_rank(sh_card card);

/* A card's suit: 1 to 4 for spades, hearts, diamonds and clubs, then any others. The joker has
 * 0. */
SH_API int sh_card_suit(sh_card card);

enum { SH_NOT_GIVEN = -1 };

/* A player's hand is their own cards, and then the shared ones. Cards that are known come first
 * among each. A deal has at most SH_MAX_DECK cards in all.
 *
 * From a source, `cards` is the number of draws, and is 1 if it is not given. Nothing can be known
 * or dead. With `until` or stages there is one player, and none of the three numbers is given.
 *
 * Three numbers may be SH_NOT_GIVEN. There are then five `cards` and one of `players`, and just the
 * board is `shared`. Where that could answer another question than was meant, as for dice, the deal
 * or the question is refused. */
typedef struct {
    const sh_rules *rules; /* just one of these three is not NULL */
    const sh_card_deck *deck;
    const sh_source *source;
    const char *until; /* an event: the draws go on until it first holds of those so far */
    int cards;         /* of each player's own */
    int players;
    int shared;           /* the board among them */
    const sh_card *known; /* among the first player's own */
    size_t known_count;
    const sh_card *board; /* among the shared ones */
    size_t board_count;
    const sh_card *dead; /* out of the deck */
    size_t dead_count;
    const char *game; /* NULL, or as sh_game_name has it. It sets `cards` and `shared` */
} sh_deal_options;

/* One hand of five cards, with none of the three numbers given. */
SH_API void sh_deal_options_init(sh_deal_options *options, const sh_rules *rules);

/* Writes the very deals that a query simulates, as a row for each player's hand. Player p's hand of
 * deal i is row i * players + p. With `out` NULL it only checks the request.
 *
 * A source's items are written as their indices, in SH_INT32. Where the number of draws varies, a
 * row needs the width that sh_deal_width gives, and what follows its last draw is left as it was.
 */
SH_API SH_MUST_CHECK sh_status sh_deal_cards(const sh_deal_options *options, const sh_shard *shard,
                                             const sh_run *run, const sh_hands_out *out,
                                             sh_error *error);

/* The most cards or items in one hand of a shard. */
SH_API SH_MUST_CHECK sh_status sh_deal_width(const sh_deal_options *options, const sh_shard *shard,
                                             const sh_run *run, int *out, sh_error *error);

/* Sets `cards` and `shared` to fit hands in that shape. If `shared` is not given, they are the last
 * cards that all players have in common, or else the board, which the rows may then leave out. */
SH_API SH_MUST_CHECK sh_status sh_fit_to_hands(sh_deal_options *options, const sh_hands *hands,
                                               sh_error *error);

#endif
