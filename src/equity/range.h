/* The notation for ranges of starting hands. */
#ifndef SH_EQUITY_RANGE_H
#define SH_EQUITY_RANGE_H

#include "showhand/equity.h"

#include "equity/range_text.h"

/* A weight for each hand, at sh_hand_index of its codes. */
typedef struct {
    double of[SH_COMBINATIONS];
} sh_weights;

/* Usually one hand of a range. */
typedef struct {
    sh_pack cards;
    double weight;
} sh_weighted_cards;

/* Text with two meanings, such as "76s+", is refused. If it `takes_doubtful` text, as a stored file
 * may need, a plus raises only the lower card, and every comma starts a new term. */
SH_MUST_CHECK sh_status sh_parse_range(const char *text, size_t length, bool takes_doubtful,
                                       sh_weights *out, sh_error *error);

/* Lists the hands of the range that can be dealt from `left`, from the highest card down. Fails if
 * there are none. */
SH_MUST_CHECK sh_status sh_deal_range(const char *text, const sh_rules *rules, sh_pack left,
                                      sh_weighted_cards out[SH_COMBINATIONS], int *count,
                                      sh_error *error);

/* How many cards the text names, or -1 if it can only be a range, as "AK" or "AsKs, QhQd" is. */
int sh_count_plain_cards(const char *text);

/* Pairs come first, then by the higher card, suited before offsuit. */
void sh_sort_for_reading(sh_weighted_cards *hands, int count);

/* Writes the higher card first, and one card alone twice. */
void sh_cards_for_reading(sh_pack hand, sh_card out[2]);

/* In the 13 by 13 grid, which runs from the aces down and has suited hands above the diagonal. */
typedef struct {
    int row, column;
} sh_grid_cell;

sh_grid_cell sh_cell_of_hand(sh_pack hand);

#endif
