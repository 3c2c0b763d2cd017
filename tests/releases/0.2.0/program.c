#include <showhand.h>

#include <stdio.h>
#include <stdlib.h>

static sh_error error;

static void check(sh_status status)
{
    if (status == SH_OK) return;
    fprintf(stderr, "%s\n", error.message);
    exit(1);
}

static void show(sh_counts *counts)
{
    for (size_t cell = 0; cell < sh_counts_size(counts); cell++)
        printf("%s:%s ", sh_counts_name(counts, cell), sh_counts_digits(counts, cell));
    printf("of %s\n", sh_counts_total(counts));
    sh_counts_free(counts);
}

int main(void)
{
    sh_rules *rules = NULL;
    check(sh_rules_preset("standard", &rules, &error));
    sh_query_options options;
    sh_query_options_init(&options, rules);
    options.of = "aces";
    options.given = "hearts >= 2";
    sh_query *query = NULL;
    sh_counts *counts = NULL;
    check(sh_query_new(&options, &query, &error));
    check(sh_query_count(query, NULL, &counts, &error));
    show(counts);
    sh_shard shard;
    sh_shard_init(&shard, 1000, 1);
    check(sh_query_simulate(query, &shard, NULL, &counts, &error));
    show(counts);
    sh_query_free(query);

    sh_query_options_init(&options, rules);
    options.event = "all(aces == 1)";
    options.deal.cards = 13;
    options.deal.players = 4;
    check(sh_query_new(&options, &query, &error));
    char *texts[SH_LATEX + 1], *fraction = NULL;
    double value = 0;
    check(sh_query_explain(query, NULL, texts, &fraction, &value, &error));
    printf("%s %.6f\n", fraction, value);
    for (int format = 0; format <= SH_LATEX; format++) sh_free(texts[format]);
    sh_free(fraction);
    sh_query_free(query);

    options.event = "harts >= 2";
    char meant[SH_MESSAGE_SIZE], *chinese = NULL;
    sh_status status = sh_query_new(&options, &query, &error);
    printf("%d %s %d", status == SH_INVALID, error.code,
           sh_phrase_value(error.phrase, "meant", meant));
    check(sh_translate(error.phrase, "zh-TW", true, &chinese, &error));
    printf(" %s %s\n", meant, chinese);
    sh_free(chinese);
    sh_rules_free(rules);
    return 0;
}
