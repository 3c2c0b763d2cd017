/* The counts of an urn and the weights of a die, as whole numbers. */
#ifndef SH_SOURCES_WEIGHTS_H
#define SH_SOURCES_WEIGHTS_H

#include "words/error.h"

#define SH_GREATEST_WEIGHT INT64_C(1000000000000000000) /* of all the faces of a die */
enum { SH_LARGEST_URN = 1000000000 };

/* Reads numbers that are 0 or more, and not all 0. A die's may be fractions, and are scaled. */
SH_MUST_CHECK sh_status sh_read_weights(const char *const *texts, size_t count, bool is_urn,
                                        int64_t *out, sh_error *error);

/* The weights of heads and of tails. */
SH_MUST_CHECK sh_status sh_read_chance(const char *text, int64_t out[2], sh_error *error);

#endif
