/* What an equity shares with one by hand or by next card. The facts of both are the `players`,
 * `game`, `board` and `dead` cards; whether it is `exact`, its `outcomes` and `seed`; and the
 * columns `equity`, `wins`, `ties` and `stderr`. */
#ifndef SH_RESULTS_EQUITY_FACTS_H
#define SH_RESULTS_EQUITY_FACTS_H

#include "results/results.h"

/* A player's name, cut to fit a heading or a legend. */
static inline sh_phrase result_short_player(const char *name)
{
    return sh_shortened(name, 24);
}

/* Adds the game and the known cards to a heading, and moves it to the store. */
const char *result_end_equity_heading(front_call *call, sh_text *heading, sh_store *store);

/* Adds those columns to the last table. In a split game, the `scoops`, `highs`, `lows` and
 * `quarters` take the place of wins and ties. */
void result_add_equity_columns(front_call *call, sh_report *report, size_t rows);

/* Adds the figures that say how the answer was found. */
void result_add_equity_figures(front_call *call, sh_report *report);

#endif
