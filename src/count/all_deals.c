/* Visiting the deals of any setup, as an odometer does.
 *
 * Each drawn card has a place in the deck. The deals come in the lexicographic order of those
 * places, which rise within a group of cards whose order does not matter. */
#include "count/enumerate.h"

#include "base/integers.h"

#include <math.h>
#include <string.h>

typedef struct {
    const sh_setup *setup;
    const sh_sink *sink;
    sh_code codes[SH_LARGEST_DECK];
    int to_follow[SH_MAX_DECK];    /* by drawn card: the later ones of its group */
    uint64_t endings[SH_MAX_DECK]; /* by drawn card: the ways to deal the later groups */
    uint64_t deals, deals_per_chunk;
} deal_odometer;

typedef struct {
    int places[SH_MAX_DECK];
    bool is_out[SH_LARGEST_DECK + 1]; /* by place */
    sh_item deal[SH_MAX_DECK];
} odometer_reading;

static void put_at_place(const deal_odometer *work, odometer_reading *reading, int card, int place)
{
    reading->places[card] = place;
    reading->is_out[place] = !work->setup->kinds.replace;
    reading->deal[work->setup->fixed + card] = work->codes[place];
}

static int first_place_for(const deal_odometer *work, const odometer_reading *reading, int card)
{
    return card > 0 && work->to_follow[card - 1] ? reading->places[card - 1] + 1 : 0;
}

static void set_odometer(const deal_odometer *work, uint64_t number, odometer_reading *reading)
{
    const sh_setup *setup = work->setup;
    for (int card = 0; card < setup->drawn; card++) {
        int place = first_place_for(work, reading, card), free_places = 0;
        for (int later = place; later < setup->size; later++)
            free_places += !reading->is_out[later];
        for (;; place++) {
            if (reading->is_out[place]) continue;
            uint64_t deals =
                sh_binomial(--free_places, work->to_follow[card]) * work->endings[card];
            if (number < deals) break;
            number -= deals;
        }
        put_at_place(work, reading, card, place);
    }
}

/* Moves the last card that can move, and starts the later ones afresh. A card that finds no place
 * sends the search back to the one before. There must be a next deal. */
static void advance_odometer(const deal_odometer *work, odometer_reading *reading)
{
    for (int card = work->setup->drawn - 1, forwards = false; card < work->setup->drawn;) {
        int place = forwards ? first_place_for(work, reading, card) : reading->places[card] + 1;
        if (!forwards) reading->is_out[place - 1] = false;
        while (reading->is_out[place]) place++;
        forwards = place + work->to_follow[card] < work->setup->size;
        if (forwards) put_at_place(work, reading, card, place);
        card += forwards ? 1 : -1;
    }
}

static sh_status visit_deals(const void *context, uint64_t chunk, uint64_t *counts, sh_error *error)
{
    const deal_odometer *work = context;
    uint64_t first = chunk * work->deals_per_chunk;
    odometer_reading reading = {{0}, {false}, {0}};
    sh_start_deal(work->setup, reading.deal);
    set_odometer(work, first, &reading);
    sh_funnel funnel;
    sh_funnel_init(&funnel, work->setup, work->sink, first, counts);
    for (uint64_t left = sh_min_u64(work->deals - first, work->deals_per_chunk); left > 0; left--) {
        SH_TRY(sh_funnel_add(&funnel, reading.deal, error));
        if (left > 1) advance_odometer(work, &reading);
    }
    return sh_funnel_flush(&funnel, error);
}

static void lay_out_groups(deal_odometer *work, bool ordered)
{
    const sh_setup *setup = work->setup;
    work->deals = 1;
    for (int group = setup->players, card = setup->drawn - 1; group >= 0; group--) {
        int size = sh_drawn_in_group(setup, group);
        for (int later = 0; later < size; later++, card--) {
            work->to_follow[card] = ordered ? 0 : later;
            work->endings[card] = work->deals;
            if (ordered || later + 1 == size)
                work->deals *= sh_binomial(setup->size - (setup->kinds.replace ? 0 : card),
                                           work->to_follow[card] + 1);
        }
    }
}

static double cost_of_a_deal(const sh_setup *setup, bool ordered)
{
    return sh_is_one_set(setup, ordered) ? 0.2 : 6 + setup->length;
}

static double deals_as_double(const sh_setup *setup, bool ordered)
{
    return sh_big_ratio(sh_number_of_deals(setup, ordered), sh_big_of(1));
}

static bool can_be_visited(const sh_setup *setup)
{
    return sh_fits_bytes(setup) && setup->size <= SH_LARGEST_DECK;
}

double sh_seconds_to_enumerate(const sh_setup *setup, bool ordered, const sh_sink *sink)
{
    if (!can_be_visited(setup)) return INFINITY;
    return 1e-9 * deals_as_double(setup, ordered) * (sink->cost + cost_of_a_deal(setup, ordered));
}

sh_status sh_pour_all_deals(const sh_setup *setup, bool ordered, const sh_run *run,
                            const sh_sink *sink, sh_error *error)
{
    if (!can_be_visited(setup))
        return SH_FAIL_AS(error, SH_TOO_LARGE, "source.not_visited", SH_BYTE_KINDS,
                          SH_LARGEST_DECK);
    double deals = deals_as_double(setup, ordered);
    if (deals > (double)SH_MAX_ENUMERATED)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "count.too_many_to_visit",
                          SH_PHRASE(deals > 0x1p53 ? "count.more_than" : "common.text",
                                    sh_grouped((uint64_t)fmin(deals, 0x1p53)).text),
                          SH_PHRASE(setup->players > 1 ? "count.of_deals" : "count.of_hands"),
                          sh_grouped(SH_MAX_ENUMERATED).text);
    if (sh_is_one_set(setup, ordered)) return sh_pour_all_sets(setup, ordered, run, sink, error);
    deal_odometer work = {.setup = setup, .sink = sink};
    sh_list_left(setup, work.codes);
    lay_out_groups(&work, ordered || setup->kinds.replace);
    work.deals_per_chunk = sh_chunk_size(sink, cost_of_a_deal(setup, ordered), 1);
    sh_job job = {.chunks = sh_divide_up(work.deals, work.deals_per_chunk),
                  .context = &work,
                  .do_chunk = visit_deals};
    return sh_run_source(sink, job, run, error);
}
