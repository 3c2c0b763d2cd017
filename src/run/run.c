#include "run/run.h"

#include "base/integers.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/syscall.h>
#endif

#define SECONDS_BETWEEN_CALLBACKS 0.08

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

sh_pacer sh_pacer_start(const sh_run *run)
{
    if (!run || !run->progress) return (sh_pacer){0};
    return (sh_pacer){run, seconds_now() + SECONDS_BETWEEN_CALLBACKS};
}

sh_status sh_pace(sh_pacer *pacer, double done, sh_error *error)
{
    if (!pacer->run || seconds_now() < pacer->due) return SH_OK;
    if (!pacer->run->progress(done, pacer->run->context))
        return SH_FAIL_AS(error, SH_CANCELLED, "common.cancelled");
    pacer->due = seconds_now() + SECONDS_BETWEEN_CALLBACKS;
    return SH_OK;
}

typedef struct {
    const sh_job *job;
    atomic_uint_fast64_t next_chunk;
    atomic_bool stopped;
} job_queue;

typedef struct {
    job_queue *queue;
    pthread_t thread;
    sh_pacer pacer;
    uint64_t *sums;
    uint64_t last_chunk;
    sh_status status;
    sh_error error;
} job_worker;

/* Chunks are taken in order and a taken chunk is always finished, so that when one fails, all those
 * before it are done too. */
static void *work_through_queue(void *argument)
{
    job_worker *worker = argument;
    job_queue *queue = worker->queue;
    const sh_job *job = queue->job;
    while (!atomic_load(&queue->stopped)) {
        uint64_t chunk = atomic_fetch_add(&queue->next_chunk, 1);
        if (chunk >= job->chunks) break;
        worker->last_chunk = chunk;
        worker->status = job->do_chunk(job->context, chunk, worker->sums, &worker->error);
        if (worker->status == SH_OK) {
            double done = (double)(chunk + 1) / (double)job->chunks;
            worker->status = sh_pace(&worker->pacer, done, &worker->error);
        }
        if (worker->status != SH_OK) atomic_store(&queue->stopped, true);
    }
    return NULL;
}

/* On Linux, those that the process may run on. The raw call needs no _GNU_SOURCE. */
int sh_count_processors(void)
{
#ifdef __linux__
    uint16_t allowed[SH_MAX_THREADS / 16] = {0};
    int count = 0;
    if (syscall(SYS_sched_getaffinity, 0, sizeof allowed, allowed) > 0)
        for (size_t i = 0; i < SH_COUNT_OF(allowed); i++) count += sh_count_bits(allowed[i]);
    if (count > 0) return count;
#endif
#ifdef _WIN32
    return sh_max(1, pthread_num_processors_np());
#else
    return sh_max(1, (int)sysconf(_SC_NPROCESSORS_ONLN));
#endif
}

static sh_status gather_workers(const sh_job *job, const job_worker *workers, size_t count,
                                sh_error *error)
{
    /* A front that has cancelled must hear so, whatever else went wrong. */
    const job_worker *failed = workers[0].status != SH_OK ? &workers[0] : NULL;
    for (size_t i = 1; i < count && workers[0].status != SH_CANCELLED; i++)
        if (workers[i].status != SH_OK && (!failed || workers[i].last_chunk < failed->last_chunk))
            failed = &workers[i];
    if (failed) return sh_pass_on(error, failed->status, &failed->error);

    for (size_t s = 0; s < job->sum_count; s++) {
        job->sums[s] = 0;
        for (size_t i = 0; i < count; i++) job->sums[s] += workers[i].sums[s];
    }
    return SH_OK;
}

/* The calling thread is the first worker. Where a thread cannot start, the others do its share. */
static sh_status run_workers(const sh_job *job, job_worker *workers, size_t count, sh_error *error)
{
    size_t started = 1;
    while (started < count &&
           !pthread_create(&workers[started].thread, NULL, work_through_queue, &workers[started]))
        started++;
    work_through_queue(&workers[0]);
    for (size_t i = 1; i < started; i++) pthread_join(workers[i].thread, NULL);
    return gather_workers(job, workers, started, error);
}

sh_status sh_run_job(const sh_job *job, const sh_run *run, sh_error *error)
{
    return sh_run_job_with_scratch(job, 0, run, error);
}

sh_status sh_run_job_with_scratch(const sh_job *job, size_t scratch, const sh_run *run,
                                  sh_error *error)
{
    enum { SUMS_PER_CACHE_LINE_PAIR = 16 };
    int threads = run ? run->threads : 1;
    if (threads < 0 || threads > SH_MAX_THREADS)
        return SH_REFUSE_AS(error, "common.out_of_range", sh_option_phrase("threads"), 1,
                            SH_MAX_THREADS, threads);
    size_t count = 1;
    if (job->chunks > 1)
        count = sh_min_u64((uint64_t)(threads ? threads : sh_count_processors()), job->chunks);

    size_t spacing = job->sum_count + scratch / sizeof *job->sums + SUMS_PER_CACHE_LINE_PAIR;
    job_queue queue = {.job = job};
    job_worker *workers = calloc(count, sizeof *workers);
    uint64_t *sums = calloc(count * spacing, sizeof *sums);
    sh_status status = workers && sums ? SH_OK : SH_OUT_OF_MEMORY(error);
    if (status == SH_OK) {
        workers[0] = (job_worker){.queue = &queue, .sums = sums, .pacer = sh_pacer_start(run)};
        for (size_t i = 1; i < count; i++)
            workers[i] = (job_worker){.queue = &queue, .sums = sums + i * spacing};
        status = run_workers(job, workers, count, error);
    }
    free(sums);
    free(workers);
    return status;
}
