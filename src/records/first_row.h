/* Is the line above the rows a header, or a hand that is too badly written to show its cards? */
#ifndef SH_RECORDS_FIRST_ROW_H
#define SH_RECORDS_FIRST_ROW_H

#include "records/card_columns.h"

/* `columns` are where the `cards` of the `usual` row stand. `above` is the line before, with no
 * fields if there is none. */
bool sh_is_bad_hand(const sh_fields *line, const sh_fields *above, const sh_fields *usual,
                    const sh_card_columns *columns, int cards);

/* Such as "JD,KC" over columns that each hold several cards. */
bool sh_is_line_of_initials(const sh_fields *line, const sh_fields *usual,
                            const sh_card_columns *columns);

/* Whether a header only numbers the cards of each seat, as "Card 1,Card 2,Card 1,Card 2" does. */
bool sh_numbers_cards_again(const sh_fields *header, const sh_card_columns *columns);

#endif
