/* The options of a deal, checked and in the form that the library works with.
 *
 * A deal is a row of codes. Its places are, in order: the known cards, the board, and then the
 * drawn cards of each player in turn and the drawn shared ones. */
#ifndef SH_CARDS_SETUP_H
#define SH_CARDS_SETUP_H

#include "showhand/distribution.h"

#include "cards/card_phrases.h"
#include "cards/kinds.h"
#include "numbers/big.h"

typedef struct {
    sh_kinds kinds;
    int players, cards, shared;
    struct {
        bool players, cards, shared;
    } is_given;               /* and not assumed */
    int known, board;         /* how many of each */
    int fixed, drawn, length; /* the cards of a deal: known or on the board, the others, and all */
    sh_code codes[SH_MAX_DECK]; /* of the fixed cards */
    uint8_t left[SH_MAX_KINDS]; /* by code: the copies that can be drawn */
    int size;                   /* their sum */
    sh_code_counts dead;
} sh_setup;

SH_MUST_CHECK sh_status sh_setup_init(sh_setup *setup, const sh_deal_options *options,
                                      sh_error *error);

static inline int sh_players_in(const sh_deal_options *options)
{
    return options->players == SH_NOT_GIVEN ? 1 : options->players;
}

sh_deal_options sh_options_of_question(const sh_question *question);

/* The place in a deal of the card at `position` in a player's hand. All three count from 0. */
static inline int sh_place_of(const sh_setup *setup, int player, int position)
{
    if (position >= setup->cards + setup->board)
        return (setup->players - 1) * setup->cards + position;
    if (position >= setup->cards) return setup->known + position - setup->cards;
    int own = player * setup->cards + position;
    return own < setup->known ? own : own + setup->board;
}

/* The drawn cards fall into groups: each player's own, and last the shared ones. */
static inline int sh_drawn_in_group(const sh_setup *setup, int group)
{
    if (group == setup->players) return setup->shared - setup->board;
    return setup->cards - (group == 0 ? setup->known : 0);
}

/* The number of deals, in which each group is a set of cards unless they are `ordered`. Cards that
 * are replaced always are. */
sh_big sh_number_of_deals(const sh_setup *setup, bool ordered);

/* Lists the codes that can be drawn, each as often as it can, in rising order. */
enum { SH_LARGEST_DECK = SH_LAST_CARD * SH_MAX_DECKS };
void sh_list_left(const sh_setup *setup, sh_code out[SH_LARGEST_DECK]);

#endif
