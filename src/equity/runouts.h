/* Every way to finish the board, for given hands. */
#ifndef SH_EQUITY_RUNOUTS_H
#define SH_EQUITY_RUNOUTS_H

#include "equity/standing.h"

/* Adds an outcome for each board. `hands` has each player's cards. */
void sh_count_runouts(const sh_field *field, const sh_ranker *ranker, const sh_pack *hands,
                      sh_outcomes *out);

/* About how long that takes. */
double sh_runout_seconds(const sh_field *field);

/* The strength of a hand on a whole board. */
int32_t sh_strength_on_board(const sh_field *field, const sh_ranker *ranker, sh_pack hand);

#endif
