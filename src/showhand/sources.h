/* Urns, dice, coins and stages: what is drawn from, where it is not a deck of cards. */
#ifndef SHOWHAND_SOURCES_H
#define SHOWHAND_SOURCES_H

#include "status.h"

enum {
    SH_MAX_KINDS = 2000,  /* of items, in all stages together */
    SH_MAX_DRAWS = 60000, /* in one deal */
    SH_MAX_STAGES = 30
};

typedef struct sh_source sh_source;

/* Reads a source, written as the call that makes it in Python or R (see docs/experiments.md):
 *
 *     urn({'red': 5, 'blue': 3}, add=2)
 *     urn(table(name=['Bolt', 'Forest'], cost=[1, 0], count=[4, 20]))
 *     stages(roll=die(6), toss=draws(coin(3/5), 'roll(value)'))
 *
 * The questions in its stages are checked where it is used. Release it with sh_source_free. */
SH_API SH_MUST_CHECK sh_status sh_source_new(const char *text, sh_source **out, sh_error *error);

/* Releases a source, and all text that was borrowed from it. Accepts NULL. */
SH_API void sh_source_free(sh_source *source);

/* The one spelling that equal sources share, which sh_source_new reads. */
SH_API const char *sh_source_text(const sh_source *source);

/* The number of different items. Dealt items are their indices, from 0. */
SH_API size_t sh_source_item_count(const sh_source *source);

/* Such as "red", "3" or "7/2". */
SH_API const char *sh_source_item(const sh_source *source, size_t index);

#endif
