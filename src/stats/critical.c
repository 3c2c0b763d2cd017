/* A quantile of the drawn statistics will do where they take many values. In a sparse table they
 * take few, each with much of the probability. Where chance could have put such a value on the
 * wrong side of alpha, the exact test decides. */
#include "stats/critical.h"

#include "stats/exact.h"
#include "stats/monte_carlo.h"

#include <gsl/gsl_statistics_double.h>

#include <stdlib.h>
#include <string.h>

enum { FEWEST_NULL_TABLES = 40000, NULL_TABLES_IN_TAIL = 400, MOST_NULL_TABLES = 4000000 };

typedef struct {
    double mass, tail;   /* the shares of the tables that tie with it, and that reach it */
    double below, above; /* the next values */
    uint64_t table;      /* one that has it */
} drawn_value;

double sh_null_tables_for(double alpha)
{
    return floor(fmax(FEWEST_NULL_TABLES, NULL_TABLES_IN_TAIL / alpha));
}

static drawn_value locate_value(const sh_table_draws *draws, double value)
{
    drawn_value found = {.below = -1, .above = INFINITY};
    double share = 1 / (double)draws->replicates;
    for (uint64_t i = 0; i < draws->replicates; i++) {
        double other = draws->values[i];
        if (other < sh_tie_threshold(value)) {
            found.below = fmax(found.below, other);
            continue;
        }
        found.tail += share;
        if (sh_tie_threshold(other) > value)
            found.above = fmin(found.above, other);
        else
            found.mass += share, found.table = i;
    }
    return found;
}

/* Replaces the estimate of the tail by the exact one, where that matters and is within reach. */
static sh_status settle_tail(const sh_table_draws *draws, double alpha, const sh_run *run,
                             drawn_value *value, sh_error *error)
{
    double doubt = 4 * sqrt(alpha * (1 - alpha) / (double)draws->replicates);
    if (value->mass < alpha / 20 || fabs(value->tail - alpha) > doubt) return SH_OK;
    sh_cells table = *draws->cells;
    table.cells = malloc(table.count * sizeof *table.cells);
    if (!table.cells) return SH_OUT_OF_MEMORY(error);
    sh_gof_result test = {0};
    sh_status status = sh_draw_table_again(draws, value->table, table.cells, error);
    if (status == SH_OK) status = sh_exact_test(SH_PEARSON, &table, 0, true, run, &test, error);
    free(table.cells);
    if (status == SH_OK) value->tail = test.pvalue;
    return status == SH_TOO_LARGE ? SH_OK : status;
}

/* `draws->values` has room for the statistics twice. */
static sh_status find_critical(const sh_table_draws *draws, double alpha, const sh_run *run,
                               double *out, sh_error *error)
{
    size_t count = draws->replicates;
    uint64_t hits = 0;
    SH_TRY(sh_draw_tables(draws, run, &hits, error));
    double *copy = memcpy(draws->values + count, draws->values, count * sizeof *copy);
    *out = gsl_stats_select(copy, 1, count, count - 1 - (size_t)(alpha * (double)count));
    drawn_value kept = locate_value(draws, *out), rejected = locate_value(draws, kept.above);
    double estimates[] = {kept.tail, rejected.tail};
    SH_TRY(settle_tail(draws, alpha, run, &kept, error));
    SH_TRY(settle_tail(draws, alpha, run, &rejected, error));
    if (kept.tail != estimates[0] && kept.tail <= alpha) *out = kept.below;
    if (rejected.tail != estimates[1] && rejected.tail > alpha) *out = kept.above;
    return SH_OK;
}

sh_status sh_simulated_critical(const sh_cells *cells, double alpha, uint64_t seed,
                                const sh_run *run, double *out, sh_error *error)
{
    double tables = sh_null_tables_for(alpha);
    if (tables > MOST_NULL_TABLES)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "stats.alpha_too_small",
                          (double)NULL_TABLES_IN_TAIL / MOST_NULL_TABLES, alpha);
    sh_table_draws draws = {SH_PEARSON, cells, false, (uint64_t)tables, seed, 0, NULL};
    draws.values = malloc(2 * draws.replicates * sizeof *draws.values);
    if (!draws.values) return SH_OUT_OF_MEMORY(error);
    sh_status status = find_critical(&draws, alpha, run, out, error);
    free(draws.values);
    return status;
}
