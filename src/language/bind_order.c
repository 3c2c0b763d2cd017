/* What the functions mean that look at the order: nth, last, first, streak and previous. */
#include "language/binder.h"

bool sh_has_one_item(sh_scope scope)
{
    return scope.code == SH_WHOLE_HAND_SCOPE && (scope.is_until || sh_items_in(scope).most == 1);
}

static sh_operand has_fewer_items(sh_scope scope, const sh_expression *expression, int count)
{
    if (sh_items_in(scope).least >= count) return sh_constant(false);
    return sh_operate(scope.program, SH_IS_LESS, sh_count_of_items(scope, expression),
                      sh_constant(count));
}

sh_term sh_unless_too_few(sh_scope scope, const sh_expression *expression, sh_term term,
                          const sh_feature *feature)
{
    int lag = feature->rule ? feature->rule->lag : 0;
    return sh_unless_absent(scope, term, has_fewer_items(scope, expression, lag + 1));
}

/* Where the deal has a fixed length, one item's number is a sum over its one position. */
static sh_operand number_at(sh_scope scope, const sh_expression *expression, sh_feature item,
                            int position)
{
    if (scope.program->setup->varies || item.rule) {
        item.kind = SH_NTH_OF;
        item.which = position;
    } else {
        item.kind = SH_SUM_OF;
        scope.stretch.to = (scope.stretch.from += position - 1) + 1;
    }
    return sh_bind_feature(scope, expression, &item);
}

sh_term sh_bind_last_item(sh_scope scope, const sh_expression *expression)
{
    sh_feature item = sh_new_feature(scope, SH_LAST_OF);
    sh_term term = sh_tabulate(scope, expression, false, &item);
    bool has_position = !scope.program->setup->varies && !item.rule && item.items.most > 0;
    term.operand = has_position ? number_at(scope, expression, item, item.items.most)
                                : sh_bind_feature(scope, expression, &item);
    return sh_unless_too_few(scope, expression, term, &item);
}

/* A position that depends on the deal, as in nth(first(ace) + 1, heart), is a choice among all. */
static sh_term bind_nth(sh_scope scope, const sh_expression *call)
{
    sh_program *program = scope.program;
    sh_term wanted = sh_bind_number(scope, call->parts);
    sh_operand position = wanted.operand;
    sh_feature item = sh_new_feature(scope, SH_NTH_OF);
    sh_term term = sh_tabulate(scope, call->parts->next, false, &item);
    int first = 1 + call->parts->next->lag, last = sh_min(item.items.most, SH_MAX_DRAWS);
    if (wanted.is_fraction) return SH_BINDING_SLIP(scope, call->parts, "question.needs_whole");
    if (position.node < 0 && (position.constant < 1 || position.constant > last))
        return SH_BINDING_SLIP(scope, call->parts, "question.no_such_position", last);
    if (position.node < 0 && position.constant < first)
        return SH_BINDING_SLIP(scope, call->parts, "question.nothing_before", first);
    sh_bounds bounds = sh_bounds_of(program, position);
    if (bounds.high >= SH_GREATEST_NUMBER && last == SH_MAX_DRAWS)
        return SH_BINDING_SLIP(scope, call->parts, "question.position_unbounded");
    term.operand = sh_constant(SH_NO_SUCH_CARD);
    last = sh_min(last, bounds.high);
    for (int i = last; i >= sh_max(first, bounds.low) && sh_binding_ok(scope); i--) {
        sh_operand is_here = sh_operate(program, SH_IS_EQUAL, position, sh_constant(i));
        term.operand =
            sh_choose_operand(program, is_here, number_at(scope, call, item, i), term.operand);
    }
    if (!program->setup->varies || item.items.least >= last) return term;
    return sh_unless_absent(
        scope, term, sh_operate(program, SH_IS_LESS, sh_count_of_items(scope, call), position));
}

/* Whether some deal has too few items in the scope for which the feature holds. */
static bool may_find_none(sh_scope scope, const sh_feature *first)
{
    const sh_setup *setup = scope.program->setup;
    if (!sh_is_plain_deal(setup) || first->rule) return true;
    sh_item fixed[SH_MAX_DECK];
    int known = sh_fixed_codes(setup, scope.stretch, fixed), drawn = first->items.most - known;
    int64_t sure = 0, others = 0;
    for (int i = 0; i < known; i++) sure += first->table[fixed[i]];
    for (int code = 0; code < setup->kinds.count; code++)
        if (!first->table[code]) others += sh_weight_of(setup, code);
    if (!setup->kinds.replace || others == 0) sure += sh_max_i64(0, drawn - others);
    return sure < first->which;
}

/* At a table, the own cards and the shared ones are searched apart, so that the shared ones can be
 * counted once for all players. */
static sh_operand place_of_first(sh_scope scope, const sh_expression *call, sh_feature *first)
{
    sh_program *program = scope.program;
    int own = program->setup->cards;
    if (scope.stretch.from >= own || scope.stretch.to <= own || !sh_is_basic_feature(first))
        return sh_bind_feature(scope, call, first);
    sh_scope hole = scope, board = scope;
    hole.stretch.to = board.stretch.from = own;
    sh_operand in_hole = sh_bind_feature(hole, call, first);
    sh_operand on_board =
        sh_operate(program, SH_ADD, sh_bind_feature(board, call, first), sh_constant(own));
    sh_operand is_later = sh_operate(program, SH_IS_LESS, sh_constant(own), in_hole);
    return sh_choose_operand(program, is_later, on_board, in_hole);
}

static sh_term bind_first(sh_scope scope, const sh_expression *call)
{
    sh_feature first = sh_new_feature(scope, SH_FIRST_OF);
    sh_tabulate(scope, call->parts, true, &first);
    first.which = call->parts->next ? sh_bind_constant(scope, call->parts->next) : 1;
    if (first.which < 1) return SH_BINDING_SLIP(scope, call, "question.first_from_one");
    sh_term place = {.type = SH_PLACE_TYPE,
                     .may_be_none = may_find_none(scope, &first),
                     .none = sh_none_of(first.items)};
    place.operand = place_of_first(scope, call, &first);
    return place;
}

static sh_term bind_streak(sh_scope scope, const sh_expression *call)
{
    sh_feature streak = sh_new_feature(scope, SH_STREAK_OF);
    sh_tabulate(scope, call->parts, true, &streak);
    scope.program->sums_up = true;
    return sh_term_of(SH_COUNT_TYPE, sh_bind_feature(scope, call, &streak));
}

static sh_term bind_previous(sh_scope scope, const sh_expression *call)
{
    if (scope.code == SH_WHOLE_HAND_SCOPE && scope.is_until) return sh_bind_last_item(scope, call);
    if (scope.code != SH_RULE_SCOPE) return SH_BINDING_SLIP(scope, call, "question.previous_alone");
    scope.lag++;
    return sh_bind(scope, call->parts);
}

sh_term sh_bind_order(sh_scope scope, const sh_expression *call)
{
    scope.program->ordered = true;
    switch (call->word.kind) {
    case SH_WORD_NTH: return bind_nth(scope, call);
    case SH_WORD_FIRST: return bind_first(scope, call);
    case SH_WORD_LAST: return sh_bind_last_item(scope, call->parts);
    case SH_WORD_STREAK: return bind_streak(scope, call);
    default: return bind_previous(scope, call);
    }
}
