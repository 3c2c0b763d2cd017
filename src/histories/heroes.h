/* Whose history it is, where the file does not say. */
#ifndef SH_HISTORIES_HEROES_H
#define SH_HISTORIES_HEROES_H

#include "histories/identities.h"
#include "histories/seated_hand.h"

/* PokerNow's "Your hand is". */
typedef struct {
    size_t hand;
    sh_card_row cards;
} sh_logged_cards;

/* Gives the cards of one log to the player who has shown them, or else to the hero who was named.
 * Counts those that nobody can be given. Fails if the cards cannot be that player's. */
SH_MUST_CHECK sh_status sh_claim_own_cards(sh_histories *histories, const sh_logged_cards *own,
                                           size_t count, const sh_identities *ids,
                                           uint64_t *unclaimed, sh_error *error);

/* Makes `hero` the hero of every hand. If that is NULL, the hands without a hero get the player
 * whose cards were recorded in all of them, if there is just one. */
SH_MUST_CHECK sh_status sh_choose_hero(sh_histories *histories, const char *hero, sh_error *error);

#endif
