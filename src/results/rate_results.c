/* Rates of winning at limit Hold'em: a match, a tuning's gain, and exploitability. */
#include "results/rate_results.h"

#include "limit/betting.h"

#include <math.h>
#include <string.h>

enum { LONGEST_PLAYER_NAME = 24 };

/* A name on each row, with a rate in mbb a hand and its 95% interval. */
typedef struct {
    size_t rows;
    const char *const *names;
    const double *means, *lower, *upper;
} rate_columns;

static bool read_rates(front_call *call, const char *names, const char *means, rate_columns *out)
{
    out->rows = result_rows(call, names);
    out->names = result_texts(call, names, out->rows);
    out->means = result_numbers(call, means, out->rows);
    out->lower = result_numbers(call, "lower", out->rows);
    out->upper = result_numbers(call, "upper", out->rows);
    return out->names && out->means && out->lower && out->upper;
}

static void add_rate_columns(sh_report *report, const char *name, const rate_columns *rates)
{
    SH_ADD_NUMBERS(report, name, ",.1f", rates->means[i]);
    SH_ADD_NUMBERS(report, "lower", ",.1f", rates->lower[i]);
    SH_ADD_NUMBERS(report, "upper", ",.1f", rates->upper[i]);
}

static sh_excerpt fact_in_style(front_call *call, const char *name, const char *style)
{
    return sh_styled(result_number(call, name), style);
}

/* `seats` may be NULL. */
static void name_rate_rows(sh_chart *chart, const rate_columns *rates, const double *seats)
{
    const char **labels = sh_store_memory(&chart->store, rates->rows, sizeof *labels);
    if (!labels) return;
    for (size_t i = 0; i < rates->rows; i++) {
        sh_phrase name = sh_shortened(rates->names[i], LONGEST_PLAYER_NAME);
        if (seats) name = SH_PHRASE("player.table", name, seats[i]);
        labels[i] = sh_store_copy(&chart->store, name.text);
    }
    chart->height = 2.2 + 0.3 * fmin((double)rates->rows, 10);
    sh_name_rows(chart, labels, rates->rows);
}

static void chart_rates(sh_chart *chart, const rate_columns *rates, const double *seats)
{
    double least = 0, most = 0;
    for (size_t i = 0; i < rates->rows; i++) {
        least = fmin(least, fmin(rates->means[i], rates->lower[i]));
        most = fmax(most, fmax(rates->means[i], rates->upper[i]));
    }
    name_rate_rows(chart, rates, seats);
    sh_fit_axis(chart, &chart->y, SH_FIXED("player.mbb"), least, most);
    sh_add_rule_at_y(chart, 0, SH_FAINT_INK, SH_SOLID, NULL);
    sh_add_layer(chart, SH_SEGMENTS, chart->expected_ink, SH_FIXED("report.its_interval"));
    for (size_t i = 0; i < rates->rows; i++) {
        if (isnan(rates->lower[i])) continue;
        sh_add_mark(chart, (sh_mark){.x = (double)i,
                                     .y = rates->lower[i],
                                     .x2 = (double)i,
                                     .y2 = rates->upper[i]});
    }
    sh_add_layer(chart, SH_DOTS, chart->observed_ink, NULL);
    for (size_t i = 0; i < rates->rows; i++) sh_add_point(chart, (double)i, rates->means[i]);
}

static const char *heading_of_match(front_call *call, sh_store *store)
{
    return SH_STORE(store, "holdem.match", fact_in_style(call, "hands", ",.0f").text,
                    fact_in_style(call, "seed", ".0f").text);
}

static void describe_match(front_call *call, sh_report *report)
{
    rate_columns rates;
    if (!read_rates(call, "player", "mbb_per_hand", &rates)) return;
    const double *chips = result_numbers(call, "chips", rates.rows);
    if (!chips) return;
    report->heading = heading_of_match(call, &report->store);
    sh_start_table(report, "players", rates.rows);
    SH_ADD_TEXTS(report, "player", SH_TEXT_COLUMN, rates.names[i]);
    SH_ADD_NUMBERS(report, "chips", ",.0f", chips[i]);
    add_rate_columns(report, "mbb_per_hand", &rates);
    sh_add_figure(report, "players", (double)rates.rows);
    sh_add_figure(report, "hands", result_number(call, "hands"));
    sh_add_figure(report, "seed", result_number(call, "seed"));
}

/* "chips_by" has the points of each player in turn. */
static void chart_winnings(front_call *call, sh_chart *chart, const rate_columns *rates)
{
    size_t points = result_rows(call, "hands_by");
    const double *hands = result_numbers(call, "hands_by", points);
    const double *chips = result_numbers(call, "chips_by", rates->rows * points);
    if (!hands || !chips) return;
    double least = 0, most = 0;
    for (size_t i = 0; i < rates->rows * points; i++) {
        least = fmin(least, chips[i] / SH_BIG_BLIND);
        most = fmax(most, chips[i] / SH_BIG_BLIND);
    }
    sh_set_axis(chart, &chart->x, SH_FIXED("holdem.hands"), 0, result_number(call, "hands"), false);
    chart->x.is_whole = true;
    sh_fit_axis(chart, &chart->y, SH_FIXED("holdem.big_blinds_won"), least, most);
    sh_add_rule_at_y(chart, 0, SH_FAINT_INK, SH_SOLID, NULL);
    const sh_ink chosen[] = {chart->observed_ink, chart->expected_ink};
    for (size_t player = 0; player < rates->rows; player++) {
        sh_ink ink = player < SH_COUNT_OF(chosen) ? chosen[player] : sh_series_ink(player);
        sh_add_layer(chart, SH_LINE, ink,
                     sh_shortened(rates->names[player], LONGEST_PLAYER_NAME).text);
        sh_add_point(chart, 0, 0);
        for (size_t i = 0; i < points; i++)
            sh_add_point(chart, hands[i], chips[player * points + i] / SH_BIG_BLIND);
    }
}

static void plot_match(front_call *call, result_plot_request request, sh_chart *chart)
{
    rate_columns rates;
    if (!read_rates(call, "player", "mbb_per_hand", &rates)) return;
    chart->title = heading_of_match(call, &chart->store);
    if (strcmp(request.kind, "rates") == 0)
        chart_rates(chart, &rates, NULL);
    else
        chart_winnings(call, chart, &rates);
}

const char *result_gain_in_words(front_call *call, sh_store *store)
{
    const double *interval = result_numbers(call, "interval", 2);
    if (!interval) return "";
    return SH_STORE(store, "player.tuned", fact_in_style(call, "seed", ".0f").text,
                    fact_in_style(call, "changed_rows", ",.0f").text,
                    fact_in_style(call, "mbb_per_hand", ",.1f").text,
                    sh_styled(interval[0], ",.1f").text, sh_styled(interval[1], ",.1f").text);
}

static void describe_gain(front_call *call, sh_report *report)
{
    rate_columns rates;
    if (!read_rates(call, "opponent", "gain", &rates)) return;
    const double *seats = result_numbers(call, "seats", rates.rows);
    const double *interval = result_numbers(call, "interval", 2);
    if (!seats || !interval) return;
    report->heading = result_gain_in_words(call, &report->store);
    sh_start_table(report, "tables", rates.rows);
    SH_ADD_TEXTS(report, "opponent", SH_TEXT_COLUMN, rates.names[i]);
    SH_ADD_NUMBERS(report, "seats", ".0f", seats[i]);
    add_rate_columns(report, "gain", &rates);
    sh_add_figure(report, "mbb_per_hand", result_number(call, "mbb_per_hand"));
    sh_add_figure(report, "lower", interval[0]);
    sh_add_figure(report, "upper", interval[1]);
    sh_add_figure(report, "changed_rows", result_number(call, "changed_rows"));
    sh_add_figure(report, "seed", result_number(call, "seed"));
}

static void plot_gain(front_call *call, result_plot_request request, sh_chart *chart)
{
    (void)request;
    rate_columns rates;
    if (!read_rates(call, "opponent", "gain", &rates)) return;
    chart->title = result_gain_in_words(call, &chart->store);
    chart_rates(chart, &rates, result_numbers(call, "seats", rates.rows));
}

static const char *heading_of_exploitability(front_call *call, sh_store *store)
{
    return SH_STORE(store, "player.exploited", fact_in_style(call, "measured_hands", ",.0f").text,
                    fact_in_style(call, "seed", ".0f").text);
}

static void describe_exploitability(front_call *call, sh_report *report)
{
    static const char *const figures[] = {"mbb_per_hand", "lower",          "upper",
                                          "hands",        "measured_hands", "seed"};
    rate_columns rates;
    if (!read_rates(call, "policy", "mbb_per_hand", &rates)) return;
    report->heading = heading_of_exploitability(call, &report->store);
    sh_start_table(report, "exploitability", rates.rows);
    SH_ADD_TEXTS(report, "policy", SH_TEXT_COLUMN, rates.names[i]);
    add_rate_columns(report, "mbb_per_hand", &rates);
    SH_REMARK(report, "player.lower_bound", fact_in_style(call, "hands", ",.0f").text);
    for (size_t i = 0; i < SH_COUNT_OF(figures); i++)
        sh_add_figure(report, figures[i], result_number(call, figures[i]));
}

static void plot_exploitability(front_call *call, result_plot_request request, sh_chart *chart)
{
    (void)request;
    rate_columns rates;
    if (!read_rates(call, "policy", "mbb_per_hand", &rates)) return;
    chart->title = heading_of_exploitability(call, &chart->store);
    chart_rates(chart, &rates, NULL);
}

const result_type result_rate_types[] = {
    {"match", describe_match, plot_match, {"winnings", "rates"}},
    {"gain", describe_gain, plot_gain, {0}},
    {"exploitability", describe_exploitability, plot_exploitability, {0}},
    {0},
};
