/* Arithmetic as a student types it, such as "1 - C(48,5)/C(52,5)", worked out exactly. */
#ifndef SH_NUMBERS_ARITHMETIC_H
#define SH_NUMBERS_ARITHMETIC_H

#include "numbers/fraction.h"
#include "words/error.h"

typedef struct {
    sh_fraction value;
    bool has_decimals; /* a number in it has a point or a percent sign, and so may be rounded */
    int digits;        /* if it is one such, times a power of ten: its significant digits; else 0 */
    double last_digit; /* and what the last of them is worth */
} sh_arithmetic;

/* Takes + - * / ^ and brackets, n!, C(n, k), P(n, k), 52C5, percentages and 1.5e-3. */
SH_MUST_CHECK sh_status sh_work_out(const char *text, sh_arithmetic *out, sh_error *error);

typedef enum {
    SH_WRONG_ANSWER,
    SH_ROUGH_ANSWER,
    SH_ROUNDED_ANSWER,
    SH_EXACT_ANSWER
} sh_mark_of_answer;

/* A decimal that is right to three digits or more is rounded. With fewer, or if it is cut off, it
 * is rough. */
sh_mark_of_answer sh_mark_answer(const sh_arithmetic *answer, sh_fraction right);

#endif
