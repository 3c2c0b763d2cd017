/* The promises of the random stream. */
#include "support.h"

#include <gsl/gsl_cdf.h>

static sh_tally simulated(const sh_question *question, sh_shard shard, int threads)
{
    sh_tally tally;
    assert_ok(sh_simulate_hands(question, &shard, &(sh_run){.threads = threads}, &tally, &error));
    return tally;
}

static sh_card *dealt(const sh_question *question, sh_shard shard, int threads)
{
    sh_card *hands = malloc(shard.hands * (size_t)question->cards + 1);
    sh_hands_out out = {hands, SH_UINT8, (size_t)question->cards, 1, 0};
    assert_ok(sh_deal_hands(question, &shard, &(sh_run){.threads = threads}, &out, &error));
    return hands;
}

static sh_question question_numbered(int number)
{
    static const sh_card known[] = {14, 1, 49}, dead[] = {0, 2, 51, 30};
    sh_question questions[] = {{.rules = preset("standard"), .cards = 5},
                               {.rules = preset("standard"), .cards = 7},
                               {.rules = preset("short_deck"), .cards = 6},
                               {preset("standard"), 8, known, 3, dead, 4},
                               {RULES(.jokers = 3), 9, NULL, 0, dead, 4},
                               {RULES(.decks = 7, .jokers = 2), 7, known, 2, dead, 4}};
    return questions[number];
}

enum { QUESTIONS = 6 };

/* The Python tests rebuild these hands from the written definition of the stream. */
TEST(test_a_seed_keeps_its_hands)
{
    static const uint64_t digests[QUESTIONS + 1] = {
        0x52A179CA24D2678C, 0x71C2BF222382DFE9, 0x5FDE461E5D78778B, 0xF3ABF5D104B91114,
        0xF5DBDD40BBE49BBF, 0x91D67485301595D9, 0x8F2D3F38102ABA0B};
    for (int i = 0; i < (QUESTIONS + 1) * KERNEL_SETS; i++) {
        int number = i / KERNEL_SETS;
        sh_question question = question_numbered(number % QUESTIONS);
        use_kernels(i % KERNEL_SETS);
        sh_shard shard = {
            .seed = 1, .skip = 65000, .hands = 1000, .rng = number == QUESTIONS ? "mt19937" : NULL};
        sh_card *hands = dealt(&question, shard, 1);
        uint64_t digest = 0;
        for (int card = 0; card < 1000 * question.cards; card++)
            digest = digest * 1000003 + hands[card];
        free(hands);
        assert_int_equal(digest, digests[number]);
    }
}

TEST(test_counts_are_the_same_on_any_threads_and_kernels_and_equal_the_dealt_hands)
{
    static const int threads[KERNEL_SETS] = {7, 2, 1};
    for (int number = 0; number < QUESTIONS; number++) {
        sh_question question = question_numbered(number);
        sh_shard shard = {.seed = SH_MAX_SEED, .skip = 12345, .hands = 1100000};
        sh_card *hands = dealt(&question, shard, 2);
        sh_hands view = sh_hands_of_cards(hands, shard.hands, (size_t)question.cards);
        sh_tally wanted;
        sh_question any_hand = {.rules = question.rules, .cards = question.cards};
        assert_ok(tally_by_query(&any_hand, &view, NULL, &wanted));
        assert_int_equal(total_of(&wanted), shard.hands);
        for (int set = 0; set < KERNEL_SETS; set++) {
            use_kernels(set);
            assert_same_tally(simulated(&question, shard, threads[set]), wanted);
        }
        free(hands);
    }
}

TEST(test_shards_add_up_to_the_single_run)
{
    static const uint64_t cuts[] = {0, 0, 1, 64, 1000, 65535, 65536, 65537, 200000};
    for (int i = 0; i < 2 * QUESTIONS; i++) {
        sh_question question = question_numbered(i / 2);
        const char *rng = i % 2 ? "taus2" : NULL;
        sh_tally sum = {{0}};
        for (size_t cut = 1; cut < COUNT_OF(cuts); cut++) {
            sh_tally part = simulated(
                &question, (sh_shard){5, cuts[cut - 1], cuts[cut] - cuts[cut - 1], rng, {0}}, 1);
            for (int c = 0; c < SH_CATEGORIES; c++) sum.counts[c] += part.counts[c];
        }
        assert_same_tally(sum, simulated(&question, (sh_shard){5, 0, 200000, rng, {0}}, 1));
    }
}

TEST(test_known_cards_lead_and_never_come_again)
{
    sh_question question = question_numbered(3);
    sh_card *hands = dealt(&question, (sh_shard){.hands = 20000}, 1);
    for (sh_card *hand = hands; hand < hands + (ptrdiff_t)8 * 20000; hand += 8) {
        assert_memory_equal(hand, question.known, 3);
        for (int i = 3; i < 8; i++)
            assert_false(memchr(hand, hand[i], (size_t)i) || memchr(question.dead, hand[i], 4));
    }
    free(hands);
}

TEST(test_every_card_is_as_likely_in_every_place_of_a_whole_deck)
{
    enum { DECKS = 52000 };
    sh_question question = {.rules = preset("standard"), .cards = 52};
    sh_card *decks = dealt(&question, (sh_shard){.seed = 3, .hands = DECKS}, 1);
    static int counts[52][52];
    for (int i = 0; i < 52 * DECKS; i++) counts[i % 52][decks[i]]++;
    free(decks);
    double pearson = 0;
    for (int i = 0; i < 52; i++)
        for (int j = 0; j < 52; j++) pearson += pow(counts[i][j] - 1000, 2) / 1000;
    double pvalue = gsl_cdf_chisq_Q(pearson * 51 / 52, 51 * 51);
    assert_true(pvalue > 0.001 && pvalue < 0.999);
}

TEST(test_seeds_that_a_generator_cannot_take_are_refused)
{
    sh_question question = question_numbered(0);
    sh_tally tally;
    static const struct {
        sh_shard shard;
        const char *words;
    } cases[] = {{{SH_MAX_SEED + 1, 0, 1, NULL, {0}}, "seed must be"},
                 {{UINT64_C(1) << 32, 0, 1, "mt19937", {0}}, "truncate"},
                 {{UINT64_C(1) << 31, 0, 1, "randu", {0}}, "truncate"},
                 {{1 << 30, 0, 1, "randu", {0}}, "repeats one number"},
                 {{123459876, 0, 1, "ran0", {0}}, "repeats one number"},
                 {{1, 0, 1, "dice", {0}}, "not \"dice\""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(sh_simulate_hands(&question, &cases[i].shard, NULL, &tally, &error),
                       cases[i].words);
}

static bool cancel_at_once(double done, void *calls)
{
    ++*(int *)calls;
    return done < 0;
}

TEST(test_an_endless_run_can_be_cancelled)
{
    sh_question question = question_numbered(0);
    for (int i = 0; i < 2; i++) {
        int calls = 0;
        sh_tally tally;
        sh_shard shard = {.hands = SH_MAX_HANDS, .rng = i ? "taus2" : NULL};
        assert_fails(sh_simulate_hands(&question, &shard, &(sh_run){3, cancel_at_once, &calls},
                                       &tally, &error),
                     SH_CANCELLED, "cancelled");
        assert_int_equal(calls, 1);
    }
}

TEST(test_shards_join_unless_they_overlap)
{
    sh_shard shards[] = {{1, 100, 50, NULL, {0}},
                         {2, 0, 10, NULL, {0}},
                         {1, 0, 100, NULL, {0}},
                         {1, 0, 10, "taus2", {0}},
                         {1, 20, 0, NULL, {0}}};
    size_t count = COUNT_OF(shards);
    assert_ok(sh_merge_shards(shards, &count, &error));
    assert_int_equal(count, 3);
    assert_int_equal(shards[0].hands, 150);
    shards[1] = (sh_shard){1, 149, 1, NULL, {0}};
    assert_refused(sh_merge_shards(shards, &count, &error), "seed 1 after the first 149");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_seed_keeps_its_hands),
        cmocka_unit_test(
            test_counts_are_the_same_on_any_threads_and_kernels_and_equal_the_dealt_hands),
        cmocka_unit_test(test_shards_add_up_to_the_single_run),
        cmocka_unit_test(test_known_cards_lead_and_never_come_again),
        cmocka_unit_test(test_every_card_is_as_likely_in_every_place_of_a_whole_deck),
        cmocka_unit_test(test_seeds_that_a_generator_cannot_take_are_refused),
        cmocka_unit_test(test_an_endless_run_can_be_cancelled),
        cmocka_unit_test(test_shards_join_unless_they_overlap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
