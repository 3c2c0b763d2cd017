/* All-in luck. */
#include "results/history_words.h"

#include "catalogue/catalogue.h"

#include <math.h>
#include <string.h>

/* The totals are in big blinds, and then in pots. */
enum { LUCK_UNITS = 2 };

typedef struct {
    const double *won, *expected, *standard_error, *pvalue;
    size_t count;
    struct {
        const double *put_in, *won, *expected, *deviation;
    } all_ins;
} luck_facts;

static bool is_near_total(double sum, double total)
{
    return fabs(sum - total) <= 1e-6 * (1 + fabs(total));
}

/* The p-value cannot be found again from the rows, so rows that were edited are refused. */
static bool luck_adds_up(const luck_facts *luck)
{
    double won = 0, expected = 0, variance = 0;
    for (size_t i = 0; i < luck->count; i++) {
        won += luck->all_ins.won[i];
        expected += luck->all_ins.expected[i];
        variance += luck->all_ins.deviation[i] * luck->all_ins.deviation[i];
    }
    return is_near_total(won, luck->won[0]) && is_near_total(expected, luck->expected[0]) &&
           is_near_total(sqrt(variance), luck->standard_error[0]);
}

static bool read_luck_facts(front_call *call, luck_facts *luck)
{
    luck->won = result_numbers(call, "won", LUCK_UNITS);
    luck->expected = result_numbers(call, "expected", LUCK_UNITS);
    luck->standard_error = result_numbers(call, "stderr", LUCK_UNITS);
    luck->pvalue = result_numbers(call, "pvalue", LUCK_UNITS);
    luck->count = result_rows(call, "all_ins.won");
    luck->all_ins.put_in = result_numbers(call, "all_ins.put_in", luck->count);
    luck->all_ins.won = result_numbers(call, "all_ins.won", luck->count);
    luck->all_ins.expected = result_numbers(call, "all_ins.expected", luck->count);
    luck->all_ins.deviation = result_numbers(call, "all_ins.deviation", luck->count);
    double pvalue = result_number(call, "main_pvalue");
    if (!front_ok(call)) return false;
    if (pvalue != luck->pvalue[0] || !luck_adds_up(luck)) FRONT_REFUSE_AS(call, "luck.changed");
    return front_ok(call);
}

static const char *luck_heading(front_call *call, sh_store *store, size_t all_ins)
{
    const char *player = result_printable(store, result_text(call, "player"));
    if (strcmp(player, sh_entry_of("luck.the_hero")->in[SH_ENGLISH]) == 0)
        player = SH_FIXED("luck.the_hero");
    return SH_STORE(store, "plot.luck", SH_KEPT(player), sh_whole((double)all_ins).text);
}

static void describe_luck(front_call *call, sh_report *report)
{
    const char *const *units = result_texts(call, "unit", LUCK_UNITS);
    const char *const *methods = result_texts(call, "method", LUCK_UNITS);
    luck_facts luck;
    if (!read_luck_facts(call, &luck)) return;
    sh_store *store = &report->store;
    report->heading = luck_heading(call, store, luck.count);
    sh_start_table(report, "totals", LUCK_UNITS);
    SH_ADD_TEXTS(report, "unit", SH_PHRASE_COLUMN, result_history_word(store, units[i]));
    SH_ADD_NUMBERS(report, "won", ",.2f", luck.won[i]);
    SH_ADD_NUMBERS(report, "expected", ",.2f", luck.expected[i]);
    SH_ADD_NUMBERS(report, "stderr", ",.2f", luck.standard_error[i]);
    SH_ADD_NUMBERS(report, "pvalue", ".3g", luck.pvalue[i]);
    SH_ADD_TEXTS(report, "method", SH_PHRASE_COLUMN, result_history_word(store, methods[i]));
    sh_add_remark(report, result_phrase(call, "verdict"));
    result_add_history_notes(call, report);
    sh_add_text_figure(report, "player", result_text(call, "player"));
    sh_add_figure(report, "all_ins", (double)luck.count);
    sh_add_figure(report, "missing", result_number(call, "missing"));
    sh_add_figure(report, "won", luck.won[0]);
    sh_add_figure(report, "expected", luck.expected[0]);
    sh_add_figure(report, "stderr", luck.standard_error[0]);
    sh_add_figure(report, "p.value", luck.pvalue[0]);
}

/* Net winnings so far, their expectation, and the ends of its 95% band. */
typedef struct {
    double won, expected, low, high;
} luck_step;

/* There is a step before the first all-in, and one after each. */
static const luck_step *running_luck(front_call *call, const luck_facts *luck)
{
    luck_step *steps = front_allocate(call, luck->count + 1, sizeof *steps);
    double variance = 0;
    for (size_t i = 0; steps && i < luck->count; i++) {
        luck_step *next = &steps[i + 1];
        variance += luck->all_ins.deviation[i] * luck->all_ins.deviation[i];
        next->won = steps[i].won + luck->all_ins.won[i] - luck->all_ins.put_in[i];
        next->expected = steps[i].expected + luck->all_ins.expected[i] - luck->all_ins.put_in[i];
        next->low = next->expected - 1.96 * sqrt(variance);
        next->high = next->expected + 1.96 * sqrt(variance);
    }
    return steps;
}

static void draw_luck_steps(sh_chart *chart, const luck_step *steps, size_t count)
{
    double least = 0, most = 0;
    sh_add_layer(chart, SH_BAND, sh_faded_ink(chart->expected_ink, 0.2),
                 SH_FIXED("plot.luck_band"));
    for (size_t i = 0; i < count; i++) {
        double x = (double)i;
        sh_add_mark(chart, (sh_mark){.x = x, .y = steps[i].low, .x2 = x, .y2 = steps[i].high});
        least = fmin(least, fmin(steps[i].won, steps[i].low));
        most = fmax(most, fmax(steps[i].won, steps[i].high));
    }
    sh_add_layer(chart, SH_LINE, chart->expected_ink, SH_FIXED("plot.expected"));
    for (size_t i = 0; i < count; i++) sh_add_point(chart, (double)i, steps[i].expected);
    sh_add_layer(chart, SH_LINE, chart->observed_ink, SH_FIXED("plot.won"));
    for (size_t i = 0; i < count; i++) sh_add_point(chart, (double)i, steps[i].won);
    sh_fit_axis(chart, &chart->x, SH_FIXED("plot.all_ins"), 0, (double)count - 1);
    sh_fit_axis(chart, &chart->y, SH_FIXED("plot.net_big_blinds"), least, most);
    chart->x.is_whole = true;
}

static void plot_luck(front_call *call, result_plot_request request, sh_chart *chart)
{
    (void)request;
    luck_facts luck;
    if (!read_luck_facts(call, &luck)) return;
    if (luck.count == 0) FRONT_REFUSE_AS(call, "luck.nothing_to_plot");
    const luck_step *steps = running_luck(call, &luck);
    if (!steps) return;
    const char *heading = luck_heading(call, &chart->store, luck.count);
    chart->title = SH_STORE(&chart->store, "luck.with_pvalue", SH_KEPT(heading),
                            sh_styled(luck.pvalue[0], ".2g").text);
    draw_luck_steps(chart, steps, luck.count + 1);
}

const result_type result_luck_types[] = {
    {"luck", describe_luck, plot_luck, {0}},
    {0},
};
