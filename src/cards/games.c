#include "cards/games.h"

#include "base/integers.h"

#include <string.h>

// clang-format off
static const sh_poker_game poker_games[] = {
    {"best_five", {SH_FIXED("family.best_five")}, .cards = 0},
    {"holdem", {SH_FIXED("family.holdem")}, 2, 2, .shared = 5},
    {"omaha", {SH_FIXED("family.omaha")}, 4, 6, .shared = 5, .plays_two = true},
    {"omaha_hi_lo", {SH_FIXED("family.omaha_hi_lo")}, 4, 6, .shared = 5, .plays_two = true, .is_split = true},
    {"stud", {SH_FIXED("family.stud")}, 5, 5, .needs_rules = true},
    {"seven_card_stud", {SH_FIXED("family.seven_card_stud")}, 7, 7, .order = SH_BEST_FIVE},
    {"stud_hi_lo", {SH_FIXED("family.stud_hi_lo")}, 7, 7, .is_split = true},
    {"razz", {SH_FIXED("family.razz")}, 7, 7, .order = SH_ACE_TO_FIVE},
    {"deuce_to_seven", {SH_FIXED("family.deuce_to_seven")}, 5, 5, .order = SH_DEUCE_TO_SEVEN},
    {"three_card", {SH_FIXED("family.three_card")}, 3, 3, .order = SH_THREE_CARDS}};
// clang-format on

enum { POKER_GAMES = SH_COUNT_OF(poker_games) };

const sh_poker_game *sh_game_at(size_t index)
{
    return index < POKER_GAMES ? &poker_games[index] : NULL;
}

const char *sh_game_name(size_t index)
{
    return index < POKER_GAMES ? poker_games[index].name : NULL;
}

sh_status sh_find_game(const char *name, const sh_poker_game **out, sh_error *error)
{
    const char *names[POKER_GAMES];
    int chosen = 0;
    *out = NULL;
    if (!name) return SH_OK;
    for (size_t i = 0; i < POKER_GAMES; i++) names[i] = poker_games[i].name;
    SH_TRY(sh_choose("game", name, names, POKER_GAMES, &chosen, error));
    *out = &poker_games[chosen];
    return SH_OK;
}

const sh_poker_game *sh_game_named(const char *name)
{
    for (size_t i = 0; name && i < POKER_GAMES; i++)
        if (strcmp(poker_games[i].name, name) == 0) return &poker_games[i];
    return NULL;
}

static bool are_standard_rules(const sh_rules *rules)
{
    return sh_is_plain_deck(rules) && rules->lowest_rank == 0 && !rules->royal &&
           rules->straight_rule == SH_ACE_LOW && rules->tie_break == SH_NO_SUITS &&
           !*rules->spelling.order;
}

enum { OWN_CATEGORIES = 6 };

static void take_own_order(sh_rules *rules, const sh_category order[OWN_CATEGORIES])
{
    memset(rules->level, 0, sizeof rules->level);
    rules->category_count = OWN_CATEGORIES;
    for (int place = 0; place < OWN_CATEGORIES; place++)
        rules->level[rules->order[place] = order[place]] = OWN_CATEGORIES - place;
}

sh_status sh_rules_in_game(const sh_poker_game *game, const sh_rules *rules, sh_rules *out,
                           sh_error *error)
{
    static const sh_category of_three[] = {SH_STRAIGHT_FLUSH, SH_THREE_OF_A_KIND, SH_STRAIGHT,
                                           SH_FLUSH,          SH_ONE_PAIR,        SH_HIGH_CARD};
    static const sh_category of_a_kind[] = {SH_FOUR_OF_A_KIND, SH_FULL_HOUSE, SH_THREE_OF_A_KIND,
                                            SH_TWO_PAIR,       SH_ONE_PAIR,   SH_HIGH_CARD};
    if (!rules) return SH_REFUSE_AS(error, "family.needs_poker_deck", game->title);
    if ((game->order != SH_BEST_FIVE || game->is_split) && !are_standard_rules(rules))
        return SH_REFUSE_AS(error, "family.needs_standard_rules", game->title);
    *out = *rules;
    if (game->order == SH_THREE_CARDS) take_own_order(out, of_three);
    if (game->order == SH_ACE_TO_FIVE) take_own_order(out, of_a_kind);
    if (game->order == SH_DEUCE_TO_SEVEN) {
        out->straight_rule = SH_NO_WHEEL;
        out->straight_count--;
    }
    return SH_OK;
}

sh_status sh_check_game_sizes(const sh_poker_game *game, int own, int shared, bool is_judged,
                              sh_error *error)
{
    if (game->cards == 0) return SH_OK;
    if (own < game->cards || own > game->most_cards)
        return SH_REFUSE_AS(error, "deal.wrong_size_for_game", game->title,
                            game->most_cards > game->cards
                                ? SH_PHRASE("report.from_to", game->cards, game->most_cards)
                                : SH_PHRASE("common.text", game->cards),
                            own);
    if (!game->shared)
        return shared ? SH_REFUSE_AS(error, "family.has_no_board", game->title) : SH_OK;
    if ((shared >= SH_FLOP_SIZE && shared <= game->shared) || (shared == 0 && !is_judged))
        return SH_OK;
    return SH_REFUSE_AS(error, "deal.showdown_board", game->title, shared);
}

int sh_shared_in_hand(const sh_poker_game *game, int cards)
{
    return cards <= game->most_cards ? 0 : sh_min(game->shared, cards - game->cards);
}

sh_status sh_check_board_is_plain(const sh_poker_game *game, int cards, sh_error *error)
{
    int shared = sh_shared_in_hand(game, cards);
    bool has_other_split =
        game->most_cards > game->cards && shared > SH_FLOP_SIZE && shared < game->shared;
    return has_other_split ? SH_REFUSE_AS(error, "family.board_in_doubt", cards, game->title)
                           : SH_OK;
}
