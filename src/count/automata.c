/* Each feature as an automaton over the classes. Its state is a partial hand, less what the cards
 * to come can no longer bring to light. The diagram's reduction does all further merging, so these
 * need only be right, and small enough to list. */
#include "count/diagram.h"

#include "base/integers.h"
#include "rank/category.h"

#include <string.h>

enum { SUITLESS = 0x40 }; /* marks a code whose suit can no longer make a flush */

typedef struct {
    int16_t missing; /* cards */
    int16_t longest; /* of the runs that are over */
    union {
        int32_t number;
        int16_t sizes[SH_BYTE_KINDS + 1]; /* by key; one more fills the last word */
        sh_code codes[SH_MAX_HAND];       /* falling, and 0 for a missing card */
    };
} partial_hand;

typedef struct {
    sh_diagrams *diagrams;
    const sh_feature *feature;
    const sh_kinds *kinds;
    int cards;
    size_t bytes;                  /* of a partial hand that are in use */
    int last_level[SH_BYTE_KINDS]; /* by key: the last class that has it, or -1 */
    uint8_t suit_of[2 * SUITLESS]; /* by code; SH_SUITS for a wild card, and above for no suit */
    sh_states ranked;              /* whole hands, with their values */
} feature_automaton;

static void add_to_number(const sh_feature *feature, int32_t *number, int32_t value, int count)
{
    if (feature->kind == SH_SUM_OF) *number += count * value;
    if (feature->kind == SH_LEAST_OF) *number = sh_min(*number, value);
    if (feature->kind == SH_GREATEST_OF) *number = sh_max(*number, value);
}

/* A suit is out once it cannot reach five cards, even with every wild and missing one. */
static void forget_suits(const feature_automaton *automaton, partial_hand *hand)
{
    int held = automaton->cards - hand->missing, sizes[SH_SUITS + 2] = {0};
    for (int i = 0; i < held; i++) sizes[automaton->suit_of[hand->codes[i]]]++;
    for (int i = 0; i < held; i++) {
        sh_code code = hand->codes[i];
        int suit = automaton->suit_of[code], place = i;
        if (suit < SH_SUITS && sizes[suit] + sizes[SH_SUITS] + hand->missing < 5)
            code = (sh_code)(SUITLESS | (code - suit));
        for (; place > 0 && hand->codes[place - 1] < code; place--)
            hand->codes[place] = hand->codes[place - 1];
        hand->codes[place] = code;
    }
}

static bool counts_each_key(const sh_feature *feature)
{
    return feature->kind == SH_PATTERN_OF || feature->kind == SH_LONGEST_PART_OF;
}

static void add_cards(const feature_automaton *automaton, partial_hand *hand, sh_item code,
                      int count)
{
    const sh_feature *feature = automaton->feature;
    int32_t value = feature->table[code];
    hand->missing = (int16_t)(hand->missing - count);
    if (sh_ranks_a_hand(feature)) {
        memset(hand->codes + automaton->cards - hand->missing - count, value, (size_t)count);
        forget_suits(automaton, hand);
    } else if (!sh_has_keys(feature)) {
        add_to_number(feature, &hand->number, value, count);
    } else if (value != SH_NO_KEY) {
        hand->sizes[value] = (int16_t)(counts_each_key(feature) ? hand->sizes[value] + count : 1);
    }
}

/* It no longer matters which of the keys that are over has which size. */
static void sort_closed_keys(const feature_automaton *automaton, int level, partial_hand *hand)
{
    int closed[SH_BYTE_KINDS], count = 0;
    for (int key = 0; key < automaton->feature->keys; key++) {
        if (automaton->last_level[key] > level) continue;
        int16_t size = hand->sizes[key];
        int place = count;
        for (closed[count++] = key; place > 0 && hand->sizes[closed[place - 1]] < size; place--)
            hand->sizes[closed[place]] = hand->sizes[closed[place - 1]];
        hand->sizes[closed[place]] = size;
    }
}

/* Of the runs that are over, only the longest is kept. A low ace may still end a run at the top. */
static void close_runs(const feature_automaton *automaton, int level, partial_hand *hand)
{
    int first_cleared = automaton->feature->kind == SH_CIRCLE_OF;
    for (int key = 0, run = 0;
         key < automaton->feature->keys && automaton->last_level[key] <= level; key++) {
        if (hand->sizes[key]) {
            run++;
            continue;
        }
        hand->longest = (int16_t)sh_max(hand->longest, run);
        for (; run > 0; run--) hand->sizes[key - run] = (int16_t)(key - run < first_cleared);
    }
}

/* Suitless cards are spread over the suits that are out, so that none of those makes a flush. */
static int32_t value_of_whole_hand(const feature_automaton *automaton, const partial_hand *hand)
{
    unsigned live_suits = 0;
    sh_item codes[SH_MAX_HAND];
    for (int i = 0; i < automaton->cards; i++)
        live_suits |= 1U << automaton->suit_of[hand->codes[i]];
    for (int i = 0, suit = 0; i < automaton->cards; i++) {
        codes[i] = hand->codes[i];
        if (codes[i] < SUITLESS) continue;
        do suit = (suit + 1) % SH_SUITS;
        while (live_suits >> suit & 1);
        codes[i] = (sh_item)(codes[i] - SUITLESS + suit);
    }
    return sh_feature_value(automaton->feature, automaton->kinds, codes, automaton->cards);
}

static sh_status finish_hand(feature_automaton *automaton, const partial_hand *hand, sh_link *end,
                             sh_error *error)
{
    const sh_feature *feature = automaton->feature;
    if (!sh_ranks_a_hand(feature)) {
        int sizes[SH_BYTE_KINDS];
        for (int key = 0; key < feature->keys; key++) sizes[key] = hand->sizes[key];
        int32_t value = sh_has_keys(feature)
                            ? sh_max(hand->longest, sh_value_of_sizes(feature, sizes))
                            : hand->number;
        return sh_link_to_value(automaton->diagrams, value, end, error);
    }
    size_t before = automaton->ranked.count;
    int32_t number = 0;
    SH_TRY(sh_number_state(&automaton->ranked, hand, 0, &number, error));
    if (automaton->ranked.count > before) {
        SH_TRY(sh_link_to_value(automaton->diagrams, value_of_whole_hand(automaton, hand), end,
                                error));
        sh_set_ways(&automaton->ranked, before, (uint64_t) - *end);
    }
    *end = -(sh_link)sh_ways_to(&automaton->ranked, (size_t)number);
    return SH_OK;
}

static sh_status step_feature(void *context, int level, void *state, int taken, sh_link *end,
                              sh_error *error)
{
    feature_automaton *automaton = context;
    const sh_card_classes *classes = automaton->diagrams->classes;
    const sh_feature *feature = automaton->feature;
    partial_hand hand;
    memcpy(&hand, state, automaton->bytes);
    if (!sh_can_take(classes, level, hand.missing, taken)) {
        *end = SH_NOWHERE;
        return SH_OK;
    }
    if (taken) add_cards(automaton, &hand, classes->code[level], taken);
    if (hand.missing == 0) return finish_hand(automaton, &hand, end, error);
    if (sh_has_keys(feature))
        (feature->kind >= SH_RUN_OF ? close_runs : sort_closed_keys)(automaton, level, &hand);
    memcpy(state, &hand, automaton->bytes);
    return SH_OK;
}

static void prepare_automaton(feature_automaton *automaton)
{
    const sh_feature *feature = automaton->feature;
    const sh_card_classes *classes = automaton->diagrams->classes;
    size_t used = sh_has_keys(feature) ? (size_t)feature->keys * sizeof(int16_t) : sizeof(int32_t);
    if (sh_ranks_a_hand(feature)) used = (size_t)automaton->cards;
    automaton->ranked.words = sh_divide_up(offsetof(partial_hand, number) + used, sizeof(uint64_t));
    automaton->bytes = automaton->ranked.words * sizeof(uint64_t);

    for (int key = 0; key < feature->keys; key++) automaton->last_level[key] = -1;
    for (int level = 0; sh_has_keys(feature) && level < classes->count; level++)
        if (feature->table[classes->code[level]] != SH_NO_KEY)
            automaton->last_level[feature->table[classes->code[level]]] = level;
    memset(automaton->suit_of, SH_SUITS + 1, sizeof automaton->suit_of);
    for (int code = 0; sh_ranks_a_hand(feature) && code < SH_CARD_KINDS; code++)
        automaton->suit_of[code] = sh_is_wild(automaton->kinds->rules, automaton->kinds->card[code])
                                       ? SH_SUITS
                                       : (uint8_t)(code % SH_SUITS);
}

sh_status sh_diagram_of_feature(sh_diagrams *diagrams, const sh_feature *feature, sh_link *out,
                                sh_error *error)
{
    if (sh_is_regular_level(feature, diagrams->setup))
        return sh_diagram_of_category(diagrams, feature, out, error);
    feature_automaton automaton = {.diagrams = diagrams,
                                   .feature = feature,
                                   .kinds = &diagrams->setup->kinds,
                                   .cards = feature->stretch.to - feature->stretch.from};
    prepare_automaton(&automaton);
    partial_hand start;
    memset(&start, 0, sizeof start);
    start.missing = (int16_t)automaton.cards;
    if (feature->kind == SH_LEAST_OF) start.number = INT32_MAX;
    if (feature->kind == SH_GREATEST_OF) start.number = INT32_MIN;
    sh_item fixed[SH_MAX_DECK];
    int fixed_count = sh_fixed_codes(diagrams->setup, feature->stretch, fixed);
    for (int i = 0; i < fixed_count; i++) add_cards(&automaton, &start, fixed[i], 1);

    sh_status status =
        sh_build_diagram(diagrams, (sh_automaton){&automaton, automaton.ranked.words, step_feature},
                         &start, out, error);
    sh_free_states(&automaton.ranked);
    return status;
}
