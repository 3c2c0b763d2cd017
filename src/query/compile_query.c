/* Compiling the questions of a query into one program. */
#include "query/query.h"

#include "base/integers.h"
#include "base/utf8.h"
#include "language/bind_question.h"
#include "language/linear.h"

#include <string.h>

static sh_status read_question(sh_query *query, const char *text, bool is_event, char **spelling,
                               sh_term *out, sh_error *error)
{
    return sh_bind_question(&query->compiled.program, text,
                            is_event ? SH_ASKS_EVENT : SH_ASKS_VALUE,
                            sh_all_stages(&query->whole.setup), out, spelling, error);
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
    query->options.names = query->compiled.variable.naming.names =
        (const char *const *)query->names;
    query->options.events = (const char *const *)query->events;
    query->compiled.variable.naming.kind = SH_NAMED_CELLS;
    return SH_OK;
}

static sh_cell_kind cell_kind_of(sh_term answer)
{
    switch (answer.type) {
    case SH_TRUTH_TYPE: return SH_EVENT_CELLS;
    case SH_CATEGORY_TYPE: return SH_CATEGORY_CELLS;
    case SH_PATTERN_TYPE: return SH_PATTERN_CELLS;
    case SH_NAME_TYPE: return SH_ITEM_CELLS;
    default: return answer.may_be_none ? SH_PLACE_CELLS : SH_NUMBER_CELLS;
    }
}

static sh_naming naming_of(sh_term answer)
{
    return (sh_naming){.kind = cell_kind_of(answer),
                       .patterns = answer.patterns,
                       .none = answer.may_be_none ? answer.none : 0,
                       .denominator = answer.is_fraction ? answer.denominator.constant : 0};
}

/* The place of a part's value among those that it can have. Where they have no bound, it must stay
 * near 0. */
static sh_operand place_in_pair(sh_program *program, sh_term part, sh_naming *naming)
{
    enum { WINDOW = 16000 };
    sh_bounds bounds = sh_bounds_of(program, part.may_be_absent ? part.if_present : part.operand);
    sh_operand value = part.operand;
    *naming = naming_of(part);
    if (part.type == SH_TRUTH_TYPE) bounds = (sh_bounds){0, 1};
    if (sh_is_failure(bounds.low) || sh_is_unbounded(bounds) || bounds.high == SH_GREATEST_NUMBER) {
        bounds = (sh_bounds){sh_max(bounds.low, -WINDOW), sh_min(bounds.high, WINDOW)};
        sh_operand is_out = sh_disjunction_of(
            program, sh_operate(program, SH_IS_LESS, value, sh_constant(bounds.low)),
            sh_operate(program, SH_IS_LESS, sh_constant(bounds.high), value));
        value = sh_choose_operand(program, is_out, sh_constant(SH_OUT_OF_WINDOW), value);
    }
    naming->low = bounds.low;
    naming->span = (int32_t)sh_min_i64((int64_t)bounds.high - bounds.low + 1, SH_GREATEST_NUMBER);
    return sh_operate(program, SH_SUBTRACT, value, sh_constant(bounds.low));
}

/* A pair's name is parted at its first comma. */
static bool has_name_with_comma(const sh_source *source, sh_term term)
{
    if (!source || term.type != SH_NAME_TYPE) return false;
    for (int code = 0; code < source->count; code++) {
        int32_t value = source->columns[term.column].values[code];
        if (sh_is_label(value) &&
            strstr(source->labels.texts[value - SH_FIRST_LABEL], SH_PAIR_JOINT))
            return true;
    }
    return false;
}

/* `answer` holds the first question, and receives the pair. */
static sh_status read_second(sh_query *query, const char *text, sh_term *answer, sh_error *error)
{
    sh_program *program = &query->compiled.program;
    sh_variable *variable = &query->compiled.variable;
    sh_term second = {0};
    if (!query->options.of) return SH_REFUSE_AS(error, "question.several_kinds");
    if (has_name_with_comma(query->source, *answer))
        return SH_REFUSE_AS(error, "source.comma_in_pair");
    SH_TRY(read_question(query, text, false, &query->second, &second, error));
    query->options.second_of = query->second;
    sh_operand row = place_in_pair(program, *answer, &variable->parts[0]);
    sh_operand column = place_in_pair(program, second, &variable->parts[1]);
    if ((int64_t)variable->parts[0].span * variable->parts[1].span >= SH_GREATEST_NUMBER)
        return sh_refuse_cells(error);
    row = sh_operate(program, SH_MULTIPLY, row, sh_constant(variable->parts[1].span));
    *answer = (sh_term){.operand = sh_operate(program, SH_ADD, row, column)};
    variable->naming = (sh_naming){.kind = SH_PAIR_CELLS};
    return SH_OK;
}

/* NULL where a question is needed. */
static const char *usual_question(const sh_setup *setup)
{
    const sh_source *source = setup->kinds.source;
    bool hides_draws = source && (sh_find_name(&source->labels, "draw", strlen("draw")) >= 0 ||
                                  sh_find_name(&source->labels, "draws", strlen("draws")) >= 0);
    if (setup->until) return hides_draws ? "count(true)" : "draws";
    if (!setup->kinds.source) return "category";
    return setup->length == setup->players ? "value" : NULL;
}

static sh_status read_answer(sh_query *query, const sh_query_options *options, sh_term *out,
                             sh_error *error)
{
    const sh_setup *setup = &query->whole.setup;
    if ((options->event != NULL) + (options->of != NULL) + (options->event_count > 0) > 1)
        return SH_REFUSE_AS(error, "question.several_kinds");
    if (options->event_count) return read_cells(query, options, out, error);
    const char *text = options->event ? options->event : options->of;
    if (!text && !usual_question(setup)) return SH_REFUSE_AS(error, "source.needs_question");
    SH_TRY(read_question(query, text ? text : usual_question(setup), options->event,
                         &query->question, out, error));
    if (text || setup->until || query->source)
        *(options->event ? &query->options.event : &query->options.of) = query->question;
    query->compiled.variable.naming = naming_of(*out);
    return options->second_of ? read_second(query, options->second_of, out, error) : SH_OK;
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

/* `sum(value) == 7` is never true of one throw, and is meant of more. */
static bool awaits_more_draws(const sh_query *query, sh_operand answer)
{
    return query->source && sh_assumes_cards(&query->whole.setup) &&
           query->compiled.program.sums_up && answer.node < 0;
}

/* Lets a count keep an answer that has no bounds within some: see count/waiting.c. */
static sh_operand within_ceiling(sh_program *program, sh_operand answer, sh_operand given)
{
    program->reward = sh_as_reward(program, answer);
    if (program->reward.scale) program->roots.given = sh_node_of(program, given);
    program->roots.floor = sh_node_of(program, sh_constant(-SH_GREATEST_NUMBER));
    program->roots.ceiling = sh_node_of(program, sh_constant(SH_GREATEST_NUMBER));
    answer = sh_operate(program, SH_LESSER, answer, (sh_operand){program->roots.ceiling, 0});
    return sh_operate(program, SH_GREATER, answer, (sh_operand){program->roots.floor, 0});
}

/* A deal for which `given` fails gets a value just below all others. */
sh_status sh_compile_query(sh_query *query, const sh_query_options *options, sh_error *error)
{
    sh_program *program = &query->compiled.program;
    sh_variable *variable = &query->compiled.variable;
    sh_term answer = {0}, given = {.operand = sh_constant(true)};
    query->variable = variable;
    SH_TRY(sh_program_init(program, &query->whole.setup, error));
    SH_TRY(sh_bind_procedure(program, error));
    SH_TRY(read_answer(query, options, &answer, error));
    if (options->given) {
        sh_status status = read_question(query, options->given, true, &query->given, &given, error);
        if (status != SH_OK) SH_LOCATE(error, "common.place", SH_PHRASE("option.given"));
        SH_TRY(status);
        query->options.given = query->given;
        variable->may_be_refused = true;
    }
    if (awaits_more_draws(query, answer.operand)) return SH_REFUSE_AS(error, "deal.draws_needed");
    sh_cell_kind kind = variable->naming.kind;
    sh_bounds bounds = sh_bounds_of(program, answer.operand);
    if (kind == SH_NUMBER_CELLS && sh_is_unbounded(bounds) && program->status == SH_OK)
        answer.operand = within_ceiling(program, answer.operand, given.operand);
    bool has_floor = options->given && bounds.low > -SH_GREATEST_NUMBER && program->roots.floor < 0;
    variable->excluded = (has_floor ? bounds.low : -SH_GREATEST_NUMBER) - 1;
    if (kind != SH_NUMBER_CELLS && kind != SH_ITEM_CELLS) variable->excluded = -1;
    SH_TRY(sh_finish_program(
        program,
        sh_choose_operand(program, given.operand, answer.operand, sh_constant(variable->excluded)),
        error));
    if (awaits_more_board(program)) return SH_REFUSE_AS(error, "deal.shared_needed");
    return sh_complete_compiled(&query->compiled, error);
}
