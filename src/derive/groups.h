/* The items that a question cannot tell apart form a group. For `max(rank) <= 9` there are two. */
#ifndef SH_DERIVE_GROUPS_H
#define SH_DERIVE_GROUPS_H

#include "derive/card_words.h"
#include "derive/formula.h"
#include "language/program.h"

enum { SH_MOST_GROUPS = 60 };

typedef uint64_t sh_group_set;

typedef struct {
    sh_item code; /* one that stands for it */
    int pool;
    int64_t weight;
} sh_group;

/* They come by pool, and of a deck the smallest first. */
typedef struct {
    const sh_setup *setup;
    int count; /* 0 if there are too many, or the question ranks a hand */
    sh_group at[SH_MOST_GROUPS];
    int8_t of_code[SH_MAX_KINDS]; /* -1 for one that cannot be drawn */
} sh_groups;

void sh_find_groups(const sh_program *program, sh_groups *out);

/* For a deck. The last group may be just "other cards". */
sh_card_words sh_cards_of_groups(const sh_groups *groups, sh_group_set set);

/* Such as "aces", "red", "1 to 6" or "2, 4 or 6". The second is for one draw: "ace". */
sh_kept_phrase sh_name_groups(sh_sheet *sheet, const sh_groups *groups, sh_group_set set);
sh_kept_phrase sh_name_draw(sh_sheet *sheet, const sh_groups *groups, sh_group_set set);

/* A name as it is, or as code if it could be taken for markup. */
sh_kept_phrase sh_name_in_solution(sh_sheet *sheet, const char *name);

static inline sh_group_set sh_only_group(int group)
{
    return UINT64_C(1) << group;
}

#endif
