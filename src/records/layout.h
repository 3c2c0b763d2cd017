/* Where the cards are in a file of hands, as told from its first lines. */
#ifndef SH_RECORDS_LAYOUT_H
#define SH_RECORDS_LAYOUT_H

#include "cards/rules.h"
#include "records/lines.h"

typedef enum { SH_FORMAT_AUTO, SH_FORMAT_TEXT, SH_FORMAT_NUMBERS, SH_FORMAT_UCI } sh_hand_format;

typedef struct {
    sh_hand_format format;
    char separator;
    int width; /* the fields of a usual row */
    int columns[SH_MAX_FIELDS], column_count;
    bool chosen;      /* by the caller, so that cards in other columns are no fault */
    int group_column; /* or -1 */
    int first_card;
    int cards; /* in a usual row */
    uint64_t first_line;
    sh_span header;
} sh_layout;

SH_MUST_CHECK sh_status sh_find_layout(const sh_lines *lines, const sh_rules *rules,
                                       const sh_read_options *options, sh_layout *out,
                                       sh_error *error);

/* Reads the cards of a row. They are checked against no deck. */
SH_MUST_CHECK sh_status sh_read_cards_in_row(const sh_layout *layout, const sh_fields *fields,
                                             sh_card out[SH_MAX_DECK], int *count, sh_error *error);

/* Adds the cards in a field to the `*count` that `out` holds; in a format of numbers, the bare
 * numbers. */
SH_MUST_CHECK sh_status sh_read_field(sh_hand_format format, sh_span field,
                                      sh_card out[SH_MAX_DECK], int *count, sh_error *error);

/* Whether a column of this name holds something else, however much "JD" or 12 looks like a card. */
bool sh_names_other_column(sh_span name);

#endif
