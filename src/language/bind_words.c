/* What a number, a name or a text means by itself. */
#include "language/binder.h"

#include "cards/notation.h"

sh_word sh_known_word(sh_scope scope, const sh_expression *expression)
{
    const sh_token *token = expression->token;
    sh_word word = expression->word;
    if (word.kind != SH_WORD_UNKNOWN) return word;
    if (sh_kinds_in(scope)->source) sh_refuse_item_word(scope, expression);
    sh_excerpt typed = sh_quote_token(token);
    const char *meant = sh_nearest_word(token);
    sh_card cards[SH_MAX_HAND];
    int count = 0;
    if (sh_token_is(token, "T"))
        SH_BINDING_SLIP(scope, expression, "question.ten_or_true");
    else if (sh_token_is(token, "none"))
        SH_BINDING_SLIP(scope, expression, "question.none_is_not_zero");
    else if (meant)
        SH_BINDING_SLIP(scope, expression, "question.misspelt", typed.text, meant);
    else if (sh_parse_cards(token->start, (size_t)token->length, cards, SH_MAX_HAND, &count,
                            NULL) == SH_OK &&
             count > 0)
        SH_BINDING_SLIP(scope, expression, "question.unquoted_cards", typed.text);
    else
        SH_BINDING_SLIP(scope, expression, "question.unknown_name", typed.text);
    return word;
}

bool sh_is_about_a_hand(sh_scope scope, const sh_expression *expression, sh_word word)
{
    if (scope.code == SH_WHOLE_HAND_SCOPE) return sh_binding_ok(scope);
    if (word.kind == SH_WORD_CARDS)
        SH_BINDING_SLIP(scope, expression,
                        scope.program->setup->players > 1 ? "question.needs_singular_or_table"
                                                          : "question.needs_singular",
                        word.example, word.text);
    SH_BINDING_SLIP(scope, expression, "question.about_a_hand",
                    sh_quote_token(expression->token).text);
    return false;
}

static bool word_names(sh_word word, const sh_kinds *kinds, int code)
{
    return (!word.ranks || word.ranks >> sh_rank_of_code(kinds, code) & 1) &&
           (!word.suits || word.suits >> sh_suit_of_code(kinds, code) & 1);
}

/* In a deck that has none, `aces` or `jokers` is more likely a slip than a way to write 0. */
static bool is_in_deck(sh_scope scope, const sh_expression *expression, sh_word word)
{
    const sh_kinds *kinds = &scope.program->setup->kinds;
    for (int code = sh_first_code_in(scope); code < sh_end_code_in(scope); code++)
        if (sh_holds(kinds, code) && word_names(word, kinds, code)) return true;
    if (kinds->source) sh_refuse_item_word(scope, expression);
    SH_BINDING_SLIP(scope, expression,
                    kinds->rules ? "question.not_in_rules" : "question.not_in_deck",
                    word.kind == SH_WORD_CARDS ? word.text : word.example);
    return false;
}

static sh_term bind_rank_name(sh_scope scope, const sh_expression *expression, sh_word word)
{
    int rank = sh_rank_named_by(word);
    if (!sh_has_member(scope.program->setup->kinds.ranks, rank))
        return SH_BINDING_SLIP(scope, expression, "question.no_such_rank", word.text);
    return (sh_term){.operand = sh_constant(rank), .type = SH_RANK_NAME_TYPE, .name = expression};
}

static sh_term bind_cards_word(sh_scope scope, const sh_expression *expression, sh_word word)
{
    const sh_kinds *kinds = &scope.program->setup->kinds;
    if (!is_in_deck(scope, expression, word)) return sh_term_of(SH_COUNT_TYPE, sh_constant(0));
    if (word.kind == SH_WORD_CARD && sh_has_one_item(scope))
        return sh_bind_last_item(scope, expression);
    if (word.kind == SH_WORD_CARD && scope.code == SH_WHOLE_HAND_SCOPE)
        return SH_BINDING_SLIP(scope, expression, "question.needs_plural", word.text, word.example);
    if (word.kind == SH_WORD_CARD)
        return sh_term_of(SH_TRUTH_TYPE, sh_constant(word_names(word, kinds, scope.code)));
    sh_is_about_a_hand(scope, expression, word);
    sh_feature count = sh_new_feature(scope, SH_SUM_OF);
    for (int code = count.first_code; code < count.end_code; code++)
        count.table[code] = sh_holds(kinds, code) && word_names(word, kinds, code);
    scope.program->sums_up = true;
    return sh_term_of(SH_COUNT_TYPE, sh_bind_feature(scope, expression, &count));
}

static sh_term bind_part_of_card(sh_scope scope, const sh_expression *expression, sh_word word)
{
    const sh_kinds *kinds = &scope.program->setup->kinds;
    if (kinds->source && (!kinds->suits || (scope.code >= 0 && !sh_is_card(kinds, scope.code))))
        return SH_BINDING_SLIP(scope, expression, "item.not_a_card", word.text);
    if (sh_has_one_item(scope)) return sh_bind_last_item(scope, expression);
    if (scope.code == SH_WHOLE_HAND_SCOPE)
        return SH_BINDING_SLIP(scope, expression, "question.about_a_card", word.text);
    bool is_rank = word.kind != SH_WORD_SUIT, is_joker = sh_is_joker(kinds, scope.code);
    int value = (is_rank ? sh_rank_of_code : sh_suit_of_code)(kinds, scope.code);
    scope.program->ranks_jokers |= is_joker;
    scope.program->takes_cards_as_numbers |= word.kind == SH_WORD_VALUE;
    return (sh_term){.operand = sh_constant(value),
                     .type = is_rank ? SH_RANK_TYPE : SH_SUIT_TYPE,
                     .may_be_none = is_joker};
}

/* A low ace stands just below the deck's lowest rank, as it does in the short deck's straights. */
static sh_term bind_run(sh_scope scope, const sh_expression *expression, sh_word word)
{
    const sh_kinds *kinds = sh_kinds_in(scope);
    if (kinds->source && !kinds->suits && word.kind == SH_WORD_LONGEST_RUN)
        return SH_BINDING_SLIP(scope, expression, "item.run_or_streak");
    sh_feature run = sh_new_feature(scope, SH_RUN_OF);
    int lowest = INT32_MAX, highest = INT32_MIN;
    bool has_aces = false;
    for (int code = run.first_code; code < run.end_code; code++) {
        if (!sh_holds(kinds, code) || sh_is_joker(kinds, code)) continue;
        run.table[code] = kinds->source ? kinds->source->columns[SH_VALUE_COLUMN].values[code]
                                        : sh_rank_of_code(kinds, code);
        lowest = sh_min(lowest, run.table[code]);
        highest = sh_max(highest, run.table[code]);
        has_aces |= sh_rank_of_code(kinds, code) == SH_ACE_RANK;
    }
    if (kinds->source && (sh_is_label(highest) || (int64_t)highest - lowest >= SH_MAX_KINDS ||
                          kinds->source->columns[SH_VALUE_COLUMN].denominator != 1))
        return SH_BINDING_SLIP(scope, expression, "item.no_runs", word.text);
    bool ace_low = word.kind == SH_WORD_LONGEST_STRAIGHT && has_aces && highest == SH_ACE_RANK;
    run.kind = ace_low ? SH_CIRCLE_OF : SH_RUN_OF;
    run.keys = highest - lowest + 1;
    for (int code = run.first_code; code < run.end_code; code++) {
        if (!sh_holds(kinds, code)) continue;
        bool is_joker = sh_is_joker(kinds, code);
        scope.program->ranks_jokers |= is_joker;
        run.table[code] = is_joker ? SH_NO_KEY : (run.table[code] - lowest + ace_low) % run.keys;
    }
    return sh_term_of(SH_COUNT_TYPE, sh_bind_feature(scope, expression, &run));
}

sh_term sh_bind_word(sh_scope scope, const sh_expression *expression)
{
    const sh_token *token = expression->token;
    if (token->kind == SH_TOKEN_NUMBER) return sh_fixed_fraction(token->number, token->denominator);
    if (token->kind == SH_TOKEN_TEXT && !sh_kinds_in(scope)->source)
        return SH_BINDING_SLIP(scope, expression, "question.stray_quotes");
    sh_word word = sh_known_word(scope, expression);
    switch (word.kind) {
    case SH_WORD_UNKNOWN:
    case SH_WORD_TRUTH: return sh_term_of(SH_TRUTH_TYPE, sh_constant(word.value));
    case SH_WORD_RANK_LETTER: return bind_rank_name(scope, expression, word);
    case SH_WORD_CARD:
    case SH_WORD_CARDS: return bind_cards_word(scope, expression, word);
    case SH_WORD_RANK:
    case SH_WORD_SUIT: return bind_part_of_card(scope, expression, word);
    case SH_WORD_VALUE:
        if (!sh_kinds_in(scope)->source) return bind_part_of_card(scope, expression, word);
        break;
    default: break;
    }
    if (word.kind == SH_WORD_STAGE)
        return SH_BINDING_SLIP(scope, expression, "item.stage_alone", sh_quote_token(token).text);
    if (word.kind >= SH_WORD_COUNT)
        return SH_BINDING_SLIP(scope, expression, "question.is_a_function", word.text,
                               word.example);
    if (word.kind >= SH_WORD_VALUE) return sh_bind_item_word(scope, expression);
    sh_is_about_a_hand(scope, expression, word);
    return word.kind >= SH_WORD_LONGEST_RUN ? bind_run(scope, expression, word)
                                            : sh_bind_poker_word(scope, expression, word);
}

bool sh_is_adaptable(const sh_expression *expression)
{
    expression = sh_inside_brackets(expression);
    if (expression->kind != SH_EXPRESSION_WORD) return false;
    sh_word_kind kind = expression->word.kind;
    return expression->token->kind != SH_TOKEN_NAME || kind == SH_WORD_RANK_LETTER ||
           kind == SH_WORD_CARD || kind == SH_WORD_CARDS || kind == SH_WORD_CATEGORY_NAME ||
           kind == SH_WORD_NAME;
}

static sh_term bind_text_beside(sh_scope scope, const sh_expression *expression, sh_term other)
{
    const sh_token *token = expression->token;
    sh_error cause;
    if (other.type == SH_PATTERN_TYPE) {
        other.operand = sh_constant(0);
        sh_binding_failure(scope, expression,
                           sh_read_pattern(other.patterns, token->start, token->length,
                                           &other.operand.constant, &cause),
                           &cause);
        return other;
    }
    if (other.type == SH_PLACE_TYPE && sh_token_is(token, "none"))
        return SH_BINDING_SLIP(scope, expression, "question.none_is_not_zero");
    if (other.type != SH_CATEGORY_TYPE) return sh_bind(scope, expression);
    sh_category category = SH_HIGH_CARD;
    sh_binding_failure(scope, expression,
                       sh_parse_category(sh_quote_token(token).text, &category, &cause), &cause);
    return sh_bind_level(scope, expression, category);
}

/* Of a whole hand, a plural is a count. But `leading_rank >= jacks` is more likely the rank. */
static sh_term bind_cards_beside_rank(sh_scope scope, const sh_expression *expression, sh_word word)
{
    bool is_count = word.kind == SH_WORD_CARDS && scope.code == SH_WHOLE_HAND_SCOPE;
    if (!sh_rank_named_by(word))
        return SH_BINDING_SLIP(scope, expression, "question.not_one_rank", word.text);
    if (is_count)
        return SH_BINDING_SLIP(scope, expression, "question.count_or_rank", word.text,
                               word.example);
    return bind_rank_name(scope, expression, word);
}

static sh_term bind_cards_beside_suit(sh_scope scope, const sh_expression *expression, sh_word word)
{
    if (!word.suits || sh_has_several(word.suits))
        return SH_BINDING_SLIP(scope, expression, "question.not_one_suit", word.text);
    is_in_deck(scope, expression, word);
    return sh_term_of(SH_SUIT_TYPE, sh_constant(sh_lowest_bit(word.suits)));
}

sh_term sh_bind_beside(sh_scope scope, const sh_expression *expression, sh_term other)
{
    if (!sh_binding_ok(scope) || !sh_is_adaptable(expression)) return sh_bind(scope, expression);
    expression = sh_inside_brackets(expression);
    sh_token name = *expression->token;
    if (other.type == SH_NAME_TYPE && expression->word.kind == SH_WORD_NAME)
        return sh_bind_label(scope, expression, other);
    if (name.kind == SH_TOKEN_TEXT) name.kind = SH_TOKEN_NAME;
    bool is_text = expression->token->kind == SH_TOKEN_TEXT;
    sh_word word = is_text ? sh_look_up_word(&name) : expression->word;
    bool names_cards = word.kind == SH_WORD_CARD || word.kind == SH_WORD_CARDS;
    if (word.kind == SH_WORD_CATEGORY_NAME && other.type == SH_CATEGORY_TYPE)
        return sh_bind_level(scope, expression, (sh_category)word.value);
    if (word.kind == SH_WORD_RANK_LETTER && other.type == SH_RANK_TYPE)
        return bind_rank_name(scope, expression, word);
    if (word.kind == SH_WORD_CARD && other.type == SH_RANK_NUMBER_TYPE && sh_rank_named_by(word))
        return bind_rank_name(scope, expression, word);
    if (names_cards && other.type == SH_RANK_TYPE)
        return bind_cards_beside_rank(scope, expression, word);
    if (names_cards && other.type == SH_SUIT_TYPE)
        return bind_cards_beside_suit(scope, expression, word);
    return is_text ? bind_text_beside(scope, expression, other) : sh_bind(scope, expression);
}
