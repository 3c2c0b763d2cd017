/* The one parser of cards as people write them. */
#ifndef SH_CARDS_NOTATION_H
#define SH_CARDS_NOTATION_H

#include "cards/card.h"
#include "words/error.h"

/* Adds the cards in `length` bytes of text to the `*count` that `out` holds already. */
SH_MUST_CHECK sh_status sh_parse_cards(const char *text, size_t length, sh_card *out, int capacity,
                                       int *count, sh_error *error);

/* Refuses "2 hearts" and "a heart", which may be a number of cards. It is for text in which any
 * number of cards would make sense. */
SH_MUST_CHECK sh_status sh_check_names_cards(const char *text, size_t length, sh_error *error);

/* Reads a list of ranks, such as "2", "J, Q" or "deuces", as a set. */
SH_MUST_CHECK sh_status sh_parse_ranks(const char *text, unsigned *out, sh_error *error);

/* Reads the four suits, each once, such as "shcd" or "♠ ♥ ♣ ♦". */
SH_MUST_CHECK sh_status sh_parse_suit_order(const char *text, int out[SH_SUITS], sh_error *error);

/* The part of sh_parse_cards that reads hands suit by suit: "AKQ.JT9.876.5432", "♠AKQ ♥JT9" or
 * "SAKQHJT9D876C5432". Several hands must have 13 cards each. Returns false for other text, and
 * then leaves `*count` as it was, but not the cards after it. */
bool sh_parse_bridge_hands(const char *text, size_t length, sh_card *out, int capacity, int *count);

#endif
