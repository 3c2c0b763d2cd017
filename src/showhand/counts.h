/* How many deals fall in each of any number of cells. Counts are exact at any size. */
#ifndef SHOWHAND_COUNTS_H
#define SHOWHAND_COUNTS_H

#include "status.h"

typedef enum {
    SH_CATEGORY_CELLS, /* "straight_flush", ..., best first */
    SH_NUMBER_CELLS,   /* "0", "1.5", "10/3", ..., rising; an endless list ends as in ">75" */
    SH_PATTERN_CELLS,  /* "4-3-3-3", "4-4-3-2", ... */
    SH_EVENT_CELLS,    /* "false" and "true" */
    SH_NAMED_CELLS,    /* the caller's own, then "other" */
    SH_PLACE_CELLS,    /* "1", "2", ..., then "none": where first() may find no such card */
    SH_ITEM_CELLS,     /* "red", "blue", ...: a source's names */
    SH_PAIR_CELLS      /* "0, 0", "0, 1", ...: a joint table */
} sh_cell_kind;

/* The cells of numbers and patterns are the values that can occur. Where it would take long to find
 * them, a simulation or a tally has only those that did. */
typedef struct sh_counts sh_counts;

/* Makes counts of names and decimal digits, such as those of a result that was stored. Numbers and
 * patterns are sorted, and counts of one name are added up. Numbers that a rest takes in are added
 * to it. */
SH_API SH_MUST_CHECK sh_status sh_counts_new(sh_cell_kind kind, const char *const *names,
                                             const char *const *digits, size_t size,
                                             sh_counts **out, sh_error *error);

/* Releases the counts, and all text that was borrowed from them. Accepts NULL. */
SH_API void sh_counts_free(sh_counts *counts);

/* What the cells stand for. */
SH_API sh_cell_kind sh_counts_kind(const sh_counts *counts);

/* Whether all deals were counted. False for a simulation, a tally, and counts from
 * sh_counts_new. */
SH_API bool sh_counts_are_exact(const sh_counts *counts);

/* The number of cells. They are numbered from 0. */
SH_API size_t sh_counts_size(const sh_counts *counts);

/* The name of a cell, such as "flush". It lives as long as the counts. */
SH_API const char *sh_counts_name(const sh_counts *counts, size_t cell);

/* The count of a cell in decimal digits, which live as long as the counts. */
SH_API const char *sh_counts_digits(const sh_counts *counts, size_t cell);

/* The double that is nearest to the count of a cell. */
SH_API double sh_counts_value(const sh_counts *counts, size_t cell);

/* The sum of the counts in decimal digits, which live as long as the counts. */
SH_API const char *sh_counts_total(const sh_counts *counts);

/* A cell's share of the total; NaN if the total is 0. */
SH_API double sh_counts_probability(const sh_counts *counts, size_t cell);

/* A cell's share of the total in lowest terms, such as "5359/14498". Release it with sh_free. */
SH_API SH_MUST_CHECK sh_status sh_counts_fraction(const sh_counts *counts, size_t cell, char **out,
                                                  sh_error *error);

/* The Clopper-Pearson interval for a cell's true probability, where the counts are a sample. */
SH_API void sh_counts_interval(const sh_counts *counts, size_t cell, double level, double *lower,
                               double *upper);

/* Release both fractions with sh_free. */
typedef struct {
    double mean, variance;
    /* Such as "-402/5525". A variance of over 3,800 digits is NULL. */
    char *exact_mean, *exact_variance;
} sh_moments;

/* The mean and the variance of a value that is given for each cell by name, as text such as "-1",
 * "0.95" or "3/2". Every cell that has a count needs one. With `values` NULL, cells of numbers are
 * their own values, and false and true are 0 and 1. With a rest, that needs counts from
 * sh_query_count, and a question that is a count or a sum. */
SH_API SH_MUST_CHECK sh_status sh_expected_value(const sh_counts *counts, const char *const *names,
                                                 const char *const *values, size_t count,
                                                 sh_moments *out, sh_error *error);

typedef struct {
    sh_counts *margins[2];
    /* NaN and NULL unless both are numbers or events. The correlation is NaN also if one is
     * constant. */
    double covariance, correlation;
    char *exact_covariance;
    bool independent; /* every cell's share is the product of its margins' shares */
} sh_joint;

/* For SH_PAIR_CELLS. Release the result with sh_joint_free, also after a failure. */
SH_API SH_MUST_CHECK sh_status sh_joint_summary(const sh_counts *counts, sh_joint *out,
                                                sh_error *error);

/* Releases what sh_joint_summary made. */
SH_API void sh_joint_free(sh_joint *joint);

#endif
