/* One pass over a record. Means and variances are those of dealing without replacement. */
#include "showhand/hands.h"

#include "audit/record.h"
#include "base/integers.h"

#include <string.h>

enum { HANDS_AT_A_TIME = 4096 };

typedef struct {
    const sh_deal_record *record;
    sh_deal_counts *out;
    double sizes[SH_MAX_DECK + 1]; /* how many shuffles dealt so many cards */

    /* The shuffle in hand, and the one before. */
    int dealt, last_dealt, seats;
    uint64_t set, last_set;
    uint8_t categories[SH_MAX_DECK];

    double goods; /* shuffles whose first hand was good */
    bool last_was_good;
} deal_pass;

static int count_bits_64(uint64_t set)
{
    int count = 0;
    for (; set; set &= set - 1) count++;
    return count;
}

static bool is_red(sh_card card)
{
    return card >= SH_RANKS && card < 3 * SH_RANKS;
}

static void close_shuffle(deal_pass *pass)
{
    double deck = pass->record->deck_size, before = pass->last_dealt, now = pass->dealt;
    sh_score *overlap = &pass->out->overlap;
    overlap->value += count_bits_64(pass->set & pass->last_set);
    overlap->mean += before * now;
    overlap->variance += before * now * (deck - before) * (deck - now);
    pass->sizes[pass->dealt]++;
    pass->last_set = pass->set;
    pass->last_dealt = pass->dealt;
    pass->set = 0;
    pass->dealt = pass->seats = 0;
}

static void count_category(deal_pass *pass, uint8_t category, bool first_of_all)
{
    sh_deal_counts *out = pass->out;
    out->categories[category]++;
    for (int seat = 0; seat < pass->seats; seat++) {
        out->seat_pairs[category][pass->categories[seat]]++;
        out->seat_pairs[pass->categories[seat]][category]++;
    }
    if (pass->seats == 0) {
        bool good = pass->record->rules->level[category] >= pass->record->good_level;
        out->good_runs.value += first_of_all || good != pass->last_was_good;
        pass->goods += good;
        pass->last_was_good = good;
    }
    pass->categories[pass->seats++] = category;
}

static void count_hand(deal_pass *pass, const sh_card *hand)
{
    sh_deal_counts *out = pass->out;
    int size = pass->record->size, changes = pass->dealt > 0 && is_red(hand[0]) != is_red(hand[-1]);
    for (int i = 0; i < size; i++) {
        out->by_position[i][hand[i]]++;
        pass->set |= UINT64_C(1) << hand[i];
        changes += i > 0 && is_red(hand[i]) != is_red(hand[i - 1]);
    }
    out->colour_changes.value += changes;
    pass->dealt += size;
    if (size != 2 || pass->record->rules->jokers) return;
    out->starting_hands[sh_starting_hand(sh_code_of(hand[0]), sh_code_of(hand[1]))]++;
}

/* `order` lists the deck as it was, and `places` says where each card is now. */
static void add_rising_sequences(sh_score *score, const sh_card *order, const uint8_t *places,
                                 int size)
{
    score->value++;
    for (int i = 1; i < size; i++) score->value += places[order[i]] < places[order[i - 1]];
    score->mean += (size + 1) / 2.0;
    score->variance += (size + 1) / 12.0;
}

static void count_whole_deck(sh_deal_counts *out, const sh_card *deck, int size, bool has_last)
{
    uint8_t places[SH_CARD_KINDS];
    sh_card sorted[SH_CARD_KINDS] = {0};
    memset(places, UINT8_MAX, sizeof places);
    for (int i = 0; i < size; i++) places[deck[i]] = (uint8_t)i;
    for (int card = 0, listed = 0; card < SH_CARD_KINDS; card++)
        if (places[card] != UINT8_MAX) sorted[listed++] = (sh_card)card;
    add_rising_sequences(&out->rising, sorted, places, size);
    if (!has_last) return;
    add_rising_sequences(&out->rising_from_last, deck - size, places, size);
    for (int i = 0; i < size; i++) out->moves[i][places[deck[i - size]]]++;
}

static void finish_moments(const deal_pass *pass)
{
    const sh_deal_record *record = pass->record;
    sh_deal_counts *out = pass->out;
    double deck = record->deck_size, red = (deck - record->rules->jokers) / 2, black = deck - red;
    out->overlap.mean /= deck;
    out->overlap.variance /= deck * deck * (deck - 1);

    /* The chances of a change of colour at one place, and at two that share no card. */
    double one = 2 * red * black / (deck * (deck - 1));
    double both = one * 2 * (red - 1) * (black - 1) / ((deck - 2) * (deck - 3));
    for (int dealt = 1; dealt <= record->deck_size; dealt++) {
        double places = dealt - 1, shuffles = pass->sizes[dealt];
        out->frequency_variance += shuffles * dealt * (deck - dealt) / (deck - 1);
        if (dealt < 2) continue;
        out->colour_changes.mean += shuffles * places * one;
        out->colour_changes.variance +=
            shuffles * (places * one * (1 - one) + (places - 1) * (one - 2 * one * one) +
                        (places - 1) * (places - 2) * (both - one * one));
    }

    /* Wald and Wolfowitz, given how many hands were good. */
    double all = (double)record->shuffles, mixed = 2 * pass->goods * (all - pass->goods) / all;
    out->good_runs.mean = mixed + 1;
    out->good_runs.variance = all > 1 ? mixed * (mixed - 1) / (all - 1) : 0;
}

sh_status sh_count_deals(const sh_deal_record *record, const sh_card *cards, sh_pacer *pacer,
                         sh_deal_counts *out, sh_error *error)
{
    memset(out, 0, sizeof *out);
    deal_pass pass = {.record = record, .out = out};
    bool whole_decks = sh_has_whole_decks(record) && sh_cards_are_unique(record);
    uint8_t categories[HANDS_AT_A_TIME] = {0};
    for (size_t row = 0; row < record->hands; row++, cards += record->size) {
        if (row % HANDS_AT_A_TIME == 0) {
            sh_hands next = sh_hands_of_cards(
                cards, sh_min_u64(record->hands - row, HANDS_AT_A_TIME), (size_t)record->size);
            if (record->ranked)
                SH_TRY(sh_classify_hands(&next, record->rules, NULL, categories, error));
            SH_TRY(sh_pace(pacer, 0.5 + 0.5 * (double)row / (double)record->hands, error));
        }
        if (row > 0 && record->opens_shuffle[row]) close_shuffle(&pass);
        if (record->ranked) count_category(&pass, categories[row % HANDS_AT_A_TIME], row == 0);
        count_hand(&pass, cards);
        if (whole_decks) count_whole_deck(out, cards, record->size, row > 0);
    }
    close_shuffle(&pass);
    finish_moments(&pass);
    return SH_OK;
}
