/* Draw poker, across the binding. A front keeps a table's strategy as bytes, and a game as its
 * fields. */
#include "front/routines.h"

#include "cards/deck.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const sh_strategy *read_strategy(front_call *call)
{
    sh_hands bytes =
        front_has(call, "strategy") ? host_argument(call, "strategy").view : (sh_hands){0};
    if (bytes.rows != sh_strategy_size()) FRONT_REFUSE_AS(call, "game.damaged_strategy");
    return front_ok(call) ? bytes.data : NULL;
}

/* Reads `hand`, and which of its cards are in `hold`. */
static const sh_card *read_held_hand(front_call *call, const sh_rules *rules, unsigned *mask)
{
    size_t cards = 0, held = 0;
    const sh_card *hand = front_cards(call, "hand", &cards),
                  *hold = front_cards(call, "hold", &held);
    FRONT_DO(call, sh_hold_mask(rules, hand, cards, hold, held, mask, &call->error));
    return hand;
}

static void route_draws(front_call *call)
{
    const sh_rules *rules = front_rules(call);
    unsigned mask = 0;
    const sh_card *hand = read_held_hand(call, rules, &mask);
    sh_card parts[2][5];
    size_t counts[2] = {0};
    if (!front_ok(call)) return;
    for (int i = 0; i < 5; i++) parts[mask >> i & 1][counts[mask >> i & 1]++] = hand[i];
    front_put_cards(call, "known", parts[1], counts[1]);
    front_put_cards(call, "dead", parts[0], counts[0]);
}

/* Puts the holds, and which of them is the `chosen` one. */
static void put_holds(front_call *call, const sh_card hand[5], const sh_hold holds[SH_HOLDS],
                      int64_t denominator, unsigned chosen)
{
    uint64_t numerators[SH_HOLDS];
    char cards[SH_HOLDS][32] = {{0}};
    for (int h = 0; h < SH_HOLDS; h++) {
        numerators[h] = (uint64_t)holds[h].numerator;
        if (holds[h].mask == chosen) host_put_whole(call, "chosen", h + call->origin);
        for (size_t i = 0, used = 0; i < 5; i++)
            if (holds[h].mask >> i & 1)
                used += (size_t)snprintf(cards[h] + used, sizeof cards[h] - used, "%s%s",
                                         used ? " " : "", sh_card_name(hand[i]));
    }
    FRONT_PUT_TEXTS(call, "cards", SH_HOLDS, cards[i]);
    host_put_counts(call, "numerators", numerators, SH_HOLDS);
    host_put_whole(call, "denominator", denominator);
}

static void route_holds(front_call *call)
{
    const sh_rules *rules = front_rules(call);
    const sh_strategy *strategy = read_strategy(call);
    unsigned mask = 0;
    const sh_card *hand = read_held_hand(call, rules, &mask);
    if (!front_ok(call)) return;
    sh_hold holds[SH_HOLDS];
    sh_best_holds(strategy, hand, holds);
    put_holds(call, hand, holds, sh_strategy_denominator(strategy), mask);
}

static void route_analysis(front_call *call)
{
    const sh_paytable *table = front_paytable(call, true);
    const sh_strategy *strategy = read_strategy(call);
    sh_pay_analysis ways[2];
    FRONT_RUN(call, sh_analyze_paytable(strategy, &call->run, &ways[0], &ways[1], &call->error));
    if (!front_ok(call)) return;
    size_t rows = (size_t)sh_paytable_rows(table)->count;
    FRONT_PUT_TEXTS(call, "combinations", 2 * rows, ways[i / rows].combinations[i % rows]);
    FRONT_PUT_NUMBERS(call, "probabilities", 2 * rows, ways[i / rows].probabilities[i % rows]);
    FRONT_PUT_NUMBERS(call, "shares", 2 * rows, ways[i / rows].shares[i % rows]);
    FRONT_PUT_TEXTS(call, "numerator", 2, ways[i].numerator);
    FRONT_PUT_TEXTS(call, "denominator", 2, ways[i].denominator);
    FRONT_PUT_NUMBERS(call, "expected_return", 2, ways[i].expected_return);
    FRONT_PUT_NUMBERS(call, "variance", 2, ways[i].variance);
}

static void route_play(front_call *call)
{
    const sh_paytable *table = front_paytable(call, true);
    const sh_strategy *strategy = read_strategy(call);
    uint64_t rounds = front_whole(call, "n", 0, SH_MAX_HANDS - 1), seed = front_seed(call, NULL),
             counts[SH_MAX_PAY_ROWS];
    const sh_run *run = front_threads(call);
    FRONT_RUN(call, sh_simulate_play(strategy, rounds, seed, run, counts, &call->error));
    if (front_ok(call))
        host_put_counts(call, "counts", counts, (size_t)sh_paytable_rows(table)->count);
}

sh_bankroll front_bankroll(front_call *call)
{
    const sh_paytable *table = front_paytable(call, true);
    size_t count = 0;
    sh_bankroll question = {table ? sh_paytable_rows(table) : NULL,
                            front_numbers(call, "probabilities", &count), 0, 0, 0};
    question.bankroll = (int)front_whole(call, "bankroll", 0, 1000000000);
    question.goal = (int)front_whole_or(call, "goal", 1, 1000000000, 0);
    question.rounds = (int)front_whole(call, "rounds", 0, SH_MAX_ROUNDS);
    if (table && count != (size_t)question.rows->count)
        FRONT_REFUSE_AS(call, "game.probability_count");
    return question;
}

static void route_bankroll(front_call *call)
{
    sh_bankroll question = front_bankroll(call);
    sh_bankroll_result odds = {0};
    FRONT_RUN(call, sh_bankroll_odds(&question, &call->run, &odds, &call->error));
    front_keep(call, odds.rounds, sh_free);
    front_keep(call, odds.scores, sh_free);
    if (!odds.rounds || !odds.scores || !front_ok(call)) return;
    size_t rounds = (size_t)question.rounds + 1;
    FRONT_PUT_NUMBERS(call, "ruined", rounds, odds.rounds[i].ruined);
    FRONT_PUT_NUMBERS(call, "reached", rounds, odds.rounds[i].reached);
    FRONT_PUT_NUMBERS(call, "bands", SH_SCORE_BANDS * rounds,
                      odds.rounds[i % rounds].bands[i / rounds]);
    FRONT_PUT_NUMBERS(call, "scores", odds.score_count, odds.scores[i]);
    host_put_number(call, "ruin", odds.ruin);
    host_put_number(call, "success", odds.goal);
    host_put_number(call, "expected_rounds", odds.expected_rounds);
}

static void read_game_state(front_call *call, const sh_rules *rules, sh_game *game)
{
    size_t size = 0, cards = 0;
    const sh_card *deck = front_cards(call, "deck", &size),
                  *hand = front_cards(call, "hand", &cards);
    game->shuffles = front_whole(call, "shuffles", 0, SH_MAX_SEED);
    game->drawing = front_whole(call, "drawing", 0, 1);
    game->next =
        (int)front_whole(call, "position", game->drawing ? 5 : 0, size - (game->drawing ? 5 : 0));
    if (size != (size_t)sh_deck_size(rules) || cards > 5) FRONT_REFUSE_AS(call, "game.damaged");
    FRONT_DO(call, sh_take_cards(rules, deck, size, &(sh_copies){{0}}, &call->error));
    if (!front_ok(call)) return;
    memcpy(game->deck, deck, size);
    if (cards) memcpy(game->hand, hand, cards);
}

static void route_game(front_call *call)
{
    enum { START, DEAL, DRAW, RESHUFFLE };
    static const char *const moves[] = {"start", "deal", "draw", "reshuffle"};
    const sh_paytable *table = front_paytable(call, true);
    const char *name = front_required_text(call, "move");
    int move = START, row = -1;
    FRONT_DO(call, sh_choose("move", name, moves, SH_COUNT_OF(moves), &move, &call->error));
    sh_game game = {.shuffling = front_shuffling(call)};
    game.seed = front_seed(call, NULL);
    game.fresh_deck = front_flag(call, "fresh_deck", table && sh_is_video_poker(table));
    game.score = (int64_t)front_whole(call, move == START ? "bankroll" : "score", 0, SH_MAX_SEED);
    size_t held = 0;
    const sh_card *hold = front_cards(call, "hold", &held);
    if (!front_ok(call)) return;
    const sh_rules *rules = sh_paytable_rows(table)->rules;
    if (move != START) read_game_state(call, rules, &game);
    if (move == START) FRONT_DO(call, sh_game_start(&game, table, &call->error));
    if (move == DEAL) FRONT_DO(call, sh_game_deal(&game, table, &call->error));
    if (move == DRAW) FRONT_DO(call, sh_game_draw(&game, table, hold, held, &row, &call->error));
    if (move == RESHUFFLE) FRONT_DO(call, sh_game_reshuffle(&game, table, &call->error));
    if (!front_ok(call)) return;
    FRONT_PUT_NUMBERS(call, "deck", (size_t)sh_deck_size(rules), game.deck[i] + call->origin);
    front_put_cards(call, "hand", game.hand, game.drawing || move == DRAW ? 5 : 0);
    host_put_whole(call, "shuffles", (int64_t)game.shuffles);
    host_put_whole(call, "drawing", game.drawing);
    host_put_whole(call, "position", game.next);
    host_put_whole(call, "score", game.score);
    host_put_whole(call, "over", sh_game_is_over(&game, table));
    host_put_whole(call, "row", row + call->origin);
}

static void route_advice(front_call *call)
{
    const sh_rules *rules = front_rules(call);
    const sh_strategy *strategy = read_strategy(call);
    if (!front_ok(call)) return;
    sh_game game = {0};
    sh_game_advice advice = {0};
    unsigned mask = 0;
    read_game_state(call, rules, &game);
    FRONT_DO(call, sh_advise_game(&game, strategy, &advice, &call->error));
    read_held_hand(call, rules, &mask);
    if (!front_ok(call)) return;
    put_holds(call, game.hand, advice.holds, advice.denominator, mask);
    host_put_number(call, "gain", advice.gain);
}

static void route_game_summary(front_call *call)
{
    size_t rounds = 0, costed = 0;
    const double *pays = front_numbers(call, "pays", &rounds),
                 *costs = front_numbers(call, "costs", &costed);
    int stake = (int)front_whole(call, "stake", 1, SH_MAX_PAY);
    double expected_return = front_number(call, "expected_return", NAN);
    if (rounds) expected_return += front_number(call, "gains", 0) / (double)rounds;
    if (costed != rounds) FRONT_REFUSE_AS(call, "game.damaged");
    if (!front_ok(call)) return;
    sh_game_summary summary = sh_summarize_game(stake, expected_return, pays, costs, rounds);
    host_put_whole(call, "rounds", (int64_t)rounds);
    host_put_whole(call, "net", (int64_t)summary.net);
    host_put_number(call, "edge", summary.edge);
    host_put_number(call, "mistakes", summary.mistakes);
    host_put_number(call, "luck", summary.luck);
}

#define GAME_STATE FRONT_SEED "score deck hand shuffles drawing position over row "

const front_routine front_draw_routines[] = {
    {"draws", route_draws, FRONT_RULES "hand hold"},
    {"holds", route_holds, FRONT_PAYTABLE "strategy hand hold"},
    {"analysis", route_analysis, FRONT_PAYTABLE "strategy"},
    {"play", route_play, FRONT_PAYTABLE FRONT_SEED "strategy n"},
    {"bankroll", route_bankroll, FRONT_PAYTABLE "probabilities bankroll goal rounds"},
    {"game", route_game, FRONT_PAYTABLE FRONT_SHUFFLING GAME_STATE "move fresh_deck bankroll hold"},
    {"advice", route_advice, FRONT_RULES GAME_STATE "strategy hold"},
    {"game_summary", route_game_summary, "pays costs gains stake expected_return"},
    {0},
};
