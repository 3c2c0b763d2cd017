/* Dealing each hand from the top of a shuffled deck, which starts in the order of its numbers.
 *
 * With a GSL generator, or a deck that carries over, all hands are one stream. Otherwise each 64
 * have a stream of their own. This may never change. */
#include "simulate/source.h"

#include "base/integers.h"
#include "random/generator.h"
#include "random/shuffle.h"
#include "random/variates.h"
#include "run/run.h"

#include <string.h>

enum { HANDS_PER_STREAM = 64 };

typedef struct {
    const sh_deck *deck;
    const sh_shard *shard;
    const sh_sink *sink;
    sh_shuffler shuffler;
    sh_code sorted[SH_MAX_DECK];
} shuffled_deal;

/* Deals the hands from `next` until `end`, and passes on those of the shard. */
static sh_status deal_stream(const shuffled_deal *work, const gsl_rng *generator, uint64_t next,
                             uint64_t end, sh_pacer *pacer, uint64_t *counts, sh_error *error)
{
    const sh_deck *deck = work->deck;
    uint64_t skip = work->shard->skip,
             most = SH_BATCH / sh_min_u64((uint64_t)work->shuffler.passes, SH_BATCH);
    sh_code codes[SH_MAX_DECK];
    memcpy(codes, work->sorted, sizeof codes);
    sh_batch batch;
    sh_start_batch(deck, &batch);
    while (next < end) {
        int hands = (int)sh_min_u64((next < skip ? skip : end) - next, most);
        for (int lane = 0; lane < hands; lane++) {
            if (!work->shuffler.carry_over) memcpy(codes, work->sorted, (size_t)deck->size);
            sh_shuffle(&work->shuffler, generator, codes, deck->size, deck->drawn);
            for (int i = 0; i < deck->drawn; i++)
                batch.planes[deck->known_count + i][lane] = codes[i];
        }
        sh_fill_batch(&batch, hands);
        if (next >= skip) work->sink->take(work->sink->context, &batch, next - skip, counts);
        next += (uint64_t)hands;
        SH_TRY(sh_pace(pacer, (double)next / (double)end, error));
    }
    return SH_OK;
}

static sh_status deal_own_stream(const void *context, uint64_t chunk, uint64_t *counts,
                                 sh_error *error)
{
    const shuffled_deal *work = context;
    uint64_t number = work->shard->skip / HANDS_PER_STREAM + chunk,
             first = number * HANDS_PER_STREAM;
    sh_stream stream = sh_seed_stream(work->shard->seed, SH_SHUFFLE_STREAMS + number);
    gsl_rng generator = sh_generator_on(&stream);
    uint64_t end = sh_min_u64(first + HANDS_PER_STREAM, work->shard->skip + work->shard->hands);
    return deal_stream(work, &generator, first, end, &(sh_pacer){0}, counts, error);
}

static sh_status deal_one_stream(const shuffled_deal *work, const sh_run *run, sh_error *error)
{
    const sh_shard *shard = work->shard;
    sh_stream stream = sh_seed_stream(shard->seed, SH_SHUFFLE_STREAMS);
    gsl_rng generator = sh_generator_on(&stream);
    if (shard->rng) SH_TRY(sh_generator_init(&generator, shard->rng, shard->seed, error));
    sh_pacer pacer = sh_pacer_start(run);
    *work->sink->totals = (sh_tally){{0}};
    sh_status status = deal_stream(work, &generator, 0, shard->skip + shard->hands, &pacer,
                                   work->sink->totals->counts, error);
    if (shard->rng) sh_generator_free(&generator);
    return status;
}

sh_status sh_deal_by_shuffling(const sh_deck *deck, const sh_shard *shard, const sh_run *run,
                               const sh_sink *sink, sh_error *error)
{
    shuffled_deal work = {.deck = deck, .shard = shard, .sink = sink};
    SH_TRY(sh_shuffler_init(&work.shuffler, &shard->shuffling, error));
    sh_code *next = work.sorted;
    for (sh_card card = 0; card < SH_CARD_KINDS; card++)
        for (int copy = 0; copy < deck->left.of[card]; copy++) *next++ = sh_code_of(card);
    if (shard->rng || work.shuffler.carry_over) return deal_one_stream(&work, run, error);
    sh_job job = {.chunks = sh_divide_up(shard->skip + shard->hands, HANDS_PER_STREAM) -
                            shard->skip / HANDS_PER_STREAM,
                  .context = &work,
                  .do_chunk = deal_own_stream,
                  .sums = sink->totals->counts,
                  .sum_count = SH_CATEGORIES};
    return sh_run_job(&job, run, error);
}
