/* What an audit's tests add up to. */
#ifndef SH_AUDIT_VERDICT_H
#define SH_AUDIT_VERDICT_H

#include "audit/record.h"

/* Fills in all that follows from the tests' p-values and the counts. */
void sh_conclude_audit(const sh_deal_record *record, const sh_deal_counts *counts, double alpha,
                       sh_audit *audit);

#endif
