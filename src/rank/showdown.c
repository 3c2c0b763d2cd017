/* Who wins. The deals are checked and joined to their boards here, and evaluated like any hands. */
#include "showhand/hands.h"

#include "base/integers.h"
#include "cards/deck.h"
#include "cards/view.h"
#include "rank/given_hands.h"
#include "run/run.h"
#include "words/text.h"

#include <string.h>

enum { SEATS_PER_CHUNK = 1024 };

typedef enum { ANY_FIVE, HOLDEM_SHOWDOWN, OMAHA_SHOWDOWN, STUD_SHOWDOWN } showdown_game;

typedef struct {
    const sh_hands *hands, *boards;
    size_t players, deals, deals_per_chunk;
    const sh_rules *rules;
    int cards; /* that each player has, with the board */
    uint8_t *out;
    showdown_game game;
} showdown;

static sh_status check_seat(showdown_game game, int held, int on_board, sh_error *error)
{
    static const struct {
        const char *code;
        int held;
    } games[] = {[HOLDEM_SHOWDOWN] = {"deal.holdem", 2},
                 [OMAHA_SHOWDOWN] = {"deal.omaha", 4},
                 [STUD_SHOWDOWN] = {"deal.stud", 5}};
    if (game == ANY_FIVE) return SH_OK;
    if (held != games[game].held)
        return SH_REFUSE_AS(error, "deal.wrong_size_for_game", SH_PHRASE(games[game].code),
                            games[game].held, held);
    if (game == STUD_SHOWDOWN) return on_board ? SH_REFUSE_AS(error, "deal.board_in_stud") : SH_OK;
    if (on_board >= 3 && on_board <= 5) return SH_OK;
    return SH_REFUSE_AS(error, "deal.showdown_board", SH_PHRASE(games[game].code), on_board);
}

static sh_status read_seat(const showdown *work, size_t row, sh_card *cards, int *count,
                           sh_copies *taken, sh_error *error)
{
    int on_board = *count;
    SH_TRY(sh_read_row(work->hands, row, cards, SH_MAX_HAND, count, error));
    SH_TRY(sh_take_cards(work->rules, cards + on_board, (size_t)(*count - on_board), taken, error));
    SH_TRY(check_seat(work->game, *count - on_board, on_board, error));
    SH_TRY(sh_check_hand_size(*count, error));
    if (work->cards && *count != work->cards)
        return SH_REFUSE_AS(error, "deal.sizes_differ", *count, work->cards);
    return SH_OK;
}

static sh_status read_board(const showdown *work, size_t deal, sh_card *cards, int *count,
                            sh_copies *taken, sh_error *error)
{
    if (!work->boards) return SH_OK;
    SH_TRY(sh_read_row(work->boards, deal, cards, SH_MAX_HAND, count, error));
    return sh_take_cards(work->rules, cards, (size_t)*count, taken, error);
}

/* Writes the cards of the first `players` players, one after the other, and how many each has. */
static sh_status read_deal(const showdown *work, size_t deal, size_t players, sh_card *out,
                           int *count, sh_error *error)
{
    size_t origin = (size_t)work->hands->origin;
    sh_copies taken = {{0}};
    sh_card cards[SH_MAX_HAND];
    int on_board = 0;
    sh_status status = read_board(work, deal, cards, &on_board, &taken, error);
    if (status != SH_OK) SH_LOCATE(error, "deal.in_board");
    for (size_t player = 0; status == SH_OK && player < players; player++) {
        *count = on_board;
        status = read_seat(work, deal * work->players + player, cards, count, &taken, error);
        if (status == SH_OK)
            memcpy(out + player * (size_t)*count, cards, (size_t)*count);
        else
            SH_LOCATE(error, "deal.of_player", player + origin);
    }
    if (status != SH_OK && work->deals > 1) SH_LOCATE(error, "deal.in_deal", deal + origin);
    return status;
}

static void mark_winners(const int32_t *strengths, size_t players, uint8_t *out)
{
    int32_t best = 0;
    for (size_t player = 0; player < players; player++) best = sh_max(best, strengths[player]);
    for (size_t player = 0; player < players; player++) out[player] = strengths[player] == best;
}

/* Each seat has its board and then its four hole cards. Tries each three of the one with each two
 * of the other, for all seats at once. */
static sh_status evaluate_omaha_seats(const sh_rules *rules, const sh_card *cards, size_t seats,
                                      int count, int32_t *best, sh_error *error)
{
    sh_card fives[SEATS_PER_CHUNK * 5];
    int32_t strengths[SEATS_PER_CHUNK];
    sh_hands hands = sh_hands_of_cards(fives, seats, 5);
    memset(best, 0, seats * sizeof *best);
    for (unsigned playing = 0; playing < 1U << count; playing++) {
        if (sh_count_bits(playing) != 5 || sh_count_bits(playing >> (count - 4)) != 2) continue;
        sh_card *next = fives;
        for (size_t seat = 0; seat < seats; seat++)
            for (unsigned rest = playing; rest; rest &= rest - 1)
                *next++ = cards[seat * (size_t)count + (size_t)sh_lowest_bit(rest)];
        SH_TRY(sh_hand_strength(&hands, rules, NULL, strengths, error));
        for (size_t seat = 0; seat < seats; seat++)
            best[seat] = sh_max(best[seat], strengths[seat]);
    }
    return SH_OK;
}

static sh_status show_down_chunk(const void *context, uint64_t chunk, uint64_t *sums,
                                 sh_error *error)
{
    (void)sums;
    const showdown *work = context;
    size_t players = work->players, first = chunk * work->deals_per_chunk;
    size_t deals = sh_min_u64(work->deals - first, work->deals_per_chunk);
    sh_card cards[SEATS_PER_CHUNK * SH_MAX_HAND] = {0};
    int32_t strengths[SEATS_PER_CHUNK];
    int count = work->cards;
    for (size_t i = 0; i < deals; i++)
        SH_TRY(read_deal(work, first + i, players, cards + i * players * (size_t)count, &count,
                         error));
    sh_hands joined = sh_hands_of_cards(cards, deals * players, (size_t)count);
    SH_TRY(work->game == OMAHA_SHOWDOWN
               ? evaluate_omaha_seats(work->rules, cards, joined.rows, count, strengths, error)
               : sh_hand_strength(&joined, work->rules, NULL, strengths, error));
    for (size_t i = 0; i < deals; i++)
        mark_winners(strengths + i * players, players, work->out + (first + i) * players);
    return SH_OK;
}

sh_status sh_showdown(const sh_hands *hands, size_t players, const sh_hands *boards,
                      const sh_rules *rules, const sh_run *run, uint8_t *out, sh_error *error)
{
    return sh_game_showdown(hands, players, boards, NULL, rules, run, out, error);
}

static bool looks_like_omaha(const showdown *work)
{
    sh_card hole[SH_MAX_HAND];
    int held = 0;
    return work->deals && sh_read_row(work->hands, 0, hole, SH_MAX_HAND, &held, NULL) == SH_OK &&
           held >= 4 && held <= 6 && work->cards >= held + 3;
}

sh_status sh_game_showdown(const sh_hands *hands, size_t players, const sh_hands *boards,
                           const char *game, const sh_rules *rules, const sh_run *run, uint8_t *out,
                           sh_error *error)
{
    static const char *const names[] = {"best_five", "holdem", "omaha", "stud"};
    int chosen = ANY_FIVE;
    if (game) SH_TRY(sh_choose("game", game, names, SH_COUNT_OF(names), &chosen, error));
    if (players < 1 || players > SH_MAX_DECK)
        return SH_REFUSE_AS(error, "deal.showdown_players", SH_MAX_DECK, players);
    if (hands->rows % players != 0)
        return SH_REFUSE_AS(error, "deal.not_whole_deals", players, sh_grouped(hands->rows).text);
    showdown work = {hands, boards, players, hands->rows / players, SEATS_PER_CHUNK / players,
                     rules, 0,      out,     (showdown_game)chosen};
    if (boards && boards->rows != work.deals)
        return SH_REFUSE_AS(error, "deal.boards_differ", sh_grouped(boards->rows).text,
                            sh_grouped(work.deals).text);
    sh_card first_hand[SH_MAX_HAND];
    int cards = 0;
    if (work.deals) SH_TRY(read_deal(&work, 0, 1, first_hand, &cards, error));
    work.cards = cards;
    if (!game && looks_like_omaha(&work)) return SH_REFUSE_AS(error, "deal.like_omaha");
    sh_job job = {.chunks = sh_divide_up(work.deals, work.deals_per_chunk),
                  .context = &work,
                  .do_chunk = show_down_chunk};
    return sh_run_job(&job, run, error);
}
