#include "language/tokens.h"
#include "numbers/meant.h"

#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

/* A sign comes before any other that begins it. */
// clang-format off
static const struct {
    const char *text;
    sh_token_kind kind;
} token_signs[] = {
    {"or", SH_TOKEN_OR}, {"and", SH_TOKEN_AND}, {"not", SH_TOKEN_NOT}, {"in", SH_TOKEN_IN},
    {"==", SH_TOKEN_EQUAL}, {"!=", SH_TOKEN_UNEQUAL}, {"<=", SH_TOKEN_AT_MOST},
    {">=", SH_TOKEN_AT_LEAST}, {"<", SH_TOKEN_LESS}, {">", SH_TOKEN_GREATER},
    {"≠", SH_TOKEN_UNEQUAL}, {"≤", SH_TOKEN_AT_MOST}, {"≥", SH_TOKEN_AT_LEAST},
    {"≦", SH_TOKEN_AT_MOST}, {"≧", SH_TOKEN_AT_LEAST},
    {"+", SH_TOKEN_PLUS}, {"-", SH_TOKEN_MINUS}, {"−", SH_TOKEN_MINUS},
    {"**", SH_TOKEN_POWER}, {"^", SH_TOKEN_POWER}, {"*", SH_TOKEN_TIMES}, {"×", SH_TOKEN_TIMES},
    {"//", SH_TOKEN_DIVIDE}, {"/", SH_TOKEN_SLASH}, {"÷", SH_TOKEN_SLASH},
    {"%in%", SH_TOKEN_IN}, {"%/%", SH_TOKEN_R_DIVIDE},
    {"%%", SH_TOKEN_R_MODULO}, {"%", SH_TOKEN_MODULO}, {"||", SH_TOKEN_OR}, {"|", SH_TOKEN_OR},
    {"&&", SH_TOKEN_AND}, {"&", SH_TOKEN_AND}, {"!", SH_TOKEN_NOT}, {"=", SH_TOKEN_ASSIGN},
    {"(", SH_TOKEN_OPEN}, {"[", SH_TOKEN_OPEN}, {")", SH_TOKEN_CLOSE}, {"]", SH_TOKEN_CLOSE},
    {",", SH_TOKEN_COMMA}, {"、", SH_TOKEN_COMMA}, {":", SH_TOKEN_COLON}};

static const struct {
    const char *text, *meant;
} mistaken_signs[] = {
    {"=>", ">="}, {"=<", "<="}, {"<>", "!="}, {"===", "=="}};

/* Slides and word processors curl their quotes. R puts back quotes around a name such as `10`. */
static const char *const quote_pairs[][2] = {
    {"'", "'"}, {"\"", "\""}, {"‘", "’"}, {"“", "”"}, {"「", "」"}, {"`", "`"}};
// clang-format on

static bool begins_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static bool is_decimal_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

/* The bytes of the letter at `text`, in any script; or 0. Signs and punctuation lie in the gaps. */
static int length_of_letter(const char *text, const char *end)
{
    const char *after = text;
    uint32_t point = text < end ? sh_utf8_next(&after, end) : 0;
    bool is_letter = ((point | ' ') >= 'a' && (point | ' ') <= 'z') || point == '_' ||
                     (point >= 0xC0 && point < 0x2000 && point != 0xD7 && point != 0xF7) ||
                     (point >= 0x3040 && point < 0xFE00);
    return is_letter && !sh_is_invisible(point) ? (int)(after - text) : 0;
}

static void read_name_token(sh_token *token, const char *end);

const char *sh_operator_text(sh_token_kind kind)
{
    if (kind == SH_TOKEN_R_DIVIDE) kind = SH_TOKEN_DIVIDE;
    if (kind == SH_TOKEN_R_MODULO) kind = SH_TOKEN_MODULO;
    size_t i = 0;
    while (token_signs[i].kind != kind) i++;
    return token_signs[i].text;
}

bool sh_needs_back_quotes(const sh_token *name)
{
    sh_token plain = {.kind = SH_TOKEN_NAME, .start = name->start};
    const char *end = name->start + name->length;
    if (length_of_letter(name->start, end)) read_name_token(&plain, end);
    return plain.kind != SH_TOKEN_NAME || plain.length != name->length || name->length == 0;
}

bool sh_token_is(const sh_token *token, const char *word)
{
    return strlen(word) == (size_t)token->length && begins_with(token->start, word);
}

sh_excerpt sh_quote_token(const sh_token *token)
{
    return sh_excerpt_of(token->start, (size_t)token->length);
}

sh_status sh_at_place(const char *question, const char *at, sh_status status, sh_error *error)
{
    enum { LETTERS_SHOWN_BEFORE = 36 };
    if (status == SH_OK) return status;
    const char *shown = question;
    int place = 1;
    for (const char *next = question; next < at; sh_utf8_next(&next, at))
        if (place++ > LETTERS_SHOWN_BEFORE) sh_utf8_next(&shown, at);
    SH_LOCATE(error, shown > question ? "question.later_place" : "question.place",
              sh_quote(shown).text, place);
    return status;
}

/* R writes 100000 as 1e+05, and may put an L after a number. */
static sh_status read_number_token(sh_token *token, sh_error *error)
{
    static const char digits[] = "0123456789";
    const char *start = token->start, *next = start + strspn(start, digits);
    if (*next == '.') next += 1 + strspn(next + 1, digits);
    bool has_sign = (*next | ' ') == 'e' && (next[1] == '+' || next[1] == '-');
    if ((*next | ' ') == 'e' && is_decimal_digit(next[1 + has_sign]))
        next += 1 + has_sign + strspn(next + 1 + has_sign, digits);
    token->length = (int)(next - start) + (*next == 'L');
    while (*start == '0' && is_decimal_digit(start[1])) start++;
    char text[sizeof(sh_excerpt)];
    int length =
        snprintf(text, sizeof text, "%s%.*s", *start == '.' ? "0" : "", (int)(next - start), start);
    sh_ratio number;
    if (length >= (int)sizeof text || !sh_read_ratio(text, &number))
        number = (sh_ratio){INT64_MAX, 1};
    if (number.denominator == 1 && number.numerator > SH_GREATEST_NUMBER)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "question.number_too_large",
                          sh_quote_token(token).text);
    if (number.numerator > SH_GREATEST_NUMBER || number.denominator > SH_GREATEST_NUMBER)
        return SH_REFUSE_AS(error, "question.too_many_decimals", sh_quote_token(token).text);
    token->number = (int32_t)number.numerator;
    token->denominator = (int32_t)number.denominator;
    return SH_OK;
}

/* R has dots in its names. */
static void read_name_token(sh_token *token, const char *end)
{
    for (int more = 1; more; token->length += more) {
        const char *next = token->start + token->length;
        more = is_decimal_digit(*next) || *next == '.' ? 1 : length_of_letter(next, end);
    }
    for (size_t i = 0; i < SH_COUNT_OF(token_signs); i++)
        if (sh_token_is(token, token_signs[i].text)) token->kind = token_signs[i].kind;
}

static sh_status read_text_token(const char **next, const char *const quotes[2], sh_token *token,
                                 sh_error *error)
{
    const char *start = *next + strlen(quotes[0]), *end = strstr(start, quotes[1]);
    if (!end) return SH_REFUSE_AS(error, "question.open_quote");
    *token = (sh_token){*quotes[0] == '`' ? SH_TOKEN_NAME : SH_TOKEN_TEXT, start,
                        (int)(end - start), 0, 0};
    *next = end + strlen(quotes[1]);
    return SH_OK;
}

static sh_status read_sign_token(sh_token *token, const char *end, sh_error *error)
{
    for (size_t i = 0; i < SH_COUNT_OF(mistaken_signs); i++) {
        const char *sign = mistaken_signs[i].text, *meant = mistaken_signs[i].meant;
        if (!begins_with(token->start, sign)) continue;
        return SH_REFUSE_AS(error, "question.wrong_sign", sign, meant);
    }
    if (*token->start == '~') return SH_REFUSE_AS(error, "question.tilde");
    for (size_t i = 0; i < SH_COUNT_OF(token_signs); i++) {
        if (!begins_with(token->start, token_signs[i].text)) continue;
        token->kind = token_signs[i].kind;
        token->length = (int)strlen(token_signs[i].text);
        return SH_OK;
    }
    const char *after = token->start;
    sh_utf8_next(&after, end);
    return SH_REFUSE_AS(error, "question.stray_character",
                        sh_excerpt_of(token->start, (size_t)(after - token->start)).text);
}

static sh_status read_one_token(const char **next, const char *end, sh_token *token,
                                sh_error *error)
{
    for (size_t i = 0; i < SH_COUNT_OF(quote_pairs); i++)
        if (begins_with(*next, quote_pairs[i][0]))
            return read_text_token(next, quote_pairs[i], token, error);
    bool is_name = length_of_letter(*next, end);
    *token = (sh_token){.kind = is_name ? SH_TOKEN_NAME : SH_TOKEN_NUMBER, .start = *next};
    if (is_name)
        read_name_token(token, end);
    else if (is_decimal_digit((*next)[**next == '.']))
        SH_TRY(read_number_token(token, error));
    else
        SH_TRY(read_sign_token(token, end, error));
    *next += token->length;
    return SH_OK;
}

static const char *past_spaces(const char *next, const char *end)
{
    for (const char *after = next; next < end; next = after) {
        uint32_t point = sh_utf8_next(&after, end);
        if (sh_fold(point) != ' ' && !sh_is_invisible(point) && !(point >= '\t' && point <= '\r'))
            break;
    }
    return next;
}

sh_status sh_read_tokens(const char *question, sh_token out[SH_MOST_TOKENS + 1], sh_error *error)
{
    const char *end = question + strlen(question);
    const char *next = past_spaces(question, end);
    int count = 0;
    for (; next < end && count < SH_MOST_TOKENS; next = past_spaces(next, end)) {
        const char *start = next;
        SH_TRY(
            sh_at_place(question, start, read_one_token(&next, end, &out[count++], error), error));
    }
    if (next < end) return SH_FAIL_AS(error, SH_TOO_LARGE, "question.too_long");
    out[count] = (sh_token){.kind = SH_TOKEN_END, .start = end};
    return SH_OK;
}
