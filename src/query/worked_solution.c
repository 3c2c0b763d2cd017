/* The worked solution of a query's probability or mean, as a document. */
#include "query/query.h"

#include "cards/card_phrases.h"
#include "derive/problem.h"
#include "derive/typeset.h"
#include "sources/source_words.h"
#include "words/translate.h"

#include <stdlib.h>

typedef struct {
    const sh_query *query;
    sh_sheet sheet;
    sh_solution solution;
    sh_counts *counts; /* if they were needed */
    sh_fraction value;
} explanation;

static const char *left_side_of(const sh_query *query)
{
    return query->options.event ? "P" : "E[X]";
}

static __attribute__((noinline)) sh_status read_counted_mean(explanation *work, sh_error *error)
{
    sh_moments moments;
    SH_TRY(sh_expected_value(work->counts, NULL, NULL, 0, &moments, error));
    sh_read_fraction(moments.exact_mean, &work->value);
    free(moments.exact_mean);
    free(moments.exact_variance);
    return SH_OK;
}

/* A quick count finds what would be refused, such as a condition that never holds. It also gives a
 * mean its table. */
static sh_status derive_query(explanation *work, const sh_run *run, sh_error *error)
{
    const sh_query *query = work->query;
    const sh_query_options *options = &query->options;
    if (!options->event && (!options->of || options->second_of))
        return SH_REFUSE_AS(error, "solution.one_question");
    sh_cell_kind kind = query->variable->naming.kind;
    if (kind != SH_EVENT_CELLS && kind != SH_NUMBER_CELLS && kind != SH_PLACE_CELLS)
        return SH_REFUSE_AS(error, "count.cells_not_numbers");
    if (!options->event || query->variable->may_be_refused) {
        sh_status status =
            sh_count_exactly(query->variable, SH_A_MOMENT, run, &work->counts, error);
        if (status != SH_TOO_LARGE || (options->deal.until && options->event)) SH_TRY(status);
    }
    if (work->counts && work->counts->kind == SH_PLACE_CELLS)
        SH_TRY(read_counted_mean(work, error));
    sh_task task = {&work->sheet, &options->deal, query->question, query->given,
                    .counts = work->counts};
    return (options->event ? sh_solve_event : sh_solve_mean)(task, &work->solution) == SH_OK
               ? SH_OK
               : SH_OUT_OF_MEMORY(error);
}

static __attribute__((noinline)) sh_status find_value(explanation *work, const sh_run *run,
                                                      sh_error *error)
{
    if (work->solution.formula) {
        work->value = *sh_value_of_math(work->solution.formula);
        return SH_OK;
    }
    if (!work->counts) SH_TRY(sh_query_count(work->query, run, &work->counts, error));
    return read_counted_mean(work, error);
}

static void write_card_list(sh_text *text, const sh_markup *markup, const char *role,
                            const sh_card *cards, size_t count)
{
    if (count > 0) SH_SAY(text, "derive.card_list", SH_PHRASE(role));
    for (size_t i = 0; i < count; i++) sh_write_card(text, markup, cards[i]);
}

static void write_experiment(sh_text *text, const sh_markup *markup, const sh_query *query)
{
    const sh_deal_options *deal = &query->options.deal;
    const sh_kinds *kinds = &query->whole.setup.kinds;
    sh_text until = {0};
    if (deal->until) sh_write_code(&until, markup, deal->until);
    const sh_poker_game *game = query->whole.setup.game;
    sh_phrase hands = deal->players > 1
                          ? SH_PHRASE("derive.several_hands", deal->players, deal->cards)
                          : SH_PHRASE("derive.one_hand", deal->cards);
    if (deal->source || deal->until)
        sh_write(
            text, "%s",
            sh_draws_in_words(deal->source, deal->cards, deal->players, sh_written(&until)).text);
    else
        SH_SAY(text, "solution.from_deck", hands,
               SH_PHRASE_IF(deal->shared, "derive.and_shared", deal->shared),
               sh_size_of_deck(kinds), SH_PHRASE_IF(kinds->replace, "derive.replaced"));
    const sh_pool *pool = sh_pool_at(&query->whole.setup, 0);
    bool is_an_urn = deal->source && !sh_has_stages(deal->source) && pool->kind == SH_URN;
    if (is_an_urn && pool->change == 0) SH_SAY(text, "derive.replaced");
    if (is_an_urn && pool->change > 0) SH_SAY(text, "solution.added", pool->change);
    if (game) SH_SAY(text, "family.in_game", game->title);
    sh_release_part(text, &until);
    write_card_list(text, markup, "option.known", deal->known, deal->known_count);
    write_card_list(text, markup, "option.board", deal->board, deal->board_count);
    write_card_list(text, markup, "option.dead", deal->dead, deal->dead_count);
}

static void write_question(sh_text *text, const sh_markup *markup, const sh_query *query)
{
    sh_text question = {0}, experiment = {0};
    sh_write_code(&question, markup, query->question);
    if (query->given) {
        SH_SAY(&question, "derive.given");
        sh_write_code(&question, markup, query->given);
    }
    write_experiment(&experiment, markup, query);
    SH_SAY(text, query->options.event ? "solution.title" : "solution.title_of_mean",
           sh_written(&question), sh_written(&experiment));
    sh_write(text, "\n\n");
    sh_release_part(text, &question);
    sh_release_part(text, &experiment);
}

static void write_counted(sh_text *text, const sh_markup *markup, const explanation *work)
{
    sh_write(text, "%s%s", markup->display_open, left_side_of(work->query));
    sh_write_equal_value(text, markup, NULL, &work->value);
    sh_write(text, "%s\n\n", markup->display_close);
    SH_SAY(text, "derive.counted", SH_PHRASE(work->counts->how));
    sh_write(text, "\n");
}

static sh_status write_explanation(const explanation *work, sh_format format, char **out,
                                   sh_error *error)
{
    const sh_markup *markup = sh_markup_for(format);
    sh_text text = {0};
    write_question(&text, markup, work->query);
    if (work->solution.formula)
        sh_write_solution(&text, markup, left_side_of(work->query), &work->solution);
    else
        write_counted(&text, markup, work);
    if (*work->query->on_cards.text) sh_write(&text, "\n%s\n", work->query->on_cards.text);
    if (!text.failed) text.data[--text.length] = '\0'; /* the last line's end */
    return sh_finish_document(&text, markup, out, error);
}

static sh_status start_explanation(const sh_query *query, const sh_run *run,
                                   char *texts[SH_HTML + 1], explanation **out, sh_error *error)
{
    for (sh_format format = SH_PLAIN_TEXT; format <= SH_HTML; format++) texts[format] = NULL;
    if (!(*out = calloc(1, sizeof **out))) return SH_OUT_OF_MEMORY(error);
    (*out)->query = query;
    return derive_query(*out, run, error);
}

static void release_explanation(explanation *work)
{
    if (work) sh_counts_free(work->counts);
    free(work);
}

sh_status sh_query_explain(const sh_query *query, const char *language, const sh_run *run,
                           char *texts[SH_HTML + 1], char **fraction, double *value,
                           sh_error *error)
{
    explanation *work = NULL;
    *fraction = NULL;
    sh_status status = start_explanation(query, run, texts, &work, error);
    if (status == SH_OK) status = find_value(work, run, error);
    for (sh_format format = SH_PLAIN_TEXT; format <= SH_HTML && status == SH_OK; format++) {
        status = write_explanation(work, format, &texts[format], error);
        if (status == SH_OK) status = sh_put_in_language(&texts[format], language, error);
    }
    if (status == SH_OK) {
        *value = sh_fraction_value(work->value);
        status = sh_fraction_text(work->value, fraction, error);
    }
    release_explanation(work);
    return status;
}

sh_status sh_query_formula(const sh_query *query, const sh_run *run, char *texts[SH_HTML + 1],
                           sh_error *error)
{
    explanation *work = NULL;
    sh_status status = start_explanation(query, run, texts, &work, error);
    for (sh_format format = SH_PLAIN_TEXT;
         format <= SH_HTML && status == SH_OK && work->solution.formula; format++) {
        sh_text text = {0};
        sh_write_equation(&text, sh_markup_for(format), left_side_of(query),
                          work->solution.formula);
        status = sh_text_finish(&text, &texts[format], error);
        if (status == SH_OK) status = sh_put_in_language(&texts[format], "en", error);
    }
    release_explanation(work);
    return status;
}
