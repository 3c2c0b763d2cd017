#ifndef SH_RESULTS_RATE_RESULTS_H
#define SH_RESULTS_RATE_RESULTS_H

#include "results/results.h"

/* The sentence that sums up a tuning, from the facts of its gain. */
const char *result_gain_in_words(front_call *call, sh_store *store);

#endif
