/* Probabilities, values and expectations, across the binding. */
#include "front/routines.h"

#include "numbers/fraction.h"
#include "query/query.h"

#include <stdlib.h>
#include <string.h>

static const sh_query *read_event(front_call *call)
{
    front_required_text(call, "event");
    return front_query(call, front_deal(call));
}

static void route_probability(front_call *call)
{
    const sh_query *query = read_event(call);
    sh_probability_options options;
    sh_probability_options_init(&options);
    options.method = front_text(call, "method", options.method);
    options.deals = front_whole_or(call, "n", 1, SH_MAX_HANDS - 1, options.deals);
    options.seed = front_seed(call, NULL);
    const sh_run *run = front_threads(call);
    sh_counts *counts = NULL;
    FRONT_RUN(call, sh_query_probability(query, &options, run, &counts, &call->error));
    if (!front_keep_counts(call, counts)) return;
    front_put_query(call, query);
    front_put_counts(call, counts);
    if (sh_counts_are_exact(counts)) {
        char *fraction = NULL;
        FRONT_DO(call, sh_counts_fraction(counts, true, &fraction, &call->error));
        front_put_made_text(call, "fraction", fraction);
        return;
    }
    double interval[2];
    sh_counts_interval(counts, true, 0.95, &interval[0], &interval[1]);
    FRONT_PUT_NUMBERS(call, "interval", 2, interval[i]);
    host_put_whole(call, "n", (int64_t)options.deals);
}

/* Hands come as a row for each player. A flat list of items is one deal if it `must_be_one`, or if
 * the experiment has several draws in any case. */
static const sh_query *read_query_of_hands(front_call *call, bool must_be_one, sh_hands *hands)
{
    sh_deal_options deal = front_deal(call);
    bool single = false;
    if (deal.source) {
        bool has_several =
            deal.until || sh_has_stages(deal.source) || deal.source->pools[0].draws > 1;
        *hands = front_item_rows(call, "hands", deal.source,
                                 (must_be_one || has_several) && deal.players <= 1, &single);
    } else {
        *hands = deal.players > 1 ? front_rows(call, "hands") : front_hands(call, "hands", &single);
    }
    if (front_has(call, "game") && !front_has(call, "shared") && deal.shared == 0)
        deal.shared = SH_NOT_GIVEN;
    FRONT_DO(call, sh_fit_to_hands(&deal, hands, &call->error));
    const sh_poker_game *game = sh_game_named(deal.game);
    bool are_hole_cards =
        game && game->shared && deal.shared == 0 && deal.cards <= game->most_cards;
    if (are_hole_cards && !front_has(call, "game")) deal.game = NULL;
    if (front_ok(call)) host_put_whole(call, "single", single);
    const sh_query *query = front_query(call, deal);
    if (query && query->compiled.program.takes_cards_as_numbers && hands->element != SH_TEXT &&
        !front_knows_deck(call))
        FRONT_REFUSE_AS(call, "source.bare_numbers");
    return query;
}

static void route_tally(front_call *call)
{
    sh_hands hands;
    const sh_query *query = read_query_of_hands(call, false, &hands);
    const sh_run *run = front_threads(call);
    sh_counts *counts = NULL;
    bool is_bare = !front_knows_deck(call) && !front_has(call, "dead");
    if (is_bare) FRONT_DO(call, sh_check_standard_deck(&hands, &call->error));
    FRONT_RUN(call, sh_query_tally(query, &hands, run, &counts, &call->error));
    if (is_bare) front_advise_on_deck(call);
    front_put_counts(call, front_keep_counts(call, counts));
    front_put_query(call, query);
    if (!front_ok(call)) return;
    const sh_deal_options *deal = &sh_query_get_options(query)->deal;
    host_put_whole(call, "n", (int64_t)hands.rows / deal->players);
    front_put_rules_or_deck(call, deal);
    bool has_seats = front_has(call, "players") || front_carried_experiment(call).has_known_seats;
    sh_error flaw;
    if (sh_query_check_sample(query, &hands, has_seats, &flaw) != SH_OK)
        host_put_text(call, "flaw", flaw.code);
}

static void route_evaluate(front_call *call)
{
    sh_hands hands;
    const sh_query *query = read_query_of_hands(call, true, &hands);
    const sh_run *run = front_threads(call);
    size_t deals = query ? hands.rows / (size_t)sh_query_get_options(query)->deal.players : 0;
    int32_t *values = front_put_array(call, "values", SH_INT32, deals, 0).data;
    sh_counts *cells = NULL;
    FRONT_RUN(call, sh_query_evaluate(query, &hands, run, values, &cells, &call->error));
    front_put_counts(call, front_keep_counts(call, cells));
    if (front_ok(call)) host_put_whole(call, "denominator", sh_query_denominator(query));
}

static void route_expected_value(front_call *call)
{
    const sh_counts *counts = front_counts(call);
    size_t count = 0, named = 0;
    const char *const *values = front_texts(call, "values", &count), *const *names = front_texts(
                                                                         call, "names", &named);
    if (front_has(call, "values") && (named != count || count == 0))
        FRONT_REFUSE_AS(call, "count.values_unnamed");
    sh_moments moments = {0};
    FRONT_RUN(call, sh_expected_value(counts, names, values, count, &moments, &call->error));
    front_put_made_text(call, "exact_mean", moments.exact_mean);
    if (moments.exact_variance) front_put_made_text(call, "exact_variance", moments.exact_variance);
    if (!front_ok(call)) return;
    host_put_number(call, "mean", moments.mean);
    host_put_number(call, "variance", moments.variance);
}

/* Arithmetic for a language that has no fractions. A result that is too long, or divides by zero,
 * or is no fraction, is not put. */
static void route_fractions(front_call *call)
{
    enum { ADDING, SUBTRACTING, MULTIPLYING, DIVIDING, RAISING };
    static const char *const signs[] = {"+", "-", "*", "/", "^"};
    const char *first = front_required_text(call, "a"), *second = front_required_text(call, "b");
    const char *sign = front_required_text(call, "sign");
    int operation = ADDING;
    FRONT_DO(call, sh_choose("sign", sign, signs, SH_COUNT_OF(signs), &operation, &call->error));
    sh_fraction a, b;
    if (!front_ok(call) || !sh_read_fraction(first, &a) || !sh_read_fraction(second, &b)) return;
    if (operation == SUBTRACTING) b = sh_fraction_negative(b);
    if (operation == DIVIDING) b = sh_fraction_reciprocal(b);
    if (operation == RAISING) {
        char *end = NULL;
        long long exponent = strtoll(second, &end, 10);
        if (*end) return;
        a = sh_fraction_power(a, exponent);
    } else {
        a = operation <= SUBTRACTING ? sh_fraction_sum(a, b) : sh_fraction_product(a, b);
    }
    if (!sh_fraction_is_sound(&a)) return;
    char *text = NULL;
    host_put_number(call, "value", sh_fraction_value(a));
    FRONT_DO(call, sh_fraction_text(a, &text, &call->error));
    front_put_made_text(call, "fraction", text);
}

static void route_merge_counts(front_call *call)
{
    front_put_counts(call, front_counts(call));
}

/* A front says which parts of two distributions' questions differ. */
static void route_check_merge(front_call *call)
{
    size_t kind_count = 0, differing_count = 0;
    const char *const *kinds = front_texts(call, "kinds", &kind_count);
    const char *const *differing = front_texts(call, "differing", &differing_count);
    for (size_t i = 0; i < kind_count; i++)
        if (kinds[i] && strcmp(kinds[i], "exact") == 0)
            FRONT_REFUSE_AS(call, "count.exact_not_added");
    if (differing_count)
        FRONT_REFUSE_AS(call, "count.different_questions", sh_quote(differing[0]).text);
}

static void route_card_deck(front_call *call)
{
    front_put_deck(call, front_deck(call));
}

/* For stored counts that have a number in place of the cell "none": that number, or 0. */
static void route_none_of(front_call *call)
{
    const sh_query *query = front_query(call, front_deal(call));
    if (query) host_put_whole(call, "none", query->variable->naming.none);
}

/* Puts the margin of one `side` as counts. */
static void route_joint(front_call *call)
{
    const sh_joint *joint = front_joint(call, front_counts(call));
    size_t side = front_whole(call, "side", 0, 1);
    if (!front_ok(call)) return;
    front_put_counts(call, joint->margins[side]);
    if (joint->exact_covariance) host_put_text(call, "exact_covariance", joint->exact_covariance);
    host_put_number(call, "covariance", joint->covariance);
    host_put_number(call, "correlation", joint->correlation);
    host_put_whole(call, "independent", joint->independent);
}

const front_routine front_question_routines[] = {
    {"probability", route_probability, FRONT_QUERY FRONT_DEAL FRONT_SEED "method n"},
    {"tally", route_tally, FRONT_DEAL FRONT_QUERY "hands"},
    {"evaluate", route_evaluate, FRONT_DEAL FRONT_QUERY "hands"},
    {"expected_value", route_expected_value, FRONT_COUNTS "values names"},
    {"fractions", route_fractions, "a sign b"},
    {"merge_counts", route_merge_counts, FRONT_COUNTS},
    {"check_merge", route_check_merge, "kinds differing"},
    {"card_deck", route_card_deck, FRONT_DECK "rank_names"},
    {"none_of", route_none_of, FRONT_QUERY FRONT_DEAL},
    {"joint", route_joint, FRONT_COUNTS "side"},
    {0},
};
