/* The tests of an audit. */
#ifndef SH_AUDIT_BATTERY_H
#define SH_AUDIT_BATTERY_H

#include "audit/measure.h"
#include "audit/record_counts.h"
#include "audit/repeats.h"
#include "audit/suspicions.h"

/* What is found only in a whole record, and not in its parts. It starts as zeros. */
typedef struct {
    sh_repeated_deals repeats;
    sh_suspicions suspicions;
} sh_whole_evidence;

typedef struct {
    const sh_deal_record *record;
    const sh_deal_counts *counts;
    /* Both are NULL for a simulated record, which is only measured by tests that can be small. */
    const sh_scan *scan;
    sh_test_report *report;
    const sh_whole_evidence *whole; /* NULL for a part too */
} sh_evidence;

typedef enum {
    SH_OF_HANDS, /* what a choice among the hands, such as a showdown, would upset */
    SH_OF_ORDER, /* within a hand */
    SH_OF_SEATS,
    SH_OF_REPEATS,
    SH_OF_SEQUENCE /* from one shuffle to the next, or through a whole deck */
} sh_test_subject;

typedef struct {
    const char *name, *label; /* the second is a code */
    sh_test_subject subject;
    sh_measure (*measure)(const sh_evidence *evidence);
} sh_deal_test;

/* The first is that of the categories. */
enum { SH_DEAL_TESTS = 22 };
extern const sh_deal_test sh_deal_tests[SH_DEAL_TESTS];

/* Whether a test could fail only because the cards were sorted. Rows of one card may be the
 * cards of a hand, and not its seats. */
static inline bool sh_may_be_arranged(const sh_deal_record *record, int test)
{
    sh_test_subject subject = sh_deal_tests[test].subject;
    return record->is_sorted &&
           (subject == SH_OF_ORDER || (subject == SH_OF_SEATS && record->size == 1));
}

/* Whether the categories that were counted are a multinomial sample, for sh_gof_test. */
static inline bool sh_has_multinomial_categories(const sh_deal_record *record)
{
    return record->ranked && !record->is_part && (!sh_has_seats(record) || record->shared);
}

#endif
