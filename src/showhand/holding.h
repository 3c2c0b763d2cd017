/* What the board has given a Hold'em hand, under the standard rules. docs/equity.md defines the
 * classes. */
#ifndef SHOWHAND_HOLDING_H
#define SHOWHAND_HOLDING_H

#include "hands.h"

/* The names live as long as the program. */
typedef struct {
    const char *pairing, *suits, *connectedness, *high_card; /* of the board */
    const char *made_hand;
    const char *kicker, *kicker_class; /* the best hole card that pairs nothing, or "" */
    sh_category category;
    int32_t strength; /* under the standard rules, for sh_describe_strength */
    char description[SH_DESCRIPTION_SIZE];
    int draw_count, out_count;
    const char *draws[2];
    sh_card outs[47];
    double improve_by_turn, improve_by_river; /* 0 once that card is out */
} sh_holding_description;

/* Describes two hole cards on a board of 3 to 5: the made hand, the draws, the outs, and the
 * chances of improving. */
SH_API SH_MUST_CHECK sh_status sh_describe_holding(const sh_card *hole, size_t hole_count,
                                                   const sh_card *board, size_t board_count,
                                                   sh_holding_description *out, sh_error *error);

enum { SH_MAX_FLOP_CLASSES = 64 };

typedef struct {
    int flops, count;
    struct {
        const char *feature, *name;
        int flops;
    } classes[SH_MAX_FLOP_CLASSES];
} sh_flop_counts;

/* Counts all flops by the class of the board, and if there are hole cards, by made hand and draw
 * too. */
SH_API SH_MUST_CHECK sh_status sh_count_flops(const sh_card *hole, size_t hole_count,
                                              sh_flop_counts *out, sh_error *error);

/* A flop counts once for each hand that leaves it possible, at that hand's weight. */
typedef struct {
    double flops;
    int count;
    struct {
        const char *feature, *name;
        double flops;
    } classes[SH_MAX_FLOP_CLASSES];
} sh_weighted_flops;

/* As sh_count_flops, for a range in the notation of sh_list_range. Cost: that of one hand for
 * each of the 169 kinds that it has. */
SH_API SH_MUST_CHECK sh_status sh_count_range_flops(const char *range, sh_weighted_flops *out,
                                                    sh_error *error);

#endif
