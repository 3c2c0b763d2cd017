/* The default stream. Hand h of a seed is the (h mod 2^16)-th valid lane that the kernel deals from
 * the streams of block h / 2^16. This may never change. */
#include "simulate/source.h"

#include "base/integers.h"
#include "run/run.h"

enum { BLOCK = 1 << 16 };

typedef struct {
    const sh_deck *deck;
    const sh_shard *shard;
    const sh_sink *sink;
    const sh_kernels *kernels;
    sh_dealer dealer;
    uint64_t first_block, end_block, blocks_per_chunk;
} block_deal;

static void deal_block(const block_deal *work, uint64_t block, sh_batch *batch, uint64_t *counts)
{
    uint64_t next = block * BLOCK, start = work->shard->skip;
    uint64_t end = sh_min_u64(next + BLOCK, start + work->shard->hands);
    sh_streams streams;
    sh_seed_streams(&streams, work->shard->seed, block);
    while (next < end) {
        uint64_t rounds = sh_divide_up(sh_min_u64(end - next, SH_BATCH), SH_ROUND), first = next;
        work->kernels->deal(&work->dealer, &streams, (int)rounds, batch);
        next += (uint64_t)batch->hands;
        if (next <= start) continue;
        if (next > end) sh_drop_hands(batch, (int)(next - end), batch->lanes - 1, -1);
        if (first < start) sh_drop_hands(batch, (int)(start - first), 0, 1);
        work->sink->take(work->sink->context, batch, first < start ? 0 : first - start, counts);
    }
}

static sh_status deal_chunk(const void *context, uint64_t chunk, uint64_t *counts, sh_error *error)
{
    (void)error;
    const block_deal *work = context;
    uint64_t first = work->first_block + chunk * work->blocks_per_chunk;
    uint64_t end = sh_min_u64(first + work->blocks_per_chunk, work->end_block);
    sh_batch batch;
    sh_start_batch(work->deck, &batch);
    for (uint64_t block = first; block < end; block++) deal_block(work, block, &batch, counts);
    return SH_OK;
}

sh_status sh_deal_in_blocks(const sh_deck *deck, const sh_shard *shard, const sh_run *run,
                            const sh_sink *sink, sh_error *error)
{
    bool quick = deck->drawn <= SH_MAX_HAND_ANY_RULES && sh_is_regular_order(deck->rules);
    block_deal work = {.deck = deck,
                       .shard = shard,
                       .sink = sink,
                       .kernels = sh_choose_kernels(),
                       .dealer = sh_dealer_for(deck),
                       .first_block = shard->skip / BLOCK,
                       .end_block = sh_divide_up(shard->skip + shard->hands, BLOCK),
                       .blocks_per_chunk = quick ? 8 : 1};
    sh_job job = {.chunks = sh_divide_up(work.end_block - work.first_block, work.blocks_per_chunk),
                  .context = &work,
                  .do_chunk = deal_chunk,
                  .sums = sink->totals->counts,
                  .sum_count = SH_CATEGORIES};
    return sh_run_job(&job, run, error);
}
