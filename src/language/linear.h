/* Sums over the items, kept as one feature.
 *
 * While items are drawn until `heads - tails == 3`, both counts grow without bound, and only their
 * difference does not. As one sum of 1 and -1, the rule has finitely many states. Likewise a sum or
 * a product that is only needed modulo a number is kept so. */
#ifndef SH_LANGUAGE_LINEAR_H
#define SH_LANGUAGE_LINEAR_H

#include "language/program.h"

/* sh_operate, but it joins what it can. */
sh_operand sh_compute(sh_program *program, sh_operation operation, sh_operand a, sh_operand b);

/* Its scale is 0 unless the operand has that form. */
sh_reward sh_as_reward(const sh_program *program, sh_operand operand);

#endif
