/* The cards in one field of a table. */
#ifndef SH_RECORDS_FIELD_H
#define SH_RECORDS_FIELD_H

#include "cards/card.h"
#include "records/lines.h"

/* The first four are those that a caller can name. */
typedef enum {
    SH_FORMAT_AUTO,
    SH_FORMAT_TEXT,
    SH_FORMAT_NUMBERS,
    SH_FORMAT_UCI,
    SH_FORMAT_PAIRS /* a column of ranks beside one of suits */
} sh_hand_format;

static inline bool sh_is_numeric(sh_hand_format format)
{
    return format == SH_FORMAT_NUMBERS || format == SH_FORMAT_UCI;
}

/* Adds the cards in a field to the `*count` that `out` holds; in a numeric format, the bare
 * numbers. Cards may follow a label, as in "Flop: 9c 2h Kd" or "Dealt to Ann [As Kd]". A remark may
 * follow them, after " #" or " //". */
SH_MUST_CHECK sh_status sh_read_field(sh_hand_format format, sh_span field,
                                      sh_card out[SH_MAX_DECK], int *count, sh_error *error);

/* How many cards sh_read_field gives, or 0 if it fails. */
int sh_cards_in_field(sh_hand_format format, sh_span field);

bool sh_holds_bridge_hands(sh_span field);

/* The cards that text shows even where it cannot be read, and its other words. Where a card takes
 * three words, so does one of those. */
typedef struct {
    int cards, others;
} sh_sighting;

sh_sighting sh_sight_cards(sh_hand_format format, sh_span text);

/* As in "2c." or "<td>As". */
bool sh_has_card_among_marks(sh_span field);

/* -1 if the field is none. A rank may be a number: 11 is the jack, and 1 or 14 the ace. */
int sh_rank_in_field(sh_span field);
int sh_suit_in_field(sh_span field);

/* Nothing, or a mark for it such as "-" or "absent". */
bool sh_is_empty_cell(sh_span field);

#endif
