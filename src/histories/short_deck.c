#include "histories/short_deck.h"

#include "words/text.h"

#include <stdlib.h>

/* Both are by whether three of a kind is high. */
typedef struct {
    uint64_t hands[2], votes[2];
} site_votes;

/* By label. NULL if memory is out. */
static site_votes *count_ranking_votes(const sh_histories *histories)
{
    site_votes *sites = calloc(histories->label_count + 1, sizeof *sites);
    for (size_t h = 0; sites && h < histories->hand_count; h++) {
        const sh_history_hand *hand = &histories->hands[h];
        if (hand->game != SH_SHORT_DECK_HAND) continue;
        bool trips_high = hand->trips_high, is_wrong = hand->payout.verdict == SH_WRONG_PAYOUT;
        sites[hand->site].hands[trips_high]++;
        if (is_wrong != (hand->if_reranked.verdict == SH_WRONG_PAYOUT))
            sites[hand->site].votes[trips_high != is_wrong]++;
    }
    return sites;
}

/* Three of a kind is only ever high because of pots, though a part may have left those out. */
static bool has_trips_high(const site_votes *site, bool joined)
{
    bool are_mixed = site->hands[false] && site->hands[true];
    if (joined && (!are_mixed || site->votes[false] == 0)) return site->hands[true] > 0;
    return site->votes[true] > site->votes[false];
}

sh_status sh_rank_short_decks(sh_histories *histories, bool joined, sh_error *error)
{
    site_votes *sites = count_ranking_votes(histories);
    if (!sites) return SH_OUT_OF_MEMORY(error);
    for (size_t h = 0; h < histories->hand_count; h++) {
        sh_history_hand *hand = &histories->hands[h];
        if (hand->game != SH_SHORT_DECK_HAND) continue;
        bool trips_high = has_trips_high(&sites[hand->site], joined);
        if (trips_high == (hand->trips_high != 0)) continue;
        sh_payout_check before = hand->payout;
        hand->payout = hand->if_reranked;
        hand->if_reranked = before;
        hand->trips_high = (int8_t)trips_high;
    }
    free(sites);
    return SH_OK;
}

sh_status sh_note_rankings(const sh_histories *histories, char *notes, size_t size, sh_error *error)
{
    site_votes *sites = count_ranking_votes(histories);
    if (!sites) return SH_OUT_OF_MEMORY(error);
    for (size_t label = 0; label < histories->label_count; label++) {
        const site_votes *site = &sites[label];
        if (!site->hands[false] && !site->hands[true]) continue;
        const char *code =
            site->votes[false] ? "history.straights_high" : "history.ranking_not_shown";
        if (site->hands[true]) code = "history.trips_high";
        sh_append_phrase(notes, size,
                         SH_PHRASE(code, sh_quote(histories->labels[label]).text).text);
        sh_append_phrase(notes, size, "\n");
    }
    free(sites);
    return SH_OK;
}
