/* Exact answers about the category, the leading rank and the low of one Omaha hand. */
#ifndef SH_QUERY_OMAHA_COUNTS_H
#define SH_QUERY_OMAHA_COUNTS_H

#include "query/compiled.h"

/* Infinity for any other question. */
double sh_seconds_to_count_omaha(const sh_compiled *compiled);

SH_MUST_CHECK sh_status sh_count_omaha(const sh_compiled *compiled, const sh_run *run,
                                       sh_counts *counts, sh_error *error);

#endif
