/* The classroom formulas. Five natural cards of one deck are of one kind only, so the order of the
 * categories plays no part. */
#include "showhand/explain.h"

#include "base/integers.h"
#include "derive/products.h"
#include "words/translate.h"

static sh_category_formula paired_formula(sh_category category, int ranks)
{
    const char *choose = SH_FIXED("formula.choose");
    sh_factor last_suit = {4, 1, 1, SH_FIXED("formula.its_suit")};
    switch (category) {
    case SH_FOUR_OF_A_KIND:
        return (sh_category_formula){{{1,
                                       choose,
                                       {{ranks, 1, 1, SH_FIXED("formula.rank_of_four")},
                                        {4, 4, 1, SH_FIXED("formula.all_suits")},
                                        {ranks - 1, 1, 1, SH_FIXED("formula.second_rank")},
                                        last_suit}}},
                                     NULL};
    case SH_FULL_HOUSE:
        return (sh_category_formula){{{1,
                                       choose,
                                       {{ranks, 1, 1, SH_FIXED("formula.rank_of_three")},
                                        {4, 3, 1, SH_FIXED("formula.suits_of_three")},
                                        {ranks - 1, 1, 1, SH_FIXED("formula.other_rank_of_pair")},
                                        {4, 2, 1, SH_FIXED("formula.suits_of_pair")}}}},
                                     SH_FIXED("formula.on_full_house")};
    case SH_THREE_OF_A_KIND:
        return (sh_category_formula){{{1,
                                       choose,
                                       {{ranks, 1, 1, SH_FIXED("formula.rank_of_three")},
                                        {4, 3, 1, SH_FIXED("formula.suits_of_three")},
                                        {ranks - 1, 2, 1, SH_FIXED("formula.two_other_ranks")},
                                        {4, 1, 2, SH_FIXED("formula.suits_of_those")}}}},
                                     NULL};
    case SH_TWO_PAIR:
        return (sh_category_formula){{{1,
                                       choose,
                                       {{ranks, 2, 1, SH_FIXED("formula.ranks_of_pairs")},
                                        {4, 2, 2, SH_FIXED("formula.suits_of_pairs")},
                                        {ranks - 2, 1, 1, SH_FIXED("formula.third_rank")},
                                        last_suit}}},
                                     SH_FIXED("formula.on_two_pair")};
    default:
        return (sh_category_formula){{{1,
                                       choose,
                                       {{ranks, 1, 1, SH_FIXED("formula.rank_of_pair")},
                                        {4, 2, 1, SH_FIXED("formula.suits_of_pair")},
                                        {ranks - 1, 3, 1, SH_FIXED("formula.three_other_ranks")},
                                        {4, 1, 3, SH_FIXED("formula.suits_of_those")}}}},
                                     NULL};
    }
}

sh_category_formula sh_formula_of_category(sh_category category, const sh_rules *rules)
{
    int ranks = SH_RANKS - rules->lowest_rank;
    sh_factor five_ranks = {ranks, 5, 1, SH_FIXED("formula.five_ranks")};
    sh_factor sequence = {rules->straight_count, 1, 1,
                          sh_has_wheel(rules) ? SH_FIXED("formula.sequence_with_wheel")
                                              : SH_FIXED("formula.sequence")};
    sh_factor one_suit = {4, 1, 1, SH_FIXED("formula.one_suit")};
    sh_factor any_suits = {4, 1, 5, SH_FIXED("formula.any_suits")};
    sh_factor broadway = {1, 1, 1, SH_FIXED("formula.broadway")};
    sh_product less_straight_flushes = {
        -1, SH_FIXED("formula.less_straight_flushes"), {sequence, one_suit}};
    sh_product less_royals = {
        rules->royal ? -1 : 0, SH_FIXED("formula.less_royals"), {broadway, one_suit}};
    switch (category) {
    case SH_ROYAL_FLUSH:
        return (sh_category_formula){{{1, SH_FIXED("formula.choose"), {broadway, one_suit}}}, NULL};
    case SH_STRAIGHT_FLUSH:
        return (sh_category_formula){
            {{1, SH_FIXED("formula.choose"), {sequence, one_suit}}, less_royals}, NULL};
    case SH_FLUSH:
        return (sh_category_formula){
            {{1, SH_FIXED("formula.choose"), {five_ranks, one_suit}}, less_straight_flushes}, NULL};
    case SH_STRAIGHT:
        return (sh_category_formula){
            {{1, SH_FIXED("formula.choose"), {sequence, any_suits}}, less_straight_flushes}, NULL};
    case SH_HIGH_CARD:
        return (sh_category_formula){
            {{1, SH_FIXED("formula.choose"), {five_ranks, any_suits}},
             {-1, SH_FIXED("formula.less_sequences"), {sequence, any_suits}},
             {-1, SH_FIXED("formula.less_suited"), {five_ranks, one_suit}},
             {1, SH_FIXED("formula.put_back"), {sequence, one_suit}}},
            SH_FIXED("formula.on_high_card")};
    default: return paired_formula(category, ranks);
    }
}

static void write_equation(sh_text *text, const sh_markup *markup,
                           const sh_category_formula *formula, uint64_t count)
{
    sh_write(text, "%s", markup->display_open);
    for (const sh_product *term = formula->terms; term->sign; term++) {
        if (term > formula->terms) sh_write(text, "%s", term->sign > 0 ? " + " : markup->minus);
        sh_write_product(text, markup, term);
    }
    sh_write(text, " = ");
    sh_write_big(text, sh_big_of(count), markup->thousands);
    sh_write(text, "%s\n", markup->display_close);
}

static void write_probability(sh_text *text, const sh_markup *markup, int deck_size, uint64_t count)
{
    sh_text all = {0};
    sh_write(&all, "%s", markup->math_open);
    sh_write_product(&all, markup, &(sh_product){.factors = {{deck_size, 5, 1, NULL}}});
    sh_write(&all, " = ");
    sh_write_big(&all, sh_big_binomial(deck_size, 5), markup->thousands);
    sh_write(&all, "%s", markup->math_close);
    sh_write(text, "\n");
    SH_SAY(text, "formula.probability", sh_written(&all),
           sh_figure("%.8f", (double)count / (double)sh_binomial(deck_size, 5)).text);
    sh_release_part(text, &all);
}

/* For a stripped deck, in which the ace may stand below another rank than the two. */
static void list_straights_that_count(sh_text *out, const sh_rules *rules)
{
    sh_text list = {0};
    for (int i = rules->straight_count - 1; i >= 0; i--) {
        bool has_low_ace = sh_has_wheel(rules) && i == rules->straight_count - 1;
        unsigned ranks = rules->straights[i].set & ~((unsigned)has_low_ace << SH_ACE);
        sh_write(&list, "%s%s", i < rules->straight_count - 1 ? ", " : "", has_low_ace ? "A-" : "");
        for (; ranks; ranks &= ranks - 1) {
            char letter[] = {*sh_card_name(sh_card_of_code(sh_lowest_bit(ranks) * SH_SUITS)), '\0'};
            sh_write(&list, "%s%s", *letter == 'T' ? "10" : letter,
                     sh_has_several(ranks) ? "-" : "");
        }
    }
    sh_write(out, "\n");
    SH_SAY(out, "formula.straights", sh_written(&list));
    sh_write(out, "\n");
    sh_release_part(out, &list);
}

sh_status sh_explain_count(sh_category category, const sh_rules *rules, sh_format format,
                           const char *language, uint64_t *count, char **text, sh_error *error)
{
    const sh_markup *markup = sh_markup_for(format);
    if (!markup || !sh_category_name(category))
        return SH_REFUSE_AS(error, "formula.unknown_request");
    if (!sh_is_plain_deck(rules)) return SH_REFUSE_AS(error, "count.no_formula");
    SH_TRY(sh_check_category(rules, category, error));
    sh_category_formula whole = sh_formula_of_category(category, rules);
    *count = 0;
    for (const sh_product *term = whole.terms; term->sign; term++)
        *count += (uint64_t)term->sign * sh_value_of_product(term).limbs[0];

    sh_text out = {0};
    SH_SAY(&out, "formula.title", sh_category_phrase(category), sh_deck_size(rules));
    sh_write(&out, "\n\n");
    write_equation(&out, markup, &whole, *count);
    for (const sh_product *term = whole.terms; term->sign; term++)
        sh_write_reasons(&out, markup, term, "formula.in_hands");
    if (whole.remark) sh_write(&out, "\n%s\n", whole.remark);
    bool counts_straights = category == SH_STRAIGHT || category == SH_STRAIGHT_FLUSH ||
                            category == SH_FLUSH || category == SH_HIGH_CARD;
    if (counts_straights && rules->lowest_rank > 0) list_straights_that_count(&out, rules);
    write_probability(&out, markup, sh_deck_size(rules), *count);
    SH_TRY(sh_finish_document(&out, markup, text, error));
    return sh_put_in_language(text, language, error);
}
