/* From tests to a verdict, for deals and for histories alike.
 *
 * Many tests are allowed for by Bonferroni's rule: each p-value is multiplied by the number of
 * tests that count, and the least product decides. So a fair record fails at most `alpha` of the
 * time, however the tests depend on each other. The parts of a record are together one more test.
 *
 * Example: a player's least p-value of 4 tests is 0.0001, which makes 0.0004. Among 10 players, the
 * test of parts then has 0.004. Beside 5 tests of the whole record, that is adjusted to 0.024. */
#ifndef SH_AUDIT_VERDICT_H
#define SH_AUDIT_VERDICT_H

#include "showhand/audit.h"

#include "words/text.h"

typedef enum {
    SH_COUNTED,
    SH_COUNTED_AT_FLOOR, /* its p-value is only the least that a simulation could show */
    SH_CHECKED,          /* no fair deal can fail it, so it needs no allowance and takes none */
    SH_ONLY_SHOWN        /* a fair deal could fail it, so it is no part of the verdict */
} sh_test_standing;

/* The tests that were run on a record or a part. Each has a finding, whether it fails or not.
 * Starts as {0}. */
typedef struct {
    int count, counted;
    bool is_of_throws; /* and so the verdict speaks of no deal */
    const sh_audit_test *tests[SH_MAX_AUDIT_TESTS];
    sh_test_standing standings[SH_MAX_AUDIT_TESTS];
} sh_test_list;

/* The list keeps the pointer. */
void sh_list_test(sh_test_list *list, const sh_audit_test *test, sh_test_standing standing);

SH_MUST_CHECK sh_status sh_check_audit_level(double alpha, sh_error *error);

/* For the least of so many p-values. */
double sh_adjust_pvalue(double pvalue, size_t count);

/* Sets the test and the p-values of one of `part_count` parts. `of_parts` starts as {0}, and keeps
 * the worst test of the worst part so far. It has no name until a test fits some part. */
void sh_judge_part(const sh_test_list *list, size_t part_count, sh_audit_part *part,
                   sh_audit_test *of_parts);

/* Fills in the tests, `pvalue`, `worst` and the verdict of an audit that starts as zeros, and notes
 * how far to trust a failure. `subject` is what the verdict is about, such as "These deals".
 * Returns whether the record passes: false if it fails, or cannot be judged. */
bool sh_reach_verdict(const sh_test_list *list, double alpha, sh_phrase subject, sh_audit *audit);

void sh_add_audit_note(sh_audit *audit, sh_phrase note);

typedef struct {
    bool applies;
    const char *code; /* says what was not tested, and why */
} sh_audit_gap;

/* One note for all the gaps that apply. */
void sh_note_audit_gaps(sh_audit *audit, const sh_audit_gap *gaps, size_t count);

#endif
