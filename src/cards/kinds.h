/* The different cards of any deck. Each has a code, and the codes run by rank and then by suit. In
 * a poker deck they are those of card.h, whether or not the deck holds them all. */
#ifndef SH_CARDS_KINDS_H
#define SH_CARDS_KINDS_H

#include "showhand/deals.h"

#include "cards/rules.h"

enum { SH_MAX_KINDS = SH_LAST_CARD + 1, SH_NO_CODE = UINT8_MAX };

typedef struct {
    const sh_rules *rules; /* NULL for a deck that is not for poker */
    int count;             /* of codes */
    int copies;            /* of each card but the joker */
    bool replace;
    uint32_t ranks, suits;      /* a bit for each that the deck has; bit 0 is for jokers */
    uint8_t held[SH_MAX_KINDS]; /* by code: how often the deck holds it */
    sh_card card[SH_MAX_KINDS]; /* by code */
    sh_code code[SH_MAX_KINDS]; /* by card, or SH_NO_CODE */
} sh_kinds;

/* From the rules or the deck of the options. */
SH_MUST_CHECK sh_status sh_kinds_init(sh_kinds *kinds, const sh_deal_options *options,
                                      sh_error *error);

static inline int sh_rank_of_code(const sh_kinds *kinds, int code)
{
    return sh_card_rank(kinds->card[code]);
}

static inline int sh_suit_of_code(const sh_kinds *kinds, int code)
{
    return sh_card_suit(kinds->card[code]);
}

int sh_size_of_deck(const sh_kinds *kinds);

/* How many copies of each code. */
typedef struct {
    uint16_t of[SH_MAX_KINDS];
} sh_code_counts;

/* Adds cards to `taken` and writes their codes. Fails at one that the deck does not hold, or not
 * that often. */
SH_MUST_CHECK sh_status sh_take_codes(const sh_kinds *kinds, const sh_card *cards, size_t count,
                                      sh_code_counts *taken, sh_code *codes, sh_error *error);

#endif
