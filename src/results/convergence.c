#include "results/convergence.h"
#include "results/deal_words.h"

#include <math.h>
#include <string.h>

/* With more cells than this, only the likeliest are drawn. */
enum { MOST_CURVES = 14 };

static void release_replay(void *trace)
{
    sh_trace_free(trace);
}

const sh_trace *result_replay(front_call *call)
{
    const sh_counts *counts = result_rows(call, "seed") == 1 ? front_counts(call) : NULL;
    if (!counts || *sh_counts_total(counts) == '0' || *result_text(call, "table"))
        FRONT_REFUSE_AS(call, "report.no_run");
    const char *rng = result_text(call, "rng");
    const sh_query *query = front_query(call, front_deal(call));
    sh_trace *trace = front_allocate(call, 1, sizeof *trace);
    double run[] = {result_number(call, "n"), result_number(call, "seed"),
                    result_number(call, "skip")};
    for (size_t i = 0; i < SH_COUNT_OF(run); i++)
        if (!(run[i] >= 0 && run[i] <= 0x1p63)) FRONT_REFUSE_AS(call, "report.damaged", "shards");
    if (!trace || !front_keep(call, trace, release_replay)) return NULL;
    sh_shard shard;
    sh_shard_init(&shard, (uint64_t)run[0], (uint64_t)run[1]);
    shard.skip = (uint64_t)run[2];
    shard.rng = *rng ? rng : NULL;
    shard.shuffling = front_shuffling(call);
    const char *facts = result_enter(call, NULL);
    const sh_run *threads = front_threads(call);
    result_enter(call, facts);
    FRONT_RUN(call, sh_query_trace(query, &shard, threads, trace, &call->error));
    return front_ok(call) ? trace : NULL;
}

void result_set_run_axis(front_call *call, const sh_trace *trace, sh_chart *chart)
{
    sh_set_axis(chart, &chart->x,
                result_has_items(call) ? SH_FIXED("source.repetitions")
                                       : SH_FIXED("plot.hands_dealt"),
                trace->hands[0], trace->hands[trace->rows - 1], true);
}

/* Returns how many there are, in the cells' own order. */
static size_t choose_curves(const sh_counts *exact, size_t chosen[MOST_CURVES], bool *are_all)
{
    size_t cells = sh_counts_size(exact), possible = 0, count = 0;
    for (size_t cell = 0; cell < cells; cell++) possible += sh_counts_probability(exact, cell) > 0;
    *are_all = possible <= MOST_CURVES;
    for (size_t cell = 0; cell < cells; cell++) {
        if (!(sh_counts_probability(exact, cell) > 0)) continue;
        chosen[count++] = cell;
        if (*are_all || count <= SH_SERIES_INKS) continue;
        size_t rarest = 0;
        for (size_t i = 1; i < count; i++)
            if (sh_counts_probability(exact, chosen[i]) <=
                sh_counts_probability(exact, chosen[rarest]))
                rarest = i;
        memmove(&chosen[rarest], &chosen[rarest + 1], (--count - rarest) * sizeof *chosen);
    }
    return count;
}

static void add_convergence_curve(sh_chart *chart, const sh_trace *trace, size_t cell, sh_ink ink)
{
    size_t cells = sh_counts_size(trace->exact);
    sh_add_layer(chart, SH_BAND, sh_faded_ink(ink, 0.2), NULL);
    for (size_t row = 0, at = cell; row < (size_t)trace->rows; row++, at += cells)
        if (trace->lower[at] > 0)
            sh_add_mark(chart, (sh_mark){.x = trace->hands[row],
                                         .y = trace->lower[at],
                                         .x2 = trace->hands[row],
                                         .y2 = trace->upper[at]});
    sh_add_rule_at_y(chart, sh_counts_probability(trace->exact, cell), ink, SH_DOTTED, NULL);
    sh_add_layer(chart, SH_LINE, ink, result_label(sh_counts_name(trace->exact, cell)).text);
    for (size_t row = 0, at = cell; row < (size_t)trace->rows; row++, at += cells)
        sh_add_point(chart, trace->hands[row],
                     trace->proportion[at] > 0 ? trace->proportion[at] : NAN);
}

void result_plot_convergence(front_call *call, const char *heading, sh_chart *chart)
{
    const sh_trace *trace = result_replay(call);
    if (!trace) return;
    size_t chosen[MOST_CURVES];
    bool are_all = true;
    size_t count = choose_curves(trace->exact, chosen, &are_all);
    sh_phrase what = SH_PHRASE("plot.convergence");
    if (!are_all) what = SH_PHRASE("plot.likeliest", what, count);
    chart->title = SH_STORE(&chart->store, "report.two_lines", SH_KEPT(heading), what);
    chart->height = 5.5;
    chart->has_legend_aside = true;
    double least = 1;
    for (size_t i = 0; i < count; i++)
        least = fmin(least, sh_counts_probability(trace->exact, chosen[i]));
    result_set_run_axis(call, trace, chart);
    sh_set_axis(chart, &chart->y, SH_FIXED("plot.proportion"), least / 10, 1.2, true);
    for (size_t i = count; i-- > 0;)
        add_convergence_curve(chart, trace, chosen[i], sh_series_ink(i));
}
