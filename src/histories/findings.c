/* A family of counts is judged by the one that is furthest out, with Bonferroni's rule. Each count
 * is held against the binomial with its mean, which is wider than a sum of unequal chances
 * (Hoeffding, 1956), and stays right for a handful of hands.
 *
 * Example: if the least p-value of 20 counts is 0.001, that of the family is 0.02. */
#include "histories/findings.h"

#include "stats/special.h"
#include "words/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int event;
    double pvalue;
} event_finding;

static double two_sided_binomial(const sh_event_count *count)
{
    sh_binomial_law law = {count->trials, count->expected, count->trials - count->expected};
    if (fabs(count->observed - count->expected) < 0.5 || law.failure <= 0) return 1;
    double log_tail =
        count->observed > count->expected
            ? sh_log_binomial_tail(count->observed, law)
            : sh_log_binomial_tail(count->trials - count->observed, sh_failures_of(law));
    return fmin(1, 2 * exp(log_tail));
}

static int compare_event_findings(const void *first, const void *second)
{
    const event_finding *a = first, *b = second;
    return a->pvalue == b->pvalue ? a->event - b->event : a->pvalue < b->pvalue ? -1 : 1;
}

static const char *label_of_event(int event)
{
    static const char *const starts[SH_STARTING_KINDS] = {
        "pocket pairs", "suited hands", "pocket aces", "JJ+ or AK", "two cards of ten or more"};
    if (event < SH_HOLE_RANKS) return sh_card_name(sh_card_of_code((sh_code)event));
    if (event < SH_STARTS) return sh_rank_plural(event - SH_HOLE_RANKS);
    if (event < SH_BOARD_SUITS) return starts[(event - SH_STARTS) % SH_STARTING_KINDS];
    if (event < SH_BOARD_RANKS) return sh_suit_word(event - SH_BOARD_SUITS);
    if (event < SH_NEW_LEADERS) return sh_rank_plural((event - SH_BOARD_RANKS) % SH_RANKS);
    return event == SH_NEW_LEADERS ? "a new leader on the turn" : "a new leader on the river";
}

static void add_history_cell(sh_audit_test *test, const char *label, double observed,
                             double expected, double deviation)
{
    sh_audit_cell *cell = &test->cells[test->cell_count++];
    *cell = (sh_audit_cell){"", observed, expected,
                            deviation > 0 ? (observed - expected) / deviation : 0};
    snprintf(cell->label, sizeof cell->label, "%s", label);
    test->statistic = pow(test->cells[0].residual, 2);
    test->df = 1;
}

typedef struct {
    const char *name, *place;
    int first, end;
} event_family;

static void test_event_family(const sh_deal_evidence *evidence, event_family family,
                              sh_audit_test *out)
{
    event_finding found[SH_HISTORY_EVENTS];
    int count = 0;
    for (int event = family.first; event < family.end; event++)
        if (evidence->events[event].trials > 0)
            found[count++] = (event_finding){event, two_sided_binomial(&evidence->events[event])};
    if (count == 0) return;
    qsort(found, (size_t)count, sizeof *found, compare_event_findings);
    *out = (sh_audit_test){family.name, "bound", .pvalue = fmin(1, count * found[0].pvalue)};
    for (int i = 0; i < count && i < SH_MAX_AUDIT_CELLS; i++) {
        const sh_event_count *event = &evidence->events[found[i].event];
        add_history_cell(out, label_of_event(found[i].event), event->observed, event->expected,
                         sqrt(event->variance));
    }
    const sh_audit_cell *worst = out->cells;
    snprintf(out->finding, sizeof out->finding, "%s came %s%s, against %.1f expected",
             label_of_event(found[0].event), sh_counted((uint64_t)worst->observed, "time").text,
             family.place, worst->expected);
}

static sh_status test_all_ins(const sh_all_in_record *record, const char *name, const char *who,
                              sh_pacer *pacer, sh_audit_test *out, sh_error *error)
{
    if (record->in_pots.count == 0) return SH_OK;
    sh_luck_total total;
    SH_TRY(sh_total_luck(&record->in_pots, pacer, 1, &total, error));
    *out = (sh_audit_test){name, total.exact ? "exact" : "asymptotic", .pvalue = total.pvalue,
                           .adjusted = sh_few_are_missing(record->missing, &total) ? 0 : NAN};
    add_history_cell(out, "pots won", total.won, total.expected, total.standard_error);
    snprintf(out->finding, sizeof out->finding, "%s won %.1f pots all in, against %.1f expected",
             who, total.won, total.expected);
    return SH_OK;
}

sh_status sh_test_evidence(const sh_deal_evidence *evidence, sh_pacer *pacer,
                           sh_audit_test out[SH_HISTORY_TESTS], sh_error *error)
{
    static const event_family families[SH_LUCK_TEST] = {
        {"hole cards", " among the hole cards", SH_HOLE_CODES, SH_STARTS},
        {"starting hands", "", SH_STARTS, SH_HERO_STARTS},
        {"hero's hands", " to the hero", SH_HERO_STARTS, SH_BOARD_SUITS},
        {"board suits", " on the board", SH_BOARD_SUITS, SH_BOARD_RANKS},
        {"board ranks", " on the board", SH_BOARD_RANKS, SH_SELECTED_RANKS},
        {"selected board ranks", " on the board", SH_SELECTED_RANKS, SH_NEW_LEADERS},
        {"leader changes", "", SH_NEW_LEADERS, SH_HISTORY_EVENTS}};
    memset(out, 0, SH_HISTORY_TESTS * sizeof *out);
    for (int t = 0; t < SH_LUCK_TEST; t++) test_event_family(evidence, families[t], &out[t]);
    out[SH_SELECTED_RANK_TEST].adjusted = NAN;
    SH_TRY(test_all_ins(&evidence->own, "all-in luck", "the player", pacer, &out[SH_LUCK_TEST],
                        error));
    return test_all_ins(&evidence->favourites, "all-in favourites", "the favourites", pacer,
                        &out[SH_FAVOURITE_TEST], error);
}
