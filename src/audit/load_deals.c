#include "audit/load_deals.h"

#include "audit/tables.h"
#include "cards/deck.h"
#include "cards/view.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A short cut for the usual hand: different cards, all in the set of the deck. */
static bool are_distinct_in(uint64_t deck, const sh_card *cards, int count)
{
    for (int i = 0; i < count; i++) {
        if (!(deck >> cards[i] & 1)) return false;
        deck ^= UINT64_C(1) << cards[i];
    }
    return true;
}

static sh_status load_deal(sh_deal_record *record, const sh_hands *deals, size_t row, uint64_t deck,
                           sh_error *error)
{
    sh_card cards[SH_MAX_DEALT];
    int count = 0;
    SH_TRY(sh_read_row(deals, row, cards, SH_MAX_DEALT, &count, error));
    if (count != record->size) return SH_REFUSE_AS(error, "deal.sizes_differ", count, record->size);
    memcpy(sh_hand_at(record, row), cards, (size_t)count);
    if (are_distinct_in(deck, cards, count)) return SH_OK;
    return sh_take_cards(record->rules, cards, (size_t)count, &(sh_copies){{0}}, error);
}

static sh_status take_from_shuffle(const sh_deal_record *record, size_t row, sh_copies *taken,
                                   sh_error *error)
{
    const sh_card *hand = sh_hand_at(record, row);
    size_t own = (size_t)sh_own_cards(record);
    if (record->opens_shuffle[row]) {
        *taken = (sh_copies){{0}};
        return sh_take_cards(record->rules, hand, (size_t)record->size, taken, error);
    }
    sh_status status = memcmp(hand + own, hand + own - record->size, (size_t)record->shared) == 0
                           ? sh_take_cards(record->rules, hand, own, taken, error)
                           : SH_REFUSE_AS(error, "deal.no_board", record->shared);
    if (status != SH_OK) SH_LOCATE(error, "deal.in_group");
    return status;
}

static sh_status check_groups(const sh_deal_record *record, const sh_hands *deals, sh_error *error)
{
    sh_copies taken = {{0}};
    for (size_t row = 0; row < record->hands; row++)
        SH_TRY(sh_in_row(deals, row, take_from_shuffle(record, row, &taken, error), error));
    return SH_OK;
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

static sh_status load_rows(sh_deal_record *record, const sh_hands *deals, const int32_t *groups,
                           const sh_run *run, sh_error *error)
{
    sh_card first[SH_MAX_DEALT];
    if (deals->rows)
        SH_TRY(sh_in_row(deals, 0, sh_read_row(deals, 0, first, SH_MAX_DEALT, &record->size, error),
                         error));
    if (record->size == 0) return SH_REFUSE_AS(error, "deal.no_cards");
    record->cards = calloc(deals->rows, (size_t)record->size);
    record->opens_shuffle = malloc(deals->rows);
    if (!record->cards || !record->opens_shuffle) return SH_OUT_OF_MEMORY(error);
    uint64_t deck = 0;
    for (sh_card card = 0; card < SH_CARD_KINDS; card++)
        deck |= (uint64_t)(sh_copies_of(record->rules, card) > 0) << card;
    sh_pacer pacer = sh_pacer_start(run);
    for (size_t row = 0; row < deals->rows; row++) {
        record->opens_shuffle[row] = !groups || row == 0 || groups[row] != groups[row - 1];
        SH_TRY(sh_in_row(deals, row, load_deal(record, deals, row, deck, error), error));
        if (row % 4096 == 0)
            SH_TRY(sh_pace(&pacer, 0.5 * (double)row / (double)deals->rows, error));
    }
    return SH_OK;
}

sh_status sh_load_deals(sh_deal_record *record, const sh_hands *deals, const sh_rules *rules,
                        const sh_audit_options *options, const sh_run *run, sh_error *error)
{
    *record = (sh_deal_record){.rules = rules,
                               .deck_size = sh_deck_size(rules),
                               .shared = options->shared,
                               .hands = deals->rows,
                               .rows_per_hand = 1};
    SH_TRY(load_rows(record, deals, options->groups, run, error));
    if (record->shared < 0 || record->shared >= record->size)
        return SH_REFUSE_AS(error, "deal.shares_too_many", record->size, record->size - 1,
                            record->shared);
    if (!record->shared && !options->has_known_seats && sh_cards_are_unique(record))
        sh_find_tables(record, options->groups);
    if (options->groups) SH_TRY(check_groups(record, deals, error));
    for (size_t row = 0; row < deals->rows; row++) record->shuffles += record->opens_shuffle[row];
    sh_join_single_cards(record);
    record->ordered = options->ordered || sh_has_whole_decks(record);
    return find_probabilities(record, run, error);
}
