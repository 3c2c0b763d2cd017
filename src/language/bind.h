/* Giving a question its meaning: its tree is checked, and added to a program. */
#ifndef SH_LANGUAGE_BIND_H
#define SH_LANGUAGE_BIND_H

#include "language/term.h"

/* With `is_event`, the question must be true or false. */
SH_MUST_CHECK sh_status sh_bind_question(sh_program *program, const sh_syntax *syntax,
                                         bool is_event, sh_term *out, sh_error *error);

#endif
