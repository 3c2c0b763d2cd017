/* Intervals for a binomial count or proportion, each end missed with probability `tail` at most. */
#ifndef SH_STATS_INTERVAL_H
#define SH_STATS_INTERVAL_H

typedef struct {
    double lower, upper;
} sh_interval;

/* For the probability, given the count. */
sh_interval sh_clopper_pearson(double count, double trials, double tail);

/* For the proportion, given the probability. */
sh_interval sh_binomial_band(double probability, double trials, double tail);

#endif
