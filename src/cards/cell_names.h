/* What the name of a cell says, since stored counts have only their names. */
#ifndef SH_CARDS_CELL_NAMES_H
#define SH_CARDS_CELL_NAMES_H

#include "words/error.h"

/* The last cell of places. Without it they are plain numbers, and finished counts say so. */
#define SH_NONE_CELL "none"
#define SH_PAIR_JOINT ", "

typedef struct {
    char text[1400];
} sh_cell_name;

/* Whether it is ">75" or "<-3": the rest of a list that has no end. */
static inline bool sh_is_rest_cell(const char *name)
{
    return *name == '>' || *name == '<';
}

/* Of "3", "3.5" or "10/3"; NaN for any other name. */
double sh_number_of_cell(const char *name);

/* Numbers rise. A rest lies just beyond its bound, and any other name comes last. */
double sh_order_of_name(const char *name);

/* Of a name such as "2, true". */
sh_cell_name sh_part_of_pair(const char *name, int side);

/* Orders patterns by their numbers, pairs part by part, and other names as text. */
int sh_compare_cell_names(const char *a, const char *b);

#endif
