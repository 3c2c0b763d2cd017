/* GSL's generators, by name. */
#ifndef SH_RANDOM_GENERATOR_H
#define SH_RANDOM_GENERATOR_H

#include "words/error.h"

#include <gsl/gsl_rng.h>

/* The generator would truncate a greater seed. */
SH_MUST_CHECK sh_status sh_greatest_seed(const char *name, uint64_t *out, sh_error *error);

/* Fails if the generator would truncate the seed. Release it with sh_generator_free. */
SH_MUST_CHECK sh_status sh_generator_init(gsl_rng *generator, const char *name, uint64_t seed,
                                          sh_error *error);

void sh_generator_free(gsl_rng *generator);

/* A hash of the first numbers of a stream. Two seeds, or even two generators, may give one stream:
 * 0 stands for a default seed, and some generators ignore a seed's low bits. */
SH_MUST_CHECK sh_status sh_fingerprint_stream(const char *name, uint64_t seed, uint64_t *out,
                                              sh_error *error);

#endif
