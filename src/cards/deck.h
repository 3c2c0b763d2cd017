/* Taking cards from a deck, and what is left of it. */
#ifndef SH_CARDS_DECK_H
#define SH_CARDS_DECK_H

#include "showhand/distribution.h"

#include "cards/card_phrases.h"
#include "cards/rules.h"

enum { SH_MAX_HAND_ANY_RULES = 9 };

/* How many copies of each card. */
typedef struct {
    uint8_t of[SH_CARD_KINDS];
} sh_copies;

/* Adds cards to `taken`, and fails at one that the deck does not hold, or not that often. */
SH_MUST_CHECK sh_status sh_take_cards(const sh_rules *rules, const sh_card *cards, size_t count,
                                      sh_copies *taken, sh_error *error);

/* A question, checked. */
typedef struct {
    const sh_rules *rules;
    const sh_card *known_cards;
    int known_count;
    int drawn; /* the cards of a hand that are not known */
    int size;  /* the cards that they are drawn from */
    sh_copies known, left;
} sh_deck;

/* For hands that are ranked, within the limits that sh_question states. */
SH_MUST_CHECK sh_status sh_check_ranked_size(const sh_rules *rules, int cards, sh_error *error);
SH_MUST_CHECK sh_status sh_deck_for_ranking(const sh_question *question, sh_deck *out,
                                            sh_error *error);

#endif
