/* Which columns of a table in memory hold its cards. */
#include "showhand/records.h"

#include "records/seat_columns.h"

#include <stdlib.h>

/* Suits from 1 to 4 and ranks from 1 to 13, in turn. */
static bool has_uci_pairs(const sh_column_survey *columns, const sh_card_columns *chosen)
{
    enum { NUMBERS_IN_HAND = 10 };
    for (int i = 0; i < chosen->count && i < NUMBERS_IN_HAND; i++)
        if (columns[chosen->places[i]].greatest > (i % 2 ? SH_RANKS : SH_SUITS)) return false;
    return chosen->format == SH_FORMAT_NUMBERS && chosen->count >= NUMBERS_IN_HAND;
}

static void survey_frame(const sh_frame *frame, sh_column_survey *columns)
{
    for (size_t place = 0; place < frame->columns; place++) {
        columns[place].name = sh_span_of(frame->names[place] ? frame->names[place] : "");
        for (size_t row = 0; row < frame->rows; row++) {
            const char *cell = frame->cells[place * frame->rows + row];
            if (cell && *cell) sh_survey_cell(&columns[place], sh_span_of(cell));
        }
    }
}

static sh_status choose_in_frame(const sh_column_survey *columns, int width, int *places,
                                 sh_frame_cards *out, sh_error *error)
{
    sh_card_columns chosen = {.format = SH_FORMAT_AUTO};
    SH_TRY(sh_choose_columns(columns, width, &chosen, error));
    if (has_uci_pairs(columns, &chosen)) return SH_REFUSE_AS(error, "file.frame_uci");
    sh_seat_columns plan;
    SH_TRY(sh_find_seat_columns(columns, &chosen, &plan, error));
    out->count = (size_t)chosen.count;
    out->has_seats = plan.seats > 0;
    out->plain = chosen.format != SH_FORMAT_PAIRS && !out->has_seats;
    for (int i = 0; i < chosen.count; i++) {
        places[i] = chosen.places[i];
        out->plain &= !columns[places[i]].labelled;
    }
    sh_text text = {0};
    SH_SAY(&text, "reading.frame");
    sh_describe_columns(&text, columns, width, &chosen);
    SH_SAY(&text, "common.full_stop");
    return sh_text_finish(&text, &out->reading, error);
}

sh_status sh_find_card_columns(const sh_frame *frame, int *places, sh_frame_cards *out,
                               sh_error *error)
{
    *out = (sh_frame_cards){0};
    if (frame->columns > SH_MAX_FIELDS)
        return SH_REFUSE_AS(error, "file.frame_too_wide", SH_MAX_FIELDS);
    sh_column_survey *columns = calloc(frame->columns + 1, sizeof *columns);
    if (!columns) return SH_OUT_OF_MEMORY(error);
    survey_frame(frame, columns);
    sh_status status = choose_in_frame(columns, (int)frame->columns, places, out, error);
    free(columns);
    return status;
}
