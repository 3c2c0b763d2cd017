#include "derive/formula.h"
#include "base/integers.h"

#include <stdlib.h>
#include <string.h>

const char *sh_keep_sentence(sh_sheet *sheet, const sh_phrase_part *sentence)
{
    char *kept = sheet->text + sheet->used.text;
    size_t room = SH_SHEET_TEXT - sheet->used.text,
           length = sh_encode_sentence(sentence, kept, room);
    sheet->is_full |= length + 1 >= room;
    if (sheet->is_full) return "";
    sheet->used.text += length + 1;
    return kept;
}

const char *sh_keep_written(sh_sheet *sheet, sh_text *text)
{
    char *kept = sheet->text + sheet->used.text;
    sheet->lacks_memory |= text->failed;
    sheet->is_full |= text->failed || text->length + 1 >= SH_SHEET_TEXT - sheet->used.text;
    if (!sheet->is_full) {
        memcpy(kept, sh_written(text).text, text->length + 1);
        sheet->used.text += text->length + 1;
    }
    free(text->data);
    return sheet->is_full ? "" : kept;
}

static sh_math new_math(struct sh_math_node node)
{
    sh_sheet *sheet = node.sheet;
    sheet->is_full |= sheet->used.nodes == SH_SHEET_NODES;
    if (sheet->used.nodes == SH_SHEET_NODES) return sheet->nodes;
    sheet->nodes[sheet->used.nodes] = node;
    return &sheet->nodes[sheet->used.nodes++];
}

static sh_math joined_math(sh_math_kind kind, sh_math a, sh_math b)
{
    return new_math((struct sh_math_node){a->sheet, kind, .a = a, .b = b});
}

static bool is_bare_whole(sh_math a)
{
    return a->kind == SH_MATH_WHOLE && a->step == 0;
}

sh_math sh_math_index(sh_sheet *sheet, int64_t number, int64_t step)
{
    return new_math((struct sh_math_node){sheet, SH_MATH_WHOLE, .number = number, .step = step});
}

sh_math sh_math_whole(sh_sheet *sheet, int64_t number)
{
    return sh_math_index(sheet, number, 0);
}

sh_math sh_math_plus(sh_math a, sh_math b)
{
    if (sh_math_is(a, 0) || sh_math_is(b, 0)) return sh_math_is(a, 0) ? b : a;
    return joined_math(SH_MATH_PLUS, a, b);
}

sh_math sh_math_minus(sh_math a, sh_math b)
{
    if (b->kind == SH_MATH_MINUS && sh_same_math(a, b->a)) return b->b;
    return sh_math_is(b, 0) ? a : joined_math(SH_MATH_MINUS, a, b);
}

sh_math sh_math_times(sh_math a, sh_math b)
{
    if (sh_math_is(a, 1) || sh_math_is(b, 0)) return b;
    if (sh_math_is(b, 1) || sh_math_is(a, 0)) return a;
    if (b->kind == SH_MATH_OVER && sh_math_is(b->a, 1) && !is_bare_whole(b->b))
        return sh_math_over(a, b->b);
    sh_math last = a->kind == SH_MATH_TIMES ? a->b : a;
    bool is_power =
        last->kind == SH_MATH_POWER && is_bare_whole(last->b) && sh_same_math(last->a, b);
    if (!is_power && !sh_same_math(last, b)) return joined_math(SH_MATH_TIMES, a, b);
    sh_math power = sh_math_raised(b, is_power ? last->b->number + 1 : 2);
    return last == a ? power : joined_math(SH_MATH_TIMES, a->a, power);
}

sh_math sh_math_over(sh_math a, sh_math b)
{
    return sh_math_is(b, 1) || (sh_math_is(a, 0) && !sh_math_is(b, 0))
               ? a
               : joined_math(SH_MATH_OVER, a, b);
}

sh_math sh_math_power(sh_math a, sh_math b)
{
    if (sh_math_is(b, 0)) return sh_math_whole(a->sheet, 1);
    return sh_math_is(a, 1) || sh_math_is(b, 1) ? a : joined_math(SH_MATH_POWER, a, b);
}

sh_math sh_math_choose(sh_math a, sh_math b)
{
    bool are_plain = is_bare_whole(a) && is_bare_whole(b);
    if (are_plain && (b->number < 0 || b->number > a->number)) return sh_math_whole(a->sheet, 0);
    if (sh_math_is(b, 0) || sh_same_math(a, b)) return sh_math_whole(a->sheet, 1);
    if (sh_math_is(b, 1)) return a;
    return joined_math(SH_MATH_CHOOSE, a, b);
}

sh_math sh_math_factorial(sh_math a)
{
    return sh_math_is(a, 0) || sh_math_is(a, 1) ? sh_math_whole(a->sheet, 1)
                                                : joined_math(SH_MATH_FACTORIAL, a, NULL);
}

sh_math sh_math_series(sh_math term, int from, int to)
{
    return new_math((struct sh_math_node){term->sheet, SH_MATH_SERIES, from, to, .a = term});
}

sh_math sh_math_result(sh_math a)
{
    return is_bare_whole(a) ? a : joined_math(SH_MATH_RESULT, a, NULL);
}

sh_math sh_math_count(sh_math number)
{
    return number->number < 1000 ? number : joined_math(SH_MATH_COUNT, number, NULL);
}

sh_math sh_math_kept_share(sh_sheet *sheet, int64_t part, int64_t whole)
{
    return joined_math(SH_MATH_OVER, sh_math_whole(sheet, part), sh_math_whole(sheet, whole));
}

sh_math sh_math_symbol(const char *name, sh_math value)
{
    return new_math((struct sh_math_node){value->sheet, SH_MATH_SYMBOL, .a = value, .name = name});
}

sh_math sh_math_fraction(sh_sheet *sheet, const sh_fraction *value)
{
    const int64_t longest = 999999999999;
    if (!value) return NULL;
    int64_t above = sh_big_as_whole(&value->numerator),
            below = sh_big_as_whole(&value->denominator);
    if (above < 0 || above > longest || below < 0 || below > longest) return NULL;
    return sh_math_share(sheet, value->negative ? -above : above, below);
}

void sh_make_addable(sh_math *list, int count)
{
    const int64_t longest = 9999999;
    int64_t common = 1;
    for (int i = 0; i < count && common; i++) {
        const sh_fraction *value = sh_value_of_math(list[i]);
        int64_t above = value ? sh_big_as_whole(&value->numerator) : -1,
                below = value ? sh_big_as_whole(&value->denominator) : -1;
        bool fits = above >= 0 && above <= INT32_MAX && below > 0 && below <= longest;
        common = fits ? common / sh_common_divisor(common, below) * below : 0;
        if (common > longest) common = 0;
    }
    for (int i = 0; i < count; i++) {
        const sh_fraction *value = common ? sh_value_of_math(list[i]) : NULL;
        int64_t above = value ? sh_big_as_whole(&value->numerator) *
                                    (common / sh_big_as_whole(&value->denominator))
                              : 0;
        list[i] = value ? sh_math_share(list[i]->sheet, value->negative ? -above : above, common)
                        : sh_math_result(list[i]);
    }
}

static sh_math fold_math(sh_math (*join)(sh_math, sh_math), const sh_math *list, int count)
{
    if (count == 1) return *list;
    return join(fold_math(join, list, count / 2),
                fold_math(join, list + count / 2, count - count / 2));
}

sh_math sh_math_of_list(sh_math (*join)(sh_math, sh_math), const sh_math *list, int count)
{
    enum { LONGEST_SHOWN = 7 };
    sh_math all = list[0];
    for (int i = 1; i < (count > LONGEST_SHOWN ? 2 : count); i++) all = join(all, list[i]);
    if (count <= LONGEST_SHOWN) return all;
    sh_math middle = joined_math(SH_MATH_DOTS, fold_math(join, list + 2, count - 3), NULL);
    return join(join(all, middle), list[count - 1]);
}

sh_math sh_math_at(sh_math term, int k)
{
    static sh_math (*const builders[])(sh_math, sh_math) = {
        [SH_MATH_PLUS] = sh_math_plus,   [SH_MATH_MINUS] = sh_math_minus,
        [SH_MATH_TIMES] = sh_math_times, [SH_MATH_OVER] = sh_math_over,
        [SH_MATH_POWER] = sh_math_power, [SH_MATH_CHOOSE] = sh_math_choose};
    if (term->kind == SH_MATH_WHOLE)
        return sh_math_whole(term->sheet, term->number + term->step * k);
    if (term->kind == SH_MATH_FACTORIAL) return sh_math_factorial(sh_math_at(term->a, k));
    return term->kind > SH_MATH_CHOOSE
               ? term
               : builders[term->kind](sh_math_at(term->a, k), sh_math_at(term->b, k));
}

bool sh_same_math(sh_math a, sh_math b)
{
    if (a == b || !a || !b) return a == b;
    return a->kind == b->kind && a->kind < SH_MATH_DOTS && a->number == b->number &&
           a->step == b->step && sh_same_math(a->a, b->a) && sh_same_math(a->b, b->b);
}

int sh_length_of_math(sh_math a)
{
    if (!a) return 0;
    return a->kind >= SH_MATH_DOTS ? 2 : 1 + sh_length_of_math(a->a) + sh_length_of_math(a->b);
}

/* Fractions are large, so they stay out of the recursion's frames. The terms of a series mostly
 * have one denominator, and are then added with no reducing. */
static __attribute__((noinline)) void combine_values(sh_math_kind kind, sh_fraction *a,
                                                     sh_fraction *b)
{
    int64_t whole = sh_big_as_whole(&b->numerator), n = sh_big_as_whole(&a->numerator);
    if (kind == SH_MATH_MINUS) b->negative = !b->negative;
    if (kind == SH_MATH_OVER) *b = sh_fraction_reciprocal(*b);
    if (kind == SH_MATH_TIMES || kind == SH_MATH_OVER) {
        *a = sh_fraction_product(*a, *b);
    } else if (kind == SH_MATH_POWER) {
        *a = (sh_fraction){a->negative && whole % 2, sh_big_power(n, (int)whole),
                           sh_big_power(sh_big_as_whole(&a->denominator), (int)whole)};
    } else if (kind == SH_MATH_CHOOSE) {
        a->numerator = b->negative || whole > n ? sh_big_of(0) : sh_big_binomial(n, (int)whole);
    } else if (kind == SH_MATH_FACTORIAL) {
        a->numerator = sh_big_falling(n, (int)n);
    } else if (a->negative == b->negative &&
               sh_big_compare(&a->denominator, &b->denominator) == 0) {
        a->numerator = sh_plus(a->numerator, b->numerator);
    } else {
        *a = sh_fraction_sum(*a, *b);
        if (sh_fraction_is_sound(a)) sh_reduce_fraction(a);
    }
}

static __attribute__((noinline)) void set_whole_value(sh_fraction *out, int64_t number)
{
    *out = sh_fraction_of(number, 1);
}

/* The values after `out` are free for use. */
static bool work_out_math(sh_math a, int64_t k, sh_fraction *out);

/* Only a number or a share is raised at once. */
static bool work_out_power(sh_math a, int64_t k, sh_fraction *out)
{
    int64_t exponent = a->b->number + a->b->step * k;
    if (!work_out_math(a->a, k, out + 1)) return false;
    if (sh_big_as_whole(&out[1].numerator) >= 0 && sh_big_as_whole(&out[1].denominator) >= 0) {
        *out = out[1];
        set_whole_value(out + 1, exponent);
        combine_values(SH_MATH_POWER, out, out + 1);
        return true;
    }
    for (set_whole_value(out, 1); exponent > 0; exponent--)
        combine_values(SH_MATH_TIMES, out, out + 1);
    return true;
}

static bool work_out_series(sh_math a, sh_fraction *out)
{
    bool is_sound = work_out_math(a->a, a->number, out);
    for (int64_t k = a->number + 1; k <= a->step && is_sound; k++) {
        is_sound = work_out_math(a->a, k, out + 1);
        if (is_sound) combine_values(SH_MATH_PLUS, out, out + 1);
    }
    return is_sound;
}

static bool work_out_math(sh_math a, int64_t k, sh_fraction *out)
{
    if (out + 1 == a->sheet->values + SH_SHEET_VALUES) return false;
    if (a->kind >= SH_MATH_DOTS) return work_out_math(a->a, k, out);
    if (a->kind == SH_MATH_SERIES) return work_out_series(a, out) && sh_fraction_is_sound(out);
    if (a->kind == SH_MATH_POWER) return work_out_power(a, k, out) && sh_fraction_is_sound(out);
    if (a->kind == SH_MATH_WHOLE) {
        set_whole_value(out, a->number + a->step * k);
        return true;
    }
    if (!work_out_math(a->a, k, out) || !work_out_math(a->b ? a->b : a->a, k, out + 1))
        return false;
    combine_values(a->kind, out, out + 1);
    return sh_fraction_is_sound(out);
}

const sh_fraction *sh_value_of_math(sh_math a)
{
    sh_fraction *value = a->sheet->values;
    if (a->sheet->is_full || !work_out_math(a, 0, value)) return NULL;
    sh_reduce_fraction(value);
    value->negative &= value->numerator.length > 0;
    return value;
}
