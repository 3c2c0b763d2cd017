/* Counting formulas: products of binomial coefficients, with a reason for each factor. Reasons,
 * headings and remarks are phrases. */
#ifndef SH_DERIVE_PRODUCTS_H
#define SH_DERIVE_PRODUCTS_H

#include "cards/rules.h"
#include "numbers/big.h"
#include "words/markup.h"

enum { SH_MOST_FACTORS = 32, SH_ALONE = -1 };

/* C(n, k) to a power; or, if k is SH_ALONE, n to that power. */
typedef struct {
    int n, k, power;
    const char *reason;
} sh_factor;

/* Lists of factors and of products end at the first whose power or sign is 0. */
typedef struct {
    int sign;
    const char *heading;
    sh_factor factors[SH_MOST_FACTORS + 1];
} sh_product;

sh_big sh_value_of_product(const sh_product *product);

/* Writes the factors with the sign of multiplication between them, or 1 if there are none. */
void sh_write_product(sh_text *text, const sh_markup *markup, const sh_product *product);

/* Writes the heading with the product's value, and a list of the factors' reasons. The `unit` is
 * the code that joins the first two: "formula.in_hands" or "formula.in_ways". */
void sh_write_reasons(sh_text *text, const sh_markup *markup, const sh_product *product,
                      const char *unit);

typedef struct {
    sh_product terms[5];
    const char *remark;
} sh_category_formula;

/* For five cards of one deck without wild cards. */
sh_category_formula sh_formula_of_category(sh_category category, const sh_rules *rules);

#endif
