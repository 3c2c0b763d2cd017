/* What the C tests share. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "showhand.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define TEST(name) static void name(__attribute__((unused)) void **state)

extern sh_error error;

#define assert_ok(call) check_ok(call, __FILE__, __LINE__)
#define assert_fails(call, status, words) check_failure(call, status, words, __FILE__, __LINE__)
#define assert_refused(call, words) assert_fails(call, SH_INVALID, words)
#define assert_close(value, wanted, tolerance)                                                     \
    check_close(value, wanted, tolerance, __FILE__, __LINE__)
#define assert_same_tally(a, b) assert_memory_equal((a).counts, (b).counts, sizeof(sh_tally))

void check_ok(sh_status status, const char *file, int line);
void check_failure(sh_status status, sh_status wanted, const char *words, const char *file,
                   int line);

/* The tolerance is relative. */
void check_close(double value, double wanted, double tolerance, const char *file, int line);

/* The standard rules with these options changed. They live until the program ends. */
#define RULES(...) rules_with((sh_rules_options){__VA_ARGS__})
const sh_rules *rules_with(sh_rules_options changes);
const sh_rules *preset(const char *name);

/* Seeded, and the same on every machine. */
int random_below(int bound);

/* Any rules at all, most of them odd. */
const sh_rules *random_rules(void);

/* Writes the whole deck in random order, and returns its size. */
int shuffled_deck(const sh_rules *rules, sh_card out[SH_MAX_DECK]);

int cards_in(const char *text, sh_card out[SH_MAX_DECK]);
uint64_t total_of(const sh_tally *tally);

/* From counts of categories. All are 0 for NULL. */
sh_tally tally_of(const sh_counts *counts);

/* The categories of a question, by way of a query: of the given hands, or of all with NULL. */
sh_status tally_by_query(const sh_question *question, const sh_hands *hands, const sh_run *run,
                         sh_tally *out);

/* Caps the kernels at the given one of KERNEL_SETS. */
enum { KERNEL_SETS = 4 };
void use_kernels(int set);

#endif
