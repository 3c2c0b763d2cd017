/* Rules in the form that the library works with. */
#ifndef SH_CARDS_RULES_H
#define SH_CARDS_RULES_H

#include "showhand/rules.h"

#include "cards/card.h"
#include "words/error.h"

typedef enum { SH_ACE_LOW, SH_ACE_SECOND, SH_BIG_TWO, SH_NO_WHEEL } sh_straight_rule;
typedef enum { SH_NO_SUITS, SH_SUIT_LAST, SH_SUIT_FIRST } sh_tie_break;

enum { SH_MAX_STRAIGHTS = 10, SH_BROADWAY = 0x1F << SH_TEN };

typedef struct {
    unsigned set;
    int value;    /* the greater one wins; 1 to 14 */
    int ranks[5]; /* the leading one first */
} sh_straight;

struct sh_rules {
    int lowest_rank, decks, jokers;
    unsigned ranks, wild_ranks;
    bool bug, royal;
    sh_straight_rule straight_rule;
    sh_tie_break tie_break;
    int suit_order[SH_SUITS]; /* best first */

    int category_count;
    sh_category order[SH_CATEGORIES]; /* best first */
    int level[SH_CATEGORIES];         /* 1 for the worst; 0 where the rules lack the category */

    int straight_count;
    sh_straight straights[SH_MAX_STRAIGHTS]; /* from the ace-high one down, then any wheel */

    struct {
        char lowest_rank[2], wild[2 * SH_RANKS], suit_order[SH_SUITS + 1], order[160];
    } spelling;
};

/* A strength is a row of fields, the most telling first:
 *
 *     level | first rank | suit | second | third | fourth | fifth rank | suit
 *
 * A pair or the like gives its rank once, and a straight only its value. The tie-break rule picks
 * one of the two places for the suit, or neither. */
enum { SH_LEVEL_SHIFT = 26, SH_SUIT_FIRST_SHIFT = 20 };

/* In a low game the worse hand wins, so all bits of a strength are flipped. An ace-to-five low has
 * other fields: its level, the set of the ranks of its pairs or its three of a kind, and the set of
 * its other ranks. There the ace is bit 0. */
enum { SH_LOW_FLIP = (1 << 30) - 1, SH_UP_TO_EIGHT = 0xFF };

static inline int sh_rank_shift(int place)
{
    return place == 0 ? 22 : 20 - 4 * place;
}

static inline bool sh_has_wild_cards(const sh_rules *rules)
{
    return rules->jokers > 0 || rules->wild_ranks != 0;
}

/* One deck, perhaps stripped, with no wild cards. */
static inline bool sh_is_plain_deck(const sh_rules *rules)
{
    return rules->decks == 1 && !sh_has_wild_cards(rules);
}

static inline bool sh_has_wheel(const sh_rules *rules)
{
    return rules->straight_rule != SH_NO_WHEEL;
}

static inline sh_category sh_category_at(const sh_rules *rules, int level)
{
    return rules->order[rules->category_count - level];
}

/* Fails for one copy too many of a card that a deck holds `held` times. `rules` may be NULL. */
SH_MUST_CHECK sh_status sh_refuse_copy(const sh_rules *rules, sh_card card, int held,
                                       sh_error *error);

/* How often the deck holds a card. */
static inline int sh_copies_of(const sh_rules *rules, sh_card card)
{
    if (card == SH_JOKER) return rules->jokers;
    return sh_rank_of(card) >= rules->lowest_rank ? rules->decks : 0;
}

static inline int sh_deck_size(const sh_rules *rules)
{
    return (SH_RANKS - rules->lowest_rank) * SH_SUITS * rules->decks + rules->jokers;
}

/* Whether no hand is better off for failing to be something: straight flushes stand above flushes
 * and straights, the royal flush above them, and high card last. Only under other orders does it
 * matter that a straight must not be suited, or a flush not in sequence. */
bool sh_is_regular_order(const sh_rules *rules);

/* Fails if the rules lack the category. */
SH_MUST_CHECK sh_status sh_check_category(const sh_rules *rules, sh_category category,
                                          sh_error *error);

/* The label of a category in English. */
const char *sh_category_words(sh_category category);
sh_phrase sh_category_phrase(sh_category category);

#endif
