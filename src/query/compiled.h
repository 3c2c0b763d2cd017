/* The variable of a compiled question. Its cells are the values that the answer could have. */
#ifndef SH_QUERY_COMPILED_H
#define SH_QUERY_COMPILED_H

#include "language/plan.h"
#include "query/variable.h"

typedef struct {
    sh_variable variable; /* first, so that one pointer is the other */
    sh_program program;
    sh_plan plan; /* used only if the variable has a `tally` */
    int32_t *values;
} sh_compiled;

/* For a finished program, and a variable whose naming and excluded value are set. */
SH_MUST_CHECK sh_status sh_complete_compiled(sh_compiled *compiled, sh_error *error);
void sh_compiled_free(sh_compiled *compiled);

/* The variable's exact counter. */
SH_MUST_CHECK sh_status sh_count_compiled(const sh_variable *variable, sh_effort effort,
                                          const sh_run *run, sh_counts *counts, sh_error *error);

#endif
