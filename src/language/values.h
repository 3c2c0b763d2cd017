/* The arithmetic of questions. Every value is a whole number: false and true are 0 and 1, and a
 * category or a pattern is its number.
 *
 * A step that fails, such as a division by zero, gives a value below all numbers, and so does every
 * step that uses it. It is an error only if it reaches the answer, so that one condition can guard
 * another. */
#ifndef SH_LANGUAGE_VALUES_H
#define SH_LANGUAGE_VALUES_H

#include "cards/setup.h"
#include "language/tokens.h"

enum {
    SH_BY_ZERO = INT32_MIN,
    SH_OVERFLOW,
    SH_NO_FIRST,
    SH_BLANK_JOKER,
    SH_NO_SUCH_ITEM,
    SH_NOT_A_NUMBER,
    SH_BAD_DRAWS,
    SH_OUT_OF_WINDOW,
    SH_NO_SUCH_CARD
};

static inline bool sh_is_failure(int32_t value)
{
    return value <= SH_NO_SUCH_CARD;
}

/* Says what went wrong. */
SH_MUST_CHECK sh_status sh_refuse_failure(int32_t failure, sh_error *error);

typedef enum {
    SH_CONSTANT,
    SH_FEATURE,
    SH_ADD,
    SH_SUBTRACT,
    SH_MULTIPLY,
    SH_DIVIDE, /* rounds down, as Python and R do */
    SH_MODULO,
    SH_LESSER,
    SH_GREATER,
    SH_IS_EQUAL,
    SH_IS_LESS,
    SH_CHOOSE /* the second operand if the first is true, else the third */
} sh_operation;

static inline int sh_operand_count(sh_operation operation)
{
    if (operation == SH_CHOOSE) return 3;
    return operation > SH_FEATURE ? 2 : 0;
}

static inline int64_t sh_floor_quotient(int64_t a, int64_t b)
{
    return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

static inline int32_t sh_checked_value(int64_t value)
{
    return value < -SH_GREATEST_NUMBER || value > SH_GREATEST_NUMBER ? SH_OVERFLOW : (int32_t)value;
}

static inline int32_t sh_apply(sh_operation operation, int32_t a, int32_t b, int32_t c)
{
    if (sh_is_failure(a)) return a;
    if (operation == SH_CHOOSE) return a ? b : c;
    if (sh_is_failure(b)) return b;
    switch (operation) {
    case SH_ADD: return sh_checked_value((int64_t)a + b);
    case SH_SUBTRACT: return sh_checked_value((int64_t)a - b);
    case SH_MULTIPLY: return sh_checked_value((int64_t)a * b);
    case SH_DIVIDE: return b ? (int32_t)sh_floor_quotient(a, b) : SH_BY_ZERO;
    case SH_MODULO: return b ? (int32_t)(a - sh_floor_quotient(a, b) * b) : SH_BY_ZERO;
    case SH_LESSER: return a < b ? a : b;
    case SH_GREATER: return a > b ? a : b;
    case SH_IS_EQUAL: return a == b;
    default: return a < b;
    }
}

/* What is known of a value: it lies from `low` to `high`. If `low` is a failure, it may fail.
 * An end may be SH_UNBOUNDED, or its negative. */
typedef struct {
    int32_t low, high;
} sh_bounds;

static inline sh_bounds sh_exactly(int32_t value)
{
    return (sh_bounds){value, value};
}

static inline bool sh_is_certain(sh_bounds bounds)
{
    return bounds.low == bounds.high;
}

static inline bool sh_is_unbounded(sh_bounds bounds)
{
    return bounds.low == -SH_UNBOUNDED || bounds.high == SH_UNBOUNDED;
}

static inline sh_bounds sh_hull(sh_bounds a, sh_bounds b)
{
    return (sh_bounds){a.low < b.low ? a.low : b.low, a.high > b.high ? a.high : b.high};
}

/* The bounds of the numbers from `low` to `high`, some of which may overflow. */
sh_bounds sh_checked_bounds(int64_t low, int64_t high);

/* Interval arithmetic: sh_apply for values that are known only within bounds. */
sh_bounds sh_apply_to_bounds(sh_operation operation, sh_bounds a, sh_bounds b, sh_bounds c);

#endif
