/* The tests of a sequence of independent throws, or of deals from an urn. */
#ifndef SH_AUDIT_THROW_TESTS_H
#define SH_AUDIT_THROW_TESTS_H

#include "audit/verdict.h"
#include "sources/source.h"

/* The codes of the items of a source with one pool, row after row. */
typedef struct {
    const sh_source *source;
    const sh_item *items;
    size_t count;
    size_t width; /* of every row, or 0 if they differ */
    bool is_ordered;
} sh_throws;

enum { SH_THROW_TESTS = 5 };

/* Runs the tests that fit, and lists them. */
SH_MUST_CHECK sh_status sh_test_throws(const sh_throws *throws, uint64_t seed, const sh_run *run,
                                       sh_audit_test tests[SH_THROW_TESTS], sh_test_list *list,
                                       sh_error *error);

#endif
