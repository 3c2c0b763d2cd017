/* A user's own suspicion, as a question about each hand or about each table. */
#ifndef SH_AUDIT_OWN_QUESTION_H
#define SH_AUDIT_OWN_QUESTION_H

#include "audit/measure.h"
#include "audit/record.h"

/* Sets the answers of the real deals beside those of their twins: see audit/score_pool.h. Each
 * answer is counted by itself, and a number also with all greater ones. */
SH_MUST_CHECK sh_status sh_test_own_question(const sh_deal_record *record,
                                             const sh_audit_options *options, const sh_run *run,
                                             sh_test_report *report, sh_measure *out,
                                             sh_error *error);

#endif
