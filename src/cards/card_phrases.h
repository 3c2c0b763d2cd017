/* Ranks, suits and cards as phrases. */
#ifndef SH_CARDS_CARD_PHRASES_H
#define SH_CARDS_CARD_PHRASES_H

#include "cards/card.h"
#include "words/markup.h"

/* "ace", or "aces". The rank is from 0, for the two. */
sh_phrase sh_rank_phrase(int rank, bool plural);

/* "spades". */
sh_phrase sh_suit_phrase(int suit);

/* A card's name in quotes, or its rank and suit if it is of no poker deck. */
sh_phrase sh_card_phrase(sh_card card);

/* Writes a card after a space: as "Td", or in HTML as "10♦". */
void sh_write_card(sh_text *text, const sh_markup *markup, sh_card card);

#endif
