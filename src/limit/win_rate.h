/* Winnings over groups of hands, kept as whole numbers so that threads add up exactly. */
#ifndef SH_LIMIT_WIN_RATE_H
#define SH_LIMIT_WIN_RATE_H

#include "showhand/limit.h"

typedef struct {
    uint64_t sum; /* in two's complement */
    uint64_t squares;
} sh_winnings;

static inline void sh_add_winnings(sh_winnings *winnings, int64_t chips)
{
    winnings->sum += (uint64_t)chips;
    winnings->squares += (uint64_t)(chips * chips);
}

/* With Student's interval over the groups. */
sh_win_rate sh_win_rate_of(sh_winnings winnings, uint64_t groups, int hands_per_group);

#endif
