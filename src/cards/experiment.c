#include "showhand/experiment.h"
#include "cards/games.h"

#include "base/integers.h"
#include "cards/card.h"
#include "cards/view.h"

#include <math.h>
#include <string.h>

void sh_experiment_init(sh_experiment *experiment)
{
    *experiment = (sh_experiment){0};
    sh_deal_options_init(&experiment->deal, NULL);
}

/* Known cards stay, so that hands which now lack them are refused. So does a game with a ranking of
 * its own. In Omaha it is no longer known which cards are the board, so none is taken for it. */
void sh_narrow_experiment(sh_experiment *experiment, sh_selection selection,
                          sh_card room[SH_MAX_DECK])
{
    sh_deal_options *deal = &experiment->deal;
    if (selection < SH_WHOLE_DEALS) {
        experiment->has_known_seats = false;
        deal->players = SH_NOT_GIVEN;
    }
    if (selection < SH_WHOLE_HANDS) experiment->ordered = false;
    if (selection > SH_SOME_CARDS) return;
    const sh_poker_game *game = sh_game_named(deal->game);
    if (game && game->order == SH_BEST_FIVE && !game->plays_two && !game->is_split)
        deal->game = NULL;
    deal->cards = SH_NOT_GIVEN;
    deal->shared = game && game->plays_two ? 0 : SH_NOT_GIVEN;
    if (!deal->board_count || deal->board_count + deal->dead_count > SH_MAX_DECK) return;
    if (deal->dead_count) memmove(room, deal->dead, deal->dead_count);
    memcpy(room + deal->dead_count, deal->board, deal->board_count);
    deal->dead = room;
    deal->dead_count += deal->board_count;
    deal->board_count = 0;
}

typedef struct {
    uint64_t cards;
    uint32_t ranks, suits;
    double draws; /* not those that stand where they did in the row before, as a board's do */
} cards_seen;

/* Stops at a row that is no hand of the standard deck, which its reader will refuse. */
static cards_seen look_through_hands(const sh_hands *hands)
{
    enum { MOST_ROWS = 20000, ALL_SUITS = (1 << SH_SUITS) - 1 };
    cards_seen seen = {0};
    sh_card cards[SH_MAX_DECK], before[SH_MAX_DECK];
    memset(before, SH_JOKER, sizeof before);
    for (size_t row = 0; row < hands->rows; row += 1 + hands->rows / MOST_ROWS) {
        int count = 0;
        if (sh_read_row(hands, row, cards, SH_MAX_DECK, &count, NULL) != SH_OK ||
            memchr(cards, SH_JOKER, (size_t)count))
            return (cards_seen){0};
        for (int i = 0; i < count; i++) {
            seen.cards |= UINT64_C(1) << cards[i];
            seen.ranks |= 1U << sh_rank_of(cards[i]);
            seen.suits |= 1U << sh_suit_of(cards[i]);
            seen.draws += cards[i] != before[i];
        }
        if (seen.ranks == SH_ALL_RANKS && seen.suits == ALL_SUITS) break;
        memcpy(before, cards, (size_t)count);
    }
    return seen;
}

sh_status sh_check_standard_deck(const sh_hands *hands, sh_error *error)
{
    cards_seen seen = look_through_hands(hands);
    int ranks = sh_count_bits(seen.ranks), suits = sh_count_bits(seen.suits), size = ranks * suits;
    int different = __builtin_popcountll(seen.cards);
    double such_decks = (double)(sh_binomial(SH_RANKS, ranks) * sh_binomial(SH_SUITS, suits));
    double chance = such_decks * pow((double)size / SH_JOKER, seen.draws);
    bool has_repeats = seen.draws > different;
    if (!has_repeats || 4 * different < 3 * size || chance >= 1e-6) return SH_OK;
    return SH_REFUSE_AS(error, "deal.may_be_stripped", ranks, suits);
}
