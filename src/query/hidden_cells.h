/* Cells of one's own that earlier ones hide, as `category >= one_pair` hides `flush`. */
#ifndef SH_QUERY_HIDDEN_CELLS_H
#define SH_QUERY_HIDDEN_CELLS_H

#include "query/query.h"

/* Fails if a cell's event can hold, but is never the first that does. `found` has the counts of
 * some or all deals, or is NULL. Only the cells that are empty there cost any work. */
SH_MUST_CHECK sh_status sh_check_hidden_cells(const sh_query *query, const sh_counts *found,
                                              const sh_run *run, sh_error *error);

#endif
