#include "audit/score_pool.h"

#include "stats/special.h"

#include <math.h>

typedef struct {
    int least, most;
    double count, total, variance;
} pool_summary;

static pool_summary summarise_pool(const sh_score_pool *pool)
{
    pool_summary summary = {.least = -1};
    double squares = 0;
    for (int score = 0; score <= SH_HIGHEST_SCORE; score++) {
        if (!pool->counts[score]) continue;
        if (summary.least < 0) summary.least = score;
        summary.most = score;
        summary.count += pool->counts[score];
        summary.total += (double)pool->counts[score] * score;
        squares += (double)pool->counts[score] * score * score;
    }
    double mean = summary.total / summary.count;
    summary.variance = squares / summary.count - mean * mean;
    return summary;
}

/* The logarithm of the mean of exp(tilt * (score - target)), and whether it rises with the tilt. */
static double log_tilted_mean(const sh_score_pool *pool, pool_summary summary, double tilt,
                              double target, bool *rises)
{
    int peak = tilt > 0 ? summary.most : summary.least;
    double sum = 0, slope = 0;
    for (int score = summary.least; score <= summary.most; score++) {
        double weight = pool->counts[score] * exp(tilt * (score - peak));
        sum += weight;
        slope += weight * (score - target);
    }
    *rises = slope > 0;
    return log(sum / summary.count) + tilt * (peak - target);
}

/* For the tail on the side where the real total lies. Every tilt gives a bound. */
static double chernoff_bound(const sh_score_pool *pool, pool_summary summary)
{
    double target = pool->real_total / pool->real_count, low = -40, high = 40, least = 0;
    for (int step = 0; step < 40; step++) {
        double tilt = (low + high) / 2;
        bool rises = false;
        least = fmin(least, log_tilted_mean(pool, summary, tilt, target, &rises));
        if (rises)
            high = tilt;
        else
            low = tilt;
    }
    return exp(pool->real_count * least);
}

static void bound_pool(const sh_score_pool *pool, pool_summary summary, sh_suspected suspected,
                       sh_test_report *report)
{
    double trials = pool->real_count, mean = trials * summary.total / summary.count;
    if (summary.most == 1 && suspected == SH_TOO_MANY) {
        sh_bound_excess(report, pool->real_total, mean, trials);
    } else if (summary.most == 1) {
        sh_bound_count(report, pool->real_total, mean, trials);
    } else {
        double tail = chernoff_bound(pool, summary);
        sh_add_tail(report, pool->real_total > mean ? tail : 1);
        if (suspected == SH_TOO_MANY_OR_FEW)
            sh_add_tail(report, pool->real_total < mean ? tail : 1);
    }
}

void sh_test_pool(const sh_score_pool *pool, sh_suspected suspected, sh_phrase what,
                  sh_test_report *report, sh_measure *measure)
{
    if (pool->real_count == 0) return;
    pool_summary summary = summarise_pool(pool);
    if (summary.least == summary.most) return;
    double tail_before = report->tails > 0 ? report->least_tail : INFINITY;
    bound_pool(pool, summary, suspected, report);

    double seen = pool->real_total, variance = pool->real_count * summary.variance;
    double expected =
        pool->real_count * (summary.total - seen) / (summary.count - pool->real_count);
    SH_SHOW_CELL(report, seen, expected, variance, "common.text", what);
    if (report->least_tail >= tail_before) return;
    *measure = (sh_measure){.statistic = (seen - expected) * (seen - expected) / variance,
                            .df = 1,
                            .reference = SH_BY_BOUND};
    bool are_many = seen > expected;
    report->test->finding[0] = '\0';
    SH_ADD_FINDING(report, are_many ? "suspicion.too_many" : "suspicion.too_few", what,
                   sh_rounded(seen).text, sh_rounded(expected).text,
                   sh_grouped(are_many ? pool->highest.deal : pool->last_deal).text);
}

sh_measure sh_test_pools(const sh_score_pool *pools, const char *const *codes, size_t count,
                         sh_test_report *report)
{
    sh_measure measure = {0};
    for (size_t i = 0; i < count; i++)
        sh_test_pool(&pools[i], SH_TOO_MANY_OR_FEW, SH_PHRASE(codes[i]), report, &measure);
    return measure;
}
