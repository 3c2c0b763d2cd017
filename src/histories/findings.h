/* From the evidence in histories to tests. */
#ifndef SH_HISTORIES_FINDINGS_H
#define SH_HISTORIES_FINDINGS_H

#include "audit/verdict.h"
#include "histories/evidence.h"

typedef enum {
    SH_HOLE_CARD_TEST,
    SH_STARTING_HAND_TEST,
    SH_HERO_TEST,
    SH_BOARD_SUIT_TEST,
    SH_BOARD_RANK_TEST,
    SH_SELECTED_RANK_TEST,
    SH_LEADER_TEST,
    SH_LUCK_TEST,
    SH_FAVOURITE_TEST,
    SH_HISTORY_TESTS
} sh_history_test;

/* A test without evidence has no name in `tests`, and is not in `list`, which points into them. */
typedef struct {
    sh_audit_test tests[SH_HISTORY_TESTS];
    sh_test_list list;
} sh_history_findings;

SH_MUST_CHECK sh_status sh_test_evidence(const sh_deal_evidence *evidence, sh_pacer *pacer,
                                         sh_history_findings *out, sh_error *error);

#endif
