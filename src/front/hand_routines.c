/* Judging hands, across the binding. */
#include "front/routines.h"

#include "cards/view.h"

typedef struct {
    const sh_rules *rules;
    sh_hands hands;
    const sh_run *run;
} hands_request;

static hands_request read_hands_request(front_call *call)
{
    bool single = false;
    sh_experiment carried = front_carried_experiment(call);
    hands_request request = {.rules = front_rules_of_hands(call, &carried)};
    request.hands = front_hands(call, "hands", &single);
    request.run = front_threads(call);
    if (front_ok(call)) host_put_whole(call, "single", single);
    return request;
}

static void route_classify(front_call *call)
{
    hands_request asked = read_hands_request(call);
    uint8_t *out = front_put_array(call, "codes", SH_UINT8, asked.hands.rows, 0).data;
    FRONT_RUN(call, sh_classify_hands(&asked.hands, asked.rules, asked.run, out, &call->error));
    front_put_categories(call, asked.rules);
}

static void route_places(front_call *call)
{
    hands_request asked = read_hands_request(call);
    int32_t *out = front_put_array(call, "places", SH_INT32, asked.hands.rows, 0).data;
    FRONT_RUN(call, sh_place_hands(&asked.hands, asked.rules, asked.run, out, &call->error));
    front_put_categories(call, asked.rules);
}

static void route_strength(front_call *call)
{
    hands_request asked = read_hands_request(call);
    int32_t *out = front_put_array(call, "strengths", SH_INT32, asked.hands.rows, 0).data;
    FRONT_RUN(call, sh_hand_strength(&asked.hands, asked.rules, asked.run, out, &call->error));
    if (front_flag(call, "with_rules", false)) front_put_rules(call, asked.rules);
}

static void route_best_five(front_call *call)
{
    hands_request asked = read_hands_request(call);
    sh_card *out = front_put_array(call, "cards", SH_UINT8, 5 * asked.hands.rows, 0).data;
    FRONT_RUN(call, sh_best_five(&asked.hands, asked.rules, asked.run, out, &call->error));
}

/* Takes the last `shared` cards off the hands, as a row for each deal. */
static sh_hands take_boards(sh_hands *hands, size_t players, size_t shared)
{
    sh_hands boards = *hands;
    hands->cards -= shared;
    boards.data = (const char *)hands->data + (ptrdiff_t)hands->cards * hands->card_stride;
    boards.cards = shared;
    boards.rows /= players;
    boards.row_stride *= (ptrdiff_t)players;
    return boards;
}

/* Whether all rows end with the same `shared` cards. */
static bool is_one_table(const sh_hands *hands, size_t shared)
{
    if (hands->element == SH_TEXT || hands->cards <= shared) return false;
    for (size_t row = 1; row < hands->rows; row++)
        for (size_t i = hands->cards - shared; i < hands->cards; i++)
            if (sh_number_at(hands, row, i) != sh_number_at(hands, 0, i)) return false;
    return hands->rows > 0;
}

/* One deal, unless `players` says how many rows make each. */
static void route_showdown(front_call *call)
{
    sh_experiment carried = front_carried_experiment(call);
    const sh_rules *rules = front_rules_of_hands(call, &carried);
    sh_hands hands = front_rows(call, "hands"), boards = {0};
    size_t players = front_whole_or(call, "players", 1, SH_MAX_DECK, hands.rows);
    const char *game = front_text(call, "game", carried.game);
    bool single = false, has_board = front_has(call, "board");
    size_t shared = carried.deal.shared > 0 ? (size_t)carried.deal.shared : 0;
    bool are_tables =
        front_has(call, "players") ? carried.has_known_seats : is_one_table(&hands, shared);
    if (has_board)
        boards = front_hands(call, "board", &single);
    else if (are_tables && shared && hands.element != SH_TEXT && hands.cards > shared)
        boards = take_boards(&hands, players, shared);
    const sh_run *run = front_threads(call);
    uint8_t *out = front_put_array(call, "won", SH_UINT8, hands.rows, 0).data;
    FRONT_RUN(call, sh_game_showdown(&hands, players, boards.rows ? &boards : NULL, game, rules,
                                     run, out, &call->error));
}

const front_routine front_hand_routines[] = {
    {"classify", route_classify, FRONT_RULES "hands"},
    {"places", route_places, FRONT_RULES "hands"},
    {"strength", route_strength, FRONT_RULES "hands with_rules"},
    {"best_five", route_best_five, FRONT_RULES "hands"},
    {"showdown", route_showdown, FRONT_RULES "hands players board game"},
    {0},
};
