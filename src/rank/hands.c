/* Judging many given hands. */
#include "showhand/hands.h"

#include "base/integers.h"
#include "rank/batch_strengths.h"
#include "rank/category.h"
#include "rank/given_hands.h"
#include "run/run.h"

#include <string.h>

enum { ROWS_PER_CHUNK = 16 * SH_BATCH };

typedef struct judging judging;
struct judging {
    sh_given given;
    void (*judge)(const judging *work, const sh_batch *batch, size_t first_row);
    void *out;
};

static sh_status judge_chunk(const void *context, uint64_t chunk, uint64_t *counts, sh_error *error)
{
    (void)counts;
    const judging *work = context;
    size_t end = sh_min_u64((chunk + 1) * ROWS_PER_CHUNK, work->given.hands->rows);
    sh_batch batch;
    for (size_t row = chunk * ROWS_PER_CHUNK; row < end; row += SH_BATCH) {
        SH_TRY(
            sh_load_given(&work->given, row, (int)sh_min_u64(end - row, SH_BATCH), &batch, error));
        work->judge(work, &batch, row);
    }
    return SH_OK;
}

static sh_status judge_rows(judging *work, const sh_hands *hands, const sh_rules *rules,
                            const sh_run *run, sh_error *error)
{
    SH_TRY(sh_given_init(&work->given, hands, rules, error));
    sh_job job = {.chunks = sh_divide_up(hands->rows, ROWS_PER_CHUNK),
                  .context = work,
                  .do_chunk = judge_chunk};
    return sh_run_job(&job, run, error);
}

/* Writes the level of each lane's category. */
static void find_levels(const sh_given *given, const sh_batch *batch, uint8_t levels[SH_BATCH])
{
    const sh_rules *rules = given->rules;
    if (sh_are_plain_hands(rules, batch->cards)) {
        uint8_t leading_ranks[SH_BATCH];
        given->kernels->categorise_plain(rules, batch, levels, leading_ranks);
    } else if (sh_is_regular_order(rules)) {
        given->kernels->categorise_regular(rules, batch, levels);
    } else {
        for (int lane = 0; lane < batch->lanes; lane++) {
            sh_card cards[SH_MAX_HAND];
            sh_cards_in_lane(batch, lane, cards);
            levels[lane] = (uint8_t)rules->level[sh_category_of(rules, cards, batch->cards)];
        }
    }
}

static void judge_categories(const judging *work, const sh_batch *batch, size_t first_row)
{
    const sh_rules *rules = work->given.rules;
    uint8_t levels[SH_BATCH], categories[SH_CATEGORIES + 1],
        *out = (uint8_t *)work->out + first_row;
    for (int level = 1; level <= rules->category_count; level++)
        categories[level] = (uint8_t)sh_category_at(rules, level);
    find_levels(&work->given, batch, levels);
    for (int lane = 0, hands = batch->hands; lane < hands; lane++)
        out[lane] = categories[levels[lane]];
}

static void judge_places(const judging *work, const sh_batch *batch, size_t first_row)
{
    uint8_t levels[SH_BATCH] = {0};
    int32_t places[SH_BATCH], last = work->given.rules->category_count + 1;
    find_levels(&work->given, batch, levels);
    for (int round = 0; round < batch->lanes; round += SH_ROUND)
        for (int i = 0; i < SH_ROUND; i++) places[round + i] = last - levels[round + i];
    memcpy((int32_t *)work->out + first_row, places, (size_t)batch->hands * sizeof *places);
}

static void judge_strengths(const judging *work, const sh_batch *batch, size_t first_row)
{
    const sh_given *given = &work->given;
    int32_t *out = (int32_t *)work->out + first_row, strengths[SH_BATCH];
    bool fits = batch->hands == batch->lanes;
    sh_evaluate_batch(given->kernels, given->rules, batch, fits ? out : strengths);
    if (!fits) memcpy(out, strengths, (size_t)batch->hands * sizeof *out);
}

static void judge_best_fives(const judging *work, const sh_batch *batch, size_t first_row)
{
    for (int lane = 0; lane < batch->hands; lane++) {
        sh_best_hand best = sh_best_in_lane(work->given.rules, batch, lane);
        memcpy((sh_card *)work->out + 5 * (first_row + (size_t)lane), best.cards, 5);
    }
}

sh_status sh_classify_hands(const sh_hands *hands, const sh_rules *rules, const sh_run *run,
                            uint8_t *out, sh_error *error)
{
    return judge_rows(&(judging){.judge = judge_categories, .out = out}, hands, rules, run, error);
}

sh_status sh_place_hands(const sh_hands *hands, const sh_rules *rules, const sh_run *run,
                         int32_t *out, sh_error *error)
{
    return judge_rows(&(judging){.judge = judge_places, .out = out}, hands, rules, run, error);
}

sh_status sh_hand_strength(const sh_hands *hands, const sh_rules *rules, const sh_run *run,
                           int32_t *out, sh_error *error)
{
    return judge_rows(&(judging){.judge = judge_strengths, .out = out}, hands, rules, run, error);
}

sh_status sh_best_five(const sh_hands *hands, const sh_rules *rules, const sh_run *run,
                       sh_card *out, sh_error *error)
{
    return judge_rows(&(judging){.judge = judge_best_fives, .out = out}, hands, rules, run, error);
}
