#include "rank/given_hands.h"

#include "cards/deck.h"
#include "cards/view.h"

sh_status sh_check_hand_size(int cards, sh_error *error)
{
    if (cards >= 5) return SH_OK;
    return SH_REFUSE_AS(error, "hand.too_few_cards", cards);
}

static sh_status read_hand(const sh_hands *hands, size_t row, int least, sh_card *out, int *count,
                           sh_error *error)
{
    *count = 0;
    SH_TRY(sh_read_row(hands, row, out, SH_MAX_HAND, count, error));
    return *count < least ? sh_check_hand_size(*count, error) : SH_OK;
}

sh_status sh_given_init(sh_given *given, const sh_hands *hands, const sh_rules *rules, int least,
                        sh_error *error)
{
    *given = (sh_given){hands, rules, sh_choose_kernels(), 5};
    sh_card cards[SH_MAX_HAND];
    if (hands->rows > 0)
        return sh_in_row(hands, 0, read_hand(hands, 0, least, cards, &given->cards, error), error);
    if (hands->element != SH_TEXT && hands->cards >= 5 && hands->cards <= SH_MAX_HAND)
        given->cards = (int)hands->cards;
    return SH_OK;
}

static sh_status read_checked_hand(const sh_given *given, size_t row, sh_card *out, sh_error *error)
{
    int count = 0;
    SH_TRY(sh_read_row(given->hands, row, out, SH_MAX_HAND, &count, error));
    if (given->cards >= 5) SH_TRY(sh_check_hand_size(count, error));
    if (count != given->cards) return SH_REFUSE_AS(error, "deal.sizes_differ", count, given->cards);
    return sh_take_cards(given->rules, out, (size_t)count, &(sh_copies){{0}}, error);
}

sh_status sh_read_given(const sh_given *given, size_t row, sh_card out[SH_MAX_HAND],
                        sh_error *error)
{
    return sh_in_row(given->hands, row, read_checked_hand(given, row, out, error), error);
}

static void load_numbers(const sh_given *given, size_t first_row, int rows, sh_batch *batch)
{
    const sh_hands *hands = given->hands;
    int done = 0;
    /* Eight bytes are read of each row, so the rows must touch, and the last cannot be one. */
    if (hands->element == SH_UINT8 && hands->origin == 0 && hands->card_stride == 1 &&
        hands->row_stride == given->cards && given->cards >= 4 && given->cards <= 8) {
        const uint8_t *first = (const uint8_t *)hands->data + first_row * hands->cards;
        bool has_last_row = first_row + (size_t)rows == hands->rows;
        done = sh_transpose_rows(first, hands->row_stride, rows - has_last_row, batch);
    }
    /* R's matrices are columns of 32-bit integers. */
    if ((hands->element == SH_INT32 || hands->element == SH_INT32_WITH_NA) &&
        hands->row_stride == sizeof(int32_t) && (hands->origin == 0 || hands->origin == 1)) {
        const char *first = (const char *)hands->data + first_row * sizeof(int32_t);
        done =
            given->kernels->narrow_columns(first, hands->card_stride, rows, hands->origin, batch);
    }
    for (int i = 0; i < given->cards && done < rows; i++)
        sh_read_column(hands, first_row + (size_t)done, (size_t)(rows - done), (size_t)i,
                       batch->planes[i] + done);
}

sh_status sh_load_given(const sh_given *given, size_t first_row, int rows, sh_batch *batch,
                        sh_error *error)
{
    batch->cards = given->cards;
    if (given->hands->element != SH_TEXT) {
        load_numbers(given, first_row, rows, batch);
        sh_fill_batch(batch, rows);
        if (given->kernels->encode(given->rules, batch)) return SH_OK;
    }
    /* This is also how a fault that the kernel has met gets its message. */
    for (int lane = 0; lane < rows; lane++) {
        sh_card cards[SH_MAX_HAND];
        SH_TRY(sh_read_given(given, first_row + (size_t)lane, cards, error));
        for (int i = 0; i < given->cards; i++) batch->planes[i][lane] = sh_code_of(cards[i]);
    }
    sh_fill_batch(batch, rows);
    return SH_OK;
}
