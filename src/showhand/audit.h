/* Is a record of deals consistent with a fair shuffle?
 *
 * An sh_audit, of deals or of histories, always holds phrases: its verdict, its notes, the findings
 * and the labels of cells. sh_translate words them, in English too: see words.h. */
#ifndef SHOWHAND_AUDIT_H
#define SHOWHAND_AUDIT_H

#include "simulate.h"
#include "sources.h"

enum { SH_MAX_AUDIT_TESTS = 24, SH_MAX_AUDIT_CELLS = 14, SH_MAX_AUDIT_PARTS = 10000 };

/* The hands of one player, dealer or month. The caller sets the name, and the audit the rest. */
typedef struct {
    const char *name;
    uint64_t hands;
    const char *test; /* the one with the least p-value; empty if none fits */
    double pvalue;    /* adjusted for the part's tests */
    double adjusted;  /* and for the number of parts */
} sh_audit_part;

typedef struct {
    /* Neighbouring rows with the same number came from one shuffle. NULL if none did, or unknown.
     */
    const int32_t *groups;
    double alpha;
    uint64_t seed; /* for the null distributions of a small record */
    /* So many cards end each row of a group, and were dealt once. With 0, a board is looked for. */
    int shared;
    bool ordered;           /* the cards of each hand stand in the order dealt */
    bool has_known_seats;   /* `groups` and `shared` are all there is, and no more is looked for */
    const int32_t *part_of; /* NULL, or for each row its place in `parts` */
    sh_audit_part *parts;
    size_t part_count;
    const char *of; /* NULL, or a question about each hand or table, which becomes one more test */
    const char *game; /* NULL, or the game that the hands must fit, and that `of` is asked in */
} sh_audit_options;

/* A count beside what a fair deal would give. */
typedef struct {
    char label[160];
    double observed, expected;
    double residual; /* their difference, in standard deviations */
} sh_audit_cell;

typedef struct {
    const char *name;
    /* "asymptotic", "exact" or "monte_carlo"; "bound" for a p-value that errs on the high side; or
     * "check" for a count of what no fair record has, whose p-value is 0 or 1 */
    const char *method;
    double statistic; /* on the scale of a chi-square with `df` degrees of freedom */
    double df, pvalue;
    /* For the number of tests, by Bonferroni's rule. NaN for a test that is no part of the
     * verdict, such as one of order in arranged hands. */
    double adjusted;
    char finding[SH_MESSAGE_SIZE]; /* what is off; empty if the test passes */
    int cell_count;
    sh_audit_cell cells[SH_MAX_AUDIT_CELLS]; /* those that are furthest out */
} sh_audit_test;

typedef struct {
    int cards;
    uint64_t hands, shuffles;
    int test_count;
    sh_audit_test tests[SH_MAX_AUDIT_TESTS];
    double pvalue; /* the least adjusted one */
    /* The smallest bias that this sample would catch 80% of the time. 0.9 means a card that comes
     * 90% too often; in whole decks, in one position. */
    double detectable;
    double residuals[SH_MAX_DEALT][SH_JOKER + 1]; /* by position and card; NaN outside the deck */
    char verdict[4 * SH_MESSAGE_SIZE];
    char notes[4 * SH_MESSAGE_SIZE]; /* a line each */
    int shared;                      /* the cards of a board, which now end each hand */
    bool arranged;                   /* the order within hands is not that of a deal */
    int worst;                       /* the failed test with the least p-value, or -1 */
} sh_audit;

/* No groups, the level 0.05 and the seed 0. */
SH_API void sh_audit_options_init(sh_audit_options *options);

/* Runs the tests that fit hands or whole decks of 1 to SH_MAX_DEALT cards, in the order dealt.
 * Rows of one card, in groups of one size, are joined into a hand for each group. */
SH_API SH_MUST_CHECK sh_status sh_audit_deals(const sh_hands *deals, const sh_rules *rules,
                                              const sh_audit_options *options, const sh_run *run,
                                              sh_audit *out, sh_error *error);

/* The same for the throws of a die or a coin, in their order row after row; or for deals from an
 * urn, one a row. It takes no `groups` and no `of`. In the result, `hands` are the items,
 * `shuffles` the rows, and `cards` is 0. */
SH_API SH_MUST_CHECK sh_status sh_audit_throws(const sh_hands *throws, const sh_source *source,
                                               const sh_audit_options *options, const sh_run *run,
                                               sh_audit *out, sh_error *error);

/* What people call the test of this name, as a phrase: see words.h. A test that neither audit
 * runs goes by its name. */
SH_API void sh_audit_test_label(const char *name, char out[SH_MESSAGE_SIZE]);

#endif
