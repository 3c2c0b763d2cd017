/* The functions of the public interface that count poker categories into an sh_tally. */
#include "query/category_variable.h"

#include "query/trace.h"
#include "rank/given_hands.h"

typedef struct {
    sh_setup setup;
    sh_category_variable categories;
} category_question;

static sh_status ask_for_categories(const sh_question *question, category_question *out,
                                    sh_error *error)
{
    sh_deal_options options = sh_options_of_question(question);
    SH_TRY(sh_setup_init(&out->setup, &options, error));
    sh_category_variable_init(&out->categories, &out->setup);
    return SH_OK;
}

static sh_status tally_question(const sh_question *question, sh_origin origin, const sh_run *run,
                                sh_tally *out, sh_error *error)
{
    category_question asked;
    if (!origin.hands) SH_TRY(sh_check_ranked_size(question->rules, question->cards, error));
    SH_TRY(ask_for_categories(question, &asked, error));
    return sh_tally_deals(&asked.categories.variable, origin, run, out->counts, error);
}

sh_status sh_simulate_hands(const sh_question *question, const sh_shard *shard, const sh_run *run,
                            sh_tally *out, sh_error *error)
{
    return tally_question(question, (sh_origin){.shard = shard}, run, out, error);
}

sh_status sh_enumerate_hands(const sh_question *question, const sh_run *run, sh_tally *out,
                             sh_error *error)
{
    return tally_question(question, (sh_origin){0}, run, out, error);
}

sh_status sh_tally_hands(const sh_hands *hands, const sh_rules *rules, const sh_run *run,
                         sh_tally *out, int *cards, sh_error *error)
{
    sh_given given;
    SH_TRY(sh_given_init(&given, hands, rules, error));
    *cards = given.cards;
    return tally_question(&(sh_question){.rules = rules, .cards = given.cards},
                          (sh_origin){.hands = hands}, run, out, error);
}

sh_status sh_trace_hands(const sh_question *question, const sh_shard *shard, const sh_tally *exact,
                         const sh_run *run, sh_milestone out[SH_MAX_MILESTONES], int *count,
                         sh_error *error)
{
    category_question asked;
    SH_TRY(sh_check_ranked_size(question->rules, question->cards, error));
    SH_TRY(ask_for_categories(question, &asked, error));
    double total = 0;
    for (int c = 0; c < SH_CATEGORIES; c++) total += (double)exact->counts[c];
    sh_tally reached = {{0}};
    sh_tracer tracer = {
        .variable = &asked.categories.variable, .shard = shard, .counts = reached.counts};
    for (*count = 0; tracer.hands < shard->hands; ++*count) {
        SH_TRY(sh_trace_on(&tracer, run, error));
        sh_milestone *milestone = &out[*count];
        *milestone = (sh_milestone){.hands = tracer.hands, .tally = reached};
        for (int c = 0; c < SH_CATEGORIES; c++)
            sh_trace_band((double)exact->counts[c] / total, (double)tracer.hands,
                          &milestone->lower[c], &milestone->upper[c]);
    }
    return SH_OK;
}
