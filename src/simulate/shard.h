/* Stretches of a seed's hands. */
#ifndef SH_SIMULATE_SHARD_H
#define SH_SIMULATE_SHARD_H

#include "showhand/simulate.h"

SH_MUST_CHECK sh_status sh_check_shard(const sh_shard *shard, sh_error *error);

#endif
