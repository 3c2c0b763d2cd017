#include "report/report.h"

void sh_start_table(sh_report *report, const char *name, size_t rows)
{
    sh_report_table *tables =
        sh_store_one_more(&report->store, report->tables, report->table_count, sizeof *tables);
    if (!tables) return;
    report->tables = tables;
    tables[report->table_count++] = (sh_report_table){.name = name, .rows = rows};
}

void sh_set_caption(sh_report *report, const char *phrase)
{
    if (report->store.failed) return;
    report->tables[report->table_count - 1].caption = sh_store_copy(&report->store, phrase);
}

sh_report_column *sh_add_column(sh_report *report, const char *name, sh_column_type type,
                                size_t *cells)
{
    if (report->store.failed) return NULL;
    sh_report_table *table = &report->tables[report->table_count - 1];
    sh_report_column *columns =
        sh_store_one_more(&report->store, table->columns, table->column_count, sizeof *columns);
    if (!columns) return NULL;
    table->columns = columns;
    columns[table->column_count] = (sh_report_column){.name = name, .type = type};
    *cells = table->rows < SH_MOST_ROWS_SHOWN ? table->rows : SH_MOST_ROWS_SHOWN;
    return &columns[table->column_count++];
}

void sh_add_remark(sh_report *report, const char *phrase)
{
    if (!phrase || !*phrase) return;
    const char **remarks = sh_store_one_more(&report->store, (void *)report->remarks,
                                             report->remark_count, sizeof *remarks);
    if (!remarks) return;
    report->remarks = remarks;
    remarks[report->remark_count++] = sh_store_copy(&report->store, phrase);
}

static void add_any_figure(sh_report *report, sh_report_figure figure)
{
    sh_report_figure *figures =
        sh_store_one_more(&report->store, report->figures, report->figure_count, sizeof *figures);
    if (!figures) return;
    report->figures = figures;
    figures[report->figure_count++] = figure;
}

void sh_add_figure(sh_report *report, const char *name, double number)
{
    add_any_figure(report, (sh_report_figure){name, .number = number});
}

void sh_add_text_figure(sh_report *report, const char *name, const char *text)
{
    add_any_figure(report, (sh_report_figure){name, .text = sh_store_copy(&report->store, text)});
}
