/* The category of a hand under a regular order, as an automaton over the classes.
 *
 * There a hand is the best of what its parts make, so each part is kept only while it matters: how
 * often the ranks repeat, but not which closed rank is which; the ranks of the straights that can
 * still be filled; and the suits that can still make a flush. */
#include "count/diagram.h"

#include "base/integers.h"
#include "rank/category.h"

#include <string.h>

enum { ANY_SUIT_RUNS = SH_SUITS }; /* the place of the straights that need no suit */

typedef struct {
    uint8_t missing, full, bugs;
    uint8_t of_rank[SH_RANKS]; /* up to five */
    uint8_t of_suit[SH_SUITS];
    uint16_t made;                /* the straights and flushes of any kind so far, by category */
    uint16_t ranks[SH_SUITS + 1]; /* in each suit, and in any */
} partial_category;

/* What the classes after a level still hold. */
typedef struct {
    uint16_t ranks[SH_SUITS + 1];
    int wilds;
} cards_to_come;

typedef struct {
    sh_diagrams *diagrams;
    const sh_rules *rules;
    cards_to_come after[SH_CARD_KINDS];
} category_automaton;

static void add_to_category(const sh_rules *rules, partial_category *hand, sh_code code, int count)
{
    int rank = code / SH_SUITS, suit = code % SH_SUITS;
    hand->missing = (uint8_t)(hand->missing - count);
    if (sh_is_wild(rules, sh_card_of_code(code))) {
        *(code == SH_JOKER && rules->bug ? &hand->bugs : &hand->full) += (uint8_t)count;
        return;
    }
    hand->of_rank[rank] = (uint8_t)sh_min(5, hand->of_rank[rank] + count);
    hand->of_suit[suit] = (uint8_t)(hand->of_suit[suit] + count);
    hand->ranks[suit] |= (uint16_t)(1U << rank);
    hand->ranks[ANY_SUIT_RUNS] |= (uint16_t)(1U << rank);
}

/* Notes the straights that are made, and keeps the ranks of the others that may yet be. */
static void settle_straights(const sh_rules *rules, const cards_to_come *later, int suit,
                             partial_category *hand)
{
    int fillers = hand->full + hand->bugs;
    unsigned held = hand->ranks[suit], useful = 0;
    for (int i = 0; i < rules->straight_count && sh_count_bits(held) + fillers + hand->missing >= 5;
         i++) {
        unsigned wanted = rules->straights[i].set, absent = wanted & ~held;
        sh_category category =
            rules->royal && wanted == SH_BROADWAY ? SH_ROYAL_FLUSH : SH_STRAIGHT_FLUSH;
        if (suit == ANY_SUIT_RUNS) category = SH_STRAIGHT;
        if (sh_count_bits(absent) <= fillers) hand->made |= (uint16_t)(1U << category);
        if (!(hand->made >> category & 1) && sh_count_bits(absent) <= fillers + hand->missing &&
            sh_count_bits(absent & ~later->ranks[suit]) <=
                fillers + sh_min(later->wilds, hand->missing))
            useful |= wanted;
    }
    hand->ranks[suit] = (uint16_t)(held & useful);
}

static void settle_category(const sh_rules *rules, const cards_to_come *later,
                            partial_category *hand)
{
    for (int suit = 0; suit <= ANY_SUIT_RUNS; suit++)
        if (hand->ranks[suit] || hand->full + hand->bugs >= 5)
            settle_straights(rules, later, suit, hand);
    for (int suit = 0; suit < SH_SUITS; suit++)
        if (hand->of_suit[suit] + hand->full + hand->bugs >= 5) hand->made |= 1U << SH_FLUSH;
    for (int suit = 0; suit < SH_SUITS; suit++)
        if (hand->made >> SH_FLUSH & 1 ||
            hand->of_suit[suit] + hand->full + hand->bugs + hand->missing < 5)
            hand->of_suit[suit] = 0;

    /* The ace stays in its place, since a bug may still join it. */
    uint8_t *closed[SH_RANKS];
    for (int rank = 0, count = 0; rank < SH_ACE; rank++) {
        if (later->ranks[ANY_SUIT_RUNS] >> rank & 1) continue;
        uint8_t size = hand->of_rank[rank];
        int place = count;
        for (closed[count++] = &hand->of_rank[rank]; place > 0 && *closed[place - 1] < size;
             place--)
            *closed[place] = *closed[place - 1];
        *closed[place] = size;
    }
}

static int level_of_whole_hand(const sh_rules *rules, const partial_category *hand)
{
    sh_repeats repeats = {0};
    for (int rank = 0; rank < SH_RANKS; rank++)
        sh_add_rank(&repeats, hand->of_rank[rank] + (rank == SH_ACE ? hand->bugs : 0));
    return sh_best_level(rules, hand->made | sh_paired_categories(repeats, hand->full) |
                                    1U << SH_HIGH_CARD);
}

static sh_status step_category(void *context, int level, void *state, int taken, sh_link *end,
                               sh_error *error)
{
    const category_automaton *automaton = context;
    const sh_card_classes *classes = automaton->diagrams->classes;
    partial_category hand;
    memcpy(&hand, state, sizeof hand);
    if (!sh_can_take(classes, level, hand.missing, taken)) {
        *end = SH_NOWHERE;
        return SH_OK;
    }
    if (taken) add_to_category(automaton->rules, &hand, classes->code[level], taken);
    settle_category(automaton->rules, &automaton->after[level], &hand);
    memcpy(state, &hand, sizeof hand);
    if (hand.missing) return SH_OK;
    return sh_link_to_value(automaton->diagrams, level_of_whole_hand(automaton->rules, &hand), end,
                            error);
}

sh_status sh_diagram_of_category(sh_diagrams *diagrams, const sh_feature *feature, sh_link *out,
                                 sh_error *error)
{
    _Static_assert(sizeof(partial_category) % sizeof(uint64_t) == 0, "a state is whole words");
    const sh_card_classes *classes = diagrams->classes;
    category_automaton automaton = {diagrams, diagrams->setup->kinds.rules, {{{0}, 0}}};
    for (int level = classes->count - 1; level > 0; level--) {
        partial_category one = {0};
        add_to_category(automaton.rules, &one, classes->code[level], classes->size[level]);
        cards_to_come *before = &automaton.after[level - 1];
        before->wilds = automaton.after[level].wilds + one.full + one.bugs;
        for (int suit = 0; suit <= ANY_SUIT_RUNS; suit++)
            before->ranks[suit] = automaton.after[level].ranks[suit] | one.ranks[suit];
    }
    partial_category start = {.missing = (uint8_t)(feature->stretch.to - feature->stretch.from)};
    sh_item fixed[SH_MAX_DECK];
    int fixed_count = sh_fixed_codes(diagrams->setup, feature->stretch, fixed);
    for (int i = 0; i < fixed_count; i++) add_to_category(automaton.rules, &start, fixed[i], 1);
    return sh_build_diagram(
        diagrams, (sh_automaton){&automaton, sizeof start / sizeof(uint64_t), step_category},
        &start, out, error);
}
