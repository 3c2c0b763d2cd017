/* GSL's generators, by name. */
#ifndef SH_RANDOM_GENERATOR_H
#define SH_RANDOM_GENERATOR_H

#include "base/error.h"

#include <gsl/gsl_rng.h>

/* The generator would truncate a greater seed. */
SH_MUST_CHECK sh_status sh_greatest_seed(const char *name, uint64_t *out, sh_error *error);

/* Fails if the generator would truncate the seed. Release it with sh_generator_free. */
SH_MUST_CHECK sh_status sh_generator_init(gsl_rng *generator, const char *name, uint64_t seed,
                                          sh_error *error);

void sh_generator_free(gsl_rng *generator);

#endif
