/* Items as people record them. */
#ifndef SH_SOURCES_ITEM_TEXT_H
#define SH_SOURCES_ITEM_TEXT_H

#include "sources/source.h"
#include "words/error.h"

/* Adds the indices of the items in a text to the `*count` that `out` holds, which has room for
 * SH_MAX_DRAWS. Tabs, commas, semicolons or spaces stand between them. Case does not matter, a name
 * may be cut to its first letter, and single letters or digits may run together, as in "HTTH". */
SH_MUST_CHECK sh_status sh_parse_items(const sh_source *source, const char *text, const char *end,
                                       sh_item *out, int *count, sh_error *error);

/* Fails for text that is no item, and names some that are. */
SH_MUST_CHECK sh_status sh_refuse_item(const sh_source *source, sh_excerpt text, sh_error *error);

/* The item that is a number, or -1. */
int sh_item_of_number(const sh_source *source, double number);

#endif
