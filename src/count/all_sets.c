/* Visiting every set of drawn cards from a poker deck.
 *
 * A hand's lowest few cards are its tail, and the others its head. All tails are listed once, in
 * colexicographic order, so that those below any card come first: a head goes with a run of them,
 * which a kernel takes a vector at a time.
 *
 * Where some suits are alike to the sink, a hand's crown is its head's cards above the head's
 * lowest rank. Of the crowns that swapping those suits turns into each other, only one is visited,
 * and counts for them all. For seven cards, that leaves about an eighth. */
#include "count/enumerate.h"

#include "base/integers.h"

#include <stdlib.h>
#include <string.h>

enum { HEADS_PER_CALL = 256, LONGEST_TAIL = 3, MOST_ORDERED_CARDS = 6 };

typedef struct {
    const sh_setup *setup;
    const sh_sink *sink;
    sh_code codes[SH_LARGEST_DECK];
    bool ordered; /* each set is visited in all its orders */
    int head_size, tail_size;
    int tails_below[SH_MAX_DECK + 1]; /* by place in the deck */
    uint64_t heads, heads_per_chunk;

    /* The tails, as sets if the sink takes those, and otherwise as planes. */
    void *table;
    sh_card_sets tail_sets;
    const sh_code *tail_planes[LONGEST_TAIL];
} enumeration;

/* Places in the deck, rising, and one more: its size. */
typedef struct {
    int places[SH_MAX_HAND + 1];
} combination;

/* The combination with this number in colexicographic order, among the places from `first` on. */
static combination combination_numbered(uint64_t number, int size, int first, int end)
{
    combination chosen = {{0}};
    chosen.places[size] = end;
    for (int i = size - 1, place = end - first; i >= 0; i--) {
        while (sh_binomial(place, i + 1) > number) place--;
        number -= sh_binomial(place, i + 1);
        chosen.places[i] = first + place;
    }
    return chosen;
}

/* After the last combination comes one that is not valid. */
static void next_combination(combination *chosen, int size, int first)
{
    int i = 0;
    for (; i + 1 < size && chosen->places[i] + 1 == chosen->places[i + 1]; i++)
        chosen->places[i] = first + i;
    chosen->places[i]++;
}

/* How many heads this one counts for, or 0. The one that counts has its suits in falling order. */
static int weight_of_head(const enumeration *work, const combination *head)
{
    const uint8_t *alike = work->sink->suits_alike;
    if (!alike) return 1;
    unsigned crown[SH_SUITS] = {0};
    for (int i = 1; i < work->head_size; i++) {
        int code = work->codes[head->places[i]];
        if (code < SH_JOKER && code / SH_SUITS > work->codes[head->places[0]] / SH_SUITS)
            crown[code % SH_SUITS] |= 1U << code / SH_SUITS;
    }
    int orders = 1, equal_orders = 1;
    for (int suit = 1; suit < SH_SUITS; suit++) {
        int before = 0, equal = 0;
        for (int earlier = 0; earlier < suit; earlier++) {
            if (alike[earlier] != alike[suit]) continue;
            if (crown[earlier] < crown[suit]) return 0;
            before++;
            equal += crown[earlier] == crown[suit];
        }
        orders *= before + 1;
        equal_orders *= equal + 1;
    }
    return orders / equal_orders;
}

static sh_card_set with_card(sh_card_set set, sh_code code)
{
    set.suits[code % SH_SUITS] |= (uint16_t)(0x1000U >> code / SH_SUITS);
    set.suit_counts += (uint16_t)(0x1000U >> 4 * (code % SH_SUITS));
    return set;
}

static void copy_adding(uint16_t *restrict to, const uint16_t *restrict from, int count,
                        uint16_t term)
{
    enum { STEP = 8 }; /* a fixed length, which compilers vectorise at -O2 */
    for (int first = 0; first < count; first += STEP)
        for (int i = 0; i < STEP; i++) to[first + i] = from[first + i] + term;
}

/* The tails of one size are, for each top card, those one shorter below it with that card added. */
static void list_tail_field(const enumeration *work, int field, uint16_t *tails, uint16_t *shorter)
{
    tails[0] = 0;
    for (int size = 1, count = 1; size <= work->tail_size; size++) {
        memcpy(shorter, tails, (size_t)count * sizeof *tails);
        count = 0;
        for (int top = size - 1; top < work->setup->size; top++) {
            sh_card_set card = with_card((sh_card_set){{0}, 0}, work->codes[top]);
            int below = (int)sh_binomial(top, size - 1);
            copy_adding(tails + count, shorter, below,
                        field < SH_SUITS ? card.suits[field] : card.suit_counts);
            count += below;
        }
    }
}

static bool list_tail_sets(enumeration *work)
{
    enum { FIELDS = SH_SUITS + 1, MOST_PAIRS = 52 * 51 / 2 };
    size_t length = ((size_t)work->tails_below[work->setup->size] / SH_ROUND + 2) * SH_ROUND;
    uint16_t *table = work->table = calloc(FIELDS * length + SH_ROUND, sizeof *table);
    if (!table) return false;
    table += (SH_ROUND - (uintptr_t)table % SH_ROUND) / sizeof *table;
    uint16_t shorter[MOST_PAIRS + SH_ROUND] = {0};
    for (int field = 0; field < FIELDS; field++, table += length) {
        list_tail_field(work, field, table, shorter);
        *(field < SH_SUITS ? &work->tail_sets.suits[field] : &work->tail_sets.suit_counts) = table;
    }
    return true;
}

static bool list_tail_planes(enumeration *work)
{
    size_t count = (size_t)work->tails_below[work->setup->size];
    sh_code *table = work->table = malloc(LONGEST_TAIL * count);
    if (!table) return false;
    combination tail = combination_numbered(0, work->tail_size, 0, work->setup->size);
    for (size_t t = 0; t < count; t++, next_combination(&tail, work->tail_size, 0))
        for (int i = 0; i < work->tail_size; i++)
            table[(size_t)i * count + t] = work->codes[tail.places[i]];
    for (int i = 0; i < work->tail_size; i++) work->tail_planes[i] = table + (size_t)i * count;
    return true;
}

static void visit_as_sets(const enumeration *work, combination head, uint64_t heads,
                          uint64_t *counts)
{
    sh_card_set known = {{0}, 0};
    for (int i = 0; i < work->setup->fixed; i++) known = with_card(known, work->setup->codes[i]);
    while (heads > 0) {
        sh_head list[HEADS_PER_CALL];
        int count = (int)sh_min_u64(heads, HEADS_PER_CALL);
        for (int h = 0; h < count; h++) {
            list[h] = (sh_head){known, work->tails_below[head.places[0]]};
            for (int i = 0; i < work->head_size; i++)
                list[h].cards = with_card(list[h].cards, work->codes[head.places[i]]);
            next_combination(&head, work->head_size, work->tail_size);
        }
        work->sink->take_joined(work->sink->context, list, count, &work->tail_sets, counts);
        heads -= (uint64_t)count;
    }
}

static void swap_planes(sh_batch *batch, int first, int second)
{
    sh_code spare[SH_BATCH];
    memcpy(spare, batch->planes[first], sizeof spare);
    memcpy(batch->planes[first], batch->planes[second], sizeof spare);
    memcpy(batch->planes[second], spare, sizeof spare);
}

/* Heap's algorithm, on so many of the drawn cards. */
static sh_status pour_orders(const enumeration *work, sh_batch *batch, int cards, uint64_t *counts,
                             sh_error *error)
{
    if (cards <= 1) return sh_pour_batch(work->sink, batch, 0, counts, error);
    int first = work->setup->fixed;
    for (int i = 0; i < cards; i++) {
        SH_TRY(pour_orders(work, batch, cards - 1, counts, error));
        if (i + 1 < cards) swap_planes(batch, first + (cards % 2 ? 0 : i), first + cards - 1);
    }
    return SH_OK;
}

static sh_status pour_lanes(const enumeration *work, sh_batch *batch, int lanes, uint64_t *counts,
                            sh_error *error)
{
    sh_fill_batch(batch, lanes);
    return pour_orders(work, batch, work->ordered ? work->setup->drawn : 1, counts, error);
}

/* Visits the heads of one weight, and adds those that it meets to the set `weights`. */
static sh_status visit_as_planes(const enumeration *work, combination head, uint64_t heads,
                                 int weight, uint32_t *weights, uint64_t *counts, sh_error *error)
{
    sh_batch batch;
    sh_start_batch(work->setup, &batch);
    sh_code(*tail_planes)[SH_BATCH] = batch.planes + work->setup->fixed;
    sh_code(*head_planes)[SH_BATCH] = tail_planes + work->tail_size;
    int lane = 0;
    for (; heads > 0; heads--, next_combination(&head, work->head_size, work->tail_size)) {
        int own = weight_of_head(work, &head);
        *weights |= 1U << own;
        int tails = own == weight ? work->tails_below[head.places[0]] : 0;
        for (int done = 0; done < tails;) {
            int run = sh_min(tails - done, SH_BATCH - lane);
            for (int i = 0; i < work->tail_size; i++)
                memcpy(tail_planes[i] + lane, work->tail_planes[i] + done, (size_t)run);
            for (int i = 0; i < work->head_size; i++)
                memset(head_planes[i] + lane, work->codes[head.places[i]], (size_t)run);
            done += run;
            lane = (lane + run) % SH_BATCH;
            if (lane == 0) SH_TRY(pour_lanes(work, &batch, SH_BATCH, counts, error));
        }
    }
    return lane ? pour_lanes(work, &batch, lane, counts, error) : SH_OK;
}

static sh_status visit_by_weight(const enumeration *work, combination head, uint64_t heads,
                                 uint64_t *counts, sh_error *error)
{
    uint32_t weights = 0;
    SH_TRY(visit_as_planes(work, head, heads, 1, &weights, counts, error));
    for (uint32_t rest = weights >> 2 << 2; rest; rest &= rest - 1) {
        int weight = sh_lowest_bit(rest);
        uint64_t before[SH_MOST_WEIGHTED_COUNTS];
        memcpy(before, counts, work->sink->count * sizeof *counts);
        SH_TRY(visit_as_planes(work, head, heads, weight, &weights, counts, error));
        for (size_t i = 0; i < work->sink->count; i++)
            counts[i] += (counts[i] - before[i]) * (uint64_t)(weight - 1);
    }
    return SH_OK;
}

static sh_status visit_chunk(const void *context, uint64_t chunk, uint64_t *counts, sh_error *error)
{
    const enumeration *work = context;
    uint64_t first = chunk * work->heads_per_chunk;
    uint64_t heads = sh_min_u64(work->heads - first, work->heads_per_chunk);
    combination head =
        combination_numbered(first, work->head_size, work->tail_size, work->setup->size);
    if (!work->sink->take_joined) return visit_by_weight(work, head, heads, counts, error);
    visit_as_sets(work, head, heads, counts);
    return SH_OK;
}

bool sh_is_one_set(const sh_setup *setup, bool ordered)
{
    int groups = 0;
    for (int group = 0; group <= setup->players; group++)
        groups += sh_drawn_in_group(setup, group) > 0;
    bool is_small =
        ordered ? setup->drawn <= MOST_ORDERED_CARDS : groups <= 1 && setup->drawn <= SH_MAX_HAND;
    return setup->kinds.rules && is_small && sh_fits_batch(setup);
}

sh_status sh_pour_all_sets(const sh_setup *setup, bool ordered, const sh_run *run,
                           const sh_sink *sink, sh_error *error)
{
    enumeration work = {.setup = setup, .sink = sink, .ordered = ordered};
    sh_list_left(setup, work.codes);
    work.tail_size = sh_min(setup->drawn, setup->kinds.copies > 1 ? 2 : LONGEST_TAIL);
    work.head_size = setup->drawn - work.tail_size;
    for (int place = 0; place <= setup->size; place++)
        work.tails_below[place] = (int)sh_binomial(place, work.tail_size);
    work.heads = sh_binomial(setup->size - work.tail_size, work.head_size);
    uint64_t deals_of_head = sh_binomial(setup->size, setup->drawn) / work.heads;
    for (int cards = 2; ordered && cards <= setup->drawn; cards++) deals_of_head *= (uint64_t)cards;
    work.heads_per_chunk = sh_chunk_size(sink, 0, 1) / deals_of_head + 1;
    if (!(sink->take_joined ? list_tail_sets(&work) : list_tail_planes(&work)))
        return SH_OUT_OF_MEMORY(error);
    sh_job job = {.chunks = sh_divide_up(work.heads, work.heads_per_chunk),
                  .context = &work,
                  .do_chunk = visit_chunk};
    sh_status status = sh_run_source(sink, job, run, error);
    free(work.table);
    return status;
}
