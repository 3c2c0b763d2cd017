/* The text of a question as words, numbers and signs. */
#ifndef SH_LANGUAGE_TOKENS_H
#define SH_LANGUAGE_TOKENS_H

#include "words/error.h"

enum {
    SH_LONGEST_QUESTION = 65536, /* bytes */
    SH_MOST_TOKENS = 2000,
    SH_GREATEST_NUMBER = 2000000000
};

typedef enum {
    SH_TOKEN_END,
    SH_TOKEN_NUMBER,
    SH_TOKEN_NAME,
    SH_TOKEN_TEXT,
    SH_TOKEN_OPEN,
    SH_TOKEN_CLOSE,
    SH_TOKEN_COMMA,
    SH_TOKEN_COLON,
    SH_TOKEN_ASSIGN,
    SH_TOKEN_NOT,
    /* The operators, from those that bind most loosely. */
    SH_TOKEN_OR,
    SH_TOKEN_AND,
    SH_TOKEN_EQUAL,
    SH_TOKEN_UNEQUAL,
    SH_TOKEN_LESS,
    SH_TOKEN_AT_MOST,
    SH_TOKEN_GREATER,
    SH_TOKEN_AT_LEAST,
    SH_TOKEN_IN,
    SH_TOKEN_PLUS,
    SH_TOKEN_MINUS,
    SH_TOKEN_TIMES,
    SH_TOKEN_SLASH,
    SH_TOKEN_DIVIDE,
    SH_TOKEN_MODULO,
    SH_TOKEN_R_DIVIDE, /* %/% and %% bind more tightly than *, as they do in R */
    SH_TOKEN_R_MODULO,
    SH_TOKEN_POWER
} sh_token_kind;

typedef struct {
    sh_token_kind kind;
    const char *start; /* in the question; for text, inside its quotes */
    int length;
    int32_t number, denominator; /* 3.5 is 7 over 2 */
} sh_token;

/* Writes the tokens, and one more for the end. */
SH_MUST_CHECK sh_status sh_read_tokens(const char *question, sh_token out[SH_MOST_TOKENS + 1],
                                       sh_error *error);

/* The usual spelling of an operator. */
const char *sh_operator_text(sh_token_kind kind);

/* Whether a name can only be read between back quotes, as `mana cost` can. */
bool sh_needs_back_quotes(const sh_token *name);

bool sh_token_is(const sh_token *token, const char *word);
sh_excerpt sh_quote_token(const sh_token *token);

/* Passes a status on, and puts the place `at` of the question in front of a failure's message. */
sh_status sh_at_place(const char *question, const char *at, sh_status status, sh_error *error);

#define SH_SLIP(question, at, error, ...)                                                          \
    (sh_at_place(question, at, SH_REFUSE_AS(error, __VA_ARGS__), error), SH_INVALID)

#endif
