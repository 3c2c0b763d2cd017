/* An event that asks only for the category of five cards, from the formulas of explain_count. */
#include "derive/problem.h"

#include "cards/card_phrases.h"
#include "derive/products.h"

static sh_math math_of_factor(sh_sheet *sheet, const sh_factor *factor)
{
    return sh_math_raised(factor->k == SH_ALONE ? sh_math_whole(sheet, factor->n)
                                                : sh_math_binomial(sheet, factor->n, factor->k),
                          factor->power);
}

/* One category alone gets the reason for each factor. */
static sh_math count_of_category(const sh_rules *rules, sh_category category, bool is_alone,
                                 sh_solution *out)
{
    sh_sheet *sheet = out->sheet;
    sh_category_formula formula = sh_formula_of_category(category, rules);
    sh_math sum = sh_math_whole(sheet, 0);
    for (const sh_product *term = formula.terms; term->sign; term++) {
        sh_math product = sh_math_whole(sheet, 1);
        for (const sh_factor *factor = term->factors; factor->power; factor++) {
            sh_math own = math_of_factor(sheet, factor);
            if (is_alone && term == formula.terms && !sh_math_is(own, 1))
                sh_add_reason(out, own, factor->reason);
            product = sh_math_times(product, own);
        }
        if (is_alone && term > formula.terms) sh_add_reason(out, product, term->heading);
        sum = (term->sign > 0 ? sh_math_plus : sh_math_minus)(sum, product);
    }
    if (is_alone) return sum;
    sh_add_reason(out, sum, SH_KEEP(sheet, "common.text", sh_category_phrase(category)));
    return sh_math_result(sum);
}

void sh_by_categories(sh_problem *problem, sh_solution *out)
{
    const sh_rules *rules = problem->setup->kinds.rules;
    const sh_feature *feature = sh_only_feature(problem, SH_LEVEL_OF);
    bool truths[SH_CATEGORIES + 1] = {false};
    int holding = 0;
    if (!feature || feature->items.most != 5 || !sh_is_plain_deck(rules) ||
        problem->setup->size != sh_deck_size(rules))
        return;
    for (int level = 1; level <= rules->category_count; level++) {
        int32_t answer = sh_answer_for(&problem->program, level, problem->values);
        if (sh_is_failure(answer)) return;
        holding += truths[level] = answer;
    }
    bool chosen = 2 * holding <= rules->category_count,
         is_alone = (chosen ? holding : rules->category_count - holding) == 1;
    sh_math sum = sh_math_whole(out->sheet, 0),
            all = sh_math_binomial(out->sheet, sh_deck_size(rules), 5);
    if (!chosen) SH_EXPLAIN(out, "solution.complement");
    SH_EXPLAIN(out, is_alone ? "solution.build_hand" : "derive.categories_add");
    for (int level = rules->category_count; level > 0; level--)
        if (truths[level] == chosen)
            sum = sh_math_plus(
                sum, count_of_category(rules, sh_category_at(rules, level), is_alone, out));
    sh_add_reason(out, all, SH_FIXED("derive.any_five"));
    out->formula = chosen ? sh_math_over(sum, all) : sh_math_complement(sh_math_over(sum, all));
}
