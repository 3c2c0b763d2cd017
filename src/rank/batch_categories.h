/* Tallying a batch by the fastest means that its rules allow. */
#ifndef SH_RANK_BATCH_CATEGORIES_H
#define SH_RANK_BATCH_CATEGORIES_H

#include "kernels/kernels.h"

/* Adds to `counts`, by sh_category. */
typedef void sh_batch_tally(const sh_rules *rules, const sh_batch *batch, uint64_t *counts);

sh_batch_tally *sh_choose_tally(const sh_kernels *kernels, const sh_rules *rules, int cards);

#endif
