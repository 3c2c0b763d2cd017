/* Which row of a pay table a hand fits. */
#ifndef SH_DRAW_PAYTABLE_H
#define SH_DRAW_PAYTABLE_H

#include "showhand/draw.h"

#include "query/query.h"

/* What a hand must be for a row. An empty set allows anything. */
typedef struct {
    const char *name;
    unsigned categories, first_ranks, second_ranks;
    unsigned wild_counts; /* bit n for n wild cards */
} sh_pay_condition;

struct sh_paytable {
    sh_pay_rows rows;
    sh_rules rules;
    bool is_video_poker;
    sh_pay_condition conditions[SH_MAX_PAY_ROWS];
    sh_query *query; /* in place of the conditions, for rows that are events */
};

int sh_pay_row_of(const sh_paytable *table, const sh_card hand[5]);

/* The same for rows that are events. A hand that the deck cannot make gets any row. */
int sh_own_row_of(const sh_paytable *table, const sh_card hand[5]);

/* sh_paytable_of_events, without the check that takes its time. */
SH_MUST_CHECK sh_status sh_paytable_of_unchecked_events(const sh_rules *rules,
                                                        const char *const *names,
                                                        const char *const *events, size_t count,
                                                        sh_paytable **out, sh_error *error);

#endif
