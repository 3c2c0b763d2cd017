/* One player's all-ins: what was won against what was expected. */
#include "catalogue/catalogue.h"
#include "histories/all_in_queue.h"
#include "histories/labels.h"
#include "histories/short_deck.h"
#include "words/text.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    const sh_histories *histories;
    sh_luck *out;
    sh_referee *referee;
    sh_all_in_queue queue;
    sh_gambles in_big_blinds, in_pots;
    uint64_t hidden_cards, paid_wrongly, paid_otherwise, tournaments, run_again;
} luck_work;

static sh_status list_all_in(luck_work *work, size_t h, int place, const sh_all_in_odds *odds,
                             sh_error *error)
{
    const sh_history_hand *hand = &work->histories->hands[h];
    const sh_history_player *players = sh_players_of(work->histories, hand);
    sh_luck *out = work->out;
    double unit = hand->big_blind, reach = sh_pots_in_reach(odds, place);
    SH_TRY(sh_add_all_in(&work->in_big_blinds, odds, place, unit, error));
    SH_TRY(sh_add_all_in(&work->in_pots, odds, place, reach, error));
    double variance = 0;
    for (size_t run = 1; run <= (size_t)odds->runs; run++)
        variance += work->in_big_blinds.gambles[work->in_big_blinds.count - run].variance;
    sh_all_in row = {h,
                     hand->settled,
                     odds->runs,
                     players[place].put_in / unit,
                     reach / unit,
                     .deviation = sqrt(variance)};
    for (int p = 0; p < odds->pot_count && odds->pots[p].contenders >> place & 1; p++) {
        double size = odds->pots[p].size / unit;
        sh_all_in_pot pot = {h,
                             p,
                             sh_count_bits(odds->pots[p].contenders),
                             size,
                             sh_pot_equity(odds, p, place),
                             size * sh_pot_share(odds, p, place)};
        row.expected += size * pot.equity;
        row.won += pot.won;
        SH_TRY(sh_make_room(&out->pots, out->pot_count, sizeof pot, error));
        out->pots[out->pot_count++] = pot;
    }
    SH_TRY(sh_make_room(&out->all_ins, out->all_in_count, sizeof row, error));
    out->all_ins[out->all_in_count++] = row;

    bool hidden = false;
    for (int i = 0; i < hand->seats; i++)
        hidden |= players[i].folded >= 0 && players[i].source != SH_DEALT_CARDS;
    work->hidden_cards += hidden;
    if (hand->payout.verdict == SH_WRONG_PAYOUT)
        work->paid_wrongly++;
    else if (fabs(players[place].won - row.won * unit) > 0.05 * reach + hand->rake)
        work->paid_otherwise++;
    work->tournaments += hand->tournament != 0;
    work->run_again += odds->runs > 1;
    return SH_OK;
}

static void write_luck_verdict(sh_luck *luck)
{
    const sh_luck_total *total = &luck->in_big_blinds;
    double excess = total->won - total->expected, pvalue = fmax(total->pvalue, 1e-300);
    if (luck->all_in_count == 0)
        SH_APPEND(luck->verdict, "luck.no_all_in");
    else if (!sh_few_are_missing(luck->missing, &luck->in_pots))
        SH_APPEND(luck->verdict, "luck.not_judged");
    else
        SH_APPEND(luck->verdict, "luck.verdict", sh_figure("%.1f", fabs(excess)).text,
                  SH_PHRASE(excess < 0 ? "luck.less" : "luck.more"),
                  SH_PHRASE(pvalue > 0.05 ? "luck.within" : "luck.beyond"),
                  total->pvalue < pvalue ? "<" : "=", sh_figure("%.2g", pvalue).text);
}

static void write_luck_notes(const luck_work *work)
{
    sh_luck *out = work->out;
    const struct {
        uint64_t count;
        const char *code;
    } counts[] = {
        {work->paid_wrongly, "luck.paid_wrongly"},     {out->missing, "luck.missing"},
        {work->hidden_cards, "luck.hidden_cards"},     {work->run_again, "luck.run_again"},
        {work->paid_otherwise, "luck.paid_otherwise"}, {work->tournaments, "luck.tournaments"}};
    for (size_t i = 0; i < SH_COUNT_OF(counts); i++) {
        if (!counts[i].count) continue;
        SH_APPEND(out->notes, counts[i].code, sh_grouped(counts[i].count).text);
        sh_append_phrase(out->notes, sizeof out->notes, "\n");
    }
}

static sh_status measure_luck(luck_work *work, int32_t name, const sh_run *run, sh_error *error)
{
    const sh_histories *histories = work->histories;
    sh_luck *out = work->out;
    SH_TRY(sh_referee_new(&work->referee, error));
    work->queue =
        (sh_all_in_queue){histories, work->referee, true, name, .threads = run ? run->threads : 1};
    sh_pacer pacer = sh_pacer_start(run);
    const char *the_hero = sh_entry_of("luck.the_hero")->in[SH_ENGLISH];
    int32_t last = -1;
    for (size_t h = 0; h < histories->hand_count; h++) {
        const sh_history_hand *hand = &histories->hands[h];
        const sh_history_player *players = sh_players_of(histories, hand);
        int place = sh_place_of_player(histories, hand, name);
        if (place < 0) continue;
        if (players[place].name != last)
            snprintf(out->player, sizeof out->player, "%s",
                     last < 0 ? histories->labels[players[place].name] : the_hero);
        last = players[place].name;
        if (!sh_is_wanted_all_in(&work->queue, h)) continue;
        SH_TRY(sh_pace(&pacer, (double)h / (double)histories->hand_count, error));
        const sh_all_in_odds *odds = NULL;
        SH_TRY(sh_next_all_in(&work->queue, h, &odds, error));
        if (odds)
            SH_TRY(list_all_in(work, h, place, odds, error));
        else
            out->missing++;
    }
    if (last < 0) return SH_REFUSE_AS(error, "history.no_hero");
    SH_TRY(sh_total_luck(&work->in_big_blinds, &pacer, 1, &out->in_big_blinds, error));
    SH_TRY(sh_total_luck(&work->in_pots, &pacer, 1, &out->in_pots, error));
    write_luck_verdict(out);
    write_luck_notes(work);
    return sh_note_rankings(histories, out->notes, sizeof out->notes, error);
}

sh_status sh_all_in_luck(const sh_histories *histories, const char *player, const sh_run *run,
                         sh_luck *out, sh_error *error)
{
    memset(out, 0, sizeof *out);
    int32_t name = -1;
    if (player) SH_TRY(sh_find_player(histories, player, &name, error));
    luck_work work = {.histories = histories, .out = out};
    sh_status status = measure_luck(&work, name, run, error);
    sh_gambles_free(&work.in_big_blinds);
    sh_gambles_free(&work.in_pots);
    sh_referee_free(work.referee);
    sh_all_in_queue_free(&work.queue);
    return status;
}

void sh_luck_free(sh_luck *luck)
{
    free(luck->all_ins);
    free(luck->pots);
    memset(luck, 0, sizeof *luck);
}
