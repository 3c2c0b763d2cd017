/* A recorded hand with its players: their cards, and the pots that they play for. */
#ifndef SH_HISTORIES_SEATED_HAND_H
#define SH_HISTORIES_SEATED_HAND_H

#include "rank/game_hand.h"
#include "showhand/histories.h"

#include "equity/pack.h"

#include <math.h>

/* Sums of chips that differ by less are equal. */
#define SH_CHIP_DUST 1e-4

/* Sums of cents pick up binary noise, which would show in the tables. */
static inline double sh_tidy_chips(double amount)
{
    return amount != 0 && fabs(amount) < 1e9 ? (double)llrint(amount * 1e6) / 1e6 : amount;
}

static inline const sh_history_player *sh_players_of(const sh_histories *histories,
                                                     const sh_history_hand *hand)
{
    return histories->players + hand->first_player;
}

static inline int sh_hole_size(const sh_history_hand *hand)
{
    if (hand->game < SH_OMAHA_HAND) return 2;
    return hand->game < SH_FIVE_CARD_OMAHA_HAND ? 4 : 5;
}

static inline sh_history_game sh_omaha_variant(bool has_five_cards, bool is_split)
{
    return (sh_history_game)((has_five_cards ? SH_FIVE_CARD_OMAHA_HAND : SH_OMAHA_HAND) + is_split);
}

static inline bool sh_is_split_hand(const sh_history_hand *hand)
{
    return hand->game == SH_OMAHA_HI_LO_HAND || hand->game == SH_FIVE_CARD_HI_LO_HAND;
}

const sh_poker_game *sh_game_of_hand(const sh_history_hand *hand);

static inline sh_pack sh_deck_of_hand(const sh_history_hand *hand)
{
    int missing = hand->game == SH_SHORT_DECK_HAND ? 4 * SH_SUITS : 0;
    return sh_pack_of_code(SH_JOKER) - sh_pack_of_code(missing);
}

static inline sh_card_row sh_row_start(sh_card_row row, int cards)
{
    return row & ((1 << 6 * cards) - 1);
}

static inline sh_pack sh_pack_of_row(sh_card_row row)
{
    sh_pack pack = 0;
    for (; row > 0; row >>= 6) pack |= sh_pack_of_code(sh_code_of(sh_row_card(row, 0)));
    return pack;
}

static inline int sh_runs_of(const sh_history_hand *hand)
{
    return 1 + (hand->boards[1] != 0) + (hand->boards[2] != 0);
}

/* At a table with two boards, each has its own cards from the flop on. Runs share those that were
 * dealt when the betting ended. */
static inline bool sh_has_two_boards(const sh_history_hand *hand)
{
    return hand->boards[1] && (sh_row_size(hand->boards[0]) < 5 ||
                               sh_row_start(hand->boards[0] ^ hand->boards[1], hand->settled));
}

/* A bit for each player who had not folded when the board grew to so many cards. */
unsigned sh_players_left(const sh_history_hand *hand, const sh_history_player *players, int board);

/* Checks the number of cards everywhere, and that all come from one deck. */
SH_MUST_CHECK sh_status sh_check_hand_cards(const sh_history_hand *hand,
                                            const sh_history_player *players, sh_error *error);

typedef struct {
    double size;         /* before the rake */
    unsigned contenders; /* each pot's are among those of the one before */
} sh_side_pot;

/* Lists the main pot and the side pots, and returns how many there are. */
int sh_list_pots(const sh_history_hand *hand, const sh_history_player *players,
                 sh_side_pot out[SH_MAX_SEATS]);

typedef enum { SH_FULL_DECK, SH_STRAIGHTS_HIGH, SH_TRIPS_HIGH, SH_RANKINGS } sh_ranking;

static inline sh_ranking sh_ranking_of(const sh_history_hand *hand)
{
    if (hand->game != SH_SHORT_DECK_HAND) return SH_FULL_DECK;
    return hand->trips_high ? SH_TRIPS_HIGH : SH_STRAIGHTS_HIGH;
}

/* The rules of each ranking, with their tables. */
typedef struct {
    sh_rules *rules[SH_RANKINGS];
    sh_ranker rankers[SH_RANKINGS];
} sh_referee;

/* Release it in any case. */
SH_MUST_CHECK sh_status sh_referee_new(sh_referee **out, sh_error *error);
void sh_referee_free(sh_referee *referee);

/* Those of the contenders, whose cards must be known, who do best on a board. */
unsigned sh_leaders_on(const sh_ranker *ranker, const sh_history_player *players,
                       unsigned contenders, sh_card_row board);

/* The same for the low half of the pot: none if the game has none, or nobody qualifies. */
unsigned sh_low_leaders_on(const sh_history_hand *hand, const sh_history_player *players,
                           unsigned contenders, sh_card_row board);

/* The label of a player's name. Fails if no hand has such a player, or one has two. */
SH_MUST_CHECK sh_status sh_find_player(const sh_histories *histories, const char *name,
                                       int32_t *out, sh_error *error);

/* The place of that player in a hand, or -1. A name of -1 stands for the hero. */
int sh_place_of_player(const sh_histories *histories, const sh_history_hand *hand, int32_t name);

/* A match between programs may play each deal again with the seats rotated, and such hands are no
 * new evidence. They have no time, and repeat the flop of a hand just before. */
bool sh_replays_flop(const sh_histories *histories, size_t hand);

#endif
