#include "query/compiled.h"
#include "base/integers.h"

#include "language/outcomes.h"

#include <stdlib.h>

static sh_status cell_of_answer(const sh_variable *variable, int32_t answer, size_t *out,
                                sh_error *error)
{
    if (sh_is_failure(answer)) return sh_refuse_failure(answer, error);
    const int32_t *values = variable->values;
    size_t place = (size_t)((int64_t)answer - values[0]);
    const int32_t *found =
        place < variable->cells && values[place] == answer
            ? &values[place]
            : bsearch(&answer, values, variable->cells, sizeof answer, sh_compare_values);
    if (!found) return sh_refuse_cells(error);
    *out = (size_t)(found - values);
    return SH_OK;
}

static sh_status compiled_cell_of(const sh_variable *variable, const sh_item *deal, void *scratch,
                                  size_t *out, sh_error *error)
{
    const sh_program *program = &((const sh_compiled *)variable)->program;
    return cell_of_answer(variable, sh_run_program(program, deal, scratch), out, error);
}

static sh_status compiled_cell_of_sum(const sh_variable *variable, int32_t sum, void *scratch,
                                      size_t *out, sh_error *error)
{
    const sh_program *program = &((const sh_compiled *)variable)->program;
    return cell_of_answer(variable, sh_answer_for(program, sum, scratch), out, error);
}

static bool is_one_sum_of_all(const sh_program *program)
{
    const sh_feature *sum = program->features;
    return program->feature_count == 1 && sum->kind == SH_SUM_OF && sh_is_basic_feature(sum) &&
           sum->items.least == program->setup->length;
}

/* A narrow answer has a cell for each number within its bounds. A few cells are quickest tallied
 * one at a time, and many a lane at a time. */
static sh_status tally_compiled(const sh_variable *variable, const sh_batch *batch, void *scratch,
                                uint64_t *counts, sh_error *error)
{
    enum { FEW_CELLS = 40 };
    const sh_plan *plan = &((const sh_compiled *)variable)->plan;
    const uint8_t *column = sh_run_plan(plan, batch, scratch);
    sh_bounds bounds = sh_answer_bounds(plan->program);
    if (sh_is_narrow(bounds) && variable->cells <= FEW_CELLS) {
        plan->kernels->tally_column(batch, column, (uint8_t)bounds.low, (int)variable->cells,
                                    counts);
    } else if (sh_is_narrow(bounds)) {
        for (int lane = 0, lanes = batch->lanes; lane < lanes; lane++)
            counts[(uint8_t)(column[lane] - bounds.low)] += batch->valid[lane] & 1;
    } else {
        for (int lane = 0; lane < batch->lanes; lane++) {
            size_t cell = 0;
            if (!batch->valid[lane]) continue;
            SH_TRY(cell_of_answer(variable, sh_value_in_lane(column, bounds, lane), &cell, error));
            counts[cell]++;
        }
    }
    return SH_OK;
}

/* Where the form of a question leaves too many values open, a glance at its counts may show few. */
static sh_status list_values_that_occur(sh_compiled *compiled, sh_error *error)
{
    sh_variable *variable = &compiled->variable;
    sh_counts *exact = NULL;
    sh_status status = sh_count_exactly(variable, SH_A_GLANCE, NULL, &exact, error);
    if (status != SH_OK) return status == SH_NO_MEMORY ? status : SH_OK;
    free(compiled->values);
    variable->values = compiled->values = malloc((exact->size + 1) * sizeof *compiled->values);
    if (compiled->values) compiled->values[variable->cells++] = variable->excluded;
    for (size_t i = 0; compiled->values && i < exact->size; i++)
        compiled->values[variable->cells++] = exact->cells[i].answer;
    if (compiled->values)
        qsort(compiled->values, variable->cells, sizeof(int32_t), sh_compare_values);
    sh_counts_free(exact);
    return compiled->values ? SH_OK : SH_OUT_OF_MEMORY(error);
}

/* Where the draws may go on for long, so may the values. A sample gets cells for those nearest to
 * 0, and is refused if it has any other. */
static sh_status list_values_near_zero(sh_compiled *compiled, sh_error *error)
{
    enum { VALUES_NEAR_ZERO = SH_MOST_CELLS - 2 };
    sh_variable *variable = &compiled->variable;
    sh_bounds bounds = sh_answer_bounds(&compiled->program);
    int32_t first =
        sh_max(bounds.low, sh_min(bounds.high, VALUES_NEAR_ZERO / 2) - VALUES_NEAR_ZERO + 1);
    free(compiled->values);
    variable->values = compiled->values = malloc(SH_MOST_CELLS * sizeof *compiled->values);
    if (!compiled->values) return SH_OUT_OF_MEMORY(error);
    if (variable->excluded < first && variable->excluded >= bounds.low)
        compiled->values[variable->cells++] = variable->excluded;
    for (int i = 0; i < VALUES_NEAR_ZERO; i++) compiled->values[variable->cells++] = first + i;
    if (variable->naming.none >= first + VALUES_NEAR_ZERO)
        compiled->values[variable->cells++] = variable->naming.none;
    return SH_OK;
}

/* The first of so many places of a pair's part that lie nearest to 0. */
static int32_t first_place_near_zero(const sh_naming *part, int32_t places)
{
    return sh_max(0, sh_min(-part->low - places / 2, part->span - places));
}

static sh_status list_pairs_near_zero(sh_compiled *compiled, sh_error *error)
{
    enum { PAIRS_NEAR_ZERO = SH_MOST_CELLS - 1, SIDE_OF_SQUARE = 255 };
    sh_variable *variable = &compiled->variable;
    const sh_naming *parts = variable->parts;
    int32_t columns =
        sh_min(parts[1].span, sh_max(SIDE_OF_SQUARE, PAIRS_NEAR_ZERO / parts[0].span));
    int32_t rows = sh_min(parts[0].span, PAIRS_NEAR_ZERO / columns);
    int32_t first = first_place_near_zero(&parts[0], rows) * parts[1].span +
                    first_place_near_zero(&parts[1], columns);
    free(compiled->values);
    variable->values = compiled->values = malloc(SH_MOST_CELLS * sizeof *compiled->values);
    if (!compiled->values) return SH_OUT_OF_MEMORY(error);
    compiled->values[variable->cells++] = variable->excluded;
    for (int32_t i = 0; i < rows * columns; i++)
        compiled->values[variable->cells++] = first + i / columns * parts[1].span + i % columns;
    return SH_OK;
}

static sh_status list_values_anyway(sh_compiled *compiled, sh_error *error)
{
    const sh_variable *variable = &compiled->variable;
    sh_cell_kind kind = variable->naming.kind;
    if (variable->setup->until && (kind == SH_NUMBER_CELLS || kind == SH_PLACE_CELLS))
        return list_values_near_zero(compiled, error);
    if (variable->setup->until && kind == SH_PAIR_CELLS)
        return list_pairs_near_zero(compiled, error);
    return kind == SH_PATTERN_CELLS ? SH_OK : list_values_that_occur(compiled, error);
}

/* A plan that needs more columns than these would crowd the memory of many threads. */
enum { MOST_COLUMNS = 256 };

sh_status sh_complete_compiled(sh_compiled *compiled, sh_error *error)
{
    const sh_program *program = &compiled->program;
    sh_variable *variable = &compiled->variable;
    sh_bounds bounds = sh_answer_bounds(program);
    if (sh_is_certain(bounds) && sh_is_failure(bounds.low))
        return sh_refuse_failure(bounds.low, error);
    SH_TRY(
        sh_list_outcomes(program, SH_MOST_CELLS + 1, &compiled->values, &variable->cells, error));
    variable->setup = program->setup;
    variable->ordered = program->ordered;
    variable->values = compiled->values;
    variable->may_be_refused |= sh_is_failure(bounds.low) || program->setup->varies;
    variable->cell_of = compiled_cell_of;
    variable->summed = is_one_sum_of_all(program) ? program->features->table : NULL;
    variable->cell_of_sum = compiled_cell_of_sum;
    variable->count = sh_count_compiled;
    variable->scratch_size = (size_t)program->node_count * sizeof(int32_t);
    for (int node = 0; node < program->node_count; node++)
        variable->cost += sh_scalar_cost(program, node);
    if (variable->cells == 0) SH_TRY(list_values_anyway(compiled, error));
    if (!sh_fits_batch(program->setup)) return SH_OK;

    SH_TRY(sh_plan_init(&compiled->plan, program, error));
    if (compiled->plan.columns > MOST_COLUMNS) return SH_OK;
    variable->tally = tally_compiled;
    variable->scratch_size += sh_plan_scratch(&compiled->plan);
    variable->cost = compiled->plan.cost + (variable->cells > 2 || !sh_is_narrow(bounds));
    return SH_OK;
}

void sh_compiled_free(sh_compiled *compiled)
{
    sh_program_free(&compiled->program);
    sh_plan_free(&compiled->plan);
    free(compiled->values);
}
