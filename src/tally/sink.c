#include "tally/sink.h"

#include <string.h>

void sh_start_batch(const sh_setup *setup, sh_batch *batch)
{
    batch->cards = setup->length;
    for (int i = 0; i < setup->fixed; i++) memset(batch->planes[i], setup->codes[i], SH_BATCH);
}

sh_status sh_pour_batch(const sh_sink *sink, const sh_batch *batch, uint64_t number,
                        uint64_t *counts, sh_error *error)
{
    if (sink->take_batch) return sink->take_batch(sink->context, batch, number, counts, error);
    for (int lane = 0; lane < batch->lanes; lane++) {
        if (!batch->valid[lane]) continue;
        sh_item deal[SH_MAX_DEALT];
        for (int i = 0; i < batch->cards; i++) deal[i] = batch->planes[i][lane];
        SH_TRY(sink->take_one(sink->context, deal, number++, counts, error));
    }
    return SH_OK;
}

void sh_funnel_init(sh_funnel *funnel, const sh_setup *setup, const sh_sink *sink,
                    uint64_t first_number, uint64_t *counts)
{
    funnel->sink = sink;
    funnel->counts = counts;
    funnel->number = first_number;
    funnel->length = funnel->batch.cards = setup->length;
    funnel->filled = 0;
    funnel->gathers = sh_fits_batch(setup) && sink->take_batch;
}

sh_status sh_funnel_add(sh_funnel *funnel, const sh_item *deal, sh_error *error)
{
    const sh_sink *sink = funnel->sink;
    int length = funnel->length, lane = funnel->filled;
    if (!funnel->gathers)
        return sink->take_one(sink->context, deal, funnel->number++, funnel->counts, error);
    for (int i = 0; i < length; i++) funnel->batch.planes[i][lane] = (sh_code)deal[i];
    return ++funnel->filled == SH_BATCH ? sh_funnel_flush(funnel, error) : SH_OK;
}

sh_status sh_funnel_flush(sh_funnel *funnel, sh_error *error)
{
    if (funnel->filled == 0) return SH_OK;
    uint64_t first = funnel->number;
    sh_fill_batch(&funnel->batch, funnel->filled);
    funnel->number += (uint64_t)funnel->filled;
    funnel->filled = 0;
    return sh_pour_batch(funnel->sink, &funnel->batch, first, funnel->counts, error);
}

uint64_t sh_chunk_size(const sh_sink *sink, double cost_of_source, uint64_t least)
{
    enum { NANOSECONDS_A_CHUNK = 4000000, MOST = 1 << 19 };
    uint64_t size = MOST;
    while (size > least && (double)size * (sink->cost + cost_of_source) > NANOSECONDS_A_CHUNK)
        size /= 2;
    return size;
}

sh_status sh_run_source(const sh_sink *sink, sh_job source, const sh_run *run, sh_error *error)
{
    source.sums = sink->totals;
    source.sum_count = sink->count;
    return sh_run_job_with_scratch(&source, sink->scratch, run, error);
}
