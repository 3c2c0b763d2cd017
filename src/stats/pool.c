/* Sorting cells by rarity, and merging the rare ones. The merged cells come out in rising order, as
 * in building a Huffman code, so the rarest is always at the head of one of two queues. */
#include "stats/tested_table.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    double probability;
    size_t first; /* of its cells, which holds the sums */
} cell_group;

typedef struct {
    cell_group *head, *end;
} group_queue;

static int compare_groups(const void *first, const void *second)
{
    const cell_group *a = first, *b = second;
    if (a->probability != b->probability) return a->probability < b->probability ? -1 : 1;
    return (a->first > b->first) - (a->first < b->first);
}

static group_queue *rarer_queue(group_queue *a, group_queue *b)
{
    if (a->head == a->end || b->head == b->end) return a->head == a->end ? b : a;
    return compare_groups(a->head, b->head) < 0 ? a : b;
}

/* Leaves in `joined` an earlier cell for each one that has been merged away. */
static void merge_rare_cells(sh_cells *cells, double least, cell_group *space, size_t *joined)
{
    group_queue single = {space, space}, merged = {space + cells->count, space + cells->count};
    for (size_t i = 0; i < cells->count; i++)
        if (cells->cells[i].probability > 0)
            *single.end++ = (cell_group){cells->cells[i].probability, i};
    size_t left = (size_t)(single.end - single.head);
    qsort(single.head, left, sizeof *single.head, compare_groups);
    for (; left > 1 && rarer_queue(&single, &merged)->head->probability * cells->total < least;
         left--) {
        size_t a = rarer_queue(&single, &merged)->head++->first;
        size_t b = rarer_queue(&single, &merged)->head++->first;
        size_t kept = a < b ? a : b, gone = a < b ? b : a;
        cells->cells[kept].observed += cells->cells[gone].observed;
        cells->cells[kept].probability += cells->cells[gone].probability;
        cells->cells[gone].probability = 0;
        joined[gone] = kept;
        *merged.end++ = (cell_group){cells->cells[kept].probability, kept};
    }
}

sh_status sh_pool_cells(sh_cells *cells, double least, size_t *groups, sh_error *error)
{
    for (size_t i = 0; i < cells->count; i++) groups[i] = i;
    if (least > 0) {
        cell_group *space = calloc(cells->count, 2 * sizeof *space);
        if (!space) return SH_OUT_OF_MEMORY(error);
        merge_rare_cells(cells, least, space, groups);
        free(space);
    }
    size_t kept = 0;
    for (size_t i = 0; i < cells->count; i++) {
        groups[i] = groups[groups[i]];
        if (cells->cells[i].probability > 0) cells->cells[kept++] = cells->cells[i];
    }
    cells->count = kept;
    return SH_OK;
}

static int compare_rarity(const void *first, const void *second)
{
    double a = ((const sh_cell *)first)->probability, b = ((const sh_cell *)second)->probability;
    return (a > b) - (a < b);
}

sh_status sh_sort_cells(const sh_cells *cells, sh_cells *out, sh_error *error)
{
    *out = *cells;
    out->cells = malloc(cells->count * sizeof *out->cells);
    if (!out->cells) return SH_OUT_OF_MEMORY(error);
    memcpy(out->cells, cells->cells, cells->count * sizeof *out->cells);
    qsort(out->cells, out->count, sizeof *out->cells, compare_rarity);
    return SH_OK;
}
