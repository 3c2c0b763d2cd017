/* cc example.c $(pkg-config --cflags --libs showhand) */
#include <showhand.h>

#include <stdio.h>

static sh_status compare(const sh_rules *rules, sh_error *error)
{
    sh_question question;
    sh_shard shard;
    sh_tally exact, simulated;
    sh_question_init(&question, rules);
    sh_shard_init(&shard, 1000000, 1);
    sh_status status = sh_count_hands(&question, NULL, &exact, error);
    if (status == SH_OK) status = sh_simulate_hands(&question, &shard, NULL, &simulated, error);
    if (status != SH_OK) return status;

    double observed[SH_CATEGORIES], weights[SH_CATEGORIES];
    for (int c = 0; c < SH_CATEGORIES; c++) {
        observed[c] = (double)simulated.counts[c];
        weights[c] = (double)exact.counts[c];
    }
    sh_table table = {.observed = {SH_CATEGORIES, observed, NULL},
                      .weights = {SH_CATEGORIES, weights, NULL}};
    sh_gof_options options;
    sh_gof_result test;
    sh_gof_options_init(&options);
    status = sh_gof_test(&table, &options, NULL, &test, NULL, error);
    if (status == SH_OK) printf("%.0f flushes, p = %.4f\n", observed[SH_FLUSH], test.pvalue);
    return status;
}

int main(void)
{
    sh_error error;
    sh_rules *rules = NULL;
    sh_status status = sh_rules_preset("standard", &rules, &error);
    if (status == SH_OK) status = compare(rules, &error);
    if (status != SH_OK) fprintf(stderr, "%s\n", error.message);
    sh_rules_free(rules);
    return status != SH_OK;
}
