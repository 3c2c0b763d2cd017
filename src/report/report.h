/* What a result says: a heading, tables, remarks, and figures about the whole. All text is phrases.
 * report/document.h writes a report out, and report/chart.h has the data of a plot.
 *
 *     report->heading = SH_STORE(&report->store, "plot.comparison", sh_whole(total).text);
 *     sh_start_table(report, "cells", rows);
 *     SH_ADD_TEXTS(report, "category", SH_PHRASE_COLUMN, labels[i]);
 *     SH_ADD_NUMBERS(report, "share", ".1%", counts[i] / total);
 *     SH_REMARK(report, "report.moments", mean, variance); */
#ifndef SH_REPORT_REPORT_H
#define SH_REPORT_REPORT_H

#include "report/store.h"
#include "report/style.h"

/* A longer table is cut short, and ends in a row of dots. */
enum { SH_MOST_ROWS_SHOWN = 60 };

/* The first three stand flush left. */
typedef enum {
    SH_TEXT_COLUMN, /* as it is, such as a user's names */
    SH_PHRASE_COLUMN,
    SH_NAME_COLUMN,   /* names in code, such as monte_carlo, which a typeset table has as words */
    SH_FIGURE_COLUMN, /* phrases that stand flush right, such as fractions */
    SH_DIGITS_COLUMN, /* whole numbers of any size, as decimal digits */
    SH_NUMBER_COLUMN
} sh_column_type;

typedef struct {
    const char *name;
    sh_column_type type;
    const char *style; /* of numbers: see report/style.h */
    union {
        const char *texts[SH_MOST_ROWS_SHOWN];
        double numbers[SH_MOST_ROWS_SHOWN];
    };
} sh_report_column;

typedef struct {
    const char *name;
    const char *caption; /* NULL for none */
    size_t rows, column_count;
    sh_report_column *columns;
} sh_report_table;

/* A number, or else text. */
typedef struct {
    const char *name, *text;
    double number;
} sh_report_figure;

/* Starts as {0}, but for `is_typeset` and `language`. Release its store. */
typedef struct {
    sh_store store;
    bool is_typeset;      /* it is for a page, and not for a console */
    sh_language language; /* that it will be worded in */
    const char *heading;
    size_t table_count, remark_count, figure_count;
    sh_report_table *tables;
    const char **remarks;
    sh_report_figure *figures;
} sh_report;

/* Names and styles must outlive the report. All other text is copied. */
void sh_start_table(sh_report *report, const char *name, size_t rows);
void sh_set_caption(sh_report *report, const char *phrase);

/* Adds to the last table, and gives the number of cells to fill. NULL after a failure. */
sh_report_column *sh_add_column(sh_report *report, const char *name, sh_column_type type,
                                size_t *cells);

/* Add a column whose cell i is `value`, an expression in i. */
#define SH_ADD_NUMBERS(report, name, number_style, value)                                          \
    do {                                                                                           \
        size_t filled = 0;                                                                         \
        sh_report_column *added = sh_add_column(report, name, SH_NUMBER_COLUMN, &filled);          \
        if (added) added->style = (number_style);                                                  \
        for (size_t i = 0; added && i < filled; i++) added->numbers[i] = (double)(value);          \
    } while (0)

#define SH_ADD_TEXTS(report, name, type, value)                                                    \
    do {                                                                                           \
        size_t filled = 0;                                                                         \
        sh_report_column *added = sh_add_column(report, name, type, &filled);                      \
        for (size_t i = 0; added && i < filled; i++)                                               \
            added->texts[i] = sh_store_copy(&(report)->store, value);                              \
    } while (0)

/* Each line of a remark is a paragraph. One that is NULL or empty is left out. */
void sh_add_remark(sh_report *report, const char *phrase);

#define SH_REMARK(report, ...) sh_add_remark(report, SH_STORE(&(report)->store, __VA_ARGS__))

/* Figures are not printed. They make the one row of R's glance(). NaN and NULL are missing. */
void sh_add_figure(sh_report *report, const char *name, double number);
void sh_add_text_figure(sh_report *report, const char *name, const char *text);

#endif
