#include "audit/battery.h"

#include "base/text.h"
#include "stats/special.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* Counts beside what is expected of them. */
typedef struct {
    int cells;
    double observed[SH_STARTING_HANDS], expected[SH_STARTING_HANDS];
} cell_counts;

typedef sh_excerpt cell_namer(int cell);

static sh_excerpt name_of_category(int cell)
{
    return sh_quote(sh_category_words((sh_category)cell));
}
static sh_excerpt name_of_card(int cell)
{
    return sh_quote(sh_card_name((sh_card)cell));
}
static sh_excerpt name_of_rank(int cell)
{
    return sh_quote(cell == SH_RANKS ? "jokers" : sh_rank_plural(cell));
}
static sh_excerpt name_of_suit(int cell)
{
    return sh_quote(cell == SH_SUITS ? "jokers" : sh_suit_word(cell));
}

static sh_excerpt name_of_starting_hand(int cell)
{
    sh_excerpt name;
    sh_name_starting_hand(cell, name.text);
    return name;
}

static sh_digits rounded(double expected)
{
    sh_digits digits = sh_grouped((uint64_t)round(expected));
    if (expected < 10) snprintf(digits.text, sizeof digits.text, "%.2g", expected);
    return digits;
}

/* Names the cell that is furthest out, and up to two more that are beyond chance by themselves. */
static void name_outliers(const cell_counts *table, cell_namer *name_of, char *finding)
{
    double surprise[SH_STARTING_HANDS] = {0};
    for (int i = 0; i < table->cells; i++)
        surprise[i] =
            table->expected[i] > 0 ? sh_deviance(table->observed[i], table->expected[i]) : 0;
    for (int named = 0; named < 3; named++) {
        int worst = 0;
        for (int i = 0; i < table->cells; i++)
            if (surprise[i] > surprise[worst]) worst = i;
        if (named > 0 && surprise[worst] < log(20.0 * table->cells)) return;
        size_t used = strlen(finding);
        snprintf(finding + used, SH_MESSAGE_SIZE - used, "%s%s came %s times against %s expected",
                 named ? ", and " : "", name_of(worst).text,
                 sh_grouped((uint64_t)table->observed[worst]).text,
                 rounded(table->expected[worst]).text);
        surprise[worst] = 0;
    }
}

static sh_measure pearson_over(const cell_counts *table, double scale)
{
    sh_measure measure = {.df = -1};
    for (int i = 0; i < table->cells; i++) {
        if (table->expected[i] == 0) continue;
        double excess = table->observed[i] - table->expected[i];
        measure.statistic += excess * excess / table->expected[i] / scale;
        measure.small |= table->expected[i] * scale < 10;
        measure.df++;
    }
    return measure;
}

/* Hands from one shuffle are a little alike. Rao and Scott's correction is the mean eigenvalue of
 * the counts' covariance, which is estimated from the pairs of hands that shared a shuffle. */
static double design_effect(const sh_evidence *evidence, const cell_counts *table,
                            const int *cell_of, double df)
{
    double hands = (double)evidence->record->hands, sum = 0;
    for (int a = 0; a < SH_CATEGORIES; a++)
        for (int b = 0; b < SH_CATEGORIES; b++)
            if (evidence->counts->seat_pairs[a][b] > 0)
                sum += evidence->counts->seat_pairs[a][b] *
                       ((cell_of[a] == cell_of[b] ? hands / table->expected[cell_of[a]] : 0) - 1);
    return fmax(1, 1 + sum / (hands * df));
}

/* A record too large to simulate has its rare categories pooled, each into the next in the order.
 */
static sh_measure measure_categories(const sh_evidence *evidence)
{
    enum { LEAST_POOLED = 20, MOST_SIMULATED = 5000 };
    const sh_deal_record *record = evidence->record;
    if (!record->ranked) return (sh_measure){0};
    cell_counts table = {.cells = SH_CATEGORIES};
    for (int c = 0; c < SH_CATEGORIES; c++) {
        table.observed[c] = evidence->counts->categories[c];
        table.expected[c] = (double)record->hands * record->probabilities[c];
    }
    if (evidence->finding) name_outliers(&table, name_of_category, evidence->finding);
    sh_measure whole = pearson_over(&table, 1);
    if (record->shuffles == record->hands || record->hands <= MOST_SIMULATED) return whole;

    cell_counts pooled = {.cells = SH_CATEGORIES};
    int cell_of[SH_CATEGORIES];
    double left = (double)record->hands;
    for (int c = 0, cell = 0; c < SH_CATEGORIES; c++) {
        if (pooled.expected[cell] >= LEAST_POOLED && left >= LEAST_POOLED) cell++;
        cell_of[c] = cell;
        pooled.observed[cell] += table.observed[c];
        pooled.expected[cell] += table.expected[c];
        left -= table.expected[c];
    }
    return pearson_over(&pooled,
                        design_effect(evidence, &pooled, cell_of, pearson_over(&pooled, 1).df));
}

static int card_itself(sh_card card)
{
    return card;
}
static int rank_or_joker(sh_card card)
{
    return card == SH_JOKER ? SH_RANKS : sh_rank_of(card);
}

static cell_counts frequencies_by(const sh_evidence *evidence, int (*cell_of)(sh_card))
{
    const sh_deal_record *record = evidence->record;
    cell_counts table = {.cells = SH_CARD_KINDS};
    double per_copy = (double)record->hands * record->size / record->deck_size;
    for (sh_card card = 0; card < SH_CARD_KINDS; card++) {
        table.expected[cell_of(card)] += per_copy * sh_copies_of(record->rules, card);
        for (int i = 0; i < record->size; i++)
            table.observed[cell_of(card)] += evidence->counts->by_position[i][card];
    }
    return table;
}

/* With k cards of n from each shuffle, Pearson's statistic is (n - k) / (n - 1) times a chi-square.
 */
static sh_measure measure_frequencies(const sh_evidence *evidence, int (*cell_of)(sh_card),
                                      cell_namer *name_of)
{
    double scale = evidence->counts->frequency_variance /
                   ((double)evidence->record->hands * evidence->record->size);
    if (scale == 0) return (sh_measure){0};
    cell_counts table = frequencies_by(evidence, cell_of);
    if (evidence->finding) name_outliers(&table, name_of, evidence->finding);
    return pearson_over(&table, scale);
}

static sh_measure measure_cards(const sh_evidence *evidence)
{
    return measure_frequencies(evidence, card_itself, name_of_card);
}
static sh_measure measure_ranks(const sh_evidence *evidence)
{
    return measure_frequencies(evidence, rank_or_joker, name_of_rank);
}
static sh_measure measure_suits(const sh_evidence *evidence)
{
    return measure_frequencies(evidence, sh_suit_of, name_of_suit);
}

/* Given how often each card came, its spread over the positions is n / (n - 1) times a chi-square.
 */
static sh_measure measure_positions(const sh_evidence *evidence)
{
    const sh_deal_record *record = evidence->record;
    if (record->sorted) return (sh_measure){0};
    cell_counts totals = frequencies_by(evidence, card_itself);
    sh_measure measure = {.df = 1 - record->size};
    double worst = 0;
    for (int card = 0; card < SH_CARD_KINDS; card++) {
        double expected = totals.expected[card] / record->size,
               mean = totals.observed[card] / record->size;
        if (expected == 0) continue;
        measure.df += record->size - 1;
        measure.small |= expected < 5;
        for (int i = 0; i < record->size; i++) {
            double count = evidence->counts->by_position[i][card],
                   term = (count - mean) * (count - mean) / expected;
            measure.statistic += term;
            if (!evidence->finding || term <= worst) continue;
            worst = term;
            snprintf(evidence->finding, SH_MESSAGE_SIZE,
                     "%s was card %d of %d in %s deals against %s expected",
                     sh_card_name((sh_card)card), i + 1, record->size,
                     sh_grouped((uint64_t)count).text, rounded(expected).text);
        }
    }
    measure.statistic *= 1 - 1.0 / record->deck_size;
    return measure;
}

/* Hands at one table share no card, which lowers the variance a little: the test errs on the safe
 * side. */
static sh_measure measure_starting_hands(const sh_evidence *evidence)
{
    const sh_deal_record *record = evidence->record;
    if (record->size != 2 || !sh_is_plain_deck(record->rules)) return (sh_measure){0};
    cell_counts table = {.cells = SH_STARTING_HANDS};
    double per_pair = 2 * (double)record->hands / (record->deck_size * (record->deck_size - 1));
    for (int first = record->rules->lowest_rank; first < SH_RANKS; first++) {
        for (int second = record->rules->lowest_rank; second < SH_RANKS; second++) {
            int cell = first * SH_RANKS + second, unpaired = first > second ? 4 : 12;
            table.observed[cell] = evidence->counts->starting_hands[cell];
            table.expected[cell] = per_pair * (first == second ? 6 : unpaired);
        }
    }
    if (evidence->finding) name_outliers(&table, name_of_starting_hand, evidence->finding);
    return pearson_over(&table, 1);
}

static sh_measure measure_score(const sh_evidence *evidence, sh_score score, const char *what)
{
    if (score.variance <= 1e-9) return (sh_measure){0};
    if (evidence->finding)
        snprintf(evidence->finding, SH_MESSAGE_SIZE, "there were %s %s against %s expected",
                 sh_grouped((uint64_t)score.value).text, what, rounded(score.mean).text);
    double excess = score.value - score.mean;
    return (sh_measure){excess * excess / score.variance, 1, score.variance < 100, false};
}

/* Too few shared cards are the mark of seats at one table, and are not held against the deal. */
static sh_measure measure_overlap(const sh_evidence *evidence)
{
    sh_score overlap = evidence->counts->overlap;
    if (!sh_cards_are_unique(evidence->record)) return (sh_measure){0};
    sh_measure measure = measure_score(evidence, overlap, "cards in common with the deal before");
    if (overlap.value < overlap.mean) measure.statistic = 0;
    measure.one_sided = true;
    return measure;
}

static sh_measure measure_good_runs(const sh_evidence *evidence)
{
    return measure_score(evidence, evidence->counts->good_runs, "runs of good or of poor hands");
}

static sh_measure measure_colour_runs(const sh_evidence *evidence)
{
    if (evidence->record->sorted) return (sh_measure){0};
    return measure_score(evidence, evidence->counts->colour_changes,
                         "changes between red and black");
}

/* From a fair shuffle, where the cards of the last deck have gone is itself a fair shuffle. */
static sh_measure measure_moves(const sh_evidence *evidence)
{
    const sh_deal_record *record = evidence->record;
    if (evidence->counts->rising_from_last.variance == 0) return (sh_measure){0};
    double expected = (double)(record->hands - 1) / record->size, worst = 0;
    sh_measure measure = {.df = (record->size - 1) * (record->size - 1), .small = expected < 5};
    for (int from = 0; from < record->size; from++) {
        for (int to = 0; to < record->size; to++) {
            double count = evidence->counts->moves[from][to],
                   square = (count - expected) * (count - expected);
            measure.statistic += square;
            if (!evidence->finding || square <= worst) continue;
            worst = square;
            snprintf(evidence->finding, SH_MESSAGE_SIZE,
                     "card %d of one deck was card %d of the next %s times against %s expected",
                     from + 1, to + 1, sh_grouped((uint64_t)count).text, rounded(expected).text);
        }
    }
    measure.statistic *= (1 - 1.0 / record->size) / expected;
    return measure;
}

static sh_measure measure_rising(const sh_evidence *evidence)
{
    return measure_score(evidence, evidence->counts->rising, "rising sequences of the sorted deck");
}

static sh_measure measure_rising_from_last(const sh_evidence *evidence)
{
    return measure_score(evidence, evidence->counts->rising_from_last,
                         "rising sequences of the deck before");
}

const sh_deal_test sh_deal_tests[SH_DEAL_TESTS] = {
    {"categories", measure_categories},
    {"cards", measure_cards},
    {"ranks", measure_ranks},
    {"suits", measure_suits},
    {"positions", measure_positions},
    {"starting_hands", measure_starting_hands},
    {"overlap", measure_overlap},
    {"runs", measure_good_runs},
    {"colour_runs", measure_colour_runs},
    {"relative_positions", measure_moves},
    {"rising_sequences", measure_rising},
    {"relative_rising_sequences", measure_rising_from_last}};
