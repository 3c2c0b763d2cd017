/* The questions that decide what is drawn: the event of `until`, and those of the stages. They are
 * the roots of a program. */
#ifndef SH_LANGUAGE_PROCEDURE_H
#define SH_LANGUAGE_PROCEDURE_H

#include "language/program.h"

/* A setup with all that it needs. It must not be moved. */
typedef struct {
    sh_setup setup;
    sh_program procedure; /* has only the roots, and only where the setup varies */
    char *until;          /* in its one spelling */
} sh_whole_setup;

/* Release it also after a failure. */
SH_MUST_CHECK sh_status sh_whole_setup_init(sh_whole_setup *whole, const sh_deal_options *options,
                                            sh_error *error);
void sh_whole_setup_free(sh_whole_setup *whole);

/* Adds the same roots to the program of a question. */
SH_MUST_CHECK sh_status sh_bind_procedure(sh_program *program, sh_error *error);

/* Gives one item after another of a deal. `first` says that the pool has given none so far. */
typedef struct {
    void *context;
    sh_status (*next)(void *context, int pool, bool first, sh_item *out, sh_error *error);
} sh_supplier;

/* The bytes of memory that the next function needs. */
size_t sh_follower_size(const sh_setup *setup);

/* Makes one deal of a source, or of a deck with `until`, and gives its length. `deal` has room for
 * the setup's length. */
SH_MUST_CHECK sh_status sh_follow_procedure(const sh_setup *setup, sh_supplier supplier,
                                            void *memory, sh_item *deal, int *length,
                                            sh_error *error);

#endif
