/* Dealing from one of GSL's generators. Each hand is the start of a Fisher-Yates shuffle of the
 * cards that are left, from the order of their numbers. This may never change. */
#include "simulate/source.h"

#include "base/integers.h"
#include "random/generator.h"
#include "run/run.h"

#include <string.h>

typedef struct {
    const sh_deck *deck;
    gsl_rng generator;
    sh_code sorted[SH_MAX_DECK];
} sequence_deal;

static void deal_lane(const sequence_deal *work, sh_batch *batch, int lane)
{
    const sh_deck *deck = work->deck;
    sh_code codes[SH_MAX_DECK];
    memcpy(codes, work->sorted, (size_t)deck->size);
    for (int i = 0; i < deck->drawn; i++) {
        int j = i + (int)gsl_rng_uniform_int(&work->generator, (unsigned long)(deck->size - i));
        batch->planes[deck->known_count + i][lane] = codes[j];
        codes[j] = codes[i];
    }
}

static sh_status deal_batches(const sequence_deal *work, const sh_shard *shard, const sh_run *run,
                              const sh_sink *sink, sh_error *error)
{
    sh_pacer pacer = sh_pacer_start(run);
    sh_batch batch;
    sh_start_batch(work->deck, &batch);
    for (uint64_t next = 0, end = shard->skip + shard->hands; next < end;) {
        bool skipping = next < shard->skip;
        int hands = (int)sh_min_u64((skipping ? shard->skip : end) - next, SH_BATCH);
        for (int lane = 0; lane < hands; lane++) deal_lane(work, &batch, lane);
        sh_fill_batch(&batch, hands);
        if (!skipping) sink->take(sink->context, &batch, next - shard->skip, sink->totals->counts);
        next += (uint64_t)hands;
        SH_TRY(sh_pace(&pacer, (double)next / (double)end, error));
    }
    return SH_OK;
}

sh_status sh_deal_in_sequence(const sh_deck *deck, const sh_shard *shard, const sh_run *run,
                              const sh_sink *sink, sh_error *error)
{
    sequence_deal work = {.deck = deck};
    sh_code *next = work.sorted;
    for (sh_card card = 0; card < SH_CARD_KINDS; card++)
        for (int copy = 0; copy < deck->left.of[card]; copy++) *next++ = sh_code_of(card);
    *sink->totals = (sh_tally){{0}};
    SH_TRY(sh_generator_init(&work.generator, shard->rng, shard->seed, error));
    sh_status status = deal_batches(&work, shard, run, sink, error);
    sh_generator_free(&work.generator);
    return status;
}
