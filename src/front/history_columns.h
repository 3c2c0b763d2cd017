/* A front keeps hand histories as plain columns, and hands those back. */
#ifndef SH_FRONT_HISTORY_COLUMNS_H
#define SH_FRONT_HISTORY_COLUMNS_H

#include "front/routines.h"

#define HISTORY_KEYS                                                                               \
    "id labels time small_blind big_blind added rake site table seats game tournament open hero "  \
    "settled board second_board third_board put_in dead won name cards seat position source "      \
    "folded origin serial trips_high payout overpaid underpaid other_payout other_overpaid "       \
    "other_underpaid "

/* One that `is_stored` by an earlier release may lack columns, which are then 0. */
sh_histories front_histories(front_call *call, bool is_stored);

void front_put_histories(front_call *call, const sh_histories *histories);

#endif
