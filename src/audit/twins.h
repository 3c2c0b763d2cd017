/* What players suspect, as scores of each shuffle and of its twins: see audit/score_pool.h. */
#ifndef SH_AUDIT_TWINS_H
#define SH_AUDIT_TWINS_H

#include "audit/suspicions.h"

/* Fills pools that start as zeros, for the scores that fit the record. A long record is sampled, in
 * blocks that are spread evenly over it. */
SH_MUST_CHECK sh_status sh_score_twins(const sh_deal_record *record, uint64_t seed,
                                       const sh_run *run, sh_suspicions *out, sh_error *error);

#endif
