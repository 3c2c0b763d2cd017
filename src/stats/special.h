/* Probabilities that stay right far beyond the range in which GSL's do: at 2^53 trials, at millions
 * of degrees of freedom, and as logarithms where they underflow. */
#ifndef SH_STATS_SPECIAL_H
#define SH_STATS_SPECIAL_H

#include <stdbool.h>

/* x log(x / mean) + mean - x, without the cancellation near the mean. */
double sh_deviance(double x, double mean);

/* log(x!) - x log(x) + x */
double sh_stirling_rest(double x);

double sh_log_poisson(double x, double mean);

/* The odds are given as two weights, so that neither chance is rounded by a subtraction. */
typedef struct {
    double trials, success, failure;
} sh_binomial_law;

double sh_log_binomial(double x, sh_binomial_law law);

/* Of x or more. Cost: up to a few standard deviations. */
double sh_log_binomial_tail(double x, sh_binomial_law law);

static inline sh_binomial_law sh_failures_of(sh_binomial_law law)
{
    return (sh_binomial_law){law.trials, law.failure, law.success};
}

/* log(exp(a) + exp(b)) */
double sh_log_sum(double a, double b);

/* Of x or more. */
double sh_log_chi_square_tail(double x, double df);
double sh_noncentral_chi_square_tail(double x, double df, double noncentrality);

/* The x with this upper tail. */
double sh_chi_square_critical(double tail, double df);

/* The noncentrality at which x has this upper tail. */
double sh_noncentrality_for(double tail, double x, double df);

#endif
