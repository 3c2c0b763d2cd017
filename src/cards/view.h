/* Reading the caller's hands through an sh_hands view. */
#ifndef SH_CARDS_VIEW_H
#define SH_CARDS_VIEW_H

#include "cards/card.h"
#include "words/error.h"

/* Adds the cards of a row to the `*count` that `out` holds already. The message names no row. */
SH_MUST_CHECK sh_status sh_read_row(const sh_hands *hands, size_t row, sh_card *out, int capacity,
                                    int *count, sh_error *error);

/* The same as sh_read_row for a deck whose numbers go past the joker, up to SH_LAST_CARD. */
SH_MUST_CHECK sh_status sh_read_row_of_any_deck(const sh_hands *hands, size_t row,
                                                sh_card out[SH_MAX_DECK], int *count,
                                                sh_error *error);

/* Copies one card of each of `rows` rows of numbers. What is no card becomes a number above
 * SH_JOKER. */
void sh_read_column(const sh_hands *hands, size_t first_row, size_t rows, size_t column,
                    sh_card *out);

/* An element of a view of numbers; NaN if it is missing. */
double sh_number_at(const sh_hands *hands, size_t row, size_t column);

/* A row of a view of text; NULL if it is missing. */
const char *sh_text_at(const sh_hands *hands, size_t row);

/* Passes a status on, and puts the row in front of a failure's message if there are several. */
SH_MUST_CHECK sh_status sh_in_row(const sh_hands *hands, size_t row, sh_status status,
                                  sh_error *error);

#endif
