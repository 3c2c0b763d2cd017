#include "failing.h"

#include <stdatomic.h>

static atomic_long allocations, failing = -1;

static bool may_allocate(void)
{
    return atomic_fetch_add(&allocations, 1) != failing;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size)
{
    return may_allocate() ? __real_malloc(size) : NULL;
}

void *__wrap_calloc(size_t count, size_t size)
{
    return may_allocate() ? __real_calloc(count, size) : NULL;
}

void *__wrap_realloc(void *memory, size_t size)
{
    return may_allocate() ? __real_realloc(memory, size) : NULL;
}
// NOLINTEND(bugprone-reserved-identifier)

/* Of a job's allocations, the first ones all fail and the later ones are sampled. ThreadSanitizer
 * is slow, and gets fewer. */
#ifdef __SANITIZE_THREAD__
enum { FIRST_FAILURES = 3, SAMPLED_FAILURES = 4 };
#else
enum { FIRST_FAILURES = 20, SAMPLED_FAILURES = 40 };
#endif

void fail_each_allocation(sh_status (*job)(void))
{
    allocations = 0;
    assert_ok(job());
    long count = allocations, step = 1 + count / SAMPLED_FAILURES;
    assert_true(count > 0);
    for (long place = 0; place < count; place += place < FIRST_FAILURES ? 1 : step) {
        allocations = 0;
        failing = place;
        sh_status status = job();
        failing = -1;
        if (allocations > place) assert_fails(status, SH_NO_MEMORY, "out of memory");
    }
}
