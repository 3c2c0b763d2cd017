/* A source, a question, a stopping rule and a file of items, each from a new line on. A source that
 * is read must read the same when it is spelt anew. A question that is counted must be counted just
 * as it is enumerated, and no simulated deal may have an answer that was not counted. */
#include "fuzz.h"

/* Some questions take seconds to be found too large. */
static bool goes_on(double done, void *calls)
{
    (void)done;
    return ++*(int *)calls < 2;
}

static bool ends_well(sh_status status, const sh_error *error)
{
    return status != SH_CANCELLED && succeeds(status, error);
}

static const char *digits_named(const sh_counts *counts, const char *name)
{
    for (size_t cell = 0; cell < sh_counts_size(counts); cell++)
        if (strcmp(sh_counts_name(counts, cell), name) == 0) return sh_counts_digits(counts, cell);
    return "0";
}

static void check_against_count(const sh_counts *counted, const sh_counts *other, bool is_exact)
{
    bool has_rest = strchr("<>", *sh_counts_name(counted, 0)) ||
                    strchr("<>", *sh_counts_name(counted, sh_counts_size(counted) - 1));
    for (size_t cell = 0; cell < sh_counts_size(other) && !has_rest; cell++) {
        const char *digits = sh_counts_digits(other, cell),
                   *wanted = digits_named(counted, sh_counts_name(other, cell));
        require(is_exact ? strcmp(digits, wanted) == 0 : *digits == '0' || *wanted != '0');
    }
}

/* A solution of the mean must come to what was counted. */
static void check_solution(const sh_query *query, const sh_counts *counted, const sh_run *run)
{
    sh_error error = {0};
    sh_moments moments = {0};
    char *texts[SH_HTML + 1] = {NULL}, *solved = NULL;
    double value = 0;
    if (sh_expected_value(counted, NULL, NULL, 0, &moments, NULL) == SH_OK &&
        ends_well(sh_query_explain(query, "en", run, texts, &solved, &value, &error), &error))
        require(strcmp(solved, moments.exact_mean) == 0);
    for (int format = 0; format <= SH_HTML; format++) sh_free(texts[format]);
    sh_free(solved);
    sh_free(moments.exact_mean);
    sh_free(moments.exact_variance);
}

static void check_question(const sh_query_options *options)
{
    sh_error error = {0};
    sh_query *query = NULL;
    sh_counts *counted = NULL, *visited = NULL, *simulated = NULL;
    sh_run run = {.threads = 1, .progress = goes_on, .context = &(int){0}};
    if (!succeeds(sh_query_new(options, &query, &error), &error)) return;
    if (ends_well(sh_query_count(query, &run, &counted, &error), &error)) {
        if (ends_well(sh_query_enumerate(query, &run, &visited, &error), &error))
            check_against_count(counted, visited, true);
        if (ends_well(sh_query_simulate(query, &(sh_shard){.hands = 10}, &run, &simulated, &error),
                      &error))
            check_against_count(counted, simulated, false);
        check_solution(query, counted, &run);
    }
    sh_counts_free(counted);
    sh_counts_free(visited);
    sh_counts_free(simulated);
    sh_query_free(query);
}

static void check_file(const sh_source *source, const char *text)
{
    sh_error error = {0};
    sh_item_record record;
    sh_read_options options;
    sh_read_options_init(&options);
    sh_file file = {"file", .text = text, .length = strlen(text)};
    if (!succeeds(sh_read_items(&file, source, &options, NULL, &record, &error), &error)) return;
    for (size_t i = 0; i < record.starts[record.rows]; i++)
        require(record.items[i] < sh_source_item_count(source));
    sh_item_record_free(&record);
}

static char *next_line(char *text)
{
    char *end = text + strcspn(text, "\n");
    if (*end) *end++ = '\0';
    return end;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = text_of(data, size), *question = next_line(text), *until = next_line(question);
    const char *items = next_line(until);
    sh_error error = {0};
    sh_source *source = NULL, *again = NULL;
    if (succeeds(sh_source_new(text, &source, &error), &error)) {
        require(sh_source_new(sh_source_text(source), &again, &error) == SH_OK);
        require(strcmp(sh_source_text(source), sh_source_text(again)) == 0);
        sh_query_options options;
        sh_query_options_init(&options, NULL);
        options.deal.source = source;
        options.deal.cards =
            *until || strstr(text, "draws") || strstr(text, "stages") ? SH_NOT_GIVEN : 3;
        options.deal.until = *until ? until : NULL;
        options.of = question;
        if (size % 2) options.of = NULL;
        if (size % 2) options.event = question;
        if (sh_source_item_count(source) < 60) check_question(&options);
        check_file(source, items);
    }
    sh_source_free(again);
    sh_source_free(source);
    free(text);
    return 0;
}
