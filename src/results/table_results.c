/* Any table whose cells are text already, such as a result that a user has edited. The facts are a
 * `heading`, the `names` of the columns, whether each is `left`, the number of `rows`, the `cells`
 * of the rows that are shown, column by column, and `remarks`. */
#include "results/results.h"

static void describe_plain_table(front_call *call, sh_report *report)
{
    size_t count = result_rows(call, "names"), remark_count = result_rows(call, "remarks");
    size_t rows = front_whole(call, "rows", 0, SH_MAX_HANDS);
    size_t shown = rows < SH_MOST_ROWS_SHOWN ? rows : SH_MOST_ROWS_SHOWN;
    const char *const *names = result_texts(call, "names", count);
    const char *const *cells = result_texts(call, "cells", count * shown);
    const char *const *remarks = result_texts(call, "remarks", remark_count);
    const double *left = result_numbers(call, "left", count);
    if (!names || !cells || !remarks || !left) return;
    report->heading = result_text(call, "heading");
    sh_start_table(report, "table", rows);
    for (size_t column = 0; column < count; column++)
        SH_ADD_TEXTS(report, names[column], left[column] ? SH_TEXT_COLUMN : SH_FIGURE_COLUMN,
                     cells[column * shown + i]);
    for (size_t i = 0; i < remark_count; i++) sh_add_remark(report, remarks[i]);
}

const result_type result_table_types[] = {
    {"plain_table", describe_plain_table, NULL, {0}},
    {0},
};
