/* What the words mean that serve any source: value, place, draws, even and odd; and a source's own
 * names and columns. */
#include "language/binder.h"
#include "words/slips.h"

#include "language/meanings.h"

#include <string.h>

/* The first few names of the scope's items. */
static sh_phrase names_in_words(sh_scope scope, int column)
{
    enum { NAMES_SHOWN = 5 };
    const sh_source *source = sh_kinds_in(scope)->source;
    const int32_t *values = source->columns[column].values;
    int32_t shown[NAMES_SHOWN];
    sh_phrase list = {""};
    for (int code = sh_first_code_in(scope), count = 0;
         code < sh_end_code_in(scope) && count < NAMES_SHOWN; code++) {
        int place = 0;
        while (place < count && shown[place] != values[code]) place++;
        if (place < count || !sh_is_label(values[code])) continue;
        if (count) SH_APPEND(list.text, "common.comma");
        shown[count++] = values[code];
        SH_APPEND(list.text, "common.text",
                  sh_quote(source->labels.texts[values[code] - SH_FIRST_LABEL]).text);
    }
    return list;
}

sh_term sh_refuse_item_word(sh_scope scope, const sh_expression *expression)
{
    const sh_source *source = sh_kinds_in(scope)->source;
    sh_excerpt typed = sh_quote_token(expression->token);
    int most = sh_min(2, expression->token->length / 3);
    const char *word = NULL;
    for (int slips = 0; slips <= most && expression->word.kind != SH_WORD_NAME; slips++)
        for (size_t i = 0; (word = sh_source_word(source, i)); i++)
            if (*word && strcmp(word, typed.text) != 0 &&
                sh_is_within_slips(typed.text, word, slips))
                return SH_BINDING_SLIP(scope, expression, "question.misspelt", typed.text,
                                       sh_quote(word).text);
    static const char *const synonyms[][2] = {{"prod", "product"},
                                              {"length", "draws"},
                                              {"len", "draws"},
                                              {"unique", "distinct"},
                                              {"set", "distinct"}};
    for (size_t i = 0; i < SH_COUNT_OF(synonyms); i++) {
        bool counts_kinds = expression->parts && (sh_token_is(expression->parts->token, "unique") ||
                                                  sh_token_is(expression->parts->token, "set"));
        if (sh_token_is(expression->token, synonyms[i][0]))
            return SH_BINDING_SLIP(scope, expression, "question.misspelt", typed.text,
                                   counts_kinds ? "distinct" : synonyms[i][1]);
    }
    const char *near = expression->word.text ? NULL : sh_nearest_word(expression->token);
    sh_token meant = {.kind = SH_TOKEN_NAME, .start = near, .length = near ? (int)strlen(near) : 0};
    if (near && expression->token->kind == SH_TOKEN_NAME &&
        sh_look_up_word(&meant).kind >= SH_WORD_VALUE)
        return SH_BINDING_SLIP(scope, expression, "question.misspelt", typed.text, near);
    sh_phrase names = names_in_words(scope, SH_VALUE_COLUMN);
    if (!*names.text) return SH_BINDING_SLIP(scope, expression, "item.only_numbers", typed.text);
    return SH_BINDING_SLIP(scope, expression, "item.no_such_name", typed.text, names);
}

static bool is_in_column(sh_scope scope, int column, int32_t label)
{
    const int32_t *values = sh_kinds_in(scope)->source->columns[column].values;
    for (int code = sh_first_code_in(scope); code < sh_end_code_in(scope); code++)
        if (values[code] == label) return true;
    return false;
}

/* Whether a name occurs is checked once, and not again for every code. */
static bool is_first_binding(sh_scope scope)
{
    return scope.code < 0 || scope.code == sh_first_code_in(scope);
}

sh_term sh_bind_label(sh_scope scope, const sh_expression *expression, sh_term other)
{
    if (is_first_binding(scope) && !is_in_column(scope, other.column, expression->word.value))
        return SH_BINDING_SLIP(scope, expression, "item.no_such_name",
                               sh_quote_token(expression->token).text,
                               names_in_words(scope, other.column));
    return (sh_term){.operand = sh_constant(expression->word.value),
                     .type = SH_NAME_TYPE,
                     .column = other.column};
}

/* In stages such as person and test, `sick` alone can only mean that the one person is. */
static bool is_drawn_once_at_most(sh_scope scope, sh_word name)
{
    const sh_setup *setup = scope.program->setup;
    int64_t most = 0;
    for (int stage = scope.stages.first; stage < scope.stages.end; stage++) {
        sh_scope own = scope;
        own.stages = (sh_stage_range){stage, stage + 1, stage + 1};
        if (is_in_column(own, name.column, name.value)) most += setup->spans[stage].most;
    }
    return sh_has_stages(setup->kinds.source) && most <= 1;
}

static sh_term bind_name(sh_scope scope, const sh_expression *expression)
{
    sh_word word = expression->word;
    if (word.column < 0)
        return SH_BINDING_SLIP(scope, expression, "item.in_several_columns",
                               sh_quote(word.text).text);
    if (is_first_binding(scope) && !is_in_column(scope, word.column, word.value))
        return sh_refuse_item_word(scope, expression);
    const int32_t *values = sh_kinds_in(scope)->source->columns[word.column].values;
    if (scope.code >= 0)
        return sh_term_of(SH_TRUTH_TYPE, sh_constant(values[scope.code] == word.value));
    if (expression == scope.wanted_truth && sh_has_one_item(scope))
        return sh_bind_last_item(scope, expression);
    sh_feature count = sh_new_feature(scope, SH_SUM_OF);
    for (int code = count.first_code; code < count.end_code; code++)
        count.table[code] = values[code] == word.value;
    sh_operand number = sh_bind_feature(scope, expression, &count);
    if (expression == scope.wanted_truth && is_drawn_once_at_most(scope, word))
        return sh_term_of(SH_TRUTH_TYPE,
                          sh_operate(scope.program, SH_IS_LESS, sh_constant(0), number));
    scope.program->sums_up = true;
    return sh_term_of(SH_COUNT_TYPE, number);
}

/* The type is that of all the scope's items, so that it is the same for each. */
static sh_term bind_cell(sh_scope scope, const sh_expression *expression, int place)
{
    const sh_source_column *column = &sh_kinds_in(scope)->source->columns[place];
    uint32_t stages = (1U << scope.stages.end) - (1U << scope.stages.first);
    bool has_names = column->has_names & stages, has_numbers = column->has_numbers & stages;
    sh_excerpt name = sh_quote(column->name);
    if (column->is_absent & stages)
        return SH_BINDING_SLIP(scope, expression, "item.no_column", name.text);
    if (has_numbers && !column->denominator)
        return SH_BINDING_SLIP(scope, expression, "item.numbers_unfit", name.text);
    if (column->has_truths & stages && (has_names || has_numbers))
        return SH_BINDING_SLIP(scope, expression, "item.truths_mixed", name.text);
    sh_term term = {.operand = sh_constant(column->values[scope.code]),
                    .type = has_numbers ? SH_COUNT_TYPE : SH_TRUTH_TYPE,
                    .is_fraction = has_numbers && column->denominator > 1,
                    .denominator = sh_constant(column->denominator)};
    if (!has_names) return term;
    term.type = SH_NAME_TYPE;
    term.column = place;
    term.may_be_number = has_numbers;
    return term;
}

/* A name is neither, and nor is a joker. */
static sh_term bind_even_or_odd(sh_scope scope, const sh_expression *expression)
{
    const sh_kinds *kinds = sh_kinds_in(scope);
    sh_term value =
        kinds->source ? bind_cell(scope, expression, SH_VALUE_COLUMN)
                      : sh_term_of(SH_COUNT_TYPE, sh_constant(sh_rank_of_code(kinds, scope.code)));
    int32_t number = value.operand.constant, unit = sh_denominator_of(value).constant;
    if (value.type == SH_NAME_TYPE && !value.may_be_number)
        return SH_BINDING_SLIP(scope, expression, "item.only_names");
    scope.program->takes_cards_as_numbers |= sh_is_card(kinds, scope.code);
    bool is_whole = !sh_is_label(number) && !sh_is_joker(kinds, scope.code) && number % unit == 0;
    return sh_term_of(SH_TRUTH_TYPE,
                      sh_constant(is_whole && (number / unit % 2 != 0) == expression->word.value));
}

sh_term sh_bind_item_word(sh_scope scope, const sh_expression *expression)
{
    sh_word word = expression->word;
    if (word.kind == SH_WORD_NAME) return bind_name(scope, expression);
    if (word.kind == SH_WORD_DRAWS) {
        sh_is_about_a_hand(scope, expression, word);
        return sh_term_of(SH_COUNT_TYPE, sh_count_of_items(scope, expression));
    }
    if (sh_has_one_item(scope)) return sh_bind_last_item(scope, expression);
    if (scope.code < 0 || word.kind == SH_WORD_PLACE)
        return SH_BINDING_SLIP(scope, expression, "question.about_a_card",
                               sh_quote_token(expression->token).text);
    if (word.kind == SH_WORD_PARITY) return bind_even_or_odd(scope, expression);
    return bind_cell(scope, expression, word.column);
}
