/* The options of a deal, checked and in the form that the library works with.
 *
 * A deal is a row of codes. Its places are, in order: the known cards, the board, and then the
 * drawn cards of each player in turn and the drawn shared ones. With stages, their draws follow
 * each other. A deal that `varies` in length ends with SH_NO_ITEM, unless it fills its row. */
#ifndef SH_CARDS_SETUP_H
#define SH_CARDS_SETUP_H

#include "cards/games.h"
#include "showhand/distribution.h"

#include "cards/card_phrases.h"
#include "cards/kinds.h"
#include "numbers/big.h"

/* Stands for infinity, and lies above all the numbers that a question can have. */
enum { SH_UNBOUNDED = 2100000000 };

/* How many draws there may be. */
typedef struct {
    int least, most;
} sh_extent;

struct sh_program;

typedef struct {
    sh_kinds kinds;
    const sh_poker_game *game; /* or NULL */
    sh_rules game_rules;       /* which the kinds then point to */
    int players, cards, shared;
    struct {
        bool players, cards, shared;
    } is_given;               /* and not assumed */
    int known, board;         /* how many of each */
    int fixed, drawn, length; /* the cards of a deal: known or on the board, the others, and all */
    sh_code codes[SH_MAX_DECK];  /* of the fixed cards */
    uint8_t left[SH_BYTE_KINDS]; /* by code: the copies that can be drawn */
    int size; /* their sum; for a source, the items of its one pool, or 0 if too many */
    sh_code_counts dead;
    sh_pool deck_pool; /* a deck, as a source's pool */

    /* Where questions decide what is drawn, language/procedure.h completes the setup. */
    const char *until;
    bool varies;
    int stage_count;
    sh_extent spans[SH_MAX_STAGES];
    const struct sh_program *procedure;
} sh_setup;

SH_MUST_CHECK sh_status sh_setup_init(sh_setup *setup, const sh_deal_options *options,
                                      sh_error *error);

static inline const sh_pool *sh_pool_at(const sh_setup *setup, int pool)
{
    return setup->kinds.source ? &setup->kinds.source->pools[pool] : &setup->deck_pool;
}

static inline sh_stage sh_stage_at(const sh_setup *setup, int stage)
{
    if (setup->kinds.source) return setup->kinds.source->stages[stage];
    return (sh_stage){.end_pool = 1, .end = setup->kinds.count};
}

/* How many of a code there are before the first draw, or its weight. */
static inline int64_t sh_weight_of(const sh_setup *setup, int code)
{
    return setup->kinds.source ? setup->kinds.source->kinds[code].weight : setup->left[code];
}

/* Whether a fixed number of items is drawn from one pool. */
static inline bool sh_is_plain_deal(const sh_setup *setup)
{
    return !setup->until && !sh_has_stages(setup->kinds.source);
}

/* Whether nothing has said how many cards or items are drawn. */
static inline bool sh_assumes_cards(const sh_setup *setup)
{
    return !setup->is_given.cards && sh_is_plain_deal(setup) &&
           (!setup->kinds.source || sh_pool_at(setup, 0)->draws < 0);
}

/* Whether it is like a deal of cards: plain, no larger, and with no items added. */
static inline bool sh_fits_bytes(const sh_setup *setup)
{
    return sh_is_plain_deal(setup) && setup->kinds.count <= SH_BYTE_KINDS &&
           (setup->size > 0 || !setup->kinds.source) && setup->length <= SH_MAX_DECK &&
           sh_pool_at(setup, 0)->change <= 0;
}

/* Roughly, for sizing chunks of work. */
static inline int sh_usual_length(const sh_setup *setup)
{
    enum { USUAL_WAIT = 200 };
    return setup->until && setup->length > USUAL_WAIT ? USUAL_WAIT : setup->length;
}

static inline int sh_players_in(const sh_deal_options *options)
{
    return options->players == SH_NOT_GIVEN ? 1 : options->players;
}

static inline int sh_shared_in(const sh_deal_options *options)
{
    const sh_poker_game *game = sh_game_named(options->game);
    if (options->shared != SH_NOT_GIVEN) return options->shared;
    return game && game->cards ? game->shared : (int)options->board_count;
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

/* Writes the cards that are the same in every deal. */
static inline void sh_start_deal(const sh_setup *setup, sh_item *deal)
{
    for (int place = 0; place < setup->fixed; place++) deal[place] = setup->codes[place];
}

/* The drawn cards fall into groups: each player's own, and last the shared ones. */
static inline int sh_drawn_in_group(const sh_setup *setup, int group)
{
    if (group == setup->players) return setup->shared - setup->board;
    return setup->cards - (group == 0 ? setup->known : 0);
}

/* The number of deals, in which each group is a set of cards unless they are `ordered`. Cards that
 * are replaced always are. It is for a plain deal, and weights count as copies. */
sh_big sh_number_of_deals(const sh_setup *setup, bool ordered);

/* Lists the codes that can be drawn, each as often as it can, in rising order. */
enum { SH_LARGEST_DECK = SH_LAST_CARD * SH_MAX_DECKS };
void sh_list_left(const sh_setup *setup, sh_code out[SH_LARGEST_DECK]);

#endif
