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

static const char **labels_of_margin(sh_chart *chart, const sh_counts *margin, size_t *longest)
{
    const char **labels = sh_store_memory(&chart->store, margin->size, sizeof *labels);
    for (size_t i = 0; labels && i < margin->size; i++) {
        labels[i] = sh_store_copy(&chart->store, result_label(margin->cells[i].name).text);
        *longest =
            strlen(margin->cells[i].name) > *longest ? strlen(margin->cells[i].name) : *longest;
    }
    return labels;
}

static void add_joint_tiles(sh_chart *chart, const sh_counts *counts, const sh_joint *joint,
                            bool is_exact, sh_mark_kind kind)
{
    double most = 0;
    for (size_t cell = 0; cell < counts->size; cell++)
        most = fmax(most, entry_of_cell(counts, cell, is_exact));
    sh_add_layer(chart, kind, chart->observed_ink, NULL);
    for (size_t row = 0; row < joint->margins[0]->size; row++) {
        for (size_t column = 0; column < joint->margins[1]->size; column++) {
            double entry = entry_of_joint(counts, joint, row, column, is_exact);
            double x = (double)row, y = (double)column,
                   shade = entry > 0 ? 0.08 + 0.92 * entry / most : 0;
            sh_excerpt text = sh_styled(entry, is_exact ? "~.3f" : ",.0f");
            if (kind == SH_TILES)
                sh_add_mark(chart, (sh_mark){x - 0.5, y - 0.5, x + 0.5, y + 0.5,
                                             .ink = sh_mixed_ink(SH_WHITE_INK, chart->observed_ink,
                                                                 shade)});
            else if (entry > 0)
                sh_add_mark(chart, (sh_mark){x, y, .ink = shade > 0.6 ? SH_WHITE_INK : SH_BLACK_INK,
                                             .text = text.text});
        }
    }
}

void result_plot_joint(front_call *call, const sh_counts *counts, bool is_exact, sh_chart *chart)
{
    enum { MOST_LABELLED_COLUMNS = 14, MOST_LABELLED_ROWS = 30, LETTERS_ACROSS = 70 };
    const sh_joint *joint = front_joint(call, counts);
    if (!joint) return;
    size_t rows = joint->margins[0]->size, columns = joint->margins[1]->size, longest = 0;
    if (rows > SH_MOST_ROWS_NAMED || columns > SH_MOST_ROWS_NAMED)
        FRONT_REFUSE_AS(call, "picture.too_many_tiles", SH_MOST_ROWS_NAMED);
    const char **across = labels_of_margin(chart, joint->margins[1], &longest);
    chart->y.has_level_names = (longest + 1) * columns <= LETTERS_ACROSS;
    const char **down = labels_of_margin(chart, joint->margins[0], &longest);
    if (!across || !down || !front_ok(call)) return;
    sh_name_rows(chart, down, rows);
    sh_set_axis(chart, &chart->x, SH_STORE(&chart->store, "common.text", result_text(call, "of")),
                -0.6, (double)rows - 0.4, false);
    sh_set_axis(chart, &chart->y,
                SH_STORE(&chart->store, "common.text", result_text(call, "second_of")), -0.5,
                (double)columns - 0.5, false);
    sh_name_axis(chart, &chart->y, across, columns);
    add_joint_tiles(chart, counts, joint, is_exact, SH_TILES);
    if (columns <= MOST_LABELLED_COLUMNS && rows <= MOST_LABELLED_ROWS)
        add_joint_tiles(chart, counts, joint, is_exact, SH_NAMES);
}
