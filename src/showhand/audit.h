/* Is a record of deals consistent with a fair shuffle? */
#ifndef SHOWHAND_AUDIT_H
#define SHOWHAND_AUDIT_H

#include "simulate.h"

typedef struct {
    /* Neighbouring rows with the same number came from one shuffle. NULL if none did, or unknown.
     */
    const int32_t *groups;
    double alpha;
    uint64_t seed; /* for the null distributions of a small record */
} sh_audit_options;

typedef struct {
    const char *name;
    const char *method; /* "asymptotic", "exact" or "monte_carlo" */
    double statistic;   /* on the scale of a chi-square with `df` degrees of freedom */
    double df, pvalue;
    double adjusted;               /* for the number of tests, by Bonferroni's rule */
    char finding[SH_MESSAGE_SIZE]; /* what is off; empty if the test passes */
} sh_audit_test;

enum { SH_MAX_AUDIT_TESTS = 12 };

typedef struct {
    int cards;
    uint64_t hands, shuffles;
    int test_count;
    sh_audit_test tests[SH_MAX_AUDIT_TESTS];
    double pvalue; /* the least adjusted one */
    /* How much too often, as a share, one card would have to come for four audits in five to
     * notice; in whole decks, in one position. */
    double detectable;
    double residuals[SH_MAX_DEALT][SH_JOKER + 1]; /* by position and card; NaN outside the deck */
    char verdict[4 * SH_MESSAGE_SIZE];
    char notes[4 * SH_MESSAGE_SIZE]; /* a line each */
} sh_audit;

/* No groups, the level 0.05 and the seed 0. */
SH_API void sh_audit_options_init(sh_audit_options *options);

/* Runs the tests that fit hands or whole decks of 1 to SH_MAX_DEALT cards, in the order dealt. */
SH_API SH_MUST_CHECK sh_status sh_audit_deals(const sh_hands *deals, const sh_rules *rules,
                                              const sh_audit_options *options, const sh_run *run,
                                              sh_audit *out, sh_error *error);

#endif
