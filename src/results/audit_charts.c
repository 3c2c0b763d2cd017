#include "results/audit_charts.h"

#include <math.h>
#include <string.h>

enum { AUDITED_CARDS = SH_JOKER + 1, MOST_ZEROS_PLOTTED = 12, LONGEST_PART_NAME = 40 };

sh_phrase result_test_label(const char *name)
{
    sh_phrase label;
    sh_audit_test_label(name, label.text);
    return label;
}

/* From blue at -1, through a pale grey, to red at 1. */
static sh_ink ink_of_heat(double heat)
{
    return sh_mixed_ink(0xF5F5F5FFU, heat > 0 ? 0xB2182BFFU : 0x2166ACFFU, fabs(heat));
}

static void add_heat_key(sh_chart *chart, double reach)
{
    sh_excerpt far = sh_styled(reach, ",.1f");
    sh_add_layer(chart, SH_BARS, ink_of_heat(1), SH_PHRASE("fit.too_often", far.text).text);
    sh_add_layer(chart, SH_BARS, ink_of_heat(0), SH_FIXED("fit.as_expected"));
    sh_add_layer(chart, SH_BARS, ink_of_heat(-1), SH_PHRASE("fit.too_seldom", far.text).text);
}

/* A card that is not in the deck has NaN, and gets no column. */
static void plot_cards_by_position(front_call *call, sh_phrase heading, sh_chart *chart)
{
    size_t positions = front_whole(call, "cards", 0, SH_MAX_DECK), columns = 0;
    if (!positions) FRONT_REFUSE_AS(call, "fit.no_positions");
    const double *residuals = result_matrix(call, "residuals", positions, AUDITED_CARDS);
    if (!residuals) return;
    bool is_arranged = front_flag(call, "arranged", false);
    chart->title = SH_STORE(&chart->store, "report.two_lines", heading,
                            SH_PHRASE(is_arranged ? "plot.arranged" : "plot.positions"));
    chart->width = 9;
    chart->height = positions > 13 ? 6.5 : 3.8;
    double reach = 4;
    for (size_t i = 0; i < positions * AUDITED_CARDS; i++) reach = fmax(reach, fabs(residuals[i]));

    const char *names[AUDITED_CARDS] = {0};
    sh_set_axis(chart, &chart->y, SH_FIXED("plot.position"), (double)positions + 0.5, 0.5, false);
    chart->y.is_whole = true;
    sh_add_layer(chart, SH_BARS, ink_of_heat(0), NULL);
    for (size_t card = 0; card < AUDITED_CARDS; card++) {
        if (isnan(residuals[card])) continue;
        for (size_t row = 0; row < positions; row++) {
            double top = (double)row + 0.5;
            sh_mark tile = sh_bar_mark(chart, (double)columns, 1, top, top + 1);
            tile.ink = ink_of_heat(residuals[row * AUDITED_CARDS + card] / reach);
            sh_add_mark(chart, tile);
        }
        names[columns++] = sh_card_name((sh_card)card);
    }
    sh_set_axis(chart, &chart->x, NULL, -0.5, (double)columns - 0.5, false);
    sh_name_axis(chart, &chart->x, names, columns);
    add_heat_key(chart, reach);
}

static sh_phrase failure_of_audit(front_call *call)
{
    double pvalue = result_number(call, "pvalue");
    sh_excerpt p = sh_quote("< 1e-300");
    if (pvalue > 1e-300) p = sh_figure("= %s", sh_styled(pvalue, ".2g").text);
    const char *worst = result_text(call, "worst");
    size_t count = result_rows(call, "parts"), least = 0;
    const char *const *parts = result_texts(call, "parts", count);
    const char *const *tests = result_texts(call, "part_test", count);
    const double *adjusted = result_numbers(call, "part_adjusted", count);
    if (strcmp(worst, "parts") != 0 || !count || !front_ok(call))
        return SH_PHRASE("plot.test_fails", result_test_label(worst), p.text);
    for (size_t i = 1; i < count; i++)
        if (adjusted[i] < adjusted[least]) least = i;
    return SH_PHRASE("plot.part_fails", result_test_label(tests[least]),
                     sh_shortened(parts[least], LONGEST_PART_NAME), p.text);
}

static sh_excerpt audited_count(double count)
{
    return count >= 10 ? sh_whole(count) : sh_styled(count, ".2g");
}

/* Gives each cell of the worst test a row, which is named with its counts. */
static void name_failed_cells(front_call *call, size_t count, sh_chart *chart)
{
    const char *fact = result_rows(call, "label_phrase") == count ? "label_phrase" : "label";
    const char *const *labels = result_texts(call, fact, count);
    const double *observed = result_numbers(call, "observed", count);
    const double *expected = result_numbers(call, "expected", count);
    const char **rows = front_allocate(call, count, sizeof *rows);
    if (!rows) return;
    for (size_t i = 0; i < count; i++)
        rows[i] = SH_STORE(&chart->store, "plot.against", SH_KEPT(labels[i]),
                           audited_count(observed[i]).text, audited_count(expected[i]).text);
    chart->width = 9;
    chart->height = 2.2 + 0.28 * fmin((double)count, SH_MOST_ROWS_NAMED);
    sh_name_rows(chart, rows, count);
}

static void plot_failed_test(front_call *call, sh_phrase heading, sh_chart *chart)
{
    size_t count = result_rows(call, "label");
    chart->title = SH_STORE(&chart->store, "report.two_lines", heading, failure_of_audit(call));
    name_failed_cells(call, count, chart);
    const double *residuals = result_numbers(call, "residual", count);
    if (!residuals) return;
    double least = 0, most = 0;
    for (size_t i = 0; i < count; i++) {
        if (!isfinite(residuals[i])) continue;
        least = fmin(least, residuals[i]);
        most = fmax(most, residuals[i]);
    }
    double far = fmax(3, fmax(-least, most) / 2); /* in standard deviations */
    sh_fit_axis(chart, &chart->y,
                *result_phrase(call, "heading") ? SH_FIXED("throws.from_chance")
                                                : SH_FIXED("plot.from_fair"),
                least, most);
    sh_add_layer(chart, SH_BARS, chart->observed_ink, NULL);
    for (size_t i = 0; i < count; i++) {
        sh_mark bar = sh_bar_mark(chart, (double)i, 0.7, 0, residuals[i]);
        if (fabs(residuals[i]) > far) bar.ink = SH_ALERT_INK;
        sh_add_mark(chart, bar);
    }
    sh_add_rule_at_y(chart, 0, SH_FAINT_INK, SH_SOLID, NULL);
}

/* Only the tests that are part of the verdict. */
static void plot_audit_pvalues(front_call *call, sh_phrase heading, sh_chart *chart)
{
    size_t tests = result_rows(call, "test"), count = 0, checks = 0;
    const char *const *methods = result_texts(call, "method", tests);
    const char *const *names = result_texts(call, "test", tests);
    const char *const *findings = result_texts(call, "finding", tests);
    const double *pvalues = result_numbers(call, "pvalues", tests);
    const double *adjusted = result_numbers(call, "adjusted", tests);
    const char **labels = front_allocate(call, tests, sizeof *labels);
    if (!labels) return;
    chart->title = sh_store_copy(&chart->store, heading.text);
    double longest = 0;
    sh_add_layer(chart, SH_BARS, chart->observed_ink, NULL);
    for (size_t i = 0; i < tests; i++) {
        if (isnan(adjusted[i])) continue;
        double at = (double)count, zeros = fmin(-log10(pvalues[i]), MOST_ZEROS_PLOTTED);
        sh_ink ink = *findings[i] ? SH_ALERT_INK : chart->observed_ink;
        sh_add_mark(chart, (sh_mark){.x = at - 0.4, .x2 = at + 0.4, .y2 = zeros, .ink = ink});
        longest = fmax(longest, zeros);
        checks += strcmp(methods[i], "check") == 0;
        labels[count++] = sh_store_copy(&chart->store, result_test_label(names[i]).text);
    }
    double line = -log10(result_number(call, "alpha") / fmax(1, (double)(count - checks)));
    sh_name_rows(chart, labels, count);
    sh_set_axis(chart, &chart->y, SH_FIXED("plot.pvalues"), 0, 1.1 * fmax(longest, line), false);
    sh_add_rule_at_y(chart, line, SH_FAINT_INK, SH_DASHED, NULL);
}

static bool positions_have_failed(front_call *call)
{
    size_t tests = result_rows(call, "test");
    const char *const *names = result_texts(call, "test", tests);
    const char *const *findings = result_texts(call, "finding", tests);
    for (size_t i = 0; findings && i < tests; i++)
        if (strcmp(names[i], "positions") == 0) return *findings[i] != '\0';
    return false;
}

void result_plot_audit(front_call *call, const char *kind, sh_phrase heading, sh_chart *chart)
{
    bool is_auto = strcmp(kind, "auto") == 0;
    bool shows_in_positions =
        positions_have_failed(call) && strcmp(result_text(call, "worst"), "carry_over") != 0;
    if (is_auto && result_rows(call, "label") > 0 && !shows_in_positions)
        plot_failed_test(call, heading, chart);
    else if (strcmp(kind, "tests") == 0 || (is_auto && result_number(call, "cards") == 0))
        plot_audit_pvalues(call, heading, chart);
    else
        plot_cards_by_position(call, heading, chart);
}
