/* Where a record is too small for a chi-square, it is set beside fair records of the same shape.
 *
 * R such records cannot show a p-value below 1 / (R + 1). Where none is as extreme as the real one,
 * the test's bound takes over if it is less. That keeps every level: a p-value under the floor
 * needs the bound to be that small, and one above it is the simulation's own. */
#include "audit/trial.h"

#include "showhand/stats.h"

#include "audit/fair_record.h"
#include "base/integers.h"
#include "stats/special.h"
#include "stats/statistic.h"

#include <math.h>
#include <stdlib.h>

enum {
    FEWEST_RECORDS = 999,
    MOST_USUAL_RECORDS = 9999,
    USUAL_CARDS_TO_SIMULATE = 20000000,
    MOST_CARDS_TO_SIMULATE = 1000000000, /* to reach a strict level */
    CARDS_OF_OVERHEAD = 1000,            /* what measuring a record costs, however short it is */
    HITS_TO_PASS = 2,
    RECORDS_PER_CHUNK = 16
};

typedef struct {
    const sh_trial *trial;
    uint64_t seed;
    uint64_t first_chunk, records; /* of the round in hand */
    uint64_t done, hits[SH_DEAL_TESTS];
} fair_records;

static void set_first_pvalue(sh_outcome *outcome)
{
    const sh_measure *measure = &outcome->measure;
    sh_audit_test *test = &outcome->test;
    bool bounded = measure->small || measure->reference == SH_BY_BOUND;
    test->statistic = measure->statistic;
    test->df = measure->df;
    test->method = bounded ? "bound" : "asymptotic";
    test->pvalue =
        bounded ? outcome->bound : exp(sh_log_chi_square_tail(measure->statistic, measure->df));
    if (!bounded && measure->reference == SH_BY_HALF_CHI_SQUARE && measure->statistic > 0)
        test->pvalue /= 2;
}

sh_status sh_measure_record(sh_trial *trial, sh_pacer *pacer, sh_error *error)
{
    const sh_deal_record *record = &trial->record;
    sh_start_scan(&trial->scan, record);
    SH_TRY(sh_count_deals(record, record->cards, &trial->scan, pacer, &trial->counts, error));
    for (int t = 0; t < SH_DEAL_TESTS; t++) {
        sh_outcome *outcome = &trial->outcomes[t];
        *outcome = (sh_outcome){.test.name = sh_deal_tests[t].name};
        if (record->is_part && sh_may_be_arranged(record, t)) continue;
        sh_test_report report = {.test = &outcome->test};
        sh_evidence evidence = {record, &trial->counts, &trial->scan, &report, trial->whole};
        outcome->measure = sh_deal_tests[t].measure(&evidence);
        outcome->bound = sh_bound_of(&report);
        if (sh_was_run(outcome))
            set_first_pvalue(outcome);
        else
            outcome->measure.small = false;
    }
    return SH_OK;
}

static sh_status simulate_records(const void *context, uint64_t chunk, uint64_t *hits,
                                  sh_error *error)
{
    const fair_records *fair = context;
    const sh_deal_record *record = &fair->trial->record;
    sh_stream stream = sh_seed_stream(fair->seed, SH_AUDIT_STREAMS + fair->first_chunk + chunk);
    sh_deal_counts *counts = malloc(sizeof *counts);
    sh_card *cards = malloc(record->hands * (size_t)record->size);
    sh_status status = counts && cards ? SH_OK : SH_OUT_OF_MEMORY(error);
    for (uint64_t left = sh_min_u64(fair->records - chunk * RECORDS_PER_CHUNK, RECORDS_PER_CHUNK);
         status == SH_OK && left > 0; left--) {
        sh_deal_fair_record(record, &stream, cards);
        status = sh_count_deals(record, cards, NULL, &(sh_pacer){0}, counts, error);
        for (int t = 0; status == SH_OK && t < SH_DEAL_TESTS; t++) {
            const sh_measure *real = &fair->trial->outcomes[t].measure;
            if (!real->small) continue;
            sh_measure measure =
                sh_deal_tests[t].measure(&(sh_evidence){.record = record, .counts = counts});
            hits[t] += measure.statistic >= sh_tie_threshold(real->statistic);
        }
    }
    free(counts);
    free(cards);
    return status;
}

static sh_status simulate_more(fair_records *fair, uint64_t records, const sh_run *run,
                               sh_error *error)
{
    uint64_t hits[SH_DEAL_TESTS] = {0};
    sh_job job = {sh_divide_up(records, RECORDS_PER_CHUNK), fair, simulate_records, hits,
                  SH_DEAL_TESTS};
    fair->records = records;
    SH_TRY(sh_run_job(&job, run, error));
    for (int t = 0; t < SH_DEAL_TESTS; t++) fair->hits[t] += hits[t];
    fair->first_chunk += job.chunks;
    fair->done += records;
    return SH_OK;
}

static bool any_test_could_fail(const fair_records *fair)
{
    for (int t = 0; t < SH_DEAL_TESTS; t++)
        if (fair->trial->outcomes[t].measure.small && fair->hits[t] < HITS_TO_PASS &&
            !sh_may_be_arranged(&fair->trial->record, t))
            return true;
    return false;
}

/* A strict level needs more records than usual, but only until every test is sure to pass. */
static sh_status simulate_fair_records(fair_records *fair, double level, const sh_run *run,
                                       sh_error *error)
{
    const sh_deal_record *record = &fair->trial->record;
    uint64_t cards = record->hands * (size_t)record->size, usual = USUAL_CARDS_TO_SIMULATE / cards;
    if (usual < FEWEST_RECORDS / 5) return SH_OK;
    usual = usual < FEWEST_RECORDS ? FEWEST_RECORDS : sh_min_u64(usual, MOST_USUAL_RECORDS);
    SH_TRY(simulate_more(fair, usual, run, error));
    double needed = ceil(HITS_TO_PASS / level);
    if (needed * (double)(cards + CARDS_OF_OVERHEAD) > MOST_CARDS_TO_SIMULATE) return SH_OK;
    while (fair->done < (uint64_t)needed && any_test_could_fail(fair))
        SH_TRY(
            simulate_more(fair, sh_min_u64(fair->done, (uint64_t)needed - fair->done), run, error));
    return SH_OK;
}

static void set_simulated_pvalue(sh_outcome *outcome, uint64_t hits, uint64_t records)
{
    double pvalue = (double)(hits + 1) / (double)(records + 1);
    bool bounded = hits == 0 && outcome->bound < pvalue;
    outcome->test.method = bounded ? "bound" : "monte_carlo";
    outcome->test.pvalue = bounded ? outcome->bound : pvalue;
    outcome->at_floor = hits == 0 && !bounded;
}

/* Below this a bound will do, since the verdict is certain. */
#define SURELY_UNFAIR 1e-12

static sh_status test_categories_exactly(sh_trial *trial, uint64_t seed, const sh_run *run,
                                         sh_error *error)
{
    sh_outcome *outcome = &trial->outcomes[0];
    outcome->measure.small = false;
    if (outcome->bound < SURELY_UNFAIR) {
        outcome->test.method = "bound";
        outcome->test.pvalue = outcome->bound;
        return SH_OK;
    }
    sh_table table = {{SH_CATEGORIES, trial->counts.categories, NULL},
                      {SH_CATEGORIES, trial->record.probabilities, NULL},
                      0};
    sh_gof_options options;
    sh_gof_result result;
    sh_gof_options_init(&options);
    options.seed = seed;
    SH_TRY(sh_gof_test(&table, &options, run, &result, NULL, error));
    outcome->test.pvalue = result.pvalue;
    outcome->test.method = result.method;
    if (result.replicates && result.pvalue * (double)(result.replicates + 1) < 1.5)
        set_simulated_pvalue(outcome, 0, result.replicates);
    return SH_OK;
}

sh_status sh_sharpen_pvalues(sh_trial *trial, double level, uint64_t seed, const sh_run *run,
                             sh_error *error)
{
    if (sh_was_run(&trial->outcomes[0]) && sh_has_multinomial_categories(&trial->record))
        SH_TRY(test_categories_exactly(trial, seed, run, error));
    bool any_small = false;
    for (int t = 0; t < SH_DEAL_TESTS; t++) any_small |= trial->outcomes[t].measure.small;
    fair_records fair = {.trial = trial, .seed = seed};
    if (any_small) SH_TRY(simulate_fair_records(&fair, level, run, error));
    for (int t = 0; fair.done && t < SH_DEAL_TESTS; t++)
        if (trial->outcomes[t].measure.small)
            set_simulated_pvalue(&trial->outcomes[t], fair.hits[t], fair.done);
    return SH_OK;
}

sh_test_list sh_tests_of_trial(const sh_trial *trial, bool arranged)
{
    sh_test_list list = {0};
    for (int t = 0; t < SH_DEAL_TESTS; t++) {
        const sh_outcome *outcome = &trial->outcomes[t];
        if (!sh_was_run(outcome)) continue;
        sh_test_standing standing = outcome->at_floor ? SH_COUNTED_AT_FLOOR : SH_COUNTED;
        if (arranged && sh_may_be_arranged(&trial->record, t)) standing = SH_ONLY_SHOWN;
        sh_list_test(&list, &outcome->test, standing);
    }
    return list;
}
