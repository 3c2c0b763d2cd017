/* The suits that a question cannot tell apart. */
#ifndef SH_LANGUAGE_SUIT_SYMMETRY_H
#define SH_LANGUAGE_SUIT_SYMMETRY_H

#include "language/program.h"

/* Gives two suits the same number if swapping them changes neither the cards that can be drawn nor
 * any answer. Returns whether there are two such, which needs one deck of poker cards. */
bool sh_find_suits_alike(const sh_program *program, uint8_t out[SH_SUITS]);

#endif
