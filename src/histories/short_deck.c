#include "histories/short_deck.h"

#include <stdlib.h>

typedef struct {
    bool has_short_deck;
    uint64_t for_straight, for_trips;
} site_votes;

static bool has_trips_high(const site_votes *site)
{
    return site->for_trips > site->for_straight;
}

static void note_ranking(const char *name, const site_votes *site, sh_text *notes)
{
    if (has_trips_high(site))
        SH_SAY(notes, "history.trips_high", sh_quote(name).text, sh_grouped(site->for_trips).text);
    else if (site->for_straight)
        SH_SAY(notes, "history.straights_high", sh_quote(name).text,
               sh_grouped(site->for_straight).text);
    else
        SH_SAY(notes, "history.ranking_not_shown", sh_quote(name).text);
    sh_write(notes, "\n");
}

sh_status sh_rank_short_decks(sh_histories *histories, const sh_ranking_vote *votes, size_t count,
                              sh_text *notes, sh_error *error)
{
    sh_history_hand *hands = histories->hands;
    site_votes *sites = calloc(histories->label_count + 1, sizeof *sites);
    if (!sites) return SH_OUT_OF_MEMORY(error);
    for (const sh_ranking_vote *vote = votes; vote < votes + count; vote++) {
        site_votes *site = &sites[hands[vote->hand].site];
        site->for_straight += hands[vote->hand].payout != SH_WRONG_PAYOUT;
        site->for_trips += vote->with_trips_high.payout != SH_WRONG_PAYOUT;
    }
    for (const sh_ranking_vote *vote = votes; vote < votes + count; vote++)
        if (has_trips_high(&sites[hands[vote->hand].site]))
            sh_set_payout(&hands[vote->hand], vote->with_trips_high);
    for (sh_history_hand *hand = hands; hand < hands + histories->hand_count; hand++) {
        if (hand->game != SH_SHORT_DECK_HAND) continue;
        sites[hand->site].has_short_deck = true;
        hand->trips_high = (int8_t)has_trips_high(&sites[hand->site]);
    }
    for (size_t label = 0; label < histories->label_count; label++)
        if (sites[label].has_short_deck)
            note_ranking(histories->labels[label], &sites[label], notes);
    free(sites);
    return SH_OK;
}
