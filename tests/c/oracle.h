/* The rules as they are written: every five-card subset, with every use of its wild cards. It
 * shares nothing with the library but the public options. */
#ifndef TESTS_ORACLE_H
#define TESTS_ORACLE_H

#include "showhand.h"

typedef struct {
    sh_category category;
    int64_t worth; /* the greater one wins */
} oracle_verdict;

oracle_verdict oracle_judge(const sh_rules *rules, const sh_card *cards, int count);

/* The cost of a verdict grows 52-fold with each of these. */
int oracle_count_wilds(const sh_rules *rules, const sh_card *cards, int count);

#endif
