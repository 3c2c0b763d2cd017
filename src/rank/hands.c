/* Judging many given hands. */
#include "showhand/hands.h"
#include "rank/game_hand.h"

#include "base/integers.h"
#include "rank/batch_strengths.h"
#include "rank/category.h"
#include "rank/given_hands.h"
#include "run/run.h"

#include <string.h>

enum { ROWS_PER_CHUNK = 16 * SH_BATCH };

typedef struct {
    sh_given given;
    const sh_poker_game *game;
    sh_rules rules;
    int own;
    sh_judgements out;
} judging;

/* Writes the level of each lane's category. */
static void find_levels(const judging *work, const sh_batch *batch, uint8_t levels[SH_BATCH])
{
    const sh_given *given = &work->given;
    const sh_rules *rules = given->rules;
    if (!sh_plays_any_five(work->game)) {
        int32_t strengths[SH_BATCH];
        sh_judge_batch(given->kernels, work->game, rules, batch, work->own, strengths, NULL);
        for (int lane = 0; lane < batch->lanes; lane++)
            levels[lane] = (uint8_t)sh_level_in_game(work->game, strengths[lane]);
    } else if (sh_are_plain_hands(rules, batch->cards)) {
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
    uint8_t levels[SH_BATCH] = {0}, categories[SH_CATEGORIES + 1] = {0},
            *out = work->out.categories + first_row;
    for (int level = 1; level <= rules->category_count; level++)
        categories[level] = (uint8_t)sh_category_at(rules, level);
    find_levels(work, batch, levels);
    for (int lane = 0, hands = batch->hands; lane < hands; lane++)
        out[lane] = categories[levels[lane]];
}

static void judge_places(const judging *work, const sh_batch *batch, size_t first_row)
{
    uint8_t levels[SH_BATCH] = {0};
    int32_t places[SH_BATCH], last = work->given.rules->category_count + 1;
    find_levels(work, batch, levels);
    for (int round = 0; round < batch->lanes; round += SH_ROUND)
        for (int i = 0; i < SH_ROUND; i++) places[round + i] = last - levels[round + i];
    memcpy(work->out.places + first_row, places, (size_t)batch->hands * sizeof *places);
}

static void judge_strengths(const judging *work, const sh_batch *batch, bool are_lows, int32_t *out)
{
    int32_t room[SH_BATCH], *strengths = batch->hands == batch->lanes ? out : room;
    if (are_lows) memset(strengths, 0, (size_t)batch->lanes * sizeof *out);
    sh_judge_batch(work->given.kernels, work->game, &work->rules, batch, work->own,
                   are_lows ? NULL : strengths, are_lows ? strengths : NULL);
    if (strengths == room) memcpy(out, room, (size_t)batch->hands * sizeof *out);
}

static void judge_best_fives(const judging *work, const sh_batch *batch, size_t first_row)
{
    size_t size = (size_t)sh_min(5, batch->cards);
    for (int lane = 0; lane < batch->hands; lane++) {
        sh_card cards[SH_MAX_HAND];
        sh_cards_in_lane(batch, lane, cards);
        sh_game_hand best =
            sh_best_in_game(work->game, &work->rules, cards, work->own, batch->cards);
        memcpy(work->out.fives + size * (first_row + (size_t)lane), best.cards, size);
    }
}

static sh_status judge_chunk(const void *context, uint64_t chunk, uint64_t *counts, sh_error *error)
{
    (void)counts;
    const judging *work = context;
    const sh_judgements *out = &work->out;
    size_t end = sh_min_u64((chunk + 1) * ROWS_PER_CHUNK, work->given.hands->rows);
    sh_batch batch;
    for (size_t row = chunk * ROWS_PER_CHUNK; row < end; row += SH_BATCH) {
        SH_TRY(
            sh_load_given(&work->given, row, (int)sh_min_u64(end - row, SH_BATCH), &batch, error));
        if (out->categories) judge_categories(work, &batch, row);
        if (out->places) judge_places(work, &batch, row);
        if (out->strengths) judge_strengths(work, &batch, false, out->strengths + row);
        if (out->lows) judge_strengths(work, &batch, true, out->lows + row);
        if (out->fives) judge_best_fives(work, &batch, row);
    }
    return SH_OK;
}

sh_status sh_judge_hands(const sh_hands *hands, const sh_judge *judge, const sh_run *run,
                         const sh_judgements *out, sh_error *error)
{
    judging work = {.out = *out};
    SH_TRY(sh_find_game(judge->game ? judge->game : sh_game_name(0), &work.game, error));
    SH_TRY(sh_rules_in_game(work.game, judge->rules, &work.rules, error));
    SH_TRY(sh_given_init(&work.given, hands, &work.rules, work.game->cards ? 1 : 5, error));
    int cards = work.given.cards,
        shared = judge->shared < 0 ? sh_shared_in_hand(work.game, cards) : judge->shared;
    if (judge->shared < 0) SH_TRY(sh_check_board_is_plain(work.game, cards, error));
    work.own = cards - shared;
    if (!judge->game && sh_looks_like_omaha(work.own, shared))
        return SH_REFUSE_AS(error, "deal.like_omaha");
    if (hands->rows) SH_TRY(sh_check_game_sizes(work.game, work.own, shared, true, error));
    sh_job job = {.chunks = sh_divide_up(hands->rows, ROWS_PER_CHUNK),
                  .context = &work,
                  .do_chunk = judge_chunk};
    return sh_run_job(&job, run, error);
}

sh_status sh_classify_hands(const sh_hands *hands, const sh_rules *rules, const sh_run *run,
                            uint8_t *out, sh_error *error)
{
    return sh_judge_hands(hands, &(sh_judge){.rules = rules}, run,
                          &(sh_judgements){.categories = out}, error);
}

sh_status sh_place_hands(const sh_hands *hands, const sh_rules *rules, const sh_run *run,
                         int32_t *out, sh_error *error)
{
    return sh_judge_hands(hands, &(sh_judge){.rules = rules}, run, &(sh_judgements){.places = out},
                          error);
}

sh_status sh_hand_strength(const sh_hands *hands, const sh_rules *rules, const sh_run *run,
                           int32_t *out, sh_error *error)
{
    return sh_judge_hands(hands, &(sh_judge){.rules = rules}, run,
                          &(sh_judgements){.strengths = out}, error);
}

sh_status sh_best_five(const sh_hands *hands, const sh_rules *rules, const sh_run *run,
                       sh_card *out, sh_error *error)
{
    return sh_judge_hands(hands, &(sh_judge){.rules = rules}, run, &(sh_judgements){.fives = out},
                          error);
}
