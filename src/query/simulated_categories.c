/* The short way to simulate poker categories, with no query. */
#include "query/category_variable.h"

#include "rank/given_hands.h"

sh_status sh_simulate_hands(const sh_question *question, const sh_shard *shard, const sh_run *run,
                            sh_tally *out, sh_error *error)
{
    SH_TRY(sh_check_ranked_size(question->rules, question->cards, error));
    sh_deal_options options = sh_options_of_question(question);
    sh_setup setup;
    SH_TRY(sh_setup_init(&setup, &options, error));
    sh_category_variable categories;
    sh_category_variable_init(&categories, &setup);
    return sh_tally_deals(&categories.variable, (sh_origin){.shard = shard}, run, out->counts,
                          error);
}
