/* Some cards in words, such as "red face cards". */
#ifndef SH_DERIVE_CARD_WORDS_H
#define SH_DERIVE_CARD_WORDS_H

#include "cards/setup.h"

typedef struct {
    sh_phrase name;
    bool is_one_card; /* then the words are such as "king of hearts" */
    int rank, suit;   /* if the cards are all those of one, else 0 */
} sh_card_words;

/* `has` is by code. */
sh_card_words sh_name_cards(const sh_setup *setup, const bool has[SH_BYTE_KINDS]);

/* Such as "ace" or "heart". Where there is no such word, it is their name. */
sh_phrase sh_name_one_of(const sh_card_words *words);

#endif
