/* The patterns of ranks that the cards to come can have, whatever their suits. */
#ifndef SH_EQUITY_RANK_PATTERNS_H
#define SH_EQUITY_RANK_PATTERNS_H

#include "equity/pack.h"

enum {
    SH_PARTIAL_PATTERNS = 2380,
    SH_WHOLE_PATTERNS = 6188,
    SH_PATTERNS = SH_PARTIAL_PATTERNS + SH_WHOLE_PATTERNS
};

/* Some cards of its top rank, after a pattern of lower ranks. */
typedef struct {
    uint16_t lower;
    uint8_t top, top_cards;
} sh_pattern;

/* Pattern 0 has no cards, and those from `first_whole` on have them all. */
typedef struct {
    int count, first_whole;
    sh_pattern all[SH_PATTERNS];
    sh_rank_sets ranks[SH_PATTERNS];              /* with those of the board so far */
    uint16_t with[SH_PARTIAL_PATTERNS][SH_RANKS]; /* one more card, of each rank */
} sh_patterns;

void sh_list_patterns(sh_patterns *patterns, int lowest_rank, sh_rank_sets board, int to_come);

/* Writes for each pattern in how many ways the cards that are left can make it. */
void sh_count_pattern_boards(const sh_patterns *patterns, sh_pack left, uint32_t *boards);

#endif
