#include "language/values.h"

#include "base/integers.h"

sh_status sh_refuse_failure(int32_t failure, sh_error *error)
{
    if (failure == SH_BY_ZERO) return SH_REFUSE_AS(error, "question.by_zero");
    if (failure == SH_NO_FIRST) return SH_REFUSE_AS(error, "question.no_first");
    if (failure == SH_BLANK_JOKER) return SH_REFUSE_AS(error, "question.blank_joker");
    if (failure == SH_NO_SUCH_CARD) return SH_REFUSE_AS(error, "question.past_the_hand");
    if (failure == SH_NO_SUCH_ITEM) return SH_REFUSE_AS(error, "item.not_drawn");
    if (failure == SH_NOT_A_NUMBER) return SH_REFUSE_AS(error, "item.name_as_number");
    if (failure == SH_BAD_DRAWS) return SH_REFUSE_AS(error, "source.draws_out_of_range");
    if (failure == SH_OUT_OF_WINDOW)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "count.too_many_values");
    return SH_REFUSE_AS(error, "question.overflow");
}

sh_bounds sh_checked_bounds(int64_t low, int64_t high)
{
    if (!sh_is_failure(sh_checked_value(low)) && !sh_is_failure(sh_checked_value(high)))
        return (sh_bounds){(int32_t)low, (int32_t)high};
    return (sh_bounds){SH_OVERFLOW, SH_GREATEST_NUMBER};
}

static bool is_infinite(int32_t value)
{
    return value == SH_UNBOUNDED || value == -SH_UNBOUNDED;
}

/* Where two infinities cancel, any number will do: the other corners give the bounds. */
static sh_bounds corner_of(sh_operation operation, int32_t a, int32_t b)
{
    bool stays_finite = operation > SH_DIVIDE || (operation == SH_DIVIDE && !is_infinite(a));
    if (stays_finite || (!is_infinite(a) && !is_infinite(b)))
        return sh_exactly(sh_apply(operation, a, b, 0));
    int64_t sign = (int64_t)a * b;
    if (operation == SH_ADD) sign = (int64_t)a + b;
    if (operation == SH_SUBTRACT) sign = (int64_t)a - b;
    return sh_exactly(((sign > 0) - (sign < 0)) * SH_UNBOUNDED);
}

/* For an operation that takes its least and greatest values at the operands' ends. */
static sh_bounds bounds_at_corners(sh_operation operation, sh_bounds a, sh_bounds b)
{
    sh_bounds bounds = corner_of(operation, a.low, b.low);
    bounds = sh_hull(bounds, corner_of(operation, a.low, b.high));
    bounds = sh_hull(bounds, corner_of(operation, a.high, b.low));
    bounds = sh_hull(bounds, corner_of(operation, a.high, b.high));
    return sh_is_failure(bounds.low) ? (sh_bounds){SH_OVERFLOW, SH_GREATEST_NUMBER} : bounds;
}

sh_bounds sh_apply_to_bounds(sh_operation operation, sh_bounds a, sh_bounds b, sh_bounds c)
{
    static const sh_bounds anything = {SH_BY_ZERO, SH_GREATEST_NUMBER};
    if (sh_is_failure(a.low)) return sh_is_certain(a) ? a : anything;
    if (operation == SH_CHOOSE && sh_is_certain(a)) return a.low ? b : c;
    if (operation == SH_CHOOSE) return sh_hull(b, c);
    if (sh_is_certain(a) && sh_is_certain(b))
        return sh_exactly(sh_apply(operation, a.low, b.low, 0));
    if (sh_is_failure(b.low)) return sh_is_certain(b) ? b : anything;

    if (operation == SH_IS_EQUAL) return (sh_bounds){0, a.low <= b.high && b.low <= a.high};
    if ((operation == SH_DIVIDE || operation == SH_MODULO) && b.low <= 0 && b.high >= 0)
        return anything;
    if (operation == SH_IS_LESS) return (sh_bounds){a.high < b.low, a.low < b.high};
    if (operation == SH_MODULO && sh_is_unbounded(b))
        return (sh_bounds){-SH_UNBOUNDED, SH_UNBOUNDED};
    if (operation == SH_MODULO) return (sh_bounds){sh_min(0, b.low + 1), sh_max(0, b.high - 1)};
    return bounds_at_corners(operation, a, b);
}
