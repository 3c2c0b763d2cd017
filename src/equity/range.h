/* The notation for ranges of starting hands. */
#ifndef SH_EQUITY_RANGE_H
#define SH_EQUITY_RANGE_H

#include "showhand/equity.h"

#include "equity/pack.h"

/* A weight for each hand, at sh_hand_index of its codes. */
typedef struct {
    double of[SH_COMBINATIONS];
} sh_weights;

static inline int sh_hand_index(int a, int b)
{
    return sh_max(a, b) * (sh_max(a, b) - 1) / 2 + sh_min(a, b);
}

typedef struct {
    sh_pack cards;
    double weight;
} sh_holding;

SH_MUST_CHECK sh_status sh_parse_range(const char *text, size_t length, sh_weights *out,
                                       sh_error *error);

/* Lists the hands of the range that can be dealt from `left`, from the highest card down. Fails if
 * there are none. */
SH_MUST_CHECK sh_status sh_deal_range(const char *text, const sh_weights *weights, sh_pack left,
                                      sh_holding out[SH_COMBINATIONS], int *count, sh_error *error);

/* Whether the text stands for any cards at all. */
bool sh_says_random(const char *text, size_t length);

#endif
