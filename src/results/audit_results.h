/* An audit, for the results that have one as a part. Enter that part first. */
#ifndef SH_RESULTS_AUDIT_RESULTS_H
#define SH_RESULTS_AUDIT_RESULTS_H

#include "results/results.h"

sh_phrase result_audit_heading(front_call *call);

/* Adds the column `test` to the last table: names in code, or else labels for people. */
void result_add_test_names(sh_report *report, const char *const *names, bool is_labelled);

void result_add_audit_figures(front_call *call, sh_report *report);

#endif
