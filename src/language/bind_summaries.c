/* What the functions mean that sum up a value of each item: count, sum, product, mean, min, max,
 * distinct and pattern; and where there is no table, any and all. */
#include "language/binder.h"

#include "cards/card_phrases.h"

/* Turns the numbers of a table into keys, and returns the most items that one key has. */
static int number_keys(sh_scope scope, sh_feature *feature)
{
    const sh_setup *setup = scope.program->setup;
    int32_t *numbers = sh_new_table(scope.program), *sizes = sh_new_table(scope.program);
    int longest = 0;
    for (int code = feature->first_code; code < feature->end_code && sh_binding_ok(scope); code++) {
        if (!sh_holds(&setup->kinds, code)) continue;
        int key = 0;
        while (key < feature->keys && numbers[key] != feature->table[code]) key++;
        feature->keys = sh_max(feature->keys, key + 1);
        numbers[key] = feature->table[code];
        feature->table[code] = key;
        int64_t held = setup->kinds.source ? sh_weight_of(setup, code) : setup->kinds.held[code];
        sizes[key] = (int32_t)sh_min_i64(sizes[key] + held, SH_MAX_DRAWS);
        longest = sh_max(longest, sizes[key]);
    }
    return setup->kinds.replace || setup->stage_count > 1 ? SH_MAX_DRAWS : longest;
}

/* How many cards have this value in a table. */
static sh_operand count_of_value(sh_scope scope, const sh_expression *call,
                                 const sh_feature *values, int32_t value)
{
    sh_feature count = sh_new_feature(scope, SH_SUM_OF);
    for (int code = count.first_code; code < count.end_code; code++)
        count.table[code] = sh_holds(sh_kinds_in(scope), code) && values->table[code] == value;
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
    if (expression->is_linked) return SH_BINDING_SLIP(scope, expression, "question.linked_keys");
    scope.only_tells_apart = true;
    return sh_tabulate(scope, expression, false, feature);
}

/* `distinct(red)` counts the colours. `distinct(ace)` would be 2 for any hand with an ace. */
static sh_term bind_distinct(sh_scope scope, const sh_expression *call)
{
    sh_feature feature = sh_new_feature(scope, SH_DISTINCT_OF);
    sh_word word = sh_lone_word(call->parts);
    if (word.kind == SH_WORD_NAME)
        return SH_BINDING_SLIP(scope, call->parts, "item.distinct_of_name");
    if (word.kind == SH_WORD_CARD && !sh_has_several(word.suits))
        return SH_BINDING_SLIP(scope, call->parts, "question.distinct_of_event", word.text,
                               word.example);
    sh_term values = tabulate_labels(scope, call->parts, &feature);
    sh_operand has_joker = has_card_of_no_suit(scope, call, values, &feature);
    number_keys(scope, &feature);
    sh_operand distinct = sh_bind_feature(scope, call, &feature);
    if (values.type == SH_SUIT_TYPE && values.may_be_none)
        distinct = sh_operate(scope.program, SH_SUBTRACT, distinct, has_joker);
    return sh_term_of(SH_COUNT_TYPE, distinct);
}

static sh_term bind_pattern(sh_scope scope, const sh_expression *call)
{
    sh_program *program = scope.program;
    sh_feature feature = sh_new_feature(scope, SH_PATTERN_OF);
    if (feature.items.least != feature.items.most || feature.items.most == 0)
        return SH_BINDING_SLIP(scope, call, "question.needs_fixed_draws", "pattern");
    sh_term values = tabulate_labels(scope, call->parts, &feature);
    sh_operand has_joker = has_card_of_no_suit(scope, call, values, &feature);
    int longest = number_keys(scope, &feature);
    if (!sh_binding_ok(scope)) return values;
    feature.patterns = sh_add_patterns(program, feature.items.most, feature.keys, longest);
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
    sh_feature feature = sh_new_feature(scope, SH_LONGEST_PART_OF);
    sh_term values = tabulate_labels(scope, call->parts->parts, &feature);
    if (values.type == SH_SUIT_TYPE && (!is_longest || values.may_be_none))
        return sh_term_of(
            SH_COUNT_TYPE,
            extreme_length_of_suits(scope, call, &feature, is_longest ? SH_GREATER : SH_LESSER));
    if (!is_longest) return SH_BINDING_SLIP(scope, call, "question.shortest_part");
    number_keys(scope, &feature);
    return sh_term_of(SH_COUNT_TYPE, sh_bind_feature(scope, call, &feature));
}

static bool is_call_of_pattern(const sh_expression *expression)
{
    return expression->kind == SH_EXPRESSION_CALL && expression->word.kind == SH_WORD_PATTERN &&
           expression->parts && !expression->parts->next;
}

/* The items that a feature gives a number. */
static sh_operand count_of_numbers(sh_scope scope, const sh_expression *call,
                                   const sh_feature *feature)
{
    sh_operand items = sh_count_of_items(scope, call);
    if (!feature->rule || !feature->rule->lag) return items;
    items = sh_operate(scope.program, SH_SUBTRACT, items, sh_constant(feature->rule->lag));
    return sh_operate(scope.program, SH_GREATER, items, sh_constant(0));
}

static sh_term bind_product(sh_scope scope, const sh_expression *call, sh_term each,
                            sh_term product, const sh_feature *feature)
{
    if (each.may_be_none) return SH_BINDING_SLIP(scope, call, "question.blank_joker");
    if (!each.is_fraction) return product;
    sh_term divisor =
        sh_calculate(scope, call, sh_term_of(SH_COUNT_TYPE, each.denominator), SH_TOKEN_POWER,
                     sh_term_of(SH_COUNT_TYPE, count_of_numbers(scope, call, feature)));
    product.denominator = divisor.operand;
    return product;
}

static sh_term bind_mean(sh_scope scope, const sh_expression *call, sh_term each, sh_term sum,
                         const sh_feature *feature)
{
    if (each.may_be_none) return SH_BINDING_SLIP(scope, call, "question.blank_joker");
    sum.denominator = sh_operate(scope.program, SH_MULTIPLY, sh_denominator_of(sum),
                                 count_of_numbers(scope, call, feature));
    if (sum.denominator.node < 0 && sum.denominator.constant == 0) sum.denominator.constant = 1;
    sum.is_fraction = true;
    return sh_unless_too_few(scope, call, sum, feature);
}

/* A joker adds nothing to a sum of ranks, and is not the highest card while there is another. */
static sh_term bind_numbers(sh_scope scope, const sh_expression *call, sh_feature_kind kind)
{
    const sh_rules *rules = sh_kinds_in(scope)->rules;
    sh_feature feature = sh_new_feature(scope, kind);
    scope.needs_numbers = true;
    sh_term term = sh_tabulate(scope, call->parts, false, &feature);
    if (term.type == SH_SUIT_TYPE)
        return SH_BINDING_SLIP(scope, call->parts, "question.suit_as_number");
    term.operand = sh_bind_feature(scope, call, &feature);
    if (kind == SH_LEAST_OF || kind == SH_GREATEST_OF) {
        if (kind == SH_LEAST_OF) term = sh_without_none(scope, call, term);
        term.may_be_none = term.may_be_none && feature.items.least <= rules->jokers;
        return sh_unless_too_few(scope, call, term, &feature);
    }
    sh_term whole = term;
    whole.type = sh_comes_from_ranks(term) ? SH_RANK_NUMBER_TYPE : SH_COUNT_TYPE;
    whole.may_be_none = false;
    if (kind == SH_PRODUCT_OF) return bind_product(scope, call, term, whole, &feature);
    return call->word.kind == SH_WORD_MEAN ? bind_mean(scope, call, term, whole, &feature) : whole;
}

static sh_term bind_count(sh_scope scope, const sh_expression *call, sh_word_kind function)
{
    sh_program *program = scope.program;
    sh_feature feature = sh_new_feature(scope, SH_SUM_OF);
    sh_tabulate(scope, call->parts, true, &feature);
    sh_operand count = sh_bind_feature(scope, call, &feature);
    if (function == SH_WORD_COUNT) return sh_term_of(SH_COUNT_TYPE, count);
    if (function == SH_WORD_ANY)
        return sh_term_of(SH_TRUTH_TYPE, sh_operate(program, SH_IS_LESS, sh_constant(0), count));
    return sh_term_of(SH_TRUTH_TYPE, sh_compute(program, SH_IS_EQUAL, count,
                                                count_of_numbers(scope, call, &feature)));
}

sh_term sh_bind_summary(sh_scope scope, const sh_expression *call, sh_word_kind function)
{
    scope.program->sums_up = true;
    switch (function) {
    case SH_WORD_DISTINCT: return bind_distinct(scope, call);
    case SH_WORD_PATTERN: return bind_pattern(scope, call);
    case SH_WORD_SUM:
    case SH_WORD_MEAN: return bind_numbers(scope, call, SH_SUM_OF);
    case SH_WORD_PRODUCT: return bind_numbers(scope, call, SH_PRODUCT_OF);
    case SH_WORD_MIN:
    case SH_WORD_MAX: break;
    default: return bind_count(scope, call, function);
    }
    bool is_greatest = function == SH_WORD_MAX;
    if (is_call_of_pattern(call->parts)) return bind_part_of_pattern(scope, call, is_greatest);
    return bind_numbers(scope, call, is_greatest ? SH_GREATEST_OF : SH_LEAST_OF);
}
