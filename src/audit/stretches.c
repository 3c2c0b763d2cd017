#include "audit/stretches.h"

#include "base/integers.h"
#include "stats/special.h"

#include <math.h>
#include <string.h>

enum { SMALLEST_BLOCK = 16, MOST_BLOCKS = 1 << (SH_SCAN_LEVELS - 2) };

void sh_start_scan(sh_scan *scan, const sh_deal_record *record)
{
    memset(scan, 0, sizeof *scan);
    scan->record = record;
    scan->block_size = sh_divide_up(record->shuffles, MOST_BLOCKS);
    if (scan->block_size < SMALLEST_BLOCK) scan->block_size = SMALLEST_BLOCK;
    scan->cells = sh_has_starting_hands(record) ? SH_SCAN_CELLS : SH_SCAN_STARTING_HANDS;
    for (sh_card card = 0; card < SH_CARD_KINDS; card++)
        scan->chances[card] = sh_share_of_deck(record, card);
    memcpy(scan->chances + SH_SCAN_CATEGORIES, record->probabilities, sizeof record->probabilities);
    for (int cell = SH_SCAN_STARTING_HANDS; cell < scan->cells; cell++)
        scan->chances[cell] = sh_chance_of_starting_hand(record, cell - SH_SCAN_STARTING_HANDS);
}

/* For a kind of hand at a table, the mean is a little too high, which errs on the safe side. */
static sh_binomial_law law_in_stretch(const sh_scan *scan, const sh_stretch *stretch, int cell)
{
    bool is_card = cell < SH_SCAN_CATEGORIES;
    double mean = scan->chances[cell] * (double)(is_card ? stretch->cards : stretch->hands);
    double trials = (double)(is_card && !sh_cards_are_unique(scan->record) ? stretch->cards
                                                                           : stretch->shuffles);
    return (sh_binomial_law){trials, mean, trials - mean};
}

static double variance_in_stretch(sh_binomial_law law)
{
    return law.success * law.failure / law.trials;
}

static void look_at_stretch(sh_scan *scan, const sh_stretch *stretch)
{
    /* A tail's logarithm is rarely below the normal one, -z^2 / 2, by more than this. */
    enum { MARGIN = 5 };
    if (2 * stretch->shuffles > scan->record->shuffles) return;
    for (int cell = 0; cell < scan->cells; cell++) {
        sh_binomial_law law = law_in_stretch(scan, stretch, cell);
        if (law.success == 0 || law.failure < 1) continue;
        scan->looks++;
        double count = (double)stretch->counts[cell], excess = count - law.success;
        if (excess < 1 ||
            excess * excess < -2 * (scan->least_log_tail + MARGIN) * variance_in_stretch(law))
            continue;
        double log_tail = sh_log_binomial_tail(count, law);
        if (log_tail >= scan->least_log_tail) continue;
        scan->least_log_tail = log_tail;
        scan->worst = *stretch;
        scan->worst_cell = cell;
    }
}

static void extend_stretch(sh_stretch *stretch, const sh_stretch *next, int cells)
{
    stretch->hands += next->hands;
    stretch->shuffles += next->shuffles;
    stretch->cards += next->cards;
    for (int cell = 0; cell < cells; cell++) stretch->counts[cell] += next->counts[cell];
}

static void add_block(sh_scan *scan, int level, const sh_stretch *block)
{
    sh_stretch *last = &scan->levels[level].last;
    if (++scan->levels[level].blocks > 1) {
        extend_stretch(last, block, scan->cells);
        look_at_stretch(scan, last);
        if (scan->levels[level].blocks % 2 == 0) add_block(scan, level + 1, last);
    }
    *last = *block;
}

void sh_close_block(sh_scan *scan)
{
    add_block(scan, 0, &scan->block);
    extend_stretch(&scan->whole, &scan->block, scan->cells);
    scan->block = (sh_stretch){.first_hand = scan->whole.hands};
}

/* A last block that has no partner goes up by itself. */
void sh_finish_scan(sh_scan *scan)
{
    if (scan->block.shuffles) sh_close_block(scan);
    for (int level = 0; scan->levels[level].blocks > 1; level++)
        if (scan->levels[level].blocks % 2) add_block(scan, level + 1, &scan->levels[level].last);
}

static sh_phrase name_of_scanned(int cell)
{
    if (cell < SH_SCAN_CATEGORIES) return sh_name_card_cell((sh_card)cell);
    if (cell < SH_SCAN_STARTING_HANDS)
        return sh_category_phrase((sh_category)(cell - SH_SCAN_CATEGORIES));
    return sh_name_starting_cell(cell - SH_SCAN_STARTING_HANDS);
}

sh_measure sh_measure_stretches(const sh_scan *scan, sh_test_report *report)
{
    sh_measure measure = {.df = scan->looks > 0, .reference = SH_BY_BOUND};
    report->least_tail = exp(scan->least_log_tail);
    report->tails = scan->looks;
    if (scan->least_log_tail == 0) return measure;

    int cell = scan->worst_cell;
    sh_binomial_law inside = law_in_stretch(scan, &scan->worst, cell),
                    all = law_in_stretch(scan, &scan->whole, cell);
    double count = (double)scan->worst.counts[cell];
    sh_phrase name = name_of_scanned(cell);
    sh_digits from = sh_grouped(scan->worst.first_hand + 1),
              to = sh_grouped(scan->worst.first_hand + scan->worst.hands);
    bool on_top = sh_has_whole_decks(scan->record);
    SH_ADD_FINDING(report, on_top ? "audit.first_in_decks" : "audit.came_in_hands", from.text,
                   to.text, name, sh_rounded(count).text, sh_rounded(inside.success).text);
    SH_SHOW_CELL(report, count, inside.success, variance_in_stretch(inside), "audit.in_stretch",
                 name, from.text, to.text);
    SH_SHOW_CELL(report, (double)scan->whole.counts[cell] - count, all.success - inside.success,
                 fmax(1e-9, variance_in_stretch(all) - variance_in_stretch(inside)),
                 "audit.in_rest", name);
    measure.statistic = 2 * (sh_deviance(count, inside.success) +
                             sh_deviance(inside.trials - count, inside.failure));
    return measure;
}
