/* The numbers in a table of counts, as people and programs write them. */
#ifndef SH_RECORDS_COUNT_CELLS_H
#define SH_RECORDS_COUNT_CELLS_H

#include "records/lines.h"

/* Reads "851", "851 (42.55%)", "42.55% (851)", "851 hands" or "851 of 2,000". Only the last of
 * these writes `total`. */
bool sh_count_in(sh_span field, uint64_t *count, uint64_t *total);

/* Reads the number in a line such as "Dealt 2,000 hands" or "n = 2000". */
bool sh_total_in(sh_span line, uint64_t *total);

#endif
