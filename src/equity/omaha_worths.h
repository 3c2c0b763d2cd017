/* What one Omaha player ends with, over all ways to deal the own cards and the board. */
#ifndef SH_EQUITY_OMAHA_WORTHS_H
#define SH_EQUITY_OMAHA_WORTHS_H

#include "cards/setup.h"

/* The deals by the start of the hand's strength, which has its category and its leading rank, and
 * by the top rank of its low. */
enum { SH_STRENGTH_STARTS = 256, SH_START_SHIFT = 22, SH_LOW_TOPS = 9 };

typedef struct {
    uint64_t deals[SH_STRENGTH_STARTS][SH_LOW_TOPS];
} sh_omaha_worths;

/* About how long the count takes on one thread; infinity if the deal is of another kind. */
double sh_omaha_worths_seconds(const sh_setup *setup);

/* `out` starts as {0}. */
SH_MUST_CHECK sh_status sh_count_omaha_worths(const sh_setup *setup, const sh_run *run,
                                              sh_omaha_worths *out, sh_error *error);

#endif
