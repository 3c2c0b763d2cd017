/* Every way to finish the board, for given hands. */
#ifndef SH_EQUITY_RUNOUTS_H
#define SH_EQUITY_RUNOUTS_H

#include "equity/runout_tables.h"

/* Adds an outcome for each board. `hands` has each player's cards. */
void sh_count_runouts(const sh_runouts *runouts, const sh_pack *hands, sh_runout_room *room,
                      sh_outcomes *out);

/* About how long that takes. */
double sh_runout_seconds(const sh_field *field);

#endif
