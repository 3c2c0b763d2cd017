/* An item is a uniform number below the pool's weight, looked up among the running sums of the
 * weights. Those are a Fenwick tree, so a draw can also change a weight in a few steps. Seeded
 * results depend on this, so it may never change. */
#include "simulate/item_draws.h"

#include "base/integers.h"
#include "language/procedure.h"

#include <stdlib.h>

struct sh_item_drawer {
    const sh_setup *setup;
    sh_stream *stream;
    const gsl_rng *generator;
    int64_t total;               /* of the pool at hand */
    bool is_even[SH_MOST_POOLS]; /* and its items go back */
    bool changes_weights;
    int length; /* of the last deal */
    void *follower;
    sh_item *deal;
    int64_t tree[]; /* by code */
};

static void add_to_weight(sh_item_drawer *drawer, const sh_pool *pool, int code, int64_t more)
{
    int64_t *tree = drawer->tree + pool->first;
    for (int i = code - pool->first; i < pool->end - pool->first; i |= i + 1) tree[i] += more;
}

static int code_at_weight(const sh_item_drawer *drawer, const sh_pool *pool, int64_t weight)
{
    const int64_t *tree = drawer->tree + pool->first;
    int count = pool->end - pool->first, passed = 0;
    for (int step = 1 << sh_highest_bit((uint64_t)count); step; step /= 2) {
        int64_t part = passed + step <= count ? tree[passed + step - 1] : INT64_MAX;
        int64_t is_passed = -(int64_t)(part <= weight);
        weight -= part & is_passed;
        passed += step & (int)is_passed;
    }
    return pool->first + passed;
}

sh_item_drawer *sh_new_item_drawer(const sh_setup *setup)
{
    const sh_source *source = setup->kinds.source;
    size_t tree = (size_t)setup->kinds.count * sizeof(int64_t), follower = sh_follower_size(setup);
    sh_item_drawer *drawer =
        calloc(1, sizeof *drawer + tree + follower + (size_t)setup->length * sizeof(sh_item));
    if (!drawer) return NULL;
    drawer->setup = setup;
    drawer->follower = drawer->tree + setup->kinds.count;
    drawer->deal = (sh_item *)((char *)drawer->follower + follower);
    for (int i = 0; i < (source ? source->pool_count : 1); i++) {
        const sh_pool *pool = sh_pool_at(setup, i);
        drawer->is_even[i] = source && pool->change == 0 && sh_is_even_pool(source, pool);
        drawer->changes_weights |= pool->change != 0;
        for (int code = pool->first; code < pool->end; code++)
            add_to_weight(drawer, pool, code, sh_weight_of(setup, code));
    }
    return drawer;
}

static sh_status draw_one_item(void *context, int place, bool first, sh_item *out, sh_error *error)
{
    sh_item_drawer *drawer = context;
    const sh_pool *pool = sh_pool_at(drawer->setup, place);
    const gsl_rng *generator = drawer->generator;
    if (first) drawer->total = drawer->is_even[place] ? pool->end - pool->first : pool->total;
    uint64_t bound = (uint64_t)drawer->total;
    if (!drawer->stream && bound > gsl_rng_max(generator) - gsl_rng_min(generator))
        return SH_FAIL_AS(error, SH_TOO_LARGE, "source.generator_too_coarse",
                          gsl_rng_name(generator));
    uint64_t number = drawer->stream ? sh_next_below_wide(drawer->stream, bound)
                                     : gsl_rng_uniform_int(generator, (unsigned long)bound);
    int code = drawer->is_even[place] ? pool->first + (int)number
                                      : code_at_weight(drawer, pool, (int64_t)number);
    if (pool->change) add_to_weight(drawer, pool, code, pool->change);
    drawer->total += pool->change;
    *out = (sh_item)code;
    return SH_OK;
}

static void put_items_back(sh_item_drawer *drawer)
{
    const sh_source *source = drawer->setup->kinds.source;
    for (const sh_item *code = drawer->deal; code < drawer->deal + drawer->length; code++) {
        const sh_pool *pool = sh_pool_at(drawer->setup, source ? source->kinds[*code].pool : 0);
        if (pool->change) add_to_weight(drawer, pool, *code, -pool->change);
    }
}

/* Throws of one fair die need nothing but the numbers. */
static void throw_fair_die(sh_item_drawer *drawer, sh_stream *stream)
{
    sh_stream own = *stream;
    uint64_t faces = (uint64_t)drawer->setup->kinds.count;
    sh_item *deal = drawer->deal;
    for (int i = 0, length = drawer->setup->length; i < length; i++)
        deal[i] = (sh_item)sh_next_below_wide(&own, faces);
    *stream = own;
}

sh_status sh_draw_items(sh_item_drawer *drawer, sh_stream *stream, const gsl_rng *generator,
                        const sh_item **out, sh_error *error)
{
    *out = drawer->deal;
    if (stream && drawer->is_even[0] && sh_is_plain_deal(drawer->setup)) {
        throw_fair_die(drawer, stream);
        return SH_OK;
    }
    if (drawer->changes_weights) put_items_back(drawer);
    drawer->stream = stream;
    drawer->generator = generator;
    return sh_follow_procedure(drawer->setup, (sh_supplier){drawer, draw_one_item},
                               drawer->follower, drawer->deal, &drawer->length, error);
}
