/* Filling a source with kinds, and with what its columns say of each. */
#ifndef SH_SOURCES_KIND_COLUMNS_H
#define SH_SOURCES_KIND_COLUMNS_H

#include "sources/source.h"
#include "words/error.h"

/* A cell is a mark and then its text. A missing one is an empty name. */
enum { SH_NUMBER_MARK = '#', SH_NAME_MARK = '\'', SH_TRUTH_MARK = '?' };

/* Adds to the last pool. */
SH_MUST_CHECK sh_status sh_add_kind(sh_source *source, const char *item, const char *value_cell,
                                    int64_t weight, sh_error *error);

/* Adds the column if it is new. */
SH_MUST_CHECK sh_status sh_find_source_column(sh_source *source, const char *name,
                                              sh_source_column **out, sh_error *error);

/* Turns the cells into values, once all stages are there. */
SH_MUST_CHECK sh_status sh_finish_columns(sh_source *source, sh_error *error);

/* A copy that lives as long as the source. Equal texts get the same one. */
SH_MUST_CHECK sh_status sh_keep_in_source(sh_source *source, const char *text, const char **out,
                                          sh_error *error);

#endif
