/* What one test of an audit finds, and the steps that the tests share. */
#ifndef SH_AUDIT_MEASURE_H
#define SH_AUDIT_MEASURE_H

#include "showhand/audit.h"

#include "words/text.h"

typedef enum {
    SH_BY_CHI_SQUARE,
    SH_BY_HALF_CHI_SQUARE, /* the statistic is 0 half of the time */
    SH_BY_BOUND
} sh_reference;

typedef struct {
    double statistic; /* scaled to a chi-square */
    double df;        /* 0 if the test does not fit the record */
    bool small;       /* too few cards for the chi-square to hold */
    sh_reference reference;
} sh_measure;

/* What a test says beyond its statistic, which is not asked of a simulated record. The least of so
 * many tail probabilities, times their number, is a p-value at any size: Bonferroni's bound. */
typedef struct {
    sh_audit_test *test; /* receives the finding and the cells, as phrases */
    double least_tail, tails;
} sh_test_report;

double sh_bound_of(const sh_test_report *report);

void sh_add_tail(sh_test_report *report, double tail);

/* For a count of successes in so many trials: the tail above it, or both tails. */
void sh_bound_excess(sh_test_report *report, double count, double expected, double trials);
void sh_bound_count(sh_test_report *report, double count, double expected, double trials);

/* For a sum of independent terms, each within `step` of its mean: Bernstein's inequality. */
void sh_bound_sum(sh_test_report *report, double excess, double variance, double step);

/* Keeps the cell if it is among those that are furthest out. Its label is a code with its values.
 */
#define SH_SHOW_CELL(report, observed, expected, variance, ...)                                    \
    sh_show_cell(report, observed, expected, variance, SH_SENTENCE(__VA_ARGS__))

void sh_show_cell(sh_test_report *report, double observed, double expected, double variance,
                  const sh_phrase_part *label);

/* The kept cell that is furthest out. There must be one. */
const sh_audit_cell *sh_furthest_cell(const sh_test_report *report);

/* Adds a code with its values to the finding. */
#define SH_ADD_FINDING(report, ...) SH_APPEND((report)->test->finding, __VA_ARGS__)

/* Adds a finding such as "aces came 12 times against 3.1 expected". */
void sh_add_count_finding(sh_audit_test *test, sh_phrase cell, double observed, double expected);

/* The names of cells that several tests have. */
sh_phrase sh_name_card_cell(sh_card card);
sh_phrase sh_name_rank_cell(int rank); /* SH_RANKS for the jokers */
sh_phrase sh_name_starting_cell(int cell);

/* A count, or what was expected of one: "1,302", "0.077". */
sh_digits sh_rounded(double count);

#endif
