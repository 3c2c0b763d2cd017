/* The audit of histories: its parts, and what could not be tested and why. */
#include "histories/findings.h"
#include "histories/payout_findings.h"
#include "histories/short_deck.h"
#include "histories/survey.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    sh_survey survey;
    sh_pacer pacer;
    sh_history_findings found; /* of each part in turn, and then of the whole */
    sh_audit_test of_parts;
    sh_payout_findings payouts;
} history_audit;

void sh_history_audit_options_init(sh_history_audit_options *options)
{
    *options = (sh_history_audit_options){.alpha = 0.05};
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
        SH_TRY(sh_test_evidence(&work->survey.parts[i], &work->pacer, &work->found, error));
        sh_judge_part(&work->found.list, count, &parts[i], &work->of_parts);
    }
    return SH_OK;
}

static void note_history_evidence(const history_audit *work, sh_audit *audit)
{
    const sh_survey *survey = &work->survey;
    const sh_audit_test *tests = work->found.tests, *selected = &tests[SH_SELECTED_RANK_TEST];
    uint64_t missing = survey->whole.favourites.missing;
    if (work->payouts.showdowns)
        sh_add_audit_note(
            audit, SH_PHRASE("audit.showdowns", sh_grouped(work->payouts.showdowns).text,
                             sh_grouped(work->payouts.showdowns + work->payouts.unchecked).text));
    if (survey->replays)
        sh_add_audit_note(audit, SH_PHRASE("audit.replays", sh_grouped(survey->replays).text));
    if (survey->selected_hands)
        sh_add_audit_note(
            audit, SH_PHRASE("audit.selected_hands", sh_grouped(survey->selected_hands).text));
    if (selected->name)
        sh_add_audit_note(audit, SH_PHRASE("audit.selected_ranks", SH_KEPT(selected->finding)));
    if (missing)
        sh_add_audit_note(audit, SH_PHRASE("audit.missing_all_ins", sh_grouped(missing).text,
                                           sh_grouped(survey->all_ins).text));
    if (tests[SH_FAVOURITE_TEST].name && survey->open_hands < survey->whole.hands)
        sh_add_audit_note(audit, SH_PHRASE("audit.folded_cards"));
}

static void note_history_gaps(const history_audit *work, sh_audit *audit)
{
    const sh_audit_test *tests = work->found.tests;
    bool has_all_ins = tests[SH_FAVOURITE_TEST].name;
    const sh_audit_gap gaps[] = {{!tests[SH_HOLE_CARD_TEST].name, "audit.no_hole_cards"},
                                 {!tests[SH_BOARD_SUIT_TEST].name, "audit.no_flop"},
                                 {!tests[SH_LEADER_TEST].name,
                                  work->survey.open_hands ? "audit.no_turn" : "audit.no_leaders"},
                                 {!has_all_ins, "audit.no_all_ins"},
                                 {has_all_ins && !tests[SH_LUCK_TEST].name, "audit.no_hero"},
                                 {!work->payouts.test.name, "audit.no_payouts"},
                                 {!work->of_parts.name, "audit.no_split"}};
    sh_note_audit_gaps(audit, gaps, SH_COUNT_OF(gaps));
}

static sh_status run_history_audit(history_audit *work, const sh_histories *histories,
                                   const sh_history_audit_options *options, sh_audit *out,
                                   sh_audit_part **parts, sh_error *error)
{
    SH_TRY(sh_survey_histories(&work->survey, histories, options->by, &work->pacer, error));
    *parts = new_history_parts(&work->survey);
    if (!*parts) return SH_OUT_OF_MEMORY(error);
    SH_TRY(test_history_parts(work, *parts, error));
    SH_TRY(sh_test_evidence(&work->survey.whole, &work->pacer, &work->found, error));
    if (work->of_parts.name) sh_list_test(&work->found.list, &work->of_parts, SH_COUNTED);
    sh_find_wrong_payouts(histories, &work->payouts);
    if (work->payouts.test.name) sh_list_test(&work->found.list, &work->payouts.test, SH_CHECKED);
    memset(out, 0, sizeof *out);
    out->hands = histories->hand_count;
    out->shuffles = histories->hand_count - work->survey.replays;
    out->detectable = NAN;
    sh_reach_verdict(&work->found.list, options->alpha, SH_PHRASE("audit.hands"), out);
    note_history_evidence(work, out);
    SH_TRY(sh_note_rankings(histories, out->notes, sizeof out->notes, error));
    note_history_gaps(work, out);
    return SH_OK;
}

sh_status sh_audit_histories(const sh_histories *histories, const sh_history_audit_options *options,
                             const sh_run *run, sh_audit *out, sh_audit_part **parts,
                             size_t *part_count, sh_error *error)
{
    *parts = NULL;
    *part_count = 0;
    SH_TRY(sh_check_audit_level(options->alpha, error));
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
