/* Every way to finish the board, for given hands. */
#ifndef SH_EQUITY_RUNOUTS_H
#define SH_EQUITY_RUNOUTS_H

#include "equity/rank_patterns.h"
#include "equity/standing.h"

/* What all the match-ups of a field share. */
typedef struct {
    const sh_field *field;
    sh_ranker ranker;
    sh_patterns patterns;
} sh_runouts;

/* Room to work in, for one thread. It needs no first value. */
typedef struct {
    uint32_t boards[SH_PATTERNS];
    int32_t unsuited[SH_WHOLE_PATTERNS * SH_MAX_PLAYERS];
} sh_runout_room;

void sh_runouts_init(sh_runouts *runouts, const sh_field *field);

/* Adds an outcome for each board. `hands` has each player's cards. */
void sh_count_runouts(const sh_runouts *runouts, const sh_pack *hands, sh_runout_room *room,
                      sh_outcomes *out);

/* About how long that takes. */
double sh_runout_seconds(const sh_field *field);

#endif
