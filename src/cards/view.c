#include "cards/view.h"

#include "showhand/deals.h"

#include "cards/notation.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { NOT_A_CARD = UINT8_MAX };

sh_hands sh_hands_of_cards(const sh_card *cards, size_t rows, size_t cards_per_row)
{
    return (sh_hands){.data = cards,
                      .element = SH_UINT8,
                      .rows = rows,
                      .cards = cards_per_row,
                      .row_stride = (ptrdiff_t)cards_per_row,
                      .card_stride = 1};
}

sh_hands sh_hands_of_text(const char *const *rows, size_t count)
{
    return (sh_hands){
        .data = (const void *)rows, .element = SH_TEXT, .rows = count, .row_stride = sizeof *rows};
}

static const char *element_at(const sh_hands *hands, size_t row, size_t column)
{
    return (const char *)hands->data + (ptrdiff_t)row * hands->row_stride +
           (ptrdiff_t)column * hands->card_stride;
}

/* Runs STEP(type) for the C type of a view's elements. */
#define WITH_ELEMENT_TYPE(element, STEP)                                                           \
    switch (element) {                                                                             \
    case SH_INT8: STEP(int8_t) break;                                                              \
    case SH_UINT8: STEP(uint8_t) break;                                                            \
    case SH_INT16: STEP(int16_t) break;                                                            \
    case SH_UINT16: STEP(uint16_t) break;                                                          \
    case SH_UINT32: STEP(uint32_t) break;                                                          \
    case SH_INT64: STEP(int64_t) break;                                                            \
    case SH_UINT64: STEP(uint64_t) break;                                                          \
    case SH_DOUBLE: STEP(double) break;                                                            \
    default: STEP(int32_t) break;                                                                  \
    }

/* Elements are copied out, since a view need not be aligned. */
void sh_read_column(const sh_hands *hands, size_t first_row, size_t rows, size_t column,
                    sh_card *out)
{
    const char *first = element_at(hands, first_row, column);
    ptrdiff_t stride = hands->row_stride;
    int origin = hands->origin;
#define READ_COLUMN(type)                                                                          \
    for (size_t i = 0; i < rows; i++) {                                                            \
        type number;                                                                               \
        memcpy(&number, first + (ptrdiff_t)i * stride, sizeof number);                             \
        bool in_range = number >= (type)origin && number <= (type)(origin + SH_JOKER);             \
        bool whole = in_range && (type)(int)number == number;                                      \
        out[i] = whole ? (sh_card)((int)number - origin) : NOT_A_CARD;                             \
    }
    WITH_ELEMENT_TYPE(hands->element, READ_COLUMN)
#undef READ_COLUMN
}

double sh_number_at(const sh_hands *hands, size_t row, size_t column)
{
    const char *element = element_at(hands, row, column);
    double value = 0;
#define READ_VALUE(type)                                                                           \
    {                                                                                              \
        type number;                                                                               \
        memcpy(&number, element, sizeof number);                                                   \
        value = (double)number;                                                                    \
    }
    WITH_ELEMENT_TYPE(hands->element, READ_VALUE)
#undef READ_VALUE
    return hands->element == SH_INT32_WITH_NA && value == INT32_MIN ? NAN : value;
}

const char *sh_text_at(const sh_hands *hands, size_t row)
{
    const char *text = NULL;
    memcpy((void *)&text, element_at(hands, row, 0), sizeof text);
    return text;
}

static sh_status refuse_number(const sh_hands *hands, double value, sh_error *error)
{
    if (isnan(value)) return SH_REFUSE_AS(error, "card.missing");
    return SH_REFUSE_AS(error, "card.number_out_of_range", sh_figure("%.15g", value).text,
                        hands->origin, hands->origin + SH_JOKER - 1, hands->origin + SH_JOKER);
}

sh_status sh_read_row(const sh_hands *hands, size_t row, sh_card *out, int capacity, int *count,
                      sh_error *error)
{
    if (hands->element == SH_TEXT) {
        const char *text = sh_text_at(hands, row);
        if (!text) return SH_REFUSE_AS(error, "card.missing");
        return sh_parse_cards(text, strlen(text), out, capacity, count, error);
    }
    if (hands->cards > (size_t)(capacity - *count))
        return SH_FAIL_AS(error, SH_TOO_LARGE, "card.too_many", capacity);
    /* The row is read as the one column of its transpose. */
    sh_hands transpose = *hands;
    transpose.data = element_at(hands, row, 0);
    transpose.row_stride = hands->card_stride;
    sh_read_column(&transpose, 0, hands->cards, 0, out + *count);
    for (size_t column = 0; column < hands->cards; column++)
        if (out[(*count)++] == NOT_A_CARD)
            return refuse_number(hands, sh_number_at(hands, row, column), error);
    return SH_OK;
}

sh_status sh_read_row_of_any_deck(const sh_hands *hands, size_t row, sh_card out[SH_MAX_DECK],
                                  int *count, sh_error *error)
{
    if (hands->element == SH_TEXT || hands->cards > (size_t)(SH_MAX_DECK - *count))
        return sh_read_row(hands, row, out, SH_MAX_DECK, count, error);
    for (size_t column = 0; column < hands->cards; column++) {
        double value = sh_number_at(hands, row, column), card = value - hands->origin;
        if (isnan(value)) return refuse_number(hands, value, error);
        if (card < 0 || card > SH_LAST_CARD || card != floor(card))
            return SH_REFUSE_AS(error, "card.number_not_in_deck", sh_figure("%.15g", value).text);
        out[(*count)++] = (sh_card)card;
    }
    return SH_OK;
}

sh_status sh_in_row(const sh_hands *hands, size_t row, sh_status status, sh_error *error)
{
    if (status != SH_OK && hands->rows > 1)
        SH_LOCATE(error, "card.row", row + (size_t)hands->origin);
    return status;
}

sh_status sh_read_cards(const sh_hands *cards, sh_card out[SH_MAX_DECK], size_t *count,
                        sh_error *error)
{
    int read = 0;
    for (size_t row = 0; row < cards->rows; row++)
        SH_TRY(sh_read_row(cards, row, out, SH_MAX_DECK, &read, error));
    *count = (size_t)read;
    if (cards->element != SH_TEXT || cards->rows != 1 || read > SH_SUITS) return SH_OK;
    const char *text = *(const char *const *)cards->data;
    return sh_check_names_cards(text, strlen(text), error);
}
