#include "simulate/shard.h"

#include "base/integers.h"
#include "random/generator.h"
#include "words/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void sh_shard_init(sh_shard *shard, uint64_t hands, uint64_t seed)
{
    *shard = (sh_shard){.seed = seed, .hands = hands};
}

sh_status sh_check_shard(const sh_shard *shard, sh_error *error)
{
    if (shard->seed > SH_MAX_SEED) return SH_REFUSE_AS(error, "shard.seed_too_large", shard->seed);
    if (shard->hands > SH_MAX_HANDS || shard->skip > SH_MAX_HANDS - shard->hands)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "shard.too_long", sh_grouped(shard->hands).text,
                          sh_grouped(shard->skip).text);
    return SH_OK;
}

sh_status sh_choose_seed(const char *rng, uint64_t entropy, uint64_t *out, sh_error *error)
{
    uint64_t greatest = SH_MAX_SEED;
    if (rng) SH_TRY(sh_greatest_seed(rng, &greatest, error));
    *out = entropy % greatest + 1;
    return SH_OK;
}

/* A few dozen parts keep unequal workers busy. A long run has more, so that one which is lost or
 * abandoned costs little. */
sh_status sh_split_by_cost(const sh_shard *shard, double cost, sh_shard out[SH_MAX_SHARDS],
                           size_t *count, sh_error *error)
{
    enum { SMALLEST_USUAL_PART = 1 << 16, USUAL_PARTS = 32, NANOSECONDS_A_PART = 250000000 };
    SH_TRY(sh_check_shard(shard, error));
    uint64_t parts = sh_min_u64(shard->hands / SMALLEST_USUAL_PART, USUAL_PARTS);
    double by_cost = fmin((double)shard->hands * cost / NANOSECONDS_A_PART, SH_MAX_SHARDS);
    if (by_cost > (double)parts) parts = sh_min_u64((uint64_t)by_cost, shard->hands);
    if (parts == 0 || shard->rng || shard->shuffling.carry_over) parts = 1;
    for (uint64_t part = 0; part < parts; part++) {
        out[part] = *shard;
        out[part].hands = shard->hands / parts + (part < shard->hands % parts);
        if (part > 0) out[part].skip = out[part - 1].skip + out[part - 1].hands;
    }
    *count = parts;
    return SH_OK;
}

static int compare_numbers(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

static int compare_streams(const sh_shard *a, const sh_shard *b)
{
    int by_name = strcmp(a->rng ? a->rng : "", b->rng ? b->rng : "");
    return by_name ? by_name : compare_numbers(a->seed, b->seed);
}

static int compare_shards(const void *first, const void *second)
{
    const sh_shard *a = first, *b = second;
    int by_stream = compare_streams(a, b);
    return by_stream ? by_stream : compare_numbers(a->skip, b->skip);
}

typedef struct {
    uint64_t fingerprint;
    const sh_shard *shard;
} marked_shard;

static int compare_marked_shards(const void *first, const void *second)
{
    const marked_shard *a = first, *b = second;
    int by_stream = compare_numbers(a->fingerprint, b->fingerprint);
    if (by_stream) return by_stream;
    int by_skip = compare_numbers(a->shard->skip, b->shard->skip);
    return by_skip ? by_skip : compare_streams(a->shard, b->shard);
}

/* A name or a seed that no generator accepts has dealt nothing, and is passed over. */
static sh_status find_twin_streams(const sh_shard *shards, size_t count, marked_shard *marked,
                                   sh_error *error)
{
    size_t used = 0;
    for (const sh_shard *shard = shards; shard < shards + count; shard++) {
        if (!shard->rng || !*shard->rng) continue;
        sh_status status =
            sh_fingerprint_stream(shard->rng, shard->seed, &marked[used].fingerprint, NULL);
        if (status == SH_NO_MEMORY) return SH_OUT_OF_MEMORY(error);
        if (status == SH_OK) marked[used++].shard = shard;
    }
    qsort(marked, used, sizeof *marked, compare_marked_shards);
    for (size_t i = 1; i < used; i++) {
        const sh_shard *a = marked[i - 1].shard, *b = marked[i].shard;
        if (marked[i - 1].fingerprint == marked[i].fingerprint && b->skip < a->skip + a->hands)
            return SH_REFUSE_AS(error, "shard.same_stream", a->seed, a->rng, b->seed, b->rng);
    }
    return SH_OK;
}

static sh_status check_twin_streams(const sh_shard *shards, size_t count, sh_error *error)
{
    marked_shard *marked = malloc(count * sizeof *marked);
    if (!marked) return SH_OUT_OF_MEMORY(error);
    sh_status status = find_twin_streams(shards, count, marked, error);
    free(marked);
    return status;
}

sh_status sh_merge_shards(sh_shard *shards, size_t *count, sh_error *error)
{
    if (*count == 0) return SH_OK;
    qsort(shards, *count, sizeof *shards, compare_shards);
    sh_shard *last = shards;
    for (const sh_shard *next = shards + 1; next < shards + *count; next++) {
        if (next->hands == 0) continue;
        uint64_t end = last->skip + last->hands;
        if (last->hands == 0)
            *last = *next;
        else if (compare_streams(last, next) != 0 || next->skip > end)
            *++last = *next;
        else if (next->skip == end)
            last->hands += next->hands;
        else
            return SH_REFUSE_AS(error, "shard.overlap", next->seed, sh_grouped(next->skip).text);
    }
    *count = (size_t)(last - shards) + 1;
    return check_twin_streams(shards, *count, error);
}
