/* A bet, across the binding. */
#include "front/routines.h"

#include "numbers/meant.h"
#include "words/text.h"

#include <math.h>
#include <string.h>

typedef struct {
    size_t count;
    const char *const *names, *const *texts;
} named_texts;

static named_texts read_named_texts(front_call *call, const char *names, const char *texts)
{
    named_texts list = {0};
    size_t named = 0;
    list.texts = front_texts(call, texts, &list.count);
    list.names = front_texts(call, names, &named);
    for (size_t i = 0; i < named; i++)
        if (!list.names[i] || !*list.names[i]) named = 0;
    if (named != list.count) FRONT_REFUSE_AS(call, "count.values_unnamed");
    return front_ok(call) ? list : (named_texts){0};
}

static size_t place_of_bet_name(named_texts list, const char *name)
{
    size_t place = 0;
    while (place < list.count && strcmp(list.names[place], name) != 0) place++;
    return place;
}

/* The rows come first, and then each pay whose name is its own event. Returns their pays. */
static const char **list_bet_rows(front_call *call, bool includes_stake, sh_query_options *options)
{
    named_texts rows = read_named_texts(call, "names", "events"),
                paid = read_named_texts(call, "paid", "pays");
    size_t room = rows.count + paid.count + 1, count = 0;
    const char **names = front_allocate(call, 3 * room, sizeof *names);
    if (!names) return NULL;
    const char **events = names + room, **pays = events + room,
               *other = includes_stake ? "0" : "-1";
    for (; count < rows.count; count++) {
        size_t place = place_of_bet_name(paid, names[count] = rows.names[count]);
        if (place == paid.count)
            FRONT_REFUSE_AS(call, "bet.unpaid_row", sh_quote(names[count]).text);
        events[count] = rows.texts[count];
        pays[count] = place < paid.count ? paid.texts[place] : NULL;
    }
    for (size_t i = 0; i < paid.count; i++) {
        if (place_of_bet_name(paid, paid.names[i]) < i)
            FRONT_REFUSE_AS(call, "count.two_values", sh_quote(paid.names[i]).text);
        if (strcmp(paid.names[i], "other") == 0) {
            other = paid.texts[i];
        } else if (place_of_bet_name(rows, paid.names[i]) == rows.count) {
            names[count] = events[count] = paid.names[i];
            pays[count++] = paid.texts[i];
        }
    }
    if (count == 0) FRONT_REFUSE_AS(call, "bet.no_pays");
    pays[count] = other;
    options->names = names;
    options->events = events;
    options->event_count = count;
    return pays;
}

static void release_bet(void *bet)
{
    sh_bet_free(bet);
}

static double pay_as_number(const char *pay)
{
    sh_fraction value;
    return sh_read_meant_number(pay, &value) ? sh_fraction_value(value) : NAN;
}

/* A long decimal stands for a simple fraction. */
static const char *pay_as_meant(front_call *call, const char *pay)
{
    enum { LONGEST_AS_TYPED = 12 };
    sh_fraction value;
    char *text = NULL;
    if (strlen(pay) <= LONGEST_AS_TYPED || !sh_read_meant_number(pay, &value)) return pay;
    FRONT_DO(call, sh_fraction_text(value, &text, &call->error));
    return front_keep(call, text, sh_free);
}

static void route_bet(front_call *call)
{
    if (!front_has(call, "includes_stake")) FRONT_REFUSE_AS(call, "bet.stake_unsaid");
    bool includes_stake = front_flag(call, "includes_stake", false);
    sh_query_options options = {.deal = front_deal(call), .given = front_text(call, "given", NULL)};
    const char **pays = list_bet_rows(call, includes_stake, &options);
    const sh_query *query = front_new_query(call, &options);
    const sh_run *run = front_threads(call);
    sh_bet *bet = front_allocate(call, 1, sizeof *bet);
    if (!pays || !bet || !front_keep(call, bet, release_bet)) return;
    FRONT_RUN(call, sh_analyze_bet(query, pays, includes_stake, run, bet, &call->error));
    if (!front_ok(call)) return;
    front_put_query(call, query);
    front_put_counts(call, bet->counts);
    const char *gain = bet->gain.exact_mean;
    sh_text edge = {0};
    char *text = NULL;
    sh_write(&edge, "%s%s", *gain == '-' || *gain == '0' ? "" : "-", gain + (*gain == '-'));
    FRONT_DO(call, sh_text_finish(&edge, &text, &call->error));
    front_put_made_text(call, "exact_edge", text);
    FRONT_PUT_TEXTS(call, "pays", options.event_count + 1, pay_as_meant(call, pays[i]));
    FRONT_PUT_NUMBERS(call, "pay_values", options.event_count + 1, pay_as_number(pays[i]));
    FRONT_PUT_NUMBERS(call, "returns", options.event_count + 1,
                      pay_as_number(pays[i]) * sh_counts_probability(bet->counts, i));
    host_put_number(call, "edge", 0 - bet->gain.mean);
    host_put_number(call, "deviation", sqrt(bet->gain.variance));
}

const front_routine front_bet_routines[] = {
    {"bet", route_bet, FRONT_DEAL "given names events paid pays includes_stake"},
    {0},
};
