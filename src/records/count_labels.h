/* The labels of a table of counts, as the cells of a question. */
#ifndef SH_RECORDS_COUNT_LABELS_H
#define SH_RECORDS_COUNT_LABELS_H

#include "showhand/counts.h"

#include "records/lines.h"

/* Any other label is the place of a cell. */
enum {
    SH_NO_LABEL = -1,
    SH_TOTAL_ROW = -2,
    SH_ROYAL_ROW = -3,     /* where a royal flush is only a straight flush */
    SH_IMPOSSIBLE_ROW = -4 /* an answer of the right kind that cannot occur */
};

/* Takes "Flushes:", "High card (no pair)", "4333" and "yes" too. */
int sh_label_in(const sh_counts *cells, sh_span field);

/* Such as "Total" for a row, and "Freq" for a column. */
bool sh_names_total(sh_span name);
bool sh_names_counts(sh_span name);

/* Columns that are no counts and no answers: such as "percent", and such as "trial". */
bool sh_names_shares(sh_span name);
bool sh_names_trials(sh_span name);

/* Any column that says whose or which a row is, or adds it up. */
bool sh_names_labels(sh_span name);

/* SH_NO_LABEL if there is no such cell. */
int sh_cell_named(const sh_counts *cells, const char *name);

#endif
