#include "audit/own_question.h"

#include "showhand/query.h"

#include "audit/fair_record.h"
#include "audit/score_pool.h"
#include "base/integers.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ANSWERS = 200 };

typedef struct {
    const sh_deal_record *record;
    sh_query *query;
    int seats_asked; /* 1 for a question about each hand */
    size_t copies;   /* the real record, and then its twins */
    sh_card *cards;
    int32_t *answers;
    sh_counts *cells;
    sh_score_pool pool;
} question_work;

static bool has_equal_tables(const sh_deal_record *record, int seats)
{
    for (size_t row = 0; row < record->hands; row += (size_t)seats)
        if (sh_seats_from(record, row) != seats) return false;
    return true;
}

/* A question that needs the players is about each table. */
static sh_status read_own_question(question_work *work, const char *question, sh_error *error)
{
    const sh_deal_record *record = work->record;
    sh_query_options options;
    sh_query_options_init(&options, record->rules);
    options.of = question;
    int shared = sh_board_in_game(record);
    options.deal.cards = record->size - shared;
    if (shared) options.deal.shared = shared;
    if (record->game && (shared || !record->game->shared)) options.deal.game = record->game->name;
    work->seats_asked = 1;
    sh_status status = sh_query_new(&options, &work->query, error);
    int seats = sh_seats_from(record, 0);
    if (status != SH_INVALID || !sh_has_seats(record)) return status;
    options.deal.players = work->seats_asked = sh_max(2, seats);
    options.deal.shared = shared;
    SH_TRY(sh_query_new(&options, &work->query, error));
    return has_equal_tables(record, seats) ? SH_OK
                                           : SH_REFUSE_AS(error, "suspicion.unequal_tables");
}

static sh_status answer_own_question(question_work *work, uint64_t seed, const sh_run *run,
                                     sh_error *error)
{
    const sh_deal_record *record = work->record;
    size_t size = record->hands * (size_t)record->size;
    sh_hands hands = sh_hands_of_cards(record->cards, record->hands, (size_t)record->size);
    SH_TRY(sh_query_check_sample(work->query, &hands, true, error));
    work->copies = 1 + (size_t)sh_twins_for(record->shuffles);
    work->cards = calloc(work->copies, size);
    work->answers = calloc(work->copies * record->hands, sizeof *work->answers);
    if (!work->cards || !work->answers) return SH_OUT_OF_MEMORY(error);
    memcpy(work->cards, record->cards, size);
    sh_stream stream = sh_seed_stream(seed, SH_QUESTION_STREAM);
    for (size_t copy = 1; copy < work->copies; copy++)
        sh_deal_fair_record(record, &stream, work->cards + copy * size);
    hands = sh_hands_of_cards(work->cards, work->copies * record->hands, (size_t)record->size);
    return sh_query_evaluate(work->query, &hands, run, work->answers, &work->cells, error);
}

/* A shuffle scores its answers from `least` to `most`. */
static void pool_answers(question_work *work, int32_t least, int32_t most)
{
    const sh_deal_record *record = work->record;
    const int32_t *answer = work->answers;
    memset(&work->pool, 0, sizeof work->pool);
    for (size_t copy = 0; copy < work->copies; copy++) {
        for (size_t row = 0, deal = 1; row < record->hands; deal++) {
            int seats = sh_seats_from(record, row), score = 0;
            for (int i = 0; i < seats / work->seats_asked; i++, answer++)
                score += *answer >= least && *answer <= most;
            sh_add_score(&work->pool, score, copy ? 0 : deal);
            row += (size_t)seats;
        }
    }
}

static int compare_answers(const void *a, const void *b)
{
    return (*(const int32_t *)a > *(const int32_t *)b) -
           (*(const int32_t *)a < *(const int32_t *)b);
}

/* The different ones, rising. */
static sh_status list_answers(const question_work *work, int32_t out[MOST_ANSWERS], size_t *count,
                              sh_error *error)
{
    size_t answers = work->copies * work->record->hands / (size_t)work->seats_asked;
    for (const int32_t *answer = work->answers; answer < work->answers + answers; answer++) {
        if (bsearch(answer, out, *count, sizeof *out, compare_answers)) continue;
        if (*count == MOST_ANSWERS)
            return SH_FAIL_AS(error, SH_TOO_LARGE, "suspicion.many_answers", MOST_ANSWERS);
        out[(*count)++] = *answer;
        qsort(out, *count, sizeof *out, compare_answers);
    }
    return SH_OK;
}

static sh_phrase what_has_answer(const question_work *work, int32_t answer, bool or_more)
{
    sh_phrase subject = SH_PHRASE(work->seats_asked > 1 ? "suspicion.deals" : "suspicion.hands");
    sh_excerpt question = sh_quote(sh_query_get_options(work->query)->of);
    sh_cell_kind kind = sh_counts_kind(work->cells);
    if (kind == SH_EVENT_CELLS) return SH_PHRASE("suspicion.with_event", subject, question.text);
    sh_excerpt value = kind == SH_NUMBER_CELLS
                           ? sh_figure("%" PRId32, answer)
                           : sh_quote(sh_counts_name(work->cells, (size_t)answer));
    return SH_PHRASE("suspicion.with_answer", subject, question.text, or_more ? ">=" : "=",
                     value.text);
}

static sh_status test_answers(question_work *work, const sh_run *run, sh_test_report *report,
                              sh_measure *out, sh_error *error)
{
    int32_t answers[MOST_ANSWERS];
    size_t count = 0;
    SH_TRY(list_answers(work, answers, &count, error));
    if (count < 2) return SH_REFUSE_AS(error, "suspicion.one_answer");
    sh_cell_kind kind = sh_counts_kind(work->cells);
    sh_pacer pacer = sh_pacer_start(run);
    for (size_t i = count == 2 ? 1 : 0; i < count; i++) {
        SH_TRY(sh_pace(&pacer, 0.5, error));
        pool_answers(work, answers[i], answers[i]);
        sh_test_pool(&work->pool, SH_TOO_MANY_OR_FEW, what_has_answer(work, answers[i], false),
                     report, out);
        if (kind != SH_NUMBER_CELLS || i < 2 || i + 1 == count) continue;
        pool_answers(work, answers[i], INT32_MAX);
        sh_test_pool(&work->pool, SH_TOO_MANY_OR_FEW, what_has_answer(work, answers[i], true),
                     report, out);
    }
    return SH_OK;
}

sh_status sh_test_own_question(const sh_deal_record *record, const sh_audit_options *options,
                               const sh_run *run, sh_test_report *report, sh_measure *out,
                               sh_error *error)
{
    question_work work = {.record = record};
    sh_status status = read_own_question(&work, options->of, error);
    if (status == SH_OK) status = answer_own_question(&work, options->seed, run, error);
    if (status == SH_OK) status = test_answers(&work, run, report, out, error);
    sh_query_free(work.query);
    sh_counts_free(work.cells);
    free(work.cards);
    free(work.answers);
    return status;
}
