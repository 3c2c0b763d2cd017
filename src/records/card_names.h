/* What the name of a column of single cards says of whose they are. */
#ifndef SH_RECORDS_CARD_NAMES_H
#define SH_RECORDS_CARD_NAMES_H

#include "records/lines.h"

/* "Ann card 2" has the owner "Ann" before the index "2", and "c2_p1" has "p1" after it. A name with
 * no index is its own owner. */
typedef struct {
    sh_span before, index, after;
} sh_card_name_parts;

sh_card_name_parts sh_split_card_name(sh_span name);

static inline bool sh_have_one_owner(sh_card_name_parts a, sh_card_name_parts b)
{
    return sh_same_text(a.before, b.before) && sh_same_text(a.after, b.after);
}

/* Empty, or what R, pandas or polars calls a column with no name. */
bool sh_is_blank_name(sh_span name);

#endif
