/* A caller's deals, read into a record and checked. */
#ifndef SH_AUDIT_LOAD_DEALS_H
#define SH_AUDIT_LOAD_DEALS_H

#include "audit/record.h"

/* Release it with sh_deal_record_free in any case. */
SH_MUST_CHECK sh_status sh_load_deals(sh_deal_record *record, const sh_hands *deals,
                                      const sh_rules *rules, const sh_audit_options *options,
                                      const sh_run *run, sh_error *error);

#endif
