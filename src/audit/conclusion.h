/* What an audit of deals says beside its verdict: which tests count, what could have been missed,
 * and what was assumed. */
#ifndef SH_AUDIT_CONCLUSION_H
#define SH_AUDIT_CONCLUSION_H

#include "audit/trial.h"

/* Fills in an audit that starts as zeros. `more` are tests beyond the battery. */
void sh_conclude_audit(const sh_trial *trial, const sh_test_list *more, bool has_parts,
                       double alpha, sh_audit *audit);

#endif
