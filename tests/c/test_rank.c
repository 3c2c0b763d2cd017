/* Categories, strengths and showdowns of given hands. */
#include "rank/category.h"
#include "rank/game_hand.h"
#include "rank/strength.h"

#include "oracle.h"
#include "support.h"

enum { ALL_FIVES = 2598960 };

static sh_card *all_five_card_hands(void)
{
    sh_card *hands = malloc((size_t)5 * ALL_FIVES), *next = hands;
    assert_non_null(hands);
    for (sh_card a = 0; a < 52; a++)
        for (sh_card b = 0; b < a; b++)
            for (sh_card c = 0; c < b; c++)
                for (sh_card d = 0; d < c; d++)
                    for (sh_card e = 0; e < d; e++, next += 5)
                        memcpy(next, (sh_card[]){c, a, e, b, d}, 5);
    return hands;
}

/* The tally kernels give no verdict on single hands, so each gets all the hands of one category. */
static void assert_tallied_as(const sh_card *hands, size_t count, sh_category category)
{
    const sh_rules *by_kernel[] = {preset("standard"), preset("joker")};
    for (int i = 0; i < 2 * KERNEL_SETS; i++) {
        sh_tally tally;
        sh_hands view = sh_hands_of_cards(hands, count, 5);
        use_kernels(i / 2);
        assert_ok(tally_by_query(&(sh_question){.rules = by_kernel[i % 2], .cards = 5}, &view, NULL,
                                 &tally));
        assert_int_equal(tally.counts[category], count);
    }
}

TEST(test_every_kernel_agrees_with_the_oracle_on_all_five_card_hands)
{
    static uint8_t wanted[ALL_FIVES], found[ALL_FIVES];
    static sh_card of_category[5 * ALL_FIVES];
    const sh_rules *rules = preset("standard");
    sh_card *hands = all_five_card_hands();
    for (size_t i = 0; i < ALL_FIVES; i++) {
        sh_category explained = SH_FIVE_OF_A_KIND;
        sh_hands hand = sh_hands_of_cards(hands + 5 * i, 1, 5);
        wanted[i] = (uint8_t)oracle_judge(rules, hands + 5 * i, 5).category;
        assert_ok(sh_explain_hand(&hand, SH_PLAIN_TEXT, NULL, &explained, NULL, &error));
        assert_int_equal(explained, wanted[i]);
    }
    sh_hands view = sh_hands_of_cards(hands, ALL_FIVES, 5);
    for (int set = 0; set <= KERNEL_SETS; set++) {
        use_kernels(set % KERNEL_SETS);
        assert_ok(sh_classify_hands(&view, set < KERNEL_SETS ? rules : preset("joker"), NULL, found,
                                    &error));
        assert_true(memcmp(found, wanted, ALL_FIVES) == 0);
    }
    for (sh_category category = SH_STRAIGHT_FLUSH; category <= SH_HIGH_CARD; category++) {
        size_t count = 0;
        for (size_t i = 0; i < ALL_FIVES; i++)
            if (wanted[i] == category) memcpy(of_category + 5 * count++, hands + 5 * i, 5);
        assert_tallied_as(of_category, count, category);
    }
    free(hands);
}

typedef struct {
    const sh_rules *rules;
    int cards;
    size_t rows, distinct;
    sh_card hand[7], pending[7 * 4096];
    uint8_t *seen; /* a bit for each strength */
} census;

static void evaluate_pending(census *self)
{
    int32_t strengths[4096];
    sh_hands view = sh_hands_of_cards(self->pending, self->rows, (size_t)self->cards);
    assert_ok(sh_hand_strength(&view, self->rules, NULL, strengths, &error));
    for (size_t i = 0; i < self->rows; i++) {
        self->distinct += !(self->seen[strengths[i] / 8] >> strengths[i] % 8 & 1);
        self->seen[strengths[i] / 8] |= (uint8_t)(1 << strengths[i] % 8);
    }
    self->rows = 0;
}

/* Every hand has two cards of one suit, and suits do not count: let them be spades. */
static void take_census(census *self, int held, int first)
{
    if (held == self->cards) {
        memcpy(self->pending + self->rows++ * (size_t)held, self->hand, (size_t)held);
        if (self->rows == 4096) evaluate_pending(self);
        return;
    }
    for (int card = first; card < (held < 2 ? 13 : 52); card++) {
        self->hand[held] = (sh_card)card;
        take_census(self, held + 1, card + 1);
    }
}

TEST(test_distinct_strengths_are_the_published_numbers)
{
    static const size_t published[] = {7462, 6075, 4824};
    static census self;
    use_kernels(KERNEL_SETS - 1);
    for (int cards = 5; cards <= 7; cards++) {
        self = (census){.rules = preset("standard"), .cards = cards, .seen = calloc(1 << 27, 1)};
        take_census(&self, 0, 0);
        evaluate_pending(&self);
        free(self.seen);
        assert_int_equal(self.distinct, published[cards - 5]);
    }
}

static int sign_of(int64_t number)
{
    return (number > 0) - (number < 0);
}

/* Hands come from a few cards, so that they are often close. */
static void assert_strengths_follow_the_oracle(const sh_rules *rules, int cards, int most_wilds)
{
    enum { ROWS = 24 };
    sh_card deck[SH_MAX_DECK], hands[ROWS * 9], best[ROWS * 5];
    int32_t strengths[ROWS], of_best[ROWS];
    uint8_t categories[ROWS];
    oracle_verdict verdicts[ROWS];
    for (int row = 0, size = 0; row < ROWS;) {
        if (row % 6 == 0) size = shuffled_deck(rules, deck);
        int a = random_below(cards), b = random_below(size);
        sh_card moved = deck[a];
        deck[a] = deck[b];
        deck[b] = moved;
        if (oracle_count_wilds(rules, deck, cards) > most_wilds) continue;
        memcpy(hands + (ptrdiff_t)row * cards, deck, (size_t)cards);
        verdicts[row++] = oracle_judge(rules, deck, cards);
    }
    sh_hands view = sh_hands_of_cards(hands, ROWS, (size_t)cards),
             fives = sh_hands_of_cards(best, ROWS, 5);
    assert_ok(sh_classify_hands(&view, rules, NULL, categories, &error));
    assert_ok(sh_hand_strength(&view, rules, NULL, strengths, &error));
    assert_ok(sh_best_five(&view, rules, NULL, best, &error));
    assert_ok(sh_hand_strength(&fives, rules, NULL, of_best, &error));
    for (int a = 0; a < ROWS; a++) {
        assert_int_equal(categories[a], verdicts[a].category);
        assert_int_equal(of_best[a], strengths[a]);
        for (int i = 0; i < 5; i++)
            assert_non_null(memchr(hands + (ptrdiff_t)a * cards, best[5 * a + i], (size_t)cards));
        for (int b = 0; b < a; b++)
            assert_int_equal(sign_of(strengths[a] - strengths[b]),
                             sign_of(verdicts[a].worth - verdicts[b].worth));
    }
}

TEST(test_strengths_follow_the_oracle_under_random_rules)
{
    for (int i = 0; i < 500; i++) {
        int cards = 5 + random_below(5);
        assert_strengths_follow_the_oracle(random_rules(), cards,
                                           cards == 5 && i % 8 == 0 ? 3 : 1 + (cards < 7));
    }
}

enum { CLOSE_HANDS = 333 };

/* Each few hands come from a small part of the deck, in which some suits or ranks are missing, so
 * that rare categories are common. */
static void deal_close_hands(const sh_rules *rules, int cards, sh_card *out)
{
    sh_card deck[SH_MAX_DECK];
    for (int row = 0, size = 0; row < CLOSE_HANDS; row++) {
        for (size *= row % 9 != 0; size < cards;) {
            int all = shuffled_deck(rules, deck), suits = 1 + random_below(15);
            int ranks = random_below(1 << 13) | (random_below(2) ? random_below(1 << 13) : 0);
            size = 0;
            for (int i = 0; i < all; i++)
                if (deck[i] == SH_JOKER || (suits >> deck[i] / 13 & ranks >> deck[i] % 13 & 1) ||
                    random_below(8) == 0 || all < 2 * cards)
                    deck[size++] = deck[i];
        }
        for (int i = 0; i < cards; i++) {
            int other = i + random_below(size - i);
            *out = deck[other];
            deck[other] = deck[i];
            deck[i] = *out++;
        }
    }
}

static void assert_kernels_judge_like_the_scalar_ranker(const sh_rules *rules, int cards)
{
    sh_card hands[CLOSE_HANDS * SH_MAX_HAND];
    int32_t wanted[CLOSE_HANDS], strengths[CLOSE_HANDS];
    uint8_t wanted_categories[CLOSE_HANDS], categories[CLOSE_HANDS];
    sh_tally wanted_tally = {0}, tally;
    deal_close_hands(rules, cards, hands);
    for (ptrdiff_t row = 0; row < CLOSE_HANDS; row++) {
        wanted[row] = sh_best_hand_of(rules, hands + row * cards, cards).strength;
        wanted_categories[row] = (uint8_t)sh_category_of(rules, hands + row * cards, cards);
        wanted_tally.counts[wanted_categories[row]]++;
    }
    sh_hands view = sh_hands_of_cards(hands, CLOSE_HANDS, (size_t)cards);
    for (int set = 0; set < KERNEL_SETS; set++) {
        use_kernels(set);
        assert_ok(sh_hand_strength(&view, rules, NULL, strengths, &error));
        for (int row = 0; row < CLOSE_HANDS; row++) assert_int_equal(strengths[row], wanted[row]);
        assert_ok(sh_classify_hands(&view, rules, NULL, categories, &error));
        assert_memory_equal(categories, wanted_categories, CLOSE_HANDS);
        if (cards > 9 && !sh_is_plain_deck(rules)) continue;
        assert_ok(
            tally_by_query(&(sh_question){.rules = rules, .cards = cards}, &view, NULL, &tally));
        assert_memory_equal(tally.counts, wanted_tally.counts, sizeof tally.counts);
    }
}

/* Random rules seldom have a plain deck and order, so two in three are made plainer. */
TEST(test_kernels_judge_like_the_scalar_ranker)
{
    for (int i = 0; i < 900; i++) {
        sh_rules_options options;
        sh_rules_get_options(random_rules(), &options);
        if (i % 3 > 0) options.order = "";
        if (i % 3 > 1) {
            options.decks = 1, options.jokers = 0, options.bug = false, options.wild = "";
            if (i % 2) {
                options.royal = false;
                options.order =
                    "straight flush,quads,flush,boat,trips,straight,two pair,pair,high card";
            }
        }
        assert_kernels_judge_like_the_scalar_ranker(rules_with(options),
                                                    5 + random_below(random_below(3) ? 5 : 16));
    }
}

static void assert_kernels_follow_the_game(const sh_poker_game *game, const sh_rules *rules,
                                           int own, int shared)
{
    sh_card hands[CLOSE_HANDS * SH_MAX_HAND];
    int32_t strengths[CLOSE_HANDS], lows[CLOSE_HANDS];
    sh_game_hand wanted[CLOSE_HANDS];
    sh_rules in_game;
    int cards = own + shared;
    assert_ok(sh_rules_in_game(game, rules, &in_game, &error));
    deal_close_hands(rules, cards, hands);
    for (ptrdiff_t row = 0; row < CLOSE_HANDS; row++)
        wanted[row] = sh_best_in_game(game, &in_game, hands + row * cards, own, cards);
    sh_hands view = sh_hands_of_cards(hands, CLOSE_HANDS, (size_t)cards);
    for (int set = 0; set < KERNEL_SETS; set++) {
        use_kernels(set);
        assert_ok(sh_judge_hands(&view, &(sh_judge){rules, game->name, shared}, NULL,
                                 &(sh_judgements){.strengths = strengths, .lows = lows}, &error));
        for (int row = 0; row < CLOSE_HANDS; row++) {
            assert_int_equal(strengths[row], wanted[row].strength);
            assert_int_equal(lows[row], wanted[row].low);
        }
    }
}

TEST(test_kernels_follow_the_definition_of_each_game)
{
    for (int round = 0; round < 24; round++) {
        for (size_t i = 1; sh_game_at(i); i++) {
            const sh_poker_game *game = sh_game_at(i);
            int own = game->cards + random_below(game->most_cards - game->cards + 1);
            int shared = game->shared ? game->shared - random_below(3) : 0;
            bool takes_any_rules = game->order == SH_BEST_FIVE && !game->is_split;
            const sh_rules *others = round % 4 == 1 ? preset("short_deck") : RULES(.royal = true);
            assert_kernels_follow_the_game(
                game, takes_any_rules && round % 2 ? others : preset("standard"), own, shared);
        }
    }
}

TEST(test_columns_of_integers_are_read_like_rows_of_bytes)
{
    static const int32_t no_cards[] = {INT32_MIN, -65535, -255, -1, 54, 129, 257, 65537, INT32_MAX};
    sh_card rows[CLOSE_HANDS][7];
    int32_t columns[7][CLOSE_HANDS], wanted[CLOSE_HANDS], found[CLOSE_HANDS];
    const sh_rules *rules = preset("standard");
    deal_close_hands(rules, 7, rows[0]);
    sh_hands view = sh_hands_of_cards(rows[0], CLOSE_HANDS, 7);
    assert_ok(sh_hand_strength(&view, rules, NULL, wanted, &error));
    for (int i = 0; i < 2 * KERNEL_SETS; i++) {
        view = (sh_hands){.data = columns,
                          .element = SH_INT32,
                          .rows = CLOSE_HANDS,
                          .cards = 7,
                          .row_stride = sizeof(int32_t),
                          .card_stride = sizeof columns[0],
                          .origin = i % 2};
        for (int row = 0; row < CLOSE_HANDS; row++)
            for (int card = 0; card < 7; card++) columns[card][row] = rows[row][card] + view.origin;
        use_kernels(i / 2);
        assert_ok(sh_hand_strength(&view, rules, NULL, found, &error));
        assert_memory_equal(found, wanted, sizeof found);
        for (size_t j = 0; j < COUNT_OF(no_cards); j++) {
            columns[3][100] = no_cards[j];
            assert_refused(sh_hand_strength(&view, rules, NULL, found, &error), "is not a card");
        }
    }
}

TEST(test_too_many_copies_of_a_card_are_refused)
{
    const sh_rules *rules = RULES(.decks = 2, .jokers = 1, .lowest_rank = "6");
    static const sh_card wrong[][5] = {
        {0, 7, 0, 8, 0}, {52, 7, 0, 8, 52}, {0, 7, 9, 8, 4}, {0, 7, 9, 8, 53}};
    for (size_t i = 0; i < KERNEL_SETS * COUNT_OF(wrong); i++) {
        sh_card hands[2][5] = {{0, 0, 52, 51, 51}};
        int32_t out[2];
        memcpy(hands[1], wrong[i % COUNT_OF(wrong)], 5);
        sh_hands view = sh_hands_of_cards(hands[0], 2, 5);
        use_kernels((int)(i / COUNT_OF(wrong)));
        assert_refused(sh_hand_strength(&view, rules, NULL, out, &error), "row 1: ");
    }
}

static void assert_described(const sh_rules *rules, const char *hand, const char *wanted)
{
    int32_t strength = 0;
    char words[SH_DESCRIPTION_SIZE];
    sh_hands view = sh_hands_of_text(&hand, 1);
    assert_ok(sh_hand_strength(&view, rules, NULL, &strength, &error));
    assert_ok(sh_describe_strength(strength, rules, "en", words, &error));
    assert_string_equal(words, wanted);

    char phrase[SH_DESCRIPTION_SIZE], *chinese = NULL;
    assert_ok(sh_describe_strength(strength, rules, NULL, phrase, &error));
    assert_ok(sh_translate(phrase, "zh-TW", true, &chinese, &error));
    assert_string_not_equal(chinese, wanted);
    assert_ok(sh_describe_strength(strength, rules, "zh-TW", words, &error));
    assert_string_equal(words, chinese);
    sh_free(chinese);
    assert_refused(sh_describe_strength(strength, rules, "fr", words, &error), "language must be");
}

TEST(test_hands_that_are_often_misjudged)
{
    const sh_rules *standard = preset("standard");
    assert_described(standard, "9s 9h 9d 4c 4h 4s Kd", "full house, nines over fours");
    assert_described(standard, "As Ks 9s 5s 3s Ah Ad Kd", "full house, aces over kings");
    assert_described(standard, "Ts Jd Qc Kh As", "straight, ace high");
    assert_described(standard, "Qs Kd Ac 2h 3s", "high card, ace");
    assert_described(RULES(.jokers = 2), "Ad As Ac Th 2d joker joker", "five of a kind, aces");
}

TEST(test_house_rules_on_single_hands)
{
    assert_described(preset("short_deck"), "As 6d 7c 8h 9s", "straight, nine high");
    assert_described(preset("short_deck"), "As Ks 9s 7s 6s Ah Ad Kd", "flush, ace high");
    assert_described(RULES(.straights = "no_wheel"), "As 2d 3c 4h 5s", "high card, ace");
    assert_described(RULES(.straights = "ace_second"), "As 2d 3c 4h 5s 6s",
                     "straight, ace to five");
    assert_described(RULES(.decks = 2), "As As 9s 5s 3s", "flush, ace high");
    assert_described(RULES(.jokers = 1, .bug = true), "Ks Kd 9c 5h joker", "one pair, kings");
    assert_described(RULES(.jokers = 1, .bug = true), "As Kd 9c 5h joker", "one pair, aces");
    assert_described(RULES(.jokers = 1, .bug = true), "8s 7d 9c 5h joker", "straight, nine high");
    assert_described(RULES(.wild = "2", .royal = true), "2s Kc Jc 2d Qc", "royal flush");
    assert_described(RULES(.jokers = 4, .wild = "2"), "2s joker joker joker joker",
                     "five of a kind, aces");
}

/* `wanted` has a 1 for each winner. */
static void assert_winners(const sh_rules *rules, const char *board, const char *first,
                           const char *second, const char *wanted)
{
    uint8_t won[2];
    sh_hands hands = sh_hands_of_text((const char *[]){first, second}, 2),
             boards = sh_hands_of_text(&board, 1);
    assert_ok(sh_showdown(&hands, 2, &boards, rules, NULL, won, &error));
    assert_string_equal(((char[]){(char)('0' + won[0]), (char)('0' + won[1]), 0}), wanted);
}

TEST(test_showdowns_that_are_often_misjudged)
{
    const sh_rules *standard = preset("standard");
    assert_winners(standard, "6c Qc Ad 6s Ac", "Td Js", "3s 3d", "11");
    assert_winners(standard, "Qd Jd 9d Kc 6d", "5d Ah", "Qc 7d", "01");
    assert_winners(standard, "5c 6d 7h 8s 9c", "Ad Kd", "2h 3h", "11");
    assert_winners(standard, "10s Jd Qc 6d 5c", "9h Ks", "9s Ah", "10");
}

TEST(test_house_rules_in_showdowns)
{
    const char *wheel = "As 2d 3c 4h 5s", *six_high = "2s 3d 4c 5h 6s",
               *broadway = "Ah Kd Qc Jh Ts";
    assert_winners(preset("standard"), "", wheel, six_high, "01");
    assert_winners(RULES(.straights = "ace_second"), "", wheel, "Kd Qc Jh Ts 9s", "10");
    assert_winners(RULES(.straights = "ace_second"), "", wheel, broadway, "01");
    assert_winners(RULES(.straights = "big_two"), "", wheel, six_high, "10");
    assert_winners(RULES(.straights = "big_two"), "", six_high, broadway, "10");
    assert_winners(preset("hong_kong"), "", "Ad Kd Qc 9h 8s", "Ac Kh Qd 9s 8h", "01");
    assert_winners(RULES(.tie_break = "suit_last"), "", "Ad Kd Qc 9h 8s", "Ac Kh Qd 9s 8h", "10");
    assert_winners(RULES(.tie_break = "suit_last"), "", "As 7d 5c 3h 2s", "Ac Kh Qd 9s 8h", "01");
    assert_winners(RULES(.tie_break = "suit_first"), "", "As 7d 5c 3h 2s", "Ac Kh Qd 9s 8h", "10");
    assert_winners(preset("joker"), "9s 5s 3s", "As joker", "Ks Qs", "10");
}

TEST(test_a_showdown_names_the_card_that_is_used_twice)
{
    uint8_t won[1];
    sh_hands hand = sh_hands_of_text((const char *[]){"As 8s"}, 1);
    sh_hands board = sh_hands_of_text((const char *[]){"Ac Kd Ks 8s 3s"}, 1);
    assert_refused(sh_showdown(&hand, 1, &board, preset("standard"), NULL, won, &error),
                   "\"8s\" appears twice");
}

TEST(test_the_first_bad_row_is_named_on_every_path)
{
    enum { ROWS = 40000 };
    static sh_card hands[ROWS][7];
    static int32_t out[ROWS];
    static const struct {
        sh_card card;
        const char *message;
    } faults[] = {{0, "row 20001: \"As\" appears twice"},
                  {52, "row 20001: there is no joker"},
                  {200, "row 20001: 200 is not a card"},
                  {1, "row 20001: \"2s\" is not in this deck"}};
    for (int i = 0; i < KERNEL_SETS * 4; i++) {
        for (int row = 0; row < ROWS; row++)
            memcpy(hands[row], (sh_card[]){0, 7, 8, 9, 10, 11, 12}, 7);
        hands[20001][1 + i % 6] = hands[39999][6] = faults[i % 4].card;
        sh_hands view = sh_hands_of_cards(hands[0], ROWS, 7);
        use_kernels(i / 4);
        assert_refused(
            sh_hand_strength(&view, preset("short_deck"), &(sh_run){.threads = 3}, out, &error),
            faults[i % 4].message);
    }
}

TEST(test_places_follow_the_order_of_the_rules)
{
    sh_hands hands = sh_hands_of_text((const char *[]){"As Ks 9s 7s 6s", "As Ah Ad Ks Kh"}, 2);
    int32_t usual[2], short_deck[2];
    assert_ok(sh_place_hands(&hands, preset("standard"), NULL, usual, &error));
    assert_ok(sh_place_hands(&hands, preset("short_deck"), NULL, short_deck, &error));
    assert_memory_equal(usual, ((int32_t[]){4, 3}), sizeof usual);
    assert_memory_equal(short_deck, ((int32_t[]){3, 4}), sizeof short_deck);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_kernel_agrees_with_the_oracle_on_all_five_card_hands),
        cmocka_unit_test(test_distinct_strengths_are_the_published_numbers),
        cmocka_unit_test(test_strengths_follow_the_oracle_under_random_rules),
        cmocka_unit_test(test_kernels_judge_like_the_scalar_ranker),
        cmocka_unit_test(test_kernels_follow_the_definition_of_each_game),
        cmocka_unit_test(test_columns_of_integers_are_read_like_rows_of_bytes),
        cmocka_unit_test(test_too_many_copies_of_a_card_are_refused),
        cmocka_unit_test(test_hands_that_are_often_misjudged),
        cmocka_unit_test(test_house_rules_on_single_hands),
        cmocka_unit_test(test_showdowns_that_are_often_misjudged),
        cmocka_unit_test(test_house_rules_in_showdowns),
        cmocka_unit_test(test_a_showdown_names_the_card_that_is_used_twice),
        cmocka_unit_test(test_the_first_bad_row_is_named_on_every_path),
        cmocka_unit_test(test_places_follow_the_order_of_the_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
