/* A worked solution: one formula, and the lines that give its reasons.
 *
 * A line is a phrase that serves every format. A formula or a user's text stands in it between
 * marks, which are replaced when the solution is written. */
#ifndef SH_DERIVE_SOLUTION_H
#define SH_DERIVE_SOLUTION_H

#include "derive/formula.h"

/* A row's cells are parted by tabs. Its last is text, and the others are formulas. */
typedef enum { SH_SENTENCE_LINE, SH_ITEM_LINE, SH_ROW_LINE } sh_line_role;

enum { SH_MOST_SOLUTION_LINES = 16 };

typedef struct {
    sh_sheet *sheet;
    sh_math formula;  /* NULL if none has been found */
    const char *gist; /* its reason in a few words, for where it is a step of another; or NULL */
    int favour;     /* in lines: how much longer than another it may be, and still be the better */
    int line_count; /* may be more than there is room for */
    struct {
        sh_line_role role;
        const char *text;
    } lines[SH_MOST_SOLUTION_LINES];
} sh_solution;

void sh_add_line(sh_solution *solution, sh_line_role role, const char *phrase);

#define SH_EXPLAIN(solution, ...)                                                                  \
    sh_add_line(solution, SH_SENTENCE_LINE, SH_KEEP((solution)->sheet, __VA_ARGS__))

/* An item of a list: a formula, and then its reason. */
void sh_add_reason(sh_solution *solution, sh_math formula, const char *phrase);

/* The same after "name = ", and with the value. */
void sh_add_step(sh_solution *solution, const char *name, sh_math formula, const char *phrase);

/* Adds a row of `count` formulas, and a label. */
void sh_add_table_row(sh_solution *solution, const sh_math *cells, int count, const char *label);

/* A table's first row. The names are as in sh_math_symbol, and end with NULL. */
void sh_add_table_header(sh_solution *solution, const char *const *names, const char *label);

/* These are for the values of a line. The second shows `a = b`. */
sh_kept_phrase sh_inline(sh_math formula);
sh_kept_phrase sh_inline_equation(sh_math a, sh_math b);
sh_kept_phrase sh_as_code(sh_sheet *sheet, const char *text);

/* Writes a name with no marks of code, for a plot. */
void sh_write_unmarked(sh_text *text, const char *phrase);

/* The lower, the better to read. */
int sh_cost_of_solution(const sh_solution *solution);

/* Writes the equation, whose left side is `name`, and then the lines. */
void sh_write_solution(sh_text *text, const sh_markup *markup, const char *name,
                       const sh_solution *solution);

/* Writes the equation alone, on one line and with no marks of mathematics around it. */
void sh_write_equation(sh_text *text, const sh_markup *markup, const char *name, sh_math formula);

#endif
