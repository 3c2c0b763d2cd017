/* Pay tables, and what they return. The facts of a table are those that front_paytable reads. */
#include "results/results.h"

#include <string.h>

/* NULL unless the name is a category's, or that of another row which showhand makes. */
static const char *usual_row_label(sh_store *store, const char *name)
{
    static const char *const labels[][2] = {
        {"natural_royal", SH_FIXED("draw.natural_royal")},
        {"wild_royal", SH_FIXED("draw.wild_royal")},
        {"four_deuces", SH_FIXED("draw.four_deuces")},
        {"four_aces_with_2_to_4", SH_FIXED("draw.four_aces_with_2_to_4")},
        {"four_2_to_4_with_a_to_4", SH_FIXED("draw.four_2_to_4_with_a_to_4")},
        {"four_aces", SH_FIXED("draw.four_aces")},
        {"four_2_to_4", SH_FIXED("draw.four_2_to_4")},
        {"four_5_to_k", SH_FIXED("draw.four_5_to_k")},
        {"jacks_or_better", SH_FIXED("draw.jacks_or_better")},
        {"kings_or_better", SH_FIXED("draw.kings_or_better")},
        {"nothing", SH_FIXED("holdem.nothing")},
        {"other", SH_FIXED("draw.other")}};
    for (size_t i = 0; i < SH_COUNT_OF(labels); i++)
        if (strcmp(name, labels[i][0]) == 0) return labels[i][1];
    for (int c = 0; c < SH_CATEGORIES; c++)
        if (strcmp(name, sh_category_name((sh_category)c)) == 0)
            return sh_store_copy(store, result_label(name).text);
    return NULL;
}

static const char *row_in_table(sh_store *store, const char *name)
{
    const char *label = usual_row_label(store, name);
    if (!label) return SH_STORE(store, "common.text", name);
    return SH_STORE(store, "draw.row", name, SH_KEPT(label));
}

static const char *row_on_plot(sh_store *store, const char *name)
{
    const char *label = usual_row_label(store, name);
    if (label) return label;
    sh_phrase words = result_label(name);
    for (char *letter = words.text; *letter; letter++)
        if (*letter == '_') *letter = ' ';
    return sh_store_copy(store, words.text);
}

static const char *paytable_heading(front_call *call, sh_store *store)
{
    return SH_STORE(store, "plot.paytable", result_text(call, "table"),
                    sh_whole(result_number(call, "stake")).text);
}

/* Starts a table with the columns `row` and `pays`, and gives its number of rows. */
static size_t start_table_of_pays(front_call *call, sh_report *report)
{
    size_t rows = result_rows(call, "rows");
    const char *const *names = result_texts(call, "rows", rows);
    const double *pays = result_numbers(call, "pays", rows);
    if (!names || !pays) return 0;
    sh_start_table(report, "rows", rows);
    SH_ADD_TEXTS(report, "row", SH_PHRASE_COLUMN, row_in_table(&report->store, names[i]));
    SH_ADD_NUMBERS(report, "pays", ",.0f", pays[i]);
    sh_add_text_figure(report, "preset", result_text(call, "table"));
    sh_add_figure(report, "stake", result_number(call, "stake"));
    return rows;
}

/* A bar for each row, as long as its element of the fact `name`. */
static void plot_by_pay_row(front_call *call, sh_chart *chart, const char *name, const char *label,
                            const char *style)
{
    size_t rows = result_rows(call, "rows");
    const char *const *names = result_texts(call, "rows", rows);
    const double *values = result_numbers(call, name, rows);
    const char **labels = front_allocate(call, rows, sizeof *labels);
    if (!names || !values || !labels) return;
    for (size_t i = 0; i < rows; i++) labels[i] = row_on_plot(&chart->store, names[i]);
    sh_chart_bars(chart, labels, values, rows, label, style);
}

static void describe_paytable(front_call *call, sh_report *report)
{
    report->heading = paytable_heading(call, &report->store);
    sh_add_figure(report, "rows", (double)start_table_of_pays(call, report));
    size_t count = result_rows(call, "events");
    const char *const *events = result_texts(call, "events", count);
    const char *const *names = result_texts(call, "names", count);
    for (size_t i = 0; events && names && i < count; i++)
        SH_REMARK(report, "draw.event", names[i], events[i]);
}

static void plot_paytable(front_call *call, result_plot_request request, sh_chart *chart)
{
    (void)request;
    chart->title = paytable_heading(call, &chart->store);
    plot_by_pay_row(call, chart, "pays", SH_FIXED("draw.pays"), ",.0f");
}

/* An analysis has the facts of its table; `probability` and `share` by row; `expected_return`
 * and `variance`; and, if it is of the best play, those two again under `no_draw`. */
static bool is_of_best_play(front_call *call)
{
    return result_rows(call, "no_draw.expected_return") > 0;
}

static const char *analysis_heading(front_call *call, sh_store *store)
{
    sh_text heading = {0};
    sh_write(&heading, "%s", paytable_heading(call, store));
    SH_SAY(&heading, "plot.comma");
    SH_SAY(&heading, is_of_best_play(call) ? "plot.best_play" : "plot.no_draw");
    return sh_store_text(store, &heading);
}

static sh_phrase return_in_words(front_call *call, const char *code)
{
    return SH_PHRASE(code, sh_styled(result_number(call, "expected_return"), ".8f").text,
                     sh_styled(result_number(call, "variance"), ".4f").text);
}

static void describe_analysis(front_call *call, sh_report *report)
{
    size_t rows = start_table_of_pays(call, report);
    const double *probabilities = result_numbers(call, "probability", rows);
    const double *shares = result_numbers(call, "share", rows);
    if (!probabilities || !shares) return;
    report->heading = analysis_heading(call, &report->store);
    SH_ADD_NUMBERS(report, "probability", ".8f", probabilities[i]);
    SH_ADD_NUMBERS(report, "share", ".6f", shares[i]);
    sh_add_remark(report, return_in_words(call, "plot.return").text);
    if (is_of_best_play(call)) {
        const char *whole = result_enter(call, ".no_draw.");
        sh_add_remark(report, return_in_words(call, "draw.with_no_draw").text);
        result_enter(call, whole);
    }
    double expected_return = result_number(call, "expected_return");
    sh_add_figure(report, "expected_return", expected_return);
    sh_add_figure(report, "house_edge", 1 - expected_return);
    sh_add_figure(report, "variance", result_number(call, "variance"));
}

static void plot_analysis(front_call *call, result_plot_request request, sh_chart *chart)
{
    (void)request;
    const char *heading = analysis_heading(call, &chart->store);
    chart->title = SH_STORE(&chart->store, "report.two_lines", SH_KEPT(heading),
                            return_in_words(call, "plot.return"));
    plot_by_pay_row(call, chart, "share", SH_FIXED("plot.share_of_return"), ".4f");
}

const result_type result_paytable_types[] = {
    {"paytable", describe_paytable, plot_paytable, {0}},
    {"analysis", describe_analysis, plot_analysis, {0}},
    {0},
};
