#include "histories/seated_hand.h"

#include "equity/hole.h"
#include "words/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const sh_poker_game *sh_game_of_hand(const sh_history_hand *hand)
{
    if (sh_is_split_hand(hand)) return sh_game_named("omaha_hi_lo");
    return sh_game_named(sh_hole_size(hand) == 2 ? "holdem" : "omaha");
}

unsigned sh_players_left(const sh_history_hand *hand, const sh_history_player *players, int board)
{
    unsigned left = 0;
    for (int i = 0; i < hand->seats; i++)
        left |= (unsigned)(players[i].folded < 0 || players[i].folded >= board) << i;
    return left;
}

static sh_status draw_row(const sh_history_hand *hand, sh_card_row row, sh_pack *deck,
                          sh_error *error)
{
    for (; row > 0; row >>= 6) {
        sh_card card = sh_row_card(row, 0);
        if (card >= SH_JOKER) return SH_REFUSE_AS(error, "history.no_such_card", card);
        sh_pack drawn = sh_pack_of_code(sh_code_of(card));
        if (!(drawn & *deck))
            return SH_REFUSE_AS(error,
                                drawn & sh_deck_of_hand(hand) ? "history.card_twice"
                                                              : "history.not_in_short_deck",
                                sh_card_name(card));
        *deck ^= drawn;
    }
    return SH_OK;
}

sh_status sh_check_hand_cards(const sh_history_hand *hand, const sh_history_player *players,
                              sh_error *error)
{
    sh_pack deck = sh_deck_of_hand(hand);
    int board = sh_row_size(hand->boards[0]);
    if (board == 1 || board == 2 || board > 5 || hand->settled > board)
        return SH_REFUSE_AS(error, "history.board_size", board);
    SH_TRY(draw_row(hand, hand->boards[0], &deck, error));
    int shared = sh_has_two_boards(hand) ? 0 : hand->settled;
    for (int run = 1; run < sh_runs_of(hand); run++) {
        sh_card_row again = hand->boards[run];
        if (sh_row_size(again) != board || sh_row_start(again ^ hand->boards[0], shared))
            return SH_REFUSE_AS(error, "history.run_unfinished", run + 1);
        SH_TRY(draw_row(hand, again >> 6 * shared, &deck, error));
    }
    for (int i = 0; i < hand->seats; i++) {
        int wanted = players[i].source == SH_UNKNOWN_CARDS ? 0 : sh_hole_size(hand);
        if (sh_row_size(players[i].cards) != wanted)
            return SH_REFUSE_AS(error, "history.seat_cards", players[i].seat,
                                sh_row_size(players[i].cards), sh_history_game_name(hand->game),
                                wanted);
        SH_TRY(draw_row(hand, players[i].cards, &deck, error));
    }
    return SH_OK;
}

static bool is_place_below(int64_t value, size_t count)
{
    return value >= 0 && (uint64_t)value < count;
}

static bool is_sound_check(const sh_history_hand *hand, sh_payout_check check)
{
    return is_place_below(check.verdict, SH_WRONG_PAYOUT + 1) && check.overpaid < hand->seats &&
           check.underpaid < hand->seats;
}

static bool is_sound_hand(const sh_histories *histories, const sh_history_hand *hand)
{
    bool sound = hand->seats >= 2 && hand->seats <= SH_MAX_SEATS && hand->hero >= -1 &&
                 hand->hero < hand->seats && is_place_below(hand->game, SH_HAND_GAMES) &&
                 hand->first_player + (size_t)hand->seats <= histories->player_count &&
                 is_place_below(hand->site, histories->label_count) &&
                 is_place_below(hand->table, histories->label_count) &&
                 !(fabs(hand->time) > 1e12) && (hand->settled == 0 || hand->settled >= 3) &&
                 isfinite(hand->added) && hand->added >= 0 && !isinf(hand->rake) &&
                 !(hand->rake < 0) && is_sound_check(hand, hand->payout) &&
                 is_sound_check(hand, hand->if_reranked);
    for (int i = 0; sound && i < hand->seats; i++) {
        const sh_history_player *player = sh_players_of(histories, hand) + i;
        sound = is_place_below(player->name, histories->label_count) &&
                is_place_below(player->position, SH_TABLE_POSITIONS) && player->dead >= 0 &&
                (!hand->open || player->source == SH_DEALT_CARDS) && isfinite(player->put_in) &&
                player->put_in >= player->dead;
    }
    return sound;
}

sh_status sh_check_histories(const sh_histories *histories, sh_error *error)
{
    for (size_t h = 0; h < histories->hand_count; h++) {
        const sh_history_hand *hand = &histories->hands[h];
        if (!is_sound_hand(histories, hand)) return SH_REFUSE_AS(error, "history.changed");
        SH_TRY(sh_check_hand_cards(hand, sh_players_of(histories, hand), error));
    }
    return SH_OK;
}

int sh_list_pots(const sh_history_hand *hand, const sh_history_player *players,
                 sh_side_pot out[SH_MAX_SEATS])
{
    double stakes[SH_MAX_SEATS], dead = hand->added;
    for (int i = 0; i < hand->seats; i++) {
        stakes[i] = players[i].put_in - players[i].dead;
        dead += players[i].dead;
    }
    int count = 0;
    for (unsigned left = sh_players_left(hand, players, 6); left; count++) {
        double level = INFINITY;
        for (int i = 0; i < hand->seats; i++)
            if (left >> i & 1) level = fmin(level, stakes[i]);
        out[count] = (sh_side_pot){count ? 0 : dead, left};
        for (int i = 0; i < hand->seats; i++)
            if (stakes[i] - level < SH_CHIP_DUST) left &= ~(1U << i);
        for (int i = 0; i < hand->seats; i++) {
            double paid = left ? fmin(level, stakes[i]) : stakes[i];
            out[count].size += paid;
            stakes[i] -= paid;
        }
    }
    return count;
}

sh_status sh_referee_new(sh_referee **out, sh_error *error)
{
    sh_referee *referee = *out = calloc(1, sizeof *referee);
    if (!referee) return SH_OUT_OF_MEMORY(error);
    for (int ranking = 0; ranking < SH_RANKINGS; ranking++) {
        sh_rules_options options;
        const char *preset = ranking == SH_FULL_DECK ? "standard" : "short_deck";
        SH_TRY(sh_rules_options_init(&options, preset, error));
        if (ranking == SH_TRIPS_HIGH)
            options.order = "straight_flush,four_of_a_kind,flush,full_house,three_of_a_kind,"
                            "straight,two_pair,one_pair,high_card";
        SH_TRY(sh_rules_new(&options, &referee->rules[ranking], error));
        sh_ranker_init(&referee->rankers[ranking], referee->rules[ranking]);
    }
    return SH_OK;
}

void sh_referee_free(sh_referee *referee)
{
    for (int i = 0; referee && i < SH_RANKINGS; i++) sh_rules_free(referee->rules[i]);
    free(referee);
}

unsigned sh_leaders_on(const sh_ranker *ranker, const sh_history_player *players,
                       unsigned contenders, sh_card_row board)
{
    int32_t strengths[SH_MAX_SEATS] = {0};
    sh_pack shared = sh_pack_of_row(board);
    for (unsigned rest = contenders; rest; rest &= rest - 1) {
        int i = sh_lowest_bit(rest);
        strengths[i] = sh_strength_on_board(ranker, sh_pack_of_row(players[i].cards), shared);
    }
    return sh_winners_among(strengths, SH_MAX_SEATS) & contenders;
}

static int append_row(sh_card_row row, sh_card *cards, int count)
{
    for (; row > 0; row >>= 6) cards[count++] = sh_row_card(row, 0);
    return count;
}

unsigned sh_low_leaders_on(const sh_history_hand *hand, const sh_history_player *players,
                           unsigned contenders, sh_card_row board)
{
    int32_t lows[SH_MAX_SEATS] = {0};
    if (!sh_is_split_hand(hand)) return 0;
    for (; contenders; contenders &= contenders - 1) {
        sh_card cards[2 * SH_BOARD_SIZE];
        int i = sh_lowest_bit(contenders), own = append_row(players[i].cards, cards, 0);
        lows[i] =
            sh_eight_low_in_game(sh_game_of_hand(hand), cards, own, append_row(board, cards, own));
    }
    return sh_winners_among(lows, SH_MAX_SEATS);
}

/* Players who have one name go by "name @ id". */
static sh_status refuse_unknown_player(const sh_histories *histories, const char *name,
                                       sh_error *error)
{
    for (size_t i = 0; i < histories->player_count; i++) {
        const char *known = histories->labels[histories->players[i].name];
        if (strncmp(known, name, strlen(name)) == 0 && strncmp(known + strlen(name), " @ ", 3) == 0)
            return SH_REFUSE_AS(error, "history.name_with_id", sh_quote(name).text,
                                sh_quote(known).text);
    }
    return SH_REFUSE_AS(error, "history.no_such_player", sh_quote(name).text);
}

sh_status sh_find_player(const sh_histories *histories, const char *name, int32_t *out,
                         sh_error *error)
{
    size_t label = 0;
    while (label < histories->label_count && strcmp(histories->labels[label], name) != 0) label++;
    *out = (int32_t)label;
    bool found = false;
    for (size_t h = 0; h < histories->hand_count; h++) {
        const sh_history_hand *hand = &histories->hands[h];
        int seats = 0;
        for (int i = 0; i < hand->seats; i++)
            seats += sh_players_of(histories, hand)[i].name == *out;
        if (seats > 1) return SH_REFUSE_AS(error, "history.same_name", sh_quote(name).text);
        found |= seats == 1;
    }
    return found ? SH_OK : refuse_unknown_player(histories, name, error);
}

int sh_place_of_player(const sh_histories *histories, const sh_history_hand *hand, int32_t name)
{
    for (int i = 0; name >= 0 && i < hand->seats; i++)
        if (sh_players_of(histories, hand)[i].name == name) return i;
    return name < 0 ? hand->hero : -1;
}

bool sh_replays_flop(const sh_histories *histories, size_t hand)
{
    const sh_history_hand *own = &histories->hands[hand];
    if (!isnan(own->time) || !own->boards[0]) return false;
    for (size_t back = 1; back < (size_t)own->seats && back <= hand; back++)
        if (!sh_row_start(histories->hands[hand - back].boards[0] ^ own->boards[0], 3)) return true;
    return false;
}
