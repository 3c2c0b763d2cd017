/* Deals, questions and counts, across the binding. */
#include "front/routines.h"

#include "base/integers.h"
#include "cards/kinds.h"
#include "query/query.h"

#include <math.h>

static uint32_t read_rank_list(front_call *call)
{
    size_t count = 0;
    const double *ranks = front_numbers(call, "ranks", &count);
    uint32_t set = 0;
    for (size_t i = 0; i < count && front_ok(call); i++) {
        if (!(ranks[i] >= 1 && ranks[i] <= SH_MAX_RANKS && ranks[i] == floor(ranks[i])))
            FRONT_REFUSE_AS(call, "rules.bad_rank", SH_MAX_RANKS,
                            sh_figure("%.15g", ranks[i]).text);
        else if (set >> (int)ranks[i] & 1)
            FRONT_REFUSE_AS(call, "rules.rank_twice", sh_figure("%.0f", ranks[i]).text);
        else
            set |= 1U << (int)ranks[i];
    }
    return set;
}

const sh_card_deck *front_deck(front_call *call)
{
    sh_card_deck *deck = front_allocate(call, 1, sizeof *deck);
    if (!deck) return NULL;
    sh_card_deck_init(deck);
    if (front_has(call, "rank_names")) FRONT_REFUSE_AS(call, "rules.named_ranks");
    int top_ranks = front_int(call, "top_ranks", SH_RANKS);
    if (top_ranks < 1 || top_ranks > SH_RANKS)
        FRONT_REFUSE_AS(call, "rules.bad_top_ranks", top_ranks);
    else
        deck->ranks = ((1U << top_ranks) - 1) << (SH_ACE_RANK + 1 - top_ranks);
    if (front_has(call, "ranks")) deck->ranks = read_rank_list(call);
    deck->suits = front_int(call, "suits", deck->suits);
    deck->copies = front_int(call, "copies", deck->copies);
    deck->replace = front_flag(call, "replace", deck->replace);
    FRONT_DO(call, sh_check_card_deck(deck, &call->error));
    return front_ok(call) ? deck : NULL;
}

static void release_query(void *query)
{
    sh_query_free(query);
}

const sh_query *front_new_query(front_call *call, const sh_query_options *options)
{
    sh_query *query = NULL;
    FRONT_DO(call, sh_query_new(options, &query, &call->error));
    return front_keep(call, query, release_query);
}

const sh_query *front_query(front_call *call, sh_deal_options deal)
{
    sh_query_options options = {.deal = deal,
                                .event = front_text(call, "event", NULL),
                                .of = front_text(call, "of", NULL),
                                .second_of = front_text(call, "second_of", NULL),
                                .given = front_text(call, "given", NULL)};
    size_t named = 0;
    options.events = front_texts(call, "events", &options.event_count);
    options.names = front_texts(call, "names", &named);
    if (front_has(call, "events") && (named != options.event_count || named == 0))
        FRONT_REFUSE_AS(call, "question.bad_of");
    return front_new_query(call, &options);
}

void front_put_query(front_call *call, const sh_query *query)
{
    if (!front_ok(call)) return;
    const sh_query_options *options = sh_query_get_options(query);
    const sh_deal_options *deal = &options->deal;
    if (deal->cards != SH_NOT_GIVEN) host_put_whole(call, "cards", deal->cards);
    if (deal->until) host_put_text(call, "until", deal->until);
    if (deal->game) host_put_text(call, "game", deal->game);
    if (options->second_of) host_put_text(call, "second_of", options->second_of);
    host_put_whole(call, "players", deal->players);
    host_put_whole(call, "needs_players", query->compiled.program.asks_of_players);
    host_put_whole(call, "shared", deal->shared);
    front_put_seen_cards(call, deal);
    if (options->event || options->of)
        host_put_text(call, "of", options->event ? options->event : options->of);
    if (options->event_count) host_put_texts(call, "events", options->events, options->event_count);
    if (options->given) host_put_text(call, "given", options->given);
    char *note = NULL;
    FRONT_DO(call, sh_query_note(query, NULL, &note, &call->error));
    front_put_phrase(call, "note", front_keep(call, note, sh_free));
}

static const char *const cell_kind_names[] = {
    [SH_CATEGORY_CELLS] = "categories", [SH_NUMBER_CELLS] = "numbers",
    [SH_PATTERN_CELLS] = "patterns",    [SH_EVENT_CELLS] = "truths",
    [SH_NAMED_CELLS] = "names",         [SH_PLACE_CELLS] = "places",
    [SH_ITEM_CELLS] = "items",          [SH_PAIR_CELLS] = "pairs"};

static void release_counts(void *counts)
{
    sh_counts_free(counts);
}

const sh_counts *front_keep_counts(front_call *call, sh_counts *counts)
{
    return front_keep(call, counts, release_counts);
}

/* Counts with a rest cannot tell their mean, so a front keeps it beside them. */
static void keep_stored_moment(front_call *call, const char *name, char **out)
{
    sh_text text = {0};
    if (!front_has(call, name)) return;
    sh_write(&text, "%s", front_required_text(call, name));
    sh_status status = sh_text_finish(&text, out, &call->error);
    if (front_ok(call)) call->status = status;
}

const sh_counts *front_counts(front_call *call)
{
    size_t size = 0, counted = 0;
    const char *name = front_required_text(call, "cells");
    const char *const *names = front_texts(call, "categories", &size), *const *digits = front_texts(
                                                                           call, "digits",
                                                                           &counted);
    int kind = 0;
    sh_counts *counts = NULL;
    if (counted != size) FRONT_REFUSE_AS(call, "count.damaged");
    FRONT_DO(call, sh_choose("cells", name, cell_kind_names, SH_COUNT_OF(cell_kind_names), &kind,
                             &call->error));
    FRONT_DO(call, sh_counts_new((sh_cell_kind)kind, names, digits, size, &counts, &call->error));
    if (!front_keep_counts(call, counts)) return NULL;
    keep_stored_moment(call, "exact_mean", &counts->mean);
    keep_stored_moment(call, "exact_variance", &counts->variance);
    return front_ok(call) ? counts : NULL;
}

static void release_joint(void *joint)
{
    sh_joint_free(joint);
}

const sh_joint *front_joint(front_call *call, const sh_counts *counts)
{
    sh_joint *joint = front_allocate(call, 1, sizeof *joint);
    if (joint) front_keep(call, joint, release_joint);
    FRONT_RUN(call, sh_joint_summary(counts, joint, &call->error));
    return front_ok(call) ? joint : NULL;
}

void front_put_counts(front_call *call, const sh_counts *counts)
{
    if (!front_ok(call)) return;
    size_t size = sh_counts_size(counts);
    host_put_text(call, "cells", cell_kind_names[sh_counts_kind(counts)]);
    host_put_text(call, "total", sh_counts_total(counts));
    FRONT_PUT_TEXTS(call, "categories", size, sh_counts_name(counts, i));
    FRONT_PUT_TEXTS(call, "digits", size, sh_counts_digits(counts, i));
    if (counts->variance && front_ok(call)) {
        host_put_text(call, "exact_mean", counts->mean);
        host_put_text(call, "exact_variance", counts->variance);
    }
    FRONT_PUT_NUMBERS(call, "counts", size, sh_counts_value(counts, i));
    FRONT_PUT_NUMBERS(call, "probabilities", size, sh_counts_probability(counts, i));
}
