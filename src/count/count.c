/* Exact counts of the categories, by inclusion and exclusion around the walk of walk.c.
 *
 * The state is a count for each level, which is a category's place from the bottom of the order.
 * Hands are first counted as if there were no flushes. Then each kind of flush, from the worst
 * up, moves the hands that make it, or a better kind, up to its level. Invariant: every hand is
 * counted at exactly one level.
 *
 * The hands to move are counted by inclusion and exclusion over the suits that make the flush.
 * In a large hand, where few lack a flush, they are counted as all hands less those few. The
 * terms wrap around modulo 2^64, but their sums are exact: the most hands of any question are
 * C(420, 9), about 2^60.
 *
 * Example: five cards start as 10,240 straights and 1,307,648 high cards, among others. The
 * flush takes 40 of the first and 5,108 of the second. The straight flush then takes those 40
 * from the flush. */
#include "count/walk.h"

#include "base/integers.h"

enum { SUIT_SETS = 1 << SH_SUITS, LARGE_HAND = 16 };

typedef struct {
    const sh_deck *deck;
    uint64_t alike[SUIT_SETS]; /* how many sets of suits a set stands for; 0 if another does */
    sh_pacer pacer;
    uint64_t by_level[SH_CATEGORIES + 1];
} category_count;

static bool suits_are_alike(const sh_deck *deck, int a, int b)
{
    for (int rank = 0; rank < SH_RANKS; rank++) {
        sh_card first = sh_card_of(rank, a), second = sh_card_of(rank, b);
        if (deck->known.of[first] != deck->known.of[second] ||
            deck->left.of[first] != deck->left.of[second])
            return false;
    }
    return true;
}

/* Sets of suits that differ only by alike suits have equal counts, so one stands for them all.
 * In a full deck, {spades, hearts} stands for all six pairs of suits. */
static void group_suit_sets(category_count *count)
{
    for (unsigned set = 1; set < SUIT_SETS; set++) {
        unsigned first_alike = 0;
        for (int suit = 0; suit < SH_SUITS; suit++) {
            if (!(set >> suit & 1)) continue;
            int other = 0;
            while ((first_alike >> other & 1) || !suits_are_alike(count->deck, other, suit))
                other++;
            first_alike |= 1U << other;
        }
        count->alike[first_alike]++;
    }
}

/* Counts the hands in which some suit makes one of `walk.flushes`. */
static sh_status count_flushes(const category_count *count, sh_walk walk, uint64_t *sums,
                               sh_error *error)
{
    if (walk.naturals >= LARGE_HAND && walk.flushes >> SH_FLUSH & 1) {
        SH_TRY(sh_walk_ranks(&walk, 1, sums, error));
        walk.suits = SUIT_SETS - 1;
        walk.avoided = true;
        return sh_walk_ranks(&walk, UINT64_MAX, sums, error);
    }
    int cards_per_suit = 5 - walk.wilds.full - walk.wilds.bugs;
    for (walk.suits = 1; walk.suits < SUIT_SETS; walk.suits++) {
        int suits = sh_count_bits(walk.suits);
        uint64_t alike = count->alike[walk.suits];
        if (alike && suits * cards_per_suit <= walk.naturals)
            SH_TRY(sh_walk_ranks(&walk, suits % 2 ? alike : -alike, sums, error));
    }
    return SH_OK;
}

/* Moves the hands that make one of `walk.flushes` from below the ceiling up to it. */
static sh_status lift_flushes(category_count *count, sh_walk walk, uint64_t ways, sh_error *error)
{
    uint64_t found[SH_CATEGORIES + 1] = {0};
    SH_TRY(count_flushes(count, walk, found, error));
    for (int level = walk.floor; level < walk.ceiling; level++) {
        count->by_level[level] -= ways * found[level];
        count->by_level[walk.ceiling] += ways * found[level];
    }
    return SH_OK;
}

/* Adds the hands with these wild cards, which can be chosen in so many ways. */
static sh_status count_with_wilds(category_count *count, sh_wilds wilds, uint64_t ways,
                                  sh_error *error)
{
    const sh_deck *deck = count->deck;
    const sh_rules *rules = deck->rules;
    sh_walk walk = {.deck = deck,
                    .pacer = &count->pacer,
                    .naturals = deck->known_count + deck->drawn - wilds.full - wilds.bugs,
                    .wilds = wilds,
                    .flushes = SH_FLUSH_KINDS,
                    .floor = 1,
                    .ceiling = rules->category_count + 1};
    SH_TRY(sh_walk_ranks(&walk, ways, count->by_level, error));

    for (int level = 1; level <= rules->category_count; level++) {
        unsigned kind = 1U << sh_category_at(rules, level);
        if (!(kind & SH_FLUSH_KINDS)) continue;
        walk.ceiling = level;
        SH_TRY(lift_flushes(count, walk, ways, error));
        walk.flushes &= ~kind;
        walk.floor = level;
    }
    return SH_OK;
}

static sh_wilds wilds_among(const sh_rules *rules, const sh_copies *copies)
{
    sh_wilds wilds = {0};
    for (sh_card card = 0; card < SH_CARD_KINDS; card++) {
        if (card == SH_JOKER && rules->bug)
            wilds.bugs += copies->of[card];
        else if (sh_is_wild(rules, card))
            wilds.full += copies->of[card];
    }
    return wilds;
}

sh_status sh_count_hands(const sh_question *question, const sh_run *run, sh_tally *out,
                         sh_error *error)
{
    const sh_rules *rules = question->rules;
    sh_deck deck;
    SH_TRY(sh_deck_for_ranking(question, &deck, error));
    category_count count = {.deck = &deck, .pacer = sh_pacer_start(run)};
    group_suit_sets(&count);

    sh_wilds known = wilds_among(rules, &deck.known), left = wilds_among(rules, &deck.left);
    int most_full = sh_min(left.full, deck.drawn);
    for (int full = 0; full <= most_full; full++) {
        for (int bugs = 0; bugs <= sh_min(left.bugs, deck.drawn - full); bugs++) {
            sh_wilds wilds = {known.full + full, known.bugs + bugs};
            uint64_t ways = sh_binomial(left.full, full) * sh_binomial(left.bugs, bugs);
            SH_TRY(count_with_wilds(&count, wilds, ways, error));
        }
    }
    *out = (sh_tally){{0}};
    for (int level = 1; level <= rules->category_count; level++)
        out->counts[sh_category_at(rules, level)] = count.by_level[level];
    return SH_OK;
}
