/* Is the line above the rows a header, or a hand that is too badly written to show its cards? */
#ifndef SH_RECORDS_FIRST_ROW_H
#define SH_RECORDS_FIRST_ROW_H

#include "records/card_columns.h"

/* `columns` are where the `cards` of the `usual` row stand. `above` is the line before, with no
 * fields if there is none. */
bool sh_is_bad_hand(const sh_fields *line, const sh_fields *above, const sh_fields *usual,
                    const sh_card_columns *columns, int cards);

#endif
