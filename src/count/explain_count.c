/* The classroom formulas. Five natural cards of one deck are of one kind only, so the order of the
 * categories plays no part. */
#include "showhand/explain.h"

#include "base/integers.h"
#include "base/markup.h"
#include "base/text.h"
#include "cards/rules.h"

enum { MOST_FACTORS = 4, MOST_TERMS = 4 };

/* C(n, k) to a power. */
typedef struct {
    int n, k, power;
    const char *reason;
} factor;

/* Lists of factors and of terms end at the first empty one. */
typedef struct {
    int sign;
    const char *heading;
    factor factors[MOST_FACTORS + 1];
} term;

typedef struct {
    term terms[MOST_TERMS + 1];
    const char *remark;
} formula;

static formula paired_formula(sh_category category, int ranks)
{
    const char *choose = "Choose";
    factor last_suit = {4, 1, 1, "its suit"};
    switch (category) {
    case SH_FOUR_OF_A_KIND:
        return (formula){{{1,
                           choose,
                           {{ranks, 1, 1, "the rank of the four"},
                            {4, 4, 1, "all four of its suits"},
                            {ranks - 1, 1, 1, "another rank for the fifth card"},
                            last_suit}}},
                         NULL};
    case SH_FULL_HOUSE:
        return (formula){
            {{1,
              choose,
              {{ranks, 1, 1, "the rank of the three"},
               {4, 3, 1, "their suits"},
               {ranks - 1, 1, 1, "another rank for the pair"},
               {4, 2, 1, "its suits"}}}},
            "The two ranks play different parts: kings over aces is not aces over kings. "
            "So they are chosen one after the other, unlike the ranks of two pair."};
    case SH_THREE_OF_A_KIND:
        return (formula){
            {{1,
              choose,
              {{ranks, 1, 1, "the rank of the three"},
               {4, 3, 1, "their suits"},
               {ranks - 1, 2, 1, "two other ranks, which differ or it would be a full house"},
               {4, 1, 2, "a suit for each of those"}}}},
            NULL};
    case SH_TWO_PAIR:
        return (formula){
            {{1,
              choose,
              {{ranks, 2, 1, "the ranks of both pairs"},
               {4, 2, 2, "two suits for each pair"},
               {ranks - 2, 1, 1, "a third rank for the fifth card"},
               last_suit}}},
            "The two pairs play the same part: kings and aces is aces and kings. Choosing "
            "their ranks one after the other, as for a full house, would count every hand twice."};
    default:
        return (formula){{{1,
                           choose,
                           {{ranks, 1, 1, "the rank of the pair"},
                            {4, 2, 1, "its suits"},
                            {ranks - 1, 3, 1, "three other ranks, all different"},
                            {4, 1, 3, "a suit for each of those"}}}},
                         NULL};
    }
}

static formula formula_for(sh_category category, const sh_rules *rules)
{
    int ranks = SH_RANKS - rules->lowest_rank;
    factor five_ranks = {ranks, 5, 1, "five different ranks"};
    factor sequence = {rules->straight_count, 1, 1,
                       sh_has_wheel(rules)
                           ? "the ranks of a straight, the one with a low ace among them"
                           : "the ranks of a straight, in which the ace is never low"};
    factor one_suit = {4, 1, 1, "one suit for all five cards"};
    factor any_suits = {4, 1, 5, "a suit for each card"};
    factor broadway = {1, 1, 1, "the ranks from ten to ace"};
    term less_straight_flushes = {-1, "Take away the straight flushes", {sequence, one_suit}};
    term less_royals = {rules->royal ? -1 : 0, "Take away the royal flushes", {broadway, one_suit}};
    switch (category) {
    case SH_ROYAL_FLUSH: return (formula){{{1, "Choose", {broadway, one_suit}}}, NULL};
    case SH_STRAIGHT_FLUSH:
        return (formula){{{1, "Choose", {sequence, one_suit}}, less_royals}, NULL};
    case SH_FLUSH:
        return (formula){{{1, "Choose", {five_ranks, one_suit}}, less_straight_flushes}, NULL};
    case SH_STRAIGHT:
        return (formula){{{1, "Choose", {sequence, any_suits}}, less_straight_flushes}, NULL};
    case SH_HIGH_CARD:
        return (formula){{{1, "Choose", {five_ranks, any_suits}},
                          {-1, "Take away the hands in sequence", {sequence, any_suits}},
                          {-1, "Take away the hands of one suit", {five_ranks, one_suit}},
                          {1,
                           "Put back the straight flushes, which were taken away twice",
                           {sequence, one_suit}}},
                         "This is the remainder: all hands less those of every other category."};
    default: return paired_formula(category, ranks);
    }
}

static uint64_t value_of_factor(const factor *part)
{
    uint64_t value = 1;
    for (int i = 0; i < part->power; i++) value *= sh_binomial(part->n, part->k);
    return value;
}

static uint64_t value_of_term(const term *part)
{
    uint64_t value = 1;
    for (const factor *f = part->factors; f->power; f++) value *= value_of_factor(f);
    return value;
}

static void write_number(sh_text *text, const sh_markup *markup, uint64_t number)
{
    sh_digits digits = sh_grouped(number);
    for (const char *digit = digits.text; *digit; digit++)
        sh_write(text, "%s", *digit == ',' ? markup->thousands : (char[]){*digit, '\0'});
}

static void write_factor(sh_text *text, const sh_markup *markup, const factor *part)
{
    sh_write(text, "%s%d%s%d%s", markup->choose_open, part->n, markup->choose_between, part->k,
             markup->choose_close);
    if (part->power > 1) sh_write(text, "^%d", part->power);
}

static void write_equation(sh_text *text, const sh_markup *markup, const formula *whole,
                           uint64_t count)
{
    sh_write(text, "%s", markup->display_open);
    for (const term *t = whole->terms; t->sign; t++) {
        if (t > whole->terms) sh_write(text, " %c ", t->sign > 0 ? '+' : '-');
        for (const factor *f = t->factors; f->power; f++) {
            if (f > t->factors) sh_write(text, "%s", markup->times);
            write_factor(text, markup, f);
        }
    }
    sh_write(text, " = ");
    write_number(text, markup, count);
    sh_write(text, "%s\n", markup->display_close);
}

static void write_reasons(sh_text *text, const sh_markup *markup, const term *part)
{
    sh_write(text, "\n%s (%s hands):\n\n%s", part->heading, sh_grouped(value_of_term(part)).text,
             markup->list_open);
    for (const factor *f = part->factors; f->power; f++) {
        sh_write(text, "%s%s", markup->item, markup->math_open);
        write_factor(text, markup, f);
        sh_write(text, " = ");
        write_number(text, markup, value_of_factor(f));
        sh_write(text, "%s: %s\n", markup->math_close, f->reason);
    }
    sh_write(text, "%s", markup->list_close);
}

static void write_probability(sh_text *text, const sh_markup *markup, int deck_size, uint64_t count)
{
    factor all = {deck_size, 5, 1, NULL};
    sh_write(text, "\nOf all %s", markup->math_open);
    write_factor(text, markup, &all);
    sh_write(text, " = ");
    write_number(text, markup, value_of_factor(&all));
    sh_write(text, "%s hands, that is a probability of %.8f.", markup->math_close,
             (double)count / (double)value_of_factor(&all));
}

sh_status sh_explain_count(sh_category category, const sh_rules *rules, sh_format format,
                           uint64_t *count, char **text, sh_error *error)
{
    const sh_markup *markup = sh_markup_for(format);
    if (!markup || !sh_category_name(category))
        return SH_REFUSE(error, "no such format or category");
    if (!sh_is_plain_deck(rules))
        return SH_REFUSE(error, "formulas are derived for one deck without wild cards: "
                                "exact_distribution counts under any rules");
    SH_TRY(sh_check_category(rules, category, error));
    formula whole = formula_for(category, rules);
    *count = 0;
    for (const term *t = whole.terms; t->sign; t++)
        *count = t->sign > 0 ? *count + value_of_term(t) : *count - value_of_term(t);

    sh_text out = {0};
    sh_write(&out, "Counting %s, in five cards from a deck of %d:\n\n", sh_category_words(category),
             sh_deck_size(rules));
    write_equation(&out, markup, &whole, *count);
    for (const term *t = whole.terms; t->sign; t++) write_reasons(&out, markup, t);
    if (whole.remark) sh_write(&out, "\n%s\n", whole.remark);
    write_probability(&out, markup, sh_deck_size(rules), *count);
    return sh_text_finish(&out, text, error);
}
