/* Reading the caller's rows of items, or of cards that were drawn until an event held. */
#ifndef SH_CARDS_ITEM_ROWS_H
#define SH_CARDS_ITEM_ROWS_H

#include "cards/view.h"
#include "sources/source.h"

enum { SH_REMEMBERED_NUMBERS = 1024 };

/* For one thread. The source is NULL for cards. */
typedef struct {
    const sh_source *source;
    const sh_hands *hands;
    int count;
    sh_item items[SH_MAX_DRAWS];               /* a source's indices, or card numbers */
    sh_item remembered[SH_REMEMBERED_NUMBERS]; /* by a small whole number: its item, from 1 */
} sh_item_reader;

/* NULL if memory is out. Release it with free. */
sh_item_reader *sh_new_item_reader(const sh_source *source, const sh_hands *hands);

/* Adds a row's items to those of the reader. Missing values may end the row. The message names it.
 */
SH_MUST_CHECK sh_status sh_read_item_row(sh_item_reader *reader, size_t row, sh_error *error);

#endif
