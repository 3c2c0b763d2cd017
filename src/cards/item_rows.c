#include "cards/item_rows.h"

#include "sources/item_text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

sh_item_reader *sh_new_item_reader(const sh_source *source, const sh_hands *hands)
{
    sh_item_reader *reader = malloc(sizeof *reader);
    if (!reader) return NULL;
    reader->source = source;
    reader->hands = hands;
    reader->count = 0;
    memset(reader->remembered, 0, sizeof reader->remembered);
    return reader;
}

static sh_status read_item_number(sh_item_reader *reader, double number, sh_error *error)
{
    enum { LEAST_REMEMBERED = -20 };
    double place = number - LEAST_REMEMBERED;
    bool is_small = place >= 0 && place < SH_REMEMBERED_NUMBERS && place == (int)place;
    int item = is_small ? reader->remembered[(int)place] - 1 : -1;
    if (item < 0) item = sh_item_of_number(reader->source, number);
    if (item < 0) return sh_refuse_item(reader->source, sh_figure("%.15g", number), error);
    if (is_small) reader->remembered[(int)place] = (sh_item)(item + 1);
    reader->items[reader->count++] = (sh_item)item;
    return SH_OK;
}

static sh_status read_row_of_cards(sh_item_reader *reader, const sh_hands *hands, size_t row,
                                   sh_error *error)
{
    sh_card cards[SH_MAX_DECK];
    int count = 0;
    SH_TRY(sh_read_row_of_any_deck(hands, row, cards, &count, error));
    for (int i = 0; i < count; i++) reader->items[reader->count++] = cards[i];
    return SH_OK;
}

static sh_status read_items_of_row(sh_item_reader *reader, size_t row, sh_error *error)
{
    sh_hands filled = *reader->hands;
    bool is_text = filled.element == SH_TEXT;
    while (!is_text && filled.cards > 0 && isnan(sh_number_at(&filled, row, filled.cards - 1)))
        filled.cards--;
    if (!is_text && filled.cards > (size_t)(SH_MAX_DRAWS - reader->count))
        return SH_FAIL_AS(error, SH_TOO_LARGE, "source.too_many_draws");
    if (!reader->source) return read_row_of_cards(reader, &filled, row, error);
    if (is_text) {
        const char *text = sh_text_at(&filled, row);
        if (!text) return SH_REFUSE_AS(error, "source.item_missing");
        return sh_parse_items(reader->source, text, text + strlen(text), reader->items,
                              &reader->count, error);
    }
    for (size_t column = 0; column < filled.cards; column++) {
        double number = sh_number_at(&filled, row, column);
        SH_TRY(isnan(number) ? SH_REFUSE_AS(error, "source.item_missing")
                             : read_item_number(reader, number, error));
    }
    return SH_OK;
}

sh_status sh_read_item_row(sh_item_reader *reader, size_t row, sh_error *error)
{
    return sh_in_row(reader->hands, row, read_items_of_row(reader, row, error), error);
}
