#include "equity/contenders.h"

#include "cards/notation.h"
#include "rank/batch_strengths.h"

#include <string.h>

static const struct {
    sh_kept_phrase title;
    int hole_size, board_size;
} poker_games[] = {[SH_HOLDEM] = {{SH_FIXED("equity.holdem")}, 2, 5},
                   [SH_OMAHA] = {{SH_FIXED("equity.omaha")}, 4, 5},
                   [SH_STUD] = {{SH_FIXED("equity.stud")}, 5, 0}};

static sh_status check_table(const sh_field *field, const sh_equity_options *options,
                             sh_error *error)
{
    sh_kept_phrase title = poker_games[field->game].title;
    if (options->player_count < 2 || options->player_count > SH_MAX_PLAYERS)
        return SH_REFUSE_AS(error, "holdem.player_count", SH_MAX_PLAYERS, options->player_count);
    if (field->rules->decks != 1)
        return SH_REFUSE_AS(error, "equity.one_deck", title, field->rules->decks);
    if (field->game == SH_STUD)
        return options->board_count ? SH_REFUSE_AS(error, "equity.board_in_stud") : SH_OK;
    if (!sh_has_plain_strengths(field->rules, 7))
        return SH_REFUSE_AS(error, "equity.unusual_rules", title);
    if (options->board_count > 5 || options->board_count == 1 || options->board_count == 2)
        return SH_REFUSE_AS(error, "equity.board_size", options->board_count);
    return SH_OK;
}

/* Takes the player's cards out of the deck, unless the text has to be a range. */
static sh_status seat_known_cards(const sh_field *field, const char *text, sh_copies *taken,
                                  sh_entrant *player, sh_error *error)
{
    player->known = 0;
    player->range_size = 0;
    player->unknown = field->hole_size;
    if (sh_says_random(text, strlen(text))) return SH_OK;

    if (field->game == SH_HOLDEM && sh_count_plain_cards(text) <= 0) {
        player->unknown = 0;
        return SH_OK;
    }
    sh_card cards[SH_MAX_DEALT];
    int count = 0;
    sh_status status = sh_parse_cards(text, strlen(text), cards, SH_MAX_DEALT, &count, error);
    if (status != SH_OK) {
        SH_LOCATE(error, "common.place",
                  SH_PHRASE("equity.takes_no_range", poker_games[field->game].title));
        return status;
    }
    if (field->game == SH_STUD ? count > field->hole_size : count != field->hole_size)
        return SH_REFUSE_AS(error, "equity.hand_size", poker_games[field->game].title,
                            field->hole_size, count);
    player->unknown -= count;
    return sh_take_pack(field->rules, cards, (size_t)count, taken, &player->known, error);
}

static sh_status seat_range(const sh_field *field, const char *text, sh_entrant *player,
                            sh_error *error)
{
    if (player->known || player->unknown) return SH_OK;
    return sh_deal_range(text, field->rules, field->left, player->range, &player->range_size,
                         error);
}

static sh_status for_player(const char *text, sh_status status, sh_error *error)
{
    if (status != SH_OK)
        SH_LOCATE(error, "common.place", SH_PHRASE("equity.player", sh_quote(text).text));
    return status;
}

sh_status sh_field_init(sh_field *field, const sh_equity_options *options, const sh_rules *rules,
                        sh_error *error)
{
    static const char *const names[] = {"holdem", "omaha", "stud"};
    int game = SH_HOLDEM;
    SH_TRY(sh_choose("game", options->game, names, SH_COUNT_OF(names), &game, error));
    field->rules = rules;
    field->game = (sh_poker_game)game;
    SH_TRY(check_table(field, options, error));
    field->categories = options->categories;
    field->by = SH_WHOLE;
    field->count = (int)options->player_count;
    field->hole_size = poker_games[game].hole_size;
    field->to_come = poker_games[game].board_size - (int)options->board_count;

    sh_copies taken = {{0}};
    SH_TRY(sh_take_pack(rules, options->board, options->board_count, &taken, &field->board, error));
    SH_TRY(sh_take_cards(rules, options->dead, options->dead_count, &taken, error));
    int needed = field->count * field->hole_size + poker_games[game].board_size;
    int available = sh_deck_size(rules) - (int)options->dead_count;
    if (needed > available)
        return SH_REFUSE_AS(error, "equity.too_few_cards", field->count, needed, available);

    const char *const *texts = options->players;
    for (int i = 0; i < field->count; i++) {
        if (!texts[i]) return SH_REFUSE_AS(error, "equity.missing_player");
        SH_TRY(for_player(
            texts[i], seat_known_cards(field, texts[i], &taken, &field->players[i], error), error));
    }
    field->left = sh_whole_pack(rules) & ~sh_pack_of(&taken);
    for (int i = 0; i < field->count; i++)
        SH_TRY(seat_range(field, texts[i], &field->players[i], error));
    return SH_OK;
}

sh_status sh_break_field_down(sh_field *field, const char *by, sh_error *error)
{
    static const char *const names[] = {"hand", "next_card"};
    int choice = 0, shown = sh_pack_size(field->board);
    SH_TRY(sh_choose("by", by, names, SH_COUNT_OF(names), &choice, error));
    field->by = choice == 0 ? SH_BY_HAND : SH_BY_NEXT_CARD;
    if (field->categories) return SH_REFUSE_AS(error, "equity.by_and_categories");
    if (field->game == SH_STUD || (field->game == SH_OMAHA && field->by == SH_BY_HAND))
        return SH_REFUSE_AS(
            error, field->by == SH_BY_HAND ? "equity.game_by_hand" : "equity.game_by_next_card",
            poker_games[field->game].title);
    if (field->by == SH_BY_NEXT_CARD && shown != 3 && shown != 4)
        return SH_REFUSE_AS(error, "equity.no_next_card", shown);
    return SH_OK;
}

int sh_hands_of_player(const sh_field *field, int player, sh_weighted_cards out[SH_COMBINATIONS])
{
    const sh_entrant *entrant = &field->players[player];
    int count = entrant->range_size;
    memcpy(out, entrant->range, (size_t)count * sizeof *out);
    if (entrant->known) out[count++] = (sh_weighted_cards){entrant->known, 1};
    for (sh_pack low = field->left; entrant->unknown && low; low &= low - 1)
        for (sh_pack high = low & (low - 1); high; high &= high - 1)
            out[count++] = (sh_weighted_cards){(low & -low) | (high & -high), 1};
    return count;
}

int sh_ranged_players(const sh_field *field, int out[SH_MAX_PLAYERS])
{
    int count = 0;
    for (int player = 0; player < field->count; player++) {
        int size = field->players[player].range_size, place = count;
        if (!size) continue;
        for (; place > 0 && field->players[out[place - 1]].range_size > size; place--)
            out[place] = out[place - 1];
        out[place] = player;
        count++;
    }
    return count;
}
