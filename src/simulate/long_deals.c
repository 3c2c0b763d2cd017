/* Independent draws that are too many for a lane, such as 100 tosses of a coin.
 *
 * Such a deal is cut into equal pieces that fit, and each piece is the next valid lane that the
 * kernel deals. The last piece may have a few items to spare. A block of deals has streams of its
 * own, and about 2^16 lanes. This may never change.
 *
 * If the sink needs only a sum, the kernels add up each lane, and no deal is written out. */
#include "simulate/dealing.h"

#include "base/integers.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const sh_shard *shard;
    const sh_sink *sink;
    const sh_kernels *kernels;
    sh_any_dealer dealer;
    int length, pieces, piece_length;
    int last_length; /* the items that are used of the last piece */
    uint64_t block_size;

    /* For a sum. The table holds each number's excess over the least. */
    int planes_in_a_byte; /* or 0 */
    int32_t least;
    sh_byte_table table;
} long_dealing;

/* The deal that is being put together. */
typedef struct {
    uint64_t number, end;
    int piece;
    int32_t sum;
    uint16_t used[SH_BATCH], spare[SH_BATCH]; /* by lane: the sums of the last piece's two parts */
    sh_item items[];
} long_deal;

static void add_up_planes(const long_dealing *work, const sh_batch *batch, int from, int to,
                          uint16_t *sums)
{
    _Alignas(SH_ROUND) uint8_t column[SH_BATCH];
    sh_step step = {.kind = SH_STEP_SUM, .table = work->table};
    memset(sums, 0, SH_BATCH * sizeof *sums);
    while (from < to) {
        for (step.plane_count = 0; from < to && step.plane_count < work->planes_in_a_byte; from++)
            step.planes[step.plane_count++] = (uint8_t)from;
        work->kernels->run_step(&step, batch, (const uint8_t *[]){column, column, column}, column);
        for (int lane = 0; lane < SH_BATCH; lane++) sums[lane] += column[lane];
    }
}

static sh_status pass_deal_on(const long_dealing *work, const long_deal *deal, uint64_t *counts,
                              sh_error *error)
{
    const sh_sink *sink = work->sink;
    if (deal->number < work->shard->skip) return SH_OK;
    if (work->planes_in_a_byte)
        return sink->take_sum(sink->context, deal->sum + work->least * work->length, counts, error);
    return sink->take_one(sink->context, deal->items, deal->number - work->shard->skip, counts,
                          error);
}

static sh_status join_pieces(const long_dealing *work, const sh_batch *batch, long_deal *deal,
                             uint64_t *counts, sh_error *error)
{
    if (work->planes_in_a_byte) {
        add_up_planes(work, batch, 0, work->last_length, deal->used);
        add_up_planes(work, batch, work->last_length, work->piece_length, deal->spare);
    }
    for (int lane = 0; lane < SH_BATCH && deal->number < deal->end; lane++) {
        if (!batch->valid[lane]) continue;
        sh_item *items = deal->items + deal->piece * work->piece_length;
        bool is_last = ++deal->piece == work->pieces;
        if (work->planes_in_a_byte)
            deal->sum += deal->used[lane] + (is_last ? 0 : deal->spare[lane]);
        else
            for (int i = 0; i < work->piece_length; i++) items[i] = batch->planes[i][lane];
        if (!is_last) continue;
        SH_TRY(pass_deal_on(work, deal, counts, error));
        deal->number++;
        deal->piece = deal->sum = 0;
    }
    return SH_OK;
}

static sh_status deal_long_block(const void *context, uint64_t chunk, uint64_t *counts,
                                 sh_error *error)
{
    const long_dealing *work = context;
    uint64_t block = work->shard->skip / work->block_size + chunk;
    long_deal *deal =
        calloc(1, sizeof *deal + (size_t)(work->pieces * work->piece_length) * sizeof(sh_item));
    if (!deal) return SH_OUT_OF_MEMORY(error);
    deal->number = block * work->block_size;
    deal->end = sh_min_u64(deal->number + work->block_size, work->shard->skip + work->shard->hands);
    sh_streams streams;
    sh_seed_streams(&streams, work->shard->seed, block);
    sh_batch batch;
    batch.cards = work->piece_length;
    sh_status status = SH_OK;
    while (deal->number < deal->end && status == SH_OK) {
        sh_deal_batch(work->kernels, &work->dealer, &streams, SH_BATCH / SH_ROUND, &batch);
        status = join_pieces(work, &batch, deal, counts, error);
    }
    free(deal);
    return status;
}

static void prepare_sum(long_dealing *work, const int32_t *numbers, int kinds)
{
    int32_t greatest = work->least = numbers[0];
    for (int code = 0; code < kinds; code++) {
        work->least = sh_min(work->least, numbers[code]);
        greatest = sh_max(greatest, numbers[code]);
    }
    work->planes_in_a_byte = (int)(UINT8_MAX / sh_max_i64(1, (int64_t)greatest - work->least));
    work->table =
        (sh_byte_table){.mask = UINT8_MAX, .blocks = (uint8_t)((kinds - 1) / SH_TABLE_BLOCK + 1)};
    for (int code = 0; code < kinds; code++)
        work->table.bytes[code] = (uint8_t)((int64_t)numbers[code] - work->least);
}

static bool cut_into_pieces(const sh_setup *setup, long_dealing *work)
{
    if (!setup->kinds.source || !sh_is_plain_deal(setup) || sh_pool_at(setup, 0)->change ||
        setup->length <= SH_MAX_DEALT || setup->kinds.count > SH_BYTE_KINDS)
        return false;
    work->length = setup->length;
    work->pieces = (int)sh_divide_up((uint64_t)work->length, SH_MAX_DEALT);
    work->piece_length = (int)sh_divide_up((uint64_t)work->length, (uint64_t)work->pieces);
    work->last_length = work->length - (work->pieces - 1) * work->piece_length;
    work->block_size = SH_BLOCK >> sh_highest_bit((uint64_t)work->pieces);
    sh_setup piece = *setup;
    piece.length = piece.drawn = work->piece_length;
    return sh_make_dealer(&piece, &work->dealer);
}

bool sh_is_dealt_in_pieces(const sh_setup *setup)
{
    long_dealing work;
    return cut_into_pieces(setup, &work);
}

sh_status sh_deal_in_pieces(const sh_setup *setup, const sh_shard *shard, const sh_run *run,
                            const sh_sink *sink, sh_error *error)
{
    long_dealing work = {
        .shard = shard, .sink = sink, .kernels = sh_choose_kernels(), .block_size = 1};
    cut_into_pieces(setup, &work);
    if (sink->summed) prepare_sum(&work, sink->summed, setup->kinds.count);
    sh_job job = {.chunks = sh_divide_up(shard->skip + shard->hands, work.block_size) -
                            shard->skip / work.block_size,
                  .context = &work,
                  .do_chunk = deal_long_block};
    return sh_run_source(sink, job, run, error);
}
