/* Every way to finish the board in Omaha, for given hands. */
#ifndef SH_EQUITY_OMAHA_RUNOUTS_H
#define SH_EQUITY_OMAHA_RUNOUTS_H

#include "equity/breakdown.h"
#include "equity/runout_tables.h"

/* Takes the boards in the first lanes of the room, with their weights and the players' strengths.
 */
typedef void sh_board_visitor(void *context, const sh_runout_room *room, int lanes);

/* Visits boards whose weights add up to the number of all. `hands` has each player's cards. */
void sh_visit_omaha_runouts(const sh_runouts *runouts, const sh_pack *hands, sh_runout_room *room,
                            sh_board_visitor *visit, void *context);

/* Adds an outcome for each board. */
void sh_count_omaha_runouts(const sh_runouts *runouts, const sh_pack *hands, sh_runout_room *room,
                            sh_outcomes *out);

/* Adds the first player's outcomes to the part of each card that can come next. */
void sh_count_omaha_next_cards(const sh_runouts *runouts, const sh_pack *hands,
                               sh_runout_room *room, double weight, sh_part_sums *parts);

#endif
