/* A permutation test for a score that each shuffle has, such as its number of voids.
 *
 * Each real shuffle has some *twins*: fair deals to the same seats. If the real one is fair too, it
 * is as likely to be any of them. So given the pool of all their scores, the real total is that of
 * a random sample from the pool, which needs no formula for the score's distribution. By
 * Hoeffding's theorems of 1956 and 1963, its tails are bounded by those of a sample with
 * replacement: the binomial tail for a score of 0 or 1, and Chernoff's bound for any other.
 *
 * Example: 32 bridge deals have no void, and 18% of their 3,200 twins have one. The tail is then
 * about 0.82^32 = 0.0017. */
#ifndef SH_AUDIT_SCORE_POOL_H
#define SH_AUDIT_SCORE_POOL_H

#include "audit/measure.h"

enum { SH_HIGHEST_SCORE = 1023 };

/* Starts as {0}. */
typedef struct {
    uint32_t counts[SH_HIGHEST_SCORE + 1]; /* of real shuffles and twins */
    double real_count, real_total;
    struct {
        int score;
        size_t deal; /* the first that had it, from 1 */
    } highest;
    size_t last_deal;
} sh_score_pool;

/* `deal` is the number of a real shuffle, from 1, or 0 for a twin. */
static inline void sh_add_score(sh_score_pool *pool, int score, size_t deal)
{
    pool->counts[score < SH_HIGHEST_SCORE ? score : SH_HIGHEST_SCORE]++;
    if (!deal) return;
    if (!pool->highest.deal || score > pool->highest.score) {
        pool->highest.score = score;
        pool->highest.deal = deal;
    }
    if (deal > pool->last_deal) pool->last_deal = deal;
    pool->real_count++;
    pool->real_total += score < SH_HIGHEST_SCORE ? score : SH_HIGHEST_SCORE;
}

typedef enum { SH_TOO_MANY, SH_TOO_MANY_OR_FEW } sh_suspected;

/* Adds the pool to a test, which starts as {0}: its tails, and a cell. The finding is that of the
 * pool with the least tail. `what` says what the score counts. */
void sh_test_pool(const sh_score_pool *pool, sh_suspected suspected, sh_phrase what,
                  sh_test_report *report, sh_measure *measure);

/* A whole test, of pools that may have too many or too few. Each has the code of what it counts. */
sh_measure sh_test_pools(const sh_score_pool *pools, const char *const *codes, size_t count,
                         sh_test_report *report);

#endif
