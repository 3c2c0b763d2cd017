/* Shuffling a deck. Seeded results depend on every draw here, so none may change. */
#ifndef SH_RANDOM_SHUFFLE_H
#define SH_RANDOM_SHUFFLE_H

#include "showhand/shuffles.h"

#include "words/error.h"

#include <gsl/gsl_rng.h>

typedef enum { SH_FISHER_YATES, SH_NAIVE, SH_SATTOLO, SH_RIFFLE, SH_OVERHAND } sh_shuffle_kind;

/* An overhand shuffle cuts between two cards one time in this many. */
enum { SH_OVERHAND_PACKET = 4 };

typedef struct {
    sh_shuffle_kind kind;
    int passes;
    bool carry_over;
} sh_shuffler;

SH_MUST_CHECK sh_status sh_shuffler_init(sh_shuffler *shuffler, const sh_shuffling *shuffling,
                                         sh_error *error);

static inline bool sh_is_one_fair_pass(const sh_shuffler *shuffler)
{
    return shuffler->kind == SH_FISHER_YATES && shuffler->passes == 1 && !shuffler->carry_over;
}

/* One fair pass stops once the first `wanted` cards are settled. */
void sh_shuffle(const sh_shuffler *shuffler, const gsl_rng *generator, uint8_t *deck, int size,
                int wanted);

#endif
