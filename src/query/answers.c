/* The distribution of a query, and the probability of an event. */
#include "query/query.h"

#include "query/hidden_cells.h"
#include "simulate/dealing.h"
#include "simulate/shard.h"

sh_status sh_query_count(const sh_query *query, const sh_run *run, sh_counts **out, sh_error *error)
{
    SH_TRY(sh_count_exactly(query->variable, SH_A_MINUTE, run, out, error));
    return sh_counts_or_failure(out, sh_check_hidden_cells(query, *out, run, error));
}

static sh_status count_from(const sh_query *query, sh_origin origin, const sh_run *run,
                            sh_counts **out, sh_error *error)
{
    SH_TRY(sh_count_deals_from(query->variable, origin, run, out, error));
    return sh_counts_or_failure(out, sh_check_hidden_cells(query, *out, run, error));
}

sh_status sh_query_enumerate(const sh_query *query, const sh_run *run, sh_counts **out,
                             sh_error *error)
{
    return count_from(query, (sh_origin){0}, run, out, error);
}

sh_status sh_query_simulate(const sh_query *query, const sh_shard *shard, const sh_run *run,
                            sh_counts **out, sh_error *error)
{
    return count_from(query, (sh_origin){.shard = shard}, run, out, error);
}

sh_status sh_query_split(const sh_query *query, const sh_shard *shard, sh_shard out[SH_MAX_SHARDS],
                         size_t *count, sh_error *error)
{
    double cost = query->variable->cost + sh_cost_of_dealing(&query->whole.setup, shard);
    return sh_split_by_cost(shard, cost, out, count, error);
}

sh_status sh_query_tally(const sh_query *query, const sh_hands *hands, const sh_run *run,
                         sh_counts **out, sh_error *error)
{
    return count_from(query, (sh_origin){.hands = hands}, run, out, error);
}

void sh_probability_options_init(sh_probability_options *options)
{
    *options = (sh_probability_options){.method = "auto", .deals = 1000000};
}

sh_status sh_query_probability(const sh_query *query, const sh_probability_options *options,
                               const sh_run *run, sh_counts **out, sh_error *error)
{
    enum { EITHER_METHOD, EXACT_METHOD, RANDOM_METHOD };
    static const char *const methods[] = {"auto", "exact", "monte_carlo"};
    int method = EITHER_METHOD;
    *out = NULL;
    SH_TRY(sh_choose("method", options->method, methods, SH_COUNT_OF(methods), &method, error));
    if (!query->options.event) return SH_REFUSE_AS(error, "question.event_needed");
    if (method != RANDOM_METHOD) {
        sh_status status = sh_count_exactly(query->variable,
                                            method == EITHER_METHOD ? SH_SOME_SECONDS : SH_A_MINUTE,
                                            run, out, error);
        if (status != SH_TOO_LARGE || method == EXACT_METHOD) return status;
    }
    sh_shard shard;
    sh_shard_init(&shard, options->deals, options->seed);
    SH_TRY(sh_query_simulate(query, &shard, run, out, error));
    if (*(*out)->total != '0') return SH_OK;
    return sh_counts_or_failure(
        out, SH_REFUSE_AS(error, "count.given_unseen", sh_grouped(options->deals).text));
}
