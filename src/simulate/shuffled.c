/* Dealing each hand from the top of a shuffled deck, which starts in the order of its numbers; or
 * else item by item.
 *
 * With a GSL generator, or a deck that carries over, all hands are one stream. Otherwise each 64
 * have a stream of their own. This may never change. */
#include "simulate/dealing.h"
#include "simulate/item_draws.h"

#include "base/integers.h"
#include "random/generator.h"
#include "random/variates.h"

#include <stdlib.h>
#include <string.h>

enum { HANDS_PER_STREAM = 64 };

typedef struct {
    const sh_setup *setup;
    const sh_shard *shard;
    const sh_sink *sink;
    const sh_shuffler *shuffler;
    sh_code sorted[SH_LARGEST_DECK];
    uint64_t chunk_size;
} shuffled_deal;

/* Writes the drawn cards of one deal. `deck` is as the last deal has left it. */
static void draw_by_shuffling(const shuffled_deal *work, const gsl_rng *generator, sh_code *deck,
                              sh_item *drawn)
{
    const sh_setup *setup = work->setup;
    if (setup->kinds.replace) {
        for (int i = 0; i < setup->drawn; i++)
            drawn[i] = deck[gsl_rng_uniform_int(generator, (unsigned long)setup->size)];
        return;
    }
    if (!work->shuffler->carry_over) memcpy(deck, work->sorted, (size_t)setup->size);
    sh_shuffle(work->shuffler, generator, deck, setup->size, setup->drawn);
    for (int i = 0; i < setup->drawn; i++) drawn[i] = deck[i];
}

static bool draws_item_by_item(const sh_setup *setup)
{
    return setup->kinds.source || setup->until;
}

/* What one thread deals with. The stream is NULL if the generator is one of GSL's. */
typedef struct {
    sh_stream *stream;
    gsl_rng generator;
    sh_item_drawer *drawer;
    sh_pacer pacer;
    sh_funnel funnel;
} stream_dealer;

static sh_status start_dealer(const shuffled_deal *work, uint64_t first_number, uint64_t *counts,
                              stream_dealer *dealer, sh_error *error)
{
    sh_funnel_init(&dealer->funnel, work->setup, work->sink, first_number, counts);
    dealer->pacer = (sh_pacer){0};
    dealer->drawer = draws_item_by_item(work->setup) ? sh_new_item_drawer(work->setup) : NULL;
    return dealer->drawer || !draws_item_by_item(work->setup) ? SH_OK : SH_OUT_OF_MEMORY(error);
}

/* Deals the hands from `next` until `end`, and passes on those of the shard. */
static sh_status deal_stream(const shuffled_deal *work, stream_dealer *dealer, uint64_t next,
                             uint64_t end, sh_error *error)
{
    const sh_setup *setup = work->setup;
    uint64_t between_paces = sh_min_u64(work->chunk_size, SH_BATCH);
    sh_code deck[SH_LARGEST_DECK];
    sh_item cards[SH_MAX_DECK];
    const sh_item *deal = cards;
    if (!dealer->drawer) memcpy(deck, work->sorted, (size_t)setup->size);
    sh_start_deal(setup, cards);
    for (; next < end; next++) {
        if (dealer->drawer)
            SH_TRY(sh_draw_items(dealer->drawer, dealer->stream, &dealer->generator, &deal, error));
        else
            draw_by_shuffling(work, &dealer->generator, deck, cards + setup->fixed);
        if (next >= work->shard->skip) SH_TRY(sh_funnel_add(&dealer->funnel, deal, error));
        if ((next & (between_paces - 1)) == 0)
            SH_TRY(sh_pace(&dealer->pacer, (double)next / (double)end, error));
    }
    return SH_OK;
}

static sh_status deal_own_streams(const void *context, uint64_t chunk, uint64_t *counts,
                                  sh_error *error)
{
    const shuffled_deal *work = context;
    uint64_t skip = work->shard->skip, first = (skip / work->chunk_size + chunk) * work->chunk_size;
    uint64_t end = sh_min_u64(first + work->chunk_size, skip + work->shard->hands);
    stream_dealer dealer;
    sh_status status = start_dealer(work, first < skip ? 0 : first - skip, counts, &dealer, error);
    if (first < skip) first = skip / HANDS_PER_STREAM * HANDS_PER_STREAM;
    for (; first < end && status == SH_OK; first += HANDS_PER_STREAM) {
        sh_stream stream =
            sh_seed_stream(work->shard->seed, SH_SHUFFLE_STREAMS + first / HANDS_PER_STREAM);
        dealer.stream = &stream;
        dealer.generator = sh_generator_on(&stream);
        status =
            deal_stream(work, &dealer, first, sh_min_u64(first + HANDS_PER_STREAM, end), error);
    }
    free(dealer.drawer);
    return status == SH_OK ? sh_funnel_flush(&dealer.funnel, error) : status;
}

/* One stream cannot be cut into chunks, so it keeps its own pace. */
static sh_status deal_one_stream(const shuffled_deal *work, const sh_run *run, uint64_t *counts,
                                 sh_error *error)
{
    const sh_shard *shard = work->shard;
    sh_stream stream = sh_seed_stream(shard->seed, SH_SHUFFLE_STREAMS);
    stream_dealer dealer;
    dealer.stream = shard->rng ? NULL : &stream;
    dealer.generator = sh_generator_on(&stream);
    if (shard->rng) SH_TRY(sh_generator_init(&dealer.generator, shard->rng, shard->seed, error));
    sh_status status = start_dealer(work, 0, counts, &dealer, error);
    dealer.pacer = sh_pacer_start(run);
    if (status == SH_OK) status = deal_stream(work, &dealer, 0, shard->skip + shard->hands, error);
    if (shard->rng) sh_generator_free(&dealer.generator);
    free(dealer.drawer);
    return status == SH_OK ? sh_funnel_flush(&dealer.funnel, error) : status;
}

sh_status sh_deal_by_shuffling(const sh_setup *setup, const sh_shard *shard,
                               const sh_shuffler *shuffler, const sh_run *run, const sh_sink *sink,
                               sh_error *error)
{
    shuffled_deal work = {setup, shard, sink, shuffler, {0}, 0};
    sh_code *next = work.sorted;
    for (int card = 0; card <= SH_LAST_CARD && !draws_item_by_item(setup); card++) {
        sh_code code = setup->kinds.code[card];
        for (int copy = 0; code != SH_NO_CODE && copy < setup->left[code]; copy++) *next++ = code;
    }
    bool is_one_stream = shard->rng || shuffler->carry_over;
    work.chunk_size =
        sh_chunk_size(sink, sh_cost_of_dealing(setup, shard), is_one_stream ? 1 : HANDS_PER_STREAM);
    if (!is_one_stream) {
        sh_job job = {.chunks = sh_divide_up(shard->skip + shard->hands, work.chunk_size) -
                                shard->skip / work.chunk_size,
                      .context = &work,
                      .do_chunk = deal_own_streams};
        return sh_run_source(sink, job, run, error);
    }
    uint64_t *counts = calloc(sink->count + sink->scratch / sizeof *counts + 1, sizeof *counts);
    if (!counts) return SH_OUT_OF_MEMORY(error);
    sh_status status = deal_one_stream(&work, run, counts, error);
    if (sink->count) memcpy(sink->totals, counts, sink->count * sizeof *counts);
    free(counts);
    return status;
}
