/* Which columns of a file hold a source's items. The cells decide, and names only confirm. */
#ifndef SH_RECORDS_ITEM_COLUMNS_H
#define SH_RECORDS_ITEM_COLUMNS_H

#include "records/lines.h"
#include "sources/source.h"

typedef struct {
    char separator;
    int width;
    int lines_above; /* titles, and then the header */
    bool has_items[SH_MAX_FIELDS];
    int group, by; /* columns, or -1 */
    sh_phrase columns_in_words;
} sh_item_layout;

/* Looks at the first lines. `room` has that for SH_MAX_DRAWS items. */
SH_MUST_CHECK sh_status sh_find_item_layout(const sh_lines *lines, const sh_source *source,
                                            const sh_read_options *options, sh_item *room,
                                            sh_item_layout *out, sh_error *error);

#endif
