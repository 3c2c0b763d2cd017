/* What the parts of the binder share: bind.c and bind_comparisons.c have the operators,
 * bind_words.c the names, bind_calls.c and bind_summaries.c the functions, and types.c the rules of
 * types.
 *
 * An expression about one card, such as the `red and face` of count(red and face), is bound once
 * for each card of the deck. Each time it comes to a constant, and those make the table of a
 * feature.
 */
#ifndef SH_LANGUAGE_BINDER_H
#define SH_LANGUAGE_BINDER_H

#include "base/integers.h"
#include "language/term.h"
#include "language/words.h"

enum { SH_WHOLE_HAND_SCOPE = -1, SH_DEEPEST_TREE = 3 * SH_DEEPEST_NESTING };

/* Inlined, such a function would add its variables to every level of the recursion, and a deep
 * question would overflow a small stack. */
#define SH_OWN_FRAME __attribute__((noinline))

typedef struct {
    bool is_bound;
    sh_term term;
} sh_table_term;

/* Passed by value, so that a function can narrow it for its arguments. */
typedef struct {
    sh_program *program; /* holds the first failure; after it, terms mean nothing */
    const char *question;
    sh_table_term *tables; /* by token: what each of a table's functions came to */
    const sh_token *first_token;
    sh_hand_stretch stretch;
    bool every_player;     /* the player is each one in turn */
    int code;              /* the one card that is meant, or SH_WHOLE_HAND_SCOPE */
    int depth;             /* of the expression in its tree */
    bool only_tells_apart; /* inside distinct and pattern, where any numbers would do as labels */
} sh_scope;

static inline bool sh_binding_ok(sh_scope scope)
{
    return scope.program->status == SH_OK;
}

/* Keeps the first failure, whose message is in `cause`, with the place of the expression. */
SH_OWN_FRAME sh_term sh_binding_failure(sh_scope scope, const sh_expression *expression,
                                        sh_status status, const sh_error *cause);

/* The same, for a code of the catalogue and its values. */
#define SH_BINDING_SLIP(scope, expression, ...)                                                    \
    sh_binding_slip(scope, expression, SH_SENTENCE(__VA_ARGS__))

SH_OWN_FRAME sh_term sh_binding_slip(sh_scope scope, const sh_expression *expression,
                                     const sh_phrase_part *sentence);

static inline sh_term sh_term_of(sh_type type, sh_operand operand)
{
    return (sh_term){.operand = operand, .type = type};
}

static inline bool sh_comes_from_ranks(sh_term term)
{
    return term.type == SH_RANK_TYPE || term.type == SH_RANK_NUMBER_TYPE;
}

sh_term sh_bind(sh_scope scope, const sh_expression *expression);

/* These fail for an expression of another type. A value is anything but a rank's name. */
sh_term sh_bind_value(sh_scope scope, const sh_expression *expression);
sh_operand sh_bind_truth(sh_scope scope, const sh_expression *expression);
sh_term sh_bind_number(sh_scope scope, const sh_expression *expression);
int32_t sh_bind_constant(sh_scope scope, const sh_expression *expression);

/* A term as arithmetic takes it: a fixed number, a count, a number from ranks, or a rank's name. */
SH_OWN_FRAME sh_term sh_as_number(sh_scope scope, const sh_expression *expression, sh_term term);

/* The type of arithmetic on two such numbers. */
sh_term sh_mixed_number(sh_scope scope, const sh_expression *expression, sh_term a, sh_term b);

/* The type of a value that is one of two terms, which are converted to it. */
sh_term sh_either_of(sh_scope scope, const sh_expression *expression, sh_term *a, sh_term *b);

/* The same term, with a failure in place of none. */
sh_term sh_without_none(sh_scope scope, const sh_expression *expression, sh_term term);

/* Fails for a place that may be none only because five cards were assumed. */
void sh_check_place_is_meant(sh_scope scope, const sh_expression *expression, sh_term term);

/* These fail: for `b`, which does not go with `a`; and for a rank's name that meets no rank. */
SH_OWN_FRAME sh_term sh_refuse_types(sh_scope scope, const sh_expression *expression, sh_term a,
                                     sh_term b);
sh_term sh_refuse_rank_name(sh_scope scope, sh_term term);

SH_OWN_FRAME sh_term sh_bind_comparisons(sh_scope scope, const sh_expression *chain);
SH_OWN_FRAME sh_term sh_bind_membership(sh_scope scope, const sh_expression *expression);
SH_OWN_FRAME sh_term sh_bind_word(sh_scope scope, const sh_expression *expression);
SH_OWN_FRAME sh_term sh_bind_call(sh_scope scope, const sh_expression *call);
SH_OWN_FRAME sh_term sh_bind_summary(sh_scope scope, const sh_expression *call,
                                     sh_word_kind function);

/* Fills the feature's table with an expression about one card. The term has only its type. */
sh_term sh_tabulate(sh_scope scope, const sh_expression *expression, bool is_condition,
                    sh_feature *feature);

/* The word that is all of an expression, in any brackets; or one that is unknown. */
sh_word sh_lone_word(const sh_expression *expression);

static inline bool sh_names_a_category(const sh_expression *expression)
{
    return sh_lone_word(expression).kind == SH_WORD_CATEGORY_NAME;
}

/* Whether an expression takes its meaning from what it is compared with: `flush`, `ace` or '3-2'.
 */
bool sh_is_adaptable(const sh_expression *expression);
SH_OWN_FRAME sh_term sh_bind_beside(sh_scope scope, const sh_expression *expression, sh_term other);

/* Fails for an unknown word, with the likely mend. */
sh_word sh_known_word(sh_scope scope, const sh_expression *expression);

/* Fails inside an expression about one card. */
bool sh_is_about_a_hand(sh_scope scope, const sh_expression *expression, sh_word word);

/* Adds a feature of the scope's cards, whose kind and table are set. */
sh_operand sh_bind_feature(sh_scope scope, const sh_expression *expression, sh_feature *feature);

#endif
