/* The survival function of a statistic, by importance sampling from a defensive mixture.
 *
 * Plain Monte Carlo sees nothing rarer than one table in those that it draws. So most tables are
 * drawn from distributions with heavier tails, the proposals. Each table then counts with its
 * weight: its null probability over its mean probability under all the proposals.
 *
 * A table is drawn cell by cell, rarest first, each count a binomial share of what is left. A
 * proposal moves each cell's share up or down by some standard deviations, with some chance. Moving
 * one cell far finds tables with too many straight flushes, and moving all a little finds tables
 * that are off everywhere. A quarter of the proposals move nothing, so no weight is above 4.
 *
 * Example: 1,000 hands hold three straight flushes once in two million times. A proposal that
 * expects four of them draws such tables often, and each gets a weight near 0.0001. */
#include "showhand/survival.h"

#include "base/integers.h"
#include "random/variates.h"
#include "run/run.h"
#include "stats/special.h"
#include "stats/statistic.h"
#include "words/text.h"

#include <math.h>
#include <stdlib.h>

#define LEAST_SURVIVAL 1e-12
#define GREATEST_RELATIVE_ERROR 0.2
#define SURVIVAL_STEP 1.05

enum {
    MOVING_PROPOSALS = 12,
    ALL_PROPOSALS = 16,
    MOST_MOVED_CELLS = 1000, /* with more, too few tables are drawn to share among proposals */
    SURVIVAL_CELL_DRAWS = 2000000, /* enough to reach 1e-12 with the nine poker categories */
    MOST_SURVIVAL_TABLES = 200000,
    FEWEST_SURVIVAL_TABLES = 96,
    SURVIVAL_CELLS_PER_CHUNK = 4096
};

/* A share in place of the null one, and the log likelihood ratios of a success and a failure. */
typedef struct {
    double share, log_success, log_failure;
} moved_share;

typedef struct {
    moved_share down, up;
} cell_moves;

typedef struct {
    double statistic, weight;
} weighted_table;

typedef struct {
    sh_statistic statistic;
    sh_cells cells;
    uint64_t seed, tables, tables_per_chunk;
    double *shares;                        /* of each cell, in itself and those after it */
    cell_moves (*moves)[MOVING_PROPOSALS]; /* for each cell; NULL for plain Monte Carlo */
    double chances[MOVING_PROPOSALS];      /* that a proposal moves a cell */
    weighted_table *drawn;
} survival_work;

/* In the angle whose squared sine is the share, every binomial has the deviation 1 / (2 sqrt(n)).
 * A move stops short of the shares 0 and 1. */
static moved_share move_share(double share, double trials, double deviations)
{
    const double right_angle = 1.5707963267948966;
    double angle = asin(sqrt(share)), wanted = angle + deviations / (2 * sqrt(trials));
    double sine = sin(fmax(angle / 8, fmin(wanted, right_angle - (right_angle - angle) / 8)));
    double moved = sine * sine > 0 && sine * sine < 1 ? sine * sine : share;
    double ratio = (moved - share) / share;
    return (moved_share){moved, isfinite(ratio) ? log1p(ratio) : log(moved) - log(share),
                         log1p((share - moved) / (1 - share))};
}

/* Each distance is about a normal quantile that the proposal serves: 6.5 is that of 4e-11. It is
 * spent on one cell, on three, or spread over all as a chi-square's quantile would be. */
static void plan_proposal(survival_work *work, int proposal)
{
    static const double distances[] = {2, 3.5, 5, 6.5};
    double df = (double)work->cells.count - 1, z = distances[proposal % 4];
    double moved_cells = fmin(df, (double[]){1, 3, df}[proposal / 4]);
    double deviations = z / sqrt(moved_cells);
    if (proposal / 4 == 2) deviations = sqrt((z * sqrt(2 * df) + 2 * z * z / 3) / df);
    work->chances[proposal] = moved_cells / df;
    double trials = 0;
    for (size_t i = work->cells.count; i-- > 0;) {
        trials += sh_expected_in(&work->cells, i);
        if (work->shares[i] < 1)
            work->moves[i][proposal] =
                (cell_moves){move_share(work->shares[i], trials, -deviations),
                             move_share(work->shares[i], trials, deviations)};
    }
}

static double likelihood_ratio(moved_share move, double count, double trials)
{
    return exp(count * move.log_success + (trials - count) * move.log_failure);
}

static double proposed_share(const survival_work *work, size_t cell, int proposal,
                             sh_stream *stream)
{
    if (!work->moves || proposal >= MOVING_PROPOSALS) return work->shares[cell];
    double lot = sh_next_fraction(stream) / work->chances[proposal];
    const cell_moves *moves = &work->moves[cell][proposal];
    if (lot >= 1) return work->shares[cell];
    return lot < 0.5 ? moves->down.share : moves->up.share;
}

static weighted_table draw_weighted_table(const survival_work *work, int proposal,
                                          sh_stream *stream)
{
    gsl_rng generator = sh_generator_on(stream);
    sh_statistic_sum sum = {0};
    double left = work->cells.total, log_ratios[MOVING_PROPOSALS] = {0};
    for (size_t i = 0; i < work->cells.count; i++) {
        bool is_random = left > 0 && work->shares[i] < 1;
        double count = left;
        if (is_random)
            count = sh_draw_binomial(&generator, left, proposed_share(work, i, proposal, stream));
        for (int p = 0; is_random && work->moves && p < MOVING_PROPOSALS; p++) {
            double moved = likelihood_ratio(work->moves[i][p].down, count, left) +
                           likelihood_ratio(work->moves[i][p].up, count, left);
            log_ratios[p] += log(1 - work->chances[p] + work->chances[p] * moved / 2);
        }
        sh_add_cell(&sum, work->statistic, count, sh_expected_in(&work->cells, i),
                    work->cells.total);
        left -= count;
    }
    double ratios = ALL_PROPOSALS - MOVING_PROPOSALS;
    for (int p = 0; p < MOVING_PROPOSALS; p++) ratios += exp(log_ratios[p]);
    return (weighted_table){sum.value, ALL_PROPOSALS / ratios};
}

// NOLINTNEXTLINE(readability-non-const-parameter): the type is that of sh_job
static sh_status draw_weighted_chunk(const void *context, uint64_t chunk, uint64_t *sums,
                                     sh_error *error)
{
    (void)sums, (void)error;
    const survival_work *work = context;
    sh_stream stream = sh_seed_stream(work->seed, ~chunk);
    uint64_t end = sh_min_u64((chunk + 1) * work->tables_per_chunk, work->tables);
    for (uint64_t table = chunk * work->tables_per_chunk; table < end; table++)
        work->drawn[table] = draw_weighted_table(work, (int)(table % ALL_PROPOSALS), &stream);
    return SH_OK;
}

static int by_falling_statistic(const void *first, const void *second)
{
    const weighted_table *a = first, *b = second;
    if (a->statistic != b->statistic) return a->statistic < b->statistic ? 1 : -1;
    return (a->weight > b->weight) - (a->weight < b->weight);
}

static sh_status plan_survival(survival_work *work, sh_error *error)
{
    sh_cells *cells = &work->cells;
    if (work->statistic != SH_KS) { /* which depends on the order */
        sh_cells given = *cells;
        sh_status status = sh_sort_cells(&given, cells, error);
        free(given.cells);
        SH_TRY(status);
    }
    bool moving = cells->count > 1 && cells->count <= MOST_MOVED_CELLS;
    uint64_t tables = (moving ? 1 : 4) * (uint64_t)SURVIVAL_CELL_DRAWS / cells->count;
    if (work->tables) tables = work->tables;
    if (tables < FEWEST_SURVIVAL_TABLES) tables = FEWEST_SURVIVAL_TABLES;
    work->tables = sh_min_u64(tables, MOST_SURVIVAL_TABLES) / ALL_PROPOSALS * ALL_PROPOSALS;
    work->tables_per_chunk = SURVIVAL_CELLS_PER_CHUNK / cells->count + 1;
    work->shares = malloc(cells->count * sizeof *work->shares);
    work->drawn = malloc(work->tables * sizeof *work->drawn);
    work->moves = moving ? calloc(cells->count, sizeof *work->moves) : NULL;
    if (!work->shares || !work->drawn || (moving && !work->moves)) return SH_OUT_OF_MEMORY(error);
    double rest = 0;
    for (size_t i = cells->count; i-- > 0;) {
        rest += cells->cells[i].probability;
        work->shares[i] = cells->cells[i].probability / rest;
    }
    for (int p = 0; moving && p < MOVING_PROPOSALS; p++) plan_proposal(work, p);
    return SH_OK;
}

static void reverse_points(sh_survival *curve)
{
    for (size_t i = 0; i < curve->count / 2; i++) {
        sh_survival_point point = curve->points[i];
        curve->points[i] = curve->points[curve->count - 1 - i];
        curve->points[curve->count - 1 - i] = point;
    }
}

/* Adds up the weights from the greatest statistic down, and keeps a point at each rise of a step.
 * Where the sum is too uncertain, the points further out are dropped too. */
static sh_status trace_survival(const survival_work *work, sh_survival *out, sh_error *error)
{
    size_t most = 2 + (size_t)(-log(LEAST_SURVIVAL) / log(SURVIVAL_STEP));
    out->points = calloc(most, sizeof *out->points);
    if (!out->points) return SH_OUT_OF_MEMORY(error);
    const weighted_table *drawn = work->drawn;
    double all = 0, sum = 0, squares = 0,
           offset = sh_chi_square_offset(work->statistic, &work->cells);
    for (uint64_t i = 0; i < work->tables; i++) all += drawn[i].weight;
    for (uint64_t i = 0; i < work->tables; i++) {
        sum += drawn[i].weight / all;
        squares += pow(drawn[i].weight / all, 2);
        bool is_last = i + 1 == work->tables;
        if (!is_last && drawn[i + 1].statistic >= sh_tie_threshold(drawn[i].statistic)) continue;
        double deviation = sqrt(fmax(0, squares - sum * sum / (double)work->tables));
        if (sum < LEAST_SURVIVAL || deviation > GREATEST_RELATIVE_ERROR * sum)
            out->count = 0;
        else if (!out->count || is_last ||
                 sum > SURVIVAL_STEP * out->points[out->count - 1].probability)
            out->points[out->count++] = (sh_survival_point){
                drawn[i].statistic + offset, is_last ? 1 : fmin(sum, 1), is_last ? 0 : deviation};
    }
    reverse_points(out);
    return SH_OK;
}

static sh_status read_null_cells(survival_work *work, const sh_table *table,
                                 const sh_gof_options *options, sh_error *error)
{
    SH_TRY(sh_choose_statistic(options->statistic, &work->statistic, error));
    SH_TRY(sh_read_table(table, true, &work->cells, error));
    size_t *groups = malloc(work->cells.count * sizeof *groups);
    if (!groups) return SH_OUT_OF_MEMORY(error);
    sh_status status = sh_pool_cells(&work->cells, options->pool, groups, error);
    free(groups);
    return status;
}

static sh_status estimate_survival(survival_work *work, const sh_table *table,
                                   const sh_gof_options *options, const sh_run *run,
                                   sh_survival *out, sh_error *error)
{
    /* With no tables to draw, this checks the options and gives the observed statistic. */
    sh_gof_options only_observed = *options;
    only_observed.replicates = 0;
    SH_TRY(sh_null_statistics(table, &only_observed, run, &out->observed, error));
    SH_TRY(read_null_cells(work, table, options, error));
    SH_TRY(plan_survival(work, error));
    sh_job job = {.chunks = sh_divide_up(work->tables, work->tables_per_chunk),
                  .context = work,
                  .do_chunk = draw_weighted_chunk};
    SH_TRY(sh_run_job(&job, run, error));
    qsort(work->drawn, work->tables, sizeof *work->drawn, by_falling_statistic);
    out->tables = work->tables;
    return trace_survival(work, out, error);
}

sh_status sh_null_survival(const sh_table *table, const sh_gof_options *options, const sh_run *run,
                           sh_survival *out, sh_error *error)
{
    *out = (sh_survival){0};
    survival_work work = {.seed = options->seed, .tables = options->replicates};
    sh_status status = estimate_survival(&work, table, options, run, out, error);
    free(work.cells.cells);
    free(work.shares);
    free(work.moves);
    free(work.drawn);
    return status;
}

void sh_chi_square_survival(double df, sh_survival_point *out, size_t count)
{
    double first = fmax(0, df - 5 * sqrt(2 * df)); /* five standard deviations below the mean */
    double step = (sh_chi_square_critical(1e-13, df) - first) / (double)count;
    for (size_t i = 0; i < count; i++) {
        double statistic = first + step * (double)(i + 1);
        out[i] = (sh_survival_point){statistic, exp(sh_log_chi_square_tail(statistic, df)), 0};
    }
}
