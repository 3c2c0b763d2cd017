/* Making counts: add cells in any order, and then finish. */
#ifndef SH_TALLY_COUNTS_H
#define SH_TALLY_COUNTS_H

#include "showhand/counts.h"

#include "numbers/big.h"

enum { SH_MOST_CELLS = 65536, SH_MOST_NAMED_CELLS = 1000 };

/* The last cell of places. Without it they are plain numbers, and finished counts say so. */
#define SH_NONE_CELL "none"

/* Whether the cells are just the values that can occur, and not a fixed list. */
static inline bool sh_are_open_cells(sh_cell_kind kind)
{
    return kind == SH_NUMBER_CELLS || kind == SH_PATTERN_CELLS || kind == SH_PLACE_CELLS;
}

typedef struct {
    char *name, *digits;
    int32_t order; /* cells are sorted by this, and then by the numbers in their names */
    double value, probability;
} sh_counted_cell;

struct sh_counts {
    sh_cell_kind kind;
    const char *how; /* the code of the method, if the counts are exact; otherwise NULL */
    size_t size;
    sh_counted_cell *cells;
    char *total;
};

/* Release the counts with sh_counts_free, also after a later failure. */
SH_MUST_CHECK sh_status sh_start_counts(sh_cell_kind kind, sh_counts **out, sh_error *error);
SH_MUST_CHECK sh_status sh_add_count(sh_counts *counts, const char *name, int32_t order,
                                     sh_big count, sh_error *error);

/* Sorts the cells, adds up those of one name, and finds the total and the probabilities. */
SH_MUST_CHECK sh_status sh_finish_counts(sh_counts *counts, sh_error *error);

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
size_t sh_search_cells(const sh_counts *counts, const char *name, int32_t order);

#endif
