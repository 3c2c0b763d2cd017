/* How the first of some given hands fares on each turn or river. */
#ifndef SH_EQUITY_NEXT_CARDS_H
#define SH_EQUITY_NEXT_CARDS_H

#include "equity/breakdown.h"
#include "equity/runouts.h"

/* For one or two cards to come. Adds each way to finish the board to the part of each of its cards,
 * at the weight. It takes about as long as sh_count_runouts. */
void sh_count_next_cards(const sh_runouts *runouts, const sh_pack *hands, double weight,
                         sh_part_sums *parts);

#endif
