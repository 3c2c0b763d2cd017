/* The last three cells of an exact test, for one total at a time: how much of their weight has a
 * sum of at least so much. */
#ifndef SH_STATS_ENDINGS_H
#define SH_STATS_ENDINGS_H

#include "stats/exact.h"

/* Some cells of a table. */
typedef struct {
    double sum, weight;
} sh_part;

/* Starts as {0}. The parts lie in buckets of equal width, about two to a bucket. */
typedef struct {
    sh_part *parts, *listed;
    struct {
        double weight_above;
        size_t start;
    } * buckets;
    size_t capacity, bucket_count;
    double least, buckets_per_unit;
} sh_endings;

/* Lists the endings with this total, to be asked about sums up to `limit`. Fails without memory. */
bool sh_list_endings(sh_endings *endings, const sh_tail_problem *problem, int64_t total,
                     double limit);

void sh_endings_free(sh_endings *endings);

static inline size_t sh_bucket_of(const sh_endings *endings, double sum)
{
    double place = (sum - endings->least) * endings->buckets_per_unit;
    size_t bucket = place > 0 ? (size_t)(int64_t)place : 0;
    return bucket < endings->bucket_count ? bucket : endings->bucket_count - 1;
}

static inline double sh_weight_from(const sh_endings *endings, double sum)
{
    size_t bucket = sh_bucket_of(endings, sum);
    double weight = endings->buckets[bucket].weight_above;
    for (size_t i = endings->buckets[bucket].start; i < endings->buckets[bucket + 1].start; i++)
        weight += endings->parts[i].weight * (endings->parts[i].sum >= sum);
    return weight;
}

#endif
