/* A test of fit, for the results that have one as a part. Enter that part first. */
#ifndef SH_RESULTS_FIT_RESULTS_H
#define SH_RESULTS_FIT_RESULTS_H

#include "results/results.h"

/* Such as "statistic = 1.4, df = 3, p = 0.7055". */
sh_phrase result_test_outcome(front_call *call);

/* All that were tested, even if rows have since been taken out of a comparison. */
double result_observations(front_call *call);

/* The test's title and outcome, and then whatever qualifies its p-value. */
void result_remark_on_test(front_call *call, sh_report *report);

void result_add_test_figures(front_call *call, sh_report *report);

#endif
