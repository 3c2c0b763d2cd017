/* How many hands fall in each category. */
#ifndef SHOWHAND_DISTRIBUTION_H
#define SHOWHAND_DISTRIBUTION_H

#include "cards.h"
#include "rules.h"

/* Which hands are meant. A hand has 5 to 9 cards under any rules, and up to SH_MAX_HAND from one
 * deck with no wild cards. */
typedef struct {
    const sh_rules *rules;
    int cards;            /* the known cards among them */
    const sh_card *known; /* in every hand */
    size_t known_count;
    const sh_card *dead; /* out of the deck */
    size_t dead_count;
} sh_question;

typedef struct {
    uint64_t counts[SH_CATEGORIES]; /* by sh_category */
} sh_tally;

/* The most deals that sh_query_enumerate visits. */
#define SH_MAX_ENUMERATED UINT64_C(200000000000)

/* Five cards, with none known or dead. */
SH_API void sh_question_init(sh_question *question, const sh_rules *rules);

/* Counts the hands of each category without visiting them. Copies of a card count as different
 * cards. Cost: independent of the number of hands. */
SH_API SH_MUST_CHECK sh_status sh_count_hands(const sh_question *question, const sh_run *run,
                                              sh_tally *out, sh_error *error);

#endif
