#include "results/joint_tables.h"

#include "front/routines.h"
#include "report/style.h"
#include "results/facts.h"
#include "tally/counts.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A sample shows its counts. */
static double entry_of_cell(const sh_counts *counts, size_t cell, bool is_exact)
{
    if (cell == counts->size) return 0;
    return is_exact ? counts->cells[cell].probability : counts->cells[cell].value;
}

/* The row after the last is the margin, and so is the column after the last. */
static double entry_of_joint(const sh_counts *counts, const sh_joint *joint, size_t row,
                             size_t column, bool is_exact)
{
    const sh_counts *rows = joint->margins[0], *columns = joint->margins[1];
    if (row == rows->size && column == columns->size)
        return is_exact ? 1 : strtod(counts->total, NULL);
    if (row == rows->size) return entry_of_cell(columns, column, is_exact);
    if (column == columns->size) return entry_of_cell(rows, row, is_exact);
    sh_cell_name name;
    snprintf(name.text, sizeof name.text, "%s" SH_PAIR_JOINT "%s", rows->cells[row].name,
             columns->cells[column].name);
    return entry_of_cell(counts, sh_search_cells(counts, name.text, 0), is_exact);
}

/* A column's name is no phrase, so it is worded here. */
static const char *column_name_of(sh_report *report, sh_phrase phrase)
{
    return sh_store_worded(&report->store, phrase.text,
                           (sh_readership){.language = report->language});
}

static void add_joint_table(front_call *call, const sh_counts *counts, const sh_joint *joint,
                            bool is_exact, sh_report *report)
{
    const sh_counts *rows = joint->margins[0], *columns = joint->margins[1];
    sh_phrase corner =
        SH_PHRASE("report.corner", result_text(call, "of"), result_text(call, "second_of"));
    sh_phrase margin = SH_PHRASE("report.margin");
    sh_start_table(report, "joint", rows->size + 1);
    SH_ADD_TEXTS(report, column_name_of(report, corner), SH_PHRASE_COLUMN,
                 i < rows->size ? result_label(rows->cells[i].name).text : margin.text);
    for (size_t column = 0; column <= columns->size; column++) {
        sh_phrase name =
            column < columns->size ? result_label(columns->cells[column].name) : margin;
        SH_ADD_NUMBERS(report, column_name_of(report, name), is_exact ? ".6f" : ",.0f",
                       entry_of_joint(counts, joint, i, column, is_exact));
    }
}

bool result_describe_joint(front_call *call, const sh_counts *counts, bool is_exact,
                           sh_report *report)
{
    enum { MOST_JOINT_COLUMNS = 12, LONGEST_FRACTION = 30 };
    const sh_joint *joint = front_joint(call, counts);
    if (!joint) return false;
    bool is_narrow = joint->margins[1]->size <= MOST_JOINT_COLUMNS;
    if (is_narrow) add_joint_table(call, counts, joint, is_exact, report);
    const char *fraction = joint->exact_covariance;
    if (fraction) {
        bool shows_fraction =
            is_exact && strchr(fraction, '/') && strlen(fraction) <= LONGEST_FRACTION;
        SH_REMARK(report, "report.covariance",
                  shows_fraction ? sh_figure("%s = ", fraction).text : "",
                  sh_styled(joint->covariance, ".6g").text,
                  isnan(joint->correlation) ? "-" : sh_styled(joint->correlation, ".6g").text);
    }
    if (is_exact) SH_REMARK(report, joint->independent ? "report.independent" : "report.dependent");
    sh_add_figure(report, "covariance", joint->covariance);
    sh_add_figure(report, "correlation", joint->correlation);
    return is_narrow;
}
