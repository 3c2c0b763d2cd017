/* Drawing one item at a time: for any source, and for a deck with `until`. */
#ifndef SH_SIMULATE_ITEM_DRAWS_H
#define SH_SIMULATE_ITEM_DRAWS_H

#include "cards/setup.h"
#include "random/variates.h"

typedef struct sh_item_drawer sh_item_drawer;

/* For one thread. NULL if memory is out. Release it with free. */
sh_item_drawer *sh_new_item_drawer(const sh_setup *setup);

/* Draws from the stream, or from the generator if that is NULL. The deal lasts until the next. */
SH_MUST_CHECK sh_status sh_draw_items(sh_item_drawer *drawer, sh_stream *stream,
                                      const gsl_rng *generator, const sh_item **out,
                                      sh_error *error);

#endif
