#include "simulate/dealing.h"

#include "simulate/shard.h"

static bool is_dealt_in_blocks(const sh_setup *setup, const sh_shard *shard,
                               const sh_shuffler *shuffler)
{
    sh_any_dealer dealer;
    return sh_is_one_fair_pass(shuffler) && !shard->rng && sh_fits_batch(setup) &&
           sh_make_dealer(setup, &dealer);
}

double sh_cost_of_dealing(const sh_setup *setup, const sh_shard *shard)
{
    sh_shuffler shuffler;
    if (sh_shuffler_init(&shuffler, &shard->shuffling, NULL) != SH_OK) return 0;
    if (is_dealt_in_blocks(setup, shard, &shuffler))
        return setup->drawn *
               (0.1 + 0.005 * setup->drawn + (setup->kinds.source ? 0.02 * setup->kinds.count : 0));
    if (setup->varies) return 30.0 * sh_usual_length(setup);
    return 10.0 * (sh_is_one_fair_pass(&shuffler) ? setup->drawn : shuffler.passes * setup->size);
}

sh_status sh_pour_shard(const sh_setup *setup, const sh_shard *shard, const sh_run *run,
                        const sh_sink *sink, sh_error *error)
{
    SH_TRY(sh_check_shard(shard, error));
    sh_shuffler shuffler;
    SH_TRY(sh_shuffler_init(&shuffler, &shard->shuffling, error));
    bool is_fair = sh_is_one_fair_pass(&shuffler);
    if (!is_fair && (setup->kinds.source || setup->until))
        return SH_REFUSE_AS(error, "source.no_shuffle");
    if (!is_fair && setup->kinds.replace)
        return SH_REFUSE_AS(error, "shard.shuffle_with_replacement");
    if (!is_fair && setup->size > SH_MAX_SHUFFLED)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "shard.deck_too_large", SH_MAX_SHUFFLED,
                          setup->size);
    if (is_dealt_in_blocks(setup, shard, &shuffler))
        return sh_deal_in_blocks(setup, shard, run, sink, error);
    if (!shard->rng && sh_is_dealt_in_pieces(setup))
        return sh_deal_in_pieces(setup, shard, run, sink, error);
    return sh_deal_by_shuffling(setup, shard, &shuffler, run, sink, error);
}
