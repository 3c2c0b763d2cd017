/* Counting and dealing, across the binding. */
#include "front/routines.h"

#include "cards/rules.h"

#include <stdlib.h>
#include <string.h>

sh_question front_question(front_call *call)
{
    sh_question question;
    sh_question_init(&question, front_rules(call));
    question.cards = front_int(call, "cards", question.cards);
    question.known = front_cards(call, "known", &question.known_count);
    question.dead = front_cards(call, "dead", &question.dead_count);
    return question;
}

static int compare_cards(const void *a, const void *b)
{
    return *(const sh_card *)a - *(const sh_card *)b;
}

/* Sorted, so that equal questions look equal. */
static void put_card_set(front_call *call, const char *name, const sh_card *cards, size_t count)
{
    sh_card sorted[SH_MAX_DECK];
    if (count) memcpy(sorted, cards, count);
    qsort(sorted, count, sizeof *sorted, compare_cards);
    front_put_cards(call, name, sorted, count);
}

static void put_distribution(front_call *call, const sh_question *question, const sh_tally *tally)
{
    if (!front_ok(call)) return;
    front_put_tally(call, question->rules, tally);
    host_put_whole(call, "cards", question->cards);
    put_card_set(call, "known", question->known, question->known_count);
    put_card_set(call, "dead", question->dead, question->dead_count);
}

static void route_count(front_call *call)
{
    sh_question question = front_question(call);
    sh_tally tally;
    FRONT_RUN(call, sh_count_hands(&question, &call->run, &tally, &call->error));
    put_distribution(call, &question, &tally);
}

static void route_enumerate(front_call *call)
{
    sh_question question = front_question(call);
    const sh_run *run = front_threads(call);
    sh_tally tally;
    FRONT_RUN(call, sh_enumerate_hands(&question, run, &tally, &call->error));
    put_distribution(call, &question, &tally);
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
    sh_question question = front_question(call);
    sh_shard shard = read_shard(call);
    const sh_run *run = front_threads(call);
    sh_tally tally;
    FRONT_RUN(call, sh_simulate_hands(&question, &shard, run, &tally, &call->error));
    put_distribution(call, &question, &tally);
}

/* A run of no hands checks the request before any machine is asked. */
static void route_split(front_call *call)
{
    sh_question question = front_question(call);
    sh_shard shard = read_shard(call), none = shard;
    sh_shard *parts = front_allocate(call, SH_MAX_SHARDS, sizeof *parts);
    const sh_run *run = front_threads(call);
    size_t count = 0;
    none.hands = none.skip = 0;
    FRONT_DO(call, sh_simulate_hands(&question, &none, run, &(sh_tally){{0}}, &call->error));
    FRONT_DO(call, sh_split_shard(&shard, parts, &count, &call->error));
    FRONT_PUT_NUMBERS(call, "skips", count, parts[i].skip);
    FRONT_PUT_NUMBERS(call, "sizes", count, parts[i].hands);
}

/* R has no bytes to speak of, and numbers from 1. */
static void route_deal(front_call *call)
{
    sh_question question = front_question(call);
    if (front_flag(call, "whole_deck", false) && front_ok(call))
        question.cards = sh_deck_size(question.rules);
    sh_shard shard = read_shard(call);
    const sh_run *run = front_threads(call);
    FRONT_DO(call, sh_deal_hands(&question, &shard, run, NULL, &call->error));
    sh_hands_out out = front_put_array(call, "hands", call->origin ? SH_INT32 : SH_UINT8,
                                       shard.hands, (size_t)question.cards);
    FRONT_RUN(call, sh_deal_hands(&question, &shard, run, &out, &call->error));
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
        FRONT_REFUSE(call, "the record of the hands that a distribution covers is damaged");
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

/* Matrices with a row for each milestone and a column for each category. */
static void put_milestones(front_call *call, const sh_rules *rules, const sh_milestone *milestones,
                           size_t count)
{
    sh_category order[SH_CATEGORIES];
    size_t categories = (size_t)sh_rules_categories(rules, order);
    double *hands = front_put_array(call, "hands", SH_DOUBLE, count, 0).data;
    sh_hands_out seen = front_put_array(call, "proportion", SH_DOUBLE, count, categories);
    double *lower = front_put_array(call, "lower", SH_DOUBLE, count, categories).data;
    double *upper = front_put_array(call, "upper", SH_DOUBLE, count, categories).data;
    for (size_t i = 0; front_ok(call) && i < count; i++) {
        hands[i] = (double)milestones[i].hands;
        for (size_t c = 0; c < categories; c++) {
            size_t at = i * seen.row_stride + c * seen.card_stride;
            ((double *)seen.data)[at] = (double)milestones[i].tally.counts[order[c]] / hands[i];
            lower[at] = milestones[i].lower[order[c]];
            upper[at] = milestones[i].upper[order[c]];
        }
    }
}

static void route_trace(front_call *call)
{
    sh_question question = front_question(call);
    sh_shard shard = read_shard(call);
    const sh_run *run = front_threads(call);
    sh_tally exact;
    sh_milestone milestones[SH_MAX_MILESTONES];
    int count = 0;
    FRONT_RUN(call, sh_count_hands(&question, run, &exact, &call->error));
    FRONT_RUN(call,
              sh_trace_hands(&question, &shard, &exact, run, milestones, &count, &call->error));
    front_put_tally(call, question.rules, &exact);
    if (front_ok(call)) put_milestones(call, question.rules, milestones, (size_t)count);
}

const front_routine front_distribution_routines[] = {
    {"count", route_count},       {"enumerate", route_enumerate},
    {"simulate", route_simulate}, {"split", route_split},
    {"deal", route_deal},         {"merge_shards", route_merge_shards},
    {"trace", route_trace},       {0}};
