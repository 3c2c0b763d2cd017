/* The tests of an audit. */
#ifndef SH_AUDIT_BATTERY_H
#define SH_AUDIT_BATTERY_H

#include "audit/record.h"

typedef struct {
    double statistic; /* scaled to a chi-square */
    double df;        /* 0 if the test does not fit the record */
    bool small;       /* too few cards for the chi-square to hold */
    bool one_sided;   /* the statistic is 0 half of the time */
} sh_measure;

typedef struct {
    const sh_deal_record *record;
    const sh_deal_counts *counts;
    char *finding; /* NULL, or SH_MESSAGE_SIZE bytes for what stands out */
} sh_evidence;

typedef struct {
    const char *name;
    sh_measure (*measure)(const sh_evidence *evidence);
} sh_deal_test;

/* The first is that of the categories. */
enum { SH_DEAL_TESTS = 12 };
extern const sh_deal_test sh_deal_tests[SH_DEAL_TESTS];

#endif
