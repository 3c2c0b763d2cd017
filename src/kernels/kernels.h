/* The vector kernels. Each is written once, in a header of this folder, and compiled for every
 * target by portable.c, neon.c, avx2.c and avx512.c. All targets give the same results. */
#ifndef SH_KERNELS_KERNELS_H
#define SH_KERNELS_KERNELS_H

#include "showhand/equity.h"
#include "showhand/simulate.h"

#include "base/integers.h"
#include "base/simd.h"
#include "cards/deck.h"
#include "cards/setup.h"
#include "random/streams.h"

enum {
    SH_ROUND = 64, /* lanes: a byte each of the widest vector */
    SH_BATCH = 16 * SH_ROUND,
    SH_VALID = 0xFF
};

/* Hands side by side, a hand a lane: plane j holds the j-th card of each. */
typedef struct {
    _Alignas(SH_ROUND) uint8_t valid[SH_BATCH]; /* SH_VALID, or 0 for a lane that holds no hand */
    sh_code planes[SH_MAX_DEALT][SH_BATCH];
    int cards;
    int lanes; /* in use: whole rounds */
    int hands; /* the valid lanes */
} sh_batch;

/* Memory in which a batch may lie, with no first value; or NULL. */
void *sh_allocate_aligned(size_t size);
void sh_free_aligned(void *memory);

/* Marks the first `hands` lanes valid, and pads the last round with copies of the first. */
void sh_fill_batch(sh_batch *batch, int hands);

/* Takes so many hands out of a batch, going from `lane` by `step`. */
void sh_drop_hands(sh_batch *batch, int hands, int lane, int step);

enum { SH_CACHE_LINE = 64 };

/* Asks for the memory so many bytes on, which may lie past the end of the array. */
static inline void sh_prefetch(const void *address, int ahead)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    __builtin_prefetch((const void *)((uintptr_t)address + (uintptr_t)ahead));
}

/* Copies rows of up to eight bytes into the planes, sixteen at a time, reading eight bytes of each.
 * Returns how many it has done. */
int sh_transpose_rows(const uint8_t *first, ptrdiff_t stride, int rows, sh_batch *batch);

/* A table of bytes is looked up a block at a time. */
enum {
    SH_TABLE_BLOCK = 16,
    SH_TABLE_BYTES = (SH_BYTE_KINDS / SH_TABLE_BLOCK + 1) * SH_TABLE_BLOCK
};

/* How to deal from a deck. The full deck has a place for each copy of each code, in rising order;
 * the cards that cannot be drawn are gaps in it. */
typedef struct {
    int size, decks;
    int known, drawn;
    int last_code;
    bool one_deck; /* for poker, with one copy of each card but the joker */
    bool replace;
    uint16_t biased_below[SH_MAX_DEALT]; /* for each random word: Lemire's threshold */
    int gap_count;
    struct {
        uint16_t start, length;
    } gaps[SH_BYTE_KINDS];

    /* A die has a place for each unit of weight, or if it is fair for each face. */
    bool is_a_die;
    int face_blocks;               /* 0 for a fair one */
    sh_code faces[SH_TABLE_BYTES]; /* by place */
} sh_dealer;

/* How many throws, from the first, share their random words in twos. */
static inline int sh_paired_throws(const sh_dealer *dealer)
{
    enum { LARGEST_SMALL_DIE = 20 };
    return dealer->is_a_die && dealer->size <= LARGEST_SMALL_DIE ? dealer->drawn / 2 * 2 : 0;
}

/* For at most SH_MAX_DEALT cards. */
sh_dealer sh_dealer_for(const sh_deck *deck);

typedef struct {
    int first_code, kinds;
    int position, draws;
    int32_t change;
} sh_dealt_pool;

/* How to deal any other source whose number of draws is fixed. */
typedef struct {
    int pool_count;
    sh_dealt_pool pools[SH_MAX_STAGES];
    uint32_t weights[SH_BYTE_KINDS]; /* by code: its own and those before it in its pool */
    /* By position: the numbers for each unit of weight, and the last threshold. */
    uint32_t units[SH_MAX_DEALT], limits[SH_MAX_DEALT];
} sh_weighted_dealer;

/* A die with small weights, and an urn with the same few of each kind, are dealt as a deck is. */
typedef struct {
    bool is_weighted;
    sh_dealer deck;
    sh_weighted_dealer weighted;
} sh_any_dealer;

/* For a deal that fits a batch. False if its weights are so great that many lanes would hold none.
 */
bool sh_make_dealer(const sh_setup *setup, sh_any_dealer *out);

/* Some cards of one deck: the ranks in each suit, from the two at bit 12 down to the ace, and a
 * nibble for each suit that counts them, from the spades at the top. */
typedef struct {
    uint16_t suits[SH_SUITS], suit_counts;
} sh_card_set;

/* Many such sets side by side. Each array can be read a round past its end. */
typedef struct {
    const uint16_t *suits[SH_SUITS], *suit_counts;
} sh_card_sets;

/* Stands for the hands that join these cards to each of the first `tails` sets of a table. */
typedef struct {
    sh_card_set cards;
    int tails;
} sh_head;

typedef struct {
    _Alignas(SH_ROUND) int32_t in[SH_BATCH];
} sh_strengths;

/* One hand against `count` opponents, each on `ways` times `last_ways` boards. An opponent's grade
 * rises from `old` to `other` if that is greater. The arrays are padded to a whole half round. */
typedef struct {
    size_t count;
    const int16_t *ways, *last_ways, *old, *other;
    uint16_t own_old, own_best;
    int16_t *wins, *losses;
} sh_duel_lanes;

/* Cards of one deck, with a bit for each code. */
#define SH_ALL_SPADES UINT64_C(0x1111111111111)

typedef struct {
    uint64_t known[2]; /* each player's cards, with the board so far */
    uint64_t left;
    int to_come;
} sh_two_hands;

/* Room for all patterns of up to five ranks, side by side: the ranks that are held once, twice and
 * so on, and the ways to deal them. */
typedef uint16_t sh_pattern_row[8864];
typedef struct {
    _Alignas(SH_ROUND) sh_pattern_row held[SH_SUITS];
    sh_pattern_row ways;
} sh_pattern_lanes;

typedef struct {
    sh_pattern_lanes patterns;
    sh_pattern_row suited_ways[3];
} sh_heads_up_room;

enum { SH_PATTERN_ROW = 2 * SH_TABLE_BLOCK };

/* A byte for each code, found at (code >> shift) & mask. One that goes by rank alone, or by suit
 * alone, then needs just one block. */
typedef struct {
    uint8_t shift, mask, blocks;
    uint8_t bytes[SH_TABLE_BYTES];
} sh_byte_table;

typedef enum {
    SH_STEP_SUM,
    SH_STEP_LEAST,
    SH_STEP_GREATEST,
    SH_STEP_FIRST,
    SH_STEP_DISTINCT,
    SH_STEP_PATTERN,
    SH_STEP_LONGEST_PART,
    SH_STEP_RUN,
    SH_STEP_CIRCLE,
    /* The rest read columns, not planes. */
    SH_STEP_ADD,
    SH_STEP_SUBTRACT,
    SH_STEP_MULTIPLY,
    SH_STEP_LESSER,
    SH_STEP_GREATER,
    SH_STEP_IS_EQUAL,
    SH_STEP_IS_LESS,
    SH_STEP_CHOOSE
} sh_step_kind;

/* One step of a question, as language/features.h and values.h define it. It writes a column, which
 * has a byte for each lane: the value modulo 256. */
typedef struct {
    sh_step_kind kind;
    uint8_t base; /* what is compared lies from here to 255 above; a table holds the excess */
    int plane_count, keys, parts;
    uint8_t planes[SH_MAX_DEALT];
    sh_byte_table table;
    const uint8_t *pattern_terms; /* a row of SH_PATTERN_ROW for each part */
} sh_step;

/* The tallies add to `counts`, by sh_category. */
typedef struct {
    /* Deals into the planes after the known cards. */
    void (*deal)(const sh_dealer *dealer, sh_streams *streams, int rounds, sh_batch *batch);
    void (*draw_by_weight)(const sh_weighted_dealer *dealer, sh_streams *streams, int rounds,
                           sh_batch *batch);

    /* For five cards of a plain deck. */
    void (*tally_fives)(const sh_rules *rules, const sh_batch *batch, uint64_t *counts);

    /* For a regular order. */
    void (*tally_regular)(const sh_rules *rules, const sh_batch *batch, uint64_t *counts);

    /* For a plain deck and a plain order, with any number of cards. */
    void (*tally_plain)(const sh_rules *rules, const sh_batch *batch, uint64_t *counts);

    /* For plain hands. */
    void (*tally_joined)(const sh_rules *rules, const sh_head *heads, int head_count,
                         const sh_card_sets *tails, uint64_t *counts);

    /* Copies columns of 32-bit card numbers into the planes as bytes that start from 0, a whole
     * vector at a time. What is no card stays none. Returns how many rows it has done. */
    int (*narrow_columns)(const char *first, ptrdiff_t column_stride, int rows, int origin,
                          sh_batch *batch);

    /* Turns planes of card numbers into codes. Fails if a valid lane is no hand of the deck. */
    bool (*encode)(const sh_rules *rules, sh_batch *batch);

    /* These write a strength for each lane in use: for plain hands in which every straight is worth
     * its top card, and for a regular order in which more of a kind is better. */
    void (*evaluate)(const sh_rules *rules, const sh_batch *batch, int32_t *out);
    void (*evaluate_regular)(const sh_rules *rules, const sh_batch *batch, int32_t *out);

    /* The same for other games, whose first `own` planes are the player's. Omaha needs the rules of
     * `evaluate`, with no suit to break ties, and razz seven cards. */
    void (*evaluate_omaha)(const sh_rules *rules, const sh_batch *batch, int own, int32_t *out);
    void (*evaluate_eight_lows)(const sh_batch *batch, int own, bool plays_two, int32_t *out);
    void (*evaluate_razz)(const sh_rules *rules, const sh_batch *batch, int32_t *out);

    /* For one deck. The dealer's known planes hold places in the deck without its gaps, and the
     * drawn ones places among the cards that those leave. Turns them all into codes. */
    void (*make_room)(const sh_dealer *dealer, sh_batch *batch);

    /* As `evaluate` with no suit to break ties, for a board in the first five planes, and then two
     * for each player. */
    void (*evaluate_holdem)(const sh_rules *rules, const sh_batch *batch, int players,
                            sh_strengths *out);

    /* Writes for each lane the set of players with the greatest strength above 0; none if it is not
     * valid.
     */
    void (*find_winners)(const sh_batch *batch, const sh_strengths *players, int count,
                         int32_t *out);

    /* Adds the boards won and lost with the best grades, less those with the old ones. */
    void (*settle_duels)(const sh_duel_lanes *duels);

    /* Writes how many boards each of two Hold'em hands wins, under the rules of `evaluate_holdem`.
     */
    void (*count_heads_up)(const sh_rules *rules, const sh_two_hands *hands, sh_heads_up_room *room,
                           uint64_t wins[2]);

    /* These write the level of each lane's category: for plain hands, with the rank that leads it
     * as `evaluate` has it, from 2 to 14; and for a regular order. */
    void (*categorise_plain)(const sh_rules *rules, const sh_batch *batch, uint8_t *levels,
                             uint8_t *leading_ranks);
    void (*categorise_regular)(const sh_rules *rules, const sh_batch *batch, uint8_t *levels);

    void (*run_step)(const sh_step *step, const sh_batch *batch, const uint8_t *const in[3],
                     uint8_t *out);

    /* Adds to counts[i] the valid lanes whose byte is first + i, for i below `count`. */
    void (*tally_column)(const sh_batch *batch, const uint8_t *column, uint8_t first, int count,
                         uint64_t *counts);
} sh_kernels;

extern const sh_kernels sh_portable_kernels, sh_neon_kernels, sh_avx2_kernels, sh_avx512_kernels;

const sh_kernels *sh_choose_kernels(void);

static inline void sh_deal_batch(const sh_kernels *kernels, const sh_any_dealer *dealer,
                                 sh_streams *streams, int rounds, sh_batch *batch)
{
    if (dealer->is_weighted)
        kernels->draw_by_weight(&dealer->weighted, streams, rounds, batch);
    else
        kernels->deal(&dealer->deck, streams, rounds, batch);
}

/* A plain order is the usual one, but that flush and full house, or straight and three of a kind,
 * may swap. */
bool sh_is_plain_order(const sh_rules *rules);

/* Plain hands come from a plain deck under a plain order, and have so few cards that only one suit
 * can flush. */
enum { SH_MOST_PLAIN_CARDS = 9 };
bool sh_are_plain_hands(const sh_rules *rules, int cards);

#endif
