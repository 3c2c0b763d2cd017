#include "audit/battery.h"

#include "cards/card_phrases.h"
#include "stats/special.h"

#include <math.h>

/* Counts beside what is expected of them. */
typedef struct {
    int cells;
    double total, observed[SH_STARTING_HANDS], expected[SH_STARTING_HANDS];
} cell_counts;

typedef sh_phrase cell_namer(int cell);

static sh_phrase name_of_category(int cell)
{
    return sh_category_phrase((sh_category)cell);
}
static sh_phrase name_of_card(int cell)
{
    return sh_name_card_cell((sh_card)cell);
}
static sh_phrase name_of_suit(int cell)
{
    return cell == SH_SUITS ? SH_PHRASE("rank.jokers") : sh_suit_phrase(cell);
}

/* Names the cell that is furthest out, and up to two more that are beyond chance by themselves. */
static void name_outliers(const cell_counts *table, double scale, cell_namer *name_of,
                          sh_test_report *report)
{
    double surprise[SH_STARTING_HANDS] = {0};
    for (int i = 0; i < table->cells; i++) {
        double expected = table->expected[i];
        if (expected == 0 || expected >= table->total) continue;
        surprise[i] = sh_deviance(table->observed[i], expected);
        SH_SHOW_CELL(report, table->observed[i], expected,
                     scale * expected * (1 - expected / table->total), "common.text", name_of(i));
    }
    for (int named = 0; named < 3; named++) {
        int worst = 0;
        for (int i = 0; i < table->cells; i++)
            if (surprise[i] > surprise[worst]) worst = i;
        if (named > 0 && surprise[worst] < log(20.0 * table->cells)) return;
        if (named > 0) SH_ADD_FINDING(report, "audit.and");
        sh_add_count_finding(report->test, name_of(worst), table->observed[worst],
                             table->expected[worst]);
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

static sh_measure measure_cells(const sh_evidence *evidence, const cell_counts *table, double scale,
                                cell_namer *name_of)
{
    sh_measure measure = pearson_over(table, scale);
    if (!evidence->report) return measure;
    name_outliers(table, scale, name_of, evidence->report);
    for (int i = 0; measure.small && i < table->cells; i++)
        if (table->expected[i] > 0)
            sh_bound_count(evidence->report, table->observed[i], table->expected[i], table->total);
    return measure;
}

/* Hands from one shuffle are a little alike. Rao and Scott's correction is the mean eigenvalue of
 * the counts' covariance, which is estimated from the pairs of hands that shared a shuffle. */
static double design_effect(const sh_evidence *evidence, const cell_counts *table,
                            const int *cell_of, double df)
{
    double hands = table->total, sum = 0;
    if (evidence->record->shared || df < 1) return 1;
    for (int a = 0; a < SH_CATEGORIES; a++)
        for (int b = 0; b < SH_CATEGORIES; b++)
            if (evidence->counts->seat_pairs[a][b] > 0)
                sum += evidence->counts->seat_pairs[a][b] *
                       ((cell_of[a] == cell_of[b] ? hands / table->expected[cell_of[a]] : 0) - 1);
    return fmax(1, 1 + sum / (hands * df));
}

enum { LEAST_POOLED = 20, MOST_HANDS_SIMULATED = 5000 };

static bool pools_categories(const sh_deal_record *record)
{
    return record->is_part ||
           (!sh_has_multinomial_categories(record) && record->hands > MOST_HANDS_SIMULATED);
}

/* Each rare category goes into the next in the order. */
static sh_measure measure_pooled(const sh_evidence *evidence, const cell_counts *table)
{
    cell_counts pooled = {.cells = SH_CATEGORIES, .total = table->total};
    int cell_of[SH_CATEGORIES];
    double left = table->total;
    for (int c = 0, cell = 0; c < SH_CATEGORIES; c++) {
        if (pooled.expected[cell] >= LEAST_POOLED && left >= LEAST_POOLED) cell++;
        cell_of[c] = cell;
        pooled.observed[cell] += table->observed[c];
        pooled.expected[cell] += table->expected[c];
        left -= table->expected[c];
    }
    return pearson_over(&pooled,
                        design_effect(evidence, &pooled, cell_of, pearson_over(&pooled, 1).df));
}

/* The shuffles that gave any hand a category, for those expected fewer times than `below`. Shuffles
 * are independent, and none is likelier to give a category than its hands are together. */
static cell_counts bound_categories(const sh_evidence *evidence, double below)
{
    const sh_deal_record *record = evidence->record;
    cell_counts table = {.cells = SH_CATEGORIES, .total = (double)record->shuffles};
    for (int c = 0; c < SH_CATEGORIES; c++) {
        double expected = (double)record->hands * record->probabilities[c];
        if (expected == 0 || expected >= fmin(below, table.total)) continue;
        table.observed[c] = evidence->counts->shuffles_with[c];
        table.expected[c] = expected;
        sh_bound_excess(evidence->report, table.observed[c], expected, table.total);
    }
    return table;
}

static sh_measure measure_categories(const sh_evidence *evidence)
{
    const sh_deal_record *record = evidence->record;
    if (!record->ranked) return (sh_measure){0};
    cell_counts table = {.cells = SH_CATEGORIES,
                         .total = (double)(record->shared ? record->shuffles : record->hands)};
    for (int c = 0; c < SH_CATEGORIES; c++) {
        table.observed[c] = evidence->counts->categories[c];
        table.expected[c] = table.total * record->probabilities[c];
    }
    if (evidence->report) {
        if (record->shared) SH_ADD_FINDING(evidence->report, "audit.one_hand_each");
        name_outliers(&table, 1, name_of_category, evidence->report);
        bound_categories(evidence, INFINITY);
    }
    return pools_categories(record) ? measure_pooled(evidence, &table) : pearson_over(&table, 1);
}

/* Too many of the hands that the test of categories pools, or with a board may pass over. */
static sh_measure measure_rare_categories(const sh_evidence *evidence)
{
    const sh_deal_record *record = evidence->record;
    if (!record->ranked || !(pools_categories(record) || record->shared)) return (sh_measure){0};
    double below = record->shared ? (double)record->shuffles / 10 : 0;
    cell_counts table = bound_categories(evidence, fmax(below, LEAST_POOLED));
    sh_measure measure = {.df = evidence->report->tails > 0, .reference = SH_BY_BOUND};
    for (int c = 0; c < SH_CATEGORIES; c++) {
        if (table.observed[c] <= table.expected[c])
            table.expected[c] = 0;
        else
            measure.statistic =
                fmax(measure.statistic, 2 * sh_deviance(table.observed[c], table.expected[c]));
    }
    if (sh_has_seats(record)) SH_ADD_FINDING(evidence->report, "audit.once_each");
    name_outliers(&table, 1, name_of_category, evidence->report);
    return measure;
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
    cell_counts table = {.cells = SH_CARD_KINDS, .total = sh_cards_dealt(record)};
    for (sh_card card = 0; card < SH_CARD_KINDS; card++) {
        table.expected[cell_of(card)] += table.total * sh_share_of_deck(record, card);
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
    double scale = evidence->counts->frequency_variance / sh_cards_dealt(evidence->record);
    if (scale == 0) return (sh_measure){0};
    cell_counts table = frequencies_by(evidence, cell_of);
    return measure_cells(evidence, &table, scale, name_of);
}

static sh_measure measure_cards(const sh_evidence *evidence)
{
    return measure_frequencies(evidence, card_itself, name_of_card);
}
static sh_measure measure_ranks(const sh_evidence *evidence)
{
    return measure_frequencies(evidence, rank_or_joker, sh_name_rank_cell);
}
static sh_measure measure_suits(const sh_evidence *evidence)
{
    return measure_frequencies(evidence, sh_suit_of, name_of_suit);
}

static void name_furthest(sh_test_report *report)
{
    const sh_audit_cell *cell = sh_furthest_cell(report);
    SH_ADD_FINDING(report, "audit.in_deals", SH_KEPT(cell->label), sh_rounded(cell->observed).text,
                   sh_rounded(cell->expected).text);
}

/* Given how often each card came, its spread over the positions is n / (n - 1) times a chi-square.
 */
static sh_measure measure_positions(const sh_evidence *evidence)
{
    const sh_deal_record *record = evidence->record;
    cell_counts totals = frequencies_by(evidence, card_itself);
    sh_measure measure = {.df = 1 - record->size};
    for (sh_card card = 0; card < SH_CARD_KINDS; card++) {
        double share = sh_share_of_deck(record, card), seen = totals.observed[card] / totals.total;
        if (share == 0) continue;
        measure.df += record->size - 1;
        measure.small |= share * sh_dealt_to(record, record->size - 1) < 5;
        for (int i = 0; i < record->size; i++) {
            double count = evidence->counts->by_position[i][card], dealt = sh_dealt_to(record, i),
                   expected = dealt * share, excess = count - dealt * seen;
            measure.statistic += excess * excess / expected;
            if (!evidence->report) continue;
            if (measure.small) sh_bound_count(evidence->report, count, expected, dealt);
            SH_SHOW_CELL(evidence->report, count, expected, expected * (1 - share),
                         "audit.position", sh_card_name(card), i + 1, record->size);
        }
    }
    if (evidence->report) name_furthest(evidence->report);
    measure.statistic *= 1 - 1.0 / record->deck_size;
    return measure;
}

/* Hands at one table share no card, which lowers the variance a little: the test errs on the safe
 * side. */
static sh_measure measure_starting_hands(const sh_evidence *evidence)
{
    const sh_deal_record *record = evidence->record;
    if (!sh_has_starting_hands(record)) return (sh_measure){0};
    cell_counts table = {.cells = SH_STARTING_HANDS, .total = (double)record->hands};
    for (int cell = 0; cell < SH_STARTING_HANDS; cell++) {
        table.observed[cell] = evidence->counts->starting_hands[cell];
        table.expected[cell] = table.total * sh_chance_of_starting_hand(record, cell);
    }
    return measure_cells(evidence, &table, 1, sh_name_starting_cell);
}

static sh_measure measure_wins(const sh_evidence *evidence)
{
    sh_measure measure = sh_compare_seats(&evidence->counts->wins, evidence->report);
    if (!evidence->report || measure.df < 1) return measure;
    const sh_audit_cell *seat = sh_furthest_cell(evidence->report);
    SH_ADD_FINDING(evidence->report, "audit.seat_won", SH_KEPT(seat->label),
                   sh_rounded(seat->observed).text, sh_rounded(seat->expected).text);
    return measure;
}

static sh_measure measure_seat_ranks(const sh_evidence *evidence)
{
    sh_measure measure = sh_compare_seats(&evidence->counts->seat_ranks, evidence->report);
    if (!evidence->report || measure.df < 1) return measure;
    const sh_audit_cell *seat = sh_furthest_cell(evidence->report);
    SH_ADD_FINDING(evidence->report, "audit.seat_ranks", SH_KEPT(seat->label),
                   sh_rounded(seat->observed).text, sh_rounded(seat->expected).text);
    return measure;
}

static sh_measure measure_stretches(const sh_evidence *evidence)
{
    return sh_measure_stretches(evidence->scan, evidence->report);
}

/* Runs come and go two at a time, which sets the step of the bound. `what` is the code of what was
 * counted. */
static sh_measure measure_score(const sh_evidence *evidence, sh_score score, const char *what)
{
    if (score.variance <= 1e-9) return (sh_measure){0};
    double excess = score.value - score.mean;
    if (evidence->report) {
        SH_ADD_FINDING(evidence->report, "audit.counted", sh_rounded(score.value).text,
                       SH_PHRASE(what), sh_rounded(score.mean).text);
        SH_SHOW_CELL(evidence->report, score.value, score.mean, score.variance, what);
        sh_bound_sum(evidence->report, excess, score.variance, 2);
    }
    return (sh_measure){excess * excess / score.variance, 1, score.variance < 100,
                        SH_BY_CHI_SQUARE};
}

/* Too few shared cards are the mark of seats at one table, and are not held against the deal. */
static sh_measure measure_overlap(const sh_evidence *evidence)
{
    sh_score overlap = evidence->counts->overlap;
    if (!sh_cards_are_unique(evidence->record)) return (sh_measure){0};
    sh_measure measure = measure_score(evidence, overlap, "audit.common_cards");
    measure.reference = SH_BY_HALF_CHI_SQUARE;
    if (overlap.value >= overlap.mean) return measure;
    measure.statistic = 0;
    if (evidence->report) evidence->report->tails = 0;
    return measure;
}

static sh_measure measure_good_runs(const sh_evidence *evidence)
{
    return measure_score(evidence, evidence->counts->good_runs, "audit.runs");
}

static sh_measure measure_colour_runs(const sh_evidence *evidence)
{
    return measure_score(evidence, evidence->counts->colour_changes, "audit.colour_changes");
}

/* From a fair shuffle, where the cards of the last deck have gone is itself a fair shuffle. */
static sh_measure measure_moves(const sh_evidence *evidence)
{
    const sh_deal_record *record = evidence->record;
    if (evidence->counts->rising_from_last.variance == 0) return (sh_measure){0};
    double steps = (double)(record->hands - 1), share = 1.0 / record->size,
           expected = steps * share;
    sh_measure measure = {.df = (record->size - 1) * (record->size - 1), .small = expected < 5};
    for (int from = 0; from < record->size; from++) {
        for (int to = 0; to < record->size; to++) {
            double count = evidence->counts->moves[from][to];
            measure.statistic += (count - expected) * (count - expected);
            if (!evidence->report) continue;
            if (measure.small) sh_bound_count(evidence->report, count, expected, steps);
            SH_SHOW_CELL(evidence->report, count, expected, expected * (1 - share), "audit.move",
                         from + 1, to + 1);
        }
    }
    if (evidence->report) name_furthest(evidence->report);
    measure.statistic *= (1 - share) / expected;
    return measure;
}

static sh_measure measure_rising(const sh_evidence *evidence)
{
    return measure_score(evidence, evidence->counts->rising, "audit.rising");
}

static sh_measure measure_rising_from_last(const sh_evidence *evidence)
{
    return measure_score(evidence, evidence->counts->rising_from_last, "audit.rising_from_last");
}

static sh_measure measure_repeats(const sh_evidence *evidence)
{
    if (!evidence->whole) return (sh_measure){0};
    return sh_test_repeats(&evidence->whole->repeats, evidence->report);
}

static sh_measure measure_carry(const sh_evidence *evidence)
{
    if (!evidence->whole) return (sh_measure){0};
    return sh_test_carry(&evidence->whole->suspicions, evidence->report);
}

static sh_measure measure_coolers(const sh_evidence *evidence)
{
    if (!evidence->whole) return (sh_measure){0};
    return sh_test_coolers(&evidence->whole->suspicions, evidence->record, evidence->report);
}

static sh_measure measure_leaders(const sh_evidence *evidence)
{
    if (!evidence->whole) return (sh_measure){0};
    return sh_test_leaders(&evidence->whole->suspicions, evidence->report);
}

static sh_measure measure_shapes(const sh_evidence *evidence)
{
    if (!evidence->whole) return (sh_measure){0};
    return sh_test_shapes(&evidence->whole->suspicions, evidence->report);
}

static sh_measure measure_points(const sh_evidence *evidence)
{
    if (!evidence->whole) return (sh_measure){0};
    return sh_test_points(&evidence->whole->suspicions, evidence->report);
}

const sh_deal_test sh_deal_tests[SH_DEAL_TESTS] = {
    {"categories", "test.categories", SH_OF_HANDS, measure_categories},
    {"rare_categories", "test.rare_categories", SH_OF_HANDS, measure_rare_categories},
    {"cards", "test.cards", SH_OF_HANDS, measure_cards},
    {"ranks", "test.ranks", SH_OF_HANDS, measure_ranks},
    {"suits", "test.suits", SH_OF_HANDS, measure_suits},
    {"positions", "test.positions", SH_OF_ORDER, measure_positions},
    {"starting_hands", "test.starting_hands", SH_OF_HANDS, measure_starting_hands},
    {"overlap", "test.overlap", SH_OF_SEQUENCE, measure_overlap},
    {"runs", "test.runs", SH_OF_SEQUENCE, measure_good_runs},
    {"colour_runs", "test.colour_runs", SH_OF_ORDER, measure_colour_runs},
    {"relative_positions", "test.relative_positions", SH_OF_SEQUENCE, measure_moves},
    {"rising_sequences", "test.rising_sequences", SH_OF_SEQUENCE, measure_rising},
    {"relative_rising_sequences", "test.relative_rising_sequences", SH_OF_SEQUENCE,
     measure_rising_from_last},
    {"seats", "test.seats", SH_OF_SEATS, measure_wins},
    {"seat_ranks", "test.seat_ranks", SH_OF_SEATS, measure_seat_ranks},
    {"stretches", "test.stretches", SH_OF_SEQUENCE, measure_stretches},
    {"repeats", "test.repeats", SH_OF_REPEATS, measure_repeats},
    {"carry_over", "test.carry_over", SH_OF_SEQUENCE, measure_carry},
    {"coolers", "test.coolers", SH_OF_HANDS, measure_coolers},
    {"leader_changes", "audit.test_leaders", SH_OF_HANDS, measure_leaders},
    {"suit_patterns", "test.suit_patterns", SH_OF_HANDS, measure_shapes},
    {"points", "test.points", SH_OF_HANDS, measure_points}};
