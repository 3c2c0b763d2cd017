#include "derive/solution.h"

#include "base/integers.h"
#include "derive/typeset.h"

#include <stdlib.h>
#include <string.h>

/* After the first come the numbers of formulas, with "=" between them. */
#define MATH_MARK "\x04"
#define CODE_MARK "\x06"
#define END_MARK "\x05"

enum { MOST_ROW_CELLS = 6 };

void sh_add_line(sh_solution *solution, sh_line_role role, const char *phrase)
{
    if (solution->line_count < SH_MOST_SOLUTION_LINES) {
        solution->lines[solution->line_count].role = role;
        solution->lines[solution->line_count].text = phrase;
    }
    solution->line_count++;
}

static sh_kept_phrase inline_chain(const sh_math *formulas, int count)
{
    sh_sheet *sheet = formulas[0]->sheet;
    sh_text text = {0};
    for (int i = 0; i < count; i++)
        sh_write(&text, "%s%d", i ? "=" : MATH_MARK, (int)(formulas[i] - sheet->nodes));
    sh_write(&text, END_MARK);
    return SH_KEPT(sh_keep_written(sheet, &text));
}

sh_kept_phrase sh_inline(sh_math formula)
{
    return inline_chain(&formula, 1);
}

sh_kept_phrase sh_inline_equation(sh_math a, sh_math b)
{
    return inline_chain((sh_math[]){a, b}, 2);
}

sh_kept_phrase sh_as_code(sh_sheet *sheet, const char *text)
{
    sh_text marked = {0};
    sh_write(&marked, CODE_MARK);
    for (; *text; text++) sh_write(&marked, "%c", (unsigned char)*text < ' ' ? ' ' : *text);
    sh_write(&marked, END_MARK);
    return SH_KEPT(sh_keep_written(sheet, &marked));
}

void sh_write_unmarked(sh_text *text, const char *phrase)
{
    for (; *phrase; phrase++)
        if (!strchr(CODE_MARK END_MARK, *phrase)) sh_write(text, "%c", *phrase);
}

/* A count is worked out beside its formula, if it is short. */
void sh_add_reason(sh_solution *solution, sh_math formula, const char *phrase)
{
    sh_math value = sh_math_at(formula, 0), other = sh_math_at(formula, 1);
    value = sh_same_math(value, other)
                ? sh_math_fraction(solution->sheet, sh_value_of_math(formula))
                : NULL;
    bool is_count = value && value->kind == SH_MATH_WHOLE && formula->kind != SH_MATH_OVER &&
                    !sh_same_math(value, formula);
    sh_kept_phrase shown =
        is_count ? sh_inline_equation(formula, sh_math_count(value)) : sh_inline(formula);
    sh_add_line(solution, SH_ITEM_LINE,
                SH_KEEP(solution->sheet, "solution.reason", shown, SH_KEPT(phrase)));
}

void sh_add_step(sh_solution *solution, const char *name, sh_math formula, const char *phrase)
{
    sh_math chain[] = {sh_math_symbol(name, formula), formula,
                       sh_math_fraction(solution->sheet, sh_value_of_math(formula))};
    bool says_more = chain[2] && sh_length_of_math(formula) > sh_length_of_math(chain[2]);
    sh_kept_phrase shown = inline_chain(chain, 2 + says_more);
    sh_add_line(solution, SH_ITEM_LINE,
                *phrase ? SH_KEEP(solution->sheet, "solution.reason", shown, SH_KEPT(phrase))
                        : shown.text);
}

void sh_add_table_row(sh_solution *solution, const sh_math *cells, int count, const char *label)
{
    sh_text row = {0};
    for (int i = 0; i < count; i++) sh_write(&row, "%s\t", sh_inline(cells[i]).text);
    sh_write(&row, "%s", label);
    sh_add_line(solution, SH_ROW_LINE, sh_keep_written(solution->sheet, &row));
}

void sh_add_table_header(sh_solution *solution, const char *const *names, const char *label)
{
    sh_math cells[MOST_ROW_CELLS];
    int count = 0;
    for (; names[count]; count++)
        cells[count] = sh_math_symbol(names[count], sh_math_whole(solution->sheet, 0));
    sh_add_table_row(solution, cells, count, label);
}

int sh_cost_of_solution(const sh_solution *solution)
{
    enum { SIGNS_IN_A_LINE = 12 };
    return SIGNS_IN_A_LINE * (solution->line_count - solution->favour) +
           sh_length_of_math(solution->formula);
}

typedef struct {
    sh_text *text;
    const sh_markup *markup;
    const sh_solution *solution;
} solution_writer;

/* `marked` follows a MATH_MARK. */
static void write_marked_math(const solution_writer *writer, sh_text *text, const char *marked)
{
    sh_write(text, "%s", writer->markup->math_open);
    for (bool has_more = true; has_more;) {
        char *end = NULL;
        sh_write_math(text, writer->markup,
                      &writer->solution->sheet->nodes[strtol(marked, &end, 10)]);
        has_more = *end == '=';
        marked = end + 1;
        if (has_more) sh_write(text, " = ");
    }
    sh_write(text, "%s", writer->markup->math_close);
}

static void write_marked_code(const solution_writer *writer, const char *marked, bool is_in_row)
{
    sh_text code = {0};
    bool parts_cells = is_in_row && writer->markup->format == SH_MARKDOWN;
    for (; *marked != *END_MARK; marked++)
        sh_write(&code, "%s%c", parts_cells && *marked == '|' ? "\\" : "", *marked);
    sh_write_code(writer->text, writer->markup, sh_written(&code).text);
    sh_release_part(writer->text, &code);
}

static void write_marked(const solution_writer *writer, const char *line, bool is_in_row)
{
    while (*line) {
        int plain = (int)strcspn(line, MATH_MARK CODE_MARK);
        sh_write(writer->text, "%.*s", plain, line);
        line += plain;
        if (!*line) break;
        if (*line == *MATH_MARK)
            write_marked_math(writer, writer->text, line + 1);
        else
            write_marked_code(writer, line + 1, is_in_row);
        line = strchr(line, *END_MARK) + 1;
    }
}

/* Finds the widths of the formulas, and returns their number in a row. */
static int measure_rows(const solution_writer *writer, int first, int end, int *widths)
{
    int count = 0;
    for (int row = first; row < end; row++) {
        const char *cell = writer->solution->lines[row].text;
        for (count = 0; strchr(cell, '\t'); count++, cell = strchr(cell, '\t') + 1) {
            sh_text written = {0};
            write_marked_math(writer, &written, cell + 1);
            widths[count] = sh_max(widths[count], (int)written.length);
            sh_release_part(writer->text, &written);
        }
    }
    return count;
}

/* In plain text the label comes last, since its width depends on the language. */
static void write_solution_row(const solution_writer *writer, const char *row, const int *widths)
{
    static const char *const marks[][3] = {{"    ", "   ", ""},
                                           {"| ", " | ", " |"},
                                           {"", " & ", " \\\\"},
                                           {"<tr><td>", "</td><td>", "</td></tr>"}};
    const char *const *own = marks[writer->markup->format], *label = strrchr(row, '\t') + 1;
    bool is_text = writer->markup->format == SH_PLAIN_TEXT;
    sh_write(writer->text, "%s", own[0]);
    if (!is_text && *label) write_marked(writer, label, true);
    for (int i = 0; row < label; i++, row = strchr(row, '\t') + 1) {
        if (i > 0 || (!is_text && *label)) sh_write(writer->text, "%s", own[1]);
        size_t start = writer->text->length;
        write_marked_math(writer, writer->text, row + 1);
        bool is_padded = is_text && (*label || strchr(row, '\t') + 1 < label);
        if (is_padded)
            sh_write(writer->text, "%*s", widths[i] - (int)(writer->text->length - start), "");
    }
    if (is_text && *label) sh_write(writer->text, "%s", own[1]);
    if (is_text) write_marked(writer, label, true);
    sh_write(writer->text, "%s\n", own[2]);
}

static void write_solution_table(const solution_writer *writer, int first, int end)
{
    int widths[MOST_ROW_CELLS] = {0};
    int columns = measure_rows(writer, first, end, widths) +
                  (strrchr(writer->solution->lines[first].text, '\t')[1] != '\0');
    sh_format format = writer->markup->format;
    if (format == SH_LATEX)
        sh_write(writer->text,
                 "\\begin{center}\\renewcommand{\\arraystretch}{1.5}\n\\begin{tabular}{%.*s}\n",
                 columns, "ccccccc");
    if (format == SH_HTML) sh_write(writer->text, "<table>\n");
    for (int row = first; row < end; row++) {
        write_solution_row(writer, writer->solution->lines[row].text, widths);
        if (row == first && format == SH_LATEX) sh_write(writer->text, "\\hline\n");
        if (row == first && format == SH_MARKDOWN)
            sh_write(writer->text, "%.*s|\n", 4 * columns, "|:-:|:-:|:-:|:-:|:-:|:-:|:-:");
    }
    if (format == SH_LATEX) sh_write(writer->text, "\\end{tabular}\n\\end{center}\n");
    if (format == SH_HTML) sh_write(writer->text, "</table>\n");
}

/* Lines of one role. Sentences make one paragraph, but in plain text each has a line. */
static void write_solution_block(const solution_writer *writer, int first, int end)
{
    const sh_markup *markup = writer->markup;
    sh_line_role role = writer->solution->lines[first].role;
    if (first == 0 || markup->format != SH_PLAIN_TEXT) sh_write(writer->text, "\n");
    if (role == SH_ROW_LINE) {
        write_solution_table(writer, first, end);
        return;
    }
    if (role == SH_ITEM_LINE) sh_write(writer->text, "%s", markup->list_open);
    for (int line = first; line < end; line++) {
        if (role == SH_ITEM_LINE) sh_write(writer->text, "%s", markup->item_open);
        write_marked(writer, writer->solution->lines[line].text, false);
        sh_write(writer->text, "%s", role == SH_ITEM_LINE ? markup->item_close : "\n");
    }
    if (role == SH_ITEM_LINE) sh_write(writer->text, "%s", markup->list_close);
}

/* A ratio of two counts with each worked out, or NULL if that would say nothing or be too long. */
static sh_math with_counts_worked_out(sh_math formula)
{
    sh_sheet *sheet = formula->sheet;
    if (formula->kind == SH_MATH_MINUS && sh_math_is(formula->a, 1)) {
        sh_math rest = with_counts_worked_out(formula->b);
        return rest ? sh_math_complement(rest) : NULL;
    }
    if (formula->kind != SH_MATH_OVER) return NULL;
    sh_math above = sh_math_fraction(sheet, sh_value_of_math(formula->a)),
            below = sh_math_fraction(sheet, sh_value_of_math(formula->b));
    if (!above || !below || above->kind != SH_MATH_WHOLE || below->kind != SH_MATH_WHOLE)
        return NULL;
    sh_math counts = sh_math_over(sh_math_count(above), sh_math_count(below));
    return sh_same_math(sh_math_over(above, below), formula) || sheet->is_full ? NULL : counts;
}

static sh_math without_marks(sh_math counts)
{
    if (counts->kind == SH_MATH_COUNT) return counts->a;
    return counts->kind == SH_MATH_OVER
               ? sh_math_over(without_marks(counts->a), without_marks(counts->b))
               : counts;
}

void sh_write_equation(sh_text *text, const sh_markup *markup, const char *name, sh_math formula)
{
    sh_write_math(text, markup, &(struct sh_math_node){.kind = SH_MATH_SYMBOL, .name = name});
    sh_write(text, " = ");
    sh_write_math(text, markup, formula);
    sh_write_equal_value(text, markup, formula, sh_value_of_math(formula));
}

/* A long formula has its value on a second line. */
static void write_displayed_equation(sh_text *text, const sh_markup *markup, const char *name,
                                     sh_math formula)
{
    enum { LONGEST_ON_ONE_LINE = 24 };
    sh_math counts = with_counts_worked_out(formula);
    sh_write(text, "%s%s = ", markup->display_open, name);
    sh_write_math(text, markup, formula);
    if (sh_length_of_math(formula) + 2 * sh_length_of_math(counts) > LONGEST_ON_ONE_LINE) {
        sh_write(text, "%s\n%s%s", markup->display_close, markup->format == SH_MARKDOWN ? "\n" : "",
                 markup->display_open);
        if (markup->format == SH_PLAIN_TEXT) sh_write(text, "%*s", (int)strlen(name), "");
    }
    if (counts) sh_write(text, " = ");
    if (counts) sh_write_math(text, markup, counts);
    sh_write_equal_value(text, markup, counts ? without_marks(counts) : formula,
                         sh_value_of_math(formula));
    sh_write(text, "%s\n", markup->display_close);
}

void sh_write_solution(sh_text *text, const sh_markup *markup, const char *name,
                       const sh_solution *solution)
{
    solution_writer writer = {text, markup, solution};
    write_displayed_equation(text, markup, name, solution->formula);
    for (int first = 0, end = 0; first < solution->line_count; first = end) {
        while (end < solution->line_count &&
               solution->lines[end].role == solution->lines[first].role)
            end++;
        write_solution_block(&writer, first, end);
    }
}
