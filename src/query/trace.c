/* One run at growing sizes. */
#include "query/query.h"
#include "stats/interval.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    const sh_variable *variable;
    const sh_shard *shard;
    uint64_t *counts; /* by cell, after so many hands */
    uint64_t hands;
    int milestone;
} run_tracer;

/* Goes on to the next of at most SH_MAX_MILESTONES sizes, of which the last is the whole shard. */
static sh_status trace_on(run_tracer *tracer, const sh_run *run, sh_error *error)
{
    double all = (double)tracer->shard->hands, first = fmin(10, all);
    uint64_t hands = 0;
    while (hands <= tracer->hands)
        hands = (uint64_t)round(
            all * pow(first / all, 1 - tracer->milestone++ / (SH_MAX_MILESTONES - 1.0)));
    sh_shard stretch = *tracer->shard;
    stretch.skip += tracer->hands;
    stretch.hands = hands - tracer->hands;
    tracer->hands = hands;

    size_t cells = tracer->variable->cells;
    uint64_t *added = calloc(cells + 1, sizeof *added);
    if (!added) return SH_OUT_OF_MEMORY(error);
    sh_status status =
        sh_tally_deals(tracer->variable, (sh_origin){.shard = &stretch}, run, added, error);
    for (size_t cell = 0; cell < cells; cell++) tracer->counts[cell] += added[cell];
    free(added);
    return status;
}

/* The proportions between which a cell lies 95 times in 100. */
static void find_trace_band(double probability, double hands, double *lower, double *upper)
{
    sh_interval band = hands ? sh_binomial_band(probability, hands, 0.025) : (sh_interval){0, 1};
    *lower = band.lower;
    *upper = band.upper;
}

/* With `given`, the proportions are among the deals that meet it. */
static void add_trace_row(const run_tracer *tracer, sh_trace *trace)
{
    const sh_variable *variable = tracer->variable;
    size_t size = trace->exact->size, first = (size_t)trace->rows * size;
    double counted = 0;
    for (size_t cell = 0; cell < variable->cells; cell++) {
        size_t column = tracer->counts[cell]
                            ? sh_cell_of_value(variable, trace->exact, variable->values[cell])
                            : size;
        if (column < size)
            counted += trace->proportion[first + column] = (double)tracer->counts[cell];
    }
    for (size_t column = 0; column < size; column++) {
        trace->proportion[first + column] /= fmax(1, counted);
        find_trace_band(trace->exact->cells[column].probability, counted,
                        &trace->lower[first + column], &trace->upper[first + column]);
    }
    trace->counted[trace->rows] = counted;
    trace->hands[trace->rows++] = (double)tracer->hands;
}

sh_status sh_query_trace(const sh_query *query, const sh_shard *shard, const sh_run *run,
                         sh_trace *out, sh_error *error)
{
    *out = (sh_trace){0};
    SH_TRY(sh_query_count(query, run, &out->exact, error));
    if (out->exact->size > SH_MOST_NAMED_CELLS + 1)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "count.too_many_to_trace", out->exact->size);
    size_t numbers = SH_MAX_MILESTONES * out->exact->size;
    run_tracer tracer = {.variable = query->variable, .shard = shard};
    if (!(out->proportion = calloc(3 * numbers, sizeof(double)))) return SH_OUT_OF_MEMORY(error);
    if (!(tracer.counts = calloc(query->variable->cells + 1, sizeof(uint64_t))))
        return SH_OUT_OF_MEMORY(error);
    out->lower = out->proportion + numbers;
    out->upper = out->lower + numbers;
    sh_status status = SH_OK;
    while (tracer.hands < shard->hands && (status = trace_on(&tracer, run, error)) == SH_OK)
        add_trace_row(&tracer, out);
    free(tracer.counts);
    return status;
}

void sh_trace_free(sh_trace *trace)
{
    sh_counts_free(trace->exact);
    free(trace->proportion);
    *trace = (sh_trace){0};
}
