#include "audit/conclusion.h"

#include "stats/special.h"

#include <math.h>
#include <string.h>

/* Copies of a few deals keep their order of cards, which can pass for a rule. */
#define CERTAIN_REPEATS 1e-100

/* In hands that follow a rule of sorting, a failed test of order is no evidence, and they are
 * called arranged. That is judged at 0.05 or more, so that it is still seen at a strict `alpha`. */
static bool looks_arranged(const sh_trial *trial, size_t tests, double alpha)
{
    double least = 1;
    for (int t = 0; t < SH_DEAL_TESTS; t++) {
        if (!sh_was_run(&trial->outcomes[t])) continue;
        tests++;
        bool are_repeats = strcmp(sh_deal_tests[t].name, "repeats") == 0;
        if (are_repeats && trial->outcomes[t].test.pvalue < CERTAIN_REPEATS) return false;
        if (sh_may_be_arranged(&trial->record, t))
            least = fmin(least, trial->outcomes[t].test.pvalue);
    }
    return sh_adjust_pvalue(least, tests) <= fmax(alpha, 0.05);
}

static void fill_residuals(const sh_trial *trial, sh_audit *audit)
{
    for (sh_card card = 0; card < SH_CARD_KINDS; card++) {
        double share = sh_share_of_deck(&trial->record, card);
        for (int i = 0; i < trial->record.size; i++) {
            double expected = share * sh_dealt_to(&trial->record, i),
                   excess = trial->counts.by_position[i][card] - expected;
            audit->residuals[i][card] = share > 0 ? excess / sqrt(expected * (1 - share)) : NAN;
        }
    }
}

/* By the test of card frequencies, or where all cards are dealt, that of positions. */
static double detectable_bias(const sh_trial *trial, double level)
{
    const sh_deal_record *record = &trial->record;
    double share = (double)record->rules->decks / record->deck_size, df = round(1 / share) - 1;
    double cards = sh_cards_dealt(record), variance = trial->counts.frequency_variance;
    double trials = variance > 0 ? cards * cards / variance : (double)record->hands;
    if (variance == 0) df *= fmax(1, record->size - 1);
    double critical = sh_chi_square_critical(level, df);
    return sqrt(sh_noncentrality_for(0.8, critical, df) * (1 - share) / (trials * share));
}

static void note_what_could_be_missed(const sh_trial *trial, sh_audit *audit)
{
    bool by_frequency = trial->counts.frequency_variance > 0;
    bool by_position = trial->record.size > 1 && !audit->arranged;
    if (!by_frequency && !by_position) return;
    sh_excerpt bias = sh_figure("%.*f", audit->detectable < 0.1, 100 * audit->detectable);
    sh_add_audit_note(
        audit,
        SH_PHRASE(by_frequency ? "audit.could_miss" : "audit.could_miss_position", bias.text));
}

static void note_shape(const sh_trial *trial, sh_audit *audit)
{
    const sh_deal_record *record = &trial->record;
    const sh_score *overlap = &trial->counts.overlap;
    if (record->rows_per_hand > 1)
        sh_add_audit_note(audit,
                          SH_PHRASE(record->found_seats ? "audit.found_hands" : "audit.joined_rows",
                                    record->rows_per_hand));
    else if (record->found_board)
        sh_add_audit_note(audit, SH_PHRASE("audit.found_board", record->shared));
    else if (record->found_seats)
        sh_add_audit_note(audit, SH_PHRASE("audit.found_seats", record->found_seats));
    else if (sh_cards_are_unique(record) &&
             overlap->value < overlap->mean - 3.5 * sqrt(overlap->variance))
        sh_add_audit_note(audit, SH_PHRASE("audit.little_overlap"));
    if (record->replayed)
        sh_add_audit_note(audit,
                          SH_PHRASE("suspicion.replayed", sh_grouped(record->replayed).text));
    if (record->ranked && record->game && !sh_plays_any_five(record->game))
        sh_add_audit_note(audit, SH_PHRASE("family.audit_categories"));
    if (audit->arranged) sh_add_audit_note(audit, SH_PHRASE("audit.arranged"));
}

/* The audit lists the tests that were run, in the order of the battery. */
static bool has_failed_test_of(sh_test_subject subject, const sh_trial *trial,
                               const sh_audit *audit)
{
    const sh_audit_test *listed = audit->tests;
    for (int t = 0; t < SH_DEAL_TESTS; t++) {
        if (!sh_was_run(&trial->outcomes[t])) continue;
        if (sh_deal_tests[t].subject == subject && listed->finding[0]) return true;
        listed++;
    }
    return false;
}

/* How a fair deal could have left a record that fails in this way. */
static void note_other_causes(const sh_trial *trial, sh_audit *audit)
{
    bool could_be_chosen = trial->record.size > 1 && trial->counts.frequency_variance > 0;
    if (could_be_chosen && has_failed_test_of(SH_OF_HANDS, trial, audit))
        sh_add_audit_note(audit, SH_PHRASE("audit.showdown"));
    if (has_failed_test_of(SH_OF_SEATS, trial, audit))
        sh_add_audit_note(audit, SH_PHRASE("audit.listed_by_result"));
    if (has_failed_test_of(SH_OF_REPEATS, trial, audit))
        sh_add_audit_note(audit, SH_PHRASE("suspicion.recorded_twice"));
}

static void note_untested(const sh_trial *trial, bool has_parts, sh_audit *audit)
{
    const sh_deal_record *record = &trial->record;
    bool hands = !sh_has_whole_decks(record);
    const sh_audit_gap gaps[] = {{hands && !record->ranked, "audit.no_categories"},
                                 {hands && !sh_has_seats(record), "audit.no_seats"},
                                 {record->size == 1 && sh_has_seats(record), "audit.no_positions"},
                                 {trial->scan.looks == 0, "audit.no_stretches"},
                                 {!has_parts, "audit.no_parts"}};
    sh_note_audit_gaps(audit, gaps, SH_COUNT_OF(gaps));
}

void sh_conclude_audit(const sh_trial *trial, const sh_test_list *more, bool has_parts,
                       double alpha, sh_audit *audit)
{
    audit->cards = trial->record.size;
    audit->shared = trial->record.shared;
    audit->hands = trial->record.hands;
    audit->shuffles = trial->record.shuffles;
    audit->arranged = looks_arranged(trial, (size_t)more->count, alpha);
    sh_test_list list = sh_tests_of_trial(trial, audit->arranged);
    for (int t = 0; t < more->count; t++) sh_list_test(&list, more->tests[t], SH_COUNTED);
    sh_phrase subject = SH_PHRASE(audit->arranged ? "audit.cards_of_deals" : "audit.deals");
    bool passes = sh_reach_verdict(&list, alpha, subject, audit);
    fill_residuals(trial, audit);
    audit->detectable = detectable_bias(trial, alpha / fmax(1, list.counted));
    if (passes) note_what_could_be_missed(trial, audit);
    note_shape(trial, audit);
    note_other_causes(trial, audit);
    note_untested(trial, has_parts, audit);
}
