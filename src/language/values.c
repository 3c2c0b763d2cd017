#include "language/values.h"

#include "base/integers.h"

sh_status sh_refuse_failure(int32_t failure, sh_error *error)
{
    if (failure == SH_BY_ZERO) return SH_REFUSE_AS(error, "question.by_zero");
    if (failure == SH_NO_FIRST) return SH_REFUSE_AS(error, "question.no_first");
    if (failure == SH_BLANK_JOKER) return SH_REFUSE_AS(error, "question.blank_joker");
    if (failure == SH_NO_SUCH_CARD) return SH_REFUSE_AS(error, "question.past_the_hand");
    return SH_REFUSE_AS(error, "question.overflow");
}

sh_bounds sh_checked_bounds(int64_t low, int64_t high)
{
    if (!sh_is_failure(sh_checked_value(low)) && !sh_is_failure(sh_checked_value(high)))
        return (sh_bounds){(int32_t)low, (int32_t)high};
    return (sh_bounds){SH_OVERFLOW, SH_GREATEST_NUMBER};
}

/* For an operation that takes its least and greatest values at the operands' ends. */
static sh_bounds bounds_at_corners(sh_operation operation, sh_bounds a, sh_bounds b)
{
    sh_bounds bounds = sh_exactly(sh_apply(operation, a.low, b.low, 0));
    bounds = sh_hull(bounds, sh_exactly(sh_apply(operation, a.low, b.high, 0)));
    bounds = sh_hull(bounds, sh_exactly(sh_apply(operation, a.high, b.low, 0)));
    bounds = sh_hull(bounds, sh_exactly(sh_apply(operation, a.high, b.high, 0)));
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
    if (operation == SH_MODULO) return (sh_bounds){sh_min(0, b.low + 1), sh_max(0, b.high - 1)};
    return bounds_at_corners(operation, a, b);
}
