/* What comparisons and lists mean. One that is sure to be a slip, such as `flush >= straight` or
 * `rank == 1` in a poker deck, is refused: its answer would look as exact as any other. */
#include "language/binder.h"

/* One side of a comparison, and where it stands in the question. */
typedef struct {
    sh_term term;
    const sh_expression *at;
} compared_side;

static bool is_by_order(sh_token_kind relation)
{
    return relation != SH_TOKEN_EQUAL && relation != SH_TOKEN_UNEQUAL;
}

/* `card_deck(6, suits=1)` has the ranks nine to ace, and is easily taken for a die. */
static bool has_only_top_ranks(const sh_kinds *kinds)
{
    uint32_t ranks = kinds->ranks;
    return !sh_has_several(kinds->suits) && sh_highest_bit(ranks) == SH_ACE_RANK &&
           !sh_has_member(ranks, 1);
}

static void check_number_beside_rank(sh_scope scope, sh_token_kind relation, sh_term ranked,
                                     compared_side number)
{
    const sh_kinds *kinds = &scope.program->setup->kinds;
    uint32_t ranks = kinds->ranks;
    int32_t value = number.term.operand.constant, least = 0;
    if (sh_is_failure(value)) return;
    if (ranked.type == SH_RANK_TYPE) {
        if (sh_has_member(ranks, value)) return;
        if (value == 1 && sh_has_member(ranks, SH_ACE_RANK))
            SH_BINDING_SLIP(scope, number.at, "question.ace_is_not_one");
        least = sh_lowest_bit(ranks);
    } else if (ranked.operand.node >= 0) {
        least = sh_bounds_of(scope.program, ranked.operand).low;
    }
    if (value > 0 && value < least && has_only_top_ranks(kinds))
        SH_BINDING_SLIP(scope, number.at, "question.not_a_die", sh_lowest_bit(ranks));
    if (ranked.type == SH_RANK_TYPE && !is_by_order(relation))
        SH_BINDING_SLIP(scope, number.at, "question.no_such_rank", value);
}

static bool takes_equal_as_more(sh_token_kind relation)
{
    return relation == SH_TOKEN_LESS || relation == SH_TOKEN_AT_LEAST;
}

/* `first(ace) > 0` is true of every hand, and is a slip for `aces > 0`. */
static void check_number_beside_place(sh_scope scope, sh_token_kind relation, sh_term place,
                                      compared_side number)
{
    int32_t value = number.term.operand.constant;
    if (place.may_be_none && !sh_is_failure(value) && value < 1 + takes_equal_as_more(relation))
        SH_BINDING_SLIP(scope, number.at, "question.none_is_not_zero");
}

static void check_events(sh_scope scope, sh_token_kind relation, compared_side a, compared_side b)
{
    bool are_categories = sh_names_a_category(a.at) && sh_names_a_category(b.at);
    if (are_categories)
        SH_BINDING_SLIP(scope, a.at, "question.categories_compared", sh_operator_text(relation),
                        sh_quote_token(sh_inside_brackets(b.at)->token).text);
    else if (b.term.type == SH_TRUTH_TYPE && !is_by_order(relation))
        return;
    else if (sh_names_a_category(a.at))
        SH_BINDING_SLIP(scope, a.at, "question.category_as_number",
                        sh_quote_token(sh_inside_brackets(a.at)->token).text);
    else
        SH_BINDING_SLIP(scope, a.at, "question.event_compared");
}

static void check_suits_compared(sh_scope scope, sh_token_kind relation, compared_side suit,
                                 compared_side other)
{
    uint32_t suits = scope.program->setup->kinds.suits;
    int32_t number = other.term.operand.constant;
    if (other.term.type != SH_SUIT_TYPE && other.term.type != SH_FIXED_TYPE)
        sh_refuse_types(scope, other.at, suit.term, other.term);
    if (is_by_order(relation)) SH_BINDING_SLIP(scope, suit.at, "question.suits_compared");
    if (other.term.type == SH_FIXED_TYPE && !sh_has_member(suits, number))
        SH_BINDING_SLIP(scope, other.at, "question.no_such_suit", number, sh_highest_bit(suits));
}

/* `a` is the side whose type comes later in the list of types. */
static void check_comparison(sh_scope scope, sh_token_kind relation, compared_side a,
                             compared_side b)
{
    bool has_decimal = b.term.type == SH_FIXED_TYPE && b.term.is_fraction;
    if (has_decimal && !a.term.is_fraction && !is_by_order(relation))
        SH_BINDING_SLIP(scope, b.at, "question.never_equal");
    if ((has_decimal || a.term.is_fraction) && b.term.type == SH_FIXED_TYPE &&
        a.term.type > SH_FIXED_TYPE && a.term.type < SH_RANK_NAME_TYPE)
        return;
    switch (a.term.type) {
    case SH_FIXED_TYPE: SH_BINDING_SLIP(scope, a.at, "question.numbers_compared"); break;
    case SH_NAME_TYPE:
        if (b.term.type != SH_NAME_TYPE) SH_BINDING_SLIP(scope, b.at, "item.only_names");
        if (is_by_order(relation)) SH_BINDING_SLIP(scope, a.at, "item.names_compared");
        break;
    case SH_COUNT_TYPE: break;
    case SH_PLACE_TYPE:
        if (b.term.type == SH_FIXED_TYPE) check_number_beside_place(scope, relation, a.term, b);
        break;
    case SH_RANK_TYPE:
    case SH_RANK_NUMBER_TYPE:
        if (b.term.type == SH_FIXED_TYPE) check_number_beside_rank(scope, relation, a.term, b);
        break;
    case SH_RANK_NAME_TYPE:
        if (!sh_comes_from_ranks(b.term)) sh_refuse_rank_name(scope, a.term);
        break;
    case SH_SUIT_TYPE: check_suits_compared(scope, relation, a, b); break;
    case SH_TRUTH_TYPE: check_events(scope, relation, a, b); break;
    case SH_CATEGORY_TYPE:
    case SH_STRENGTH_TYPE:
    case SH_PATTERN_TYPE:
        if (a.term.type != b.term.type || a.term.patterns != b.term.patterns)
            sh_refuse_types(scope, b.at, a.term, b.term);
        if (a.term.type == SH_PATTERN_TYPE && is_by_order(relation))
            SH_BINDING_SLIP(scope, b.at, "question.patterns_compared");
        break;
    }
}

/* A first ace that has not come lies at some place after the last. That settles `first(ace) > 3`
 * in five cards, but not `first(ace) > 7`. */
static bool is_settled_for_none(sh_scope scope, compared_side place, sh_token_kind relation,
                                sh_term other)
{
    if (other.type == SH_PLACE_TYPE && other.may_be_none) {
        sh_check_place_is_meant(scope, place.at, place.term);
        return other.none == place.term.none;
    }
    int32_t greatest = sh_bounds_of(scope.program, other.operand).high;
    if (other.is_fraction && other.denominator.node < 0)
        greatest = greatest / sh_max(1, other.denominator.constant) + 1;
    return scope.program->setup->varies ||
           greatest < place.term.none + takes_equal_as_more(relation);
}

/* The operand of the side that comes before the relation. A joker is not a king, nor a high card.
 * But it is no low card either, and two jokers are not of one suit. */
static sh_operand operand_of_side(sh_scope scope, compared_side side, sh_token_kind relation,
                                  sh_term other)
{
    bool is_settled = !side.term.may_be_none;
    if (side.term.type == SH_PLACE_TYPE && !is_settled)
        is_settled = is_settled_for_none(scope, side, relation, other);
    if (side.term.type == SH_RANK_TYPE)
        is_settled = relation != SH_TOKEN_LESS && relation != SH_TOKEN_AT_MOST;
    if (side.term.type == SH_SUIT_TYPE) is_settled = !other.may_be_none;
    return (is_settled ? side.term : sh_without_none(scope, side.at, side.term)).operand;
}

static sh_token_kind mirrored(sh_token_kind relation)
{
    switch (relation) {
    case SH_TOKEN_LESS: return SH_TOKEN_GREATER;
    case SH_TOKEN_GREATER: return SH_TOKEN_LESS;
    case SH_TOKEN_AT_MOST: return SH_TOKEN_AT_LEAST;
    case SH_TOKEN_AT_LEAST: return SH_TOKEN_AT_MOST;
    default: return relation;
    }
}

/* Of two cards that have not come, neither has come first. But they are not at one place. */
static sh_operand unless_both_none(sh_scope scope, sh_term a, sh_term b, sh_operand holds)
{
    if (a.type != SH_PLACE_TYPE || b.type != SH_PLACE_TYPE || !a.may_be_none || !b.may_be_none)
        return holds;
    sh_operand earlier = sh_operate(scope.program, SH_LESSER, a.operand, b.operand);
    sh_operand neither = sh_operate(scope.program, SH_IS_EQUAL, earlier, sh_constant(a.none));
    return sh_choose_operand(scope.program, neither, sh_constant(SH_NO_FIRST), holds);
}

static sh_operand compare_present_terms(sh_scope scope, compared_side left, sh_token_kind relation,
                                        compared_side right)
{
    if (!sh_binding_ok(scope)) return sh_constant(false);
    if (left.term.type >= right.term.type)
        check_comparison(scope, relation, left, right);
    else
        check_comparison(scope, mirrored(relation), right, left);
    sh_term first = left.term, second = right.term;
    first.operand = operand_of_side(scope, left, relation, right.term);
    second.operand = operand_of_side(scope, right, mirrored(relation), left.term);
    if (first.type != SH_NAME_TYPE) sh_share_denominator(scope, &first, &second);
    sh_operand a = first.operand, b = second.operand;
    bool swapped = relation == SH_TOKEN_GREATER || relation == SH_TOKEN_AT_MOST;
    sh_operand holds = sh_compute(scope.program, is_by_order(relation) ? SH_IS_LESS : SH_IS_EQUAL,
                                  swapped ? b : a, swapped ? a : b);
    if (relation != SH_TOKEN_LESS && relation != SH_TOKEN_GREATER)
        holds = unless_both_none(scope, left.term, right.term, holds);
    bool negated = relation == SH_TOKEN_UNEQUAL || relation == SH_TOKEN_AT_MOST ||
                   relation == SH_TOKEN_AT_LEAST;
    return negated ? sh_negation_of(scope.program, holds) : holds;
}

/* Beside a number, a value that may be a name or a number is taken as a number. Returns whether it
 * is a name after all. */
static sh_operand set_names_aside(sh_scope scope, sh_term *term, sh_term other,
                                  sh_token_kind relation)
{
    bool is_beside_number =
        other.type != SH_NAME_TYPE || (other.may_be_number && is_by_order(relation));
    if (term->type != SH_NAME_TYPE || !term->may_be_number || !is_beside_number)
        return sh_constant(false);
    term->type = SH_COUNT_TYPE;
    return sh_operate(scope.program, SH_IS_LESS, sh_constant(SH_FIRST_LABEL - 1), term->operand);
}

static sh_operand set_absence_aside(sh_term *term)
{
    if (!term->may_be_absent) return sh_constant(false);
    term->operand = term->if_present;
    return term->is_absent;
}

/* A name equals no number, and lies in no range. But a jack that is written 'J' may well be meant
 * by `value >= 10`, so that is a failure. An item that was not drawn meets no comparison. Of a
 * stage that was passed over, though, it is unclear whether it is "not a six". */
static SH_OWN_FRAME sh_operand bind_relation(sh_scope scope, compared_side left,
                                             sh_token_kind relation, compared_side right,
                                             bool is_of_range)
{
    sh_program *program = scope.program;
    sh_operand is_absent = set_absence_aside(&left.term);
    is_absent = sh_disjunction_of(program, is_absent, set_absence_aside(&right.term));
    sh_operand is_name = set_names_aside(scope, &left.term, right.term, relation);
    is_name = sh_disjunction_of(program, is_name,
                                set_names_aside(scope, &right.term, left.term, relation));
    bool is_unequal = relation == SH_TOKEN_UNEQUAL;
    int32_t of_name = is_by_order(relation) && !is_of_range ? SH_NOT_A_NUMBER : is_unequal;
    int32_t of_absent = is_unequal && !program->setup->until ? SH_NO_SUCH_ITEM : false;
    sh_operand holds = compare_present_terms(scope, left, relation, right);
    holds = sh_choose_operand(program, is_name, sh_constant(of_name), holds);
    return sh_choose_operand(program, is_absent, sh_constant(of_absent), holds);
}

static compared_side side_beside(sh_scope scope, const sh_expression *expression, sh_term other)
{
    return (compared_side){sh_bind_beside(scope, expression, other), expression};
}

/* Where the ranks are numbers from 1 up, as on dice, `sixes >= min(rank)` is about the count. */
static bool is_count_of_throws(sh_scope scope, const sh_expression *subject)
{
    return sh_lone_word(subject).kind == SH_WORD_CARDS && scope.code == SH_WHOLE_HAND_SCOPE &&
           sh_has_member(scope.program->setup->kinds.ranks, 1);
}

/* Such as `low` or `player(2, low)`. */
static bool is_a_low(const sh_expression *side)
{
    bool is_of_player = side->kind == SH_EXPRESSION_CALL && side->word.kind == SH_WORD_PLAYER;
    if (is_of_player && side->parts && side->parts->next) side = side->parts->next;
    return sh_lone_word(side).kind == SH_WORD_LOW;
}

/* `low <= 8` would take in the hands that have no low, unless something else rules them out. */
static void check_low_is_bounded(sh_scope scope, const sh_expression *chain)
{
    const sh_expression *left = chain->parts, *right = left->next;
    if (!right) return;
    sh_token_kind relation = right->joint->kind;
    int lows_here = is_a_low(left) + is_a_low(right), lows = 0;
    bool low_is_less =
        (is_a_low(left) && (relation == SH_TOKEN_LESS || relation == SH_TOKEN_AT_MOST)) ||
        (is_a_low(right) &&
         (mirrored(relation) == SH_TOKEN_LESS || mirrored(relation) == SH_TOKEN_AT_MOST));
    if (!low_is_less || right->next) return;
    for (const sh_token *token = scope.first_token; token->kind != SH_TOKEN_END; token++)
        lows += sh_token_is(token, "low");
    if (lows == lows_here)
        SH_BINDING_SLIP(scope, chain,
                        lows == 1 ? "question.low_may_be_none" : "question.lows_compared");
}

/* In `ten <= rank <= king`, the rank is the anchor that tells what the other words mean. */
sh_term sh_bind_comparisons(sh_scope scope, const sh_expression *chain)
{
    const sh_expression *anchor = chain->parts;
    while (anchor->next && sh_is_adaptable(anchor)) anchor = anchor->next;
    if (sh_is_adaptable(anchor) || is_count_of_throws(scope, chain->parts)) anchor = chain->parts;
    compared_side anchored = {sh_bind(scope, anchor), anchor}, left = anchored;
    check_low_is_bounded(scope, chain);
    sh_operand all = sh_constant(true);
    for (const sh_expression *part = chain->parts; part; part = part->next) {
        compared_side right = part == anchor ? anchored : side_beside(scope, part, anchored.term);
        if (part->joint)
            all = sh_conjunction_of(scope.program, all,
                                    bind_relation(scope, left, part->joint->kind, right, false));
        left = right;
    }
    return sh_term_of(SH_TRUTH_TYPE, all);
}

/* A range from 3 down to 1 has three numbers in R, and none in Python. */
static SH_OWN_FRAME sh_operand bind_range(sh_scope scope, const sh_expression *range,
                                          compared_side subject)
{
    compared_side from = side_beside(scope, range->parts, subject.term);
    compared_side to = side_beside(scope, range->parts->next, subject.term);
    sh_bounds start = sh_bounds_of(scope.program, from.term.operand);
    sh_bounds end = sh_bounds_of(scope.program, to.term.operand);
    if (from.term.is_fraction || to.term.is_fraction)
        SH_BINDING_SLIP(scope, range, "question.needs_whole");
    if (subject.term.is_fraction) SH_BINDING_SLIP(scope, range, "question.fraction_in_range");
    if (start.high > end.low)
        SH_BINDING_SLIP(scope, range,
                        start.low > end.high ? "question.range_reversed"
                                             : "question.range_may_be_reversed");
    sh_operand above = bind_relation(scope, subject, SH_TOKEN_AT_LEAST, from, true);
    return sh_conjunction_of(scope.program, above,
                             bind_relation(scope, subject, SH_TOKEN_AT_MOST, to, true));
}

sh_term sh_bind_membership(sh_scope scope, const sh_expression *expression)
{
    compared_side subject = {sh_bind(scope, expression->parts), expression->parts};
    sh_operand found = sh_constant(false);
    for (const sh_expression *item = expression->parts->next; item; item = item->next) {
        sh_operand is_item = item->kind == SH_EXPRESSION_RANGE
                                 ? bind_range(scope, item, subject)
                                 : bind_relation(scope, subject, SH_TOKEN_EQUAL,
                                                 side_beside(scope, item, subject.term), false);
        found = sh_disjunction_of(scope.program, found, is_item);
    }
    if (expression->token->kind == SH_TOKEN_NOT) found = sh_negation_of(scope.program, found);
    return sh_term_of(SH_TRUTH_TYPE, found);
}
