/* Counting, enumeration and the formulas. */
#include "oracle.h"
#include "support.h"

#include <stdio.h>

static sh_tally counted(const sh_question *question)
{
    sh_tally tally;
    assert_ok(sh_count_hands(question, NULL, &tally, &error));
    return tally;
}

static void assert_enumeration_gives(const sh_question *question, sh_tally wanted, int first_set)
{
    for (int set = first_set; set < KERNEL_SETS; set++) {
        sh_tally visited;
        use_kernels(set);
        assert_ok(tally_by_query(question, NULL, &(sh_run){.threads = 2}, &visited));
        assert_same_tally(visited, wanted);
    }
}

static int next_number(void)
{
    return (int)strtol(strtok(NULL, " "), NULL, 10);
}

static const char *next_option(void)
{
    const char *word = strtok(NULL, " ");
    return strcmp(word, "-") == 0 ? "" : word;
}

TEST(test_reference_tables_are_counted_and_enumerated)
{
    FILE *file = fopen(TEST_DATA "/distributions.txt", "r");
    assert_non_null(file);
    int tables = 0;
    for (char line[512]; fgets(line, sizeof line, file);) {
        if (strtok(line, " ")[0] == '#') continue;
        sh_question question = {.cards = next_number()};
        sh_rules_options options = {.lowest_rank = next_option()};
        options.decks = next_number();
        options.jokers = next_number();
        options.bug = next_number();
        options.wild = next_option();
        options.straights = next_option();
        options.order = next_option();
        question.rules = rules_with(options);
        sh_tally wanted;
        for (int c = 0; c < SH_CATEGORIES; c++)
            wanted.counts[c] = strtoull(strtok(NULL, " "), NULL, 10);
        assert_same_tally(counted(&question), wanted);
        uint64_t hands = total_of(&wanted);
        if (hands < 800000000)
            assert_enumeration_gives(&question, wanted, hands < 30000000 ? 0 : KERNEL_SETS - 1);
        tables++;
    }
    fclose(file);
    assert_int_equal(tables, 18);
}

/* Puts the cards that lie near a straight flush first, so that rare categories come up. */
static void favour_one_corner(sh_card *deck, int size)
{
    int suit = random_below(4), start = random_below(13), front = 0;
    for (int i = 0; i < size; i++) {
        bool near = (deck[i] % 13 - start + 13) % 13 < 6, suited = deck[i] / 13 == suit;
        if (random_below(8) >= (deck[i] == SH_JOKER ? 4 : near + suited + 5 * (near && suited)))
            continue;
        sh_card moved = deck[front];
        deck[front++] = deck[i];
        deck[i] = moved;
    }
}

/* The deck is dealt as: known cards, `live` cards, dead cards. */
static sh_question random_question(sh_card deck[SH_MAX_DECK], int most_cards, int most_drawn,
                                   int spare)
{
    sh_question question = {.rules = random_rules(), .cards = 5 + random_below(most_cards - 4)};
    int size = shuffled_deck(question.rules, deck);
    if (random_below(4)) favour_one_corner(deck, size);
    int drawn = random_below(most_drawn + 1);
    int in_play = question.cards + spare < size ? question.cards + spare : size;
    question.known = deck;
    question.known_count = (size_t)(drawn < question.cards ? question.cards - drawn : 0);
    question.dead = deck + in_play;
    question.dead_count = (size_t)(size - in_play);
    return question;
}

static void tally_by_oracle(const sh_question *question, sh_card *hand, int held,
                            const sh_card *next, sh_tally *tally)
{
    if (held == question->cards)
        tally->counts[oracle_judge(question->rules, hand, held).category]++;
    for (; held < question->cards && next < question->dead; next++) {
        hand[held] = *next;
        tally_by_oracle(question, hand, held + 1, next + 1, tally);
    }
}

TEST(test_counting_and_enumeration_equal_the_oracle)
{
    for (int tried = 0; tried < 250;) {
        sh_card deck[SH_MAX_DECK], hand[SH_MAX_HAND];
        sh_question question = random_question(deck, 7, 5, 3);
        int wilds = oracle_count_wilds(question.rules, deck, (int)(question.dead - deck));
        if (wilds > 2 || (wilds == 2 && question.cards > 5)) continue;
        sh_tally wanted = {{0}};
        memcpy(hand, deck, question.known_count);
        tally_by_oracle(&question, hand, (int)question.known_count, deck + question.known_count,
                        &wanted);
        assert_same_tally(counted(&question), wanted);
        assert_enumeration_gives(&question, wanted, 0);
        tried++;
    }
}

TEST(test_counting_equals_enumeration_in_larger_decks)
{
    for (int i = 0; i < 400; i++) {
        sh_card deck[SH_MAX_DECK];
        sh_question question =
            i % 4 ? random_question(deck, 9, 9, 8) : random_question(deck, 9, 2, SH_MAX_DECK);
        assert_enumeration_gives(&question, counted(&question), 0);
    }
}

TEST(test_counting_equals_enumeration_for_up_to_twenty_cards)
{
    for (int tried = 0; tried < 240;) {
        sh_card deck[SH_MAX_DECK];
        sh_question question = random_question(deck, SH_MAX_HAND, SH_MAX_HAND, 4);
        sh_tally tally;
        if (question.cards < 10 || sh_count_hands(&question, NULL, &tally, &error) == SH_TOO_LARGE)
            continue;
        assert_enumeration_gives(&question, tally, 0);
        tried++;
    }
}

TEST(test_simulation_agrees_with_counting)
{
    for (uint64_t seed = 0; seed < 60; seed++) {
        sh_card deck[SH_MAX_DECK];
        sh_question question = random_question(deck, 9, 9, seed % 2 ? 20 : SH_MAX_DECK);
        sh_tally exact = counted(&question), simulated;
        assert_ok(sh_simulate_hands(&question, &(sh_shard){.seed = seed, .hands = 50000}, NULL,
                                    &simulated, &error));
        for (int c = 0; c < SH_CATEGORIES; c++) {
            double expected = 50000 * (double)exact.counts[c] / (double)total_of(&exact);
            double slack = exact.counts[c] ? 5 * sqrt(expected) + 3 : 0;
            assert_true(fabs((double)simulated.counts[c] - expected) <= slack);
        }
    }
}

TEST(test_largest_count_does_not_overflow)
{
    sh_tally tally = counted(&(sh_question){.rules = RULES(.decks = 8, .jokers = 4), .cards = 9});
    assert_int_equal(total_of(&tally), UINT64_C(1028020211854395760)); /* C(420, 9) */
}

TEST(test_limits_are_refused_with_what_works)
{
    sh_tally tally;
    sh_question question = {.rules = preset("joker"), .cards = 10};
    assert_fails(sh_count_hands(&question, NULL, &tally, &error), SH_TOO_LARGE, "5 to 9 cards");
    question = (sh_question){.rules = preset("standard"), .cards = 21};
    assert_fails(sh_count_hands(&question, NULL, &tally, &error), SH_TOO_LARGE, "up to 20");
    question.cards = 13;
    assert_fails(tally_by_query(&question, NULL, NULL, &tally), SH_TOO_LARGE, "exact_distribution");
}

TEST(test_known_and_dead_cards_are_checked)
{
    sh_tally tally;
    sh_card cards[SH_MAX_DECK];
    cards_in("As As 2h 3h 4h 5h 6h", cards);
    sh_question question = {preset("standard"), 5, cards, 1, cards + 1, 1};
    assert_refused(sh_count_hands(&question, NULL, &tally, &error),
                   "\"As\" is both known and dead");
    question = (sh_question){preset("standard"), 5, cards, 2, NULL, 0};
    assert_refused(sh_count_hands(&question, NULL, &tally, &error), "known: \"As\" appears twice");
    question = (sh_question){preset("standard"), 5, cards + 1, 6, NULL, 0};
    assert_refused(sh_count_hands(&question, NULL, &tally, &error), "6 cards are known");
    question = (sh_question){preset("hong_kong"), 5, NULL, 0, cards + 2, 1};
    assert_refused(sh_count_hands(&question, NULL, &tally, &error),
                   "dead: \"2h\" is not in this deck");
}

TEST(test_formulas_equal_the_counts_for_every_deck)
{
    static const char *const straights[] = {"ace_low", "ace_second", "no_wheel"};
    for (int i = 0; i < 8 * 3 * 2; i++) {
        const sh_rules *rules = RULES(.lowest_rank = (char[]){(char)('2' + i % 8), 0},
                                      .straights = straights[i / 8 % 3], .royal = i / 24);
        sh_tally tally = counted(&(sh_question){.rules = rules, .cards = 5});
        sh_category order[SH_CATEGORIES];
        for (int place = sh_rules_categories(rules, order); place-- > 0;) {
            uint64_t count = 0;
            char *text = NULL;
            assert_ok(sh_explain_count(order[place], rules, (sh_format)(i % 3), "en", &count, &text,
                                       &error));
            assert_int_equal(count, tally.counts[order[place]]);
            sh_free(text);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_reference_tables_are_counted_and_enumerated),
        cmocka_unit_test(test_counting_and_enumeration_equal_the_oracle),
        cmocka_unit_test(test_counting_equals_enumeration_in_larger_decks),
        cmocka_unit_test(test_counting_equals_enumeration_for_up_to_twenty_cards),
        cmocka_unit_test(test_simulation_agrees_with_counting),
        cmocka_unit_test(test_largest_count_does_not_overflow),
        cmocka_unit_test(test_limits_are_refused_with_what_works),
        cmocka_unit_test(test_known_and_dead_cards_are_checked),
        cmocka_unit_test(test_formulas_equal_the_counts_for_every_deck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
