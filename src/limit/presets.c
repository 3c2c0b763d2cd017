/* The policies that come with the library. "default" and "classic" are the rows of outlines.c, with
 * the numbers that scripts/tune-policy found. */
#include "limit/outlines.h"

enum {
    DEFAULT_POLICY,
    OUTLINE_POLICY,
    CLASSIC_POLICY,
    BLANK_POLICY,
    CALLING_POLICY,
    RAISING_POLICY,
    RANDOM_POLICY,
    THRESHOLD_POLICY
};

/* A row of the outline has one or more of these in turn, of which the last has a mix of 100. */
static const struct {
    int mix;
    sh_limits limits;
} default_limits[] = {
#include "limit/default_limits.inc"
};

static const sh_limits classic_limits[] = {
#include "limit/classic_limits.inc"
};

static sh_status make_default(sh_policy **out, sh_error *error)
{
    sh_policy *outline = NULL, *policy = NULL;
    SH_TRY(sh_make_table(sh_fill_outline, SH_POLICY_FORMAT, &outline, error));
    sh_status status = sh_policy_new(SH_BY_TABLE, outline->format, &policy, error);
    int row = 0;
    for (size_t i = 0; status == SH_OK && i < SH_COUNT_OF(default_limits) && row < outline->count;
         i++) {
        int lots = default_limits[i].mix / SH_PERCENT_PER_LOT;
        status =
            sh_add_row_like(policy, &outline->rows[row], default_limits[i].limits, lots, error);
        row += lots == SH_LOTS;
    }
    sh_policy_free(outline);
    return sh_finish_policy(policy, status, out);
}

static sh_status make_classic(sh_policy **out, sh_error *error)
{
    SH_TRY(sh_make_table(sh_fill_blank, 1, out, error));
    for (int row = 0; row < sh_min((*out)->count, SH_COUNT_OF(classic_limits)); row++)
        (*out)->rows[row].limits = classic_limits[row];
    return SH_OK;
}

static const char *const any_turn[] = {"*", "*", "*", "*"};

static sh_status fill_calling(sh_crossing *crossing, sh_error *error)
{
    return sh_crossing_row(crossing, any_turn, sh_calling_limits(SH_RIVER, 0), error);
}

static sh_status fill_raising(sh_crossing *crossing, sh_error *error)
{
    return sh_crossing_row(crossing, any_turn, sh_calling_limits(SH_RIVER, SH_MOST_BETS), error);
}

sh_status sh_policy_preset(const char *name, sh_policy **out, sh_error *error)
{
    static const char *const names[] = {"default",     "outline",      "classic", "blank",
                                        "always_call", "always_raise", "random",  "threshold"};
    int preset = DEFAULT_POLICY;
    *out = NULL;
    SH_TRY(sh_choose("the policy", name, names, SH_COUNT_OF(names), &preset, error));
    switch (preset) {
    case DEFAULT_POLICY: return make_default(out, error);
    case OUTLINE_POLICY: return sh_make_table(sh_fill_outline, SH_POLICY_FORMAT, out, error);
    case CLASSIC_POLICY: return make_classic(out, error);
    case BLANK_POLICY: return sh_make_table(sh_fill_blank, 1, out, error);
    case CALLING_POLICY: return sh_make_table(fill_calling, 1, out, error);
    case RAISING_POLICY: return sh_make_table(fill_raising, 1, out, error);
    default:
        return sh_policy_new(preset == RANDOM_POLICY ? SH_AT_RANDOM : SH_BY_THRESHOLD, 1, out,
                             error);
    }
}
