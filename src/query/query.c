/* Reading the options of a query, and compiling its questions into one program. */
#include "query/query.h"

#include "base/utf8.h"
#include "language/bind.h"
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
    free(query->given);
    sh_compiled_free(&query->compiled);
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

static sh_status read_question(sh_query *query, const char *text, bool is_event, char **spelling,
                               sh_term *out, sh_error *error)
{
    sh_syntax *syntax = malloc(sizeof *syntax);
    if (!syntax) return SH_OUT_OF_MEMORY(error);
    sh_status status = sh_parse_question(text, syntax, error);
    if (status == SH_OK)
        status = sh_bind_question(&query->compiled.program, syntax, is_event, out, error);
    sh_text spelt = {0};
    if (status == SH_OK) sh_spell_expression(&spelt, syntax->root);
    free(syntax);
    return status == SH_OK ? sh_text_finish(&spelt, spelling, error) : status;
}

static sh_status keep_cell_name(sh_query *query, size_t place, const char *name, sh_error *error)
{
    enum { LONGEST_NAME = 200 };
    size_t length = name ? strlen(name) : 0;
    bool is_plain = length > 0 && length <= LONGEST_NAME && sh_is_utf8(name, name + length);
    for (size_t i = 0; i < length; i++) is_plain &= (unsigned char)name[i] >= ' ';
    if (!is_plain)
        return SH_REFUSE_AS(error, "question.bad_cell_name", LONGEST_NAME, sh_quote(name).text);
    for (size_t i = 0; i < place; i++)
        if (strcmp(query->names[i], name) == 0)
            return SH_REFUSE_AS(
                error, strcmp(name, "other") ? "question.cell_twice" : "question.cell_named_other",
                sh_quote(name).text);
    sh_text copy = {0};
    sh_write(&copy, "%s", name);
    return sh_text_finish(&copy, &query->names[place], error);
}

/* The answer is the place of the first event that holds. */
static sh_status read_cells(sh_query *query, const sh_query_options *options, sh_term *out,
                            sh_error *error)
{
    sh_program *program = &query->compiled.program;
    size_t count = options->event_count;
    if (count > SH_MOST_NAMED_CELLS)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "question.too_many_cells", count);
    if (!options->names) return SH_REFUSE_AS(error, "question.unnamed_events");
    for (size_t i = 0; i <= count; i++)
        SH_TRY(keep_cell_name(query, i, i < count ? options->names[i] : "other", error));
    out->operand = sh_constant((int32_t)count);
    for (size_t i = count; i-- > 0;) {
        sh_term event = {0};
        sh_status status = options->events[i] ? read_question(query, options->events[i], true,
                                                              &query->events[i], &event, error)
                                              : SH_REFUSE_AS(error, "question.cell_without_event");
        if (status != SH_OK) SH_LOCATE(error, "question.in_cell", sh_quote(options->names[i]).text);
        SH_TRY(status);
        out->operand =
            sh_choose_operand(program, event.operand, sh_constant((int32_t)i), out->operand);
    }
    query->options.names = query->compiled.variable.names = (const char *const *)query->names;
    query->options.events = (const char *const *)query->events;
    query->compiled.variable.kind = SH_NAMED_CELLS;
    return SH_OK;
}

static sh_cell_kind cell_kind_of(sh_term answer)
{
    switch (answer.type) {
    case SH_TRUTH_TYPE: return SH_EVENT_CELLS;
    case SH_CATEGORY_TYPE: return SH_CATEGORY_CELLS;
    case SH_PATTERN_TYPE: return SH_PATTERN_CELLS;
    default: return answer.may_be_none ? SH_PLACE_CELLS : SH_NUMBER_CELLS;
    }
}

static sh_status read_answer(sh_query *query, const sh_query_options *options, sh_term *out,
                             sh_error *error)
{
    if ((options->event != NULL) + (options->of != NULL) + (options->event_count > 0) > 1)
        return SH_REFUSE_AS(error, "question.several_kinds");
    if (options->event_count) return read_cells(query, options, out, error);
    const char *text = options->event ? options->event : options->of;
    SH_TRY(read_question(query, text ? text : "category", options->event, &query->question, out,
                         error));
    if (text) *(options->event ? &query->options.event : &query->options.of) = query->question;
    query->compiled.variable.kind = cell_kind_of(*out);
    query->compiled.variable.none = out->may_be_none ? out->none : 0;
    query->compiled.variable.patterns = out->patterns;
    return SH_OK;
}

/* With the hole cards and the flop known, nothing is left to chance unless more cards are shared.
 * A player who asks then is thinking of the turn and the river. */
static bool awaits_more_board(const sh_program *program)
{
    enum { WHOLE_BOARD = 5 };
    const sh_setup *setup = program->setup;
    return !setup->is_given.shared && setup->board > 0 && setup->board < WHOLE_BOARD &&
           setup->known == setup->cards && program->feature_count == 0;
}

/* A deal for which `given` fails gets a value just below all others. */
static sh_status compile_query(sh_query *query, const sh_query_options *options, sh_error *error)
{
    sh_program *program = &query->compiled.program;
    sh_variable *variable = &query->compiled.variable;
    sh_term answer = {0}, given = {.operand = sh_constant(true)};
    program->setup = &query->setup;
    query->variable = variable;
    SH_TRY(read_answer(query, options, &answer, error));
    if (options->given) {
        sh_status status = read_question(query, options->given, true, &query->given, &given, error);
        if (status != SH_OK) SH_LOCATE(error, "common.place", SH_PHRASE("option.given"));
        SH_TRY(status);
        query->options.given = query->given;
        variable->may_be_refused = true;
    }
    int32_t low = sh_bounds_of(program, answer.operand).low;
    variable->excluded = (sh_is_failure(low) || !options->given ? -SH_GREATEST_NUMBER : low) - 1;
    if (variable->kind != SH_NUMBER_CELLS) variable->excluded = -1;
    SH_TRY(sh_finish_program(
        program,
        sh_choose_operand(program, given.operand, answer.operand, sh_constant(variable->excluded)),
        error));
    if (awaits_more_board(program)) return SH_REFUSE_AS(error, "deal.shared_needed");
    return sh_complete_compiled(&query->compiled, error);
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
    if (program->ordered) add_assumption(&query->note, "question.on_order");
    sh_phrase *notes[] = {&query->note, &query->on_cards};
    for (size_t i = 0; i < SH_COUNT_OF(notes); i++) {
        if (program->ranks_jokers) add_assumption(notes[i], "question.on_jokers");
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
    SH_TRY(sh_setup_init(&query->setup, deal, error));
    const sh_setup *setup = &query->setup;
    bool asks = options->event || options->of || options->event_count;
    if (!asks && !deal->rules) return SH_REFUSE_AS(error, "rules.no_categories");
    if (asks || options->given || setup->length > setup->cards) {
        SH_TRY(compile_query(query, options, error));
    } else {
        if (setup->cards < 5 || setup->cards > SH_MAX_HAND)
            return sh_check_ranked_size(deal->rules, setup->cards, error);
        sh_category_variable_init(&query->categories, setup);
        query->variable = &query->categories.variable;
    }
    write_assumptions(query);
    deal->cards = setup->cards;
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
