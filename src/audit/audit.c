/* The p-values of an audit. Where a record is too small for a chi-square, it is set beside fair
 * records of the same shape. */
#include "showhand/stats.h"

#include "audit/battery.h"
#include "audit/verdict.h"
#include "base/integers.h"
#include "random/streams.h"
#include "stats/special.h"
#include "stats/statistic.h"

#include <math.h>
#include <stdlib.h>

enum {
    FEWEST_RECORDS = 999,
    MOST_RECORDS = 9999,
    CARDS_TO_SIMULATE = 20000000,
    RECORDS_PER_CHUNK = 16
};

typedef struct {
    sh_deal_record record;
    sh_deal_counts counts;
    sh_measure measures[SH_DEAL_TESTS];
    uint64_t seed, records, hits[SH_DEAL_TESTS];
} audit_work;

void sh_audit_options_init(sh_audit_options *options)
{
    *options = (sh_audit_options){.alpha = 0.05};
}

static void deal_fair_record(const sh_deal_record *record, sh_stream *stream, sh_card *out)
{
    sh_card deck[SH_MAX_DECK] = {0};
    uint32_t size = 0, top = 0;
    for (sh_card card = 0; card < SH_CARD_KINDS; card++)
        for (int copy = 0; copy < sh_copies_of(record->rules, card); copy++) deck[size++] = card;
    for (size_t row = 0; row < record->hands; row++) {
        if (record->opens_shuffle[row]) top = 0;
        for (int i = 0; i < record->size; i++, top++) {
            uint32_t place = top + sh_next_below(stream, size - top);
            *out = deck[place];
            deck[place] = deck[top];
            deck[top] = *out++;
        }
    }
}

static sh_status simulate_records(const void *context, uint64_t chunk, uint64_t *hits,
                                  sh_error *error)
{
    const audit_work *work = context;
    const sh_deal_record *record = &work->record;
    sh_stream stream = sh_seed_stream(work->seed, SH_AUDIT_STREAMS + chunk);
    sh_deal_counts *counts = malloc(sizeof *counts);
    sh_card *cards = malloc(record->hands * (size_t)record->size);
    sh_status status = counts && cards ? SH_OK : SH_OUT_OF_MEMORY(error);
    for (uint64_t left = sh_min_u64(work->records - chunk * RECORDS_PER_CHUNK, RECORDS_PER_CHUNK);
         status == SH_OK && left > 0; left--) {
        deal_fair_record(record, &stream, cards);
        status = sh_count_deals(record, cards, &(sh_pacer){0}, counts, error);
        for (int t = 0; status == SH_OK && t < SH_DEAL_TESTS; t++)
            if (work->measures[t].small)
                hits[t] +=
                    sh_deal_tests[t].measure(&(sh_evidence){record, counts, NULL}).statistic >=
                    sh_tie_threshold(work->measures[t].statistic);
    }
    free(counts);
    free(cards);
    return status;
}

static sh_status simulate_small_tests(audit_work *work, const sh_run *run, sh_error *error)
{
    bool any = false;
    for (int t = 0; t < SH_DEAL_TESTS; t++) any |= work->measures[t].small;
    uint64_t affordable = CARDS_TO_SIMULATE / (work->record.hands * (size_t)work->record.size);
    if (!any || affordable < FEWEST_RECORDS / 5) return SH_OK;
    work->records =
        affordable < FEWEST_RECORDS ? FEWEST_RECORDS : sh_min_u64(affordable, MOST_RECORDS);
    sh_job job = {sh_divide_up(work->records, RECORDS_PER_CHUNK), work, simulate_records,
                  work->hits, SH_DEAL_TESTS};
    return sh_run_job(&job, run, error);
}

/* Hands that each had their own shuffle are a multinomial sample. */
static sh_status test_categories_exactly(const audit_work *work, const sh_run *run,
                                         sh_audit_test *test, sh_error *error)
{
    sh_table table = {{SH_CATEGORIES, work->counts.categories, NULL},
                      {SH_CATEGORIES, work->record.probabilities, NULL},
                      0};
    sh_gof_options options;
    sh_gof_result result;
    sh_gof_options_init(&options);
    options.seed = work->seed;
    SH_TRY(sh_gof_test(&table, &options, run, &result, NULL, error));
    test->pvalue = result.pvalue;
    test->method = result.method;
    return SH_OK;
}

static void set_pvalue(const audit_work *work, int t, sh_audit_test *test)
{
    const sh_measure *measure = &work->measures[t];
    bool simulated = measure->small && work->records;
    test->method = simulated ? "monte_carlo" : "asymptotic";
    test->pvalue = exp(sh_log_chi_square_tail(measure->statistic, measure->df));
    if (measure->one_sided && measure->statistic > 0) test->pvalue /= 2;
    if (simulated) test->pvalue = (double)(work->hits[t] + 1) / (double)(work->records + 1);
}

static sh_status run_battery(audit_work *work, const sh_run *run, sh_audit *out, sh_error *error)
{
    sh_pacer pacer = sh_pacer_start(run);
    SH_TRY(sh_count_deals(&work->record, work->record.cards, &pacer, &work->counts, error));
    for (int t = 0; t < SH_DEAL_TESTS; t++) {
        sh_audit_test *test = &out->tests[t];
        work->measures[t] =
            sh_deal_tests[t].measure(&(sh_evidence){&work->record, &work->counts, test->finding});
        test->name = sh_deal_tests[t].name;
        test->statistic = work->measures[t].statistic;
        test->df = work->measures[t].df;
    }
    bool multinomial = work->record.ranked && work->record.shuffles == work->record.hands;
    if (multinomial) work->measures[0].small = false;
    SH_TRY(simulate_small_tests(work, run, error));
    for (int t = 0; t < SH_DEAL_TESTS; t++) {
        if (out->tests[t].df < 1) continue;
        set_pvalue(work, t, &out->tests[t]);
        if (t == 0 && multinomial)
            SH_TRY(test_categories_exactly(work, run, &out->tests[t], error));
        if (out->test_count < t) out->tests[out->test_count] = out->tests[t];
        out->test_count++;
    }
    return SH_OK;
}

sh_status sh_audit_deals(const sh_hands *deals, const sh_rules *rules,
                         const sh_audit_options *options, const sh_run *run, sh_audit *out,
                         sh_error *error)
{
    if (!(options->alpha > 0 && options->alpha < 0.5))
        return SH_REFUSE(error, "alpha must be between 0 and 0.5, not %g", options->alpha);
    audit_work *work = calloc(1, sizeof *work);
    if (!work) return SH_OUT_OF_MEMORY(error);
    *out = (sh_audit){0};
    work->seed = options->seed;
    sh_status status = sh_load_deals(&work->record, deals, rules, options->groups, run, error);
    if (status == SH_OK) status = run_battery(work, run, out, error);
    if (status == SH_OK) sh_conclude_audit(&work->record, &work->counts, options->alpha, out);
    sh_deal_record_free(&work->record);
    free(work);
    return status;
}
