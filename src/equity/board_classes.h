/* The classes of a Hold'em board, and of a hand on it. docs/equity.md defines them. */
#ifndef SH_EQUITY_BOARD_CLASSES_H
#define SH_EQUITY_BOARD_CLASSES_H

#include "rank/ranker.h"

typedef enum {
    SH_UNPAIRED,
    SH_PAIRED,
    SH_TWO_PAIRED,
    SH_TRIPS_BOARD,
    SH_FULL_BOARD,
    SH_QUADS_BOARD,
    SH_PAIRINGS
} sh_pairing;
typedef enum {
    SH_RAINBOW,
    SH_TWO_TONE,
    SH_THREE_FLUSH,
    SH_FOUR_FLUSH,
    SH_MONOTONE,
    SH_SUITINGS
} sh_suiting;
typedef enum { SH_CONNECTED, SH_ONE_GAP, SH_TWO_GAP, SH_DRY, SH_SPACINGS } sh_spacing;

typedef struct {
    sh_suits cards;
    sh_rank_sets ranks;
    int size, high_card;
    int long_suit, long_suit_size;
    sh_pairing pairing;
    sh_suiting suiting;
    sh_spacing spacing;
} sh_board;

typedef enum {
    SH_MADE_STRAIGHT_FLUSH,
    SH_MADE_QUADS,
    SH_MADE_FULL_HOUSE,
    SH_MADE_FLUSH,
    SH_MADE_STRAIGHT,
    SH_MADE_SET,
    SH_MADE_TRIPS,
    SH_MADE_TWO_PAIR,
    SH_MADE_OVERPAIR,
    SH_MADE_TOP_PAIR,
    SH_MADE_MIDDLE_PAIR,
    SH_MADE_BOTTOM_PAIR,
    SH_MADE_UNDERPAIR,
    SH_MADE_OVERCARDS,
    SH_MADE_NOTHING,
    SH_MADE_HANDS
} sh_made_hand;

typedef enum {
    SH_FLUSH_DRAW,
    SH_OPEN_ENDED,
    SH_DOUBLE_GUTSHOT,
    SH_GUTSHOT,
    SH_BACKDOOR_FLUSH,
    SH_BACKDOOR_STRAIGHT,
    SH_DRAWS
} sh_draw;

typedef enum { SH_TOP_KICKER, SH_GOOD_KICKER, SH_WEAK_KICKER, SH_NO_KICKER } sh_kicker_class;

typedef struct {
    sh_made_hand made;
    sh_kicker_class kicker_class;
    int kicker;
    unsigned draws; /* a bit for each */
} sh_hand_class;

extern const char *const sh_pairing_names[SH_PAIRINGS],
    *const sh_suiting_names[SH_SUITINGS], *const sh_spacing_names[SH_SPACINGS],
                                              *const sh_made_hand_names[SH_MADE_HANDS],
                                                  *const sh_draw_names[SH_DRAWS];

/* For three to five cards. */
sh_board sh_board_of(sh_suits cards);

sh_hand_class sh_class_hand(const sh_board *board, sh_suits hole);

#endif
