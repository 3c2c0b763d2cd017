#include "sources/weights.h"

#include "numbers/meant.h"

typedef struct {
    sh_big denominator; /* the least that all weights share */
    sh_big divisor;     /* the greatest of their numerators */
    sh_big total;       /* over that denominator */
    bool all_at_most_one;
} weight_survey;

static sh_status read_weight(const char *text, bool is_urn, sh_fraction *out, sh_error *error)
{
    if (!sh_read_meant_number(text, out) || out->negative)
        return SH_REFUSE_AS(error, is_urn ? "source.bad_count" : "source.bad_weight",
                            sh_quote(text).text);
    if (is_urn && sh_big_as_whole(&out->denominator) != 1)
        return SH_REFUSE_AS(error, "source.count_not_whole", sh_quote(text).text);
    return SH_OK;
}

static sh_big over_denominator(const weight_survey *survey, const sh_fraction *weight)
{
    return sh_times(weight->numerator, sh_quotient(survey->denominator, weight->denominator));
}

static void survey_weight(weight_survey *survey, const sh_fraction *weight)
{
    sh_big common = sh_big_lcm(survey->denominator, weight->denominator);
    survey->total = sh_times(survey->total, sh_quotient(common, survey->denominator));
    survey->denominator = common;
    survey->total = sh_plus(survey->total, over_denominator(survey, weight));
    survey->divisor = sh_big_gcd(survey->divisor, weight->numerator);
    survey->all_at_most_one &= sh_big_compare(&weight->numerator, &weight->denominator) <= 0;
}

static bool is_within_weight(sh_big number, int64_t limit)
{
    return sh_big_as_whole(&number) >= 0 && sh_big_as_whole(&number) <= limit;
}

/* Whole weights are reduced only if they must be, so that two dice keep their 36 outcomes. */
static sh_status judge_weights(weight_survey *survey, bool is_urn, sh_error *error)
{
    if (survey->total.length == 0)
        return SH_REFUSE_AS(error, is_urn ? "source.empty_urn" : "source.no_weight");
    if (is_urn && !is_within_weight(survey->total, SH_LARGEST_URN))
        return SH_FAIL_AS(error, SH_TOO_LARGE, "source.urn_too_large");
    if (is_within_weight(survey->total, SH_GREATEST_WEIGHT)) survey->divisor = sh_big_of(1);
    if (!is_within_weight(sh_quotient(survey->total, survey->divisor), SH_GREATEST_WEIGHT))
        return SH_FAIL_AS(error, SH_TOO_LARGE, "source.weights_too_fine");
    bool are_chances = survey->all_at_most_one && sh_big_as_whole(&survey->denominator) != 1;
    if (!are_chances || sh_big_compare(&survey->total, &survey->denominator) == 0) return SH_OK;
    return SH_REFUSE_AS(error, "source.not_one",
                        sh_figure("%.15g", sh_big_ratio(survey->total, survey->denominator)).text);
}

sh_status sh_read_weights(const char *const *texts, size_t count, bool is_urn, int64_t *out,
                          sh_error *error)
{
    weight_survey survey = {.denominator = sh_big_of(1), .all_at_most_one = true};
    sh_fraction weight;
    for (size_t i = 0; i < count; i++) {
        SH_TRY(read_weight(texts[i], is_urn, &weight, error));
        survey_weight(&survey, &weight);
        if (!is_within_weight(survey.denominator, SH_GREATEST_WEIGHT))
            return SH_FAIL_AS(error, SH_TOO_LARGE, "source.weights_too_fine");
    }
    SH_TRY(judge_weights(&survey, is_urn, error));
    for (size_t i = 0; i < count; i++) {
        SH_TRY(read_weight(texts[i], is_urn, &weight, error));
        sh_big whole = sh_quotient(over_denominator(&survey, &weight), survey.divisor);
        out[i] = sh_big_as_whole(&whole);
    }
    return SH_OK;
}

sh_status sh_read_chance(const char *text, int64_t out[2], sh_error *error)
{
    sh_fraction chance;
    if (!sh_read_meant_number(text, &chance) || chance.negative ||
        sh_big_compare(&chance.numerator, &chance.denominator) > 0)
        return SH_REFUSE_AS(error, "source.bad_chance", sh_quote(text).text);
    if (!is_within_weight(chance.denominator, SH_GREATEST_WEIGHT))
        return SH_FAIL_AS(error, SH_TOO_LARGE, "source.weights_too_fine");
    out[0] = sh_big_as_whole(&chance.numerator);
    out[1] = sh_big_as_whole(&chance.denominator) - out[0];
    return SH_OK;
}
