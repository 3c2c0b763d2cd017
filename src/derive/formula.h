/* A formula as a tree, which is both written out and worked out exactly. So a solution's value is
 * that of the formula that it shows.
 *
 * The functions that build one leave out what a textbook would: a factor of 1, a term of 0, and the
 * C of C(n, 1). They write equal neighbouring factors as a power. */
#ifndef SH_DERIVE_FORMULA_H
#define SH_DERIVE_FORMULA_H

#include "numbers/fraction.h"
#include "words/markup.h"

typedef enum {
    SH_MATH_WHOLE, /* `number`, plus `step` times the index k of a series */
    SH_MATH_PLUS,
    SH_MATH_MINUS,
    SH_MATH_TIMES,
    SH_MATH_OVER,
    SH_MATH_POWER,
    SH_MATH_CHOOSE,
    SH_MATH_FACTORIAL,
    SH_MATH_SERIES, /* the sum of `a` for k from `number` to `step` */
    /* These have the value of `a`, and show something else. */
    SH_MATH_DOTS,
    SH_MATH_SYMBOL,
    SH_MATH_RESULT, /* the value itself */
    SH_MATH_COUNT   /* a number, with its thousands marked */
} sh_math_kind;

typedef struct sh_sheet sh_sheet;

typedef const struct sh_math_node *sh_math;
struct sh_math_node {
    sh_sheet *sheet;
    sh_math_kind kind;
    int64_t number, step;
    sh_math a, b;
    const char *name;
};

enum { SH_SHEET_NODES = 12000, SH_SHEET_TEXT = 1 << 16, SH_SHEET_VALUES = 40 };

/* Holds formulas and their text. Once it is full, all that is built means nothing. Starts as {0}.
 */
struct sh_sheet {
    struct {
        int nodes;
        size_t text;
    } used;
    bool is_full, lacks_memory;
    struct sh_math_node nodes[SH_SHEET_NODES];
    char text[SH_SHEET_TEXT];
    sh_fraction values[SH_SHEET_VALUES];
};

/* Keeps the phrase of a code and its values for as long as the sheet. */
#define SH_KEEP(sheet, ...) sh_keep_sentence(sheet, SH_SENTENCE(__VA_ARGS__))
const char *sh_keep_sentence(sh_sheet *sheet, const sh_phrase_part *sentence);

/* The same for a phrase that has been written, which is released. */
const char *sh_keep_written(sh_sheet *sheet, sh_text *text);

sh_math sh_math_whole(sh_sheet *sheet, int64_t number);
sh_math sh_math_index(sh_sheet *sheet, int64_t number, int64_t step);
sh_math sh_math_plus(sh_math a, sh_math b);
sh_math sh_math_minus(sh_math a, sh_math b);
sh_math sh_math_times(sh_math a, sh_math b);
sh_math sh_math_over(sh_math a, sh_math b);
sh_math sh_math_power(sh_math a, sh_math b);
sh_math sh_math_choose(sh_math a, sh_math b);
sh_math sh_math_factorial(sh_math a);
sh_math sh_math_series(sh_math term, int from, int to);
sh_math sh_math_result(sh_math a);
sh_math sh_math_count(sh_math number);

/* A share even if `whole` is 1, as in 6/2 + 6/1. */
sh_math sh_math_kept_share(sh_sheet *sheet, int64_t part, int64_t whole);

/* In the name, & stands for "and", | for "given", and _ and ^ start a script of digits. */
sh_math sh_math_symbol(const char *name, sh_math value);

static inline sh_math sh_math_share(sh_sheet *sheet, int64_t part, int64_t whole)
{
    return sh_math_over(sh_math_whole(sheet, part), sh_math_whole(sheet, whole));
}

static inline sh_math sh_math_binomial(sh_sheet *sheet, int64_t n, int64_t k)
{
    return sh_math_choose(sh_math_whole(sheet, n), sh_math_whole(sheet, k));
}

static inline sh_math sh_math_raised(sh_math base, int64_t exponent)
{
    return sh_math_power(base, sh_math_whole(base->sheet, exponent));
}

static inline sh_math sh_math_complement(sh_math probability)
{
    return sh_math_minus(sh_math_whole(probability->sheet, 1), probability);
}

static inline bool sh_math_is(sh_math a, int64_t number)
{
    return a->kind == SH_MATH_WHOLE && a->step == 0 && a->number == number;
}

/* A fraction as a share in lowest terms. NULL if its numbers are too long to show. */
sh_math sh_math_fraction(sh_sheet *sheet, const sh_fraction *value);

/* Replaces each by its value, all over one denominator if that is short. */
void sh_make_addable(sh_math *list, int count);

/* The sum or the product of a list, with dots for the middle of a long one. */
sh_math sh_math_of_list(sh_math (*join)(sh_math, sh_math), const sh_math *list, int count);

/* A term of a series, for one k. */
sh_math sh_math_at(sh_math term, int k);

bool sh_same_math(sh_math a, sh_math b);

/* Roughly how many numbers and signs it shows. */
int sh_length_of_math(sh_math a);

/* In lowest terms, and good until the next call. NULL if it has too many digits, or divides by 0.
 */
const sh_fraction *sh_value_of_math(sh_math a);

#endif
