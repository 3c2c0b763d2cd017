/* Tables that are made by crossing groups of hands with groups of situations. */
#ifndef SH_LIMIT_CROSSING_H
#define SH_LIMIT_CROSSING_H

#include "limit/policy.h"

/* Sets of streets. */
enum {
    SH_ON_FLOP = 1 << SH_FLOP,
    SH_ON_TURN = 1 << SH_TURN,
    SH_ON_RIVER = 1 << SH_RIVER,
    SH_WITH_DRAWS = SH_ON_FLOP | SH_ON_TURN,
    SH_AFTER_FLOP = SH_ON_TURN | SH_ON_RIVER,
    SH_ON_BOARD = SH_ON_FLOP | SH_AFTER_FLOP
};

/* The cells `board` and `hand` of a row, and the streets on which it is wanted. */
typedef struct {
    unsigned streets;
    const char *board, *hand;
} sh_hand_group;

typedef struct sh_crossing sh_crossing;

/* Adds the rows of a table to a crossing. */
typedef sh_status sh_crossing_filler(sh_crossing *crossing, sh_error *error);

SH_MUST_CHECK sh_status sh_make_table(sh_crossing_filler *fill, int format, sh_policy **out,
                                      sh_error *error);

/* The numbers that raise up to so many bets on a street, and call any. */
sh_limits sh_calling_limits(sh_street street, int raises);

/* `cells` has the street, board, hand and situation. */
SH_MUST_CHECK sh_status sh_crossing_row(sh_crossing *crossing,
                                        const char *const cells[SH_CONDITION_CELLS],
                                        sh_limits limits, sh_error *error);

/* Adds a row that calls. */
SH_MUST_CHECK sh_status sh_crossing_calling_row(sh_crossing *crossing, sh_street street,
                                                const char *board, const char *hand,
                                                const char *situation, sh_error *error);

#endif
