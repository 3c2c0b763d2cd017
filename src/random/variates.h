/* Random variates from GSL, driven by one of the default generator's streams. */
#ifndef SH_RANDOM_VARIATES_H
#define SH_RANDOM_VARIATES_H

#include "random/streams.h"

#include <gsl/gsl_rng.h>

/* A GSL generator that draws from the stream, and needs no releasing. */
gsl_rng sh_generator_on(sh_stream *stream);

/* For any whole number of trials up to 2^53. */
double sh_draw_binomial(const gsl_rng *generator, double trials, double probability);

#endif
