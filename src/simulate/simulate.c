#include "simulate/source.h"

#include "random/shuffle.h"
#include "rank/tally.h"
#include "simulate/shard.h"

#include <string.h>

void sh_start_batch(const sh_deck *deck, sh_batch *batch)
{
    batch->cards = deck->known_count + deck->drawn;
    for (int i = 0; i < deck->known_count; i++)
        memset(batch->planes[i], sh_code_of(deck->known_cards[i]), SH_BATCH);
}

static sh_status deal_to_sink(const sh_deck *deck, const sh_shard *shard, const sh_run *run,
                              const sh_sink *sink, sh_error *error)
{
    SH_TRY(sh_check_shard(shard, error));
    sh_shuffler shuffler;
    SH_TRY(sh_shuffler_init(&shuffler, &shard->shuffling, error));
    bool usual = !shard->rng && sh_is_one_fair_pass(&shuffler);
    return (usual ? sh_deal_in_blocks : sh_deal_by_shuffling)(deck, shard, run, sink, error);
}

typedef struct {
    const sh_rules *rules;
    sh_batch_tally *tally;
} tally_sink;

static void take_into_tally(const void *context, const sh_batch *batch, uint64_t first_hand,
                            uint64_t *counts)
{
    (void)first_hand;
    const tally_sink *sink = context;
    sink->tally(sink->rules, batch, counts);
}

sh_status sh_simulate_hands(const sh_question *question, const sh_shard *shard, const sh_run *run,
                            sh_tally *out, sh_error *error)
{
    sh_deck deck;
    SH_TRY(sh_deck_for_ranking(question, &deck, error));
    tally_sink sink = {deck.rules,
                       sh_choose_tally(sh_choose_kernels(), deck.rules, question->cards)};
    return deal_to_sink(&deck, shard, run, &(sh_sink){take_into_tally, &sink, out}, error);
}

typedef struct {
    sh_hands_out out;
    uint8_t numbers[SH_CARD_KINDS]; /* by code */
} matrix_sink;

static void take_into_matrix(const void *context, const sh_batch *batch, uint64_t first_hand,
                             uint64_t *counts)
{
    (void)counts;
    const matrix_sink *sink = context;
    sh_hands_out out = sink->out;
    uint16_t lanes[SH_BATCH];
    size_t hands = 0;
    for (int lane = 0; lane < batch->lanes; lane++) {
        lanes[hands] = (uint16_t)lane;
        hands += batch->valid[lane] & 1;
    }
    for (int card = 0; card < batch->cards; card++) {
        const sh_code *codes = batch->planes[card];
        size_t first = first_hand * out.row_stride + (size_t)card * out.card_stride;
        if (out.element == SH_UINT8)
            for (size_t i = 0; i < hands; i++)
                ((uint8_t *)out.data)[first + i * out.row_stride] = sink->numbers[codes[lanes[i]]];
        else
            for (size_t i = 0; i < hands; i++)
                ((int32_t *)out.data)[first + i * out.row_stride] = sink->numbers[codes[lanes[i]]];
    }
}

sh_status sh_deal_hands(const sh_question *question, const sh_shard *shard, const sh_run *run,
                        const sh_hands_out *out, sh_error *error)
{
    sh_deck deck;
    SH_TRY(sh_deck_for_dealing(question, SH_MAX_DEALT, &deck, error));
    if (!out) return sh_check_shard(shard, error);
    if (out->element != SH_UINT8 && out->element != SH_INT32)
        return SH_REFUSE(error, "hands are written as SH_UINT8 or SH_INT32");
    matrix_sink sink = {.out = *out};
    for (sh_code code = 0; code < SH_CARD_KINDS; code++)
        sink.numbers[code] = (uint8_t)(sh_card_of_code(code) + out->origin);
    sh_tally unused;
    return deal_to_sink(&deck, shard, run, &(sh_sink){take_into_matrix, &sink, &unused}, error);
}
