/* Proving that a program never gives some answer, without counting any deals. */
#ifndef SH_LANGUAGE_SEARCH_H
#define SH_LANGUAGE_SEARCH_H

#include "language/program.h"

/* Sets `is_ruled_out` if no values of the features give the answer. It stays false if some do,
 * which no deal need have, or if the steps run out. */
SH_MUST_CHECK sh_status sh_rule_out_answer(const sh_program *program, int32_t answer,
                                           int64_t *steps_left, bool *is_ruled_out,
                                           sh_error *error);

#endif
