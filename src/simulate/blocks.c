/* The default stream. Hand h of a seed is the (h mod 2^16)-th valid lane that the kernel deals from
 * the streams of block h / 2^16. This may never change. */
#include "simulate/dealing.h"

#include "base/integers.h"

typedef struct {
    const sh_setup *setup;
    const sh_shard *shard;
    const sh_sink *sink;
    const sh_kernels *kernels;
    sh_any_dealer dealer;
    uint64_t chunk_size; /* several blocks, or for a slow sink a part of one */
} block_deal;

/* Passes on the hands from `start` until `end`, which lie in one block. */
static sh_status deal_block(const block_deal *work, uint64_t start, uint64_t end, sh_batch *batch,
                            uint64_t *counts, sh_error *error)
{
    sh_streams streams;
    sh_seed_streams(&streams, work->shard->seed, start / SH_BLOCK);
    for (uint64_t next = start / SH_BLOCK * SH_BLOCK; next < end;) {
        uint64_t rounds = sh_divide_up(sh_min_u64(end - next, SH_BATCH), SH_ROUND), first = next;
        sh_deal_batch(work->kernels, &work->dealer, &streams, (int)rounds, batch);
        next += (uint64_t)batch->hands;
        if (next <= start) continue;
        if (next > end) sh_drop_hands(batch, (int)(next - end), batch->lanes - 1, -1);
        if (first < start) sh_drop_hands(batch, (int)(start - first), 0, 1);
        uint64_t number = (first < start ? start : first) - work->shard->skip;
        SH_TRY(sh_pour_batch(work->sink, batch, number, counts, error));
    }
    return SH_OK;
}

static sh_status deal_chunk(const void *context, uint64_t chunk, uint64_t *counts, sh_error *error)
{
    const block_deal *work = context;
    uint64_t skip = work->shard->skip, start = (skip / work->chunk_size + chunk) * work->chunk_size;
    uint64_t end = sh_min_u64(start + work->chunk_size, skip + work->shard->hands);
    sh_batch batch;
    sh_start_batch(work->setup, &batch);
    for (start = start < skip ? skip : start; start < end;
         start = (start / SH_BLOCK + 1) * SH_BLOCK)
        SH_TRY(deal_block(work, start, sh_min_u64((start / SH_BLOCK + 1) * SH_BLOCK, end), &batch,
                          counts, error));
    return SH_OK;
}

sh_status sh_deal_in_blocks(const sh_setup *setup, const sh_shard *shard, const sh_run *run,
                            const sh_sink *sink, sh_error *error)
{
    /* A part of a block is dealt from the block's start, so it is worth it only for a slow sink. */
    enum { SLOW_SINK = 500 };
    uint64_t size = sh_chunk_size(sink, sh_cost_of_dealing(setup, shard),
                                  sink->cost > SLOW_SINK ? SH_BATCH : SH_BLOCK);
    block_deal work = {.setup = setup,
                       .shard = shard,
                       .sink = sink,
                       .kernels = sh_choose_kernels(),
                       .chunk_size = size};
    sh_make_dealer(setup, &work.dealer);
    sh_job job = {.chunks = sh_divide_up(shard->skip + shard->hands, size) - shard->skip / size,
                  .context = &work,
                  .do_chunk = deal_chunk};
    return sh_run_source(sink, job, run, error);
}
