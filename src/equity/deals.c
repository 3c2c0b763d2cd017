/* Monte Carlo equity: deal the unknown cards, evaluate every hand, and count the winners.
 *
 * Deals are made in batches, with a plane for each card: the same card of every deal, side by
 * side. The planes are those of the ranges' hands, then the unknown cards of each other player,
 * then the board. For "QQ+" against "random" before the flop, that is 2 + 2 + 5 planes.
 *
 * Where ranges clash so often that their hands cost far more than a board, each set of hands is
 * played on several boards. These come from one shuffle and share no card, so that their luck
 * partly cancels. Each is a fair board, and the standard error is taken from the sets.
 *
 * Invariant: each block of deals has its own random streams, so the counts are the same at any
 * thread count. Every seeded result depends on this layout. */
#include "equity/deals.h"

#include "run/run.h"

#include <stdlib.h>
#include <string.h>

enum { DEALS_PER_BLOCK = 1 << 16, DEALS_PER_SLOW_BLOCK = 1 << 10 };

/* A card that is the same in every lane, or a plane of the deal. */
typedef struct {
    bool known;
    uint8_t value;
} card_source;

/* Each player's share of some pots. */
typedef struct {
    uint16_t of[16];
} seat_shares;

typedef struct {
    const sh_sampler *sampler;
    const sh_field *field;
    const sh_kernels *kernels;
    sh_dealer dealer, dealer_without_gaps;
    card_source holes[SH_MAX_PLAYERS][SH_MOST_OWN_CARDS], boards[SH_MOST_BOARDS][SH_BOARD_SIZE];
    int board_count;
    uint64_t deals, block_size, seed, first_stream;
    size_t part_count;
} deal_plan;

/* The deals of each part are counted by the first player's portion: a row for each number of lows,
 * unless the game has none. */
typedef struct {
    sh_outcomes whole;
    uint64_t sets, set_shares[SH_MAX_PLAYERS], squared_set_shares[SH_MAX_PLAYERS];
    uint64_t parts[][SH_MAX_PLAYERS + 1];
} deal_counts;

static size_t rows_of_part(const sh_field *field)
{
    return field->game->is_split ? SH_NO_LOW + 1 : 1;
}

/* What a block works in. It is too large for a thread's stack, which may have only 128 KB. */
typedef struct {
    sh_batch deal, hand;
    sh_strengths strengths[SH_MAX_PLAYERS], lows[SH_MAX_PLAYERS];
    sh_batch_winners winners[SH_MOST_BOARDS];
    seat_shares shares[1 << SH_MAX_PLAYERS]; /* by the set of winners, for several boards */
    sh_places places[SH_MAX_PLAYERS][SH_BATCH];
} deal_room;

/* Lists the known cards and then `drawn` planes, from `*plane` on. */
static void list_sources(sh_pack known, int drawn, int *plane, card_source *out)
{
    sh_code codes[SH_MOST_OWN_CARDS];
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
    for (int i = 0; i < plan->board_count; i++)
        list_sources(field->board, field->to_come, &plane, plan->boards[i]);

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

static void copy_cards(const sh_batch *deal, const card_source *sources, int count, sh_batch *hand,
                       int plane)
{
    for (int i = 0; i < count; i++) {
        if (sources[i].known)
            memset(hand->planes[plane + i], sources[i].value, (size_t)deal->lanes);
        else
            memcpy(hand->planes[plane + i], deal->planes[sources[i].value], (size_t)deal->lanes);
    }
}

static void evaluate_players(const deal_plan *plan, int board, deal_room *room)
{
    const sh_field *field = plan->field;
    const sh_batch *deal = &room->deal;
    sh_batch *hand = &room->hand;
    int own = field->hole_size, shared = field->game->shared;
    hand->cards = own + shared;
    hand->lanes = deal->lanes;
    memcpy(hand->valid, deal->valid, (size_t)deal->lanes);
    if (sh_is_holdem(field->game)) {
        copy_cards(deal, plan->boards[board], shared, hand, 0);
        for (int player = 0; board == 0 && player < field->count; player++)
            copy_cards(deal, plan->holes[player], own, hand, shared + own * player);
        plan->kernels->evaluate_holdem(field->rules, hand, field->count, room->strengths);
        return;
    }
    copy_cards(deal, plan->boards[board], shared, hand, own);
    for (int player = 0; player < field->count; player++) {
        copy_cards(deal, plan->holes[player], own, hand, 0);
        sh_judge_batch(plan->kernels, field->game, field->rules, hand, own,
                       room->strengths[player].in, room->lows[player].in);
    }
}

/* In Hold'em, planes 5 and 6 of `hand` have the first player's cards. The cards to come are dealt
 * in random order, so the first of them can be the next. */
static void count_dealt_parts(const deal_plan *plan, const deal_room *room, deal_counts *out)
{
    const sh_field *field = plan->field;
    const sh_code *next = field->by == SH_BY_NEXT_CARD
                              ? room->deal.planes[plan->boards[0][5 - field->to_come].value]
                              : NULL;
    const sh_code *first = room->hand.planes[5], *second = room->hand.planes[6];
    size_t rows = rows_of_part(field);
    for (int lane = 0; lane < room->deal.lanes; lane++) {
        if (!room->winners->highs[lane]) continue;
        size_t part = next ? next[lane] : (size_t)sh_hand_index(first[lane], second[lane]);
        sh_portion portion = sh_portion_in_lane(field, room->winners, lane, 0);
        out->parts[part * rows + (size_t)(SH_NO_LOW - portion.lows)][portion.highs]++;
    }
}

static void settle_dealt_board(const deal_plan *plan, int board, deal_room *room, deal_counts *out)
{
    sh_batch_winners *winners = &room->winners[board];
    evaluate_players(plan, board, room);
    sh_find_batch_winners(plan->kernels, plan->field, &room->deal, room->strengths, room->lows,
                          winners);
    sh_count_batch_outcomes(plan->field, winners, room->strengths, NULL, room->deal.lanes,
                            &out->whole);
    if (plan->part_count) count_dealt_parts(plan, room, out);
}

static void list_seat_shares(int players, seat_shares *out)
{
    for (unsigned winners = 1; winners < 1U << players; winners++) {
        out[winners] = (seat_shares){{0}};
        for (unsigned rest = winners; rest; rest &= rest - 1)
            out[winners].of[sh_lowest_bit(rest)] = (uint16_t)(SH_POT / sh_count_bits(winners));
    }
}

static void count_sets(const deal_plan *plan, const deal_room *room, deal_counts *out)
{
    for (int lane = 0; lane < room->deal.lanes; lane++) {
        if (!room->deal.valid[lane]) continue;
        seat_shares sum = {{0}};
        for (int board = 0; board < plan->board_count; board++) {
            const seat_shares *shares = &room->shares[room->winners[board].highs[lane]];
            for (size_t i = 0; i < SH_COUNT_OF(sum.of); i++) sum.of[i] += shares->of[i];
        }
        for (int player = 0; player < plan->field->count; player++) {
            out->set_shares[player] += sum.of[player];
            out->squared_set_shares[player] += (uint64_t)sum.of[player] * sum.of[player];
        }
    }
    out->sets += (uint64_t)room->deal.hands;
}

/* Plays at most `wanted` deals, and returns how many. The last set may get fewer boards. */
static int settle_batch(const deal_plan *plan, int wanted, deal_room *room, deal_counts *out)
{
    sh_batch *deal = &room->deal;
    int boards = plan->board_count, played = 0;
    for (int board = 0; board < boards; board++) {
        int sets = (wanted - board + boards - 1) / boards;
        if (deal->hands > sets) sh_drop_hands(deal, deal->hands - sets, deal->lanes - 1, -1);
        settle_dealt_board(plan, board, room, out);
        played += deal->hands;
    }
    if (boards > 1) count_sets(plan, room, out);
    return played;
}

static void play_block_in(const deal_plan *plan, uint64_t block, deal_room *room, deal_counts *out)
{
    uint64_t first = plan->first_stream + block * 2 * SH_STREAMS;
    sh_streams streams;
    sh_seed_streams(&streams, plan->seed, first / SH_STREAMS);
    sh_stream stream = sh_seed_stream(plan->seed, first + SH_STREAMS);
    sh_batch *deal = &room->deal;
    int rounds = plan->sampler->slow ? 1 : SH_BATCH / SH_ROUND;
    int wanted = (int)sh_min_u64(plan->block_size, plan->deals - block * plan->block_size);
    if (plan->board_count > 1) list_seat_shares(plan->field->count, room->shares);
    while (wanted > 0) {
        if (plan->board_count > 1)
            rounds = sh_min(rounds, wanted / plan->board_count / SH_ROUND + 1);
        plan->kernels->deal(plan->sampler->count ? &plan->dealer_without_gaps : &plan->dealer,
                            &streams, rounds, deal);
        if (plan->sampler->count) {
            sh_sample_ranges(plan->sampler, &stream, room->places, deal);
            plan->kernels->make_room(&plan->dealer, deal);
        }
        wanted -= settle_batch(plan, wanted, room, out);
    }
}

static sh_status play_block(const void *context, uint64_t block, uint64_t *sums, sh_error *error)
{
    deal_room *room = sh_allocate_aligned(sizeof *room);
    if (!room) return SH_OUT_OF_MEMORY(error);
    play_block_in(context, block, room, (deal_counts *)sums);
    sh_free_aligned(room);
    return SH_OK;
}

static void credit_deals(const deal_plan *plan, deal_counts *counts, sh_standing *out)
{
    sh_credit_outcomes(out, plan->field, &counts->whole, 1);
    for (int i = 0; i < plan->field->count; i++) {
        sh_player_standing *player = &out->of[i];
        player->variance =
            plan->board_count == 1
                ? sh_variance_of_shares(out->outcomes, player->shares, player->squared_shares)
                : sh_variance_of_shares((double)counts->sets, (double)counts->set_shares[i],
                                        (double)counts->squared_set_shares[i]) /
                      plan->board_count;
    }
}

sh_status sh_play_deals(const sh_sampler *sampler, uint64_t deals, uint64_t seed, bool pilot,
                        const sh_run *run, sh_standing *out, sh_part_sums *parts, sh_error *error)
{
    deal_plan plan = {.sampler = sampler,
                      .field = sampler->field,
                      .kernels = sh_choose_kernels(),
                      .board_count = sampler->boards,
                      .deals = deals,
                      .seed = seed,
                      .block_size = sampler->slow ? DEALS_PER_SLOW_BLOCK : DEALS_PER_BLOCK,
                      .first_stream = SH_EQUITY_STREAMS + ((uint64_t)pilot << 59),
                      .part_count = parts ? sh_part_count(sampler->field) : 0};
    plan.block_size -= plan.block_size % (uint64_t)plan.board_count;
    lay_out_deal(&plan);
    size_t rows = rows_of_part(plan.field);
    size_t size =
        sizeof(deal_counts) + plan.part_count * rows * sizeof(uint64_t[SH_MAX_PLAYERS + 1]);
    deal_counts *counts = calloc(1, size);
    if (!counts) return SH_OUT_OF_MEMORY(error);
    sh_job job = {.chunks = sh_divide_up(deals, plan.block_size),
                  .context = &plan,
                  .do_chunk = play_block,
                  .sums = (uint64_t *)counts,
                  .sum_count = size / sizeof(uint64_t)};
    sh_status status = sh_run_job(&job, run, error);
    credit_deals(&plan, counts, out);
    for (size_t row = 0; parts && row < plan.part_count * rows; row++)
        for (int highs = 0; highs <= SH_MAX_PLAYERS; highs++)
            sh_credit_part(&parts[row / rows], (sh_portion){highs, SH_NO_LOW - (int)(row % rows)},
                           (double)counts->parts[row][highs]);
    free(counts);
    return status;
}
