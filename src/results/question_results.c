/* A probability, an expected value and a deck. */
#include "results/deal_words.h"
#include "results/tree_chart.h"
#include "results/venn_chart.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_FRACTION_SHOWN = 140 };

/* Such as "0.369637 (1 in 2.71)". */
static sh_phrase value_with_odds(double value)
{
    sh_excerpt digits = sh_styled(value, ".6g");
    if (!(value > 0 && value < 1)) return SH_PHRASE("common.text", digits.text);
    const char *style = value > 1e-15 && value < 0.01 ? ",.0f" : ".3g";
    return SH_PHRASE("report.one_in", digits.text, sh_styled(1 / value, style).text);
}

static const char *probability_as_equation(front_call *call, sh_store *store)
{
    const char *given = result_text(call, "given"), *fraction = result_text(call, "fraction");
    sh_text line = {0};
    if (*given)
        SH_SAY(&line, "report.conditional", result_text(call, "of"), given);
    else
        SH_SAY(&line, "report.probability", result_text(call, "of"));
    if (strchr(fraction, '/') && strlen(fraction) <= LONGEST_FRACTION_SHOWN)
        SH_SAY(&line, "report.equals", fraction);
    SH_SAY(&line, "report.equals", value_with_odds(result_number(call, "value")));
    return sh_store_text(store, &line);
}

static const char *grouped_digits(sh_store *store, const char *digits)
{
    sh_text text = {0};
    sh_write_grouped(&text, digits);
    return sh_store_text(store, &text);
}

/* Such as "Exact: 953,940 of 2,598,960 hands of 5 cards". */
static const char *how_probability_was_found(front_call *call, sh_store *store)
{
    const char *total = result_text(call, "total");
    bool is_exact = *result_text(call, "fraction");
    sh_text line = {0};
    if (is_exact && !result_shows_counts(call, total))
        SH_SAY(&line, "source.exact_for", result_draws(call));
    else
        SH_SAY(&line, is_exact ? "report.counted" : "report.estimated",
               grouped_digits(store, result_text(call, "count")), grouped_digits(store, total),
               result_deals(call, strtod(total, NULL), is_exact));
    result_add_seen_cards(call, &line);
    if (!is_exact && *result_text(call, "given"))
        RESULT_ADD_PART(&line, "report.out_of", sh_whole(result_number(call, "dealt")).text);
    if (!is_exact)
        RESULT_ADD_PART(&line, "plot.seed", sh_styled(result_number(call, "seed"), ".0f").text);
    return sh_store_text(store, &line);
}

/* NULL for a probability that is exact. */
static const double *interval_of_estimate(front_call *call)
{
    return result_rows(call, "interval") ? result_numbers(call, "interval", 2) : NULL;
}

static void describe_probability(front_call *call, sh_report *report)
{
    const char *how = how_probability_was_found(call, &report->store);
    const char *given = result_text(call, "given"), *fraction = result_text(call, "fraction");
    double value = result_number(call, "value");
    if (report->is_typeset) {
        report->heading = how;
        sh_start_table(report, "probability", 1);
        SH_ADD_TEXTS(report, "event", SH_TEXT_COLUMN, result_text(call, "of"));
        if (*given) SH_ADD_TEXTS(report, "given", SH_TEXT_COLUMN, given);
        if (*fraction && strlen(fraction) <= LONGEST_FRACTION_SHOWN)
            SH_ADD_TEXTS(report, "fraction", SH_FIGURE_COLUMN, fraction);
        SH_ADD_TEXTS(report, "probability", SH_FIGURE_COLUMN, value_with_odds(value).text);
    } else {
        report->heading =
            SH_STORE(&report->store, "report.two_lines",
                     SH_KEPT(probability_as_equation(call, &report->store)), SH_KEPT(how));
    }
    const double *interval = interval_of_estimate(call);
    if (interval)
        SH_REMARK(report, "report.interval", sh_styled(interval[0], ".6g").text,
                  sh_styled(interval[1], ".6g").text);
    result_remark_on_deck(call, report);
    sh_add_remark(report, result_phrase(call, "note"));
    sh_add_figure(report, "probability", value);
    sh_add_figure(report, "count", strtod(result_text(call, "count"), NULL));
    sh_add_figure(report, "total", strtod(result_text(call, "total"), NULL));
    sh_add_figure(report, "seed", result_number(call, "seed"));
}

/* Its event is the fact `of`. */
static const sh_query *query_of_probability(front_call *call)
{
    sh_query_options options = {.deal = front_deal(call),
                                .event = front_required_text(call, "of"),
                                .given = front_text(call, "given", NULL)};
    return front_new_query(call, &options);
}

static void plot_probability(front_call *call, result_plot_request request, sh_chart *chart)
{
    double value = result_number(call, "value");
    const char *const rows[] = {SH_FIXED("report.holds"), SH_FIXED("report.fails")};
    chart->title = probability_as_equation(call, &chart->store);
    if (strcmp(request.kind, "auto") != 0) {
        bool is_tree = strcmp(request.kind, "tree") == 0;
        (is_tree ? result_plot_tree : result_plot_venn)(call, query_of_probability(call), chart);
        return;
    }
    sh_chart_bars(chart, rows, (double[]){value, 1 - value}, 2, SH_FIXED("plot.probability"),
                  ".4g");
    const double *interval = interval_of_estimate(call);
    if (!interval) return;
    sh_add_layer(chart, SH_SEGMENTS, chart->expected_ink, SH_FIXED("report.its_interval"));
    sh_add_mark(chart, (sh_mark){.x = -0.25, .y = interval[0], .x2 = -0.25, .y2 = interval[1]});
}

static void describe_expectation(front_call *call, sh_report *report)
{
    static const char *const moments[] = {SH_FIXED("report.mean"), SH_FIXED("report.variance")};
    const double *values = result_numbers(call, "value", 2);
    const char *const *fractions = result_texts(call, "fraction", 2);
    if (!values || !fractions) return;
    report->heading = result_phrase(call, "source");
    sh_start_table(report, "moments", 2);
    SH_ADD_TEXTS(report, "moment", SH_PHRASE_COLUMN, moments[i > 0]);
    SH_ADD_NUMBERS(report, "value", ".6g", values[i]);
    SH_ADD_TEXTS(report, "fraction", SH_TEXT_COLUMN, fractions[i]);
    sh_add_figure(report, "mean", values[0]);
    sh_add_figure(report, "variance", values[1]);
}

static void plot_expectation(front_call *call, result_plot_request request, sh_chart *chart)
{
    (void)request;
    const char *const rows[] = {SH_FIXED("report.mean"), SH_FIXED("report.deviation")};
    const double *values = result_numbers(call, "value", 2);
    if (!values) return;
    chart->title = result_phrase(call, "source");
    sh_chart_bars(chart, rows, (double[]){values[0], sqrt(values[1])}, 2, NULL, ".6g");
}

static void describe_deck(front_call *call, sh_report *report)
{
    const sh_source *source = front_has(call, "drawn_from") ? front_source(call) : NULL;
    const sh_card_deck *deck = source ? NULL : front_deck(call);
    if (source) report->heading = result_source_in_words(&report->store, source);
    if (deck) report->heading = result_deck_in_words(&report->store, deck);
}

const result_type result_question_types[] = {
    {"probability", describe_probability, plot_probability, {"tree", "venn"}},
    {"expectation", describe_expectation, plot_expectation, {0}},
    {"deck", describe_deck, NULL, {0}},
    {0},
};
