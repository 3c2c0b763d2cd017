#include "stats/conditional.h"

#include "base/integers.h"
#include "stats/common_cells.h"
#include "stats/special.h"

#include <math.h>
#include <stdlib.h>

/* How closely a p-value is found. Sharing a term between two steps adds about step^2 / 6 to the
 * variance of the statistic. A tail falls by at most half of itself for each unit, so it rises by
 * at most an eighth of the variance that is added in all. */
typedef struct {
    double negligible_share; /* of the least p-value of interest; thousands of such weights are
                                dropped */
    double added_variance;
    double greatest_correction; /* see sh_choose_common_cells */
} conditional_accuracy;

/* Within 1% down to this p-value, and in a hurry within 5% below it. Both were chosen on the tables
 * of tests/validation/test_conditional_error.py. */
#define LEAST_USUAL_PVALUE 1e-3
static const conditional_accuracy usual_accuracy = {1e-6, 0.02, 0.1},
                                  far_accuracy = {1e-5, 0.16, 0.25};

#define MOST_STATES 8e6
enum { MOST_RARE_CELLS = 1000 };

/* In nanoseconds, measured on 39 suit patterns on a Zen 3. */
#define COST_OF_MOVE 0.15 /* of one state by one count; most are empty, and are passed over */
#define COST_OF_TERM 30.0

/* A rare cell, and the states that matter before it. */
typedef struct {
    double expected;
    sh_count_range counts;
    sh_count_range used;
    double reach; /* this cell and the later ones almost surely add less */
    double expected_in_rest;
} rare_stage;

/* The weights of the states with one number of observations. Only steps `first` until `end` have
 * any. weights[0] is at the first step of the grid. */
typedef struct {
    int64_t first, end;
    double *weights;
} state_row;

typedef struct {
    sh_count_range used;
    int64_t first_step;
    state_row *rows;
    double *numbers;
} state_grid;

typedef struct {
    sh_statistic statistic;
    double total, threshold, negligible, added_variance;
    double step;
    int64_t last_step; /* is at the threshold */
    size_t rare_count;
    rare_stage *stages; /* one more than the rare cells */
    sh_common_cells common;
    sh_pacer pacer;
    double tail;
} conditional_sum;

static double poisson_weight(double count, double expected)
{
    return exp(sh_log_poisson(count, expected));
}

/* Turns the weight of a state into a probability: it is that of all the endings of the table, over
 * that of all tables. */
static double share_of_endings(const conditional_sum *sum, const rare_stage *stage, int64_t used)
{
    return exp(sh_log_poisson(sum->total - (double)used, stage->expected_in_rest) +
               sh_stirling_rest(sum->total));
}

static void find_ranges(conditional_sum *sum, const sh_cells *cells)
{
    double greatest_g = -2 * log(sum->negligible), before = 0, after = sum->common.expected;
    for (size_t j = 0; j < sum->rare_count; j++) {
        rare_stage *stage = &sum->stages[j];
        stage->expected = sh_expected_in(cells, j);
        stage->counts = sh_counts_below(SH_G, stage->expected, greatest_g, sum->total);
        before += stage->expected;
        stage[1].used = sh_counts_below(SH_G, before, greatest_g, sum->total);
    }
    for (size_t j = sum->rare_count + 1; j-- > 0;)
        sum->stages[j].expected_in_rest = after += sum->stages[j].expected;
}

/* Chernoff's bound, at the best of several slopes. In a small table one rare observation can make
 * the statistic huge, and then only the states near the threshold need to be kept. */
static void find_reaches(conditional_sum *sum)
{
    enum { SLOPES = 16 };
    double log_generating[SLOPES];
    for (size_t j = sum->rare_count + 1; j-- > 0;) {
        rare_stage *stage = &sum->stages[j];
        double sums[SLOPES] = {0};
        for (int64_t x = stage->counts.first; j < sum->rare_count && x <= stage->counts.last; x++) {
            double term = sh_cell_term(sum->statistic, (double)x, stage->expected);
            double log_weight = sh_log_poisson((double)x, stage->expected);
            for (int i = 0; i < SLOPES; i++) sums[i] += exp(log_weight + ldexp(0.3, -i) * term);
        }
        stage->reach = sum->threshold;
        for (int i = 0; i < SLOPES; i++) {
            double slope = ldexp(0.3, -i);
            log_generating[i] = j < sum->rare_count
                                    ? log_generating[i] + log(sums[i])
                                    : -(double)sum->common.cells.count / 2 * log1p(-2 * slope);
            stage->reach = fmin(stage->reach, (log_generating[i] - log(sum->negligible)) / slope);
        }
    }
}

static double width_of_range(sh_count_range range)
{
    return (double)(range.last - range.first + 1);
}

static bool is_affordable(const conditional_sum *sum, double budget)
{
    for (const rare_stage *stage = sum->stages; stage <= sum->stages + sum->rare_count; stage++) {
        double states = width_of_range(stage->used) * (stage->reach / sum->step + 2);
        if (states > MOST_STATES) return false;
        budget -= COST_OF_MOVE * states * width_of_range(stage->counts);
    }
    return budget >= COST_OF_TERM * width_of_range(sum->stages[sum->rare_count].used) *
                         (double)sum->common.cells.count;
}

static void free_states(state_grid *grid)
{
    free(grid->rows);
    free(grid->numbers);
}

/* Empty rows, with a zero before and after each. */
static sh_status make_states(const conditional_sum *sum, const rare_stage *stage, state_grid *grid,
                             sh_error *error)
{
    int64_t steps = (int64_t)fmin(ceil(stage->reach / sum->step), (double)sum->last_step) + 1;
    size_t rows = (size_t)width_of_range(stage->used), stride = (size_t)steps + 1;
    *grid = (state_grid){stage->used, sum->last_step + 1 - steps, malloc(rows * sizeof *grid->rows),
                         calloc(rows * stride + 1, sizeof *grid->numbers)};
    if (!grid->rows || !grid->numbers) return SH_OUT_OF_MEMORY(error);
    for (size_t i = 0; i < rows; i++)
        grid->rows[i] = (state_row){steps, 0, grid->numbers + 1 + i * stride};
    return SH_OK;
}

/* Drops the negligible states at both ends of a row. */
static void trim_row(state_row *row, double least_weight)
{
    while (row->first < row->end && row->weights[row->first] < least_weight)
        row->weights[row->first++] = 0;
    while (row->first < row->end && row->weights[row->end - 1] < least_weight)
        row->weights[--row->end] = 0;
}

/* One count of a cell: its term is between `shift` and `shift` + 1 steps. */
typedef struct {
    int64_t shift;
    double lower_weight, upper_weight;
} count_move;

static count_move move_of(const conditional_sum *sum, int64_t count, double expected)
{
    double steps = fmin(sh_cell_term(sum->statistic, (double)count, expected) / sum->step,
                        (double)sum->last_step + 1);
    double weight = poisson_weight((double)count, expected),
           upper = weight * (steps - floor(steps));
    return (count_move){(int64_t)steps, weight - upper, upper};
}

static void add_shared(double *restrict to, const double *restrict from, int64_t count,
                       count_move move)
{
    enum { STRIDE = 8 }; /* a fixed length, which compilers vectorise at -O2 */
    int64_t i = 0;
    for (; i + STRIDE <= count; i += STRIDE)
#pragma GCC unroll 8
        for (int k = 0; k < STRIDE; k++)
            to[i + k] += move.lower_weight * from[i + k] + move.upper_weight * from[i + k - 1];
    for (; i < count; i++) to[i] += move.lower_weight * from[i] + move.upper_weight * from[i - 1];
}

/* Adds the states of a row, moved by a count, to a row that has `steps`. */
static void move_row(const state_row *from, count_move move, state_row *to, int64_t steps)
{
    int64_t first = sh_max_i64(from->first + move.shift, 0);
    int64_t end = sh_min_i64(from->end + move.shift + 1, steps);
    if (first >= end) return;
    add_shared(to->weights + first, from->weights + (first - move.shift), end - first, move);
    to->first = sh_min_i64(to->first, first);
    to->end = sh_max_i64(to->end, end);
}

/* Scratch space for one cell. */
typedef struct {
    count_move *moves;
    double *shares;    /* of the endings, for each row after the cell */
    double *from_here; /* the weight of a row from each of its steps on */
} cell_space;

static double weight_from(const cell_space *space, const state_row *row, int64_t step)
{
    return step < row->end ? space->from_here[sh_max_i64(step, row->first)] : 0;
}

static void carry_states(conditional_sum *sum, const rare_stage *stage, const cell_space *space,
                         int64_t used, const state_grid *before, state_grid *after)
{
    const state_row *row = &before->rows[used - before->used.first];
    double weight = 0;
    for (int64_t i = row->end; i-- > row->first;) space->from_here[i] = weight += row->weights[i];
    int64_t first = sh_max_i64(stage->counts.first, after->used.first - used);
    int64_t last = sh_min_i64(stage->counts.last, after->used.last - used);
    for (int64_t x = first; weight > 0 && x <= last; x++) {
        count_move move = space->moves[x - stage->counts.first];
        int64_t target = used + x - after->used.first;
        double share = space->shares[target];
        if (weight * (move.lower_weight + move.upper_weight) * share < sum->negligible) continue;
        int64_t past = sum->last_step + 1 - before->first_step - move.shift;
        sum->tail += share * (move.lower_weight * weight_from(space, row, past) +
                              move.upper_weight * weight_from(space, row, past - 1));
        move.shift += before->first_step - after->first_step;
        move_row(row, move, &after->rows[target], sum->last_step + 1 - after->first_step);
    }
}

static sh_status add_rare_cell(conditional_sum *sum, const rare_stage *stage,
                               const state_grid *before, state_grid *after, sh_error *error)
{
    SH_TRY(make_states(sum, stage + 1, after, error));
    size_t counts = (size_t)width_of_range(stage->counts);
    size_t rows = (size_t)width_of_range(after->used);
    size_t steps = (size_t)(sum->last_step + 1 - before->first_step);
    cell_space space = {malloc(counts * sizeof *space.moves), malloc(rows * sizeof *space.shares),
                        malloc(steps * sizeof *space.from_here)};
    sh_status status =
        space.moves && space.shares && space.from_here ? SH_OK : SH_OUT_OF_MEMORY(error);
    if (status == SH_OK) {
        for (size_t i = 0; i < counts; i++)
            space.moves[i] = move_of(sum, stage->counts.first + (int64_t)i, stage->expected);
        for (size_t i = 0; i < rows; i++)
            space.shares[i] = share_of_endings(sum, stage + 1, after->used.first + (int64_t)i);
        double done = (double)(stage - sum->stages) / (double)sum->rare_count;
        for (int64_t used = before->used.first; status == SH_OK && used <= before->used.last;
             used++) {
            carry_states(sum, stage, &space, used, before, after);
            status = sh_pace(&sum->pacer, done, error);
        }
        for (size_t i = 0; i < rows; i++)
            trim_row(&after->rows[i], sum->negligible * sum->step / space.shares[i]);
    }
    free(space.moves);
    free(space.shares);
    free(space.from_here);
    return status;
}

/* A lone common cell takes what is left, and its term is shared between steps like the others. */
static double chance_to_fill(const conditional_sum *sum, sh_common_sum common, double room)
{
    if (sum->common.cells.count > 1)
        return sh_common_tail(&sum->common, (room - common.least) / common.scale);
    return fmin(fmax(0.5 + (common.least - room) / sum->step, 0), 1);
}

static void add_common_cells(conditional_sum *sum, const state_grid *grid)
{
    for (int64_t used = grid->used.first; used <= grid->used.last; used++) {
        const state_row *row = &grid->rows[used - grid->used.first];
        if (row->first >= row->end) continue;
        sh_common_sum common = sh_common_sum_for(&sum->common, sum->total - (double)used);
        double weight = 0;
        for (int64_t i = row->first; i < row->end; i++) {
            double room = (double)(sum->last_step - grid->first_step - i) * sum->step;
            weight += row->weights[i] * chance_to_fill(sum, common, room);
        }
        sum->tail += weight * share_of_endings(sum, &sum->stages[sum->rare_count], used);
    }
}

static sh_status add_all_cells(conditional_sum *sum, sh_error *error)
{
    state_grid grid;
    sh_status status = make_states(sum, sum->stages, &grid, error);
    if (status == SH_OK) {
        grid.rows[0] = (state_row){0, 1, grid.rows[0].weights};
        grid.rows[0].weights[0] = 1;
    }
    for (size_t j = 0; status == SH_OK && j < sum->rare_count; j++) {
        state_grid before = grid;
        status = add_rare_cell(sum, &sum->stages[j], &before, &grid, error);
        free_states(&before);
    }
    if (status == SH_OK) add_common_cells(sum, &grid);
    free_states(&grid);
    return status;
}

static sh_status sum_the_tail(conditional_sum *sum, const sh_cells *cells, double budget,
                              sh_error *error)
{
    enum { FEWEST_GRID_STEPS = 64 };
    find_ranges(sum, cells);
    find_reaches(sum);
    if (sum->stages[0].reach < sum->threshold) return SH_OK;
    double step = sqrt(6 * sum->added_variance / (double)(sum->rare_count + 1));
    double steps = fmax(FEWEST_GRID_STEPS, ceil(sum->threshold / step));
    sum->step = sum->threshold / steps;
    if (!is_affordable(sum, budget)) return SH_TOO_LARGE;
    sum->last_step = (int64_t)steps;
    return add_all_cells(sum, error);
}

/* A result below `least_pvalue` shows only that the p-value is, too. */
static sh_status find_tail_down_to(sh_statistic statistic, const sh_cells *rarest_first,
                                   double least_pvalue, conditional_accuracy accuracy,
                                   double budget, const sh_run *run, double *pvalue,
                                   sh_error *error)
{
    conditional_sum sum = {.statistic = statistic,
                           .total = rarest_first->total,
                           .threshold = sh_tie_threshold(sh_statistic_of(statistic, rarest_first)),
                           .negligible = accuracy.negligible_share * least_pvalue,
                           .added_variance = accuracy.added_variance,
                           .pacer = sh_pacer_start(run)};
    *pvalue = sum.threshold <= 0;
    if (sum.threshold <= 0 || isinf(sum.threshold)) return SH_OK;
    sh_choose_common_cells(&sum.common, statistic, rarest_first, least_pvalue,
                           accuracy.greatest_correction, sum.negligible);
    sum.rare_count = rarest_first->count - sum.common.cells.count;
    if (sum.rare_count > MOST_RARE_CELLS) return SH_TOO_LARGE;
    sum.stages = calloc(sum.rare_count + 1, sizeof *sum.stages);
    if (!sum.stages) return SH_OUT_OF_MEMORY(error);
    sh_status status = sum_the_tail(&sum, rarest_first, budget, error);
    free(sum.stages);
    *pvalue = fmin(sum.tail, 1);
    return status;
}

/* Goes deeper into the tail only as far as it must, since that makes more cells count as rare. What
 * one depth finds is a guess for the next. */
sh_status sh_conditional_tail(sh_statistic statistic, const sh_cells *rarest_first, double budget,
                              bool is_hurried, const sh_run *run, double *pvalue, sh_error *error)
{
    double depth = LEAST_USUAL_PVALUE;
    for (;;) {
        bool is_rough = is_hurried && depth < LEAST_USUAL_PVALUE;
        SH_TRY(find_tail_down_to(statistic, rarest_first, depth,
                                 is_rough ? far_accuracy : usual_accuracy, budget, run, pvalue,
                                 error));
        if (*pvalue >= depth || depth == SH_LEAST_CONDITIONAL_PVALUE) return SH_OK;
        depth = fmax(fmax(*pvalue / 2, depth * 1e-5), SH_LEAST_CONDITIONAL_PVALUE);
    }
}
