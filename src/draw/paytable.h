/* Which row of a pay table a hand fits. */
#ifndef SH_DRAW_PAYTABLE_H
#define SH_DRAW_PAYTABLE_H

#include "showhand/draw.h"

#include "cards/rules.h"

/* What a hand must be for a row. An empty set allows anything. */
typedef struct {
    const char *name;
    unsigned categories, first_ranks, second_ranks;
    unsigned wild_counts; /* bit n for n wild cards */
} sh_pay_condition;

struct sh_paytable {
    sh_pay_rows rows;
    sh_rules rules;
    sh_pay_condition conditions[SH_MAX_PAY_ROWS];
};

int sh_pay_row_of(const sh_paytable *table, const sh_card hand[5]);

#endif
