/* Hand histories. */
#include "results/history_words.h"

#include <math.h>
#include <string.h>

/* The number of hands for each site and game. */
typedef struct {
    size_t count;
    const char *const *sites, *const *games;
    const double *hands;
    double total;
} history_kinds;

static history_kinds read_history_kinds(front_call *call)
{
    history_kinds kinds = {.count = result_rows(call, "hands")};
    kinds.sites = result_texts(call, "site", kinds.count);
    kinds.games = result_texts(call, "game", kinds.count);
    kinds.hands = result_numbers(call, "hands", kinds.count);
    if (!kinds.sites || !kinds.games || !kinds.hands) kinds.count = 0;
    for (size_t i = 0; i < kinds.count; i++) kinds.total += kinds.hands[i];
    return kinds;
}

static void describe_histories(front_call *call, sh_report *report)
{
    static const char *const left_out[] = {"duplicates", "other_games", "unfinished", "bad"};
    history_kinds kinds = read_history_kinds(call);
    sh_store *store = &report->store;
    report->heading = SH_STORE(store, "history.heading", sh_whole(kinds.total).text);
    sh_start_table(report, "games", kinds.count);
    SH_ADD_TEXTS(report, "site", SH_TEXT_COLUMN, result_printable(store, kinds.sites[i]));
    SH_ADD_TEXTS(report, "game", SH_PHRASE_COLUMN, result_history_word(store, kinds.games[i]));
    SH_ADD_NUMBERS(report, "hands", ",.0f", kinds.hands[i]);
    result_add_history_notes(call, report);
    sh_add_figure(report, "hands", kinds.total);
    for (size_t i = 0; i < SH_COUNT_OF(left_out); i++)
        sh_add_figure(report, left_out[i], result_number(call, left_out[i]));
}

static void plot_history_kinds(front_call *call, sh_chart *chart)
{
    history_kinds kinds = read_history_kinds(call);
    sh_store *store = &chart->store;
    const char **names = front_allocate(call, kinds.count, sizeof *names);
    if (!names) return;
    for (size_t i = 0; i < kinds.count; i++) {
        const char *game = result_history_word(store, kinds.games[i]);
        sh_phrase site = sh_shortened(result_printable(store, kinds.sites[i]), 30);
        names[i] =
            *site.text ? SH_STORE(store, "history.site_and_game", site, SH_KEPT(game)) : game;
    }
    chart->title = SH_STORE(store, "history.heading", sh_whole(kinds.total).text);
    sh_chart_bars(chart, names, kinds.hands, kinds.count, SH_FIXED("holdem.hands"), ",.0f");
    chart->y.is_whole = true;
}

/* Running totals in big blinds, from 0 before the first of `count` hands. A hand counts if it has a
 * hero, a big blind and a known result. The seats and the hero's place are 1 more than they are. */
static const double *hero_winnings(front_call *call, size_t *count)
{
    size_t hands = result_rows(call, "seats"), players = result_rows(call, "won");
    const double *seats = result_numbers(call, "seats", hands);
    const double *heroes = result_numbers(call, "hero", hands);
    const double *blinds = result_numbers(call, "big_blind", hands);
    const double *put_in = result_numbers(call, "put_in", players);
    const double *won = result_numbers(call, "won", players);
    double *totals = front_allocate(call, hands + 1, sizeof *totals), first = 0;
    *count = 0;
    if (!seats || !heroes || !blinds || !put_in || !won || !totals) return NULL;
    for (size_t h = 0; h < hands; h++) {
        double row = first + heroes[h] - 1;
        first += seats[h] - 1;
        if (!(heroes[h] > 0 && row >= 0 && row < (double)players)) continue;
        double net = (won[(size_t)row] - put_in[(size_t)row]) / blinds[h];
        if (!isfinite(net)) continue;
        totals[*count + 1] = totals[*count] + net;
        ++*count;
    }
    return totals;
}

/* A long line keeps only some of its points, and always the last. */
static void plot_hero_winnings(sh_chart *chart, const double *totals, size_t count)
{
    enum { MOST_POINTS = 5000 };
    double least = 0, most = 0;
    for (size_t i = 0; i <= count; i++) {
        least = fmin(least, totals[i]);
        most = fmax(most, totals[i]);
    }
    chart->title = SH_STORE(&chart->store, "history.winnings", sh_whole((double)count).text);
    sh_fit_axis(chart, &chart->x, SH_FIXED("holdem.hands"), 0, (double)count);
    sh_fit_axis(chart, &chart->y, SH_FIXED("plot.net_big_blinds"), least, most);
    chart->x.is_whole = true;
    sh_add_rule_at_y(chart, 0, SH_FAINT_INK, SH_SOLID, NULL);
    sh_add_layer(chart, SH_LINE, chart->observed_ink, NULL);
    for (size_t i = 0; i < count; i += count / MOST_POINTS + 1)
        sh_add_point(chart, (double)i, totals[i]);
    sh_add_point(chart, (double)count, totals[count]);
}

static void plot_histories(front_call *call, result_plot_request request, sh_chart *chart)
{
    size_t count = 0;
    const double *totals = strcmp(request.kind, "hands") != 0 ? hero_winnings(call, &count) : NULL;
    if (totals && count)
        plot_hero_winnings(chart, totals, count);
    else if (strcmp(request.kind, "winnings") == 0)
        FRONT_REFUSE_AS(call, "history.no_winnings");
    else
        plot_history_kinds(call, chart);
}

const result_type result_history_types[] = {
    {"histories", describe_histories, plot_histories, {"winnings", "hands"}},
    {0},
};
