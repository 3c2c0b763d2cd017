/* What the parts of the binder share: bind.c, bind_arithmetic.c and bind_comparisons.c have the
 * operators, bind_words.c, bind_poker.c and bind_items.c the names, bind_calls.c, bind_order.c and
 * bind_summaries.c the functions, and types.c the rules of types.
 *
 * An expression about one item, such as the `red and face` of count(red and face), is bound once
 * for each code. Each time it comes to a constant, and those make the table of a feature. One with
 * `place` or `previous` is bound just once, to nodes, and those make its rule: see tabulate.c. */
#ifndef SH_LANGUAGE_BINDER_H
#define SH_LANGUAGE_BINDER_H

#include "base/integers.h"
#include "language/linear.h"
#include "language/term.h"
#include "language/words.h"

enum { SH_WHOLE_HAND_SCOPE = -1, SH_RULE_SCOPE = -2, SH_DEEPEST_TREE = 3 * SH_DEEPEST_NESTING };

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
    bool every_player; /* the player is each one in turn */
    int code;          /* the one item that is meant, or one of the two scopes */
    int lag;           /* in a rule: how many places back the item is */
    sh_stage_range stages;
    const sh_expression *wanted_truth; /* the latest that must be true or false */
    bool needs_numbers;                /* inside sum and its like, where a name is no value */
    bool is_until;                     /* a word about one item is about the latest */
    int depth;                         /* of the expression in its tree */
    bool only_tells_apart; /* inside distinct and pattern, where any numbers would do as labels */
} sh_scope;

static inline bool sh_binding_ok(sh_scope scope)
{
    return scope.program->status == SH_OK;
}

static inline const sh_kinds *sh_kinds_in(sh_scope scope)
{
    return &scope.program->setup->kinds;
}

static inline int sh_first_code_in(sh_scope scope)
{
    return sh_stage_at(scope.program->setup, scope.stages.first).first;
}

static inline int sh_end_code_in(sh_scope scope)
{
    return sh_stage_at(scope.program->setup, scope.stages.end - 1).end;
}

/* A feature of the scope's items, with a table of zeros. */
sh_feature sh_new_feature(sh_scope scope, sh_feature_kind kind);

/* How many items the scope has: at least and at most, and in each deal. */
sh_extent sh_items_in(sh_scope scope);
sh_operand sh_count_of_items(sh_scope scope, const sh_expression *expression);

/* Keeps the first failure, whose message is in `cause`, with the place of the expression. */
SH_OWN_FRAME sh_term sh_binding_failure(sh_scope scope, const sh_expression *expression,
                                        sh_status status, const sh_error *cause);

/* The same, for a code of the catalogue and its values. For a source, an entry of the topic "item"
 * with the same name takes its place. */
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

/* Arithmetic on two such numbers, which may be fractions. */
sh_term sh_calculate(sh_scope scope, const sh_expression *expression, sh_term a, sh_token_kind sign,
                     sh_term b);

sh_term sh_fixed_fraction(int32_t numerator, int32_t denominator);

/* Gives two numbers one denominator. */
void sh_share_denominator(sh_scope scope, sh_term *a, sh_term *b);

/* Makes a term one that may be absent. */
sh_term sh_unless_absent(sh_scope scope, sh_term term, sh_operand is_absent);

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

SH_OWN_FRAME sh_term sh_bind_arithmetic(sh_scope scope, const sh_expression *chain);
SH_OWN_FRAME sh_term sh_bind_size(sh_scope scope, const sh_expression *call); /* abs */
SH_OWN_FRAME sh_term sh_bind_parity(sh_scope scope, const sh_expression *call);
SH_OWN_FRAME sh_term sh_bind_item_word(sh_scope scope, const sh_expression *expression);
SH_OWN_FRAME sh_term sh_bind_order(sh_scope scope, const sh_expression *call);
SH_OWN_FRAME sh_term sh_bind_comparisons(sh_scope scope, const sh_expression *chain);
SH_OWN_FRAME sh_term sh_bind_membership(sh_scope scope, const sh_expression *expression);
SH_OWN_FRAME sh_term sh_bind_word(sh_scope scope, const sh_expression *expression);
SH_OWN_FRAME sh_term sh_bind_poker_word(sh_scope scope, const sh_expression *expression,
                                        sh_word word);
sh_term sh_bind_level(sh_scope scope, const sh_expression *expression, sh_category category);
SH_OWN_FRAME sh_term sh_bind_call(sh_scope scope, const sh_expression *call);
SH_OWN_FRAME sh_term sh_bind_summary(sh_scope scope, const sh_expression *call,
                                     sh_word_kind function);

/* Fills the feature's table or rule with an expression about one item. The term has no operand. */
SH_OWN_FRAME sh_term sh_tabulate(sh_scope scope, const sh_expression *expression, bool is_condition,
                                 sh_feature *feature);

/* In a rule: `place`, or a part that is about one item alone. */
SH_OWN_FRAME sh_term sh_bind_rule_leaf(sh_scope scope, const sh_expression *expression);

/* Whether a word about one item may stand alone here; and then its meaning. */
bool sh_has_one_item(sh_scope scope);
SH_OWN_FRAME sh_term sh_bind_last_item(sh_scope scope, const sh_expression *expression);

/* Makes a term absent where the scope has too few items for the feature to see one. */
sh_term sh_unless_too_few(sh_scope scope, const sh_expression *expression, sh_term term,
                          const sh_feature *feature);

/* A name beside a term of that type. */
sh_term sh_bind_label(sh_scope scope, const sh_expression *expression, sh_term other);

/* Fails for a word that means nothing for the source, and suggests one. */
sh_term sh_refuse_item_word(sh_scope scope, const sh_expression *expression);

/* The word that is all of an expression, in any brackets; or one that is unknown. */
static inline sh_word sh_lone_word(const sh_expression *expression)
{
    expression = sh_inside_brackets(expression);
    return expression->kind == SH_EXPRESSION_WORD ? expression->word : (sh_word){0};
}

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

/* Adds a feature of the scope's items, whose table or rule is set. */
sh_operand sh_bind_feature(sh_scope scope, const sh_expression *expression, sh_feature *feature);

#endif
