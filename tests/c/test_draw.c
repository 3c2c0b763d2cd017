/* Bankrolls and games, against formulas and small sums. */
#include "support.h"

#include "draw/paytable.h"

/* Each round wins 1 with the given probability, and else loses 1. */
static double ruin_in_double_or_nothing(double win, int bankroll, int goal)
{
    sh_pay_rows rows = {.stake = 1, .count = 2, .names = {"win", "lose"}, .pays = {2, 0}};
    sh_bankroll question = {&rows, (double[]){win, 1 - win}, bankroll, 1, goal};
    sh_bankroll_result odds;
    assert_ok(sh_bankroll_odds(&question, NULL, &odds, &error));
    sh_free(odds.rounds);
    sh_free(odds.scores);
    return odds.ruin;
}

TEST(test_ruin_follows_the_gamblers_formula)
{
    static const double wins[] = {0.500001, 0.51, 0.6, 0.9, 1 - 1e-9};
    for (size_t i = 0; i < COUNT_OF(wins); i++)
        assert_close(ruin_in_double_or_nothing(wins[i], 10, 0), pow((1 - wins[i]) / wins[i], 10),
                     1e-12);
    assert_true(ruin_in_double_or_nothing(1, 10, 0) == 0);
    assert_close(ruin_in_double_or_nothing(0.5, 10, 0), 1, 0);
    assert_close(ruin_in_double_or_nothing(0.5, 3, 10), 0.7, 1e-12);
}

TEST(test_a_result_is_edge_and_mistakes_and_luck)
{
    sh_game_summary summary =
        sh_summarize_game(5, 0.9, (double[]){0, 20, 5, 0}, (double[]){0, 0.25, 0, 1}, 4);
    assert_close(summary.net, 5, 0);
    assert_close(summary.edge, -2, 1e-12);
    assert_close(summary.mistakes, -1.25, 0);
    assert_close(summary.luck, 8.25, 1e-12);
}

/* Adds the pays and the number of all ways to fill the hand from `place` on, with cards from `next`
 * on. */
static void add_up_draws(const sh_paytable *table, const sh_game *game, unsigned mask,
                         sh_card *hand, int place, int next, int size, int64_t sums[2])
{
    if (place == 5) {
        sums[0] += sh_paytable_rows(table)->pays[sh_pay_row_of(table, hand)];
        sums[1]++;
    } else if (mask >> place & 1) {
        hand[place] = game->hand[place];
        add_up_draws(table, game, mask, hand, place + 1, next, size, sums);
    } else {
        for (; next < size; next++) {
            hand[place] = game->deck[next];
            add_up_draws(table, game, mask, hand, place + 1, next + 1, size, sums);
        }
    }
}

static void assert_advice_is_right(const sh_paytable *table, const sh_strategy *strategy,
                                   const sh_game *game, int size)
{
    sh_game_advice advice;
    assert_ok(sh_advise_game(game, strategy, &advice, &error));
    uint32_t listed = 0;
    for (int i = 0; i < SH_HOLDS; i++) {
        int64_t sums[2] = {0};
        add_up_draws(table, game, advice.holds[i].mask, (sh_card[5]){0}, 0, game->next, size, sums);
        assert_int_equal(advice.holds[i].numerator * sums[1], sums[0] * advice.denominator);
        assert_true(i == 0 || advice.holds[i].numerator <= advice.holds[i - 1].numerator);
        listed |= 1U << advice.holds[i].mask;
    }
    assert_int_equal(listed, UINT32_MAX);
}

TEST(test_advice_is_the_mean_pay_of_the_cards_that_are_left)
{
    sh_strategy *strategy = malloc(sh_strategy_size());
    const sh_rules *decks[] = {preset("hong_kong"), RULES(.lowest_rank = "9", .decks = 3),
                               RULES(.lowest_rank = "9", .wild = "9 J K", .jokers = 3)};
    for (size_t i = 0; i < COUNT_OF(decks); i++) {
        sh_paytable *table = NULL;
        assert_ok(sh_paytable_new("custom", decks[i], &table, &error));
        for (int row = 0; row < table->rows.count; row++) table->rows.pays[row] = random_below(999);
        sh_strategy_init(strategy, table);
        for (int trial = 0; trial < 20; trial++) {
            sh_game game = {.drawing = true};
            int size = shuffled_deck(decks[i], game.deck);
            game.next = size - 6 - random_below(8);
            memcpy(game.hand, game.deck, 5);
            assert_advice_is_right(table, strategy, &game, size);
        }
        sh_paytable_free(table);
    }
    assert_refused(sh_advise_game(&(sh_game){0}, strategy, &(sh_game_advice){0}, &error),
                   "deal first");
    free(strategy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_ruin_follows_the_gamblers_formula),
        cmocka_unit_test(test_a_result_is_edge_and_mistakes_and_luck),
        cmocka_unit_test(test_advice_is_the_mean_pay_of_the_cards_that_are_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
