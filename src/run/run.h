/* Long work: shared among threads, reported on, and open to cancelling. */
#ifndef SH_RUN_RUN_H
#define SH_RUN_RUN_H

#include "words/error.h"

/* Calls a run's progress callback when it is due. Only for the calling thread. */
typedef struct {
    const sh_run *run;
    double due; /* seconds on the monotonic clock */
} sh_pacer;

sh_pacer sh_pacer_start(const sh_run *run);

/* Fails with SH_CANCELLED if the callback asks. Costs one reading of the clock. */
SH_MUST_CHECK sh_status sh_pace(sh_pacer *pacer, double done, sh_error *error);

/* The default number of threads. */
int sh_count_processors(void);

/* Work in chunks that can be done in any order, each in a few milliseconds. */
typedef struct {
    uint64_t chunks;
    const void *context;
    /* Adds what it finds to `sums`, which belongs to its thread. */
    sh_status (*do_chunk)(const void *context, uint64_t chunk, uint64_t *sums, sh_error *error);
    uint64_t *sums; /* receives the totals */
    size_t sum_count;
} sh_job;

/* If chunks fail, the error is that of the first of them, whatever the number of threads. */
SH_MUST_CHECK sh_status sh_run_job(const sh_job *job, const sh_run *run, sh_error *error);

/* The same, where each thread may use `scratch` bytes as it likes, right after its sums. */
SH_MUST_CHECK sh_status sh_run_job_with_scratch(const sh_job *job, size_t scratch,
                                                const sh_run *run, sh_error *error);

#endif
