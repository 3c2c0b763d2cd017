#include "showhand/bet.h"

#include "numbers/meant.h"
#include "query/query.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name, *event;
    char *gain; /* the pay, less any stake in it */
    double value;
} bet_row;

typedef struct {
    const sh_query *query;
    size_t events;
    bet_row rows[SH_MOST_NAMED_CELLS + 1];
    const char *names[SH_MOST_NAMED_CELLS + 1], *texts[SH_MOST_NAMED_CELLS + 1];
    sh_fraction pay;
} bet_analysis;

static __attribute__((noinline)) sh_status read_bet_row(bet_analysis *work, size_t place,
                                                        const char *pay, bool includes_stake,
                                                        sh_error *error)
{
    bet_row *row = &work->rows[place];
    row->name = work->query->names[place];
    row->event = place < work->events ? work->query->events[place] : NULL;
    if (!pay || !sh_read_meant_number(pay, &work->pay))
        return SH_REFUSE_AS(error, "bet.bad_pay", sh_quote(row->name).text,
                            pay ? sh_quote(pay).text : "NA");
    if (includes_stake && sh_fraction_value(work->pay) < 0)
        return SH_REFUSE_AS(error, "bet.negative_pay", sh_quote(row->name).text);
    work->pay = sh_fraction_sum(work->pay, sh_fraction_of(-(int64_t)includes_stake, 1));
    if (!sh_fraction_is_sound(&work->pay))
        return SH_FAIL_AS(error, SH_TOO_LARGE, "count.too_many_digits");
    row->value = sh_fraction_value(work->pay);
    return sh_fraction_text(work->pay, &row->gain, error);
}

static sh_status settle_bet(bet_analysis *work, const sh_query *query, const sh_run *run,
                            sh_bet *out, sh_error *error)
{
    SH_TRY(sh_query_count(query, run, &out->counts, error));
    for (size_t i = 0; i <= work->events; i++) {
        work->names[i] = work->rows[i].name;
        work->texts[i] = work->rows[i].gain;
    }
    return sh_expected_value(out->counts, work->names, work->texts, work->events + 1, &out->gain,
                             error);
}

/* A row that does not win is an exception to those that do. */
static double precedence_of(const bet_row *row)
{
    return row->value > 0 ? row->value : INFINITY;
}

/* A stable sort. Returns whether a row has moved. */
static bool put_in_usual_order(bet_analysis *work)
{
    bool has_moved = false;
    for (size_t i = 1; i < work->events; i++) {
        for (bet_row *row = &work->rows[i];
             row > work->rows && precedence_of(row) > precedence_of(row - 1); row--) {
            bet_row held = *row;
            *row = row[-1];
            row[-1] = held;
            has_moved = true;
        }
    }
    return has_moved;
}

/* The order is of no account if the mean stays the same in the usual one. If that would
 * hide a row, the order is meant. */
static sh_status check_order_of_rows(bet_analysis *work, const sh_bet *bet, const sh_run *run,
                                     sh_error *error)
{
    if (!put_in_usual_order(work)) return SH_OK;
    for (size_t i = 0; i < work->events; i++) {
        work->names[i] = work->rows[i].name;
        work->texts[i] = work->rows[i].event;
    }
    sh_query_options options = work->query->options;
    options.names = work->names;
    options.events = work->texts;
    sh_query *sorted = NULL;
    sh_bet other = {0};
    sh_status status = sh_query_new(&options, &sorted, error);
    if (status == SH_OK) status = settle_bet(work, sorted, run, &other, error);
    if (status == SH_INVALID)
        status = SH_OK;
    else if (status == SH_OK && strcmp(other.gain.exact_mean, bet->gain.exact_mean) != 0)
        status = SH_REFUSE_AS(error, "bet.overlap");
    sh_bet_free(&other);
    sh_query_free(sorted);
    return status;
}

sh_status sh_analyze_bet(const sh_query *query, const char *const *pays, bool includes_stake,
                         const sh_run *run, sh_bet *out, sh_error *error)
{
    *out = (sh_bet){0};
    if (query->options.event_count == 0) return SH_REFUSE_AS(error, "bet.no_pays");
    bet_analysis *work = calloc(1, sizeof *work);
    if (!work) return SH_OUT_OF_MEMORY(error);
    work->query = query;
    work->events = query->options.event_count;
    sh_status status = SH_OK;
    for (size_t i = 0; i <= work->events && status == SH_OK; i++)
        status = read_bet_row(work, i, pays[i], includes_stake, error);
    if (status == SH_OK) status = settle_bet(work, query, run, out, error);
    if (status == SH_OK) status = check_order_of_rows(work, out, run, error);
    for (size_t i = 0; i <= work->events; i++) free(work->rows[i].gain);
    free(work);
    return status;
}

void sh_bet_free(sh_bet *bet)
{
    sh_counts_free(bet->counts);
    free(bet->gain.exact_mean);
    free(bet->gain.exact_variance);
    *bet = (sh_bet){0};
}
