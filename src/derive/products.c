#include "derive/products.h"

static sh_big value_of_factor(const sh_factor *factor)
{
    sh_big base = factor->k == SH_ALONE ? sh_big_of((uint64_t)factor->n)
                                        : sh_big_binomial(factor->n, factor->k);
    sh_big value = base;
    for (int i = 1; i < factor->power; i++) value = sh_times(value, base);
    return value;
}

sh_big sh_value_of_product(const sh_product *product)
{
    sh_big value = sh_big_of(1);
    for (const sh_factor *factor = product->factors; factor->power; factor++)
        value = sh_times(value, value_of_factor(factor));
    return value;
}

static void write_factor(sh_text *text, const sh_markup *markup, const sh_factor *factor)
{
    if (factor->k == SH_ALONE)
        sh_write(text, "%d", factor->n);
    else
        sh_write(text, "%s%d%s%d%s", markup->choose_open, factor->n, markup->choose_between,
                 factor->k, markup->choose_close);
    if (factor->power > 1)
        sh_write_script(text, markup, SH_SUPERSCRIPT, sh_figure("%d", factor->power).text);
}

void sh_write_product(sh_text *text, const sh_markup *markup, const sh_product *product)
{
    if (!product->factors[0].power) sh_write(text, "1");
    for (const sh_factor *factor = product->factors; factor->power; factor++) {
        if (factor > product->factors) sh_write(text, "%s", markup->times);
        write_factor(text, markup, factor);
    }
}

static void write_heading(sh_text *text, const sh_product *product, const char *unit)
{
    sh_text digits = {0};
    sh_write_big(&digits, sh_value_of_product(product), ",");
    sh_write(text, "\n");
    SH_SAY(text, unit, SH_KEPT(product->heading), sh_written(&digits));
    sh_release_part(text, &digits);
}

void sh_write_reasons(sh_text *text, const sh_markup *markup, const sh_product *product,
                      const char *unit)
{
    write_heading(text, product, unit);
    if (!product->factors[0].power) {
        sh_write(text, SH_FIXED("common.full_stop") "\n");
        return;
    }
    sh_write(text, SH_FIXED("common.colon") "\n\n%s", markup->list_open);
    for (const sh_factor *factor = product->factors; factor->power; factor++) {
        sh_write(text, "%s%s", markup->item_open, markup->math_open);
        write_factor(text, markup, factor);
        if (factor->k != SH_ALONE || factor->power > 1) {
            sh_write(text, " = ");
            sh_write_big(text, value_of_factor(factor), markup->thousands);
        }
        sh_write(text, "%s", markup->math_close);
        SH_SAY(text, "formula.because", SH_KEPT(factor->reason));
        sh_write(text, "%s", markup->item_close);
    }
    sh_write(text, "%s", markup->list_close);
}
