/* Formulas in each format. */
#ifndef SH_DERIVE_TYPESET_H
#define SH_DERIVE_TYPESET_H

#include "derive/formula.h"

/* These write no marks of mathematics around it. */
void sh_write_math(sh_text *text, const sh_markup *markup, sh_math formula);

/* Writes what follows a formula, such as " = 1/6 = 0.166667". It leaves out a fraction that is too
 * long to read, or that is the formula itself. */
void sh_write_equal_value(sh_text *text, const sh_markup *markup, sh_math formula,
                          const sh_fraction *value);

#endif
