/* Observed counts beside expected ones, cell by cell. */
#include "run/run.h"
#include "stats/interval.h"
#include "stats/tested_table.h"
#include "words/wording.h"

#include <math.h>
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
    *out->conclusion_phrase = '\0';
    if (out->test.pvalue > 1 - level)
        SH_APPEND(out->conclusion_phrase, "stats.consistent", 100 * (1 - level),
                  sh_figure("%.2g", 100 * widest).text);
    else
        SH_APPEND(out->conclusion_phrase, "stats.differs", 100 * (1 - level),
                  SH_PHRASE(cells[worst].residual > 0 ? "stats.too_many" : "stats.too_few"),
                  sh_label_cell(&table->observed, worst, table->origin));
    sh_word_into(out->conclusion_phrase, SH_IN_ENGLISH, out->conclusion, sizeof out->conclusion);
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
    if (!(level > 0 && level < 1)) return SH_REFUSE_AS(error, "stats.bad_level", level);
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
