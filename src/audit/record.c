#include "audit/record.h"

#include "cards/deck.h"
#include "cards/view.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void sh_deal_record_free(sh_deal_record *record)
{
    free(record->cards);
    free(record->opens_shuffle);
}

static sh_status load_deal(sh_deal_record *record, const sh_hands *deals, size_t row,
                           sh_copies *taken, sh_error *error)
{
    sh_card cards[SH_MAX_DEALT];
    int count = 0;
    SH_TRY(sh_read_row(deals, row, cards, SH_MAX_DEALT, &count, error));
    if (count != record->size)
        return SH_REFUSE(error, "this hand has %d cards, but the first has %d", count,
                         record->size);
    if (record->opens_shuffle[row]) *taken = (sh_copies){{0}};
    memcpy(record->cards + row * (size_t)count, cards, (size_t)count);
    sh_status status = sh_take_cards(record->rules, cards, (size_t)count, taken, error);
    if (status != SH_OK && !record->opens_shuffle[row])
        sh_locate_message(error, "in the hands of one group");
    return status;
}

static bool fits_tables_of(const sh_deal_record *record, size_t seats)
{
    for (size_t first = 0; first < record->hands; first += seats) {
        size_t hands = record->hands - first < seats ? record->hands - first : seats;
        if (sh_take_cards(record->rules, record->cards + first * (size_t)record->size,
                          hands * (size_t)record->size, &(sh_copies){{0}}, NULL) != SH_OK)
            return false;
    }
    return true;
}

/* The logarithm of the chance that so many hands, each from its own shuffle, share no card. */
static double log_chance_of_table(const sh_deal_record *record, int seats)
{
    double sum = 0;
    for (int card = 0; card < seats * record->size; card++)
        sum += log((double)(record->deck_size - card) / (record->deck_size - card % record->size));
    return sum;
}

/* Looks for the largest table whose hands never share a card, where that is beyond chance. */
static void find_tables(sh_deal_record *record)
{
    for (int seats = record->deck_size / record->size; seats > 1; seats--) {
        size_t tables = record->hands / (size_t)seats;
        if ((double)tables * log_chance_of_table(record, seats) > log(1e-4) ||
            !fits_tables_of(record, (size_t)seats))
            continue;
        record->seats = seats;
        for (size_t row = 0; row < record->hands; row++)
            record->opens_shuffle[row] = row % (size_t)seats == 0;
        return;
    }
}

static int sorting_key(sh_card card, int scheme)
{
    return scheme == 0 ? sh_rank_of(card) : card % SH_RANKS;
}

/* By rank, up or down, with the ace high or low; or else with each suit's cards together. */
static unsigned orders_kept_by(const sh_card *hand, int size)
{
    enum { BY_SUIT = 16 };
    unsigned kept = size >= 5 ? 2 * BY_SUIT - 1 : BY_SUIT - 1, suits_passed = 0;
    for (int i = 1; i < size; i++) {
        for (int scheme = 0; scheme < 2; scheme++) {
            int step = sorting_key(hand[i], scheme) - sorting_key(hand[i - 1], scheme);
            if (step) kept &= ~(1U << (2 * scheme + (step > 0)));
        }
        if (sh_suit_of(hand[i]) != sh_suit_of(hand[i - 1]))
            suits_passed |= 1U << sh_suit_of(hand[i - 1]);
        if (suits_passed >> sh_suit_of(hand[i]) & 1) kept &= ~(unsigned)BY_SUIT;
    }
    return kept;
}

static bool looks_sorted(const sh_deal_record *record)
{
    enum { ORDERS = 5, SAMPLE = 1000 };
    size_t hands = record->hands < SAMPLE ? record->hands : SAMPLE, keeping[ORDERS] = {0};
    if (record->size < 2 || record->size > SH_MAX_HAND || hands * (size_t)record->size < 40)
        return false;
    for (size_t row = 0; row < hands; row++) {
        unsigned kept = orders_kept_by(record->cards + row * (size_t)record->size, record->size);
        for (int order = 0; order < ORDERS; order++) keeping[order] += kept >> order & 1;
    }
    for (int order = 0; order < ORDERS; order++)
        if (10 * keeping[order] >= 9 * hands) return true;
    return false;
}

static sh_status find_probabilities(sh_deal_record *record, const sh_run *run, sh_error *error)
{
    const sh_rules *rules = record->rules;
    record->ranked =
        record->size >= 5 &&
        record->size <= (sh_is_plain_deck(rules) ? SH_MAX_HAND : SH_MAX_HAND_ANY_RULES);
    if (!record->ranked) return SH_OK;
    sh_tally exact;
    SH_TRY(
        sh_count_hands(&(sh_question){.rules = rules, .cards = record->size}, run, &exact, error));
    double total = 0, share = 0, nearest = 1;
    for (int c = 0; c < SH_CATEGORIES; c++) total += (double)exact.counts[c];
    for (int level = rules->category_count; level > 0; level--) {
        sh_category category = sh_category_at(rules, level);
        share += record->probabilities[category] = (double)exact.counts[category] / total;
        if (fabs(share - 0.5) < nearest) nearest = fabs(share - 0.5), record->good_level = level;
    }
    return SH_OK;
}

sh_status sh_load_deals(sh_deal_record *record, const sh_hands *deals, const sh_rules *rules,
                        const int32_t *groups, const sh_run *run, sh_error *error)
{
    *record =
        (sh_deal_record){.rules = rules, .deck_size = sh_deck_size(rules), .hands = deals->rows};
    sh_card first[SH_MAX_DEALT];
    if (deals->rows)
        SH_TRY(sh_in_row(deals, 0, sh_read_row(deals, 0, first, SH_MAX_DEALT, &record->size, error),
                         error));
    if (record->size == 0) return SH_REFUSE(error, "there are no cards to audit");
    record->cards = calloc(deals->rows, (size_t)record->size);
    record->opens_shuffle = malloc(deals->rows);
    if (!record->cards || !record->opens_shuffle) return SH_OUT_OF_MEMORY(error);
    sh_pacer pacer = sh_pacer_start(run);
    sh_copies taken = {{0}};
    for (size_t row = 0; row < deals->rows; row++) {
        record->opens_shuffle[row] = !groups || row == 0 || groups[row] != groups[row - 1];
        SH_TRY(sh_in_row(deals, row, load_deal(record, deals, row, &taken, error), error));
        if (row % 4096 == 0)
            SH_TRY(sh_pace(&pacer, 0.5 * (double)row / (double)deals->rows, error));
    }
    if (!groups && sh_cards_are_unique(record)) find_tables(record);
    for (size_t row = 0; row < deals->rows; row++) record->shuffles += record->opens_shuffle[row];
    record->sorted = looks_sorted(record);
    return find_probabilities(record, run, error);
}
