#include "count/walk.h"

#include "base/integers.h"

#include <stdlib.h>
#include <string.h>

enum { SUIT_IS_DONE = UINT8_MAX };

/* All that is remembered of the ranks passed so far. It has no padding, and is hashed as bytes. */
typedef struct {
    sh_rank_summary summary;
    uint16_t suit_ranks[SH_SUITS];
    uint8_t suit_cards[SH_SUITS]; /* SUIT_IS_DONE once the suit has made its flush */
    uint8_t cards, level;
    uint8_t suits_seen; /* a set; all four as soon as there are two */
    uint8_t unused[3];
} walk_state;

_Static_assert(sizeof(walk_state) == 32, "a state is four words");

typedef struct {
    walk_state state;
    uint64_t ways;
} walk_entry;

/* Entries in the order of their coming, with an open-addressed index twice as large. */
typedef struct {
    walk_entry *entries;
    uint32_t *index; /* an entry's place plus one */
    size_t count, capacity;
} state_table;

static uint32_t *find_slot(const state_table *table, const walk_state *state)
{
    uint64_t words[4], hash = 0;
    memcpy(words, state, sizeof words);
    for (int i = 0; i < 4; i++) hash = ((hash ^ hash >> 29) + words[i]) * 0x9E3779B97F4A7C15;
    size_t mask = 2 * table->capacity - 1, slot = (size_t)(hash >> 40) & mask;
    while (table->index[slot] &&
           memcmp(&table->entries[table->index[slot] - 1].state, words, sizeof words) != 0)
        slot = (slot + 1) & mask;
    return &table->index[slot];
}

static bool grow_table(state_table *table)
{
    size_t capacity = table->capacity ? 2 * table->capacity : 256;
    walk_entry *entries = realloc(table->entries, capacity * sizeof *entries);
    if (!entries) return false;
    table->entries = entries;
    free(table->index);
    table->index = calloc(2 * capacity, sizeof *table->index);
    if (!table->index) return false;
    table->capacity = capacity;
    for (size_t i = 0; i < table->count; i++)
        *find_slot(table, &entries[i].state) = (uint32_t)i + 1;
    return true;
}

static bool add_ways(state_table *table, const walk_state *state, uint64_t ways)
{
    if (table->count == table->capacity && !grow_table(table)) return false;
    uint32_t *slot = find_slot(table, state);
    if (!*slot) {
        table->entries[table->count++] = (walk_entry){*state, 0};
        *slot = (uint32_t)table->count;
    }
    table->entries[*slot - 1].ways += ways;
    return true;
}

static void clear_table(state_table *table)
{
    if (table->count) memset(table->index, 0, 2 * table->capacity * sizeof *table->index);
    table->count = 0;
}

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
    int rank, ranks_to_come;
    unsigned passed;              /* the ranks up to and with this one */
    remembered_ranks *remembered; /* answers of find_straight_ranks at this rank */
    int holding_count;
    rank_holding holdings[MOST_HOLDINGS];
} walk_step;

static uint8_t join_suits(unsigned a, unsigned b)
{
    unsigned suits = a | b;
    return (uint8_t)(suits & (suits - 1) ? 0xF : suits);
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

/* The ranks of a suit that can decide whether its flush is of a kind that will do. */
static unsigned telling_ranks(const walk_step *step, const walk_state *state, int suit)
{
    const sh_walk *walk = step->walk;
    unsigned telling = step->rules->ranks;
    if (is_smallest_deck(step->rules)) return telling;
    if ((walk->flushes >> SH_FLUSH & 1) == (walk->flushes >> SH_STRAIGHT_FLUSH & 1))
        telling = SH_BROADWAY;
    /* A straight flush with a second suit in one of its ranks holds a plain straight as well. */
    if (step->rules->level[SH_STRAIGHT] >= walk->ceiling) telling &= state->summary.alone[suit];
    return telling;
}

/* Fails if the suits can no longer all make their flushes, or all avoid them. */
static bool advance_suits(const walk_step *step, const rank_holding *holding, walk_state *state)
{
    const sh_walk *walk = step->walk;
    int to_come = walk->naturals - state->cards, fillers = walk->wilds.full + walk->wilds.bugs;
    bool flush_will_do = walk->flushes >> SH_FLUSH & 1;
    bool ranks_matter = step->suit_ranks_matter;
    int lacking = 0, room = 0;
    for (int suit = 0; suit < SH_SUITS; suit++) {
        if (!(walk->suits >> suit & 1) || state->suit_cards[suit] == SUIT_IS_DONE) continue;
        int cards = state->suit_cards[suit] + holding->of_suit[suit];
        unsigned ranks = state->suit_ranks[suit];
        if (holding->of_suit[suit] && ranks_matter) ranks |= 1U << step->rank;
        if (ranks_matter
                ? sh_suit_categories(step->rules, ranks, cards, walk->wilds) & walk->flushes
                : cards + fillers >= 5) {
            if (walk->avoided) return false;
            state->suit_cards[suit] = SUIT_IS_DONE;
            state->suit_ranks[suit] = 0;
            continue;
        }
        ranks &= telling_ranks(step, state, suit);
        state->suit_ranks[suit] = keep_straight_ranks(step, ranks, to_come);
        int kept = sh_count_bits(state->suit_ranks[suit]);
        if (!flush_will_do) cards = kept;
        /* A flush needs its ranks only while they could all be those of one straight. */
        if (flush_will_do && !fillers && kept < cards && !is_smallest_deck(step->rules))
            state->suit_ranks[suit] = 0;
        state->suit_cards[suit] = (uint8_t)cards;
        room += 4 - cards + (ranks_matter && kept == cards);
        if (walk->avoided) continue;
        if (5 - fillers - cards > step->ranks_to_come * step->rules->decks) return false;
        lacking += sh_max(5 - fillers - cards, 1);
    }
    return walk->avoided ? room >= to_come : lacking <= to_come;
}

/* Drops what can no longer lift the hand above its level. */
static void forget_ranks(const walk_step *step, walk_state *state)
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
static bool advance_ranks(const walk_step *step, const rank_holding *holding, walk_state *state)
{
    const sh_walk *walk = step->walk;
    sh_rank_summary *summary = &state->summary;
    int bugs = step->rank == SH_ACE ? walk->wilds.bugs : 0;
    sh_add_rank(&summary->repeats, holding->cards + bugs);
    if (holding->cards) summary->ranks |= (uint16_t)(1U << step->rank);
    if (step->unsuited_matters) {
        if (sh_count_bits(holding->suits) == 1)
            summary->alone[__builtin_ctz(holding->suits)] |=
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

static sh_status pass_rank(const walk_step *step, const state_table *before, state_table *after,
                           sh_error *error)
{
    clear_table(after);
    for (size_t i = 0; i < before->count; i++) {
        const walk_entry *entry = &before->entries[i];
        for (int h = 0; h < step->holding_count; h++) {
            const rank_holding *holding = &step->holdings[h];
            int to_come = step->walk->naturals - entry->state.cards - holding->cards;
            if (to_come < 0 || to_come > step->ranks_to_come * SH_SUITS * step->rules->decks)
                continue;
            walk_state state = entry->state;
            state.cards += holding->cards;
            if (!advance_ranks(step, holding, &state) || !advance_suits(step, holding, &state))
                continue;
            if (!add_ways(after, &state, entry->ways * holding->ways))
                return SH_OUT_OF_MEMORY(error);
        }
        if (i % 1024 == 0) SH_TRY(sh_pace(step->walk->pacer, 0, error));
    }
    return SH_OK;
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
 * lacks a flush is dropped on the way, so those with all their cards at the end are the answer. */
sh_status sh_walk_ranks(const sh_walk *walk, uint64_t by_level[SH_CATEGORIES + 1], sh_error *error)
{
    const sh_rules *rules = walk->deck->rules;
    walk_step step = {.walk = walk, .rules = rules};
    step.suit_ranks_matter = walk->flushes != SH_FLUSH_KINDS;
    find_what_must_be_unsuited(&step);
    state_table tables[2] = {{0}}, *now = &tables[0], *next = &tables[1];
    sh_status status = add_ways(now, &(walk_state){.level = (uint8_t)walk->floor}, 1)
                           ? SH_OK
                           : SH_OUT_OF_MEMORY(error);
    for (int i = rules->lowest_rank - 1; status == SH_OK && i < SH_ACE; i++) {
        step.rank = i < rules->lowest_rank ? SH_ACE : i;
        step.ranks_to_come = SH_ACE - 1 - i;
        step.passed |= 1U << step.rank;
        remembered_ranks remembered[REMEMBERED] = {{0}};
        step.remembered = remembered;
        step.holding_count = 0;
        list_holdings(&step, 0, (rank_holding){.ways = 1});
        status = pass_rank(&step, now, next, error);
        state_table *spare = now;
        now = next;
        next = spare;
    }
    memset(by_level, 0, (SH_CATEGORIES + 1) * sizeof *by_level);
    for (size_t i = 0; status == SH_OK && i < now->count; i++)
        if (now->entries[i].state.cards == walk->naturals)
            by_level[now->entries[i].state.level] += now->entries[i].ways;
    for (int i = 0; i < 2; i++) {
        free(tables[i].entries);
        free(tables[i].index);
    }
    return status;
}
