/* The strengths of the hands in a batch. */
#ifndef SH_RANK_BATCH_STRENGTHS_H
#define SH_RANK_BATCH_STRENGTHS_H

#include "kernels/kernels.h"
#include "rank/strength.h"

void sh_cards_in_lane(const sh_batch *batch, int lane, sh_card out[SH_MAX_HAND]);
sh_best_hand sh_best_in_lane(const sh_rules *rules, const sh_batch *batch, int lane);

/* Whether the hands are plain, suits break no tie, and each straight is worth its top card. */
bool sh_has_plain_strengths(const sh_rules *rules, int cards);

/* Writes a strength for each lane in use, under any rules. */
void sh_evaluate_batch(const sh_kernels *kernels, const sh_rules *rules, const sh_batch *batch,
                       int32_t *out);

#endif
