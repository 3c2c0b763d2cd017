/* The words that rank a hand: its category, its strength, its low, and whether it wins. */
#include "language/binder.h"

#include "rank/category.h"

static bool is_whole_hand(sh_scope scope)
{
    const sh_setup *setup = scope.program->setup;
    return scope.stretch.from == 0 && scope.stretch.to == setup->cards + setup->shared;
}

static void check_hand_is_ranked(sh_scope scope, const sh_expression *expression)
{
    const sh_setup *setup = scope.program->setup;
    int cards = scope.stretch.to - scope.stretch.from;
    sh_excerpt name = sh_quote_token(expression->token);
    sh_error cause;
    if (!setup->kinds.rules)
        SH_BINDING_SLIP(scope, expression, "question.needs_poker_deck", name.text);
    if (setup->varies) SH_BINDING_SLIP(scope, expression, "question.needs_fixed_draws", name.text);
    if (is_whole_hand(scope) && !setup->game && sh_looks_like_omaha(setup->cards, setup->shared))
        SH_BINDING_SLIP(scope, expression, "deal.like_omaha");
    if (is_whole_hand(scope) && setup->game && setup->game->cards)
        sh_binding_failure(
            scope, expression,
            sh_check_game_sizes(setup->game, setup->cards, setup->shared, true, &cause), &cause);
    else if (cards < 5 || cards > SH_MAX_HAND)
        SH_BINDING_SLIP(scope, expression, "question.needs_five_cards", name.text, SH_MAX_HAND,
                        cards);
}

static sh_operand bind_hand_feature(sh_scope scope, const sh_expression *expression,
                                    sh_feature_kind kind, int which)
{
    const sh_kinds *kinds = sh_kinds_in(scope);
    int first_wild = -1;
    check_hand_is_ranked(scope, expression);
    if (!sh_binding_ok(scope) || !kinds->rules) return sh_constant(0);
    sh_feature ranking = sh_new_feature(scope, kind);
    ranking.which = which;
    ranking.judged_in = scope.program->setup;
    for (int code = 0; code < kinds->count; code++) {
        sh_card card = kinds->card[code];
        if (!kinds->held[code]) continue;
        bool wild = sh_is_wild(kinds->rules, card) && !(card == SH_JOKER && kinds->rules->bug);
        if (wild && first_wild < 0) first_wild = code;
        ranking.table[code] = wild ? first_wild : code;
    }
    return sh_bind_feature(scope, expression, &ranking);
}

static sh_operand bind_worth(sh_scope scope, const sh_expression *expression, sh_worth_kind worth)
{
    if (!is_whole_hand(scope))
        SH_BINDING_SLIP(scope, expression, "question.needs_whole_hand",
                        sh_quote_token(expression->token).text);
    return bind_hand_feature(scope, expression, SH_WORTH_OF, (int)worth);
}

/* Where any five play, the features of the plain category can be counted with no visit. */
static sh_operand bind_ranking(sh_scope scope, const sh_expression *expression,
                               sh_feature_kind kind)
{
    if (sh_plays_any_five(sh_judging_game(scope.program->setup)) || !is_whole_hand(scope))
        return bind_hand_feature(scope, expression, kind, 0);
    return bind_worth(scope, expression, kind == SH_LEVEL_OF ? SH_GAME_LEVEL : SH_GAME_LEADER);
}

sh_term sh_bind_level(sh_scope scope, const sh_expression *expression, sh_category category)
{
    const sh_rules *rules = scope.program->setup->kinds.rules;
    sh_error cause;
    if (!sh_binding_ok(scope) || !rules) return sh_term_of(SH_CATEGORY_TYPE, sh_constant(0));
    sh_binding_failure(scope, expression, sh_check_category(rules, category, &cause), &cause);
    return sh_term_of(SH_CATEGORY_TYPE, sh_constant(rules->level[category]));
}

/* Where the rules do not set it apart, a royal flush is the straight flush that an ace leads. */
static sh_term bind_category_name(sh_scope scope, const sh_expression *expression,
                                  sh_category category)
{
    sh_program *program = scope.program;
    const sh_rules *rules = program->setup->kinds.rules;
    sh_operand level = bind_ranking(scope, expression, SH_LEVEL_OF), fits = sh_constant(true);
    if (category == SH_ROYAL_FLUSH && rules && !rules->royal &&
        (rules->straight_rule == SH_ACE_LOW || rules->straight_rule == SH_NO_WHEEL)) {
        category = SH_STRAIGHT_FLUSH;
        fits = sh_operate(program, SH_IS_EQUAL, bind_ranking(scope, expression, SH_LEADING_RANK_OF),
                          sh_constant(SH_ACE_RANK));
    }
    sh_operand is_such =
        sh_operate(program, SH_IS_EQUAL, level, sh_bind_level(scope, expression, category).operand);
    if (fits.node >= 0 || !fits.constant)
        is_such = sh_choose_operand(program, is_such, fits, sh_constant(false));
    return sh_term_of(SH_TRUTH_TYPE, is_such);
}

static sh_term bind_low(sh_scope scope, const sh_expression *expression)
{
    const sh_poker_game *game = sh_judging_game(scope.program->setup);
    if (sh_kinds_in(scope)->rules && !game->is_split && !sh_is_lowball(game))
        return SH_BINDING_SLIP(scope, expression, "question.no_low");
    return sh_term_of(SH_RANK_NUMBER_TYPE, bind_worth(scope, expression, SH_TOP_OF_LOW));
}

/* A player's strength, and the greatest of the others'. */
typedef struct {
    sh_operand own, rival;
} rivalry;

static rivalry bind_rivalry(sh_scope scope, const sh_expression *expression, sh_worth_kind worth)
{
    int players = scope.program->setup->players, player = scope.stretch.player;
    rivalry both = {.own = bind_worth(scope, expression, worth)};
    for (int turn = 1; turn < players; turn++) {
        scope.stretch.player = (player + turn) % players;
        sh_operand other = bind_worth(scope, expression, worth);
        both.rival = turn == 1 ? other : sh_operate(scope.program, SH_GREATER, both.rival, other);
    }
    return both;
}

static sh_operand is_ahead(sh_program *program, sh_operand a, sh_operand b)
{
    return sh_operate(program, SH_IS_LESS, b, a);
}

/* To win is to take the whole pot alone, and to tie is to take any other part of it. */
static sh_term bind_result(sh_scope scope, const sh_expression *expression, sh_word word)
{
    sh_program *program = scope.program;
    if (program->setup->players < 2)
        return SH_BINDING_SLIP(scope, expression, "question.needs_rivals", word.text);
    rivalry high = bind_rivalry(scope, expression, SH_STRENGTH);
    sh_operand wins = is_ahead(program, high.own, high.rival),
               loses = is_ahead(program, high.rival, high.own);
    if (sh_judging_game(program->setup)->is_split) {
        rivalry low = bind_rivalry(scope, expression, SH_LOW_STRENGTH);
        sh_operand least_low = sh_constant(1);
        wins = sh_operate(
            program, SH_LESSER, wins,
            is_ahead(program, sh_operate(program, SH_GREATER, low.own, least_low), low.rival));
        loses = sh_operate(
            program, SH_LESSER, loses,
            is_ahead(program, sh_operate(program, SH_GREATER, low.rival, least_low), low.own));
    }
    sh_operand ties = sh_negation_of(program, sh_operate(program, SH_GREATER, wins, loses));
    return sh_term_of(SH_TRUTH_TYPE, word.kind == SH_WORD_WINS ? wins : ties);
}

sh_term sh_bind_poker_word(sh_scope scope, const sh_expression *expression, sh_word word)
{
    switch (word.kind) {
    case SH_WORD_CATEGORY_NAME:
        return bind_category_name(scope, expression, (sh_category)word.value);
    case SH_WORD_CATEGORY:
        return sh_term_of(SH_CATEGORY_TYPE, bind_ranking(scope, expression, SH_LEVEL_OF));
    case SH_WORD_LEADING_RANK:
        return sh_term_of(SH_RANK_TYPE, bind_ranking(scope, expression, SH_LEADING_RANK_OF));
    case SH_WORD_STRENGTH:
        return sh_term_of(SH_STRENGTH_TYPE, bind_worth(scope, expression, SH_STRENGTH));
    case SH_WORD_LOW: return bind_low(scope, expression);
    default: return bind_result(scope, expression, word);
    }
}
