#include "language/bind_question.h"

#include "language/binder.h"
#include "language/meanings.h"

#include <stdlib.h>

/* A cell is a numerator, so all deals need one denominator. Any up to 16 goes into 720,720. */
static sh_term with_fixed_denominator(sh_scope scope, const sh_expression *root, sh_term answer)
{
    enum { GREATEST_DIVISOR = 16 };
    sh_program *program = scope.program;
    if (sh_denominator_of(answer).node < 0) return answer;
    int32_t greatest = sh_bounds_of(program, answer.denominator).high, common = 1;
    if (greatest > GREATEST_DIVISOR) return SH_BINDING_SLIP(scope, root, "question.divisor_varies");
    for (int32_t i = 2; i <= greatest; i++) common *= i / (int32_t)sh_common_divisor(common, i);
    sh_operand divisor = sh_operate(program, SH_GREATER, answer.denominator, sh_constant(1));
    answer.operand = sh_operate(program, SH_MULTIPLY, answer.operand,
                                sh_operate(program, SH_DIVIDE, sh_constant(common), divisor));
    answer.denominator = sh_constant(common);
    answer.may_be_absent = false;
    return answer;
}

/* A place that is none gets a cell of its own. A joker's rank does not. */
static sh_term bind_answer(sh_scope scope, const sh_expression *root)
{
    sh_term answer = sh_bind_value(scope, root);
    if (answer.type == SH_STRENGTH_TYPE)
        return SH_BINDING_SLIP(scope, root, "question.strength_alone");
    sh_check_place_is_meant(scope, root, answer);
    if (answer.type == SH_PLACE_TYPE) return answer;
    return with_fixed_denominator(scope, root, sh_without_none(scope, root, answer));
}

static sh_term bind_in_role(sh_scope scope, const sh_expression *root, sh_question_role role)
{
    if (role == SH_ASKS_VALUE) return bind_answer(scope, root);
    if (role != SH_ASKS_NUMBER) return sh_term_of(SH_TRUTH_TYPE, sh_bind_truth(scope, root));
    sh_term number = sh_bind_number(scope, root);
    return number.is_fraction ? SH_BINDING_SLIP(scope, root, "question.needs_whole") : number;
}

typedef struct {
    sh_syntax syntax;
    sh_question_role role;
    sh_stage_range stages;
    sh_program trial;
} question_binding;

static sh_status bind_syntax(sh_program *program, const question_binding *work, sh_term *out,
                             sh_error *error)
{
    const sh_setup *setup = program->setup;
    sh_scope scope = {.program = program,
                      .question = work->syntax.question,
                      .tables = calloc((size_t)work->syntax.token_count, sizeof(sh_table_term)),
                      .first_token = work->syntax.tokens,
                      .stretch = {0, 0, setup->cards + setup->shared},
                      .code = SH_WHOLE_HAND_SCOPE,
                      .stages = work->stages,
                      .is_until = work->role == SH_ASKS_STOP};
    if (!scope.tables) return SH_OUT_OF_MEMORY(error);
    *out = bind_in_role(scope, work->syntax.root, work->role);
    free(scope.tables);
    return sh_binding_ok(scope) ? SH_OK : sh_pass_on(error, program->status, &program->error);
}

static sh_status try_meanings(const sh_setup *setup, question_binding *work, bool prefers_words,
                              bool *makes_sense, sh_error *error)
{
    sh_term term;
    sh_find_meanings(work->syntax.root, setup->kinds.source, prefers_words);
    sh_status status = sh_program_init(&work->trial, setup, error);
    if (status == SH_OK) status = bind_syntax(&work->trial, work, &term, error);
    sh_program_free(&work->trial);
    *makes_sense = status == SH_OK;
    return status == SH_NO_MEMORY ? status : SH_OK;
}

/* A stage may be called `first`, or an item `draw`. The question must then make sense in just one
 * way. */
static sh_status settle_meanings(const sh_setup *setup, question_binding *work, sh_error *error)
{
    const sh_token *hidden = sh_find_meanings(work->syntax.root, setup->kinds.source, false);
    bool as_names = false, as_words = false;
    if (!hidden) return SH_OK;
    SH_TRY(try_meanings(setup, work, false, &as_names, error));
    SH_TRY(try_meanings(setup, work, true, &as_words, error));
    if (as_names && as_words)
        return SH_SLIP(work->syntax.question, hidden->start, error, "item.hides_word",
                       sh_quote_token(hidden).text);
    sh_find_meanings(work->syntax.root, setup->kinds.source, as_words);
    return SH_OK;
}

sh_status sh_bind_question(sh_program *program, const char *question, sh_question_role role,
                           sh_stage_range stages, sh_term *out, char **spelling, sh_error *error)
{
    question_binding *work = malloc(sizeof *work);
    if (!work) return SH_OUT_OF_MEMORY(error);
    work->role = role;
    work->stages = stages;
    sh_status status = sh_parse_question(question, &work->syntax, error);
    if (status == SH_OK) status = settle_meanings(program->setup, work, error);
    if (status == SH_OK) status = bind_syntax(program, work, out, error);
    sh_text spelt = {0};
    if (status == SH_OK && spelling) sh_spell_expression(&spelt, work->syntax.root);
    free(work);
    return status == SH_OK && spelling ? sh_text_finish(&spelt, spelling, error) : status;
}
