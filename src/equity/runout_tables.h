/* What the counters of boards work with. */
#ifndef SH_EQUITY_RUNOUT_TABLES_H
#define SH_EQUITY_RUNOUT_TABLES_H

#include "equity/rank_patterns.h"
#include "equity/standing.h"

/* Up to five codes of six bits, the last one lowest. */
typedef uint32_t sh_board_row;

static inline sh_board_row sh_with_code(sh_board_row row, int code)
{
    return row << 6 | (sh_board_row)code;
}

/* What all the match-ups of a field share. */
typedef struct {
    const sh_field *field;
    const sh_kernels *kernels;
    sh_ranker ranker;
    sh_patterns patterns;
    sh_board_row unsuited_boards[SH_PATTERNS]; /* in Omaha: for each pattern, one with no flush */
} sh_runouts;

/* Room to work in, for one thread. It needs no first value, and comes from sh_allocate_aligned. */
typedef struct {
    uint32_t boards[SH_PATTERNS];
    int32_t unsuited[SH_WHOLE_PATTERNS * SH_MAX_PLAYERS];

    sh_heads_up_room heads_up;

    /* In Omaha, some boards at a time. */
    sh_batch batch;
    sh_board_row rows[SH_BATCH];
    uint32_t weights[SH_BATCH];
    sh_strengths highs[SH_MAX_PLAYERS], lows[SH_MAX_PLAYERS];
} sh_runout_room;

/* Two Hold'em players, of whom only the wins are wanted. They need none of the tables. */
static inline bool sh_has_two_hands(const sh_field *field)
{
    return sh_is_holdem(field->game) && field->count == 2 && !field->categories &&
           field->by != SH_BY_NEXT_CARD;
}

void sh_runouts_init(sh_runouts *runouts, const sh_field *field);

#endif
