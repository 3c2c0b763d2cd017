/* Pay tables, across the binding. */
#include "front/routines.h"

#include "draw/paytable.h"

#include <math.h>

static void release_paytable(void *table)
{
    sh_paytable_free(table);
}

static sh_paytable *read_pay_rows(front_call *call, bool checked)
{
    const sh_rules *rules = front_rules(call);
    const char *preset = front_required_text(call, "table");
    size_t count = 0, named = 0;
    const char *const *events = front_texts(call, "events", &count), *const *names = front_texts(
                                                                         call, "names", &named);
    sh_paytable *table = NULL;
    if (named != count) FRONT_REFUSE_AS(call, "paytable.unnamed_event");
    if (!front_has(call, "events"))
        FRONT_DO(call, sh_paytable_new(preset, rules, &table, &call->error));
    else if (checked)
        FRONT_DO(call, sh_paytable_of_unchecked_events(rules, names, events, count, &table,
                                                       &call->error));
    else
        FRONT_RUN(call, sh_paytable_of_events(rules, names, events, count, &call->run, &table,
                                              &call->error));
    return front_keep(call, table, release_paytable);
}

const sh_paytable *front_paytable(front_call *call, bool checked)
{
    sh_paytable *table = read_pay_rows(call, checked);
    if (!table) return NULL;
    size_t count = 0, named = 0;
    const double *numbers = front_has(call, "pays") ? front_numbers(call, "pays", &count) : NULL;
    const char *const *rows = front_texts(call, "rows", &named);
    int *pays = front_allocate(call, count, sizeof *pays);
    if (named != count) FRONT_REFUSE_AS(call, "paytable.unnamed_pay");
    for (size_t i = 0; i < count && front_ok(call); i++) {
        if (numbers[i] != floor(numbers[i]) || fabs(numbers[i]) > 1e9)
            FRONT_REFUSE_AS(call, "paytable.pay_not_whole", sh_quote(rows[i]).text, numbers[i]);
        else
            pays[i] = (int)numbers[i];
    }
    int stake = front_int(call, "stake", sh_paytable_rows(table)->stake);
    FRONT_DO(call, sh_paytable_change(table, stake, rows, pays, count, &call->error));
    return front_ok(call) ? table : NULL;
}

static void route_paytable(front_call *call)
{
    const sh_paytable *table = front_paytable(call, false);
    if (!table) return;
    const sh_pay_rows *rows = sh_paytable_rows(table);
    size_t count = (size_t)rows->count;
    host_put_texts(call, "rows", rows->names, count);
    FRONT_PUT_NUMBERS(call, "pays", count, rows->pays[i]);
    if (sh_paytable_event(table, 0))
        FRONT_PUT_TEXTS(call, "events", count - 1, sh_paytable_event(table, (int)i));
    host_put_whole(call, "stake", rows->stake);
    front_put_rules(call, rows->rules);
}

static void route_strategy(front_call *call)
{
    const sh_paytable *table = front_paytable(call, false);
    sh_strategy *strategy = front_put_array(call, "strategy", SH_UINT8, sh_strategy_size(), 0).data;
    FRONT_RUN(call, (sh_strategy_init(strategy, table), SH_OK));
}

const front_routine front_paytable_routines[] = {
    {"paytable", route_paytable, FRONT_PAYTABLE},
    {"strategy", route_strategy, FRONT_PAYTABLE},
    {0},
};
