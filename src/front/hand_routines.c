/* Judging hands, across the binding. */
#include "cards/games.h"
#include "front/routines.h"
#include "rank/game_hand.h"

#include "cards/view.h"

typedef struct {
    sh_judge judge;
    const sh_poker_game *game;
    sh_rules rules; /* in that game */
    sh_hands hands;
} hands_request;

/* Puts one board, or one for each, after the hands. */
static void add_boards(front_call *call, hands_request *request)
{
    bool single = false;
    sh_hands boards = front_hands(call, "board", &single), hands = request->hands;
    sh_card *rows = front_allocate(call, hands.rows, SH_MAX_HAND);
    int width = 0;
    if (boards.rows != 1 && boards.rows != hands.rows)
        FRONT_REFUSE_AS(call, "deal.boards_differ", sh_grouped(boards.rows).text,
                        sh_grouped(hands.rows).text);
    for (size_t row = 0; front_ok(call) && row < hands.rows; row++) {
        sh_card *cards = rows + row * (size_t)width;
        int count = 0;
        FRONT_DO(call, sh_in_row(&hands, row,
                                 sh_read_row(&hands, row, cards, SH_MAX_HAND, &count, &call->error),
                                 &call->error));
        int own = count;
        FRONT_DO(call, sh_read_row(&boards, boards.rows > 1 ? row : 0, cards, SH_MAX_HAND, &count,
                                   &call->error));
        if (row > 0 && (count != width || count - own != request->judge.shared))
            FRONT_REFUSE_AS(call, "deal.sizes_differ", count, width);
        width = count;
        request->judge.shared = count - own;
    }
    if (front_ok(call)) request->hands = sh_hands_of_cards(rows, hands.rows, (size_t)width);
}

static sh_judge read_judge(front_call *call, const sh_experiment *carried)
{
    int shared = carried->deal.shared;
    if (shared == 0 && front_has(call, "game")) shared = -1;
    return (sh_judge){front_rules_of_hands(call, carried),
                      front_text(call, "game", carried->deal.game), shared};
}

static hands_request read_hands_request(front_call *call)
{
    bool single = false;
    sh_experiment carried = front_carried_experiment(call);
    hands_request request = {.judge = read_judge(call, &carried), .game = sh_game_at(0)};
    request.hands = front_hands(call, "hands", &single);
    if (front_has(call, "board")) add_boards(call, &request);
    if (request.judge.game)
        FRONT_DO(call, sh_find_game(request.judge.game, &request.game, &call->error));
    FRONT_DO(call,
             sh_rules_in_game(request.game, request.judge.rules, &request.rules, &call->error));
    if (front_ok(call)) host_put_whole(call, "single", single);
    return request;
}

static void judge_request(front_call *call, const hands_request *asked, sh_judgements out)
{
    const sh_run *run = front_threads(call);
    FRONT_RUN(call, sh_judge_hands(&asked->hands, &asked->judge, run, &out, &call->error));
}

static void route_classify(front_call *call)
{
    hands_request asked = read_hands_request(call);
    uint8_t *out = front_put_array(call, "codes", SH_UINT8, asked.hands.rows, 0).data;
    judge_request(call, &asked, (sh_judgements){.categories = out});
    front_put_categories(call, &asked.rules);
}

static void route_places(front_call *call)
{
    hands_request asked = read_hands_request(call);
    int32_t *out = front_put_array(call, "places", SH_INT32, asked.hands.rows, 0).data;
    judge_request(call, &asked, (sh_judgements){.places = out});
    front_put_categories(call, &asked.rules);
}

static void route_strength(front_call *call)
{
    hands_request asked = read_hands_request(call);
    int32_t *out = front_put_array(call, "strengths", SH_INT32, asked.hands.rows, 0).data;
    judge_request(call, &asked, (sh_judgements){.strengths = out});
}

static void route_best_five(front_call *call)
{
    hands_request asked = read_hands_request(call);
    size_t size = front_ok(call) && asked.game->order == SH_THREE_CARDS ? 3 : 5;
    sh_card *out = front_put_array(call, "cards", SH_UINT8, size * asked.hands.rows, 0).data;
    judge_request(call, &asked, (sh_judgements){.fives = out});
    if (front_ok(call)) host_put_whole(call, "size", (int64_t)size);
}

/* Many hands are worth the same, so a table keeps the words of the latest for each hash. */
static void route_describe(front_call *call)
{
    enum { WORDS_KEPT = 16381 };
    hands_request asked = read_hands_request(call);
    const char *language = front_text(call, "language", "en");
    size_t rows = asked.hands.rows, slots = sh_min_u64(4 * rows + 1, WORDS_KEPT), different = 0;
    int32_t *strengths = front_allocate(call, 2 * rows, sizeof *strengths);
    int32_t *places = front_put_array(call, "places", SH_INT32, rows, 0).data;
    size_t *latest = front_allocate(call, slots, sizeof *latest); /* a row, from 1 */
    const char **words = front_allocate(call, rows, sizeof *words);
    front_translate(call, "", language, true); /* checks the language, even with no hands */
    if (!front_ok(call)) return;
    int32_t *lows = strengths + rows;
    judge_request(call, &asked, (sh_judgements){.strengths = strengths, .lows = lows});
    for (size_t row = 0; front_ok(call) && row < rows; row++) {
        size_t *slot = &latest[((size_t)strengths[row] + 31 * (size_t)lows[row]) % slots];
        if (*slot && strengths[*slot - 1] == strengths[row] && lows[*slot - 1] == lows[row]) {
            places[row] = places[*slot - 1];
            continue;
        }
        char phrase[SH_DESCRIPTION_SIZE] = "";
        FRONT_DO(call, sh_describe_game_hand(strengths[row], lows[row], &asked.judge, NULL, phrase,
                                             &call->error));
        places[row] = (int32_t)different + call->origin;
        words[different++] = front_translate(call, phrase, language, true);
        *slot = row + 1;
    }
    if (front_ok(call)) host_put_texts(call, "words", words, different);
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
    sh_judge judge = read_judge(call, &carried);
    sh_hands hands = front_rows(call, "hands"), boards = {0};
    size_t players = front_whole_or(call, "players", 1, SH_MAX_DECK, hands.rows);
    bool single = false, has_board = front_has(call, "board");
    size_t shared = carried.deal.shared > 0 ? (size_t)carried.deal.shared : 0;
    bool are_tables =
        front_has(call, "players") ? carried.has_known_seats : is_one_table(&hands, shared);
    if (has_board)
        boards = front_hands(call, "board", &single);
    else if (are_tables && shared && hands.element != SH_TEXT && hands.cards > shared)
        boards = take_boards(&hands, players, shared);
    const sh_run *run = front_threads(call);
    const sh_hands *shown = boards.rows ? &boards : NULL;
    if (front_flag(call, "shares", false)) {
        double *out = front_put_array(call, "shares", SH_DOUBLE, hands.rows, 0).data;
        FRONT_RUN(call, sh_pot_shares(&hands, players, shown, judge.game, judge.rules, run, out,
                                      &call->error));
        return;
    }
    uint8_t *out = front_put_array(call, "won", SH_UINT8, hands.rows, 0).data;
    FRONT_RUN(call, sh_game_showdown(&hands, players, shown, judge.game, judge.rules, run, out,
                                     &call->error));
}

#define JUDGING_KEYS FRONT_RULES "hands board game "

const front_routine front_hand_routines[] = {
    {"classify", route_classify, JUDGING_KEYS},
    {"places", route_places, JUDGING_KEYS},
    {"strength", route_strength, JUDGING_KEYS},
    {"best_five", route_best_five, JUDGING_KEYS},
    {"describe", route_describe, JUDGING_KEYS "language"},
    {"showdown", route_showdown, JUDGING_KEYS "players shares"},
    {0},
};
