/* Dealing at random. A seed numbers an endless run of hands, which is the same on every processor,
 * at any thread count and in every release. */
#ifndef SHOWHAND_SIMULATE_H
#define SHOWHAND_SIMULATE_H

#include "distribution.h"
#include "shuffles.h"

/* The greatest seed, and the most hands in one run: what a double holds exactly. */
#define SH_MAX_SEED ((UINT64_C(1) << 53) - 1)
#define SH_MAX_HANDS (UINT64_C(1) << 53)

/* The most cards of a deal that the vector kernels take. Longer ones are dealt more slowly. */
enum { SH_MAX_DEALT = 56 };

/* A stretch of the hands of one seed. */
typedef struct {
    uint64_t seed;
    uint64_t skip; /* hands passed over: at once by default, by replaying with a GSL generator */
    uint64_t hands;
    const char *rng; /* NULL for the default, or a GSL generator, which runs on one thread */
    sh_shuffling shuffling;
} sh_shard;

/* The first `hands` hands of a seed, from the default generator. */
SH_API void sh_shard_init(sh_shard *shard, uint64_t hands, uint64_t seed);

/* Turns random bits into a seed that the generator (NULL for the default) accepts. */
SH_API SH_MUST_CHECK sh_status sh_choose_seed(const char *rng, uint64_t entropy, uint64_t *out,
                                              sh_error *error);

/* Deals and tallies hands. Memory: independent of their number. */
SH_API SH_MUST_CHECK sh_status sh_simulate_hands(const sh_question *question, const sh_shard *shard,
                                                 const sh_run *run, sh_tally *out, sh_error *error);

/* Where dealt hands go: card j of hand i is element i * row_stride + j * card_stride. */
typedef struct {
    void *data;
    sh_element element; /* SH_UINT8 or SH_INT32 */
    size_t row_stride;
    size_t card_stride;
    int origin; /* added to every card */
} sh_hands_out;

/* Writes the very hands that sh_simulate_hands tallies: the known cards, then the others in
 * uniformly random order. Here a hand may have any number of cards. With `out` NULL it only
 * checks the request. */
SH_API SH_MUST_CHECK sh_status sh_deal_hands(const sh_question *question, const sh_shard *shard,
                                             const sh_run *run, const sh_hands_out *out,
                                             sh_error *error);

/* The most parts that sh_query_split makes. */
enum { SH_MAX_SHARDS = 4096 };

/* Sorts shards in place and joins those that follow each other, updating `count`. Fails if two
 * share a hand, since their tallies could not be added up. That includes two seeds of GSL's that
 * are one stream. */
SH_API SH_MUST_CHECK sh_status sh_merge_shards(sh_shard *shards, size_t *count, sh_error *error);

#endif
