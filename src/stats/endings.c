#include "stats/endings.h"

#include <stdlib.h>

void sh_endings_free(sh_endings *endings)
{
    free(endings->parts);
    free(endings->listed);
    free(endings->buckets);
}

static bool make_room(sh_endings *endings, size_t count)
{
    if (count < endings->capacity) return true;
    endings->capacity = 2 * count + 2;
    sh_part *listed = realloc(endings->listed, endings->capacity * sizeof *listed);
    if (!listed) return false;
    endings->listed = listed;
    free(endings->parts);
    free(endings->buckets);
    endings->parts = malloc(endings->capacity * sizeof *endings->parts);
    endings->buckets = malloc((endings->capacity / 2 + 2) * sizeof *endings->buckets);
    return endings->parts && endings->buckets;
}

/* Lists the ways for the last two cells to share `total` after `before`, and returns the weight of
 * those that reach the limit instead. */
static double list_pairs(const sh_profile pair[2], int64_t total, sh_part before, double limit,
                         sh_part *out, size_t *count)
{
    int64_t first = total - pair[1].last > pair[0].first ? total - pair[1].last : pair[0].first;
    int64_t last = total - pair[1].first < pair[0].last ? total - pair[1].first : pair[0].last;
    double beyond = 0;
    for (int64_t x = first; x <= last; x++) {
        int64_t a = x - pair[0].first, b = total - x - pair[1].first;
        double sum = before.sum + pair[0].terms[a] + pair[1].terms[b];
        double weight = before.weight * pair[0].weights[a] * pair[1].weights[b];
        if (sum < limit)
            out[(*count)++] = (sh_part){sum, weight};
        else
            beyond += weight;
    }
    return beyond;
}

/* A counting sort. In two dimensions the area below a sum grows in step with it, so the buckets
 * fill evenly. */
static void sort_into_buckets(sh_endings *endings, size_t count, double beyond)
{
    size_t buckets = endings->bucket_count;
    for (size_t b = 0; b <= buckets; b++) {
        endings->buckets[b].start = 0;
        endings->buckets[b].weight_above = 0;
    }
    for (size_t i = 0; i < count; i++) {
        size_t b = sh_bucket_of(endings, endings->listed[i].sum);
        endings->buckets[b].start++;
        endings->buckets[b].weight_above += endings->listed[i].weight;
    }
    size_t end = count;
    for (size_t b = buckets + 1; b-- > 0;) {
        size_t size = endings->buckets[b].start;
        double weight = endings->buckets[b].weight_above;
        endings->buckets[b].start = end;
        endings->buckets[b].weight_above = beyond;
        end -= size;
        beyond += weight;
    }
    for (size_t i = 0; i < count; i++) {
        size_t b = sh_bucket_of(endings, endings->listed[i].sum);
        endings->parts[--endings->buckets[b].start] = endings->listed[i];
    }
}

bool sh_list_endings(sh_endings *endings, const sh_tail_problem *problem, int64_t total,
                     double limit)
{
    const sh_profile *cell = &problem->cell[problem->cells - 3];
    const sh_profile *rest = &problem->rest[problem->cells - 3];
    size_t count = 0;
    double beyond = 0;
    for (int64_t x = cell->first; x <= cell->last; x++) {
        if (!make_room(endings, count + (size_t)sh_width_of(cell + 1))) return false;
        sh_part before = {sh_term_at(cell, x), sh_weight_at(cell, x)};
        if (before.sum + sh_term_at(rest + 1, total - x) >= limit)
            beyond += before.weight * sh_weight_at(rest + 1, total - x);
        else
            beyond += list_pairs(cell + 1, total - x, before, limit, endings->listed, &count);
    }
    endings->least = sh_term_at(rest, total);
    endings->bucket_count = count / 2 + 1;
    endings->buckets_per_unit =
        (double)endings->bucket_count / fmax(limit - endings->least, 1e-100);
    sort_into_buckets(endings, count, beyond);
    return true;
}
