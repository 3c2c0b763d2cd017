/* Tests of observed counts against probabilities, for any cells, not only categories of hands. */
#ifndef SHOWHAND_STATS_H
#define SHOWHAND_STATS_H

#include "status.h"

typedef struct {
    size_t count;
    const double *values;
    const char *const *names; /* NULL if the cells have none */
} sh_column;

/* Observed counts are whole numbers that add up to at most 2^53. Weights are probabilities, or in
 * proportion to them. Named weights are matched to the counts by name, and unnamed ones by place.
 */
typedef struct {
    sh_column observed, weights;
    int origin; /* 0 or 1: the number of the first cell in messages */
} sh_table;

/* Call this before taking cells as equally likely. It fails if their names are all categories of
 * poker hands, which never are. */
SH_API SH_MUST_CHECK sh_status sh_check_equal_weights(const sh_column *observed, sh_error *error);

/* Writes for each weight whether no observed cell has its name, as a test matches names. Such a
 * cell needs a count of 0 before the table can be tested. Fails unless both columns have names. */
SH_API SH_MUST_CHECK sh_status sh_find_unobserved(const sh_table *table, bool *out,
                                                  sh_error *error);

typedef struct {
    /* "pearson", "g", "freeman_tukey", "cressie_read", "probability" or "ks" */
    const char *statistic;
    const char *method; /* "auto", "asymptotic", "exact", "conditional" or "monte_carlo" */
    int ddof;           /* parameters that were fitted to the counts */
    double pool;      /* merge the two rarest cells until all expect this many; 0 for only those of
                         a table with no end, whose last is such as ">76" */
    double tolerance; /* the width wanted of exact bounds, relative to the p-value; 0 for any */
    uint64_t replicates; /* tables that Monte Carlo draws; 0 for as many as take about a second */
    uint64_t seed;
} sh_gof_options;

#define SH_MAX_REPLICATES UINT64_C(100000000000)

typedef struct {
    double statistic; /* for "probability", that of the observed table */
    double df;
    double pvalue, log_pvalue;
    double lower_bound;    /* below `pvalue` only where it is known within bounds */
    const char *method;    /* the one that was used */
    double standard_error; /* of a Monte Carlo p-value, else 0 */
    uint64_t replicates;
    ptrdiff_t impossible; /* a cell of probability 0 that has a count, or -1 */
    char title[SH_MESSAGE_SIZE];
    char note[SH_MESSAGE_SIZE];    /* what was pooled, or is impossible; often empty */
    char warning[SH_MESSAGE_SIZE]; /* why the p-value may be wrong; often empty */

    /* The same three, for sh_translate. */
    char title_phrase[SH_MESSAGE_SIZE];
    char note_phrase[4 * SH_MESSAGE_SIZE];
    char warning_phrase[SH_MESSAGE_SIZE];
} sh_gof_result;

/* Pearson's statistic by the method "auto". */
SH_API void sh_gof_options_init(sh_gof_options *options);

/* Whether the options ask for random tables, so that a caller should choose a seed. Where "auto"
 * only falls back on them, the seed can stay 0, and the answer then never varies. */
SH_API bool sh_gof_needs_seed(const sh_gof_options *options);

/* Tests the fit. `groups` is NULL, or receives for each cell the first cell that it was pooled
 * with. An exact test that would take too long fails at once with SH_TOO_LARGE. */
SH_API SH_MUST_CHECK sh_status sh_gof_test(const sh_table *table, const sh_gof_options *options,
                                           const sh_run *run, sh_gof_result *out, size_t *groups,
                                           sh_error *error);

/* Draws `options->replicates` values of the statistic under the null hypothesis, and writes the
 * observed value after them. For "probability" these are on the scale of a chi-square. */
SH_API SH_MUST_CHECK sh_status sh_null_statistics(const sh_table *table,
                                                  const sh_gof_options *options, const sh_run *run,
                                                  double *out, sh_error *error);

typedef struct {
    double expected, proportion, probability;
    double lower, upper;      /* of the true proportion: Clopper-Pearson, for all cells at once */
    double residual;          /* (observed - expected) / sqrt(expected) */
    double standard_residual; /* the same over its own standard deviation */
} sh_cell_comparison;

typedef struct {
    sh_gof_result test;
    double total_variation, cohens_w;
    char conclusion[SH_MESSAGE_SIZE];
    char conclusion_phrase[SH_MESSAGE_SIZE]; /* the same, for sh_translate */
} sh_comparison;

/* sh_gof_test, and a comparison of each observed cell. `level` is that of the intervals. */
SH_API SH_MUST_CHECK sh_status sh_compare_counts(const sh_table *table,
                                                 const sh_gof_options *options, double level,
                                                 const sh_run *run, sh_comparison *out,
                                                 sh_cell_comparison *cells, size_t *groups,
                                                 sh_error *error);

/* Compares each observed cell as sh_compare_counts does, but with no test, and with NaN for the
 * intervals. Cost: little more than reading the table. */
SH_API SH_MUST_CHECK sh_status sh_find_residuals(const sh_table *table, sh_cell_comparison *cells,
                                                 sh_error *error);

typedef struct {
    double n, power; /* one of them is 0, and is worked out */
    double alpha;
    const char *method; /* "auto", "noncentral" or "simulation" */
    uint64_t seed;
} sh_power_options;

typedef struct {
    double n, power;
    const char *method; /* "noncentral", "simulation", or "exact" for a sum over the tables */
} sh_power_result;

/* Nothing asked yet, at the level 0.05. */
SH_API void sh_power_options_init(sh_power_options *options);

/* The power of sh_gof_test with its default options, where the truth is `table->observed`, taken as
 * weights. Fails with SH_TOO_LARGE where it would simulate for more than about ten minutes. */
SH_API SH_MUST_CHECK sh_status sh_gof_power(const sh_table *table, const sh_power_options *options,
                                            const sh_run *run, sh_power_result *out,
                                            sh_error *error);

#endif
