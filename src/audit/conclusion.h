/* What an audit of deals says beside its verdict: which tests count, what could have been missed,
 * and what was assumed. */
#ifndef SH_AUDIT_CONCLUSION_H
#define SH_AUDIT_CONCLUSION_H

#include "audit/trial.h"

/* Fills in an audit that starts as zeros. `of_parts` is one more test, or NULL. */
void sh_conclude_audit(const sh_trial *trial, const sh_audit_test *of_parts, double alpha,
                       sh_audit *audit);

#endif
