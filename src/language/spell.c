/* The one spelling that equal questions share, in whichever language they were typed. */
#include "language/syntax.h"
#include "numbers/meant.h"

#include <string.h>

static void spell_token(sh_text *text, const sh_token *token)
{
    const char *quote = memchr(token->start, '\'', (size_t)token->length) ? "\"" : "'";
    if (token->kind != SH_TOKEN_TEXT) quote = sh_needs_back_quotes(token) ? "`" : "";
    if (token->kind == SH_TOKEN_NUMBER) {
        sh_excerpt number = sh_spell_ratio((sh_ratio){token->number, token->denominator});
        sh_write(text, strchr(number.text, '/') ? "(%s)" : "%s", number.text);
        return;
    }
    sh_write(text, "%s", quote);
    for (const char *letter = token->start; letter < token->start + token->length; letter++)
        sh_write(text, "%c", (unsigned char)*letter < ' ' ? ' ' : *letter);
    sh_write(text, "%s", quote);
}

static void spell_list(sh_text *text, const sh_expression *first)
{
    sh_write(text, "(");
    for (const sh_expression *part = first; part; part = part->next) {
        sh_spell_expression(text, part);
        if (part->next) sh_write(text, ", ");
    }
    sh_write(text, ")");
}

/* R's a * b %% c is a * (b % c). */
static void spell_chain(sh_text *text, const sh_expression *chain)
{
    for (const sh_expression *part = chain->parts; part; part = part->next) {
        bool needs_brackets = part->joint && part->joint->kind >= SH_TOKEN_TIMES &&
                              part->kind == SH_EXPRESSION_CHAIN &&
                              part->token->kind != SH_TOKEN_POWER;
        if (part->joint) sh_write(text, " %s ", sh_operator_text(part->joint->kind));
        if (needs_brackets) sh_write(text, "(");
        sh_spell_expression(text, part);
        if (needs_brackets) sh_write(text, ")");
    }
}

void sh_spell_expression(sh_text *text, const sh_expression *expression)
{
    bool negated = expression->token->kind == SH_TOKEN_NOT;
    switch (expression->kind) {
    case SH_EXPRESSION_WORD: spell_token(text, expression->token); break;
    case SH_EXPRESSION_BRACKETS: spell_list(text, expression->parts); break;
    case SH_EXPRESSION_CHAIN: spell_chain(text, expression); break;
    case SH_EXPRESSION_CALL:
        spell_token(text, expression->token);
        spell_list(text, expression->parts);
        break;
    case SH_EXPRESSION_KEYED:
        spell_token(text, expression->token);
        sh_write(text, "=");
        sh_spell_expression(text, expression->parts);
        break;
    case SH_EXPRESSION_PREFIX:
        sh_write(text, "%s", negated ? "not " : sh_operator_text(expression->token->kind));
        sh_spell_expression(text, expression->parts);
        break;
    case SH_EXPRESSION_IN:
        sh_spell_expression(text, expression->parts);
        sh_write(text, negated ? " not in " : " in ");
        spell_list(text, expression->parts->next);
        break;
    case SH_EXPRESSION_RANGE:
        sh_spell_expression(text, expression->parts);
        sh_write(text, ":");
        sh_spell_expression(text, expression->parts->next);
        break;
    }
}
