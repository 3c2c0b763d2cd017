/* Each kind of result is described once, here, for every front. */
#ifndef SH_RESULTS_RESULTS_H
#define SH_RESULTS_RESULTS_H

#include "report/chart.h"
#include "report/report.h"
#include "results/facts.h"

/* What a user has asked of a plot. */
typedef struct {
    const char *kind;          /* "auto", or one of the result's kinds */
    bool is_log, is_log_given; /* the scale of shares */
} result_plot_request;

typedef struct {
    const char *name;
    void (*describe)(front_call *call, sh_report *report);
    void (*plot)(front_call *call, result_plot_request request, sh_chart *chart);
    const char *kinds[8]; /* of plot, besides "auto" */
} result_type;

/* Each file NAME_results.c defines `const result_type result_NAME_types[]`, which ends with an
 * empty entry. */
#define RESULT_TOPIC(name) extern const result_type result_##name##_types[];
#include "results/result_topics.inc"
#undef RESULT_TOPIC

#endif
