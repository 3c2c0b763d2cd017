#include "audit/by_parts.h"
#include "audit/conclusion.h"
#include "audit/load_deals.h"

#include <stdlib.h>
#include <string.h>

void sh_audit_options_init(sh_audit_options *options)
{
    *options = (sh_audit_options){.alpha = 0.05};
}

static sh_status run_audit(sh_trial *trial, const sh_audit_options *options, const sh_run *run,
                           sh_audit *out, sh_error *error)
{
    sh_audit_test of_parts = {0};
    if (options->part_of) SH_TRY(sh_test_parts(&trial->record, options, run, &of_parts, error));
    sh_pacer pacer = sh_pacer_start(run);
    SH_TRY(sh_measure_record(trial, &pacer, error));
    bool has_parts = of_parts.name;
    int tests = sh_tests_of_trial(trial, false).counted + has_parts;
    SH_TRY(sh_sharpen_pvalues(trial, options->alpha / tests, options->seed, run, error));
    sh_conclude_audit(trial, has_parts ? &of_parts : NULL, options->alpha, out);
    return SH_OK;
}

sh_status sh_audit_deals(const sh_hands *deals, const sh_rules *rules,
                         const sh_audit_options *options, const sh_run *run, sh_audit *out,
                         sh_error *error)
{
    SH_TRY(sh_check_audit_level(options->alpha, error));
    sh_trial *trial = calloc(1, sizeof *trial);
    if (!trial) return SH_OUT_OF_MEMORY(error);
    memset(out, 0, sizeof *out);
    sh_status status = sh_load_deals(&trial->record, deals, rules, options, run, error);
    if (status == SH_OK) status = run_audit(trial, options, run, out, error);
    sh_deal_record_free(&trial->record);
    free(trial);
    return status;
}
