/* Giving a question its meaning: its tree is checked, and added to a program. */
#ifndef SH_LANGUAGE_BIND_QUESTION_H
#define SH_LANGUAGE_BIND_QUESTION_H

#include "language/term.h"

typedef enum {
    SH_ASKS_VALUE,
    SH_ASKS_EVENT,
    SH_ASKS_NUMBER, /* a whole one */
    SH_ASKS_STOP    /* the event of `until` */
} sh_question_role;

static inline sh_stage_range sh_all_stages(const sh_setup *setup)
{
    return (sh_stage_range){0, setup->stage_count, setup->stage_count};
}

/* Parses and binds. Unless `spelling` is NULL, it receives the question in its one spelling, which
 * the caller releases. */
SH_MUST_CHECK sh_status sh_bind_question(sh_program *program, const char *question,
                                         sh_question_role role, sh_stage_range stages, sh_term *out,
                                         char **spelling, sh_error *error);

#endif
