/* Making counts: add cells in any order, and then finish. */
#ifndef SH_TALLY_COUNTS_H
#define SH_TALLY_COUNTS_H

#include "cards/cell_names.h"
#include "numbers/fraction.h"
#include "showhand/counts.h"

#include "numbers/big.h"

enum { SH_MOST_CELLS = 65536, SH_MOST_NAMED_CELLS = 1000 };

/* Whether the cells are just the values that can occur, and not a fixed list. */
static inline bool sh_are_open_cells(sh_cell_kind kind)
{
    return kind != SH_CATEGORY_CELLS && kind != SH_EVENT_CELLS && kind != SH_NAMED_CELLS;
}

typedef struct {
    char *name, *digits;
    double order;   /* cells are sorted by this, and then by their names */
    int32_t answer; /* of the question, in counts that were just made */
    double value, probability;
} sh_counted_cell;

struct sh_counts {
    sh_cell_kind kind;
    const char *how; /* the code of the method, if the counts are exact; otherwise NULL */
    size_t size;
    sh_counted_cell *cells;
    char *total;
    char *mean, *variance; /* fractions, or NULL: for numbers with a rest, which do not tell them */
};

/* Release the counts with sh_counts_free, also after a later failure. */
SH_MUST_CHECK sh_status sh_start_counts(sh_cell_kind kind, sh_counts **out, sh_error *error);
SH_MUST_CHECK sh_status sh_add_count(sh_counts *counts, const char *name, double order,
                                     sh_big count, sh_error *error);

/* Sorts the cells, adds up those of one name, and finds the total and the probabilities. */
SH_MUST_CHECK sh_status sh_finish_counts(sh_counts *counts, sh_error *error);

bool sh_has_rest(const sh_counts *counts);

/* Fails for more than SH_MOST_CELLS. */
SH_MUST_CHECK sh_status sh_refuse_cells(sh_error *error);

/* Passes a status on. After a failure, the counts are released and `*counts` is NULL. */
SH_MUST_CHECK sh_status sh_counts_or_failure(sh_counts **counts, sh_status status);

static inline sh_big sh_big_of_digits(const char *digits)
{
    return sh_big_read(&digits);
}

/* The cell with this name, or `size` if there is none. The second is quick, for finished counts. */
size_t sh_find_cell(const sh_counts *counts, const char *name);
size_t sh_search_cells(const sh_counts *counts, const char *name, double order);

#endif
