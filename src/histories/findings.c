/* A family of counts is judged by the one that is furthest out, with Bonferroni's rule. Each count
 * is held against the binomial with its mean, which is wider than a sum of unequal chances
 * (Hoeffding, 1956), and stays right for a handful of hands.
 *
 * Example: if the least p-value of 20 counts is 0.001, that of the family is 0.02. */
#include "histories/findings.h"

#include "audit/measure.h"
#include "cards/card_phrases.h"
#include "stats/special.h"

#include <math.h>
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

static sh_phrase label_of_event(int event)
{
    static const char *const starts[SH_STARTING_KINDS] = {
        [SH_POCKET_PAIRS] = "audit.pocket_pairs",
        [SH_SUITED_HANDS] = "audit.suited_hands",
        [SH_POCKET_ACES] = "audit.pocket_aces",
        [SH_PREMIUM_HANDS] = "audit.premium_hands",
        [SH_BROADWAY_HANDS] = "audit.broadway_hands"};
    if (event < SH_HOLE_RANKS) return sh_name_card_cell(sh_card_of_code((sh_code)event));
    if (event < SH_STARTS) return sh_name_rank_cell(event - SH_HOLE_RANKS);
    if (event < SH_BOARD_SUITS) return SH_PHRASE(starts[(event - SH_STARTS) % SH_STARTING_KINDS]);
    if (event < SH_BOARD_RANKS) return sh_suit_phrase(event - SH_BOARD_SUITS);
    if (event < SH_NEW_LEADERS) return sh_name_rank_cell((event - SH_BOARD_RANKS) % SH_RANKS);
    return SH_PHRASE(event == SH_NEW_LEADERS ? "audit.turn_leader" : "audit.river_leader");
}

static void add_history_cell(sh_audit_test *test, sh_phrase label, double observed, double expected,
                             double deviation)
{
    sh_audit_cell *cell = &test->cells[test->cell_count++];
    *cell = (sh_audit_cell){"", observed, expected,
                            deviation > 0 ? (observed - expected) / deviation : 0};
    sh_append_phrase(cell->label, sizeof cell->label, label.text);
    test->statistic = pow(test->cells[0].residual, 2);
    test->df = 1;
}

typedef struct {
    const char *name;
    int first, end;
    const char *place; /* the code that opens its finding, or NULL */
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
    *out = (sh_audit_test){family.name, "bound",
                           .pvalue = sh_adjust_pvalue(found[0].pvalue, (size_t)count)};
    for (int i = 0; i < count && i < SH_MAX_AUDIT_CELLS; i++) {
        const sh_event_count *event = &evidence->events[found[i].event];
        add_history_cell(out, label_of_event(found[i].event), event->observed, event->expected,
                         sqrt(event->variance));
    }
    const sh_audit_cell *worst = out->cells;
    if (family.place) SH_APPEND(out->finding, family.place);
    sh_add_count_finding(out, label_of_event(found[0].event), worst->observed, worst->expected);
}

/* `who` is a code. */
static sh_status test_all_ins(const sh_all_in_record *record, const char *name, const char *who,
                              sh_pacer *pacer, sh_audit_test *out, sh_test_list *list,
                              sh_error *error)
{
    if (record->in_pots.count == 0) return SH_OK;
    sh_luck_total total;
    SH_TRY(sh_total_luck(&record->in_pots, pacer, 1, &total, error));
    *out = (sh_audit_test){name, total.exact ? "exact" : "asymptotic", .pvalue = total.pvalue};
    add_history_cell(out, SH_PHRASE("audit.pots_won"), total.won, total.expected,
                     total.standard_error);
    SH_APPEND(out->finding, "audit.won_all_in", SH_PHRASE(who), sh_figure("%.1f", total.won).text,
              sh_figure("%.1f", total.expected).text);
    bool counts = sh_few_are_missing(record->missing, &total);
    sh_list_test(list, out, counts ? SH_COUNTED : SH_ONLY_SHOWN);
    return SH_OK;
}

sh_status sh_test_evidence(const sh_deal_evidence *evidence, sh_pacer *pacer,
                           sh_history_findings *out, sh_error *error)
{
    static const event_family families[SH_LUCK_TEST] = {
        {"hole cards", SH_HOLE_CODES, SH_STARTS, "audit.among_hole_cards"},
        {"starting hands", SH_STARTS, SH_HERO_STARTS, NULL},
        {"hero's hands", SH_HERO_STARTS, SH_BOARD_SUITS, "audit.for_hero"},
        {"board suits", SH_BOARD_SUITS, SH_BOARD_RANKS, "audit.on_board"},
        {"board ranks", SH_BOARD_RANKS, SH_SELECTED_RANKS, "audit.on_board"},
        {"selected board ranks", SH_SELECTED_RANKS, SH_NEW_LEADERS, "audit.on_board"},
        {"leader changes", SH_NEW_LEADERS, SH_HISTORY_EVENTS, NULL}};
    memset(out, 0, sizeof *out);
    for (int t = 0; t < SH_LUCK_TEST; t++) {
        sh_audit_test *test = &out->tests[t];
        test_event_family(evidence, families[t], test);
        if (!test->name) continue;
        sh_list_test(&out->list, test, t == SH_SELECTED_RANK_TEST ? SH_ONLY_SHOWN : SH_COUNTED);
    }
    SH_TRY(test_all_ins(&evidence->own, "all-in luck", "audit.player", pacer,
                        &out->tests[SH_LUCK_TEST], &out->list, error));
    return test_all_ins(&evidence->favourites, "all-in favourites", "audit.favourites", pacer,
                        &out->tests[SH_FAVOURITE_TEST], &out->list, error);
}
