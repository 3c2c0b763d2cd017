/* What the functions mean that sum up a value of each card: count, sum, min, max, distinct and
 * pattern. */
#include "language/binder.h"

#include "cards/card_phrases.h"

/* The term for the scope's one card. Its operand is a constant. */
static sh_term bind_for_card(sh_scope scope, const sh_expression *expression, bool is_condition)
{
    if (is_condition) return sh_term_of(SH_TRUTH_TYPE, sh_bind_truth(scope, expression));
    sh_term term = sh_bind_value(scope, expression);
    if (term.type == SH_FIXED_TYPE) return SH_BINDING_SLIP(scope, expression, "question.no_card");
    return term;
}

/* `count(ace and king)` is a slip for a hand with both. */
static void check_some_card_fits(sh_scope scope, const sh_expression *expression,
                                 const sh_feature *feature)
{
    const sh_expression *inner = sh_inside_brackets(expression);
    if (inner->kind != SH_EXPRESSION_CHAIN || inner->token->kind != SH_TOKEN_AND) return;
    for (int code = 0; code < scope.program->setup->kinds.count; code++)
        if (feature->table[code]) return;
    SH_BINDING_SLIP(scope, expression, "question.no_card_fits");
}

sh_term sh_tabulate(sh_scope scope, const sh_expression *expression, bool is_condition,
                    sh_feature *feature)
{
    const sh_kinds *kinds = &scope.program->setup->kinds;
    sh_term all = {.type = SH_TRUTH_TYPE};
    for (scope.code = 0; scope.code < kinds->count && sh_binding_ok(scope); scope.code++) {
        if (!kinds->held[scope.code]) continue;
        sh_term term = bind_for_card(scope, expression, is_condition);
        int32_t value = feature->table[scope.code] = term.operand.constant;
        all.type = term.type;
        all.may_be_none |= term.may_be_none && value == term.none;
        if (!sh_is_failure(value)) continue;
        sh_error cause;
        sh_status status = sh_refuse_failure(value, &cause);
        SH_LOCATE(&cause, "question.for_card", sh_card_phrase(kinds->card[scope.code]));
        sh_binding_failure(scope, expression, status, &cause);
    }
    if (all.type == SH_TRUTH_TYPE) check_some_card_fits(scope, expression, feature);
    return all;
}

/* Turns the numbers of a table into keys, and returns the most cards that one key has. */
static int number_keys(sh_feature *feature, const sh_kinds *kinds)
{
    int32_t numbers[SH_MAX_KINDS];
    int sizes[SH_MAX_KINDS] = {0}, longest = 0;
    for (int code = 0; code < kinds->count; code++) {
        if (!kinds->held[code]) continue;
        int key = 0;
        while (key < feature->keys && numbers[key] != feature->table[code]) key++;
        feature->keys = sh_max(feature->keys, key + 1);
        numbers[key] = feature->table[code];
        feature->table[code] = key;
        longest = sh_max(longest, sizes[key] += kinds->held[code]);
    }
    return kinds->replace ? SH_MAX_DECK : longest;
}

/* How many cards have this value in a table. */
static sh_operand count_of_value(sh_scope scope, const sh_expression *call,
                                 const sh_feature *values, int32_t value)
{
    const sh_kinds *kinds = &scope.program->setup->kinds;
    sh_feature count = {.kind = SH_SUM_OF};
    for (int code = 0; code < kinds->count; code++)
        count.table[code] = kinds->held[code] && values->table[code] == value;
    return sh_bind_feature(scope, call, &count);
}

/* Whether the hand has a joker, if the table is of suits: it has 0 for those. */
static sh_operand has_card_of_no_suit(sh_scope scope, const sh_expression *call, sh_term values,
                                      const sh_feature *feature)
{
    if (values.type != SH_SUIT_TYPE || !values.may_be_none) return sh_constant(false);
    return sh_operate(scope.program, SH_IS_LESS, sh_constant(0),
                      count_of_value(scope, call, feature, 0));
}

static sh_term tabulate_labels(sh_scope scope, const sh_expression *expression, sh_feature *feature)
{
    scope.only_tells_apart = true;
    return sh_tabulate(scope, expression, false, feature);
}

/* `distinct(red)` counts the colours. `distinct(ace)` would be 2 for any hand with an ace. */
static sh_term bind_distinct(sh_scope scope, const sh_expression *call)
{
    sh_feature feature = {.kind = SH_DISTINCT_OF};
    sh_word word = sh_lone_word(call->parts);
    if (word.kind == SH_WORD_CARD && !sh_has_several(word.suits))
        return SH_BINDING_SLIP(scope, call->parts, "question.distinct_of_event", word.text,
                               word.example);
    sh_term values = tabulate_labels(scope, call->parts, &feature);
    sh_operand has_joker = has_card_of_no_suit(scope, call, values, &feature);
    number_keys(&feature, &scope.program->setup->kinds);
    sh_operand distinct = sh_bind_feature(scope, call, &feature);
    if (values.type == SH_SUIT_TYPE && values.may_be_none)
        distinct = sh_operate(scope.program, SH_SUBTRACT, distinct, has_joker);
    return sh_term_of(SH_COUNT_TYPE, distinct);
}

static sh_term bind_pattern(sh_scope scope, const sh_expression *call)
{
    sh_program *program = scope.program;
    sh_feature feature = {.kind = SH_PATTERN_OF};
    sh_term values = tabulate_labels(scope, call->parts, &feature);
    sh_operand has_joker = has_card_of_no_suit(scope, call, values, &feature);
    int longest = number_keys(&feature, &program->setup->kinds);
    feature.patterns =
        sh_add_patterns(program, scope.stretch.to - scope.stretch.from, feature.keys, longest);
    sh_operand pattern = sh_choose_operand(program, has_joker, sh_constant(SH_BLANK_JOKER),
                                           sh_bind_feature(scope, call, &feature));
    return (sh_term){.operand = pattern, .type = SH_PATTERN_TYPE, .patterns = feature.patterns};
}

static sh_operand extreme_length_of_suits(sh_scope scope, const sh_expression *call,
                                          const sh_feature *suits, sh_operation operation)
{
    sh_operand extreme = count_of_value(scope, call, suits, 1);
    int last = sh_highest_bit(scope.program->setup->kinds.suits);
    for (int suit = 2; suit <= last; suit++)
        extreme =
            sh_operate(scope.program, operation, extreme, count_of_value(scope, call, suits, suit));
    return extreme;
}

/* `max(pattern(x))` and `min(pattern(suit))`. The shortest suit may be a void. Of ranks, nobody can
 * tell whether those that are absent are meant. */
static sh_term bind_part_of_pattern(sh_scope scope, const sh_expression *call, bool is_longest)
{
    sh_feature feature = {.kind = SH_LONGEST_PART_OF};
    sh_term values = tabulate_labels(scope, call->parts->parts, &feature);
    if (values.type == SH_SUIT_TYPE && (!is_longest || values.may_be_none))
        return sh_term_of(
            SH_COUNT_TYPE,
            extreme_length_of_suits(scope, call, &feature, is_longest ? SH_GREATER : SH_LESSER));
    if (!is_longest) return SH_BINDING_SLIP(scope, call, "question.shortest_part");
    number_keys(&feature, &scope.program->setup->kinds);
    return sh_term_of(SH_COUNT_TYPE, sh_bind_feature(scope, call, &feature));
}

static bool is_call_of_pattern(const sh_expression *expression)
{
    return expression->kind == SH_EXPRESSION_CALL && sh_token_is(expression->token, "pattern") &&
           expression->parts && !expression->parts->next;
}

/* A joker adds nothing to a sum of ranks, and is not the highest card while there is another. */
static sh_term bind_sum_or_extreme(sh_scope scope, const sh_expression *call, sh_feature_kind kind)
{
    const sh_rules *rules = scope.program->setup->kinds.rules;
    sh_feature feature = {.kind = kind};
    sh_term term = sh_tabulate(scope, call->parts, false, &feature);
    if (term.type == SH_SUIT_TYPE)
        return SH_BINDING_SLIP(scope, call->parts, "question.suit_as_number");
    term.operand = sh_bind_feature(scope, call, &feature);
    if (kind == SH_SUM_OF)
        return sh_term_of(sh_comes_from_ranks(term) ? SH_RANK_NUMBER_TYPE : SH_COUNT_TYPE,
                          term.operand);
    if (kind == SH_LEAST_OF) return sh_without_none(scope, call, term);
    term.may_be_none = term.may_be_none && scope.stretch.to - scope.stretch.from <= rules->jokers;
    return term;
}

sh_term sh_bind_summary(sh_scope scope, const sh_expression *call, sh_word_kind function)
{
    sh_feature count = {.kind = SH_SUM_OF};
    switch (function) {
    case SH_WORD_COUNT:
        sh_tabulate(scope, call->parts, true, &count);
        return sh_term_of(SH_COUNT_TYPE, sh_bind_feature(scope, call, &count));
    case SH_WORD_DISTINCT: return bind_distinct(scope, call);
    case SH_WORD_PATTERN: return bind_pattern(scope, call);
    case SH_WORD_SUM: return bind_sum_or_extreme(scope, call, SH_SUM_OF);
    default: break;
    }
    bool is_greatest = function == SH_WORD_MAX;
    if (is_call_of_pattern(call->parts)) return bind_part_of_pattern(scope, call, is_greatest);
    return bind_sum_or_extreme(scope, call, is_greatest ? SH_GREATEST_OF : SH_LEAST_OF);
}
