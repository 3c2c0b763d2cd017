/* Duplicate matches. In rotation r of a deal, seat s is taken by player s + r, counted around the
 * table. */
#include "limit/choice.h"
#include "limit/history.h"
#include "limit/win_rate.h"
#include "run/run.h"
#include "words/text.h"

#include <stdlib.h>
#include <string.h>

enum { DEALS_PER_CHUNK = 128 };

typedef struct {
    sh_winnings of[SH_MAX_PLAYERS];
    uint64_t stretches[SH_MAX_CURVE]
                      [SH_MAX_PLAYERS]; /* the chips won between two points of the curve */
} match_sums;

typedef struct {
    const sh_player *players;
    int seats;
    uint64_t deals, seed, deals_per_chunk;
    sh_ranker *ranker;
    sh_match *match;
} match_plan;

static sh_status ask_player(const sh_player *player, const sh_deal *deal, const sh_betting *betting,
                            sh_action *out, sh_error *error)
{
    sh_card hole[2], board[5];
    char history[SH_HISTORY_SIZE + 1] = {0};
    for (int i = 0; i < 2; i++) hole[i] = sh_card_of_code(deal->holes[betting->actor][i]);
    for (int i = 0; i < sh_board_size(betting->street); i++)
        board[i] = sh_card_of_code(deal->board[i]);
    memcpy(history, betting->history, (size_t)betting->length);
    sh_prompt prompt = {
        {deal->seats, hole, board, 2, (size_t)sh_board_size(betting->street), history},
        sh_street_names[betting->street],
        betting->actor,
        betting->pot,
        .to_call = sh_to_call(betting)};
    for (sh_action action = sh_meekest_action(betting); action <= sh_boldest_action(betting);
         action++)
        prompt.actions[prompt.action_count++] = sh_action_word(betting, action);

    const char *word = "";
    if (error) {
        error->code = "";
        error->phrase[0] = '\0';
    }
    sh_status status = player->act(&prompt, player->context, &word, error);
    if (status == SH_OK) return sh_read_action(betting, word, strlen(word), out, error);
    bool gave_reason = error && error->phrase[0];
    return gave_reason ? status : SH_FAIL_AS(error, status, "limit.player_failed");
}

/* Apart from its caller, which then needs little stack. */
__attribute__((noinline)) static void blame_player(const sh_player *player, uint64_t hand,
                                                   sh_error *error)
{
    SH_LOCATE(error, "common.place",
              SH_PHRASE("limit.player_in_hand", sh_quote(player->name).text, hand + 1));
}

static sh_status play_rotation(const match_plan *plan, sh_deal *deal, uint64_t hand, int rotation,
                               int *chips, sh_error *error)
{
    const sh_player *seated[SH_MAX_PLAYERS];
    const char *names[SH_MAX_PLAYERS];
    for (int seat = 0; seat < plan->seats; seat++) {
        seated[seat] =
            &plan->players[seat + rotation - (seat + rotation < plan->seats ? 0 : plan->seats)];
        names[seat] = seated[seat]->name;
    }
    sh_betting betting;
    for (sh_start_betting(&betting, plan->seats); betting.actor != SH_NOBODY;) {
        const sh_player *player = seated[betting.actor];
        sh_action action =
            player->policy ? sh_choose_action(player->policy, deal, &betting) : SH_FOLD;
        sh_status status =
            player->policy ? SH_OK : ask_player(player, deal, &betting, &action, error);
        if (status != SH_OK) {
            blame_player(player, hand, error);
            return status;
        }
        sh_act(&betting, action);
    }
    int payoffs[SH_MAX_PLAYERS];
    sh_settle_hand(deal, &betting, payoffs);
    for (int seat = 0; seat < plan->seats; seat++)
        chips[seated[seat] - plan->players] += payoffs[seat];
    char **histories = plan->match->histories;
    return histories
               ? sh_write_history(deal, &betting, names, payoffs, hand + 1, &histories[hand], error)
               : SH_OK;
}

static sh_status play_match_deals(const void *context, uint64_t chunk, uint64_t *totals,
                                  sh_error *error)
{
    const match_plan *plan = context;
    match_sums *sums = (match_sums *)totals;
    uint64_t first = chunk * plan->deals_per_chunk;
    for (uint64_t number = first; number < sh_min_u64(first + plan->deals_per_chunk, plan->deals);
         number++) {
        sh_deal deal;
        int chips[SH_MAX_PLAYERS] = {0};
        sh_shuffle_deal(&deal, plan->ranker, plan->seats, plan->seed, number);
        for (int rotation = 0; rotation < plan->seats; rotation++)
            SH_TRY(play_rotation(plan, &deal, number * (uint64_t)plan->seats + (uint64_t)rotation,
                                 rotation, chips, error));
        uint64_t *stretch = sums->stretches[number * (uint64_t)plan->match->points / plan->deals];
        for (int player = 0; player < plan->seats; player++) {
            sh_add_winnings(&sums->of[player], chips[player]);
            stretch[player] += (uint64_t)chips[player];
        }
    }
    return SH_OK;
}

static void report_match(const match_plan *plan, const match_sums *sums, sh_match *out)
{
    for (int point = 0; point < out->points; point++) {
        out->hands_by[point] =
            sh_divide_up((uint64_t)(point + 1) * plan->deals, (uint64_t)out->points) *
            (uint64_t)plan->seats;
        for (int player = 0; player < plan->seats; player++)
            out->chips_by[point][player] = out->chips[player] +=
                (int64_t)sums->stretches[point][player];
    }
    for (int player = 0; player < plan->seats; player++)
        out->rates[player] = sh_win_rate_of(sums->of[player], plan->deals, plan->seats);
}

static sh_status check_match(const sh_player *players, size_t count, uint64_t hands, bool histories,
                             sh_error *error)
{
    if (count < 2 || count > SH_MAX_PLAYERS)
        return SH_REFUSE_AS(error, "holdem.player_count", SH_MAX_PLAYERS, count);
    for (size_t i = 0; i < count; i++)
        if (!players[i].name || !(players[i].policy || players[i].act))
            return SH_REFUSE_AS(error, "limit.incomplete_player");
    uint64_t most = histories ? SH_MAX_HISTORIES : SH_MAX_MATCH;
    if (hands >= 1 && hands <= most) return SH_OK;
    return SH_FAIL_AS(error, hands ? SH_TOO_LARGE : SH_INVALID,
                      histories ? "limit.history_count" : "limit.hand_count", sh_grouped(most).text,
                      sh_grouped(hands).text);
}

sh_status sh_play_match(const sh_player *players, size_t count, uint64_t hands, uint64_t seed,
                        bool histories, const sh_run *run, sh_match *out, sh_error *error)
{
    *out = (sh_match){0};
    SH_TRY(check_match(players, count, hands, histories, error));
    match_plan plan = {players, (int)count,      sh_divide_up(hands, count),
                       seed,    DEALS_PER_CHUNK, .match = out};
    sh_run how = run ? *run : (sh_run){.threads = 1};
    for (size_t i = 0; i < count; i++)
        if (!players[i].policy) how.threads = 1, plan.deals_per_chunk = 1;
    out->hands = plan.deals * count;
    out->points = (int)sh_min_u64(plan.deals, SH_MAX_CURVE);
    if (histories && !(out->histories = calloc(out->hands, sizeof *out->histories)))
        return SH_OUT_OF_MEMORY(error);

    match_sums sums;
    sh_job job = {sh_divide_up(plan.deals, plan.deals_per_chunk), &plan, play_match_deals,
                  (uint64_t *)&sums, sizeof sums / sizeof(uint64_t)};
    sh_status status = sh_new_standard_ranker(&plan.ranker, error);
    if (status == SH_OK) status = sh_run_job(&job, &how, error);
    if (status == SH_OK)
        report_match(&plan, &sums, out);
    else
        sh_match_free(out);
    free(plan.ranker);
    return status;
}

void sh_match_free(sh_match *match)
{
    for (uint64_t hand = 0; match->histories && hand < match->hands; hand++)
        free(match->histories[hand]);
    free(match->histories);
    match->histories = NULL;
}
