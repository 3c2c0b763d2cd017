/* A turn in plain words. */
#ifndef SH_LIMIT_REASON_H
#define SH_LIMIT_REASON_H

#include "limit/facets.h"

/* Writes the phrase of what a player sees who has this key and is to act, such as "top pair on a
 * two-tone flop, and we raised before the flop". */
void sh_describe_turn(const sh_card_key *key, const sh_betting *betting, char out[SH_REASON_SIZE]);

#endif
