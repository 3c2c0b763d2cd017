/* Counting and dealing, across the binding. */
#include "front/routines.h"

#include "cards/setup.h"

static void put_distribution(front_call *call, const sh_query *query, sh_counts *counts)
{
    front_put_counts(call, front_keep_counts(call, counts));
    front_put_query(call, query);
}

static void route_count(front_call *call)
{
    const sh_query *query = front_query(call, front_deal(call));
    const sh_run *run = front_threads(call);
    sh_counts *counts = NULL;
    FRONT_RUN(call, sh_query_count(query, run, &counts, &call->error));
    put_distribution(call, query, counts);
}

static void route_enumerate(front_call *call)
{
    const sh_query *query = front_query(call, front_deal(call));
    const sh_run *run = front_threads(call);
    sh_counts *counts = NULL;
    FRONT_RUN(call, sh_query_enumerate(query, run, &counts, &call->error));
    put_distribution(call, query, counts);
}

sh_shuffling front_shuffling(front_call *call)
{
    sh_shuffling shuffling = {.shuffle = front_text(call, "shuffle", "fisher_yates")};
    shuffling.passes = (int)front_whole_or(call, "passes", 1, SH_MAX_PASSES, 1);
    shuffling.carry_over = front_flag(call, "carry_over", false);
    return shuffling;
}

static sh_shard read_shard(front_call *call)
{
    sh_shard shard;
    sh_shard_init(&shard, front_whole(call, "n", 0, SH_MAX_HANDS - 1), 0);
    shard.skip = front_whole_or(call, "skip", 0, SH_MAX_HANDS - 1, 0);
    shard.rng = front_text(call, "rng", NULL);
    shard.shuffling = front_shuffling(call);
    shard.seed = front_seed(call, shard.rng);
    if (!front_ok(call)) return shard;
    host_put_whole(call, "n", (int64_t)shard.hands);
    host_put_whole(call, "skip", (int64_t)shard.skip);
    return shard;
}

static void route_simulate(front_call *call)
{
    const sh_query *query = front_query(call, front_deal(call));
    sh_shard shard = read_shard(call);
    const sh_run *run = front_threads(call);
    sh_counts *counts = NULL;
    FRONT_RUN(call, sh_query_simulate(query, &shard, run, &counts, &call->error));
    put_distribution(call, query, counts);
}

/* A run of no hands checks the request before any machine is asked. It is also what the shards are
 * added to, so that one which answers another question is refused. */
static void route_split(front_call *call)
{
    const sh_query *query = front_query(call, front_deal(call));
    sh_shard shard = read_shard(call), none = shard;
    sh_shard *parts = front_allocate(call, SH_MAX_SHARDS, sizeof *parts);
    const sh_run *run = front_threads(call);
    size_t count = 0;
    sh_counts *counts = NULL;
    none.hands = none.skip = 0;
    FRONT_DO(call, sh_query_simulate(query, &none, run, &counts, &call->error));
    put_distribution(call, query, counts);
    FRONT_DO(call, sh_query_split(query, &shard, parts, &count, &call->error));
    FRONT_PUT_NUMBERS(call, "skips", count, parts[i].skip);
    FRONT_PUT_NUMBERS(call, "sizes", count, parts[i].hands);
}

/* R has no bytes to speak of, and numbers from 1. */
static void route_deal(front_call *call)
{
    sh_deal_options deal = front_deal(call);
    if (front_flag(call, "whole_deck", false) && deal.rules) deal.cards = sh_deck_size(deal.rules);
    sh_shard shard = read_shard(call);
    const sh_run *run = front_threads(call);
    int width = 0, players = sh_players_in(&deal), shared = sh_shared_in(&deal);
    FRONT_RUN(call, sh_deal_width(&deal, &shard, run, &width, &call->error));
    size_t rows = shard.hands * (size_t)players;
    bool may_be_ragged = deal.until || sh_has_stages(deal.source);
    sh_hands_out out =
        may_be_ragged
            ? front_put_ragged(call, "hands", rows, (size_t)width)
            : front_put_array(call, "hands", call->origin || deal.source ? SH_INT32 : SH_UINT8,
                              rows, (size_t)width);
    FRONT_RUN(call, sh_deal_cards(&deal, &shard, run, &out, &call->error));
    if (!front_ok(call)) return;
    host_put_whole(call, "players", players);
    host_put_whole(call, "shared", shared);
    if (deal.until) host_put_text(call, "until", deal.until);
    if (deal.game) host_put_text(call, "game", deal.game);
    if (deal.source) front_put_items(call, deal.source);
    front_put_rules_or_deck(call, &deal);
    front_put_seen_cards(call, &deal);
}

/* Shards come and go as columns, with "" for the default generator. */
static void route_merge_shards(front_call *call)
{
    size_t count = 0, lengths[3] = {0};
    const char *const *rngs = front_texts(call, "rng", &count);
    const double *seeds = front_numbers(call, "seed", &lengths[0]);
    const double *skips = front_numbers(call, "skip", &lengths[1]);
    const double *sizes = front_numbers(call, "n", &lengths[2]);
    if (lengths[0] != count || lengths[1] != count || lengths[2] != count)
        FRONT_REFUSE_AS(call, "shard.damaged");
    sh_shard *shards = front_allocate(call, count, sizeof *shards);
    uint64_t *numbers = front_allocate(call, count, 3 * sizeof *numbers);
    const char **names = front_allocate(call, count, sizeof *names);
    if (!front_ok(call)) return;
    for (size_t i = 0; i < count; i++)
        shards[i] = (sh_shard){.seed = (uint64_t)seeds[i],
                               .skip = (uint64_t)skips[i],
                               .hands = (uint64_t)sizes[i],
                               .rng = rngs[i] ? rngs[i] : ""};
    FRONT_DO(call, sh_merge_shards(shards, &count, &call->error));
    if (!front_ok(call)) return;
    for (size_t i = 0; i < count; i++) {
        numbers[i] = shards[i].seed;
        numbers[count + i] = shards[i].skip;
        numbers[2 * count + i] = shards[i].hands;
        names[i] = shards[i].rng;
    }
    host_put_counts(call, "seed", numbers, count);
    host_put_counts(call, "skip", numbers + count, count);
    host_put_counts(call, "n", numbers + 2 * count, count);
    host_put_texts(call, "rng", names, count);
}

const front_routine front_distribution_routines[] = {
    {"count", route_count, FRONT_QUERY FRONT_DEAL},
    {"enumerate", route_enumerate, FRONT_QUERY FRONT_DEAL},
    {"simulate", route_simulate, FRONT_QUERY FRONT_DEAL FRONT_SHARD},
    {"split", route_split, FRONT_QUERY FRONT_DEAL FRONT_SHARD},
    {"deal", route_deal, FRONT_DEAL FRONT_SHARD "whole_deck"},
    {"merge_shards", route_merge_shards, "rng seed skip n"},
    {0},
};
