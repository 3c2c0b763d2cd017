/* Binding any expression, by its kind; and the logical operators. */
#include "language/binder.h"

#include "catalogue/catalogue.h"

#include <string.h>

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
    enum { MOST_PARTS = 9 };
    sh_phrase_part parts[MOST_PARTS] = {{0}};
    for (int i = 0; sentence[i].kind != SH_NO_VALUE; i++) parts[i] = sentence[i];
    const sh_entry *own = sh_entry_of(sh_figure("item%s", strchr(sentence->text, '.')).text);
    if (own && sh_kinds_in(scope)->source) parts->text = own->code;
    sh_error cause;
    sh_set_error(&cause, parts);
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

/* Of a stage that was passed over, it is unclear whether it is "not a six". */
static SH_OWN_FRAME sh_term bind_negation(sh_scope scope, const sh_expression *expression)
{
    sh_program *program = scope.program;
    sh_operand truth = sh_negation_of(program, sh_bind_truth(scope, expression->parts));
    if (sh_has_one_item(scope) && sh_items_in(scope).least == 0 && !scope.is_until) {
        sh_operand is_drawn =
            sh_operate(program, SH_IS_LESS, sh_constant(0), sh_count_of_items(scope, expression));
        truth = sh_choose_operand(program, is_drawn, truth, sh_constant(SH_NO_SUCH_ITEM));
    }
    return sh_term_of(SH_TRUTH_TYPE, truth);
}

static SH_OWN_FRAME sh_term bind_prefix(sh_scope scope, const sh_expression *expression)
{
    if (expression->token->kind == SH_TOKEN_NOT) return bind_negation(scope, expression);
    sh_operation operation = expression->token->kind == SH_TOKEN_MINUS ? SH_SUBTRACT : SH_ADD;
    sh_term number = sh_as_number(scope, expression->parts, sh_bind(scope, expression->parts));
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
    if (scope.code == SH_RULE_SCOPE &&
        (!expression->is_linked || expression->kind == SH_EXPRESSION_WORD))
        return sh_bind_rule_leaf(scope, expression);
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
    return sh_bind_arithmetic(scope, expression);
}
