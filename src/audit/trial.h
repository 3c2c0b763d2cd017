/* The battery, run on one record: every test's measure and p-value. */
#ifndef SH_AUDIT_TRIAL_H
#define SH_AUDIT_TRIAL_H

#include "audit/battery.h"
#include "audit/verdict.h"

typedef struct {
    sh_measure measure;
    sh_audit_test test;
    double bound; /* on the p-value, where the measure is small or has no other reference */
    /* No simulated record was as extreme, and the p-value is only the least that they can show. */
    bool at_floor;
} sh_outcome;

typedef struct {
    sh_deal_record record;
    sh_deal_counts counts;
    sh_scan scan;
    const sh_whole_evidence *whole;     /* NULL for a part */
    sh_outcome outcomes[SH_DEAL_TESTS]; /* as in sh_deal_tests */
} sh_trial;

static inline bool sh_was_run(const sh_outcome *outcome)
{
    return outcome->measure.df >= 1;
}

/* Measures the trial's record, with p-values from the chi-square, or from the bound where that does
 * not hold. */
SH_MUST_CHECK sh_status sh_measure_record(sh_trial *trial, sh_pacer *pacer, sh_error *error);

/* Then gives the small measures sharper p-values, which can reach `level` unless they are left
 * `at_floor`. */
SH_MUST_CHECK sh_status sh_sharpen_pvalues(sh_trial *trial, double level, uint64_t seed,
                                           const sh_run *run, sh_error *error);

/* Those that were run. In hands that are `arranged`, the tests of order are only shown. */
sh_test_list sh_tests_of_trial(const sh_trial *trial, bool arranged);

#endif
