/* The value of a question for each given deal. */
#include "language/outcomes.h"
#include "query/given_items.h"
#include "query/query.h"

#include "base/integers.h"
#include "cards/view.h"
#include "query/hidden_cells.h"
#include "tally/given_deals.h"

#include <stdlib.h>

typedef struct {
    const sh_compiled *compiled;
    const sh_hands *hands;
    int32_t *out;
} value_sink;

static sh_status put_answer(const value_sink *sink, uint64_t number, int32_t answer,
                            sh_error *error)
{
    sink->out[number] = answer;
    if (!sh_is_failure(answer)) return SH_OK;
    size_t row = number * (size_t)sink->compiled->variable.setup->players;
    return sh_in_row(sink->hands, row, sh_refuse_failure(answer, error), error);
}

static sh_status evaluate_one(const void *context, const sh_item *deal, uint64_t number,
                              uint64_t *scratch, sh_error *error)
{
    const value_sink *sink = context;
    return put_answer(sink, number,
                      sh_run_program(&sink->compiled->program, deal, (int32_t *)scratch), error);
}

static sh_status evaluate_batch(const void *context, const sh_batch *batch, uint64_t number,
                                uint64_t *scratch, sh_error *error)
{
    const value_sink *sink = context;
    const void *column = sh_run_plan(&sink->compiled->plan, batch, scratch);
    sh_bounds bounds = sh_answer_bounds(&sink->compiled->program);
    for (int lane = 0; lane < batch->hands; lane++)
        SH_TRY(put_answer(sink, number + (uint64_t)lane, sh_value_in_lane(column, bounds, lane),
                          error));
    return SH_OK;
}

static size_t place_of_answer(const sh_variable *variable, const int32_t *answer)
{
    const int32_t *found =
        bsearch(answer, variable->values, variable->cells, sizeof *answer, sh_compare_values);
    return found ? (size_t)(found - variable->values) : variable->cells;
}

/* `places` has an element for each of the variable's values, and one for any other. It counts the
 * deals, and then gives their cells. */
static sh_status turn_into_cells(const sh_variable *variable, int32_t *values, size_t count,
                                 size_t *places, sh_counts *cells, sh_error *error)
{
    for (size_t i = 0; i < count; i++)
        places[values[i] = (int32_t)place_of_answer(variable, &values[i])]++;
    if (places[variable->cells]) return sh_refuse_cells(error);
    if (variable->naming.kind == SH_PLACE_CELLS)
        SH_TRY(sh_add_value(variable, variable->naming.none, (sh_big){0}, cells, error));
    for (size_t i = 0; i < variable->cells; i++)
        if (places[i])
            SH_TRY(sh_add_value(variable, variable->values[i], sh_big_of(places[i]), cells, error));
    SH_TRY(sh_finish_counts(cells, error));
    for (size_t i = 0; i < variable->cells; i++)
        if (places[i]) places[i] = sh_cell_of_value(variable, cells, variable->values[i]);
    for (size_t i = 0; i < count; i++) values[i] = (int32_t)places[values[i]];
    return SH_OK;
}

static sh_status evaluate_given(const sh_query *query, const sh_hands *hands, const sh_run *run,
                                int32_t *values, sh_counts *cells, sh_error *error)
{
    const sh_variable *variable = query->variable;
    if (variable != &query->compiled.variable || query->given)
        return SH_REFUSE_AS(error, "question.not_evaluated");
    if (variable->naming.kind != SH_NUMBER_CELLS && variable->cells == 0)
        return sh_refuse_cells(error);
    value_sink context = {&query->compiled, hands, values};
    sh_sink sink = {.context = &context,
                    .take_one = evaluate_one,
                    .take_batch = variable->tally ? evaluate_batch : NULL,
                    .scratch = variable->scratch_size,
                    .cost = variable->cost};
    SH_TRY(sh_pour_any_given(variable->setup, variable->ordered, hands, run, &sink, error));
    if (variable->naming.kind == SH_NUMBER_CELLS || variable->naming.kind == SH_EVENT_CELLS)
        return sh_finish_counts(cells, error);

    size_t *places = calloc(variable->cells + 1, sizeof *places);
    if (!places) return SH_OUT_OF_MEMORY(error);
    sh_status status = turn_into_cells(
        variable, values, hands->rows / (size_t)variable->setup->players, places, cells, error);
    free(places);
    return status;
}

int32_t sh_query_denominator(const sh_query *query)
{
    return sh_max(1, query->variable->naming.denominator);
}

sh_status sh_query_evaluate(const sh_query *query, const sh_hands *hands, const sh_run *run,
                            int32_t *values, sh_counts **cells, sh_error *error)
{
    sh_status status = sh_start_counts_of(query->variable, cells, error);
    if (status == SH_OK) status = evaluate_given(query, hands, run, values, *cells, error);
    if (status == SH_OK) status = sh_check_hidden_cells(query, *cells, run, error);
    return sh_counts_or_failure(cells, status);
}
