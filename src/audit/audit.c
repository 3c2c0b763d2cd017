#include "audit/by_parts.h"
#include "audit/conclusion.h"
#include "audit/load_deals.h"
#include "audit/own_question.h"
#include "audit/sorting.h"
#include "audit/twins.h"

#include <stdlib.h>
#include <string.h>

void sh_audit_options_init(sh_audit_options *options)
{
    *options = (sh_audit_options){.alpha = 0.05};
}

typedef struct {
    sh_audit_options options; /* with `part_of` for the rows that are kept */
    int32_t *part_of;
    sh_trial trial;
    sh_whole_evidence whole;
    sh_audit_test of_question, of_parts; /* each has no name unless it was run */
} audit_work;

static sh_status check_game_of_record(sh_deal_record *record, const char *name, sh_error *error)
{
    sh_rules in_game;
    SH_TRY(sh_find_game(name, &record->game, error));
    if (!record->game) return SH_OK;
    SH_TRY(sh_rules_in_game(record->game, record->rules, &in_game, error));
    int shared = sh_board_in_game(record);
    return sh_check_game_sizes(record->game, record->size - shared, shared, false, error);
}

static sh_status prepare_record(audit_work *work, const sh_hands *deals, const sh_rules *rules,
                                const sh_run *run, sh_error *error)
{
    sh_deal_record *record = &work->trial.record;
    SH_TRY(sh_load_deals(record, deals, rules, &work->options, run, error));
    SH_TRY(check_game_of_record(record, work->options.game, error));
    if (work->options.part_of) {
        work->part_of = calloc(deals->rows, sizeof *work->part_of);
        if (!work->part_of) return SH_OUT_OF_MEMORY(error);
        memcpy(work->part_of, work->options.part_of, deals->rows * sizeof *work->part_of);
        work->options.part_of = work->part_of;
    }
    SH_TRY(sh_keep_boards_once(record, work->part_of, error));
    return sh_find_sorting(record, work->part_of, error);
}

static sh_status test_question(audit_work *work, const sh_run *run, sh_error *error)
{
    sh_audit_test *test = &work->of_question;
    sh_test_report report = {.test = test};
    sh_measure measure = {0};
    SH_TRY(
        sh_test_own_question(&work->trial.record, &work->options, run, &report, &measure, error));
    test->name = "question";
    test->method = "bound";
    test->statistic = measure.statistic;
    test->df = 1;
    test->pvalue = sh_bound_of(&report);
    return SH_OK;
}

static sh_status run_audit(audit_work *work, const sh_run *run, sh_audit *out, sh_error *error)
{
    const sh_audit_options *options = &work->options;
    sh_trial *trial = &work->trial;
    sh_test_list more = {0};
    if (options->of) {
        SH_TRY(test_question(work, run, error));
        sh_list_test(&more, &work->of_question, SH_COUNTED);
    }
    if (options->part_of)
        SH_TRY(sh_test_parts(&trial->record, options, run, &work->of_parts, error));
    if (work->of_parts.name) sh_list_test(&more, &work->of_parts, SH_COUNTED);

    SH_TRY(sh_count_repeats(&trial->record, &work->whole.repeats, error));
    SH_TRY(sh_score_twins(&trial->record, options->seed, run, &work->whole.suspicions, error));
    trial->whole = &work->whole;
    sh_pacer pacer = sh_pacer_start(run);
    SH_TRY(sh_measure_record(trial, &pacer, error));
    int tests = sh_tests_of_trial(trial, false).counted + more.counted;
    SH_TRY(sh_sharpen_pvalues(trial, options->alpha / tests, options->seed, run, error));
    sh_conclude_audit(trial, &more, work->of_parts.name, options->alpha, out);
    return SH_OK;
}

sh_status sh_audit_deals(const sh_hands *deals, const sh_rules *rules,
                         const sh_audit_options *options, const sh_run *run, sh_audit *out,
                         sh_error *error)
{
    SH_TRY(sh_check_audit_level(options->alpha, error));
    audit_work *work = calloc(1, sizeof *work);
    if (!work) return SH_OUT_OF_MEMORY(error);
    work->options = *options;
    memset(out, 0, sizeof *out);
    sh_status status = prepare_record(work, deals, rules, run, error);
    if (status == SH_OK) status = run_audit(work, run, out, error);
    sh_deal_record_free(&work->trial.record);
    free(work->part_of);
    free(work);
    return status;
}
