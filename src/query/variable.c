#include "query/variable.h"
#include "query/given_items.h"

#include "count/enumerate.h"
#include "language/values.h"
#include "simulate/dealing.h"
#include "tally/given_deals.h"

#include <stdio.h>
#include <stdlib.h>

static sh_status variable_takes_one(const void *context, const sh_item *deal, uint64_t number,
                                    uint64_t *counts, sh_error *error)
{
    (void)number;
    const sh_variable *variable = context;
    size_t cell = 0;
    SH_TRY(variable->cell_of(variable, deal, counts + variable->cells, &cell, error));
    counts[cell]++;
    return SH_OK;
}

static sh_status variable_takes_sum(const void *context, int32_t sum, uint64_t *counts,
                                    sh_error *error)
{
    const sh_variable *variable = context;
    size_t cell = 0;
    SH_TRY(variable->cell_of_sum(variable, sum, counts + variable->cells, &cell, error));
    counts[cell]++;
    return SH_OK;
}

static sh_status variable_takes_batch(const void *context, const sh_batch *batch, uint64_t number,
                                      uint64_t *counts, sh_error *error)
{
    (void)number;
    const sh_variable *variable = context;
    return variable->tally(variable, batch, counts + variable->cells, counts, error);
}

static void variable_takes_joined(const void *context, const sh_head *heads, int head_count,
                                  const sh_card_sets *tails, uint64_t *counts)
{
    const sh_variable *variable = context;
    variable->tally_joined(variable, heads, head_count, tails, counts);
}

sh_sink sh_sink_of(const sh_variable *variable, uint64_t *totals)
{
    return (sh_sink){.context = variable,
                     .take_one = variable_takes_one,
                     .take_batch = variable->tally ? variable_takes_batch : NULL,
                     .take_joined = variable->tally_joined ? variable_takes_joined : NULL,
                     .summed = variable->summed,
                     .take_sum = variable_takes_sum,
                     .totals = totals,
                     .count = variable->cells,
                     .scratch = variable->scratch_size,
                     .cost = variable->cost};
}

sh_status sh_tally_deals(const sh_variable *variable, sh_origin origin, const sh_run *run,
                         uint64_t *totals, sh_error *error)
{
    if (variable->cells == 0) return sh_refuse_cells(error);
    sh_sink sink = sh_sink_of(variable, totals);
    if (origin.shard) return sh_pour_shard(variable->setup, origin.shard, run, &sink, error);
    if (origin.hands)
        return sh_pour_any_given(variable->setup, variable->ordered, origin.hands, run, &sink,
                                 error);
    sink.suits_alike = origin.suits_alike;
    return sh_pour_all_deals(variable->setup, variable->ordered, run, &sink, error);
}

static sh_cell_name name_in_variable(const sh_variable *variable, int32_t value)
{
    return sh_name_of_value(variable->setup, &variable->naming, variable->parts, value);
}

sh_status sh_add_value(const sh_variable *variable, int32_t value, sh_big count, sh_counts *counts,
                       sh_error *error)
{
    if (sh_is_failure(value)) return sh_refuse_failure(value, error);
    if (value == variable->excluded) return SH_OK;
    SH_TRY(sh_add_count(counts, name_in_variable(variable, value).text,
                        sh_order_of_value(&variable->naming, value), count, error));
    counts->cells[counts->size - 1].answer = value;
    return SH_OK;
}

size_t sh_cell_of_value(const sh_variable *variable, const sh_counts *counts, int32_t value)
{
    if (value == variable->excluded) return counts->size;
    if (sh_has_rest(counts) && value >= counts->cells[counts->size - 1].order)
        return counts->size - 1;
    if (sh_has_rest(counts) && value <= counts->cells[0].order) return 0;
    return sh_search_cells(counts, name_in_variable(variable, value).text,
                           sh_order_of_value(&variable->naming, value));
}

sh_status sh_start_counts_of(const sh_variable *variable, sh_counts **out, sh_error *error)
{
    SH_TRY(sh_start_counts(variable->naming.kind, out, error));
    int first = variable->naming.kind == SH_CATEGORY_CELLS,
        end = variable->naming.kind == SH_EVENT_CELLS ? 2 : 0;
    if (variable->naming.kind == SH_CATEGORY_CELLS)
        end = variable->setup->kinds.rules->category_count + 1;
    while (variable->naming.kind == SH_NAMED_CELLS && variable->naming.names[end]) end++;
    for (int32_t value = first; value < end; value++)
        SH_TRY(sh_add_value(variable, value, (sh_big){0}, *out, error));
    return SH_OK;
}

sh_status sh_add_deals(const sh_variable *variable, sh_origin origin, const sh_run *run,
                       sh_counts *counts, sh_error *error)
{
    uint64_t *totals = calloc(variable->cells + 1, sizeof *totals);
    if (!totals) return SH_OUT_OF_MEMORY(error);
    sh_status status = sh_tally_deals(variable, origin, run, totals, error);
    for (size_t cell = 0; cell < variable->cells && status == SH_OK; cell++)
        if (totals[cell])
            status = sh_add_value(variable, variable->values[cell], sh_big_of(totals[cell]), counts,
                                  error);
    free(totals);
    if (!origin.shard && !origin.hands) counts->how = "count.by_visiting";
    return status;
}

static sh_status finish_or_refuse(sh_counts *counts, sh_error *error)
{
    SH_TRY(sh_finish_counts(counts, error));
    if (!counts->how || *counts->total != '0') return SH_OK;
    return SH_REFUSE_AS(error, "count.given_never");
}

sh_status sh_count_exactly(const sh_variable *variable, sh_effort effort, const sh_run *run,
                           sh_counts **out, sh_error *error)
{
    sh_status status = sh_start_counts_of(variable, out, error);
    if (status == SH_OK) status = variable->count(variable, effort, run, *out, error);
    return sh_counts_or_failure(out, status == SH_OK ? finish_or_refuse(*out, error) : status);
}

/* A glance at the exact counts lists the values that can occur, if they have an end. It also lets a
 * simulation be refused at once for a fault that only a rare deal would show. Given hands are
 * judged by themselves. */
static sh_status add_possible_values(const sh_variable *variable, sh_origin origin,
                                     sh_counts *counts, sh_error *error)
{
    bool lists_all = !sh_are_open_cells(variable->naming.kind);
    if (lists_all && !(origin.shard && variable->may_be_refused)) return SH_OK;
    sh_counts *exact = NULL;
    sh_status status = sh_count_exactly(variable, SH_A_GLANCE, NULL, &exact, error);
    if (status == SH_TOO_LARGE || (status == SH_INVALID && origin.hands)) return SH_OK;
    for (size_t i = 0; status == SH_OK && !sh_has_rest(exact) && i < exact->size; i++)
        status =
            sh_add_count(counts, exact->cells[i].name, exact->cells[i].order, (sh_big){0}, error);
    sh_counts_free(exact);
    return status;
}

sh_status sh_count_deals_from(const sh_variable *variable, sh_origin origin, const sh_run *run,
                              sh_counts **out, sh_error *error)
{
    sh_status status = sh_start_counts_of(variable, out, error);
    if (status == SH_OK && (origin.shard || origin.hands))
        status = add_possible_values(variable, origin, *out, error);
    if (status == SH_OK) status = sh_add_deals(variable, origin, run, *out, error);
    return sh_counts_or_failure(out, status == SH_OK ? finish_or_refuse(*out, error) : status);
}
