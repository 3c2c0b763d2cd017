/* The audits of deals and of histories, against their definitions. */
#include "failing.h"

#include <stdio.h>

enum { HANDS = 1000, DECK = 52, PLAYERS = 4, HISTORIES = 200 };

static const sh_rules *standard;
static sh_audit audit;
static sh_card dealt[HANDS * DECK];

/* The text lasts until the next call. */
static const char *worded(const char *phrase, const char *language)
{
    static char kept[8 * SH_MESSAGE_SIZE];
    char *text = NULL;
    assert_ok(sh_translate(phrase, language, false, &text, &error));
    snprintf(kept, sizeof kept, "%s", text);
    sh_free(text);
    return kept;
}

static void assert_says(const char *phrase, const char *words)
{
    const char *text = worded(phrase, "en");
    if (!strstr(text, words)) fail_msg("\"%s\" lacks \"%s\"", text, words);
}

/* A card's name, such as "Qd", has one small letter. */
static void assert_chinese(const char *phrase)
{
    const char *text = worded(phrase, "zh-TW");
    for (const char *at = text; *at; at++)
        if (strspn(at, "abcdefghijklmnopqrstuvwxyz") > 1) fail_msg("English in \"%s\"", text);
}

static void assert_chinese_throughout(void)
{
    assert_chinese(audit.verdict);
    assert_chinese(audit.notes);
    for (const sh_audit_test *test = audit.tests; test < audit.tests + audit.test_count; test++) {
        char label[SH_MESSAGE_SIZE];
        sh_audit_test_label(test->name, label);
        assert_chinese(label);
        assert_chinese(test->finding);
        for (int i = 0; i < test->cell_count; i++) assert_chinese(test->cells[i].label);
    }
}

static const sh_audit_test *test_named(const char *name)
{
    for (int t = 0; t < audit.test_count; t++)
        if (strcmp(audit.tests[t].name, name) == 0) return &audit.tests[t];
    fail_msg("no test of %s", name);
    return audit.tests;
}

/* Of m tests, Bonferroni's rule rejects those with p <= alpha / m. `shown` tests do not count. */
static void assert_bonferroni(double alpha, int shown)
{
    int m = audit.test_count - shown, uncounted = 0;
    double least = 1;
    for (const sh_audit_test *test = audit.tests; test < audit.tests + audit.test_count; test++) {
        bool counts = !isnan(test->adjusted);
        assert_int_equal(test->finding[0] != '\0', counts && test->pvalue <= alpha / m);
        uncounted += !counts;
        if (!counts) continue;
        assert_close(test->adjusted, fmin(1, m * test->pvalue), 1e-12);
        least = fmin(least, test->pvalue);
    }
    bool fails = least <= alpha / m;
    assert_int_equal(uncounted, shown);
    assert_close(audit.pvalue, fmin(1, m * least), 1e-12);
    assert_int_equal(audit.worst >= 0, fails);
    if (fails) assert_true(audit.tests[audit.worst].pvalue == least);
    assert_says(audit.verdict, fails ? "are not consistent" : "are consistent");
}

static void assert_parts_are_one_test(const sh_audit_part *parts, size_t count)
{
    double least = 1;
    for (size_t i = 0; i < count; i++) {
        assert_close(parts[i].adjusted, fmin(1, (double)count * parts[i].pvalue), 1e-12);
        least = fmin(least, parts[i].adjusted);
    }
    assert_true(test_named("parts")->pvalue == least);
}

static void deal_fairly(size_t hands, size_t cards)
{
    for (size_t row = 0; row < hands; row++) {
        sh_card deck[SH_MAX_DECK];
        shuffled_deck(standard, deck);
        memcpy(dealt + row * cards, deck, cards);
    }
}

static sh_card card_named(const char *name)
{
    sh_card cards[SH_MAX_DECK];
    cards_in(name, cards);
    return cards[0];
}

/* Puts a card in a place of a hand, by a swap if the hand has it already. */
static void plant(sh_card *hand, int cards, int place, const char *name)
{
    sh_card card = card_named(name);
    for (int i = 0; i < cards; i++)
        if (hand[i] == card) hand[i] = hand[place];
    hand[place] = card;
}

static int count_dealt(const char *name, size_t cards)
{
    int count = 0;
    sh_card card = card_named(name);
    for (size_t i = 0; i < cards; i++) count += dealt[i] == card;
    return count;
}

static sh_audit_options usual_options(void)
{
    sh_audit_options options;
    sh_audit_options_init(&options);
    return options;
}

static sh_status audit_dealt(size_t hands, size_t cards, sh_audit_options options)
{
    sh_hands deals = sh_hands_of_cards(dealt, hands, cards);
    return sh_audit_deals(&deals, standard, &options, NULL, &audit, &error);
}

/* The hands go to the players in turn. */
static sh_audit_options by_player(void)
{
    static sh_audit_part parts[PLAYERS] = {
        {.name = "A"}, {.name = "B"}, {.name = "C"}, {.name = "D"}};
    static int32_t part_of[HANDS];
    for (int row = 0; row < HANDS; row++) part_of[row] = row % PLAYERS;
    sh_audit_options options = usual_options();
    options.part_of = part_of;
    options.parts = parts;
    options.part_count = PLAYERS;
    return options;
}

TEST(test_ranks_have_pearsons_statistic_for_cards_without_replacement)
{
    deal_fairly(HANDS, 5);
    assert_ok(audit_dealt(HANDS, 5, usual_options()));
    double statistic = 0, expected = HANDS * 5 / 13.0;
    for (const char *rank = "23456789TJQKA"; *rank; rank++) {
        int count = 0;
        for (const char *suit = "shdc"; *suit; suit++)
            count += count_dealt((char[]){*rank, *suit, '\0'}, (size_t)HANDS * 5);
        statistic += pow(count - expected, 2) / expected * 51 / 47;
    }
    /* On 12 degrees of freedom, the tail is the chance of a Poisson count below 6. */
    double tail = 0;
    for (int k = 0; k < 6; k++) tail += exp(-statistic / 2) * pow(statistic / 2, k) / tgamma(k + 1);
    assert_close(test_named("ranks")->df, 12, 0);
    assert_close(test_named("ranks")->statistic, statistic, 1e-9);
    assert_close(test_named("ranks")->pvalue, tail, 1e-9);
}

/* At the level 0.05, more than 6 false alarms in 40 have a chance below 0.004. */
TEST(test_fair_deals_seldom_fail)
{
    int alarms = 0;
    for (int record = 0; record < 40; record++) {
        deal_fairly(HANDS, 5);
        sh_audit_options options = by_player();
        options.ordered = true;
        assert_ok(audit_dealt(HANDS, 5, options));
        assert_bonferroni(0.05, 0);
        assert_parts_are_one_test(options.parts, PLAYERS);
        alarms += audit.worst >= 0;
    }
    assert_in_range(alarms, 0, 6);
}

TEST(test_a_planted_card_is_named_with_its_count)
{
    deal_fairly(HANDS, 5);
    for (size_t row = 0; row < HANDS; row += 8) plant(dealt + row * 5, 5, random_below(5), "Qd");
    sh_audit_options options = usual_options();
    options.ordered = true;
    assert_ok(audit_dealt(HANDS, 5, options));
    assert_bonferroni(0.05, 0);
    char finding[80];
    snprintf(finding, sizeof finding, "Qd came %d times against 96 expected",
             count_dealt("Qd", (size_t)HANDS * 5));
    assert_says(test_named("cards")->finding, finding);
    assert_says(audit.verdict, finding);
    assert_says(audit.notes, "Chance is no believable cause");
    assert_chinese_throughout();
}

TEST(test_the_naive_shuffle_fails_by_position)
{
    for (size_t row = 0; row < HANDS; row++) {
        sh_card *deck = dealt + row * DECK;
        for (int i = 0; i < DECK; i++) deck[i] = (sh_card)i;
        for (int i = 0; i < DECK; i++) {
            int other = random_below(DECK);
            sh_card card = deck[i];
            deck[i] = deck[other];
            deck[other] = card;
        }
    }
    assert_ok(audit_dealt(HANDS, DECK, usual_options()));
    assert_bonferroni(0.05, 0);
    assert_says(test_named("positions")->finding, " of 52 in ");
}

static int compare_cards(const void *a, const void *b)
{
    return *(const sh_card *)a - *(const sh_card *)b;
}

TEST(test_sorted_hands_fail_only_if_they_are_said_to_be_as_dealt)
{
    deal_fairly(HANDS, 5);
    for (size_t row = 0; row < HANDS; row++) qsort(dealt + row * 5, 5, 1, compare_cards);
    sh_audit_options options = usual_options();
    options.alpha = 0.001;
    assert_ok(audit_dealt(HANDS, 5, options));
    assert_true(audit.arranged && audit.worst < 0 && isnan(test_named("positions")->adjusted));
    assert_bonferroni(0.001, 2);
    options.ordered = true;
    assert_ok(audit_dealt(HANDS, 5, options));
    assert_true(!audit.arranged && test_named("positions")->finding[0]);
    assert_bonferroni(0.001, 0);
}

TEST(test_the_player_who_gets_a_planted_card_is_named)
{
    deal_fairly(HANDS, 5);
    for (size_t row = 2; row < HANDS; row += (size_t)3 * PLAYERS)
        plant(dealt + row * 5, 5, random_below(5), "As");
    sh_audit_options options = by_player();
    assert_ok(audit_dealt(HANDS, 5, options));
    assert_parts_are_one_test(options.parts, PLAYERS);
    for (int i = 0; i < PLAYERS; i++) {
        assert_int_equal(options.parts[i].hands, HANDS / PLAYERS);
        assert_int_equal(options.parts[i].adjusted < 1e-4, i == 2);
    }
    assert_says(test_named("parts")->finding, "for \"C\", ");
    assert_says(test_named("parts")->finding, "As came");
}

TEST(test_bad_options_are_refused_with_a_code)
{
    deal_fairly(HANDS, 5);
    sh_audit_options options = by_player();
    options.part_count = PLAYERS - 1;
    assert_refused(audit_dealt(HANDS, 5, options), "there is no part 3");
    assert_string_equal(error.code, "audit.no_such_part");
    options.part_count = SH_MAX_AUDIT_PARTS + 1;
    assert_fails(audit_dealt(HANDS, 5, options), SH_TOO_LARGE, "10,000 parts, not 10,001");
    options.alpha = 0.5;
    assert_refused(audit_dealt(HANDS, 5, options), "alpha must be between 0 and 0.5, not 0.5");
    assert_string_equal(error.code, "audit.bad_level");
}

static sh_histories histories;

static void read_histories_from(const char *text)
{
    sh_history_options options;
    sh_history_options_init(&options);
    options.hero = "A";
    sh_file file = {.name = "hands.phhs", .text = text, .length = strlen(text)};
    sh_histories_free(&histories);
    assert_ok(sh_read_histories(&file, 1, &options, NULL, &histories, &error));
}

#define HEADS_UP                                                                                   \
    "[hand]\nvariant = 'NT'\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\n"                       \
    "starting_stacks = [50, 50]\nplayers = ['A', 'B']\n"

/* Each nine cards that were dealt are A's two, B's two and a board. Both are all in on the turn. */
static void play_dealt(size_t hands, bool hides_b)
{
    static char text[HISTORIES * 400];
    size_t used = 0;
    for (size_t row = 0; row < hands; row++) {
        const char *c[9];
        for (size_t i = 0; i < 9; i++) c[i] = sh_card_name(dealt[row * 9 + i]);
        used += (size_t)snprintf(text + used, sizeof text - used,
                                 HEADS_UP "actions = ['d dh p1 %s%s', 'd dh p2 %s%s', 'p2 cc', "
                                          "'p1 cc', 'd db %s%s%s', 'p1 cc', 'p2 cc', 'd db %s', "
                                          "'p1 cbr 48', 'p2 cc', 'p2 sm %s%s', 'd db %s']\n",
                                 c[0], c[1], hides_b ? "??" : c[2], hides_b ? "??" : c[3], c[4],
                                 c[5], c[6], c[7], c[2], c[3], c[8]);
    }
    read_histories_from(text);
}

static sh_audit_part *history_parts;
static size_t history_part_count;

static sh_status audit_played(const char *by)
{
    sh_history_audit_options options;
    sh_history_audit_options_init(&options);
    options.by = by;
    sh_free(history_parts);
    return sh_audit_histories(&histories, &options, NULL, &audit, &history_parts,
                              &history_part_count, &error);
}

static double binomial_tail(int count, int trials, double chance)
{
    double tail = 0;
    for (int k = count; k <= trials; k++)
        tail += exp(lgamma(trials + 1) - lgamma(k + 1) - lgamma(trials - k + 1) + k * log(chance) +
                    (trials - k) * log1p(-chance));
    return tail;
}

/* At the level 0.05, more than 4 false alarms in 20 have a chance below 0.003. */
TEST(test_fair_histories_seldom_fail)
{
    int alarms = 0;
    for (int record = 0; record < 20; record++) {
        bool hides_b = record % 2;
        deal_fairly(60, 9);
        play_dealt(60, hides_b);
        assert_ok(audit_played("player"));
        assert_bonferroni(0.05, hides_b);
        assert_parts_are_one_test(history_parts, history_part_count);
        if (hides_b) assert_true(isnan(test_named("selected board ranks")->adjusted));
        assert_chinese_throughout();
        alarms += audit.worst >= 0;
    }
    assert_in_range(alarms, 0, 4);
}

TEST(test_a_planted_hole_card_has_its_binomial_tail)
{
    deal_fairly(HISTORIES, 9);
    for (size_t row = 0; row < HISTORIES; row += 4) plant(dealt + row * 9, 9, 2, "7c");
    int count = 0, of_b = 0;
    for (size_t i = 0; i < (size_t)HISTORIES * 9; i++) {
        if (dealt[i] != card_named("7c")) continue;
        count += i % 9 < 4;
        of_b += i % 9 == 2 || i % 9 == 3;
    }
    play_dealt(HISTORIES, false);
    assert_ok(audit_played("player"));
    assert_bonferroni(0.05, 0);
    /* Two tails, of 52 cards and 13 ranks. A player has three tests. */
    assert_close(test_named("hole cards")->pvalue,
                 2 * 65 * binomial_tail(count, 2 * HISTORIES, 2.0 / DECK), 1e-8);
    assert_string_equal(history_parts[1].name, "B");
    assert_close(history_parts[1].pvalue, 3 * 2 * 65 * binomial_tail(of_b, HISTORIES, 2.0 / DECK),
                 1e-8);
    char finding[80];
    snprintf(finding, sizeof finding, "among the hole cards, 7c came %d times against 15 expected",
             count);
    assert_says(audit.verdict, finding);
    assert_says(audit.verdict, "for \"B\", among the hole cards, 7c came");
    assert_says(audit.notes, "Chance is no believable cause");
    assert_chinese_throughout();
}

/* Of the 44 rivers, only the two kings help B. */
TEST(test_rivers_that_always_help_the_underdog_are_found)
{
    static const char *const deals[] = {"As Ah Kd Kc 2c 7d 9h 3s Ks", "Ad Ac Ks Kh 2h 7s 9c 4d Kd"};
    for (size_t row = 0; row < 4; row++) {
        sh_card cards[SH_MAX_DECK];
        cards_in(deals[row % 2], cards);
        for (size_t i = 0; i < 9; i++) dealt[row * 9 + i] = cards[i];
        dealt[row * 9 + 6] = card_named((const char *[]){"9h", "9c", "8h", "8c"}[row]);
    }
    play_dealt(4, false);
    assert_ok(audit_played(NULL));
    assert_bonferroni(0.05, 0);
    assert_close(test_named("all-in favourites")->pvalue, 2 * pow(2.0 / 44, 4), 1e-6);
    assert_says(audit.verdict, "the favourites won 0.0 pots all in against 3.8 expected");
    assert_says(audit.verdict, "a new leader on the river came 4 times against 0.18 expected");
    assert_chinese_throughout();
}

TEST(test_histories_without_cards_cannot_be_judged)
{
    read_histories_from(HEADS_UP "actions = ['d dh p1 \?\?\?\?', 'd dh p2 \?\?\?\?', 'p2 f']\n");
    assert_ok(audit_played(NULL));
    assert_true(audit.test_count == 0 && audit.worst < 0 && audit.pvalue == 1);
    assert_says(audit.verdict, "These hands cannot be judged");
    assert_says(audit.notes, "the board (no flop was dealt)");
    assert_chinese_throughout();
    assert_refused(audit_played("week"), "has no date");
    assert_string_equal(error.code, "audit.no_date");
}

static sh_status audit_deals_by_player(void)
{
    return audit_dealt(HANDS, 5, by_player());
}

/* So few are set beside simulated records. */
static sh_status audit_few_deals(void)
{
    return audit_dealt(3, 2, usual_options());
}

static sh_status audit_histories_by_player(void)
{
    return audit_played("player");
}

TEST(test_a_failed_allocation_is_reported)
{
    deal_fairly(HANDS, 5);
    fail_each_allocation(audit_deals_by_player);
    deal_fairly(3, 2);
    fail_each_allocation(audit_few_deals);
    deal_fairly(20, 9);
    play_dealt(20, false);
    fail_each_allocation(audit_histories_by_player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_ranks_have_pearsons_statistic_for_cards_without_replacement),
        cmocka_unit_test(test_fair_deals_seldom_fail),
        cmocka_unit_test(test_a_planted_card_is_named_with_its_count),
        cmocka_unit_test(test_the_naive_shuffle_fails_by_position),
        cmocka_unit_test(test_sorted_hands_fail_only_if_they_are_said_to_be_as_dealt),
        cmocka_unit_test(test_the_player_who_gets_a_planted_card_is_named),
        cmocka_unit_test(test_bad_options_are_refused_with_a_code),
        cmocka_unit_test(test_fair_histories_seldom_fail),
        cmocka_unit_test(test_a_planted_hole_card_has_its_binomial_tail),
        cmocka_unit_test(test_rivers_that_always_help_the_underdog_are_found),
        cmocka_unit_test(test_histories_without_cards_cannot_be_judged),
        cmocka_unit_test(test_a_failed_allocation_is_reported),
    };
    standard = preset("standard");
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    sh_free(history_parts);
    sh_histories_free(&histories);
    return failures;
}
