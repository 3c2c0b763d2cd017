/* Did each pot go to the player whom the cards name?
 *
 * The main pot and the side pots are settled from the cards, on each board. That gives the least
 * and the most that each player can be due, and what was paid must lie between them. The two differ
 * by the rake, which a site may take from any pot, and by the odd chip of a pot that is split.
 *
 * Example: Ann and Bo split a pot of 101, with a rake of 3. Each is due from 46.5 to 51.5. */
#ifndef SH_HISTORIES_PAYOUTS_H
#define SH_HISTORIES_PAYOUTS_H

#include "histories/draft.h"

/* For a draft that is settled. */
sh_payout_check sh_check_payout(const sh_draft *draft, const sh_ranker *ranker);

#endif
