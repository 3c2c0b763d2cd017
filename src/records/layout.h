/* Where the cards are in a file of hands, as told from its first lines. */
#ifndef SH_RECORDS_LAYOUT_H
#define SH_RECORDS_LAYOUT_H

#include "cards/rules.h"
#include "records/bridge_files.h"
#include "records/json.h"
#include "records/seat_columns.h"

#define SH_JSON_LINES '{' /* in place of a separator */

/* Large, and starts as zeros. */
typedef struct {
    sh_bridge_format bridge; /* if it is one, the rest is left as it is */
    char separator;
    int width; /* the fields of a usual row */
    sh_card_columns columns;
    sh_seat_columns seats;
    /* Fields that hold no cards as a rule. One that does belongs to its row, or a card too many
     * would go unseen. Unless the caller chose the columns, so does any beyond the width. */
    int watched[SH_MAX_FIELDS], watched_count;
    bool chosen;
    int group_column, by_column; /* or -1 */
    int first_card;
    int cards; /* in a usual row */
    uint64_t first_line;

    sh_line header; /* the line above the rows; its number is 0 if there is none */
    bool has_names; /* it is wide enough to name the columns, and so is no title */
    sh_fields names;
    sh_column_survey surveys[SH_MAX_FIELDS];
    char header_text[SH_MAX_LINE];
} sh_layout;

SH_MUST_CHECK sh_status sh_find_layout(const sh_lines *lines, const sh_rules *rules,
                                       const sh_read_options *options, sh_layout *out,
                                       sh_error *error);

/* A line as fields, with room for those that are not as it spells them. */
typedef struct {
    sh_fields fields;
    sh_json_row json;
} sh_row;

/* The values of a JSON object are put in the order of the layout's names. Returns false, and one
 * empty field, for a line that should be such an object and is not. */
bool sh_split_row(const sh_layout *layout, sh_span line, sh_row *out);

SH_MUST_CHECK sh_status sh_read_cards_in_row(const sh_layout *layout, const sh_fields *fields,
                                             sh_card out[SH_MAX_DECK], int *count, sh_error *error);

/* Whether the fields of the card columns are mostly cards, as those of a bad row are too. */
bool sh_is_mostly_cards(const sh_layout *layout, const sh_fields *fields);

#endif
