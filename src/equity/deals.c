/* Monte Carlo equity: deal the unknown cards, evaluate every hand, and count the winners.
 *
 * Deals are made in batches, with a plane for each card: the same card of every deal, side by
 * side. The planes are those of the ranges' hands, then the unknown cards of each other player,
 * then the board. For "QQ+" against "random" before the flop, that is 2 + 2 + 5 planes.
 *
 * Invariant: each block of deals has its own random streams, so the counts are the same at any
 * thread count. Every seeded result depends on this layout. */
#include "equity/deals.h"

#include "rank/batch_strengths.h"
#include "run/run.h"

#include <stdlib.h>
#include <string.h>

enum { DEALS_PER_BLOCK = 1 << 16, DEALS_PER_SLOW_BLOCK = 1 << 10 };

/* A card that is the same in every lane, or a plane of the deal. */
typedef struct {
    bool known;
    uint8_t value;
} card_source;

typedef struct {
    const sh_sampler *sampler;
    const sh_field *field;
    const sh_kernels *kernels;
    sh_dealer dealer, dealer_without_gaps;
    card_source holes[SH_MAX_PLAYERS][5], board[5];
    uint64_t deals, block_size, seed, first_stream;
    size_t part_count;
} deal_plan;

/* For each part, the deals by the number of sharers that sh_credit_part takes. */
typedef struct {
    sh_outcomes whole;
    uint64_t parts[][SH_MAX_PLAYERS + 1];
} deal_counts;

/* What a block works in. It is too large for a thread's stack, which may have only 128 KB. */
typedef struct {
    sh_batch deal, hand;
    sh_strengths strengths[SH_MAX_PLAYERS];
    sh_places places[SH_MAX_PLAYERS][SH_BATCH];
} deal_room;

/* Lists the known cards and then `drawn` planes, from `*plane` on. */
static void list_sources(sh_pack known, int drawn, int *plane, card_source *out)
{
    sh_code codes[5];
    int count = sh_unpack(known, codes);
    for (int i = 0; i < count; i++) out[i] = (card_source){true, codes[i]};
    for (int i = 0; i < drawn; i++) out[count + i] = (card_source){false, (uint8_t)(*plane)++};
}

static void lay_out_deal(deal_plan *plan)
{
    const sh_field *field = plan->field;
    int plane = 0, ranged = 2 * plan->sampler->count;
    for (int i = 0; i < plan->sampler->count; i++)
        list_sources(0, 2, &plane, plan->holes[plan->sampler->order[i]]);
    for (int i = 0; i < field->count; i++)
        list_sources(field->players[i].known, field->players[i].unknown, &plane, plan->holes[i]);
    list_sources(field->board, field->to_come, &plane, plan->board);

    sh_code left[SH_MAX_DEALT];
    int size = sh_unpack(field->left, left);
    sh_deck deck = {.rules = field->rules,
                    .known_count = ranged,
                    .drawn = plane - ranged,
                    .size = size - ranged};
    for (int i = 0; i < size; i++) deck.left.of[sh_card_of_code(left[i])]++;
    plan->dealer = plan->dealer_without_gaps = sh_dealer_for(&deck);
    plan->dealer_without_gaps.gap_count = 0;
}

static void copy_card(const sh_batch *deal, card_source source, sh_code *plane)
{
    if (source.known)
        memset(plane, source.value, (size_t)deal->lanes);
    else
        memcpy(plane, deal->planes[source.value], (size_t)deal->lanes);
}

/* Copies the cards that a set picks into the planes from `plane` on. */
static void copy_cards(const sh_batch *deal, const card_source *sources, unsigned set,
                       sh_batch *hand, int plane)
{
    for (; set; set &= set - 1) copy_card(deal, sources[sh_lowest_bit(set)], hand->planes[plane++]);
}

static void evaluate_omaha(const deal_plan *plan, const sh_batch *deal, const card_source *hole,
                           sh_batch *hand, int32_t *restrict best)
{
    int32_t strengths[SH_BATCH] = {0};
    memset(best, 0, sizeof strengths);
    for (unsigned pair = 0; pair < 1 << 4; pair++) {
        if (sh_count_bits(pair) != 2) continue;
        copy_cards(deal, hole, pair, hand, 0);
        for (unsigned three = 0; three < 1 << 5; three++) {
            if (sh_count_bits(three) != 3) continue;
            copy_cards(deal, plan->board, three, hand, 2);
            sh_evaluate_batch(plan->kernels, plan->field->rules, hand, strengths);
            for (int lane = 0; lane < SH_BATCH; lane++)
                best[lane] = sh_max(best[lane], strengths[lane]);
        }
    }
}

static void evaluate_players(const deal_plan *plan, const sh_batch *deal, sh_batch *hand,
                             sh_strengths *out)
{
    const sh_field *field = plan->field;
    hand->cards = 5;
    hand->lanes = deal->lanes;
    memcpy(hand->valid, deal->valid, (size_t)deal->lanes);
    if (field->game == SH_HOLDEM) {
        copy_cards(deal, plan->board, 0x1F, hand, 0);
        for (int player = 0; player < field->count; player++)
            copy_cards(deal, plan->holes[player], 0x3, hand, 5 + 2 * player);
        plan->kernels->evaluate_holdem(field->rules, hand, field->count, out);
        return;
    }
    for (int player = 0; player < field->count; player++) {
        if (field->game == SH_OMAHA) {
            evaluate_omaha(plan, deal, plan->holes[player], hand, out[player].in);
        } else {
            copy_cards(deal, plan->holes[player], 0x1F, hand, 0);
            sh_evaluate_batch(plan->kernels, field->rules, hand, out[player].in);
        }
    }
}

/* In Hold'em, planes 5 and 6 of `hand` have the first player's cards. The cards to come are dealt
 * in random order, so the first of them can be the next. A lane with no deal has no winners. */
static void count_dealt_parts(const deal_plan *plan, deal_room *room, const int32_t *winners,
                              deal_counts *out)
{
    const sh_field *field = plan->field;
    const sh_code *next = field->by == SH_BY_NEXT_CARD
                              ? room->deal.planes[plan->board[5 - field->to_come].value]
                              : NULL;
    const sh_code *first = room->hand.planes[5], *second = room->hand.planes[6];
    for (int lane = 0; lane < room->deal.lanes; lane++) {
        if (!winners[lane]) continue;
        int part = next ? next[lane] : sh_hand_index(first[lane], second[lane]);
        out->parts[part][sh_sharers_with_first((unsigned)winners[lane])]++;
    }
}

static void settle_batch(const deal_plan *plan, deal_room *room, deal_counts *out)
{
    const sh_batch *deal = &room->deal;
    sh_strengths *strengths = room->strengths;
    int32_t winners[SH_BATCH];
    int lanes = deal->lanes;
    evaluate_players(plan, deal, &room->hand, strengths);
    plan->kernels->find_winners(deal, strengths, plan->field->count, winners);
    for (int lane = 0; lane < lanes; lane++) out->whole.winners[winners[lane]]++;
    if (plan->part_count) count_dealt_parts(plan, room, winners, out);
    for (int player = 0; plan->field->categories && player < plan->field->count; player++)
        for (int lane = 0; lane < lanes; lane++)
            out->whole.levels[player][strengths[player].in[lane] >> SH_LEVEL_SHIFT] +=
                deal->valid[lane] & 1;
}

static void play_block_in(const deal_plan *plan, uint64_t block, deal_room *room, deal_counts *out)
{
    uint64_t first = plan->first_stream + block * 2 * SH_STREAMS;
    sh_streams streams;
    sh_seed_streams(&streams, plan->seed, first / SH_STREAMS);
    sh_stream stream = sh_seed_stream(plan->seed, first + SH_STREAMS);
    sh_batch *deal = &room->deal;
    int rounds = plan->sampler->slow ? 1 : SH_BATCH / SH_ROUND;
    for (int wanted = (int)sh_min_u64(plan->block_size, plan->deals - block * plan->block_size);
         wanted > 0; wanted -= deal->hands) {
        plan->kernels->deal(plan->sampler->count ? &plan->dealer_without_gaps : &plan->dealer,
                            &streams, rounds, deal);
        if (plan->sampler->count) {
            sh_sample_ranges(plan->sampler, &stream, room->places, deal);
            plan->kernels->make_room(&plan->dealer, deal);
        }
        if (deal->hands > wanted) sh_drop_hands(deal, deal->hands - wanted, deal->lanes - 1, -1);
        settle_batch(plan, room, out);
    }
}

/* Not every system has aligned_alloc. */
static sh_status play_block(const void *context, uint64_t block, uint64_t *sums, sh_error *error)
{
    char *memory = malloc(sizeof(deal_room) + _Alignof(deal_room));
    if (!memory) return SH_OUT_OF_MEMORY(error);
    deal_room *room = (deal_room *)(memory + -(uintptr_t)memory % _Alignof(deal_room));
    play_block_in(context, block, room, (deal_counts *)sums);
    free(memory);
    return SH_OK;
}

sh_status sh_play_deals(const sh_sampler *sampler, uint64_t deals, uint64_t seed, bool pilot,
                        const sh_run *run, sh_standing *out, sh_part_sums *parts, sh_error *error)
{
    deal_plan plan = {.sampler = sampler,
                      .field = sampler->field,
                      .kernels = sh_choose_kernels(),
                      .deals = deals,
                      .seed = seed,
                      .block_size = sampler->slow ? DEALS_PER_SLOW_BLOCK : DEALS_PER_BLOCK,
                      .first_stream = SH_EQUITY_STREAMS + ((uint64_t)pilot << 59),
                      .part_count = parts ? sh_part_count(sampler->field) : 0};
    lay_out_deal(&plan);
    size_t size = sizeof(deal_counts) + plan.part_count * sizeof(uint64_t[SH_MAX_PLAYERS + 1]);
    deal_counts *counts = calloc(1, size);
    if (!counts) return SH_OUT_OF_MEMORY(error);
    sh_job job = {.chunks = sh_divide_up(deals, plan.block_size),
                  .context = &plan,
                  .do_chunk = play_block,
                  .sums = (uint64_t *)counts,
                  .sum_count = size / sizeof(uint64_t)};
    sh_status status = sh_run_job(&job, run, error);
    sh_credit_outcomes(out, plan.field, &counts->whole, 1);
    for (size_t part = 0; parts && part < plan.part_count; part++)
        for (int sharers = 0; sharers <= SH_MAX_PLAYERS; sharers++)
            sh_credit_part(&parts[part], sharers, (double)counts->parts[part][sharers]);
    free(counts);
    return status;
}
