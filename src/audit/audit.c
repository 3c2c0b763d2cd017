#include "audit/by_parts.h"
#include "audit/verdict.h"

#include "words/wording.h"

#include <stdlib.h>
#include <string.h>

void sh_audit_options_init(sh_audit_options *options)
{
    *options = (sh_audit_options){.alpha = 0.05};
}

static void put_audit_in_english(sh_audit *audit)
{
    sh_word_in_place(audit->verdict, sizeof audit->verdict);
    sh_word_in_place(audit->notes, sizeof audit->notes);
    for (sh_audit_test *test = audit->tests; test < audit->tests + audit->test_count; test++) {
        sh_word_in_place(test->finding, sizeof test->finding);
        for (int i = 0; i < test->cell_count; i++)
            sh_word_in_place(test->cells[i].label, sizeof test->cells[i].label);
    }
}

static sh_status run_audit(sh_trial *trial, const sh_audit_options *options, const sh_run *run,
                           sh_audit *out, sh_error *error)
{
    sh_audit_test of_parts = {0};
    if (options->part_of) SH_TRY(sh_test_parts(&trial->record, options, run, &of_parts, error));
    sh_pacer pacer = sh_pacer_start(run);
    SH_TRY(sh_measure_record(trial, &pacer, error));
    int tests = of_parts.df >= 1;
    for (int t = 0; t < SH_DEAL_TESTS; t++) tests += sh_was_run(&trial->outcomes[t]);
    SH_TRY(sh_sharpen_pvalues(trial, options->alpha / tests, options->seed, run, error));
    sh_conclude_audit(trial, of_parts.df >= 1 ? &of_parts : NULL, options->alpha, out);
    if (!options->as_phrases) put_audit_in_english(out);
    return SH_OK;
}

sh_status sh_audit_deals(const sh_hands *deals, const sh_rules *rules,
                         const sh_audit_options *options, const sh_run *run, sh_audit *out,
                         sh_error *error)
{
    if (!(options->alpha > 0 && options->alpha < 0.5))
        return SH_REFUSE(error, "alpha must be between 0 and 0.5, not %g", options->alpha);
    sh_trial *trial = calloc(1, sizeof *trial);
    if (!trial) return SH_OUT_OF_MEMORY(error);
    memset(out, 0, sizeof *out);
    sh_status status = sh_load_deals(&trial->record, deals, rules, options, run, error);
    if (status == SH_OK) status = run_audit(trial, options, run, out, error);
    sh_deal_record_free(&trial->record);
    free(trial);
    return status;
}
