/* The hands that a caller brings: read, checked, and put into batches. */
#ifndef SH_RANK_GIVEN_HANDS_H
#define SH_RANK_GIVEN_HANDS_H

#include "kernels/kernels.h"

typedef struct {
    const sh_hands *hands;
    const sh_rules *rules;
    const sh_kernels *kernels;
    int cards; /* in every row, up to SH_MAX_HAND */
} sh_given;

/* Takes the number of cards from the first row: 5 if there is none. `least` is 5 where any five
 * play. */
SH_MUST_CHECK sh_status sh_given_init(sh_given *given, const sh_hands *hands, const sh_rules *rules,
                                      int least, sh_error *error);

SH_MUST_CHECK sh_status sh_read_given(const sh_given *given, size_t row, sh_card out[SH_MAX_HAND],
                                      sh_error *error);

/* Loads the codes of up to SH_BATCH rows. */
SH_MUST_CHECK sh_status sh_load_given(const sh_given *given, size_t first_row, int rows,
                                      sh_batch *batch, sh_error *error);

SH_MUST_CHECK sh_status sh_check_hand_size(int cards, sh_error *error);

#endif
