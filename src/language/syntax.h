/* A question as a tree. The grammar, from the loosest binding to the tightest:
 *
 *     either     = both {"or" both}
 *     both       = negation {"and" negation}
 *     negation   = "not" negation | comparison
 *     comparison = sum {("==" | "<" | ...) sum} | sum ["not"] "in" list
 *     sum        = product {("+" | "-") product}
 *     product    = r_product {("*" | "/" | "//" | "%") r_product}
 *     r_product  = signed {("%/%" | "%%") signed}
 *     signed     = ("-" | "+") signed | atom [("**" | "^") signed]
 *     atom       = number | text | name ["(" arguments ")"] | "(" either ")"
 *     list       = ["c"] "(" item {"," item} ")" | item
 *     item       = signed ":" signed | sum
 *
 * What the names mean is left to binder.h. */
#ifndef SH_LANGUAGE_SYNTAX_H
#define SH_LANGUAGE_SYNTAX_H

#include "language/words.h"
#include "words/text.h"

enum { SH_DEEPEST_NESTING = 40 };

typedef enum {
    SH_EXPRESSION_WORD,     /* a number, a name or text */
    SH_EXPRESSION_CALL,     /* its parts are the arguments */
    SH_EXPRESSION_KEYED,    /* an argument such as A=4, whose token is the key */
    SH_EXPRESSION_BRACKETS, /* around one part */
    SH_EXPRESSION_PREFIX,   /* "not", "-" or "+" before one part */
    SH_EXPRESSION_CHAIN,    /* parts with operators of one level between them */
    SH_EXPRESSION_IN,       /* a part, then the items of the list; the token is "in" or "not" */
    SH_EXPRESSION_RANGE     /* an item such as 15:17 */
} sh_expression_kind;

typedef struct sh_expression sh_expression;
struct sh_expression {
    sh_expression_kind kind;
    const sh_token *token;
    const sh_token *joint; /* in a chain, the operator before this part */
    sh_expression *parts, *next;

    /* These are set by meanings.h. */
    sh_word word;   /* that the token means */
    int lag;        /* how far `previous` looks back in it */
    bool is_linked; /* it has `previous` or `place` */
};

static inline const sh_expression *sh_inside_brackets(const sh_expression *expression)
{
    while (expression->kind == SH_EXPRESSION_BRACKETS) expression = expression->parts;
    return expression;
}

typedef struct {
    char question[SH_LONGEST_QUESTION + 1]; /* with full-width letters and signs made narrow */
    sh_expression *root;
    int token_count;
    sh_token tokens[SH_MOST_TOKENS + 1];
    sh_expression expressions[SH_MOST_TOKENS];
} sh_syntax;

SH_MUST_CHECK sh_status sh_parse_question(const char *question, sh_syntax *out, sh_error *error);

/* Writes an expression with the usual spaces, and with Python's operators for R's. */
void sh_spell_expression(sh_text *text, const sh_expression *expression);

#endif
