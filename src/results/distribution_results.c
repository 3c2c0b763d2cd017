/* Counts by cell. The facts are a question's, as front_query reads them; the counts, as
 * front_counts does, in any order; `kind`, `dealt` and `note`; the preset of a pay `table`; how the
 * deck was shuffled; and the columns `seed`, `skip`, `n` and `rng` of the shards. */
#include "results/distribution_results.h"
#include "base/integers.h"
#include "results/joint_tables.h"
#include "results/moment_charts.h"
#include "results/tree_chart.h"
#include "results/venn_chart.h"
#include "tally/counts.h"

#include "results/cell_charts.h"
#include "results/convergence.h"
#include "results/deal_words.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* NaN unless all shards have one seed. */
static double seed_of_shards(front_call *call)
{
    size_t count = result_rows(call, "seed");
    const double *seeds = result_numbers(call, "seed", count);
    for (size_t i = 1; seeds && i < count; i++)
        if (seeds[i] != seeds[0]) return NAN;
    return seeds && count ? seeds[0] : NAN;
}

static void add_way_of_dealing(front_call *call, sh_text *heading)
{
    double seed = seed_of_shards(call);
    if (!isnan(seed)) RESULT_ADD_PART(heading, "plot.seed", sh_styled(seed, ".0f").text);
    size_t shards = result_rows(call, "rng");
    const char *const *rngs = result_texts(call, "rng", shards);
    for (size_t i = 0; rngs && i < shards; i++) {
        size_t first = 0;
        while (strcmp(rngs[first], rngs[i]) != 0) first++;
        if (first == i && *rngs[i]) RESULT_ADD_PART(heading, "common.text", rngs[i]);
    }
    sh_shuffling how = front_shuffling(call);
    if (strcmp(how.shuffle, "fisher_yates") != 0 || how.passes != 1)
        RESULT_ADD_PART(heading, "report.passes", how.shuffle, how.passes);
    if (how.carry_over) RESULT_ADD_PART(heading, "plot.carried_over");
}

const char *result_distribution_heading(front_call *call, sh_store *store)
{
    const sh_counts *counts = front_counts(call);
    if (!counts) return "";
    const char *kind = result_text(call, "kind"), *table = result_text(call, "table");
    const char *start = strcmp(kind, "exact") == 0 ? "plot.all" : "plot.recorded";
    if (strcmp(kind, "simulated") == 0) start = "plot.simulated";
    sh_text heading = {0};
    sh_write_grouped(&heading, sh_counts_total(counts));
    const char *total = sh_store_text(store, &heading);
    double deals = result_number(call, "dealt");
    if (isnan(deals))
        deals = strtod(sh_counts_total(counts), NULL);
    else
        total = SH_STORE(store, "plot.some_of", total, sh_whole(deals).text);
    bool is_exact = strcmp(kind, "exact") == 0;
    if (is_exact && !result_shows_counts(call, sh_counts_total(counts)))
        SH_SAY(&heading, "source.exact_for", result_draws(call));
    else
        SH_SAY(&heading, start, SH_KEPT(total),
               *table ? SH_PHRASE("plot.plays_at", deals, table)
                      : result_deals(call, deals, is_exact));
    if (!*table) result_add_seen_cards(call, &heading);
    const char *of = result_text(call, "of"), *given = result_text(call, "given");
    const char *second = result_text(call, "second_of");
    if (*second)
        RESULT_ADD_PART(&heading, "plot.by_both", of, second);
    else if (*of)
        RESULT_ADD_PART(&heading, "plot.by", of);
    if (*given) RESULT_ADD_PART(&heading, "plot.given", given);
    add_way_of_dealing(call, &heading);
    return sh_store_text(store, &heading);
}

static sh_excerpt fraction_of_digits(const char *digits, const char *total)
{
    int64_t above = strtoll(digits, NULL, 10), below = strtoll(total, NULL, 10);
    int64_t divisor = sh_max_i64(1, sh_common_divisor(above, below));
    if (below == divisor) return sh_figure("%" PRId64, above / divisor);
    return sh_figure("%" PRId64 "/%" PRId64, above / divisor, below / divisor);
}

static void add_table_of_cells(front_call *call, const char *total, bool is_exact,
                               sh_report *report)
{
    enum { LONGEST_DENOMINATOR = 15 };
    size_t rows = result_rows(call, "categories");
    const char *const *labels = result_labels(call, "categories", rows);
    const char *const *digits = result_texts(call, "digits", rows);
    const double *shares = result_numbers(call, "probabilities", rows);
    if (!labels || !digits || !shares) return;
    sh_start_table(report, "cells", rows);
    SH_ADD_TEXTS(report, "category", SH_PHRASE_COLUMN, labels[i]);
    if (!is_exact || result_shows_counts(call, total))
        SH_ADD_TEXTS(report, "count", SH_DIGITS_COLUMN, digits[i]);
    else if (strlen(total) <= LONGEST_DENOMINATOR)
        SH_ADD_TEXTS(report, "fraction", SH_FIGURE_COLUMN,
                     fraction_of_digits(digits[i], total).text);
    SH_ADD_NUMBERS(report, "probability", ".8f", shares[i]);
}

static void describe_distribution(front_call *call, sh_report *report)
{
    size_t rows = result_rows(call, "categories");
    const sh_counts *counts = front_counts(call);
    if (!counts) return;
    bool is_exact = strcmp(result_text(call, "kind"), "exact") == 0;
    report->heading = result_distribution_heading(call, &report->store);
    if (sh_counts_kind(counts) != SH_PAIR_CELLS ||
        !result_describe_joint(call, counts, is_exact, report))
        add_table_of_cells(call, sh_counts_total(counts), is_exact, report);
    sh_moments moments = result_moments(call, counts);
    if (sh_counts_kind(counts) == SH_NUMBER_CELLS && !isnan(moments.mean))
        SH_REMARK(report, "report.moments", sh_styled(moments.mean, ".6g").text,
                  sh_styled(moments.variance, ".6g").text);
    if (!*result_text(call, "table")) {
        result_remark_on_deck(call, report);
        sh_add_remark(report, result_phrase(call, "note"));
    }
    sh_add_text_figure(report, "kind", result_text(call, "kind"));
    sh_add_figure(report, "cells", (double)rows);
    sh_add_figure(report, "total", strtod(sh_counts_total(counts), NULL));
    sh_add_figure(report, "mean", moments.mean);
    sh_add_figure(report, "variance", moments.variance);
    sh_add_figure(report, "seed", seed_of_shards(call));
}

static void label_with_counts(sh_chart *chart, result_cells cells, const double *shares,
                              const char *const *digits)
{
    enum { LONGEST_LABEL = 20 };
    size_t longest = 0;
    for (size_t i = 0; i < cells.count; i++)
        if (strlen(digits[i]) > longest) longest = strlen(digits[i]);
    if (cells.are_numbers || chart->x.has_no_ticks || longest > LONGEST_LABEL) return;
    double room = 0.016 * (double)longest; /* as a share of the axis */
    sh_axis *axis = &chart->y;
    axis->to *= axis->is_log ? pow(axis->to / axis->from, room) : 1 + room;
    sh_add_layer(chart, SH_LABELS, SH_BLACK_INK, NULL);
    for (size_t i = 0; i < cells.count; i++) {
        sh_text count = {0};
        sh_write_grouped(&count, digits[i]);
        sh_add_mark(chart, (sh_mark){.x = cells.at[i],
                                     .y = fmax(shares[i], axis->from),
                                     .text = sh_store_text(&chart->store, &count)});
    }
}

static void plot_cells(front_call *call, result_plot_request request, sh_chart *chart)
{
    const char *kind = result_text(call, "cells");
    result_cells cells = result_lay_out_cells(call, chart, kind, result_text(call, "of"));
    const double *shares = result_numbers(call, "probabilities", cells.count);
    const char *const *digits = result_texts(call, "digits", cells.count);
    if (!cells.at || !shares || !digits) return;
    bool is_log = result_wants_log(request, kind);
    bool is_exact = strcmp(result_text(call, "kind"), "exact") == 0;
    result_share_span span = result_widen_span((result_share_span){0}, shares, cells.count);
    sh_scale_shares(chart, is_exact ? SH_FIXED("plot.probability") : SH_FIXED("plot.proportion"),
                    span.least, span.most, is_log);

    /* The length of a bar on a log scale would depend on where the axis starts. */
    if (strcmp(request.kind, "points") == 0 || (strcmp(request.kind, "auto") == 0 && is_log)) {
        result_add_shares(chart, cells, shares, NULL);
    } else {
        sh_add_layer(chart, SH_BARS, chart->observed_ink, NULL);
        for (size_t i = 0; i < cells.count; i++)
            sh_add_bar(chart, cells.at[i], cells.width, 0, shares[i]);
    }
    if (!is_exact || result_shows_counts(call, "")) label_with_counts(chart, cells, shares, digits);
}

static bool is_kind(result_plot_request request, const char *kind)
{
    return strcmp(request.kind, kind) == 0;
}

static void plot_distribution(front_call *call, result_plot_request request, sh_chart *chart)
{
    const sh_counts *counts = front_counts(call);
    if (!counts) return;
    bool is_exact = strcmp(result_text(call, "kind"), "exact") == 0,
         is_joint = counts->kind == SH_PAIR_CELLS;
    chart->title = result_distribution_heading(call, &chart->store);
    if (is_kind(request, "heatmap") && !is_joint) FRONT_REFUSE_AS(call, "picture.needs_joint");
    if ((is_kind(request, "tree") || is_kind(request, "venn")) && !is_exact)
        FRONT_REFUSE_AS(call, "picture.needs_exact");
    if (is_kind(request, "convergence"))
        result_plot_convergence(call, chart->title, chart);
    else if (is_kind(request, "mean"))
        result_plot_running_mean(call, chart);
    else if (is_kind(request, "normal"))
        result_plot_normal(call, counts, is_exact, chart);
    else if (is_kind(request, "tree"))
        result_plot_tree(call, front_query(call, front_deal(call)), chart);
    else if (is_kind(request, "venn"))
        result_plot_venn(call, front_query(call, front_deal(call)), chart);
    else if (is_kind(request, "heatmap") || (is_kind(request, "auto") && is_joint))
        result_plot_joint(call, counts, is_exact, chart);
    else
        plot_cells(call, request, chart);
}

const result_type result_distribution_types[] = {
    {"distribution",
     describe_distribution,
     plot_distribution,
     {"bars", "points", "convergence", "mean", "normal", "heatmap", "tree", "venn"}},
    {0},
};
