/* Recursive descent, with a function for each rule of the grammar in syntax.h. Each returns NULL
 * after a failure. */
#include "language/syntax.h"

#include "base/utf8.h"
#include "language/words.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    sh_syntax *syntax;
    const sh_token *next;
    int expression_count, depth;
    sh_status status;
    sh_error *error;
} question_parser;

#define PARSE_SLIP(parser, token, ...)                                                             \
    ((parser)->status =                                                                            \
         SH_SLIP((parser)->syntax->question, (token)->start, (parser)->error, __VA_ARGS__),        \
     (sh_expression *)NULL)

typedef sh_expression *grammar_rule(question_parser *parser);
static grammar_rule parse_either, parse_sum;

/* Each expression has a token of its own, so there is always room. */
static sh_expression *new_expression(question_parser *parser, sh_expression_kind kind,
                                     const sh_token *token, sh_expression *parts)
{
    if (parser->status != SH_OK) return NULL;
    sh_expression *expression = &parser->syntax->expressions[parser->expression_count++];
    *expression = (sh_expression){.kind = kind, .token = token, .parts = parts};
    return expression;
}

static bool accept_token(question_parser *parser, sh_token_kind kind)
{
    if (parser->next->kind != kind) return false;
    parser->next++;
    return true;
}

static sh_expression *parse_nested(question_parser *parser, grammar_rule *rule)
{
    if (++parser->depth > SH_DEEPEST_NESTING) {
        sh_set_error(parser->error, SH_SENTENCE("question.too_deep", SH_DEEPEST_NESTING));
        parser->status =
            sh_at_place(parser->syntax->question, parser->next->start, SH_TOO_LARGE, parser->error);
        return NULL;
    }
    sh_expression *expression = rule(parser);
    parser->depth--;
    return expression;
}

/* For a token that follows a whole expression, and cannot. */
static sh_expression *refuse_follower(question_parser *parser)
{
    const sh_token *token = parser->next;
    char joined[2 * sizeof(sh_excerpt)];
    snprintf(joined, sizeof joined, "%s_%s", sh_quote_token(token - 1).text,
             sh_quote_token(token).text);
    const char *meant = token->kind == SH_TOKEN_NAME ? sh_word_beginning(joined) : NULL;
    if (meant) return PARSE_SLIP(parser, token - 1, "question.space_in_name", meant);
    switch (token->kind) {
    case SH_TOKEN_ASSIGN: return PARSE_SLIP(parser, token, "question.single_equals");
    case SH_TOKEN_CLOSE: return PARSE_SLIP(parser, token, "question.unopened_bracket");
    case SH_TOKEN_COMMA: return PARSE_SLIP(parser, token, "question.comma");
    case SH_TOKEN_COLON: return PARSE_SLIP(parser, token, "question.stray_range");
    default: return PARSE_SLIP(parser, token, "question.no_operator", sh_quote_token(token).text);
    }
}

static sh_expression *close_bracket(question_parser *parser, const sh_token *open,
                                    sh_expression *inside)
{
    if (parser->status != SH_OK) return NULL;
    if (accept_token(parser, SH_TOKEN_CLOSE)) {
        bool are_alike = (*open->start == '[') == (*parser->next[-1].start == ']');
        return are_alike ? inside : PARSE_SLIP(parser, open, "question.unlike_brackets");
    }
    if (parser->next->kind != SH_TOKEN_END) return refuse_follower(parser);
    return PARSE_SLIP(parser, open, "question.open_bracket");
}

/* Reads from just after an opening bracket to just after the closing one. */
static sh_expression *parse_commas(question_parser *parser, grammar_rule *rule)
{
    const sh_token *open = parser->next - 1;
    sh_expression *first = NULL, **last = &first;
    while (parser->next->kind != SH_TOKEN_CLOSE && (*last = parse_nested(parser, rule))) {
        last = &(*last)->next;
        if (!accept_token(parser, SH_TOKEN_COMMA)) break;
    }
    return close_bracket(parser, open, first);
}

static sh_expression *parse_keyed(question_parser *parser)
{
    const sh_token *key = parser->next;
    if (key->kind == SH_TOKEN_END || key[1].kind != SH_TOKEN_ASSIGN)
        return PARSE_SLIP(parser, key, "question.no_points");
    parser->next += 2;
    return new_expression(parser, SH_EXPRESSION_KEYED, key, parse_sum(parser));
}

static sh_expression *parse_atom(question_parser *parser)
{
    const sh_token *token = parser->next;
    if (token->kind == SH_TOKEN_END) return PARSE_SLIP(parser, token, "question.ends_early");
    parser->next++;
    switch (token->kind) {
    case SH_TOKEN_OPEN:
        return new_expression(parser, SH_EXPRESSION_BRACKETS, token,
                              close_bracket(parser, token, parse_nested(parser, parse_either)));
    case SH_TOKEN_NAME:
        if (!accept_token(parser, SH_TOKEN_OPEN)) break;
        return new_expression(
            parser, SH_EXPRESSION_CALL, token,
            parse_commas(parser, sh_token_is(token, "points") ? parse_keyed : parse_either));
    case SH_TOKEN_NUMBER:
    case SH_TOKEN_TEXT: break;
    default: return PARSE_SLIP(parser, token, "question.no_operand", sh_quote_token(token).text);
    }
    return new_expression(parser, SH_EXPRESSION_WORD, token, NULL);
}

static sh_expression *parse_signed(question_parser *parser)
{
    const sh_token *sign = parser->next;
    if (accept_token(parser, SH_TOKEN_MINUS) || accept_token(parser, SH_TOKEN_PLUS))
        return new_expression(parser, SH_EXPRESSION_PREFIX, sign,
                              parse_nested(parser, parse_signed));
    sh_expression *base = parse_atom(parser);
    sign = parser->next;
    if (!base || !accept_token(parser, SH_TOKEN_POWER)) return base;
    base->next = parse_nested(parser, parse_signed);
    if (base->next) base->next->joint = sign;
    return new_expression(parser, SH_EXPRESSION_CHAIN, sign, base);
}

/* Adds to `first` the parts that follow it after operators from `least` to `greatest`. */
static sh_expression *parse_chain(question_parser *parser, sh_expression *first,
                                  sh_token_kind least, sh_token_kind greatest, grammar_rule *rule)
{
    sh_expression *last = first;
    while (last && parser->next->kind >= least && parser->next->kind <= greatest) {
        const sh_token *joint = parser->next++;
        last = last->next = rule(parser);
        if (last) last->joint = joint;
    }
    if (!last) return NULL;
    return last == first ? first
                         : new_expression(parser, SH_EXPRESSION_CHAIN, first->next->joint, first);
}

static sh_expression *parse_r_product(question_parser *parser)
{
    return parse_chain(parser, parse_signed(parser), SH_TOKEN_R_DIVIDE, SH_TOKEN_R_MODULO,
                       parse_signed);
}

static sh_expression *parse_product(question_parser *parser)
{
    return parse_chain(parser, parse_r_product(parser), SH_TOKEN_TIMES, SH_TOKEN_MODULO,
                       parse_r_product);
}

static sh_expression *parse_sum(question_parser *parser)
{
    return parse_chain(parser, parse_product(parser), SH_TOKEN_PLUS, SH_TOKEN_MINUS, parse_product);
}

static bool is_plain_number(const sh_expression *expression)
{
    return expression && expression->token->kind == SH_TOKEN_NUMBER &&
           expression->token->denominator == 1;
}

/* Whether a list is just two numbers, of which the second is greater by `gap` or more. */
static bool are_two_rising_numbers(const sh_expression *first, int gap)
{
    return is_plain_number(first) && is_plain_number(first->next) && !first->next->next &&
           first->next->token->number - first->token->number >= gap;
}

/* `hearts in 2-4` would ask for minus two hearts. A pattern, such as 3-2, never rises. */
static sh_expression *parse_compared(question_parser *parser)
{
    sh_expression *sum = parse_sum(parser);
    if (!sum) return NULL;
    bool is_difference = sum->kind == SH_EXPRESSION_CHAIN && sum->token->kind == SH_TOKEN_MINUS;
    if (!is_difference || !are_two_rising_numbers(sum->parts, 1)) return sum;
    return PARSE_SLIP(parser, sum->parts->token, "question.dash_range", sum->parts->token->number,
                      sum->parts->next->token->number);
}

/* `1:2 + 1` is 2:3 in R, and 1:3 in Python. */
static sh_expression *parse_item(question_parser *parser)
{
    sh_expression *from = parse_compared(parser);
    const sh_token *colon = parser->next;
    if (!from || !accept_token(parser, SH_TOKEN_COLON)) return from;
    const sh_expression *to = from->next = parse_sum(parser);
    if (to && (from->kind == SH_EXPRESSION_CHAIN || to->kind == SH_EXPRESSION_CHAIN))
        return PARSE_SLIP(parser, colon, "question.range_in_arithmetic");
    return new_expression(parser, SH_EXPRESSION_RANGE, colon, from);
}

/* `[15, 17]` is a list in Python, and an interval in a textbook. */
static sh_expression *parse_list(question_parser *parser)
{
    if (sh_token_is(parser->next, "c") && parser->next[1].kind == SH_TOKEN_OPEN) parser->next++;
    const sh_token *open = parser->next;
    if (!accept_token(parser, SH_TOKEN_OPEN)) return parse_item(parser);
    sh_expression *items = parse_commas(parser, parse_item);
    if (*open->start != '[' || !are_two_rising_numbers(items, 2)) return items;
    return PARSE_SLIP(parser, open, "question.list_or_interval", items->token->number,
                      items->next->token->number);
}

/* `a != b != c` would not say that a and c differ. */
static sh_expression *parse_relations(question_parser *parser, sh_expression *first)
{
    sh_expression *chain =
        parse_chain(parser, first, SH_TOKEN_EQUAL, SH_TOKEN_AT_LEAST, parse_compared);
    if (!first || !chain || chain == first) return chain;
    for (const sh_expression *part = first->next; part->next; part = part->next)
        if (part->joint->kind == SH_TOKEN_UNEQUAL && part->next->joint->kind == SH_TOKEN_UNEQUAL)
            return PARSE_SLIP(parser, part->next->joint, "question.unequal_chain");
    return chain;
}

static sh_expression *parse_comparison(question_parser *parser)
{
    sh_expression *first = parse_sum(parser);
    const sh_token *token = parser->next;
    if (first && token->kind == SH_TOKEN_NOT && token[1].kind == SH_TOKEN_IN) parser->next++;
    if (!first || !accept_token(parser, SH_TOKEN_IN)) return parse_relations(parser, first);
    first->next = parse_list(parser);
    if (!first->next && parser->status == SH_OK)
        return PARSE_SLIP(parser, token, "question.empty_list");
    return new_expression(parser, SH_EXPRESSION_IN, token, first);
}

static sh_expression *parse_negation(question_parser *parser)
{
    const sh_token *token = parser->next;
    if (!accept_token(parser, SH_TOKEN_NOT)) return parse_comparison(parser);
    return new_expression(parser, SH_EXPRESSION_PREFIX, token,
                          parse_nested(parser, parse_negation));
}

static sh_expression *parse_both(question_parser *parser)
{
    return parse_chain(parser, parse_negation(parser), SH_TOKEN_AND, SH_TOKEN_AND, parse_negation);
}

static sh_expression *parse_either(question_parser *parser)
{
    return parse_chain(parser, parse_both(parser), SH_TOKEN_OR, SH_TOKEN_OR, parse_both);
}

sh_status sh_parse_question(const char *question, sh_syntax *out, sh_error *error)
{
    if (strnlen(question, SH_LONGEST_QUESTION + 1) > SH_LONGEST_QUESTION)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "question.too_long");
    sh_copy_narrow(question, out->question);
    SH_TRY(sh_read_tokens(out->question, out->tokens, error));
    question_parser parser = {.syntax = out, .next = out->tokens, .error = error};
    out->root = parse_either(&parser);
    if (out->root && parser.next->kind != SH_TOKEN_END) refuse_follower(&parser);
    out->token_count = (int)(parser.next - out->tokens) + 1;
    return parser.status;
}
