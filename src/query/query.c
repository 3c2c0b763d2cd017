/* Reading the options of a query. */
#include "query/query.h"
#include "base/integers.h"

#include "base/utf8.h"
#include "language/bind_question.h"
#include "words/translate.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void sh_query_options_init(sh_query_options *options, const sh_rules *rules)
{
    *options = (sh_query_options){0};
    sh_deal_options_init(&options->deal, rules);
}

void sh_query_free(sh_query *query)
{
    if (!query) return;
    for (size_t i = 0; i < SH_COUNT_OF(query->names); i++) free(query->names[i]);
    for (size_t i = 0; i < SH_COUNT_OF(query->events); i++) free(query->events[i]);
    free(query->question);
    free(query->second);
    free(query->given);
    sh_compiled_free(&query->compiled);
    sh_whole_setup_free(&query->whole);
    sh_source_free(query->source);
    free(query);
}

const sh_query_options *sh_query_get_options(const sh_query *query)
{
    return &query->options;
}

sh_status sh_query_note(const sh_query *query, const char *language, char **out, sh_error *error)
{
    sh_text note = {0};
    sh_write(&note, "%s", query->note.text);
    SH_TRY(sh_text_finish(&note, out, error));
    return sh_put_in_language(out, language, error);
}

static void add_assumption(sh_phrase *note, const char *code)
{
    if (*note->text) sh_append_phrase(note->text, sizeof note->text, " ");
    SH_APPEND(note->text, code);
}

static void write_assumptions(sh_query *query)
{
    const sh_program *program = &query->compiled.program;
    bool reads_wilds = false;
    for (int i = 0; i < program->feature_count; i++)
        reads_wilds |= query->rules.wild_ranks && !sh_ranks_a_hand(&program->features[i]);
    if (program->ordered && !query->source && !query->whole.until)
        add_assumption(&query->note, "question.on_order");
    sh_phrase *notes[] = {&query->note, &query->on_cards};
    for (size_t i = 0; i < SH_COUNT_OF(notes); i++) {
        if (program->ranks_jokers) add_assumption(notes[i], "question.on_jokers");
        if (program->takes_cards_as_numbers &&
            sh_has_member(program->setup->kinds.ranks, SH_ACE_RANK))
            add_assumption(notes[i], "question.on_values");
        if (reads_wilds) add_assumption(notes[i], "question.on_wilds");
    }
}

static int compare_card_numbers(const void *a, const void *b)
{
    return *(const sh_card *)a - *(const sh_card *)b;
}

static void keep_cards(const sh_card **cards, size_t count, bool sorted, sh_card *room)
{
    if (count) memcpy(room, *cards, count);
    if (sorted) qsort(room, count, sizeof *room, compare_card_numbers);
    *cards = room;
}

static sh_status fill_query(sh_query *query, const sh_query_options *options, sh_error *error)
{
    sh_deal_options *deal = &query->options.deal;
    query->options = *options;
    if (deal->rules) deal->rules = memcpy(&query->rules, deal->rules, sizeof query->rules);
    if (deal->deck) deal->deck = memcpy(&query->deck, deal->deck, sizeof query->deck);
    if (deal->source) SH_TRY(sh_source_new(deal->source->text, &query->source, error));
    deal->source = query->source;
    SH_TRY(sh_whole_setup_init(&query->whole, deal, error));
    deal->until = query->whole.until;
    const sh_setup *setup = &query->whole.setup;
    bool asks =
        options->event || options->of || options->event_count || deal->source || deal->until;
    if (!asks && !deal->rules) return SH_REFUSE_AS(error, "rules.no_categories");
    if (asks || options->given || setup->length > setup->cards ||
        (setup->game && !sh_plays_any_five(setup->game))) {
        SH_TRY(sh_compile_query(query, options, error));
    } else {
        if (setup->cards < 5 || setup->cards > SH_MAX_HAND)
            return sh_check_ranked_size(deal->rules, setup->cards, error);
        sh_category_variable_init(&query->categories, setup);
        query->variable = &query->categories.variable;
    }
    write_assumptions(query);
    deal->cards = sh_is_plain_deal(setup) ? setup->cards : SH_NOT_GIVEN;
    deal->game = setup->game ? setup->game->name : NULL;
    deal->players = setup->players;
    deal->shared = setup->shared;
    keep_cards(&deal->known, deal->known_count, !query->variable->ordered, query->known);
    keep_cards(&deal->board, deal->board_count, !query->variable->ordered, query->board);
    keep_cards(&deal->dead, deal->dead_count, true, query->dead);
    return SH_OK;
}

sh_status sh_query_new(const sh_query_options *options, sh_query **out, sh_error *error)
{
    if (!(*out = calloc(1, sizeof **out))) return SH_OUT_OF_MEMORY(error);
    sh_status status = fill_query(*out, options, error);
    if (status == SH_OK) return SH_OK;
    sh_query_free(*out);
    *out = NULL;
    return status;
}
