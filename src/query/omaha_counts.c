#include "query/omaha_counts.h"

#include "equity/omaha_worths.h"

#include <math.h>
#include <stdlib.h>

double sh_seconds_to_count_omaha(const sh_compiled *compiled)
{
    const sh_program *program = &compiled->program;
    for (int i = 0; i < program->feature_count; i++) {
        const sh_feature *feature = &program->features[i];
        if (feature->kind != SH_WORTH_OF || feature->which < SH_GAME_LEVEL) return INFINITY;
    }
    return program->feature_count ? sh_omaha_worths_seconds(program->setup) : INFINITY;
}

static int32_t answer_for_worth(const sh_program *program, int start, int low, int32_t *values)
{
    for (int node = 0; node < program->node_count; node++) {
        if (program->nodes[node].operation != SH_FEATURE) continue;
        const sh_feature *feature = sh_feature_at(program, node);
        values[node] = feature->which == SH_TOP_OF_LOW
                           ? low
                           : sh_worth_from(feature, start << SH_START_SHIFT, 0);
    }
    return sh_run_operations(program, values);
}

static sh_status add_worths(const sh_compiled *compiled, const sh_omaha_worths *worths,
                            int32_t *values, sh_counts *counts, sh_error *error)
{
    for (int start = 0; start < SH_STRENGTH_STARTS; start++) {
        for (int low = 0; low < SH_LOW_TOPS; low++) {
            if (!worths->deals[start][low]) continue;
            SH_TRY(sh_add_value(&compiled->variable,
                                answer_for_worth(&compiled->program, start, low, values),
                                sh_big_of(worths->deals[start][low]), counts, error));
        }
    }
    return SH_OK;
}

sh_status sh_count_omaha(const sh_compiled *compiled, const sh_run *run, sh_counts *counts,
                         sh_error *error)
{
    sh_omaha_worths *worths = calloc(1, sizeof *worths);
    int32_t *values = calloc((size_t)compiled->program.node_count, sizeof *values);
    sh_status status = worths && values
                           ? sh_count_omaha_worths(compiled->program.setup, run, worths, error)
                           : SH_OUT_OF_MEMORY(error);
    counts->how = "count.by_boards";
    if (status == SH_OK) status = add_worths(compiled, worths, values, counts, error);
    free(worths);
    free(values);
    return status;
}
