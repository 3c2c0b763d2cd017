/* Stretches of a seed's hands. */
#ifndef SH_SIMULATE_SHARD_H
#define SH_SIMULATE_SHARD_H

#include "showhand/simulate.h"

SH_MUST_CHECK sh_status sh_check_shard(const sh_shard *shard, sh_error *error);

/* sh_query_split, for hands that each take so many nanoseconds. */
SH_MUST_CHECK sh_status sh_split_by_cost(const sh_shard *shard, double cost,
                                         sh_shard out[SH_MAX_SHARDS], size_t *count,
                                         sh_error *error);

#endif
