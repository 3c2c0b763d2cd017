/* Fair records of the same shape as a real one. */
#ifndef SH_AUDIT_FAIR_RECORD_H
#define SH_AUDIT_FAIR_RECORD_H

#include "audit/record.h"
#include "random/streams.h"

/* The streams of one seed. Those of small records count up from the first. */
#define SH_TWIN_STREAM (SH_AUDIT_STREAMS + (UINT64_C(1) << 59))
#define SH_QUESTION_STREAM (SH_TWIN_STREAM + 1)

/* `out` is laid out like the record's own cards. */
void sh_deal_fair_record(const sh_deal_record *record, sh_stream *stream, sh_card *out);

/* How many fair copies a record of so many shuffles is set beside. */
int sh_twins_for(size_t shuffles);

#endif
