/* The verdict on histories, with what could not be tested and why. */
#include "histories/findings.h"
#include "histories/survey.h"
#include "words/text.h"

#include <math.h>
#include <stdlib.h>

#define ADD_TO(text, ...) snprintf((text) + strlen(text), sizeof(text) - strlen(text), __VA_ARGS__)

typedef struct {
    sh_survey survey;
    sh_pacer pacer;
    sh_audit_test tests[SH_HISTORY_TESTS], of_parts;
} history_audit;

void sh_history_audit_options_init(sh_history_audit_options *options)
{
    *options = (sh_history_audit_options){.alpha = 0.05};
}

static bool is_valid_test(const sh_audit_test *test)
{
    return test->name && !isnan(test->adjusted);
}

/* One block holds the parts and, after them, their names. */
static sh_audit_part *new_history_parts(const sh_survey *survey)
{
    size_t size = survey->part_count * sizeof(sh_audit_part) + 1;
    for (size_t i = 0; i < survey->part_count; i++) size += strlen(survey->part_names.texts[i]) + 1;
    sh_audit_part *parts = malloc(size);
    char *room = parts ? (char *)(parts + survey->part_count) : NULL;
    for (size_t i = 0; parts && i < survey->part_count; i++) {
        size_t length = strlen(survey->part_names.texts[i]) + 1;
        parts[i] = (sh_audit_part){memcpy(room, survey->part_names.texts[i], length),
                                   survey->parts[i].hands, "", 1, 1};
        room += length;
    }
    return parts;
}

static sh_status test_history_parts(history_audit *work, sh_audit_part *parts, sh_error *error)
{
    size_t count = work->survey.part_count;
    for (size_t i = 0; i < count; i++) {
        SH_TRY(sh_pace(&work->pacer, 1, error));
        SH_TRY(sh_test_evidence(&work->survey.parts[i], &work->pacer, work->tests, error));
        const sh_audit_test *worst = NULL;
        int valid = 0;
        for (const sh_audit_test *test = work->tests; test < work->tests + SH_HISTORY_TESTS;
             test++) {
            valid += is_valid_test(test);
            if (is_valid_test(test) && (!worst || test->pvalue < worst->pvalue)) worst = test;
        }
        if (!worst) continue;
        parts[i].test = worst->name;
        parts[i].pvalue = fmin(1, worst->pvalue * valid);
        parts[i].adjusted = fmin(1, parts[i].pvalue * (double)count);
        if (work->of_parts.name && parts[i].adjusted >= work->of_parts.pvalue) continue;
        work->of_parts = *worst;
        work->of_parts.name = "parts";
        work->of_parts.pvalue = parts[i].adjusted;
        snprintf(work->of_parts.finding, sizeof worst->finding, "for \"%s\", %.400s",
                 sh_quote(parts[i].name).text, worst->finding);
    }
    return SH_OK;
}

/* Returns the number of tests that the verdict rests on. */
static int list_history_tests(const history_audit *work, double alpha, sh_audit *audit)
{
    int valid = 0;
    for (int t = 0; t <= SH_HISTORY_TESTS; t++) {
        const sh_audit_test *test = t < SH_HISTORY_TESTS ? &work->tests[t] : &work->of_parts;
        if (test->name) audit->tests[audit->test_count++] = *test;
        valid += is_valid_test(test);
    }
    for (int t = 0; t < audit->test_count; t++) {
        sh_audit_test *test = &audit->tests[t];
        if (is_valid_test(test)) test->adjusted = fmin(1, test->pvalue * valid);
        if (!(test->adjusted <= alpha)) test->finding[0] = '\0';
        if (test->finding[0] && test->adjusted < audit->pvalue) audit->worst = t;
        audit->pvalue = fmin(audit->pvalue, test->adjusted);
    }
    return valid;
}

static void write_history_verdict(int valid, double alpha, sh_audit *audit)
{
    bool fails = audit->worst >= 0;
    if (valid == 0) {
        ADD_TO(audit->verdict, "These hands cannot be judged: no test fits what was recorded.");
        return;
    }
    ADD_TO(audit->verdict,
           "These hands are %sconsistent with a fair deal at the %g%% level (p %s %.2g)%s",
           fails ? "not " : "", 100 * alpha, audit->pvalue < 1e-300 ? "<" : "=",
           fmax(audit->pvalue, 1e-300), fails ? ":" : ", which does not prove it fair");
    for (int t = 0, found = 0; t < audit->test_count; t++)
        if (audit->tests[t].finding[0])
            ADD_TO(audit->verdict, "%s %s", found++ ? ";" : "", audit->tests[t].finding);
    ADD_TO(audit->verdict, ".");
    if (fails && audit->pvalue >= 1e-4)
        ADD_TO(audit->notes,
               "Up to one fair record in %s looks this bad, so check the finding on new hands.\n",
               sh_grouped((uint64_t)round(1 / audit->pvalue)).text);
}

static void note_history_evidence(const history_audit *work, sh_audit *audit)
{
    const sh_survey *survey = &work->survey;
    if (survey->replays)
        ADD_TO(audit->notes,
               "Hands that play a deal again, as in a duplicate match, add no cards twice: %s.\n",
               sh_grouped(survey->replays).text);
    if (survey->selected_hands)
        ADD_TO(audit->notes,
               "Hole cards that were shown, or recorded only at times, are no fair sample, and "
               "were left out: %s.\n",
               sh_grouped(survey->selected_hands).text);
    if (work->tests[SH_SELECTED_RANK_TEST].name)
        ADD_TO(audit->notes,
               "Board ranks are no part of the verdict where hole cards are unknown, since players "
               "who stay in hold more high cards. Furthest out: %.200s.\n",
               work->tests[SH_SELECTED_RANK_TEST].finding);
    if (survey->whole.favourites.missing)
        ADD_TO(audit->notes,
               "All-ins that lack cards: %s of %s. Whether cards are shown hangs on who won, so a "
               "test that this could sway is no part of the verdict.\n",
               sh_grouped(survey->whole.favourites.missing).text, sh_grouped(survey->all_ins).text);
    if (work->tests[SH_FAVOURITE_TEST].name && survey->open_hands < survey->whole.hands)
        ADD_TO(audit->notes, "Unknown folded cards leave a slight bias in the odds of all-ins.\n");
}

static void note_history_gaps(const history_audit *work, sh_audit *audit)
{
    const sh_audit_test *tests = work->tests;
    bool boards = tests[SH_BOARD_SUIT_TEST].name, all_ins = tests[SH_FAVOURITE_TEST].name;
    const char *gaps[] = {
        tests[SH_HOLE_CARD_TEST].name ? NULL : "hole cards (nobody's were recorded in every hand)",
        boards ? NULL : "the board (no flop was dealt)",
        tests[SH_LEADER_TEST].name ? NULL
        : work->survey.open_hands  ? "changes of the leader (no turn could bring one)"
                                   : "changes of the leader (they need all hole cards)",
        all_ins ? NULL : "all-in luck (there is no all-in with known cards)",
        all_ins && !tests[SH_LUCK_TEST].name ? "the hero's luck (no hero was all in)" : NULL,
        work->of_parts.name ? NULL
                            : "single players, positions, tables or periods (choose with by=)"};
    int listed = 0;
    for (size_t i = 0; i < SH_COUNT_OF(gaps); i++)
        if (gaps[i]) ADD_TO(audit->notes, "%s%s", listed++ ? "; " : "Not tested: ", gaps[i]);
    if (listed) ADD_TO(audit->notes, ".\n");
}

static sh_status run_history_audit(history_audit *work, const sh_histories *histories,
                                   const sh_history_audit_options *options, sh_audit *out,
                                   sh_audit_part **parts, sh_error *error)
{
    SH_TRY(sh_survey_histories(&work->survey, histories, options->by, &work->pacer, error));
    *parts = new_history_parts(&work->survey);
    if (!*parts) return SH_OUT_OF_MEMORY(error);
    SH_TRY(test_history_parts(work, *parts, error));
    SH_TRY(sh_test_evidence(&work->survey.whole, &work->pacer, work->tests, error));
    memset(out, 0, sizeof *out);
    out->hands = histories->hand_count;
    out->shuffles = histories->hand_count - work->survey.replays;
    out->pvalue = 1;
    out->detectable = NAN;
    out->worst = -1;
    write_history_verdict(list_history_tests(work, options->alpha, out), options->alpha, out);
    note_history_evidence(work, out);
    note_history_gaps(work, out);
    return SH_OK;
}

sh_status sh_audit_histories(const sh_histories *histories, const sh_history_audit_options *options,
                             const sh_run *run, sh_audit *out, sh_audit_part **parts,
                             size_t *part_count, sh_error *error)
{
    *parts = NULL;
    *part_count = 0;
    if (!(options->alpha > 0 && options->alpha < 0.5))
        return SH_REFUSE(error, "alpha must be between 0 and 0.5, not %g", options->alpha);
    history_audit *work = calloc(1, sizeof *work);
    if (!work) return SH_OUT_OF_MEMORY(error);
    work->pacer = sh_pacer_start(run);
    sh_status status = run_history_audit(work, histories, options, out, parts, error);
    if (status == SH_OK)
        *part_count = work->survey.part_count;
    else
        free(*parts), *parts = NULL;
    sh_survey_free(&work->survey);
    free(work);
    return status;
}
