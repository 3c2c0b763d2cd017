#include "derive/typeset.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* How tightly a formula holds together. A share, such as 4/52, is read as one number. */
typedef enum {
    LIKE_A_SUM,
    LIKE_A_RATIO,
    LIKE_A_PRODUCT,
    LIKE_A_SHARE,
    LIKE_A_POWER,
    LIKE_A_NUMBER
} math_binding;

static bool is_share_of_numbers(sh_math a)
{
    return a->kind == SH_MATH_OVER && a->a->kind == SH_MATH_WHOLE && a->b->kind == SH_MATH_WHOLE &&
           !a->a->step && !a->b->step;
}

static math_binding binding_of(const sh_markup *markup, sh_math a)
{
    switch (a->kind) {
    case SH_MATH_WHOLE:
        return a->number < 0 || (a->step && (a->number || a->step != 1)) ? LIKE_A_SUM
                                                                         : LIKE_A_NUMBER;
    case SH_MATH_PLUS:
    case SH_MATH_MINUS:
    case SH_MATH_SERIES: return LIKE_A_SUM;
    case SH_MATH_TIMES: return LIKE_A_PRODUCT;
    case SH_MATH_OVER:
        if (is_share_of_numbers(a)) return a->a->number < 0 ? LIKE_A_SUM : LIKE_A_SHARE;
        return markup->format == SH_PLAIN_TEXT ? LIKE_A_RATIO : LIKE_A_SHARE;
    case SH_MATH_RESULT: return LIKE_A_SHARE;
    case SH_MATH_POWER:
    case SH_MATH_FACTORIAL: return LIKE_A_POWER;
    default: return LIKE_A_NUMBER;
    }
}

static void write_operand(sh_text *text, const sh_markup *markup, sh_math a, math_binding least)
{
    bool needs_brackets = binding_of(markup, a) < least;
    if (needs_brackets) sh_write(text, "%s", markup->bracket_open);
    sh_write_math(text, markup, a);
    if (needs_brackets) sh_write(text, "%s", markup->bracket_close);
}

static void write_indexed(sh_text *text, const sh_markup *markup, sh_math a)
{
    const char *minus = markup->format == SH_HTML ? "−" : "-";
    uint64_t size = (uint64_t)llabs(a->number);
    if (a->step > 0) sh_write(text, "k");
    if (a->number || !a->step) {
        sh_write(text, "%s", a->number < 0 ? minus : a->step > 0 ? "+" : "");
        sh_write(text, "%" PRIu64, size);
    }
    if (a->step < 0) sh_write(text, "%sk", minus);
}

static void write_ratio(sh_text *text, const sh_markup *markup, sh_math a)
{
    bool is_text = markup->format == SH_PLAIN_TEXT, is_share = is_share_of_numbers(a);
    bool is_negative = is_share && a->a->number < 0;
    struct sh_math_node above = *a->a;
    if (is_negative) above.number = -above.number;
    sh_write(text, "%s%s",
             !is_negative                ? ""
             : markup->format == SH_HTML ? "−"
                                         : "-",
             markup->fraction_open);
    bool has_share = above.kind == SH_MATH_OVER || above.kind == SH_MATH_RESULT;
    write_operand(text, markup, &above,
                  !is_text    ? LIKE_A_SUM
                  : has_share ? LIKE_A_POWER
                              : LIKE_A_PRODUCT);
    sh_write(text, "%s", is_text && is_share ? "/" : markup->fraction_between);
    write_operand(text, markup, a->b, is_text ? LIKE_A_POWER : LIKE_A_SUM);
    sh_write(text, "%s", markup->fraction_close);
}

static void write_power(sh_text *text, const sh_markup *markup, sh_math a)
{
    sh_text exponent = {0};
    write_operand(text, markup, a->a, LIKE_A_NUMBER);
    write_operand(&exponent, markup, a->b,
                  markup->format == SH_PLAIN_TEXT ? LIKE_A_NUMBER : LIKE_A_SUM);
    if (!exponent.failed) sh_write_script(text, markup, SH_SUPERSCRIPT, exponent.data);
    sh_release_part(text, &exponent);
}

static void write_series(sh_text *text, const sh_markup *markup, sh_math a)
{
    sh_write(text, "%s", markup->sum);
    if (markup->format == SH_PLAIN_TEXT) {
        sh_write(text, "(k=%" PRId64 "..%" PRId64 ")", a->number, a->step);
    } else {
        sh_write_script(text, markup, SH_SUBSCRIPT, sh_figure("k=%" PRId64, a->number).text);
        sh_write_script(text, markup, SH_SUPERSCRIPT, sh_figure("%" PRId64, a->step).text);
    }
    sh_write(text, " ");
    write_operand(text, markup, a->a, LIKE_A_RATIO);
}

static void write_symbol(sh_text *text, const sh_markup *markup, const char *name)
{
    for (; *name; name++) {
        int digits = *name == '_' || *name == '^' ? (int)strspn(name + 1, "0123456789") : 0;
        if (digits)
            sh_write_script(text, markup, *name == '_' ? SH_SUBSCRIPT : SH_SUPERSCRIPT,
                            sh_figure("%.*s", digits, name + 1).text);
        else if (*name == '&' || *name == '|')
            sh_write(text, " %s ", *name == '&' ? markup->both : markup->given);
        else
            sh_write(text, "%c", *name);
        name += digits;
    }
}

/* Returns false, and writes nothing, if the fraction is too long to read. */
static bool write_short_fraction(sh_text *text, const sh_markup *markup, const sh_fraction *value)
{
    int64_t above = sh_big_as_whole(&value->numerator),
            below = sh_big_as_whole(&value->denominator);
    const int64_t longest = 999999999999;
    if (above < 0 || above > longest || below < 0 || below > longest) return false;
    struct sh_math_node a = {.number = value->negative ? -above : above}, b = {.number = below};
    sh_write_math(text, markup,
                  below == 1 ? &a : &(struct sh_math_node){.kind = SH_MATH_OVER, .a = &a, .b = &b});
    return true;
}

static __attribute__((noinline)) void write_value_alone(sh_text *text, const sh_markup *markup,
                                                        sh_math a)
{
    const sh_fraction *value = sh_value_of_math(a);
    if (value && !write_short_fraction(text, markup, value))
        sh_write_decimal(text, markup, sh_fraction_value(*value));
}

static void write_count(sh_text *text, const sh_markup *markup, int64_t count)
{
    if (count >= 1000) write_count(text, markup, count / 1000);
    if (count >= 1000) sh_write(text, "%s%03d", markup->thousands, (int)(count % 1000));
    if (count < 1000) sh_write(text, "%d", (int)count);
}

void sh_write_math(sh_text *text, const sh_markup *markup, sh_math a)
{
    switch (a->kind) {
    case SH_MATH_WHOLE: write_indexed(text, markup, a); break;
    case SH_MATH_PLUS:
    case SH_MATH_MINUS:
        sh_write_math(text, markup, a->a);
        sh_write(text, "%s", a->kind == SH_MATH_PLUS ? " + " : markup->minus);
        bool is_plain_term = a->kind == SH_MATH_PLUS
                                 ? a->b->kind != SH_MATH_WHOLE && a->b->kind != SH_MATH_OVER
                                 : a->b->kind == SH_MATH_SERIES;
        write_operand(text, markup, a->b, is_plain_term ? LIKE_A_SUM : LIKE_A_RATIO);
        break;
    case SH_MATH_TIMES:
        write_operand(text, markup, a->a, LIKE_A_PRODUCT);
        sh_write(text, "%s", markup->times);
        write_operand(text, markup, a->b,
                      binding_of(markup, a->a) == LIKE_A_RATIO ? LIKE_A_PRODUCT : LIKE_A_RATIO);
        break;
    case SH_MATH_OVER: write_ratio(text, markup, a); break;
    case SH_MATH_POWER: write_power(text, markup, a); break;
    case SH_MATH_CHOOSE:
        sh_write(text, "%s", markup->choose_open);
        sh_write_math(text, markup, a->a);
        sh_write(text, "%s", markup->choose_between);
        sh_write_math(text, markup, a->b);
        sh_write(text, "%s", markup->choose_close);
        break;
    case SH_MATH_FACTORIAL:
        write_operand(text, markup, a->a, LIKE_A_NUMBER);
        sh_write(text, "!");
        break;
    case SH_MATH_SERIES: write_series(text, markup, a); break;
    case SH_MATH_DOTS: sh_write(text, "%s", markup->dots); break;
    case SH_MATH_SYMBOL: write_symbol(text, markup, a->name); break;
    case SH_MATH_RESULT: write_value_alone(text, markup, a->a); break;
    case SH_MATH_COUNT: write_count(text, markup, a->a->number); break;
    }
}

void sh_write_equal_value(sh_text *text, const sh_markup *markup, sh_math formula,
                          const sh_fraction *value)
{
    sh_text fraction = {0}, shown = {0};
    if (formula) sh_write_math(&shown, markup, formula);
    bool is_short = write_short_fraction(&fraction, markup, value);
    if (is_short && fraction.data && (!shown.data || strcmp(fraction.data, shown.data) != 0))
        sh_write(text, " = %s", fraction.data);
    if (!is_short || sh_big_as_whole(&value->denominator) != 1) {
        double number = sh_fraction_value(*value);
        bool is_exact = is_short && strtod(sh_figure("%.6g", number).text, NULL) == number;
        sh_write(text, " %s ", is_exact ? "=" : markup->about);
        sh_write_decimal(text, markup, number);
    }
    sh_release_part(text, &fraction);
    sh_release_part(text, &shown);
}
