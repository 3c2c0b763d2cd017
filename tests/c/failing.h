/* Failing allocations. The linker sends a test's allocations to failing.c. */
#ifndef FAILING_H
#define FAILING_H

#include "support.h"

/* Runs a job with each of its allocations failing in turn. It must say so, and leak nothing. */
void fail_each_allocation(sh_status (*job)(void));

#endif
