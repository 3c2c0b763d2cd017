/* One pass over a record. Means and variances are those of dealing without replacement. */
#include "audit/record_counts.h"

#include "showhand/hands.h"

#include "base/integers.h"

#include <string.h>

enum { HANDS_AT_A_TIME = 2048 };

typedef struct {
    const sh_deal_record *record;
    sh_deal_counts *out;
    sh_scan *scan;
    bool has_seats, has_starting_hands, has_whole_decks;
    double sizes[SH_MAX_DECK + 1]; /* how many shuffles dealt so many cards */
    size_t closed;                 /* shuffles */

    /* The shuffle in hand, and the one before. */
    int dealt, last_dealt, seats;
    uint64_t set, last_set;
    bool last_was_red;
    uint8_t categories[SH_MAX_DECK];
    int64_t strengths[SH_SEATS_COMPARED];
    double rank_sums[SH_SEATS_COMPARED];

    double goods; /* shuffles whose first hand was good */
    bool last_was_good;
} deal_pass;

static bool is_red(sh_card card)
{
    return card >= SH_RANKS && card < 3 * SH_RANKS;
}

static void count_categories(deal_pass *pass)
{
    sh_deal_counts *out = pass->out;
    unsigned seen = 0;
    for (int seat = 0; seat < pass->seats; seat++) {
        uint8_t category = pass->categories[seat];
        if (!pass->record->shared || (size_t)seat == pass->closed % (size_t)pass->seats)
            out->categories[category]++;
        for (int other = 0; other < seat; other++) {
            out->seat_pairs[category][pass->categories[other]]++;
            out->seat_pairs[pass->categories[other]][category]++;
        }
        if (seen >> category & 1) continue;
        seen |= 1U << category;
        out->shuffles_with[category]++;
        if (pass->scan) sh_scan_kind(pass->scan, SH_SCAN_CATEGORIES + category);
    }
    bool good = pass->record->rules->level[pass->categories[0]] >= pass->record->good_level;
    out->good_runs.value += pass->closed == 0 || good != pass->last_was_good;
    pass->goods += good;
    pass->last_was_good = good;
}

static void close_shuffle(deal_pass *pass)
{
    double deck = pass->record->deck_size, before = pass->last_dealt, now = pass->dealt;
    sh_score *overlap = &pass->out->overlap;
    overlap->value += sh_size_of_set(pass->set & pass->last_set);
    overlap->mean += before * now;
    overlap->variance += before * now * (deck - before) * (deck - now);
    if (pass->record->ranked) count_categories(pass);
    if (pass->seats > 1) {
        int compared = sh_min(pass->seats, SH_SEATS_COMPARED);
        sh_add_winners(&pass->out->wins, pass->strengths, compared);
        sh_add_table(&pass->out->seat_ranks, pass->rank_sums, compared);
    }
    if (pass->scan)
        sh_scan_shuffle(pass->scan, pass->seats, pass->has_whole_decks ? 1 : pass->dealt);
    pass->sizes[pass->dealt]++;
    pass->closed++;
    pass->last_set = pass->set;
    pass->last_dealt = pass->dealt;
    pass->set = 0;
    pass->dealt = pass->seats = 0;
}

/* A board is counted with the first hand of its shuffle. */
static void count_cards(deal_pass *pass, const sh_card *hand)
{
    sh_deal_counts *out = pass->out;
    int fresh = pass->seats ? sh_own_cards(pass->record) : pass->record->size, changes = 0;
    bool was_red = pass->seats ? pass->last_was_red : is_red(hand[0]);
    uint64_t set = pass->set;
    for (int i = 0; i < fresh; i++) {
        out->by_position[i][hand[i]]++;
        set |= UINT64_C(1) << hand[i];
        changes += is_red(hand[i]) != was_red;
        was_red = is_red(hand[i]);
    }
    out->colour_changes.value += changes;
    pass->set = set;
    pass->last_was_red = was_red;
    pass->dealt += fresh;
    if (pass->scan) sh_scan_cards(pass->scan, hand, pass->has_whole_decks ? 1 : fresh);
    if (!pass->has_starting_hands) return;
    int cell = sh_starting_hand(sh_code_of(hand[0]), sh_code_of(hand[1]));
    out->starting_hands[cell]++;
    if (pass->scan) sh_scan_kind(pass->scan, SH_SCAN_STARTING_HANDS + cell);
}

/* For fewer than five cards: more pairs win, then the higher sets, pairs and single cards. */
static int64_t strength_of_few(const sh_card *hand, int size)
{
    int64_t strength = 0;
    for (int i = 0; i < size; i++) {
        int64_t matches = 0;
        for (int j = 0; j < i; j++) matches += sh_rank_of(hand[j]) == sh_rank_of(hand[i]);
        strength +=
            (matches << 4 * SH_RANKS) + (INT64_C(1) << (matches * SH_RANKS + sh_rank_of(hand[i])));
    }
    return strength;
}

static void score_seat(deal_pass *pass, const sh_card *hand, int32_t strength)
{
    const sh_deal_record *record = pass->record;
    if (pass->seats >= SH_SEATS_COMPARED) return;
    int sum = 0;
    for (int i = 0; i < sh_own_cards(record); i++) sum += 2 + sh_rank_of(hand[i]);
    pass->rank_sums[pass->seats] = sum;
    pass->strengths[pass->seats] =
        record->size < 5 ? strength_of_few(hand, record->size) : strength;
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

/* Strengths are needed only to compare seats. */
static sh_status judge_hands_ahead(const deal_pass *pass, const sh_hands *hands,
                                   uint8_t *categories, int32_t *strengths, sh_error *error)
{
    const sh_rules *rules = pass->record->rules;
    if (!pass->record->ranked) return SH_OK;
    if (!pass->has_seats) return sh_classify_hands(hands, rules, NULL, categories, error);
    SH_TRY(sh_hand_strength(hands, rules, NULL, strengths, error));
    for (size_t i = 0; i < hands->rows; i++)
        categories[i] = (uint8_t)sh_category_at(rules, strengths[i] >> SH_LEVEL_SHIFT);
    return SH_OK;
}

sh_status sh_count_deals(const sh_deal_record *record, const sh_card *cards, sh_scan *scan,
                         sh_pacer *pacer, sh_deal_counts *out, sh_error *error)
{
    memset(out, 0, sizeof *out);
    deal_pass pass = {.record = record,
                      .out = out,
                      .scan = scan,
                      .has_seats = sh_has_seats(record),
                      .has_starting_hands = sh_has_starting_hands(record),
                      .has_whole_decks = sh_has_whole_decks(record) && sh_cards_are_unique(record)};
    uint8_t categories[HANDS_AT_A_TIME] = {0};
    int32_t strengths[HANDS_AT_A_TIME] = {0};
    for (size_t row = 0; row < record->hands; row++, cards += record->size) {
        size_t place = row % HANDS_AT_A_TIME;
        if (place == 0) {
            sh_hands next = sh_hands_of_cards(
                cards, sh_min_u64(record->hands - row, HANDS_AT_A_TIME), (size_t)record->size);
            SH_TRY(judge_hands_ahead(&pass, &next, categories, strengths, error));
            SH_TRY(sh_pace(pacer, 0.5 + 0.5 * (double)row / (double)record->hands, error));
        }
        count_cards(&pass, cards);
        if (pass.has_seats) score_seat(&pass, cards, strengths[place]);
        if (pass.has_whole_decks) count_whole_deck(out, cards, record->size, row > 0);
        pass.categories[pass.seats++] = categories[place];
        if (row + 1 == record->hands || record->opens_shuffle[row + 1]) close_shuffle(&pass);
    }
    if (scan) sh_finish_scan(scan);
    finish_moments(&pass);
    return SH_OK;
}
