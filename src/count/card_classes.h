/* Cards that a question cannot tell apart form a class. For `hearts >= 2 and kings >= 1` there are
 * four: the king of hearts, the other hearts, the other kings, and the rest. */
#ifndef SH_COUNT_CARD_CLASSES_H
#define SH_COUNT_CARD_CLASSES_H

#include "language/program.h"

typedef struct {
    int count;
    sh_code code[SH_BYTE_KINDS]; /* one that stands for the class */
    int size[SH_BYTE_KINDS];     /* its cards that can be drawn */
    int room[SH_BYTE_KINDS + 1]; /* the most cards that it and the later classes can give */
    int class_of[SH_BYTE_KINDS]; /* by code, for those that can be drawn */
} sh_card_classes;

/* The classes come in the order of `guide`'s table, if it is not NULL, and then smallest first. */
void sh_find_card_classes(const sh_program *program, const sh_feature *guide, sh_card_classes *out);

/* The most cards that a class can give to `wanted` places. */
static inline int sh_most_from(const sh_setup *setup, int size, int wanted)
{
    return setup->kinds.replace || wanted < size ? wanted : size;
}

/* Whether a hand that misses so many cards can take some of a level's class, and still be filled.
 */
static inline bool sh_can_take(const sh_card_classes *classes, int level, int missing, int taken)
{
    return taken <= missing && missing - taken <= classes->room[level + 1];
}

#endif
