/* What a policy looks at. Each facet of a decision has one of its values, and the values of all
 * facets are numbered in one sequence. */
#ifndef SH_LIMIT_FACETS_H
#define SH_LIMIT_FACETS_H

#include "equity/classes.h"
#include "limit/situation.h"

typedef enum {
    SH_FACET_STREET,
    SH_FACET_PAIRING,
    SH_FACET_SUITING,
    SH_FACET_SPACING,
    SH_FACET_HIGH_CARD,
    SH_FACET_MADE,
    SH_FACET_KICKER,
    SH_FACET_FLUSH_DRAW,
    SH_FACET_STRAIGHT_DRAW,
    SH_FACET_STARTING_HAND,
    SH_FACET_SITUATION,
    SH_FACETS
} sh_facet;

/* The values of the two facets of draws. */
enum { SH_FOUR_SUITED, SH_THREE_SUITED, SH_NO_FLUSH_DRAW, SH_FLUSH_DRAWS };
enum {
    SH_BOTH_ENDS,
    SH_TWO_HOLES,
    SH_ONE_HOLE,
    SH_THREE_IN_REACH,
    SH_NO_STRAIGHT_DRAW,
    SH_STRAIGHT_DRAWS
};

enum {
    SH_FIRST_PAIRING = SH_STREETS,
    SH_FIRST_SUITING = SH_FIRST_PAIRING + SH_PAIRINGS,
    SH_FIRST_SPACING = SH_FIRST_SUITING + SH_SUITINGS,
    SH_FIRST_HIGH_CARD = SH_FIRST_SPACING + SH_SPACINGS,
    SH_FIRST_MADE = SH_FIRST_HIGH_CARD + SH_RANKS,
    SH_FIRST_KICKER = SH_FIRST_MADE + SH_MADE_HANDS,
    SH_FIRST_FLUSH_DRAW = SH_FIRST_KICKER + SH_NO_KICKER + 1,
    SH_FIRST_STRAIGHT_DRAW = SH_FIRST_FLUSH_DRAW + SH_FLUSH_DRAWS,
    SH_FIRST_STARTING_HAND = SH_FIRST_STRAIGHT_DRAW + SH_STRAIGHT_DRAWS,
    SH_FIRST_SITUATION = SH_FIRST_STARTING_HAND + SH_STARTING_HANDS,
    SH_VALUES = SH_FIRST_SITUATION + SH_SITUATIONS
};

/* Where each facet's values start, and after the last, where they end. */
extern const int sh_facet_starts[SH_FACETS + 1];

/* The values that a player's cards have on a street, in the order of the facets. */
typedef struct {
    int count;
    uint16_t values[SH_FACET_STARTING_HAND];
} sh_card_key;

sh_card_key sh_key_before_flop(const sh_code hole[2]);
sh_card_key sh_key_on_board(const sh_board *board, sh_suits hole);

/* For a value before the situations. */
void sh_name_value(int value, char out[SH_NAME_SIZE]);

/* Writes the words of a key's values that lie in a stretch of facets. */
void sh_name_key(const sh_card_key *key, sh_facet first, sh_facet last, char out[SH_NAME_SIZE]);

#endif
