/* A program, planned for whole batches. Each node becomes a column with a value for each lane.
 *
 * A node whose bounds span at most 256 numbers is narrow: its column has a byte for each lane, and
 * the kernels work on it. The others are wide, with 32 bits a lane, and take the scalar
 * definitions. A column is used again once the last node that reads it is done. */
#ifndef SH_LANGUAGE_PLAN_H
#define SH_LANGUAGE_PLAN_H

#include "kernels/kernels.h"
#include "language/program.h"

typedef enum {
    SH_BY_FILLING,
    SH_BY_KERNEL,
    SH_BY_CATEGORISING,
    SH_BY_JUDGING,
    SH_BY_LANE
} sh_step_method;

typedef struct {
    sh_step_method method;
    int column;
    sh_step step;
} sh_planned_node;

typedef struct {
    const sh_program *program;
    const sh_kernels *kernels;
    sh_planned_node *nodes;
    uint8_t (*pattern_terms)[SH_MAX_DEALT][SH_PATTERN_ROW]; /* by the program's kind of pattern */
    int columns;
    double cost; /* roughly, in nanoseconds a deal */
} sh_plan;

static inline bool sh_is_narrow(sh_bounds bounds)
{
    return !sh_is_failure(bounds.low) && (int64_t)bounds.high - bounds.low <= UINT8_MAX;
}

/* For deals of at most SH_MAX_DEALT cards. Release the plan also after a failure. */
SH_MUST_CHECK sh_status sh_plan_init(sh_plan *plan, const sh_program *program, sh_error *error);
void sh_plan_free(sh_plan *plan);

/* The bytes of memory that sh_run_plan needs. */
size_t sh_plan_scratch(const sh_plan *plan);

/* Returns the answer's column, which lies in `scratch`. */
const void *sh_run_plan(const sh_plan *plan, const sh_batch *batch, void *scratch);

/* The value in a lane of a column, for a node with these bounds. */
static inline int32_t sh_value_in_lane(const void *column, sh_bounds bounds, int lane)
{
    if (!sh_is_narrow(bounds)) return ((const int32_t *)column)[lane];
    return bounds.low + (uint8_t)(((const uint8_t *)column)[lane] - bounds.low);
}

/* What the scalar definition of a node costs, in nanoseconds on a Zen 3. */
double sh_scalar_cost(const sh_program *program, int node);

#endif
