/* Where random deals come from. */
#ifndef SH_SIMULATE_DEALING_H
#define SH_SIMULATE_DEALING_H

#include "random/shuffle.h"
#include "tally/sink.h"

enum { SH_BLOCK = 1 << 16 }; /* the lanes that one seeding of the streams deals */

/* Deals a shard by whichever of the three ways below it asks for. */
SH_MUST_CHECK sh_status sh_pour_shard(const sh_setup *setup, const sh_shard *shard,
                                      const sh_run *run, const sh_sink *sink, sh_error *error);

/* Roughly, the nanoseconds that dealing takes for each deal. */
double sh_cost_of_dealing(const sh_setup *setup, const sh_shard *shard);

/* From the default generator, for deals that fit a batch. */
SH_MUST_CHECK sh_status sh_deal_in_blocks(const sh_setup *setup, const sh_shard *shard,
                                          const sh_run *run, const sh_sink *sink, sh_error *error);

/* From the default generator, for more independent draws than fit a batch. */
bool sh_is_dealt_in_pieces(const sh_setup *setup);
SH_MUST_CHECK sh_status sh_deal_in_pieces(const sh_setup *setup, const sh_shard *shard,
                                          const sh_run *run, const sh_sink *sink, sh_error *error);

/* One deal at a time: with another shuffle, one of GSL's generators, or any deal that is too large.
 */
SH_MUST_CHECK sh_status sh_deal_by_shuffling(const sh_setup *setup, const sh_shard *shard,
                                             const sh_shuffler *shuffler, const sh_run *run,
                                             const sh_sink *sink, sh_error *error);

#endif
