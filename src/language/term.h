/* A value in a question, with its type. */
#ifndef SH_LANGUAGE_TERM_H
#define SH_LANGUAGE_TERM_H

#include "language/program.h"
#include "language/syntax.h"

/* A program knows only whole numbers. The types say what they stand for, and so which operations
 * make sense: see types.c. */
typedef enum {
    SH_FIXED_TYPE,       /* 2, or 2 + 1: it does not come from the cards */
    SH_COUNT_TYPE,       /* aces, points(A=4), hearts - spades */
    SH_PLACE_TYPE,       /* first(ace) */
    SH_RANK_TYPE,        /* rank, max(rank), leading_rank */
    SH_RANK_NUMBER_TYPE, /* sum(rank), rank % 2: computed from ranks */
    SH_RANK_NAME_TYPE,   /* K, or K - 1: it means something only beside one of those two */
    SH_SUIT_TYPE,
    SH_TRUTH_TYPE,
    SH_CATEGORY_TYPE,
    SH_STRENGTH_TYPE,
    SH_PATTERN_TYPE,
    SH_NAME_TYPE /* value, where it may be a name such as 'red' */
} sh_type;

typedef struct {
    sh_operand operand;
    sh_type type;
    const sh_pattern_numbers *patterns; /* for a pattern */
    const sh_expression *name;          /* for a rank's name: the word */

    /* A hand may have no first ace, and a joker has no rank or suit. The value `none` stands for
     * that: one past the last place, or 0. */
    bool may_be_none;
    int32_t none;

    /* The operand is then the numerator. The denominator is above 0. */
    bool is_fraction;
    sh_operand denominator;

    int column;         /* for a name: the source's column that it is from */
    bool may_be_number; /* as on a roulette wheel, with 00 */

    /* The item that it is about may not be drawn. The operand is a failure then, but a comparison
     * is just false. */
    bool may_be_absent;
    sh_operand is_absent, if_present;
} sh_term;

/* A question sees the stages from `first` until `end`, and may name any before `known`. */
typedef struct {
    int first, end, known;
} sh_stage_range;

static inline sh_operand sh_denominator_of(sh_term term)
{
    return term.is_fraction ? term.denominator : sh_constant(1);
}

#endif
