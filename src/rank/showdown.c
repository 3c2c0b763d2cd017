/* Who wins. The deals are checked and joined to their boards here, and evaluated like any hands. */
#include "rank/game_hand.h"
#include "showhand/hands.h"

#include "base/integers.h"
#include "cards/deck.h"
#include "cards/view.h"
#include "rank/given_hands.h"
#include "run/run.h"
#include "words/text.h"

#include <string.h>

enum { SEATS_PER_CHUNK = 1024 };

typedef struct {
    const sh_hands *hands, *boards;
    size_t players, deals, deals_per_chunk;
    const sh_poker_game *game;
    sh_judge judge;
    int cards; /* that each player has, with the board */
    uint8_t *won;
    double *shares;
} showdown;

/* The board follows the player's own cards. */
static sh_status read_seat(const showdown *work, size_t row, const sh_card *board, int on_board,
                           sh_card *cards, int *count, sh_copies *taken, sh_error *error)
{
    *count = 0;
    SH_TRY(sh_read_row(work->hands, row, cards, SH_MAX_HAND - on_board, count, error));
    SH_TRY(sh_take_cards(work->judge.rules, cards, (size_t)*count, taken, error));
    SH_TRY(sh_check_game_sizes(work->game, *count, on_board, true, error));
    memcpy(cards + *count, board, (size_t)on_board);
    *count += on_board;
    if (!work->game->cards) SH_TRY(sh_check_hand_size(*count, error));
    if (work->cards &&
        (*count != work->cards || (work->game->plays_two && on_board != work->judge.shared)))
        return SH_REFUSE_AS(error, "deal.sizes_differ", *count, work->cards);
    return SH_OK;
}

static sh_status read_board(const showdown *work, size_t deal, sh_card *cards, int *count,
                            sh_copies *taken, sh_error *error)
{
    *count = 0;
    if (!work->boards) return SH_OK;
    SH_TRY(sh_read_row(work->boards, deal, cards, SH_MAX_HAND, count, error));
    return sh_take_cards(work->judge.rules, cards, (size_t)*count, taken, error);
}

/* Writes the cards of the first `players` players, one after the other, and how many each has. */
static sh_status read_deal(const showdown *work, size_t deal, size_t players, sh_card *out,
                           int *count, int *on_board, sh_error *error)
{
    size_t origin = (size_t)work->hands->origin;
    sh_copies taken = {{0}};
    sh_card board[SH_MAX_HAND], cards[SH_MAX_HAND];
    sh_status status = read_board(work, deal, board, on_board, &taken, error);
    if (status != SH_OK) SH_LOCATE(error, "deal.in_board");
    for (size_t player = 0; status == SH_OK && player < players; player++) {
        status = read_seat(work, deal * work->players + player, board, *on_board, cards, count,
                           &taken, error);
        if (status == SH_OK)
            memcpy(out + player * (size_t)*count, cards, (size_t)*count);
        else
            SH_LOCATE(error, "deal.of_player", player + origin);
    }
    if (status != SH_OK && work->deals > 1) SH_LOCATE(error, "deal.in_deal", deal + origin);
    return status;
}

/* The greatest strength above 0, and how many have it. */
static int32_t best_of_table(const int32_t *strengths, size_t players, int *winners)
{
    int32_t best = 1;
    *winners = 0;
    for (size_t player = 0; player < players; player++) best = sh_max(best, strengths[player]);
    for (size_t player = 0; player < players; player++) *winners += strengths[player] == best;
    return best;
}

static void share_out_pot(const showdown *work, size_t first_row, const int32_t *strengths,
                          const int32_t *lows)
{
    int high_winners = 0, low_winners = 0;
    int32_t high = best_of_table(strengths, work->players, &high_winners);
    int32_t low = work->game->is_split ? best_of_table(lows, work->players, &low_winners) : 1;
    for (size_t i = 0; i < work->players; i++) {
        if (work->won) work->won[first_row + i] = strengths[i] == high || lows[i] == low;
        if (work->shares)
            work->shares[first_row + i] =
                sh_share_of_pot(strengths[i] == high, high_winners, lows[i] == low, low_winners);
    }
}

static sh_status show_down_chunk(const void *context, uint64_t chunk, uint64_t *sums,
                                 sh_error *error)
{
    (void)sums;
    const showdown *work = context;
    size_t players = work->players, first = chunk * work->deals_per_chunk;
    size_t deals = sh_min_u64(work->deals - first, work->deals_per_chunk);
    sh_card cards[SEATS_PER_CHUNK * SH_MAX_HAND] = {0};
    int32_t strengths[SEATS_PER_CHUNK], lows[SEATS_PER_CHUNK] = {0};
    int count = work->cards, on_board = 0;
    for (size_t i = 0; i < deals; i++)
        SH_TRY(read_deal(work, first + i, players, cards + i * players * (size_t)count, &count,
                         &on_board, error));
    sh_hands joined = sh_hands_of_cards(cards, deals * players, (size_t)count);
    sh_judgements judged = {.strengths = strengths, .lows = work->game->is_split ? lows : NULL};
    SH_TRY(sh_judge_hands(&joined, &work->judge, NULL, &judged, error));
    for (size_t i = 0; i < deals; i++)
        share_out_pot(work, (first + i) * players, strengths + i * players, lows + i * players);
    return SH_OK;
}

static sh_status show_down(showdown work, const sh_run *run, sh_error *error)
{
    size_t rows = work.hands->rows;
    SH_TRY(sh_find_game(work.judge.game ? work.judge.game : sh_game_name(0), &work.game, error));
    if (work.players < 1 || work.players > SH_MAX_DECK)
        return SH_REFUSE_AS(error, "deal.showdown_players", SH_MAX_DECK, work.players);
    if (rows % work.players != 0)
        return SH_REFUSE_AS(error, "deal.not_whole_deals", work.players, sh_grouped(rows).text);
    work.deals = rows / work.players;
    work.deals_per_chunk = SEATS_PER_CHUNK / work.players;
    if (work.boards && work.boards->rows != work.deals)
        return SH_REFUSE_AS(error, "deal.boards_differ", sh_grouped(work.boards->rows).text,
                            sh_grouped(work.deals).text);
    sh_card first_hand[SH_MAX_HAND];
    int cards = 0, shared = 0;
    if (work.deals) SH_TRY(read_deal(&work, 0, 1, first_hand, &cards, &shared, error));
    work.cards = cards;
    work.judge.shared = work.game->plays_two || !work.judge.game ? shared : -1;
    sh_job job = {.chunks = sh_divide_up(work.deals, work.deals_per_chunk),
                  .context = &work,
                  .do_chunk = show_down_chunk};
    return sh_run_job(&job, run, error);
}

sh_status sh_pot_shares(const sh_hands *hands, size_t players, const sh_hands *boards,
                        const char *game, const sh_rules *rules, const sh_run *run, double *out,
                        sh_error *error)
{
    return show_down((showdown){hands, boards, players, .judge = {rules, game, 0}, .shares = out},
                     run, error);
}

sh_status sh_game_showdown(const sh_hands *hands, size_t players, const sh_hands *boards,
                           const char *game, const sh_rules *rules, const sh_run *run, uint8_t *out,
                           sh_error *error)
{
    return show_down((showdown){hands, boards, players, .judge = {rules, game, 0}, .won = out}, run,
                     error);
}

sh_status sh_showdown(const sh_hands *hands, size_t players, const sh_hands *boards,
                      const sh_rules *rules, const sh_run *run, uint8_t *out, sh_error *error)
{
    return sh_game_showdown(hands, players, boards, NULL, rules, run, out, error);
}
