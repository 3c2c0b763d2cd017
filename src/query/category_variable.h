/* The variable of one hand's poker category. Its cells are by sh_category. */
#ifndef SH_QUERY_CATEGORY_VARIABLE_H
#define SH_QUERY_CATEGORY_VARIABLE_H

#include "query/variable.h"
#include "rank/batch_categories.h"

typedef struct {
    sh_variable variable; /* first, so that one pointer is the other */
    const sh_kernels *kernels;
    sh_batch_tally *tally;
    int32_t levels[SH_CATEGORIES];
} sh_category_variable;

/* For one hand of 5 to SH_MAX_HAND cards from a poker deck. */
void sh_category_variable_init(sh_category_variable *categories, const sh_setup *setup);

#endif
