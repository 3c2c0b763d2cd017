#include "report/document.h"

#include "base/integers.h"
#include "report/prose.h"

#include <string.h>

enum { CONSOLE_WIDTH = 95 };

/* The classes keep a notebook from reading dollar signs as mathematics. */
#define NO_MATHEMATICS " class=\"tex2jax_ignore mathjax_ignore\""

typedef struct {
    const char *paragraph_open, *paragraph_close, *heading_open, *heading_close;
    const char *table_close, *row_open, *between_cells, *row_close;
} page_markup;

static const page_markup page_markups[] = {
    [SH_PLAIN_TEXT] = {"", "\n", "", "\n", "", "", "  ", "\n"},
    [SH_MARKDOWN] = {"", "\n\n", "**", "**\n\n", "\n", "| ", " | ", " |\n"},
    [SH_LATEX] = {"\\noindent ", "\n\n", "\\noindent\\textbf{", "}\n\n",
                  "\\end{tabular}\n\\end{center}\n\n", "", " & ", " \\\\\n"},
    [SH_HTML] = {"<p" NO_MATHEMATICS ">", "</p>\n", "<p" NO_MATHEMATICS "><b>", "</b></p>\n",
                 "</table>\n", "<tr>", "", "</tr>\n"}};

typedef struct {
    sh_store *store;
    sh_format format;
    const page_markup *markup;
    sh_readership readers;
    sh_text text;
} page_writer;

/* A column in words: its header, and then its cells. */
typedef struct {
    sh_piece cells[SH_MOST_ROWS_SHOWN + 2];
    int width;
    bool is_left;
} worded_column;

static sh_piece whole_piece(const char *text)
{
    return (sh_piece){text, strlen(text)};
}

static const char *name_in_words(page_writer *page, const char *name)
{
    static const char *const usual[][2] = {{"pvalue", "p-value"},
                                           {"stderr", "standard error"},
                                           {"monte_carlo", "Monte Carlo"},
                                           {"adjusted", "adjusted p-value"},
                                           {"standard_residual", "standardised residual"}};
    if (page->format == SH_PLAIN_TEXT || name[strspn(name, "abcdefghijklmnopqrstuvwxyz_")])
        return name;
    for (size_t i = 0; i < SH_COUNT_OF(usual); i++)
        if (strcmp(name, usual[i][0]) == 0) return usual[i][1];
    sh_text words = {0};
    for (; *name; name++) sh_write(&words, "%c", *name == '_' ? ' ' : *name);
    return sh_store_text(page->store, &words);
}

static const char *cell_in_words(page_writer *page, const sh_report_column *column, size_t row)
{
    sh_text digits = {0};
    switch (column->type) {
    case SH_NUMBER_COLUMN:
        return sh_store_copy(page->store, sh_styled(column->numbers[row], column->style).text);
    case SH_FIGURE_COLUMN:
    case SH_PHRASE_COLUMN: return sh_store_worded(page->store, column->texts[row], page->readers);
    case SH_NAME_COLUMN: return name_in_words(page, column->texts[row]);
    case SH_DIGITS_COLUMN:
        sh_write_grouped(&digits, column->texts[row]);
        return sh_store_text(page->store, &digits);
    default: return column->texts[row];
    }
}

/* In Markdown a header may wrap, so only its longest word counts towards the width. */
static int width_of_header(const page_writer *page, sh_piece header)
{
    if (page->format != SH_MARKDOWN) return sh_console_width(header);
    int widest = 1;
    for (const char *word = header.start; *word; word += strspn(word, " ")) {
        size_t length = strcspn(word, " ");
        widest = sh_max(widest, sh_console_width((sh_piece){word, length}));
        word += length;
    }
    return widest;
}

static void word_column(page_writer *page, const sh_report_column *column, size_t rows,
                        worded_column *out)
{
    out->is_left = column->type <= SH_NAME_COLUMN;
    out->cells[0] = whole_piece(name_in_words(page, column->name));
    out->width = width_of_header(page, out->cells[0]);
    for (size_t row = 0; row < rows; row++) {
        const char *cell = row < SH_MOST_ROWS_SHOWN ? cell_in_words(page, column, row) : "...";
        out->cells[row + 1] = whole_piece(cell);
        out->width = sh_max(out->width, sh_console_width(out->cells[row + 1]));
    }
}

static void write_page_cell(page_writer *page, const worded_column *column, size_t row)
{
    sh_piece cell = column->cells[row];
    const char *tag = row ? "td" : "th";
    int gap = page->format == SH_PLAIN_TEXT ? column->width - sh_console_width(cell) : 0;
    if (page->format == SH_HTML)
        sh_write(&page->text, "<%s style=\"text-align:%s\">", tag,
                 column->is_left ? "left" : "right");
    sh_write(&page->text, "%*s", column->is_left ? 0 : gap, "");
    sh_write_escaped(&page->text, page->format, cell);
    sh_write(&page->text, "%*s", column->is_left ? gap : 0, "");
    if (page->format == SH_HTML) sh_write(&page->text, "</%s>", tag);
}

static void trim_page(page_writer *page, char blank)
{
    sh_text *text = &page->text;
    while (text->length && text->data[text->length - 1] == blank) text->data[--text->length] = '\0';
}

static void write_page_row(page_writer *page, const worded_column *columns, size_t count,
                           size_t row)
{
    for (size_t i = 0; i < count; i++) {
        sh_write(&page->text, "%s", i ? page->markup->between_cells : page->markup->row_open);
        write_page_cell(page, &columns[i], row);
    }
    if (page->format == SH_PLAIN_TEXT) trim_page(page, ' ');
    sh_write(&page->text, "%s", page->markup->row_close);
}

static void open_page_table(page_writer *page, const worded_column *columns, size_t count)
{
    if (page->format == SH_HTML) sh_write(&page->text, "<table" NO_MATHEMATICS ">\n");
    if (page->format != SH_LATEX) return;
    sh_write(&page->text, "\\begin{center}\n\\begin{tabular}{");
    for (size_t i = 0; i < count; i++) sh_write(&page->text, columns[i].is_left ? "l" : "r");
    sh_write(&page->text, "}\n");
}

/* Pandoc takes the widths of a wide table's columns from their dashes. */
static void rule_off_header(page_writer *page, const worded_column *columns, size_t count)
{
    if (page->format == SH_LATEX) sh_write(&page->text, "\\hline\n");
    if (page->format != SH_MARKDOWN) return;
    for (size_t i = 0; i < count; i++) {
        sh_write(&page->text, "| %s", columns[i].is_left ? ":" : "");
        for (int dash = 0; dash < columns[i].width + 2; dash++) sh_write(&page->text, "-");
        sh_write(&page->text, "%s ", columns[i].is_left ? "" : ":");
    }
    sh_write(&page->text, "|\n");
}

static void write_paragraphs(page_writer *page, const char *phrase, bool is_heading)
{
    const page_markup *markup = page->markup;
    for (const char *at = sh_store_worded(page->store, phrase, page->readers); *at;) {
        sh_piece line = {at, strcspn(at, "\n")};
        at += line.length + (at[line.length] == '\n');
        sh_text escaped = {0};
        sh_write_escaped(&escaped, page->format, line);
        line = whole_piece(sh_store_text(page->store, &escaped));
        if (!line.length && page->format != SH_PLAIN_TEXT) continue;
        sh_write(&page->text, "%s", is_heading ? markup->heading_open : markup->paragraph_open);
        bool wraps = page->format == SH_PLAIN_TEXT && !is_heading;
        sh_write_wrapped(&page->text, line, wraps ? CONSOLE_WIDTH : INT32_MAX);
        sh_write(&page->text, "%s", is_heading ? markup->heading_close : markup->paragraph_close);
    }
}

static void set_apart(page_writer *page)
{
    if (page->format == SH_PLAIN_TEXT && page->text.length) sh_write(&page->text, "\n");
}

static void write_page_table(page_writer *page, const sh_report_table *table)
{
    size_t count = table->column_count;
    size_t rows = table->rows > SH_MOST_ROWS_SHOWN ? SH_MOST_ROWS_SHOWN + 1 : table->rows;
    worded_column *columns = count ? sh_store_memory(page->store, count, sizeof *columns) : NULL;
    if (!columns) return;
    for (size_t i = 0; i < count; i++) word_column(page, &table->columns[i], rows, &columns[i]);
    set_apart(page);
    write_paragraphs(page, table->caption, false);
    open_page_table(page, columns, count);
    write_page_row(page, columns, count, 0);
    rule_off_header(page, columns, count);
    for (size_t row = 1; row <= rows; row++) write_page_row(page, columns, count, row);
    sh_write(&page->text, "%s", page->markup->table_close);
}

sh_status sh_write_report(sh_report *report, sh_format format, sh_readership readers, char **out,
                          sh_error *error)
{
    page_writer page = {&report->store, format, &page_markups[format], readers, {0}};
    write_paragraphs(&page, report->heading, true);
    for (size_t i = 0; i < report->table_count; i++) write_page_table(&page, &report->tables[i]);
    if (report->table_count && report->remark_count) set_apart(&page);
    for (size_t i = 0; i < report->remark_count; i++)
        write_paragraphs(&page, report->remarks[i], false);
    trim_page(&page, '\n');
    page.text.failed |= report->store.failed;
    return sh_text_finish(&page.text, out, error);
}
