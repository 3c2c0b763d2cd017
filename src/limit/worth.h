/* What a holding is worth beyond its made hand: whether it is the nuts, whether the board plays,
 * and how it ranks among hands of its kind. docs/limit-player.md defines the words. */
#ifndef SH_LIMIT_WORTH_H
#define SH_LIMIT_WORTH_H

#include "equity/board_classes.h"

typedef enum { SH_TOP_RANK, SH_GOOD_RANK, SH_WEAK_RANK, SH_NO_RANK, SH_RANK_CLASSES } sh_rank_class;
typedef enum {
    SH_ACE_HIGH,
    SH_KING_HIGH,
    SH_QUEEN_HIGH,
    SH_NO_HIGH_CARD,
    SH_HIGH_CLASSES
} sh_high_class;

typedef struct {
    sh_rank_class rank;
    sh_high_class high;
    bool board_plays, nuts;
} sh_worth;

/* Whether the board has four or five of the ranks of a straight. */
bool sh_has_four_straight(const sh_board *board);

/* `made` is what the hole cards make on the board. The ranker is for the standard rules. */
sh_worth sh_worth_of(const sh_ranker *ranker, const sh_board *board, sh_suits hole,
                     sh_made_hand made);

#endif
