#include "language/meanings.h"

#include "base/integers.h"
#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_MEANING = 256 };

/* A question's full-width letters and signs have been made narrow. */
static bool is_typed_as(const char *name, const char *typed)
{
    char narrow[LONGEST_MEANING];
    if (strlen(name) >= sizeof narrow) return false;
    sh_copy_narrow(name, narrow);
    return strcmp(narrow, typed) == 0;
}

static int find_label(const sh_source *source, const char *typed)
{
    int label = sh_find_name(&source->labels, typed, strlen(typed));
    for (int i = 0; label < 0 && i < source->labels.count; i++)
        if (is_typed_as(source->labels.texts[i], typed)) label = i;
    return label;
}

/* `reds`, `boxes` and `pennies` mean red, box and penny, and `head` means heads. */
static int find_other_number(const sh_source *source, const char *typed)
{
    static const char *const endings[][2] = {{"s", ""}, {"es", ""}, {"ies", "y"}, {"", "s"}};
    int label = -1;
    for (size_t i = 0; label < 0 && i < SH_COUNT_OF(endings); i++) {
        int stem = (int)strlen(typed) - (int)strlen(endings[i][0]);
        char other[LONGEST_MEANING + 1];
        if (stem < 1 || strcmp(typed + stem, endings[i][0]) != 0) continue;
        int length = snprintf(other, sizeof other, "%.*s%s", stem, typed, endings[i][1]);
        label = sh_find_name(&source->labels, other, (size_t)length);
    }
    return label;
}

static int column_of_label(const sh_source *source, int32_t label)
{
    int found = -1, columns = 0;
    for (int column = 0; column < source->column_count && found != SH_VALUE_COLUMN; column++) {
        int code = 0;
        while (code < source->count && source->columns[column].values[code] != label) code++;
        if (code == source->count) continue;
        found = column;
        columns++;
    }
    return columns == 1 ? found : -1;
}

static sh_word word_of_source(const sh_source *source, const sh_expression *expression,
                              bool is_a_word)
{
    const sh_token *token = expression->token;
    char typed[LONGEST_MEANING];
    if (token->length >= LONGEST_MEANING) return (sh_word){0};
    snprintf(typed, sizeof typed, "%.*s", token->length, token->start);
    sh_word stage = {0};
    for (int i = 0; sh_has_stages(source) && i < source->stage_count; i++)
        if (token->kind == SH_TOKEN_NAME && is_typed_as(source->stages[i].name, typed))
            stage = (sh_word){source->stages[i].name, SH_WORD_STAGE, .value = i};
    if (expression->kind == SH_EXPRESSION_CALL) return stage;
    for (int i = 1; token->kind == SH_TOKEN_NAME && i < source->column_count; i++)
        if (is_typed_as(source->columns[i].name, typed))
            return (sh_word){source->columns[i].name, SH_WORD_COLUMN, .column = i};
    if (expression->word.kind == SH_WORD_TRUTH && find_label(source, typed) < 0)
        snprintf(typed, sizeof typed, "%s", expression->word.value ? "true" : "false");
    int label = find_label(source, typed);
    if (label < 0 && token->kind == SH_TOKEN_NAME) label = find_other_number(source, typed);
    if (label < 0) return is_a_word ? (sh_word){0} : stage;
    return (sh_word){source->labels.texts[label], SH_WORD_NAME, SH_FIRST_LABEL + label,
                     .column = column_of_label(source, SH_FIRST_LABEL + label)};
}

/* The words for cards are hidden without a word. So is a function's name where nothing is called.
 */
static bool could_be_meant(sh_word word, const sh_expression *expression)
{
    if (expression->kind == SH_EXPRESSION_CALL) return word.kind >= SH_WORD_PARITY;
    return word.kind == SH_WORD_TRUTH ||
           (word.kind >= SH_WORD_VALUE && word.kind <= SH_WORD_PARITY);
}

const sh_token *sh_find_meanings(sh_expression *root, const sh_source *source, bool prefers_words)
{
    const sh_token *hidden = NULL;
    bool is_named = (root->kind == SH_EXPRESSION_WORD || root->kind == SH_EXPRESSION_CALL) &&
                    root->token->kind != SH_TOKEN_NUMBER;
    root->word = is_named ? sh_look_up_word(root->token) : (sh_word){0};
    sh_word own = is_named && source ? word_of_source(source, root, root->word.text) : (sh_word){0};
    if (own.text && could_be_meant(root->word, root)) hidden = root->token;
    if (own.text && !(hidden && prefers_words)) root->word = own;

    bool looks_back = root->word.kind == SH_WORD_PREVIOUS && root->kind == SH_EXPRESSION_CALL;
    root->lag = 0;
    root->is_linked = looks_back || root->word.kind == SH_WORD_PLACE;
    for (sh_expression *part = root->parts; part; part = part->next) {
        const sh_token *inner = sh_find_meanings(part, source, prefers_words);
        if (!hidden) hidden = inner;
        root->lag = sh_max(root->lag, part->lag + looks_back);
        root->is_linked |= part->is_linked;
    }
    return hidden;
}

const char *sh_source_word(const sh_source *source, size_t index)
{
    size_t labels = (size_t)source->labels.count, columns = (size_t)source->column_count;
    if (index < labels) return source->labels.texts[index];
    if (index < labels + columns) return source->columns[index - labels].name;
    index -= labels + columns;
    return index < (size_t)source->stage_count ? source->stages[index].name : NULL;
}
