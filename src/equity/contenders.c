#include "equity/contenders.h"

#include "cards/notation.h"
#include "rank/batch_strengths.h"

#include <string.h>

static sh_status check_table(const sh_field *field, const sh_equity_options *options,
                             sh_error *error)
{
    sh_kept_phrase title = field->game->title;
    if (options->player_count < 2 || options->player_count > SH_MAX_PLAYERS)
        return SH_REFUSE_AS(error, "holdem.player_count", SH_MAX_PLAYERS, options->player_count);
    if (field->rules->decks != 1)
        return SH_REFUSE_AS(error, "equity.one_deck", title, field->rules->decks);
    if (!field->game->shared)
        return options->board_count ? SH_REFUSE_AS(error, "family.has_no_board", title) : SH_OK;
    if (!sh_has_plain_strengths(field->rules, 7))
        return SH_REFUSE_AS(error, "equity.unusual_rules", title);
    if (options->board_count > 5 || options->board_count == 1 || options->board_count == 2)
        return SH_REFUSE_AS(error, "equity.board_size", options->board_count);
    return SH_OK;
}

/* Takes the player's cards out of the deck, unless the text has to be a range. Then `unknown` is 0.
 */
static sh_status seat_known_cards(const sh_field *field, const char *text, sh_copies *taken,
                                  sh_entrant *player, sh_error *error)
{
    const sh_poker_game *game = field->game;
    player->known = 0;
    player->range_size = 0;
    player->unknown = game->cards;
    if (sh_says_random(text, strlen(text))) return SH_OK;

    if (sh_is_holdem(game) && sh_count_plain_cards(text) <= 0) {
        player->unknown = 0;
        return SH_OK;
    }
    sh_card cards[SH_MAX_DEALT];
    int count = 0;
    sh_status status = sh_parse_cards(text, strlen(text), cards, SH_MAX_DEALT, &count, error);
    if (status != SH_OK) {
        SH_LOCATE(error, "common.place", SH_PHRASE("equity.takes_no_range", field->game->title));
        return status;
    }
    if (game->shared || count > game->cards)
        SH_TRY(sh_check_game_sizes(game, count, 0, false, error));
    player->unknown = sh_max(0, game->cards - count);
    return sh_take_pack(field->rules, cards, (size_t)count, taken, &player->known, error);
}

/* In Omaha, those whose cards are known show how many everybody has. */
static sh_status find_hole_size(sh_field *field, sh_error *error)
{
    int size = 0;
    for (int i = 0; field->game->plays_two && i < field->count; i++) {
        int own = sh_pack_size(field->players[i].known);
        if (size && own && own != size)
            return SH_REFUSE_AS(error, "family.hands_differ", size, own);
        size = sh_max(size, own);
    }
    field->hole_size = sh_max(size, field->game->cards);
    for (int i = 0; size && i < field->count; i++)
        if (field->players[i].unknown) field->players[i].unknown = size;
    return SH_OK;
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
    SH_TRY(sh_find_game(options->game, &field->game, error));
    if (!field->game || !field->game->cards) return SH_REFUSE_AS(error, "family.no_equity");
    SH_TRY(sh_rules_in_game(field->game, rules, &field->rules_in_game, error));
    field->rules = &field->rules_in_game;
    SH_TRY(check_table(field, options, error));
    field->categories = options->categories;
    field->by = SH_WHOLE;
    field->count = (int)options->player_count;
    field->to_come = field->game->shared - (int)options->board_count;

    sh_copies taken = {{0}};
    SH_TRY(sh_take_pack(rules, options->board, options->board_count, &taken, &field->board, error));
    SH_TRY(sh_take_cards(rules, options->dead, options->dead_count, &taken, error));
    const char *const *texts = options->players;
    for (int i = 0; i < field->count; i++) {
        if (!texts[i]) return SH_REFUSE_AS(error, "equity.missing_player");
        SH_TRY(for_player(
            texts[i], seat_known_cards(field, texts[i], &taken, &field->players[i], error), error));
    }
    SH_TRY(find_hole_size(field, error));
    int needed = field->count * field->hole_size + field->game->shared;
    int available = sh_deck_size(rules) - (int)options->dead_count;
    if (needed > available)
        return SH_REFUSE_AS(error, "equity.too_few_cards", field->count, needed, available);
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
    if (!field->game->shared || (field->game->plays_two && field->by == SH_BY_HAND))
        return SH_REFUSE_AS(
            error, field->by == SH_BY_HAND ? "equity.game_by_hand" : "equity.game_by_next_card",
            field->game->title);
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
