#include "language/bind.h"

#include "language/binder.h"

#include <stdlib.h>

static const sh_token *first_token_of(const sh_expression *expression)
{
    while (expression->kind >= SH_EXPRESSION_CHAIN) expression = expression->parts;
    return expression->token;
}

sh_term sh_binding_failure(sh_scope scope, const sh_expression *expression, sh_status status,
                           const sh_error *cause)
{
    sh_program *program = scope.program;
    if (sh_binding_ok(scope) && status != SH_OK) {
        program->error = *cause;
        program->status =
            sh_at_place(scope.question, first_token_of(expression)->start, status, &program->error);
    }
    return sh_term_of(SH_COUNT_TYPE, sh_constant(0));
}

sh_term sh_binding_slip(sh_scope scope, const sh_expression *expression,
                        const sh_phrase_part *sentence)
{
    sh_error cause;
    sh_set_error(&cause, sentence);
    return sh_binding_failure(scope, expression, SH_INVALID, &cause);
}

/* A hand has one category, so `flush and straight` would never hold. */
static SH_OWN_FRAME void check_one_category(sh_scope scope, const sh_expression *chain)
{
    sh_word first = {0};
    for (const sh_expression *part = chain->parts; part; part = part->next) {
        sh_word word = sh_lone_word(part);
        if (word.kind != SH_WORD_CATEGORY_NAME) continue;
        if (!first.text) first = word;
        if (word.value != first.value)
            SH_BINDING_SLIP(scope, part, "question.two_categories", first.text, word.text);
    }
}

static SH_OWN_FRAME sh_term bind_logic(sh_scope scope, const sh_expression *chain)
{
    bool is_and = chain->token->kind == SH_TOKEN_AND;
    sh_operand truth = sh_constant(is_and);
    for (const sh_expression *part = chain->parts; part; part = part->next)
        truth = (is_and ? sh_conjunction_of : sh_disjunction_of)(scope.program, truth,
                                                                 sh_bind_truth(scope, part));
    if (is_and) check_one_category(scope, chain);
    return sh_term_of(SH_TRUTH_TYPE, truth);
}

static sh_term bind_operand(sh_scope scope, const sh_expression *expression)
{
    return sh_as_number(scope, expression, sh_bind(scope, expression));
}

static SH_OWN_FRAME sh_term bind_arithmetic(sh_scope scope, const sh_expression *chain)
{
    static const sh_operation operations[] = {
        [SH_TOKEN_PLUS] = SH_ADD,       [SH_TOKEN_MINUS] = SH_SUBTRACT,
        [SH_TOKEN_TIMES] = SH_MULTIPLY, [SH_TOKEN_DIVIDE] = SH_DIVIDE,
        [SH_TOKEN_MODULO] = SH_MODULO,  [SH_TOKEN_R_DIVIDE] = SH_DIVIDE,
        [SH_TOKEN_R_MODULO] = SH_MODULO};
    sh_term number = bind_operand(scope, chain->parts);
    for (const sh_expression *part = chain->parts->next; part; part = part->next) {
        sh_term next = bind_operand(scope, part);
        sh_operand result =
            sh_operate(scope.program, operations[part->joint->kind], number.operand, next.operand);
        number = sh_mixed_number(scope, part, number, next);
        number.operand = result;
    }
    return number;
}

static SH_OWN_FRAME sh_term bind_prefix(sh_scope scope, const sh_expression *expression)
{
    if (expression->token->kind == SH_TOKEN_NOT)
        return sh_term_of(SH_TRUTH_TYPE,
                          sh_negation_of(scope.program, sh_bind_truth(scope, expression->parts)));
    sh_operation operation = expression->token->kind == SH_TOKEN_MINUS ? SH_SUBTRACT : SH_ADD;
    sh_term number = bind_operand(scope, expression->parts);
    number.operand = sh_operate(scope.program, operation, sh_constant(0), number.operand);
    return number;
}

static SH_OWN_FRAME sh_term refuse_depth(sh_scope scope, const sh_expression *expression)
{
    sh_error cause;
    sh_status status = SH_FAIL_AS(&cause, SH_TOO_LARGE, "question.tree_too_deep", SH_DEEPEST_TREE);
    return sh_binding_failure(scope, expression, status, &cause);
}

sh_term sh_bind(sh_scope scope, const sh_expression *expression)
{
    if (++scope.depth > SH_DEEPEST_TREE) return refuse_depth(scope, expression);
    if (!sh_binding_ok(scope)) return sh_term_of(SH_COUNT_TYPE, sh_constant(0));
    switch (expression->kind) {
    case SH_EXPRESSION_WORD: return sh_bind_word(scope, expression);
    case SH_EXPRESSION_CALL: return sh_bind_call(scope, expression);
    case SH_EXPRESSION_PREFIX: return bind_prefix(scope, expression);
    case SH_EXPRESSION_IN: return sh_bind_membership(scope, expression);
    case SH_EXPRESSION_CHAIN: break;
    default: return sh_bind(scope, expression->parts);
    }
    if (expression->token->kind <= SH_TOKEN_AND) return bind_logic(scope, expression);
    if (expression->token->kind < SH_TOKEN_IN) return sh_bind_comparisons(scope, expression);
    return bind_arithmetic(scope, expression);
}

/* A place that is none gets a cell of its own. A joker's rank does not. */
static sh_term bind_answer(sh_scope scope, const sh_expression *root)
{
    sh_term answer = sh_bind_value(scope, root);
    sh_check_place_is_meant(scope, root, answer);
    return answer.type == SH_PLACE_TYPE ? answer : sh_without_none(scope, root, answer);
}

sh_status sh_bind_question(sh_program *program, const sh_syntax *syntax, bool is_event,
                           sh_term *out, sh_error *error)
{
    const sh_setup *setup = program->setup;
    sh_scope scope = {.program = program,
                      .question = syntax->question,
                      .tables = calloc(SH_MOST_TOKENS, sizeof(sh_table_term)),
                      .first_token = syntax->tokens,
                      .stretch = {0, 0, setup->cards + setup->shared},
                      .code = SH_WHOLE_HAND_SCOPE};
    if (!scope.tables) return SH_OUT_OF_MEMORY(error);
    *out = is_event ? sh_term_of(SH_TRUTH_TYPE, sh_bind_truth(scope, syntax->root))
                    : bind_answer(scope, syntax->root);
    free(scope.tables);
    return sh_binding_ok(scope) ? SH_OK : sh_pass_on(error, program->status, &program->error);
}
