/* The kinds that a question treats alike, for counting draw by draw.
 *
 * Kinds with equal entries in all tables form a class. Two classes of one weight are twins if the
 * question stays the same when they swap names, as any two days do in `distinct(value)`, and any
 * two ranks in `rank == previous(rank)`. A state then need not say which of the twins was drawn. */
#ifndef SH_COUNT_TWIN_CLASSES_H
#define SH_COUNT_TWIN_CLASSES_H

#include "language/program.h"

typedef struct {
    int pool;
    int first, count; /* of its members */
    int64_t weight;   /* of each */
} sh_twin_group;

typedef struct {
    int count, class_count;
    sh_twin_group *groups; /* by pool */
    sh_item *members;      /* a code for each class, group by group */
    bool *has_own_keys;    /* by feature: no two classes have one key */
} sh_twin_classes;

/* A card that is known is a group by itself. Release the result also after a failure. */
SH_MUST_CHECK sh_status sh_find_twin_classes(const sh_setup *setup, const sh_feature *features,
                                             int feature_count, sh_twin_classes *out,
                                             sh_error *error);
void sh_free_twin_classes(sh_twin_classes *twins);

#endif
