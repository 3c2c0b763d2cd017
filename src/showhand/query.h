/* Any question about a deal, in the language of docs/questions.md: its exact answer, a simulation,
 * the tally of given hands, and the derivation. */
#ifndef SHOWHAND_QUERY_H
#define SHOWHAND_QUERY_H

#include "counts.h"
#include "deals.h"

/* Give one of `event`, `of` and `events`. With none, the question is the poker category; or for a
 * source the one item that is drawn; or with `until` the number of draws. */
typedef struct {
    sh_deal_options deal;
    const char *event;     /* such as "aces >= 1" */
    const char *of;        /* such as "pattern(suit)" */
    const char *second_of; /* with `of`, for the joint table of the two */

    /* Cells of your own. A deal goes to the first whose event holds, or else to "other".
     * Counting fails if the earlier events take all the deals of a later one. */
    const char *const *names, *const *events;
    size_t event_count;

    const char *given; /* only the deals for which this holds are counted; NULL for all */
} sh_query_options;

/* A question that has been read and checked. It keeps no pointer into its options. */
typedef struct sh_query sh_query;

/* The category of one hand of five cards. */
SH_API void sh_query_options_init(sh_query_options *options, const sh_rules *rules);

/* Reads and checks a question. The message for a mistake in it gives the place and the likely
 * correction. Release the query with sh_query_free. */
SH_API SH_MUST_CHECK sh_status sh_query_new(const sh_query_options *options, sh_query **out,
                                            sh_error *error);

/* Releases a query. Accepts NULL. */
SH_API void sh_query_free(sh_query *query);

/* The options, with each question in the one spelling that equal ones share, and with `known`,
 * `dead` and `board` sorted unless their order matters. They live as long as the query. */
SH_API const sh_query_options *sh_query_get_options(const sh_query *query);

/* What was assumed about order, jokers and wild cards, in sentences; often empty. For `language`,
 * see words.h. Release `out` with sh_free. */
SH_API SH_MUST_CHECK sh_status sh_query_note(const sh_query *query, const char *language,
                                             char **out, sh_error *error);

/* The words of the language, one for each index from 0; then NULL. */
SH_API const char *sh_query_word(size_t index);

/* Counts all deals exactly. They are sets of cards, unless the question looks at their order or
 * the cards are replaced. With weights, stages or `until`, the counts are only in proportion to the
 * probabilities. Fails with SH_TOO_LARGE within a few seconds if it would take more than
 * about a minute, and with SH_INVALID if `given` never holds. */
SH_API SH_MUST_CHECK sh_status sh_query_count(const sh_query *query, const sh_run *run,
                                              sh_counts **out, sh_error *error);

/* Gives the counts of sh_query_count by visiting every deal: at most SH_MAX_ENUMERATED of them. */
SH_API SH_MUST_CHECK sh_status sh_query_enumerate(const sh_query *query, const sh_run *run,
                                                  sh_counts **out, sh_error *error);

/* Counts the deals of a shard, which are those of sh_deal_cards. Memory: independent of their
 * number. */
SH_API SH_MUST_CHECK sh_status sh_query_simulate(const sh_query *query, const sh_shard *shard,
                                                 const sh_run *run, sh_counts **out,
                                                 sh_error *error);

/* Splits a shard into parts for several machines. Each takes about a quarter of a second, as far as
 * their number allows, so that a machine can be stopped soon. A sequential stream stays whole. */
SH_API SH_MUST_CHECK sh_status sh_query_split(const sh_query *query, const sh_shard *shard,
                                              sh_shard out[SH_MAX_SHARDS], size_t *count,
                                              sh_error *error);

/* Counts given deals, in the shape that sh_deal_cards writes. A source's items are given as they
 * are, as numbers or as text. Fails at a row that the options rule
 * out, such as one with a dead card. */
SH_API SH_MUST_CHECK sh_status sh_query_tally(const sh_query *query, const sh_hands *hands,
                                              const sh_run *run, sh_counts **out, sh_error *error);

/* Fails if the tally of these deals is no sample that a test of fit can judge: if rows share a
 * board or a whole deck, unless it `has_known_seats`; or if the question is about the order of
 * cards that were sorted. */
SH_API SH_MUST_CHECK sh_status sh_query_check_sample(const sh_query *query, const sh_hands *hands,
                                                     bool has_known_seats, sh_error *error);

/* Writes a value for each given deal, for a query without `given`. Where the cells are numbers, it
 * is that number times sh_query_denominator, and for an event 0 or 1. Otherwise it is an index into
 * `*cells`, which then also counts the deals. */
SH_API SH_MUST_CHECK sh_status sh_query_evaluate(const sh_query *query, const sh_hands *hands,
                                                 const sh_run *run, int32_t *values,
                                                 sh_counts **cells, sh_error *error);

/* 1, unless the question's numbers are fractions, as a mean is. */
SH_API int32_t sh_query_denominator(const sh_query *query);

enum { SH_MAX_MILESTONES = 60 };

/* A simulation at evenly growing sizes. The matrices have a row for each size, and a column for
 * each cell of `exact`. A proportion lies between `lower` and `upper` 95 times in 100. */
typedef struct {
    sh_counts *exact;
    int rows;
    double hands[SH_MAX_MILESTONES], counted[SH_MAX_MILESTONES]; /* the latter have met `given` */
    double *proportion, *lower, *upper;
} sh_trace;

/* Follows a simulation as it grows, beside the exact answer. Release the result with
 * sh_trace_free, also after a failure. */
SH_API SH_MUST_CHECK sh_status sh_query_trace(const sh_query *query, const sh_shard *shard,
                                              const sh_run *run, sh_trace *out, sh_error *error);

/* Releases what sh_query_trace made. */
SH_API void sh_trace_free(sh_trace *trace);

typedef struct {
    const char *method; /* "exact", "monte_carlo", or "auto" for exact within a few seconds */
    uint64_t deals, seed;
} sh_probability_options;

/* "auto", and a million deals. */
SH_API void sh_probability_options_init(sh_probability_options *options);

/* For a query of an event: the counts of false and true, exact or simulated. */
SH_API SH_MUST_CHECK sh_status sh_query_probability(const sh_query *query,
                                                    const sh_probability_options *options,
                                                    const sh_run *run, sh_counts **out,
                                                    sh_error *error);

/* The worked solution of an event's probability, or with `of` of a mean. `fraction` is worked out
 * from the formula that is shown. Where no short derivation exists, the text says how the answer
 * was counted. `texts` is by sh_format. For `language`, see words.h. Release the texts and the
 * fraction with sh_free, also after a failure. */
SH_API SH_MUST_CHECK sh_status sh_query_explain(const sh_query *query, const char *language,
                                                const sh_run *run, char *texts[SH_HTML + 1],
                                                char **fraction, double *value, sh_error *error);

/* That solution's one line, such as "P = 4/52 * 3/51 = 1/221 = 0.00452489", by sh_format and with
 * no marks of mathematics around it. All are NULL if there is no short derivation. Release them
 * with sh_free, also after a failure. */
SH_API SH_MUST_CHECK sh_status sh_query_formula(const sh_query *query, const sh_run *run,
                                                char *texts[SH_HTML + 1], sh_error *error);

#endif
