/* The derivation of a query's probability. A conditional one is the ratio of two others. */
#include "query/query.h"
#include "sources/source_words.h"

#include "cards/card_phrases.h"
#include "derive/derivation.h"
#include "words/translate.h"

#include <stdlib.h>

typedef struct {
    const sh_query *query;
    sh_derivation both, condition; /* the second only with `given` */
    sh_counts *counts;             /* only if there is no short derivation */
    sh_big above, below;           /* the probability */
} explanation;

static sh_status derive_program(const sh_program *program, sh_derivation *out, sh_error *error)
{
    out->all.heading = SH_FIXED("derive.in_all");
    bool is_basic = !program->setup->kinds.source && !program->setup->until;
    for (int i = 0; i < program->feature_count; i++)
        is_basic &= sh_is_basic_feature(&program->features[i]);
    if (!is_basic) return SH_OK;
    SH_TRY(sh_derive_by_feature(program, out, error));
    return out->found || out->term_count ? SH_OK : sh_derive_by_class(program, out, error);
}

/* Derives the event "first and second". One that is too long to be read has no short derivation. */
static sh_status derive_event(const sh_query *query, const char *first, const char *second,
                              sh_derivation *out, sh_error *error)
{
    sh_text text = {0};
    char *event = NULL;
    sh_write(&text, "(%s) and (%s)", first, second);
    SH_TRY(sh_text_finish(&text, &event, error));
    sh_query *part = NULL;
    sh_status status = sh_query_new(
        &(sh_query_options){.deal = query->options.deal, .event = event}, &part, error);
    if (status == SH_OK) status = derive_program(&part->compiled.program, out, error);
    sh_query_free(part);
    free(event);
    return status == SH_NO_MEMORY ? status : SH_OK;
}

static sh_status work_out(explanation *work, const sh_run *run, sh_error *error)
{
    const sh_query *query = work->query;
    if (!query->options.event) return SH_REFUSE_AS(error, "question.event_needed");
    if (query->given) {
        SH_TRY(derive_event(query, query->given, query->question, &work->both, error));
        SH_TRY(derive_event(query, "true", query->given, &work->condition, error));
    } else {
        SH_TRY(derive_program(&query->compiled.program, &work->both, error));
    }
    if (work->both.found && (!query->given || work->condition.found)) {
        work->above = sh_favourable_deals(&work->both);
        work->below = sh_value_of_product(&work->both.all);
    }
    if (work->below.length && query->given) {
        work->above = sh_times(work->above, sh_value_of_product(&work->condition.all));
        work->below = sh_times(work->below, sh_favourable_deals(&work->condition));
    }
    if (work->below.length) return SH_OK;
    SH_TRY(sh_query_count(query, run, &work->counts, error));
    work->above = sh_big_of_digits(work->counts->cells[true].digits);
    work->below = sh_big_of_digits(work->counts->total);
    return SH_OK;
}

static void write_card_list(sh_text *text, const sh_markup *markup, const char *role,
                            const sh_card *cards, size_t count)
{
    if (count > 0) SH_SAY(text, "derive.card_list", SH_PHRASE(role));
    for (size_t i = 0; i < count; i++) sh_write_card(text, markup, cards[i]);
}

static void write_question(sh_text *text, const sh_markup *markup, const sh_query *query)
{
    const sh_deal_options *deal = &query->options.deal;
    sh_text event = {0}, given = {0}, cards = {0};
    sh_write_code(&event, markup, query->question);
    if (query->given) {
        SH_SAY(&given, "derive.given");
        sh_write_code(&given, markup, query->given);
    }
    write_card_list(&cards, markup, "option.known", deal->known, deal->known_count);
    write_card_list(&cards, markup, "option.board", deal->board, deal->board_count);
    write_card_list(&cards, markup, "option.dead", deal->dead, deal->dead_count);
    sh_phrase hands = deal->players > 1
                          ? SH_PHRASE("derive.several_hands", deal->players, deal->cards)
                          : SH_PHRASE("derive.one_hand", deal->cards);
    sh_text until = {0};
    if (deal->until) sh_write_code(&until, markup, deal->until);
    if (deal->source || deal->until)
        SH_SAY(text, "derive.title_of_draws", sh_written(&event), sh_written(&given),
               sh_draws_in_words(deal->source, deal->cards, deal->players, sh_written(&until)),
               sh_written(&cards));
    else
        SH_SAY(text, "derive.title", sh_written(&event), sh_written(&given), hands,
               SH_PHRASE_IF(deal->shared, "derive.and_shared", deal->shared),
               sh_size_of_deck(&query->whole.setup.kinds),
               SH_PHRASE_IF(query->whole.setup.kinds.replace, "derive.replaced"),
               sh_written(&cards));
    sh_write(text, "\n\n");
    sh_release_part(text, &until);
    sh_release_part(text, &event);
    sh_release_part(text, &given);
    sh_release_part(text, &cards);
}

static void write_counted(sh_text *text, const sh_markup *markup, const explanation *work)
{
    sh_write(text, "%sP = ", markup->display_open);
    sh_write_division(text, markup, work->above, work->below, markup->thousands);
    sh_write_result(text, markup, work->above, work->below);
    sh_write(text, "%s\n\n", markup->display_close);
    SH_SAY(text, "derive.counted", SH_PHRASE(work->counts->how));
    sh_write(text, "\n");
}

/* Where both parts count among the same deals, the number of those cancels. */
static void write_conditional(sh_text *text, const sh_markup *markup, const explanation *work)
{
    const sh_derivation *parts[] = {&work->both, &work->condition};
    sh_big all = sh_value_of_product(&parts[0]->all), other = sh_value_of_product(&parts[1]->all);
    sh_write(text, "%sP(A %s B) = %sP(A %s B)%sP(B)%s = ", markup->display_open, markup->given,
             markup->fraction_open, markup->both, markup->fraction_between, markup->fraction_close);
    if (sh_big_compare(&all, &other) == 0) {
        sh_write_division(text, markup, sh_favourable_deals(parts[0]),
                          sh_favourable_deals(parts[1]), markup->thousands);
    } else {
        for (int i = 0; i < 2; i++) {
            sh_write(text, "%s(", i ? markup->fraction_between : markup->fraction_open);
            sh_write_fraction(text, sh_favourable_deals(parts[i]), i ? other : all);
            sh_write(text, ")%s", i ? markup->fraction_close : "");
        }
    }
    sh_write_result(text, markup, work->above, work->below);
    sh_write(text, "%s\n\n" SH_FIXED("derive.first_both") "\n\n", markup->display_close);
    sh_write_derivation(text, markup, parts[0]);
    sh_write(text, "\n" SH_FIXED("derive.then_given") "\n\n");
    sh_write_derivation(text, markup, parts[1]);
}

static sh_status write_explanation(const explanation *work, sh_format format, char **out,
                                   sh_error *error)
{
    const sh_markup *markup = sh_markup_for(format);
    sh_text text = {0};
    write_question(&text, markup, work->query);
    if (work->counts)
        write_counted(&text, markup, work);
    else if (work->query->given)
        write_conditional(&text, markup, work);
    else
        sh_write_derivation(&text, markup, &work->both);
    if (*work->query->on_cards.text) sh_write(&text, "\n%s\n", work->query->on_cards.text);
    if (!text.failed) text.data[--text.length] = '\0'; /* the last line's end */
    return sh_finish_document(&text, markup, out, error);
}

sh_status sh_query_explain(const sh_query *query, const char *language, const sh_run *run,
                           char *texts[SH_HTML + 1], char **fraction, double *value,
                           sh_error *error)
{
    *fraction = NULL;
    for (sh_format format = SH_PLAIN_TEXT; format <= SH_HTML; format++) texts[format] = NULL;
    explanation *work = calloc(1, sizeof *work);
    if (!work) return SH_OUT_OF_MEMORY(error);
    work->query = query;
    sh_status status = work_out(work, run, error);
    for (sh_format format = SH_PLAIN_TEXT; format <= SH_HTML && status == SH_OK; format++) {
        status = write_explanation(work, format, &texts[format], error);
        if (status == SH_OK) status = sh_put_in_language(&texts[format], language, error);
    }
    if (status == SH_OK) {
        sh_text text = {0};
        sh_write_fraction(&text, work->above, work->below);
        *value = sh_big_ratio(work->above, work->below);
        status = sh_text_finish(&text, fraction, error);
    }
    sh_counts_free(work->counts);
    free(work);
    return status;
}
