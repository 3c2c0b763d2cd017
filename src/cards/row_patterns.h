/* Patterns among rows of cards, which show that they are no independent hands in the order dealt.
 *
 * Each is judged against a control from the same rows, so it needs no model of the deck. A row that
 * cannot be read ends the search, and is left for its reader to refuse. */
#ifndef SH_CARDS_ROW_PATTERNS_H
#define SH_CARDS_ROW_PATTERNS_H

#include "showhand/cards.h"

/* Neighbouring rows have three cards in common, as seats with a board do, far more often than rows
 * that lie apart. Or they are large hands that have none in common, as at bridge. */
bool sh_neighbours_share_deals(const sh_hands *hands);

/* The last `shared` cards of a row come again in other rows, far more often than the first ones do.
 * With `is_apart`, a row that only follows its like does not count. */
bool sh_boards_come_again(const sh_hands *hands, int shared, bool is_apart);

/* The cards from the place `from` to before `to` rise or fall in every row, by rank or by suit. */
bool sh_rows_are_sorted(const sh_hands *hands, int from, int to);

#endif
