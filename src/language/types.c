/* Which types go together, and the type of what they make.
 *
 * Counts, places and ranks are numbers, and an event serves as 0 or 1 in arithmetic. A rank's name
 * has to meet a rank of the cards: `K >= 1` would be true of every hand, and is a slip for `kings`.
 * A value that may be none is no number. Where one is needed, it becomes a failure in just the
 * deals that have none, so that `given` or another condition can rule those out. */
#include "language/binder.h"

#include "cards/card.h"

static sh_phrase noun_of_type(sh_type type)
{
    static const char *const codes[] = {
        [SH_FIXED_TYPE] = "question.a_number",       [SH_COUNT_TYPE] = "question.a_number",
        [SH_PLACE_TYPE] = "question.a_number",       [SH_RANK_TYPE] = "question.a_rank",
        [SH_RANK_NUMBER_TYPE] = "question.a_number", [SH_RANK_NAME_TYPE] = "question.a_rank",
        [SH_SUIT_TYPE] = "question.a_suit",          [SH_TRUTH_TYPE] = "question.a_condition",
        [SH_CATEGORY_TYPE] = "question.a_category",  [SH_PATTERN_TYPE] = "question.a_pattern",
        [SH_NAME_TYPE] = "question.a_name",          [SH_STRENGTH_TYPE] = "question.a_strength"};
    return SH_PHRASE(codes[type]);
}

sh_term sh_refuse_rank_name(sh_scope scope, sh_term term)
{
    if (!sh_binding_ok(scope)) return term;
    int rank = sh_rank_named_by(term.name->word) - 2;
    if (rank < 0) return SH_BINDING_SLIP(scope, term.name, "question.rank_alone", "one", "ones");
    bool is_about_a_card = scope.code != SH_WHOLE_HAND_SCOPE;
    return SH_BINDING_SLIP(scope, term.name, "question.rank_alone",
                           sh_quote_token(term.name->token).text,
                           is_about_a_card ? sh_rank_word(rank) : sh_rank_plural(rank));
}

sh_term sh_refuse_types(sh_scope scope, const sh_expression *expression, sh_term a, sh_term b)
{
    if (a.type == SH_RANK_NAME_TYPE) return sh_refuse_rank_name(scope, a);
    if (b.type == SH_RANK_NAME_TYPE) return sh_refuse_rank_name(scope, b);
    if (a.type == SH_PATTERN_TYPE && b.type == SH_PATTERN_TYPE)
        return SH_BINDING_SLIP(scope, expression, "question.patterns_differ");
    return SH_BINDING_SLIP(scope, expression,
                           a.type == SH_PATTERN_TYPE ? "question.unquoted_pattern"
                                                     : "question.types_differ",
                           noun_of_type(b.type), noun_of_type(a.type));
}

sh_term sh_bind_value(sh_scope scope, const sh_expression *expression)
{
    sh_term term = sh_bind(scope, expression);
    return term.type == SH_RANK_NAME_TYPE ? sh_refuse_rank_name(scope, term) : term;
}

/* R reads `hearts %in% 1:k + 1` as `(hearts %in% 1:k) + 1`. */
static bool computes_with_membership(const sh_expression *expression)
{
    if (expression->kind != SH_EXPRESSION_CHAIN) return false;
    for (const sh_expression *part = expression->parts; part; part = part->next)
        if (sh_inside_brackets(part)->kind == SH_EXPRESSION_IN) return true;
    return false;
}

static SH_OWN_FRAME void refuse_as_truth(sh_scope scope, const sh_expression *expression,
                                         sh_type type)
{
    static const char *const examples[] = {[SH_NAME_TYPE] = "value == 'red'",
                                           [SH_RANK_TYPE] = "rank >= J",
                                           [SH_SUIT_TYPE] = "suit == heart",
                                           [SH_CATEGORY_TYPE] = "category >= flush",
                                           [SH_STRENGTH_TYPE] = "strength > player(2, strength)",
                                           [SH_PATTERN_TYPE] = "pattern(rank) == '3-2'"};
    if (computes_with_membership(sh_inside_brackets(expression)))
        SH_BINDING_SLIP(scope, expression, "question.membership_in_arithmetic");
    const char *of_a_number = scope.code == SH_WHOLE_HAND_SCOPE ? "aces >= 1" : "rank == 10";
    if (sh_kinds_in(scope)->source)
        of_a_number = scope.code == SH_WHOLE_HAND_SCOPE ? "sum(value) >= 7" : "value == 6";
    sh_excerpt of_a_name =
        sh_figure("%.40s >= 1", sh_quote_token(sh_inside_brackets(expression)->token).text);
    if (sh_lone_word(expression).kind == SH_WORD_NAME &&
        sh_inside_brackets(expression)->token->kind == SH_TOKEN_NAME)
        of_a_number = of_a_name.text;
    SH_BINDING_SLIP(scope, expression, "question.not_a_condition", noun_of_type(type),
                    examples[type] ? examples[type] : of_a_number);
}

sh_operand sh_bind_truth(sh_scope scope, const sh_expression *expression)
{
    scope.wanted_truth = sh_inside_brackets(expression);
    sh_term term = sh_bind_value(scope, expression);
    if (term.type != SH_TRUTH_TYPE) refuse_as_truth(scope, expression, term.type);
    return term.operand;
}

void sh_check_place_is_meant(sh_scope scope, const sh_expression *expression, sh_term term)
{
    if (term.type == SH_PLACE_TYPE && term.may_be_none && sh_assumes_cards(scope.program->setup))
        SH_BINDING_SLIP(scope, expression, "question.first_needs_cards");
}

sh_term sh_without_none(sh_scope scope, const sh_expression *expression, sh_term term)
{
    if (!term.may_be_none) return term;
    sh_check_place_is_meant(scope, expression, term);
    int32_t failure = term.type == SH_PLACE_TYPE ? SH_NO_FIRST : SH_BLANK_JOKER;
    sh_operand is_none =
        sh_operate(scope.program, SH_IS_EQUAL, term.operand, sh_constant(term.none));
    term.operand = sh_choose_operand(scope.program, is_none, sh_constant(failure), term.operand);
    term.may_be_none = term.may_be_absent = false;
    return term;
}

sh_term sh_unless_absent(sh_scope scope, sh_term term, sh_operand is_absent)
{
    if (is_absent.node < 0 && !is_absent.constant) return term;
    bool is_truth = term.type == SH_TRUTH_TYPE;
    term.may_be_absent = !is_truth;
    term.is_absent = is_absent;
    term.if_present = term.operand;
    term.operand = sh_choose_operand(scope.program, is_absent,
                                     sh_constant(is_truth ? false : SH_NO_SUCH_ITEM), term.operand);
    return term;
}

static sh_term name_as_number(sh_scope scope, const sh_expression *expression, sh_term term)
{
    sh_program *program = scope.program;
    if (!term.may_be_number) return SH_BINDING_SLIP(scope, expression, "item.only_names");
    sh_operand is_number =
        sh_operate(program, SH_IS_LESS, term.operand, sh_constant(SH_FIRST_LABEL));
    term.operand =
        sh_choose_operand(program, is_number, term.operand, sh_constant(SH_NOT_A_NUMBER));
    term.type = SH_COUNT_TYPE;
    return term;
}

sh_term sh_as_number(sh_scope scope, const sh_expression *expression, sh_term term)
{
    bool is_a_label = term.type == SH_SUIT_TYPE && !scope.only_tells_apart;
    if (is_a_label) return SH_BINDING_SLIP(scope, expression, "question.suit_as_number");
    if (term.type == SH_CATEGORY_TYPE || term.type == SH_STRENGTH_TYPE ||
        term.type == SH_PATTERN_TYPE)
        return SH_BINDING_SLIP(scope, expression, "question.not_a_number", noun_of_type(term.type));
    if (term.type == SH_NAME_TYPE) term = name_as_number(scope, expression, term);
    term = sh_without_none(scope, expression, term);
    term.may_be_absent = false;
    if (term.type == SH_RANK_TYPE) term.type = SH_RANK_NUMBER_TYPE;
    if (term.type == SH_PLACE_TYPE || term.type == SH_SUIT_TYPE || term.type == SH_TRUTH_TYPE)
        term.type = SH_COUNT_TYPE;
    return term;
}

sh_term sh_bind_number(sh_scope scope, const sh_expression *expression)
{
    return sh_as_number(scope, expression, sh_bind_value(scope, expression));
}

int32_t sh_bind_constant(sh_scope scope, const sh_expression *expression)
{
    sh_term number = sh_bind_number(scope, expression);
    int32_t value = number.operand.constant;
    sh_error cause;
    if (number.type != SH_FIXED_TYPE) SH_BINDING_SLIP(scope, expression, "question.not_fixed");
    if (number.is_fraction) SH_BINDING_SLIP(scope, expression, "question.needs_whole");
    if (sh_is_failure(value))
        sh_binding_failure(scope, expression, sh_refuse_failure(value, &cause), &cause);
    return sh_binding_ok(scope) ? value : 0;
}

sh_term sh_mixed_number(sh_scope scope, const sh_expression *expression, sh_term a, sh_term b)
{
    if (a.type == SH_RANK_NUMBER_TYPE || b.type == SH_FIXED_TYPE) return a;
    if (b.type == SH_RANK_NUMBER_TYPE || a.type == SH_FIXED_TYPE) return b;
    return a.type == b.type ? a : sh_refuse_types(scope, expression, a, b);
}

static bool are_of_one_type(sh_term a, sh_term b)
{
    return a.type == b.type && a.patterns == b.patterns && a.none == b.none && a.column == b.column;
}

static bool is_rank_or_its_name(sh_term term)
{
    return term.type == SH_RANK_TYPE || term.type == SH_RANK_NAME_TYPE;
}

/* In `ifelse(face, ten, rank)`, the event `ten` is a slip for the number. */
static bool can_stand_for(sh_term a, sh_term b)
{
    if (a.type == SH_TRUTH_TYPE) return !sh_comes_from_ranks(b);
    return a.type != SH_CATEGORY_TYPE && a.type != SH_STRENGTH_TYPE && a.type != SH_PATTERN_TYPE;
}

sh_term sh_either_of(sh_scope scope, const sh_expression *expression, sh_term *a, sh_term *b)
{
    if (are_of_one_type(*a, *b) || (is_rank_or_its_name(*a) && is_rank_or_its_name(*b))) {
        if (a->type != SH_NAME_TYPE) sh_share_denominator(scope, a, b);
        sh_term either = a->type == SH_RANK_NAME_TYPE ? *b : *a;
        either.may_be_none = a->may_be_none || b->may_be_none;
        either.may_be_number = a->may_be_number || b->may_be_number;
        either.may_be_absent = false;
        return either;
    }
    if (!can_stand_for(*a, *b) || !can_stand_for(*b, *a))
        return sh_refuse_types(scope, expression, *a, *b);
    *a = sh_as_number(scope, expression, *a);
    *b = sh_as_number(scope, expression, *b);
    sh_share_denominator(scope, a, b);
    return sh_mixed_number(scope, expression, *a, *b);
}
