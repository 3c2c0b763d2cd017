#include "histories/heroes.h"

/* The label of the name, or -1. */
static int32_t owner_of_log(const sh_histories *histories, const sh_logged_cards *own, size_t count,
                            const sh_identities *ids)
{
    int32_t named = -1;
    for (size_t i = 0; i < count; i++) {
        const sh_history_hand *hand = &histories->hands[own[i].hand];
        const sh_history_player *players = sh_players_of(histories, hand);
        for (int p = 0; p < hand->seats; p++) {
            if (players[p].cards &&
                sh_pack_of_row(players[p].cards) == sh_pack_of_row(own[i].cards))
                return players[p].name;
            if ((size_t)players[p].name < ids->count && ids->of[players[p].name].is_hero)
                named = players[p].name;
        }
    }
    return named;
}

sh_status sh_claim_own_cards(sh_histories *histories, const sh_logged_cards *own, size_t count,
                             const sh_identities *ids, uint64_t *unclaimed, sh_error *error)
{
    int32_t owner = owner_of_log(histories, own, count, ids);
    for (size_t i = 0; i < count; i++) {
        sh_history_hand *hand = &histories->hands[own[i].hand];
        int place = owner < 0 ? -1 : sh_place_of_player(histories, hand, owner);
        *unclaimed += place < 0;
        if (place < 0) continue;
        sh_history_player *player = &histories->players[hand->first_player + place];
        sh_history_player before = *player;
        player->cards = own[i].cards;
        player->source = SH_DEALT_CARDS;
        bool agree = !before.cards || sh_pack_of_row(before.cards) == sh_pack_of_row(own[i].cards);
        if (!agree || sh_check_hand_cards(hand, sh_players_of(histories, hand), NULL) != SH_OK) {
            *player = before;
            return SH_REFUSE_AS(error, "history.not_own_cards", sh_quote(hand->id).text,
                                sh_quote(sh_name_of_identity(ids, owner)).text);
        }
        if (hand->hero < 0) hand->hero = (int8_t)place;
    }
    return SH_OK;
}

static bool is_always_dealt_to(const sh_histories *histories, int32_t name)
{
    for (size_t h = 0; h < histories->hand_count; h++) {
        const sh_history_hand *hand = &histories->hands[h];
        int place = sh_place_of_player(histories, hand, name);
        if (hand->hero < 0 &&
            (place < 0 || sh_players_of(histories, hand)[place].source != SH_DEALT_CARDS))
            return false;
    }
    return true;
}

static int32_t implied_hero(const sh_histories *histories)
{
    const sh_history_hand *hand = histories->hands, *end = hand + histories->hand_count;
    while (hand < end && hand->hero >= 0) hand++;
    int32_t name = -1;
    for (int i = 0, found = 0; hand < end && i < hand->seats; i++) {
        int32_t candidate = sh_players_of(histories, hand)[i].name;
        if (is_always_dealt_to(histories, candidate)) name = found++ ? -1 : candidate;
    }
    return name;
}

sh_status sh_choose_hero(sh_histories *histories, const char *hero, sh_error *error)
{
    int32_t name = hero ? -1 : implied_hero(histories);
    if (hero) SH_TRY(sh_find_player(histories, hero, &name, error));
    for (size_t h = 0; name >= 0 && h < histories->hand_count; h++) {
        sh_history_hand *hand = &histories->hands[h];
        if (hero || hand->hero < 0) hand->hero = (int8_t)sh_place_of_player(histories, hand, name);
    }
    return SH_OK;
}
