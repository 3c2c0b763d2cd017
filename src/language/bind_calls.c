/* What the functions mean. */
#include "language/binder.h"

#include "cards/notation.h"

#include <stdio.h>

static int count_parts(const sh_expression *expression)
{
    int count = 0;
    for (const sh_expression *part = expression->parts; part; part = part->next) count++;
    return count;
}

/* The earlier of a place and a number that is no later than none is known in every deal. */
static sh_term capped_place(sh_scope scope, sh_term place, sh_term other)
{
    bool is_capped = place.type == SH_PLACE_TYPE && other.type != SH_PLACE_TYPE &&
                     !other.is_fraction &&
                     sh_bounds_of(scope.program, other.operand).high <= place.none;
    return is_capped ? sh_term_of(SH_COUNT_TYPE, place.operand) : place;
}

/* Makes a term ready to be put in order with others. A place that is none comes last. */
static sh_term in_order(sh_scope scope, const sh_expression *expression, sh_term term)
{
    if (term.type == SH_SUIT_TYPE)
        return SH_BINDING_SLIP(scope, expression, "question.suits_compared");
    if (term.type == SH_PATTERN_TYPE)
        return SH_BINDING_SLIP(scope, expression, "question.patterns_ranked");
    if (term.type == SH_NAME_TYPE) return sh_as_number(scope, expression, term);
    return term.type == SH_RANK_TYPE ? sh_without_none(scope, expression, term) : term;
}

static SH_OWN_FRAME sh_term bind_extreme_of_several(sh_scope scope, const sh_expression *call,
                                                    sh_operation operation)
{
    sh_term extreme = in_order(scope, call->parts, sh_bind(scope, call->parts));
    for (const sh_expression *part = call->parts->next; part; part = part->next) {
        sh_term a = extreme, b = in_order(scope, part, sh_bind(scope, part));
        if (operation == SH_LESSER) {
            a = capped_place(scope, a, b);
            b = capped_place(scope, b, extreme);
        }
        extreme = sh_either_of(scope, part, &a, &b);
        extreme.operand = sh_operate(scope.program, operation, a.operand, b.operand);
    }
    return extreme;
}

/* 0 if the key names no rank. */
static int rank_of_key(const sh_token *key)
{
    if (key->kind == SH_TOKEN_NUMBER)
        return key->number <= SH_MAX_RANKS && key->denominator == 1 ? key->number : 0;
    for (int rank = 1; rank <= SH_MAX_RANKS; rank++) {
        char digits[12];
        snprintf(digits, sizeof digits, "%d", rank);
        if (sh_token_is(key, digits)) return rank;
    }
    unsigned ranks = 0;
    if (sh_parse_ranks(sh_quote_token(key).text, &ranks, NULL) != SH_OK) return 0;
    return ranks && !sh_has_several(ranks) ? sh_lowest_bit(ranks) + 2 : 0;
}

static SH_OWN_FRAME sh_term bind_points(sh_scope scope, const sh_expression *call)
{
    const sh_kinds *kinds = &scope.program->setup->kinds;
    sh_feature sum = sh_new_feature(scope, SH_SUM_OF);
    uint32_t named = 0;
    for (const sh_expression *part = call->parts; part; part = part->next) {
        int rank = rank_of_key(part->token), cards = 0;
        int32_t points = sh_bind_constant(scope, part->parts);
        for (int code = sum.first_code; code < sum.end_code; code++) {
            if (sh_rank_of_code(kinds, code) != rank) continue;
            sum.table[code] = sh_holds(kinds, code) ? points : 0;
            cards++;
        }
        if (rank == 0 || cards == 0 || named >> rank & 1)
            return SH_BINDING_SLIP(
                scope, part, named >> rank & 1 ? "question.points_twice" : "question.no_such_rank",
                sh_quote_token(part->token).text);
        named |= 1U << rank;
    }
    return sh_term_of(SH_COUNT_TYPE, sh_bind_feature(scope, call, &sum));
}

static SH_OWN_FRAME sh_term bind_has(sh_scope scope, const sh_expression *call)
{
    const sh_kinds *kinds = &scope.program->setup->kinds;
    const sh_token *text = call->parts->token;
    sh_card cards[SH_MAX_DECK];
    sh_code_counts wanted = {{0}};
    int count = 0;
    sh_error cause;
    if (kinds->source) return SH_BINDING_SLIP(scope, call, "item.no_has");
    if (text->kind != SH_TOKEN_TEXT)
        return SH_BINDING_SLIP(scope, call->parts, "question.has_needs_quotes");
    sh_status status =
        sh_parse_cards(text->start, (size_t)text->length, cards, SH_MAX_DECK, &count, &cause);
    if (status == SH_OK) status = sh_check_names_cards(text->start, (size_t)text->length, &cause);
    if (status == SH_OK) status = sh_take_codes(kinds, cards, (size_t)count, &wanted, NULL, &cause);
    sh_binding_failure(scope, call->parts, status, &cause);
    if (count == 0) return SH_BINDING_SLIP(scope, call->parts, "question.has_nothing");
    if (scope.code != SH_WHOLE_HAND_SCOPE && count > 1)
        return SH_BINDING_SLIP(scope, call->parts, "question.has_several");
    if (scope.code != SH_WHOLE_HAND_SCOPE)
        return sh_term_of(SH_TRUTH_TYPE, sh_constant(wanted.of[scope.code]));

    /* Cards that the deck holds once are all there if their count is full. */
    sh_feature singles = sh_new_feature(scope, SH_SUM_OF);
    sh_operand missing = sh_constant(0);
    for (int code = 0; code < kinds->count; code++) {
        if (!wanted.of[code]) continue;
        sh_feature copies = sh_new_feature(scope, SH_SUM_OF);
        bool single = kinds->held[code] == 1 && !kinds->replace;
        (single ? &singles : &copies)->table[code] = 1;
        sh_operand found = sh_operate(scope.program, SH_LESSER, sh_constant(wanted.of[code]),
                                      sh_bind_feature(scope, call, &copies));
        missing = sh_operate(scope.program, SH_SUBTRACT, missing, found);
    }
    missing =
        sh_operate(scope.program, SH_SUBTRACT, missing, sh_bind_feature(scope, call, &singles));
    return sh_term_of(SH_TRUTH_TYPE,
                      sh_operate(scope.program, SH_IS_EQUAL, missing, sh_constant(-count)));
}

/* The first player comes last. Known cards may make that one's term a constant, which would merge
 * with the next player's term, and set that player apart from the others. */
static sh_term bind_over_players(sh_scope scope, const sh_expression *call, sh_word_kind function)
{
    static const sh_operation operations[] = {[SH_WORD_ANY] = SH_GREATER,
                                              [SH_WORD_ALL] = SH_LESSER,
                                              [SH_WORD_PLAYERS] = SH_ADD,
                                              [SH_WORD_HIGHEST] = SH_GREATER,
                                              [SH_WORD_LOWEST] = SH_LESSER};
    sh_term whole = {.type = SH_TRUTH_TYPE};
    if (!scope.program->setup->is_given.players || !sh_is_plain_deal(scope.program->setup))
        return SH_BINDING_SLIP(scope, call, "question.needs_players",
                               sh_quote_token(call->token).text);
    if (function == SH_WORD_LOWEST && sh_lone_word(call->parts).kind == SH_WORD_LOW)
        return SH_BINDING_SLIP(scope, call, "question.lows_compared");
    scope.program->asks_of_players = scope.every_player = true;
    for (int turn = 1, players = scope.program->setup->players; turn <= players; turn++) {
        scope.stretch.player = turn % players;
        sh_term term = function >= SH_WORD_HIGHEST
                           ? in_order(scope, call->parts, sh_bind_value(scope, call->parts))
                           : sh_term_of(SH_TRUTH_TYPE, sh_bind_truth(scope, call->parts));
        term.may_be_none |= whole.may_be_none;
        term.may_be_absent = false;
        if (turn > 1) sh_share_denominator(scope, &whole, &term);
        if (turn > 1)
            term.operand =
                sh_operate(scope.program, operations[function], whole.operand, term.operand);
        whole = term;
    }
    return function == SH_WORD_PLAYERS ? sh_term_of(SH_COUNT_TYPE, whole.operand) : whole;
}

static sh_term bind_for_player(sh_scope scope, const sh_expression *call)
{
    int players = scope.program->setup->players, player = sh_bind_constant(scope, call->parts);
    if (player < 1 || player > players)
        return SH_BINDING_SLIP(scope, call->parts, "question.no_such_player", player, players);
    scope.stretch.player = player - 1;
    scope.every_player = false;
    return sh_bind(scope, call->parts->next);
}

/* These are the same whoever asks, so inside another of their kind they are bound only once. */
static SH_OWN_FRAME sh_term bind_table_function(sh_scope scope, const sh_expression *call,
                                                sh_word_kind function)
{
    if (sh_kinds_in(scope)->source && !scope.program->setup->is_given.players &&
        (function == SH_WORD_ANY || function == SH_WORD_ALL))
        return sh_bind_summary(scope, call, function);
    sh_table_term *kept = &scope.tables[call->token - scope.first_token];
    if (!kept->is_bound)
        *kept = (sh_table_term){true, function == SH_WORD_PLAYER
                                          ? bind_for_player(scope, call)
                                          : bind_over_players(scope, call, function)};
    return kept->term;
}

static sh_term bind_part_of_hand(sh_scope scope, const sh_expression *call, sh_word_kind function)
{
    const sh_setup *setup = scope.program->setup;
    if (function == SH_WORD_BOARD && setup->shared == 0)
        return SH_BINDING_SLIP(scope, call, "question.no_board");
    if (!setup->is_given.cards) return SH_BINDING_SLIP(scope, call, "question.hole_needs_cards");
    if (!setup->is_given.shared && setup->shared == 0 && setup->cards >= 5)
        return SH_BINDING_SLIP(scope, call, "question.hole_needs_shared", setup->cards);
    scope.stretch.from = function == SH_WORD_BOARD ? setup->cards : 0;
    scope.stretch.to = setup->cards + (function == SH_WORD_BOARD ? setup->shared : 0);
    return sh_bind(scope, call->parts);
}

static sh_term bind_stage(sh_scope scope, const sh_expression *call)
{
    int stage = call->word.value;
    if (stage >= scope.stages.known)
        return SH_BINDING_SLIP(scope, call, "item.later_stage", sh_quote_token(call->token).text);
    if (scope.wanted_truth == call) scope.wanted_truth = sh_inside_brackets(call->parts);
    scope.stages.first = stage;
    scope.stages.end = stage + 1;
    const sh_setup *setup = scope.program->setup;
    if (!setup->varies) scope.stretch.to = 0;
    for (int i = 0; !setup->varies && i <= stage; i++) {
        scope.stretch.from = scope.stretch.to;
        scope.stretch.to += setup->spans[i].most;
    }
    return sh_bind(scope, call->parts);
}

static SH_OWN_FRAME sh_term bind_ifelse(sh_scope scope, const sh_expression *call)
{
    const sh_expression *yes = call->parts->next, *no = yes->next;
    sh_operand condition = sh_bind_truth(scope, call->parts);
    sh_term if_true = sh_bind(scope, yes), if_false = sh_bind(scope, no);
    sh_term term = sh_either_of(scope, no, &if_true, &if_false);
    if (term.type == SH_FIXED_TYPE) term.type = SH_COUNT_TYPE;
    term.operand = sh_choose_operand(scope.program, condition, if_true.operand, if_false.operand);
    return term;
}

static bool takes_arguments(sh_word word, int parts)
{
    if (word.kind == SH_WORD_POINTS) return parts > 0;
    if (word.kind == SH_WORD_FIRST) return parts == 1 || parts == 2;
    return parts == (word.kind == SH_WORD_STAGE ? 1 : word.value);
}

/* These also serve inside an expression about one item. */
static bool is_of_any_scope(sh_word_kind function)
{
    return function == SH_WORD_IFELSE || function == SH_WORD_HAS || function == SH_WORD_ABS ||
           function == SH_WORD_PREVIOUS;
}

sh_term sh_bind_call(sh_scope scope, const sh_expression *call)
{
    sh_word word = sh_known_word(scope, call);
    int parts = count_parts(call);
    if (word.kind == SH_WORD_PARITY && parts == 1) return sh_bind_parity(scope, call);
    if (word.kind < SH_WORD_COUNT)
        return SH_BINDING_SLIP(scope, call, "question.not_a_function",
                               sh_quote_token(call->token).text);
    if ((word.kind == SH_WORD_MIN || word.kind == SH_WORD_MAX) && parts > 1)
        return bind_extreme_of_several(scope, call,
                                       word.kind == SH_WORD_MIN ? SH_LESSER : SH_GREATER);
    if (!takes_arguments(word, parts) && word.kind == SH_WORD_STAGE)
        return SH_BINDING_SLIP(scope, call, "item.stage_alone", sh_quote_token(call->token).text);
    if (!takes_arguments(word, parts))
        return SH_BINDING_SLIP(scope, call, "question.arguments", word.text, word.value,
                               word.example);
    if (!is_of_any_scope(word.kind) && !sh_is_about_a_hand(scope, call, word))
        return sh_term_of(SH_COUNT_TYPE, sh_constant(0));
    switch (word.kind) {
    case SH_WORD_IFELSE: return bind_ifelse(scope, call);
    case SH_WORD_HAS: return bind_has(scope, call);
    case SH_WORD_ABS: return sh_bind_size(scope, call);
    case SH_WORD_POINTS: return bind_points(scope, call);
    case SH_WORD_STAGE: return bind_stage(scope, call);
    case SH_WORD_HOLE:
    case SH_WORD_BOARD: return bind_part_of_hand(scope, call, word.kind);
    case SH_WORD_PREVIOUS:
    case SH_WORD_NTH:
    case SH_WORD_FIRST:
    case SH_WORD_LAST:
    case SH_WORD_STREAK: return sh_bind_order(scope, call);
    default: break;
    }
    if (word.kind >= SH_WORD_ANY) return bind_table_function(scope, call, word.kind);
    return sh_bind_summary(scope, call, word.kind);
}
