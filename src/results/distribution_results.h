/* A distribution, for the results that have one as a part. Enter that part first. */
#ifndef SH_RESULTS_DISTRIBUTION_RESULTS_H
#define SH_RESULTS_DISTRIBUTION_RESULTS_H

#include "results/results.h"

/* Such as "Simulated: 1,000 hands of 5 cards, seed 1". */
const char *result_distribution_heading(front_call *call, sh_store *store);

#endif
