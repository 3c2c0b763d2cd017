/* The pots that went to the wrong player, as a test of an audit. */
#ifndef SH_HISTORIES_PAYOUT_FINDINGS_H
#define SH_HISTORIES_PAYOUT_FINDINGS_H

#include "histories/seated_hand.h"

typedef struct {
    sh_audit_test test; /* has no name if no hand could be checked */
    uint64_t showdowns; /* that were checked */
    uint64_t unchecked; /* showdowns too */
} sh_payout_findings;

void sh_find_wrong_payouts(const sh_histories *histories, sh_payout_findings *out);

#endif
