/* A feature is one number that a question reads off some cards or items, such as the count of their
 * aces. All the rest of a question is arithmetic on features. */
#ifndef SH_LANGUAGE_FEATURES_H
#define SH_LANGUAGE_FEATURES_H

#include "cards/setup.h"
#include "language/patterns.h"
#include "language/values.h"

enum { SH_EVERY_PLAYER = -1, SH_NO_KEY = -1 };

/* The positions from `from` until `to` of a player's hand. Shared cards alone are those of
 * SH_EVERY_PLAYER. */
typedef struct {
    int player, from, to;
} sh_hand_stretch;

static inline bool sh_same_stretch(sh_hand_stretch a, sh_hand_stretch b)
{
    return a.player == b.player && a.from == b.from && a.to == b.to;
}

static inline int sh_place_in(const sh_setup *setup, sh_hand_stretch stretch, int position)
{
    return sh_place_of(setup, stretch.player < 0 ? 0 : stretch.player, position);
}

/* Writes the codes of a stretch that are the same in every deal, and returns how many. */
int sh_fixed_codes(const sh_setup *setup, sh_hand_stretch stretch, sh_item out[SH_MAX_DECK]);

typedef enum {
    /* The table gives each code a number. */
    SH_SUM_OF,
    SH_LEAST_OF,
    SH_GREATEST_OF,
    SH_PRODUCT_OF,
    SH_FIRST_OF,  /* the position, from 1, of the `which`-th that is not 0; or sh_none_of */
    SH_STREAK_OF, /* the most in a row that are not 0 */
    SH_NTH_OF,    /* the `which`-th; like the next two, any number of `each` if there is none */
    SH_LAST_OF,
    SH_ITEM_OF, /* in a rule that is being bound: the one `which` places back, or the place */

    /* The table gives each code a key, below `keys`. */
    SH_DISTINCT_OF,
    SH_PATTERN_OF,
    SH_LONGEST_PART_OF, /* of the pattern */
    SH_RUN_OF,          /* the most neighbouring keys that are held; a code may have SH_NO_KEY */
    SH_CIRCLE_OF,       /* the same, where key 0 also follows the last */
    /* The table gives each code one that plays just as it does: all wild cards are alike. */
    SH_LEVEL_OF, /* of the category */
    SH_LEADING_RANK_OF,
    SH_WORTH_OF /* a whole hand, in its game; `which` is an sh_worth_kind */
} sh_feature_kind;

typedef enum {
    SH_STRENGTH,
    SH_LOW_STRENGTH,
    SH_GAME_LEVEL,
    SH_GAME_LEADER,
    SH_TOP_OF_LOW
} sh_worth_kind;

enum { SH_LONGEST_LAG = 12, SH_LONGEST_RULE = 200 };

/* A constant, an operation on earlier steps, or as SH_FEATURE a number of the item `lag` places
 * back: its entry in `table`, or with none its place. */
typedef struct {
    sh_operation operation;
    int operands[3], lag;
    int32_t constant;
    const int32_t *table;
} sh_rule_step;

/* Takes the place of a feature's table where an item's number depends on its place, or on the items
 * before it. The last step gives the number. The first `lag` items have none. */
typedef struct {
    int count, lag;
    bool reads_place;
    sh_rule_step steps[];
} sh_item_rule;

typedef struct {
    sh_feature_kind kind;
    sh_hand_stretch stretch;
    int first_stage, end_stage, first_code, end_code; /* it passes over the items of other stages */
    sh_extent items;                                  /* how many it sees */
    int keys, which;
    int32_t modulus; /* if it is not 0, a sum or a product is kept modulo this */
    sh_bounds each;  /* of one item's number */
    const sh_pattern_numbers *patterns;
    int32_t *table; /* 0 for a code that it cannot see */
    const sh_item_rule *rule;
    const sh_setup *judged_in; /* for SH_WORTH_OF */
} sh_feature;

static inline bool sh_sees_code(const sh_feature *feature, int code)
{
    return code >= feature->first_code && code < feature->end_code;
}

/* The place of a first item that has not come: one past the last. */
static inline int32_t sh_none_of(sh_extent items)
{
    return items.most == SH_UNBOUNDED ? SH_GREATEST_NUMBER : items.most + 1;
}

static inline bool sh_needs_order(const sh_feature *feature)
{
    return feature->rule || (feature->kind >= SH_FIRST_OF && feature->kind <= SH_LAST_OF);
}

/* Whether the kernels, the decision diagrams and the derivations know it. */
static inline bool sh_is_basic_feature(const sh_feature *feature)
{
    if (feature->rule || feature->modulus) return false;
    if (feature->kind == SH_FIRST_OF) return feature->which == 1;
    return feature->kind < SH_PRODUCT_OF || feature->kind >= SH_DISTINCT_OF;
}

static inline bool sh_has_keys(const sh_feature *feature)
{
    return feature->kind >= SH_DISTINCT_OF && feature->kind <= SH_CIRCLE_OF;
}

static inline bool sh_ranks_a_hand(const sh_feature *feature)
{
    return feature->kind >= SH_LEVEL_OF;
}

static inline bool sh_is_regular_level(const sh_feature *feature, const sh_setup *setup)
{
    return feature->kind == SH_LEVEL_OF && sh_is_regular_order(setup->kinds.rules);
}

/* A feature as an automaton: what it remembers of the items so far. This is its one definition,
 * for every kind but a ranking. It remembers no more than it must, since these are states to
 * count. */
typedef struct {
    int32_t value, seen, run;
} sh_tracker;

sh_tracker sh_start_tracker(const sh_feature *feature);

/* Takes the next item, which is `recent[0]`. The others are those before it, as far back as a rule
 * looks. For a feature with keys, `size` is how many of its key there were before it. */
void sh_track(const sh_feature *feature, sh_tracker *tracker, const sh_item *recent, int size);

static inline void sh_remember_item(const sh_feature *feature, sh_item *recent, sh_item code)
{
    for (int lag = feature->rule ? feature->rule->lag : 0; lag > 0; lag--)
        recent[lag] = recent[lag - 1];
    recent[0] = code;
}

/* Whether a feature needs sh_value_of_sizes, and has no value in its tracker. */
static inline bool sh_needs_sizes(const sh_feature *feature)
{
    return feature->kind == SH_PATTERN_OF || feature->kind == SH_RUN_OF ||
           feature->kind == SH_CIRCLE_OF;
}

/* The value, if no more items come. */
static inline int32_t sh_tracked_value(const sh_feature *feature, const sh_tracker *tracker)
{
    return feature->kind == SH_FIRST_OF && !tracker->value ? sh_none_of(feature->items)
                                                           : tracker->value;
}

/* Bounds of the value, if so many items are still to come, each with a number within `each`. */
sh_bounds sh_tracked_bounds(const sh_feature *feature, const sh_tracker *tracker, sh_extent to_come,
                            sh_bounds each);

/* The number that a rule gives to `recent[0]`, at a place. */
int32_t sh_follow_rule(const sh_item_rule *rule, const sh_item *recent, int place);

/* The game by which hands are judged. With none named, any five cards play. */
static inline const sh_poker_game *sh_judging_game(const sh_setup *setup)
{
    return setup->game ? setup->game : sh_game_at(0);
}

/* The value of a feature SH_WORTH_OF, from the strengths of the hand. */
int32_t sh_worth_from(const sh_feature *feature, int32_t strength, int32_t low);

/* The value for the `count` items of the feature's stretch, or those before SH_NO_ITEM. */
int32_t sh_feature_value(const sh_feature *feature, const sh_kinds *kinds, const sh_item *codes,
                         int count);

/* The same for a feature with keys, from the number of cards of each key. May reorder those. */
int32_t sh_value_of_sizes(const sh_feature *feature, int *sizes);

/* The same, in a whole deal. */
int32_t sh_feature_in_deal(const sh_feature *feature, const sh_setup *setup, const sh_item *deal);

/* Bounds that hold in every deal. */
sh_bounds sh_feature_bounds(const sh_feature *feature, const sh_setup *setup);

#endif
