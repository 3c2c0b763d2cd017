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
    SH_PATTERN_TYPE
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
} sh_term;

#endif
