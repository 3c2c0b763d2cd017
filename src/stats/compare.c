/* Observed counts beside expected ones, cell by cell. */
#include "run/run.h"
#include "stats/interval.h"
#include "stats/tested_table.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static sh_cell_comparison compare_cell(const sh_cells *cells, size_t i, double lower, double upper)
{
    sh_cell cell = cells->cells[i];
    return (sh_cell_comparison){.expected = sh_expected_in(cells, i),
                                .proportion = cell.observed / cells->total,
                                .probability = cell.probability,
                                .lower = lower,
                                .upper = upper,
                                .residual = sh_residual_in(cells, i, false),
                                .standard_residual = sh_residual_in(cells, i, true)};
}

static void write_conclusion(const sh_table *table, const sh_cell_comparison *cells, double level,
                             sh_comparison *out)
{
    size_t worst = 0;
    double widest = 0;
    for (size_t i = 0; i < table->observed.count; i++) {
        const sh_cell_comparison *cell = &cells[i];
        if (fabs(cell->standard_residual) > fabs(cells[worst].standard_residual)) worst = i;
        widest =
            fmax(widest, fmax(cell->upper - cell->probability, cell->probability - cell->lower));
    }
    if (out->test.pvalue > 1 - level)
        snprintf(
            out->conclusion, sizeof out->conclusion,
            "The counts are consistent with the expected distribution at the %g%% level, which "
            "does not prove it: a proportion could still be off by up to %.2g percentage points.",
            100 * (1 - level), 100 * widest);
    else
        snprintf(
            out->conclusion, sizeof out->conclusion,
            "The counts differ from the expected distribution at the %g%% level, most of all by "
            "too %s of %s, which does not show why they differ or that it matters.",
            100 * (1 - level), cells[worst].residual > 0 ? "many" : "few",
            sh_label_cell(&table->observed, worst, table->origin).text);
}

static sh_status compare_cells(const sh_cells *cells, double level, const sh_run *run,
                               sh_comparison *out, sh_cell_comparison *rows, sh_error *error)
{
    sh_pacer pacer = sh_pacer_start(run);
    double distance = 0, squares = 0;
    for (size_t i = 0; i < cells->count; i++) {
        sh_interval interval = sh_clopper_pearson(cells->cells[i].observed, cells->total,
                                                  (1 - level) / 2 / (double)cells->count);
        rows[i] = compare_cell(cells, i, interval.lower, interval.upper);
        distance += fabs(rows[i].proportion - rows[i].probability);
        squares += rows[i].residual * rows[i].residual;
        SH_TRY(sh_pace(&pacer, (double)i / (double)cells->count, error));
    }
    out->total_variation = distance / 2;
    out->cohens_w = sqrt(squares / cells->total);
    return SH_OK;
}

sh_status sh_compare_counts(const sh_table *table, const sh_gof_options *options, double level,
                            const sh_run *run, sh_comparison *out, sh_cell_comparison *cells,
                            size_t *groups, sh_error *error)
{
    if (!(level > 0 && level < 1))
        return SH_REFUSE(error, "level must be between 0 and 1, such as 0.95, not %g", level);
    SH_TRY(sh_gof_test(table, options, run, &out->test, groups, error));
    sh_cells read;
    sh_status status = sh_read_table(table, true, &read, error);
    if (status == SH_OK) status = compare_cells(&read, level, run, out, cells, error);
    if (status == SH_OK) write_conclusion(table, cells, level, out);
    free(read.cells);
    return status;
}

sh_status sh_find_residuals(const sh_table *table, sh_cell_comparison *cells, sh_error *error)
{
    sh_cells read;
    sh_status status = sh_read_table(table, true, &read, error);
    for (size_t i = 0; status == SH_OK && i < read.count; i++)
        cells[i] = compare_cell(&read, i, NAN, NAN);
    free(read.cells);
    return status;
}
