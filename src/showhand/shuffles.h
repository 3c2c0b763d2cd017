/* Shuffles, good and bad. */
#ifndef SHOWHAND_SHUFFLES_H
#define SHOWHAND_SHUFFLES_H

#include "status.h"

enum { SH_MAX_PASSES = 10000, SH_MAX_SHUFFLED = 420 };

/* {0} is one fair pass over a sorted deck. */
typedef struct {
    const char *shuffle; /* "fisher_yates", "naive", "sattolo", "riffle" or "overhand" */
    int passes;
    bool carry_over; /* start from the last order, which makes the hands one sequential stream */
} sh_shuffling;

/* Writes `cards` rows: the probability that the card from each place ends in each place. */
SH_API SH_MUST_CHECK sh_status sh_position_matrix(const sh_shuffling *shuffling, int cards,
                                                  const sh_run *run, double *out, sh_error *error);

/* The total variation distance from a uniform order, after each of `count` whole numbers of
 * riffles. */
SH_API SH_MUST_CHECK sh_status sh_riffle_distances(const double *riffles, size_t count, int cards,
                                                   const sh_run *run, double *out, sh_error *error);

#endif
