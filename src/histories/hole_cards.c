#include "histories/seated_hand.h"

sh_status sh_hole_cards(const sh_histories *histories, const sh_hole_choice *choice,
                        sh_card_row *out, size_t *count, const char **game_name, sh_error *error)
{
    const char *games[SH_HAND_GAMES];
    for (int i = 0; i < SH_HAND_GAMES; i++) games[i] = sh_history_game_name(i);
    int game = -1;
    int32_t name = -1;
    if (choice->game) SH_TRY(sh_choose("game", choice->game, games, SH_HAND_GAMES, &game, error));
    if (choice->player) SH_TRY(sh_find_player(histories, choice->player, &name, error));
    bool everyone = !choice->player;
    for (size_t h = 0; h < histories->hand_count; h++) everyone &= histories->hands[h].hero < 0;

    bool has_game = false;
    *count = 0;
    for (size_t h = 0; h < histories->hand_count; h++) {
        const sh_history_hand *hand = &histories->hands[h];
        if (choice->game && hand->game != game) continue;
        has_game = true;
        int place = sh_place_of_player(histories, hand, name);
        for (int i = 0; i < hand->seats; i++) {
            const sh_history_player *player = sh_players_of(histories, hand) + i;
            if (!(everyone || i == place) || !player->cards ||
                (player->source == SH_SHOWN_CARDS && !choice->shown))
                continue;
            if (game >= 0 && hand->game != game)
                return SH_REFUSE_AS(error, "hole.mixed_games", games[game], games[hand->game]);
            game = (uint8_t)hand->game;
            out[(*count)++] = player->cards;
        }
    }
    if (!has_game && choice->game) return SH_REFUSE_AS(error, "hole.no_such_game", choice->game);
    if (*count == 0) return SH_REFUSE_AS(error, choice->shown ? "hole.none" : "hole.none_dealt");
    *game_name = games[game];
    return SH_OK;
}
