/* The different cards of any deck. Each has a code, and the codes run by rank and then by suit. In
 * a poker deck they are those of card.h, whether or not the deck holds them all. A source has codes
 * of its own, and none of the arrays here. */
#ifndef SH_CARDS_KINDS_H
#define SH_CARDS_KINDS_H

#include "showhand/deals.h"

#include "cards/rules.h"
#include "sources/source.h"

/* The kernels, and the counters that work with bytes, take so many kinds: those of any deck. */
enum { SH_BYTE_KINDS = SH_LAST_CARD + 1, SH_NO_CODE = UINT8_MAX };

typedef struct {
    const sh_rules *rules;   /* NULL for a deck that is not for poker */
    const sh_source *source; /* NULL for a deck */
    int count;               /* of codes */
    int copies;              /* of each card but the joker */
    bool replace;
    uint32_t ranks, suits;       /* a bit for each that the deck has; bit 0 is for jokers */
    uint8_t held[SH_BYTE_KINDS]; /* by code: how often the deck holds it */
    sh_card card[SH_BYTE_KINDS]; /* by code */
    sh_code code[SH_BYTE_KINDS]; /* by card, or SH_NO_CODE */
} sh_kinds;

/* From the rules, the deck or the source of the options. */
SH_MUST_CHECK sh_status sh_kinds_init(sh_kinds *kinds, const sh_deal_options *options,
                                      sh_error *error);

static inline int sh_rank_of_code(const sh_kinds *kinds, int code)
{
    return kinds->source ? kinds->source->kinds[code].rank : sh_card_rank(kinds->card[code]);
}

static inline int sh_suit_of_code(const sh_kinds *kinds, int code)
{
    return kinds->source ? kinds->source->kinds[code].suit : sh_card_suit(kinds->card[code]);
}

/* Whether a code can occur. */
static inline bool sh_holds(const sh_kinds *kinds, int code)
{
    return kinds->source || kinds->held[code];
}

static inline bool sh_is_card(const sh_kinds *kinds, int code)
{
    return sh_suit_of_code(kinds, code) != SH_NOT_RANKED;
}

static inline bool sh_is_joker(const sh_kinds *kinds, int code)
{
    return !kinds->source && kinds->card[code] == SH_JOKER;
}

/* The name of a card or an item. */
sh_phrase sh_code_phrase(const sh_kinds *kinds, int code);

int sh_size_of_deck(const sh_kinds *kinds);

/* How many copies of each code. */
typedef struct {
    uint16_t of[SH_BYTE_KINDS];
} sh_code_counts;

/* Adds cards to `taken` and writes their codes. Fails at one that the deck does not hold, or not
 * that often. */
SH_MUST_CHECK sh_status sh_take_codes(const sh_kinds *kinds, const sh_card *cards, size_t count,
                                      sh_code_counts *taken, sh_code *codes, sh_error *error);

#endif
