/* Charts of square cells: the 13 by 13 starting hands, or the cards by suit and rank. */
#ifndef SH_RESULTS_HAND_GRID_H
#define SH_RESULTS_HAND_GRID_H

#include "cards/card.h"
#include "report/chart.h"

/* One square. */
typedef struct {
    sh_ink fill, ink;
    char text[24];
} result_tile;

/* Both give tiles that have only their names, row by row and from the aces down. The first has 13
 * rows, with the suited hands above the diagonal. The second has a row for each suit. */
void result_name_starting_hands(result_tile out[SH_RANKS * SH_RANKS]);
void result_name_cards(result_tile out[SH_SUITS * SH_RANKS]);

/* A whole chart but for its title, with 13 tiles to a row. */
void result_chart_tiles(sh_chart *chart, const result_tile *tiles, int rows);

#endif
