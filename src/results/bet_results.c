/* The sheet of a bet. Its facts are the part `distribution`, the `pays` and `returns` of its cells,
 * `includes_stake`, the `edge` with its `fraction`, and the standard `deviation`. */
#include "results/deal_words.h"
#include "results/distribution_results.h"

#include <string.h>

typedef struct {
    size_t rows;
    const char *heading, *total;
    const char *const *labels, *const *digits, *const *pays;
    const double *shares, *returns;
    bool shows_ways;
} bet_sheet;

static bet_sheet read_bet_sheet(front_call *call, sh_store *store)
{
    const char *whole = result_enter(call, ".distribution.");
    const sh_counts *counts = front_counts(call);
    bet_sheet sheet = {.rows = result_rows(call, "categories"),
                       .heading = result_distribution_heading(call, store),
                       .total = counts ? sh_counts_total(counts) : ""};
    sheet.labels = result_labels(call, "categories", sheet.rows);
    sheet.digits = result_texts(call, "digits", sheet.rows);
    sheet.shares = result_numbers(call, "probabilities", sheet.rows);
    sheet.shows_ways = result_shows_counts(call, sheet.total);
    result_enter(call, whole);
    sheet.pays = result_texts(call, "pays", sheet.rows);
    sheet.returns = result_numbers(call, "returns", sheet.rows);
    return sheet;
}

static sh_phrase edge_in_words(front_call *call)
{
    enum { LONGEST_EDGE = 40 };
    const char *fraction = result_text(call, "fraction");
    double edge = result_number(call, "edge");
    return SH_PHRASE("bet.edge", sh_styled(edge, ".4%").text,
                     strlen(fraction) <= LONGEST_EDGE ? fraction : sh_styled(edge, ".10g").text,
                     sh_styled(result_number(call, "deviation"), ".6g").text);
}

static void describe_bet(front_call *call, sh_report *report)
{
    bet_sheet sheet = read_bet_sheet(call, &report->store);
    double edge = result_number(call, "edge");
    bool includes_stake = result_number(call, "includes_stake") == 1;
    if (!front_ok(call)) return;
    size_t last = sheet.rows;
    report->heading = sheet.heading;
    sh_start_table(report, "sheet", last + 1);
    SH_ADD_TEXTS(report, "event", SH_PHRASE_COLUMN,
                 i < last ? sheet.labels[i] : SH_FIXED("bet.all"));
    if (sheet.shows_ways)
        SH_ADD_TEXTS(report, "ways", SH_DIGITS_COLUMN, i < last ? sheet.digits[i] : sheet.total);
    SH_ADD_NUMBERS(report, "probability", ".6f", i < last ? sheet.shares[i] : 1);
    SH_ADD_TEXTS(report, "pay", SH_FIGURE_COLUMN, i < last ? sheet.pays[i] : "");
    SH_ADD_NUMBERS(report, "return", ".6f", i < last ? sheet.returns[i] : includes_stake - edge);
    sh_add_remark(report, edge_in_words(call).text);
    if (edge < 0) SH_REMARK(report, "bet.player_gains");
    SH_REMARK(report, includes_stake ? "bet.pays_for" : "bet.pays_to");
    const char *whole = result_enter(call, ".distribution.");
    result_remark_on_deck(call, report);
    sh_add_remark(report, result_phrase(call, "note"));
    result_enter(call, whole);
    sh_add_figure(report, "house_edge", edge);
    sh_add_figure(report, "standard_deviation", result_number(call, "deviation"));
}

static void plot_bet(front_call *call, result_plot_request request, sh_chart *chart)
{
    (void)request;
    bet_sheet sheet = read_bet_sheet(call, &chart->store);
    if (!front_ok(call)) return;
    chart->title =
        SH_STORE(&chart->store, "report.two_lines", SH_KEPT(sheet.heading), edge_in_words(call));
    sh_chart_bars(chart, sheet.labels, sheet.returns, sheet.rows, SH_FIXED("bet.return"), ".4f");
}

const result_type result_bet_types[] = {
    {"bet", describe_bet, plot_bet, {0}},
    {0},
};
