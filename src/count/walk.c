#include "count/walk.h"

#include "base/integers.h"
#include "count/states.h"

#include <stdlib.h>
#include <string.h>

enum { SUIT_IS_DONE = UINT8_MAX };
enum {
    PAIRED_KINDS =
        ((1U << SH_CATEGORIES) - 1) & ~(SH_FLUSH_KINDS | 1U << SH_STRAIGHT | 1U << SH_HIGH_CARD)
};

/* All that is remembered of the ranks passed so far falls into two halves, which advance apart.
 * Since halves are far fewer than their pairs, the move of each is worked out once. */
enum { RANK_HALF, SUIT_HALF, HALVES };

typedef struct {
    sh_rank_summary summary;
    uint8_t cards, level;
    uint8_t suits_seen; /* a set; all four as soon as there are two */
    uint8_t unused[7];
} rank_half;

typedef struct {
    uint16_t suit_ranks[SH_SUITS];
    uint8_t suit_cards[SH_SUITS]; /* SUIT_IS_DONE once the suit has made its flush */
    uint8_t cards;
    uint8_t unused[3];
} suit_half;

_Static_assert(sizeof(rank_half) == 3 * 8 && sizeof(suit_half) == 2 * 8, "states are whole words");

typedef struct {
    int32_t numbers[HALVES];
} pair_of_halves;

typedef struct {
    sh_states halves[HALVES], pairs;
} walk_layer;

/* One way to hold cards of a rank, as far as the walk cares. */
typedef struct {
    uint8_t cards;
    uint8_t of_suit[SH_SUITS]; /* 0 for a suit that need not flush */
    uint8_t suits;             /* like suits_seen */
    uint64_t ways;
} rank_holding;

/* No more than 9 cards from several decks, in 4 suits: C(13, 4) holdings. */
enum { MOST_HOLDINGS = 715, REMEMBERED = 1024 };

typedef struct {
    uint16_t key, kept;
} remembered_ranks;

typedef struct {
    const sh_walk *walk;
    const sh_rules *rules;
    bool suit_ranks_matter;  /* since not every kind of flush will do */
    bool unsuited_matters;   /* that a straight or a high card must not be suited */
    unsigned unsuited_ranks; /* those of the straights for which it matters */
    int best_paired_level;
    int rank, ranks_to_come;
    unsigned passed;              /* the ranks up to and with this one */
    remembered_ranks *remembered; /* answers of find_straight_ranks at this rank */
    int holding_count;
    rank_holding holdings[MOST_HOLDINGS];
} walk_step;

static uint8_t join_suits(unsigned a, unsigned b)
{
    unsigned suits = a | b;
    return (uint8_t)(sh_has_several(suits) ? 0xF : suits);
}

static void add_holding(walk_step *step, const rank_holding *holding)
{
    for (int i = 0; i < step->holding_count; i++) {
        rank_holding *same = &step->holdings[i];
        if (same->cards != holding->cards || same->suits != holding->suits ||
            memcmp(same->of_suit, holding->of_suit, SH_SUITS) != 0)
            continue;
        same->ways += holding->ways;
        return;
    }
    step->holdings[step->holding_count++] = *holding;
}

static void list_holdings(walk_step *step, int suit, rank_holding before)
{
    const sh_walk *walk = step->walk;
    if (suit == SH_SUITS) {
        add_holding(step, &before);
        return;
    }
    sh_card card = sh_card_of(step->rank, suit);
    bool natural = !sh_is_wild(step->rules, card);
    int known = natural ? walk->deck->known.of[card] : 0;
    int left = natural ? walk->deck->left.of[card] : 0;
    for (int drawn = 0; drawn <= left && before.cards + known + drawn <= walk->naturals; drawn++) {
        rank_holding holding = before;
        int cards = known + drawn;
        holding.cards += (uint8_t)cards;
        holding.ways *= sh_binomial(left, drawn);
        if (walk->suits >> suit & 1) holding.of_suit[suit] = (uint8_t)cards;
        if (cards && step->unsuited_matters) holding.suits = join_suits(holding.suits, 1U << suit);
        list_holdings(step, suit + 1, holding);
    }
}

static bool is_smallest_deck(const sh_rules *rules)
{
    return SH_RANKS - rules->lowest_rank == 6;
}

/* The ranks that may still be part of a straight, with `to_come` more natural cards. */
static uint16_t find_straight_ranks(const walk_step *step, unsigned ranks, int to_come)
{
    const sh_rules *rules = step->rules;
    int fillers = step->walk->wilds.full + step->walk->wilds.bugs;
    /* In the smallest deck, any rank may decide whether a straight can be avoided. */
    if (!ranks || is_smallest_deck(rules)) return (uint16_t)ranks;
    unsigned kept = 0;
    for (int i = 0; i < rules->straight_count; i++) {
        unsigned wanted = rules->straights[i].set, missed = wanted & step->passed & ~ranks;
        if (!(wanted & ranks) || (missed && (!fillers || sh_count_bits(missed) > fillers)))
            continue;
        if (sh_count_bits(wanted & ~ranks) <= fillers + to_come) kept |= wanted;
    }
    return (uint16_t)(ranks & kept);
}

static inline uint16_t keep_straight_ranks(const walk_step *step, unsigned ranks, int to_come)
{
    uint16_t key = (uint16_t)(ranks << 3 | (unsigned)sh_min(to_come, 4));
    remembered_ranks *slot = &step->remembered[(key * 0x9E37U & 0xFFFF) / (0x10000 / REMEMBERED)];
    if (slot->key != key)
        *slot = (remembered_ranks){key, find_straight_ranks(step, ranks, to_come)};
    return slot->kept;
}

/* Whether these cards can decide if a flush is of a kind that will do. */
static bool holding_tells_kind(const walk_step *step, const rank_holding *holding)
{
    const sh_walk *walk = step->walk;
    if (is_smallest_deck(step->rules)) return true;
    bool royal_is_odd = (walk->flushes >> SH_FLUSH & 1) == (walk->flushes >> SH_STRAIGHT_FLUSH & 1);
    if (royal_is_odd && step->rank < SH_TEN) return false;
    /* A straight flush with a second suit in one of its ranks holds a plain straight as well. */
    return step->rules->level[SH_STRAIGHT] < walk->ceiling || sh_count_bits(holding->suits) == 1;
}

/* Adds a holding to one suit that has not made its flush. Returns whether it makes it now. */
static bool advance_suit(const walk_step *step, const rank_holding *holding, int suit,
                         suit_half *state)
{
    const sh_walk *walk = step->walk;
    int fillers = walk->wilds.full + walk->wilds.bugs;
    int cards = state->suit_cards[suit] + holding->of_suit[suit];
    state->suit_cards[suit] = (uint8_t)cards;
    if (!step->suit_ranks_matter) return cards + fillers >= 5;
    if (!holding->of_suit[suit] && cards >= 5) return false;

    unsigned ranks = state->suit_ranks[suit];
    if (holding->of_suit[suit] && holding_tells_kind(step, holding)) ranks |= 1U << step->rank;
    if (sh_suit_categories(step->rules, ranks, cards, walk->wilds) & walk->flushes) return true;
    state->suit_ranks[suit] = keep_straight_ranks(step, ranks, walk->naturals - state->cards);
    int kept = sh_count_bits(state->suit_ranks[suit]);
    if (!(walk->flushes >> SH_FLUSH & 1)) state->suit_cards[suit] = (uint8_t)kept;
    /* A flush needs its ranks only while they could all be the start of one straight. */
    else if (!fillers && (kept < cards || cards == 5) && !is_smallest_deck(step->rules))
        state->suit_ranks[suit] = 0;
    return false;
}

/* Fails if the suits can no longer all make their flushes, or all avoid them. */
static bool advance_suits(const walk_step *step, const rank_holding *holding, suit_half *state)
{
    const sh_walk *walk = step->walk;
    int to_come = walk->naturals - state->cards, needed = 5 - walk->wilds.full - walk->wilds.bugs;
    int lacking = 0, room = 0;
    for (int suit = 0; suit < SH_SUITS; suit++) {
        if (!(walk->suits >> suit & 1) || state->suit_cards[suit] == SUIT_IS_DONE) continue;
        if (advance_suit(step, holding, suit, state)) {
            if (walk->avoided) return false;
            state->suit_cards[suit] = SUIT_IS_DONE;
            state->suit_ranks[suit] = 0;
            continue;
        }
        int cards = state->suit_cards[suit];
        if (!walk->avoided && needed - cards > step->ranks_to_come * step->rules->decks)
            return false;
        bool may_be_straight = step->suit_ranks_matter && (!cards || state->suit_ranks[suit]);
        room += sh_max(4 + may_be_straight - cards, 0);
        lacking += sh_max(needed - cards, 1);
    }
    return walk->avoided ? room >= to_come : lacking <= to_come;
}

/* Drops what can no longer lift the hand above its level. */
static void forget_ranks(const walk_step *step, rank_half *state)
{
    const int *level = step->rules->level;
    sh_rank_summary *summary = &state->summary;
    int to_come = step->walk->naturals - state->cards;
    bool high_card_matters = level[SH_HIGH_CARD] > state->level;
    bool straight_matters = level[SH_STRAIGHT] > state->level;

    summary->repeats.most = (uint8_t)sh_min(summary->repeats.most, 5);
    summary->repeats.second = (uint8_t)sh_min(summary->repeats.second, 2);
    summary->repeats.distinct =
        (uint8_t)sh_min(summary->repeats.distinct, high_card_matters ? 6 : 4);
    if (!high_card_matters && step->best_paired_level <= state->level)
        summary->repeats = (sh_repeats){0};
    summary->ranks = straight_matters || high_card_matters
                         ? keep_straight_ranks(step, summary->ranks, to_come)
                         : 0;
    for (int suit = 0; suit < SH_SUITS && step->unsuited_matters; suit++)
        summary->alone[suit] =
            straight_matters ? keep_straight_ranks(step, summary->alone[suit], to_come) : 0;
    if (!high_card_matters) state->suits_seen = 0;
    summary->one_suit = false;
}

/* Fails if the hand reaches the ceiling. */
static bool advance_ranks(const walk_step *step, const rank_holding *holding, rank_half *state)
{
    const sh_walk *walk = step->walk;
    sh_rank_summary *summary = &state->summary;
    int bugs = step->rank == SH_ACE ? walk->wilds.bugs : 0;
    sh_add_rank(&summary->repeats, holding->cards + bugs);
    if (holding->cards) summary->ranks |= (uint16_t)(1U << step->rank);
    if (step->unsuited_matters) {
        if (sh_count_bits(holding->suits) == 1)
            summary->alone[sh_lowest_bit(holding->suits)] |=
                (uint16_t)(1U << step->rank & step->unsuited_ranks);
        state->suits_seen = join_suits(state->suits_seen, holding->suits);
        summary->one_suit = state->suits_seen != 0xF;
    }
    if (holding->cards || step->rank == SH_ACE) {
        int level =
            sh_best_level(step->rules, sh_rank_categories(step->rules, summary, walk->wilds));
        state->level = (uint8_t)sh_max(state->level, level);
    }
    forget_ranks(step, state);
    return state->level < walk->ceiling;
}

/* A move is UNTRIED, a DEAD_END, NO_MEMORY, or the number of the half that it leads to plus one. */
enum { UNTRIED = 0, DEAD_END = -1, NO_MEMORY = -2 };

static bool can_be_finished(const walk_step *step, int cards)
{
    int to_come = step->walk->naturals - cards;
    return to_come >= 0 && to_come <= step->ranks_to_come * SH_SUITS * step->rules->decks;
}

static int32_t try_move(const walk_step *step, int half, const void *from,
                        const rank_holding *holding, walk_layer *after)
{
    union {
        rank_half ranks;
        suit_half suits;
    } state;
    if (half == RANK_HALF) {
        memcpy(&state, from, sizeof state.ranks);
        state.ranks.cards += holding->cards;
        if (!advance_ranks(step, holding, &state.ranks)) return DEAD_END;
    } else {
        memcpy(&state, from, sizeof state.suits);
        state.suits.cards += holding->cards;
        if (!can_be_finished(step, state.suits.cards) ||
            !advance_suits(step, holding, &state.suits))
            return DEAD_END;
    }
    int32_t number = sh_add_ways(&after->halves[half], &state, 0);
    return number < 0 ? NO_MEMORY : number + 1;
}

/* `moves` has a row of holdings for each state of a half. Fails if memory is out. */
static bool advance_pair(const walk_step *step, const walk_layer *before, size_t number,
                         int32_t *moves[HALVES], walk_layer *after)
{
    pair_of_halves from, to;
    memcpy(&from, sh_state_at(&before->pairs, number), sizeof from);
    uint64_t ways = sh_ways_to(&before->pairs, number);
    for (int h = 0; h < step->holding_count; h++) {
        const rank_holding *holding = &step->holdings[h];
        int32_t move = 1;
        for (int half = SUIT_HALF; half >= RANK_HALF && move > 0; half--) {
            size_t state = (size_t)from.numbers[half];
            int32_t *known = &moves[half][state * (size_t)step->holding_count + (size_t)h];
            if (*known == UNTRIED)
                *known =
                    try_move(step, half, sh_state_at(&before->halves[half], state), holding, after);
            move = *known;
            to.numbers[half] = move - 1;
        }
        if (move == DEAD_END) continue;
        if (move == NO_MEMORY || sh_add_ways(&after->pairs, &to, ways * holding->ways) < 0)
            return false;
    }
    return true;
}

static sh_status pass_rank(const walk_step *step, const walk_layer *before, walk_layer *after,
                           sh_error *error)
{
    int32_t *moves[HALVES];
    sh_clear_states(&after->pairs);
    for (int half = 0; half < HALVES; half++) {
        sh_clear_states(&after->halves[half]);
        moves[half] =
            calloc(before->halves[half].count * (size_t)step->holding_count + 1, sizeof **moves);
    }
    sh_status status = moves[RANK_HALF] && moves[SUIT_HALF] ? SH_OK : SH_OUT_OF_MEMORY(error);
    for (size_t i = 0; status == SH_OK && i < before->pairs.count; i++) {
        if (!advance_pair(step, before, i, moves, after))
            status = SH_OUT_OF_MEMORY(error);
        else if (i % 1024 == 0)
            status = sh_pace(step->walk->pacer, 0, error);
    }
    for (int half = 0; half < HALVES; half++) free(moves[half]);
    return status;
}

/* Suited cards that pass for a straight or a high card do no harm where they make a better flush.
 * With a wild card they need not be suited. */
static void find_what_must_be_unsuited(walk_step *step)
{
    const int *level = step->rules->level;
    if (step->walk->wilds.full || step->walk->wilds.bugs) return;
    if (level[SH_STRAIGHT] > level[SH_STRAIGHT_FLUSH])
        step->unsuited_ranks = step->rules->ranks;
    else if (step->rules->royal && level[SH_STRAIGHT] > level[SH_ROYAL_FLUSH])
        step->unsuited_ranks = SH_BROADWAY;
    step->unsuited_matters = step->unsuited_ranks || level[SH_HIGH_CARD] > level[SH_FLUSH];
}

/* The ace goes first, so that the wheel is settled early. A state that has all its cards and still
 * lacks a flush is dropped on the way, so those that reach the end are the answer. */
static sh_status pass_all_ranks(const sh_walk *walk, uint64_t weight, walk_layer *now,
                                walk_layer *next, uint64_t *by_level, sh_error *error)
{
    const sh_rules *rules = walk->deck->rules;
    walk_step step = {.walk = walk, .rules = rules};
    step.suit_ranks_matter = walk->flushes != SH_FLUSH_KINDS;
    step.best_paired_level = sh_best_level(rules, PAIRED_KINDS);
    find_what_must_be_unsuited(&step);
    if (sh_add_ways(&now->halves[RANK_HALF], &(rank_half){.level = (uint8_t)walk->floor}, 0) < 0 ||
        sh_add_ways(&now->halves[SUIT_HALF], &(suit_half){.cards = 0}, 0) < 0 ||
        sh_add_ways(&now->pairs, &(pair_of_halves){{0}}, weight) < 0)
        return SH_OUT_OF_MEMORY(error);
    for (int i = rules->lowest_rank - 1; i < SH_ACE; i++) {
        step.rank = i < rules->lowest_rank ? SH_ACE : i;
        step.ranks_to_come = SH_ACE - 1 - i;
        step.passed |= 1U << step.rank;
        remembered_ranks remembered[REMEMBERED] = {{0}};
        step.remembered = remembered;
        step.holding_count = 0;
        list_holdings(&step, 0, (rank_holding){.ways = 1});
        SH_TRY(pass_rank(&step, now, next, error));
        walk_layer *spare = now;
        now = next;
        next = spare;
    }
    for (size_t i = 0; i < now->pairs.count; i++) {
        pair_of_halves pair;
        rank_half ranks;
        memcpy(&pair, sh_state_at(&now->pairs, i), sizeof pair);
        memcpy(&ranks, sh_state_at(&now->halves[RANK_HALF], (size_t)pair.numbers[RANK_HALF]),
               sizeof ranks);
        by_level[ranks.level] += sh_ways_to(&now->pairs, i);
    }
    return SH_OK;
}

sh_status sh_walk_ranks(const sh_walk *walk, uint64_t weight, uint64_t by_level[SH_CATEGORIES + 1],
                        sh_error *error)
{
    walk_layer empty = {{{.words = sizeof(rank_half) / 8}, {.words = sizeof(suit_half) / 8}},
                        {.words = 1}};
    walk_layer layers[2] = {empty, empty};
    sh_status status = pass_all_ranks(walk, weight, &layers[0], &layers[1], by_level, error);
    for (int i = 0; i < 2; i++) {
        for (int half = 0; half < HALVES; half++) sh_free_states(&layers[i].halves[half]);
        sh_free_states(&layers[i].pairs);
    }
    return status;
}
