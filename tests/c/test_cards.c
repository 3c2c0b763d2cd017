/* Notation, categories and rules. */
#include "support.h"

TEST(test_every_way_to_write_two_cards)
{
    static const char *const spellings[] = {"As Th",
                                            "as 10h",
                                            "AS TH",
                                            "AsTh",
                                            "As10h",
                                            "SA H10",
                                            "SAHT",
                                            "A♠ 10♥",
                                            "♠A,♥T",
                                            "A♤ T♡",
                                            "A♠\uFE0F 10❤\uFE0F",
                                            "🂡🂺",
                                            "Ａｓ\u3000１０ｈ",
                                            "spades A, hearts 10",
                                            "Ace of Spades, ten of hearts",
                                            "黑桃A、红桃10",
                                            "黑桃A紅心10",
                                            "スペードA ハートの10",
                                            "['As', 'Th']",
                                            "\uFEFF As\u00A0Th\r\n",
                                            "A s, 10 h"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        sh_card cards[SH_MAX_DECK];
        assert_int_equal(cards_in(spellings[i], cards), 2);
        assert_int_equal(cards[0], 0);
        assert_int_equal(cards[1], 22);
    }
}

TEST(test_names_read_back_as_their_cards)
{
    for (int card = 0; card <= SH_JOKER; card++) {
        sh_card cards[SH_MAX_DECK];
        assert_int_equal(cards_in(sh_card_name((sh_card)card), cards), 1);
        assert_int_equal(cards[0], card);
    }
}

TEST(test_glyphs_skip_the_knight)
{
    sh_card cards[SH_MAX_DECK];
    assert_int_equal(cards_in("🂫🂭🂮🃞🃏", cards), 5);
    assert_memory_equal(cards, ((sh_card[]){10, 11, 12, 51, SH_JOKER}), 5);
}

TEST(test_what_is_no_card_is_named)
{
    static const char *const cases[][2] = {
        {"As Xd", "\"Xd\""}, {"As 1h", "\"1h\""}, {"As K", "\"K\""}, {"As, K, d", "\"K\""},
        {"Asx", "\"Asx\""},  {"11h", "\"11h\""},  {"🂬", "knight"},   {"As \xff", "UTF-8"},
        {"12 13", "\"12\""}, {"\x12s", "\"?s\""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        sh_card cards[SH_MAX_DECK];
        size_t count = 0;
        sh_hands view = sh_hands_of_text(cases[i], 1);
        assert_refused(sh_read_cards(&view, cards, &count, &error), cases[i][1]);
    }
}

TEST(test_labels_in_every_language_read_back)
{
    static const char *const languages[] = {"en", "zh-TW", "zh-CN", "ja"};
    for (sh_category category = 0; category <= SH_HIGH_CARD; category++) {
        for (size_t i = 0; i <= COUNT_OF(languages); i++) {
            const char *label = sh_category_name(category);
            sh_category read = 0;
            if (i < COUNT_OF(languages))
                assert_ok(sh_category_label(category, languages[i], &label, &error));
            assert_ok(sh_parse_category(label, &read, &error));
            assert_int_equal(read, category);
        }
    }
}

static sh_status try_rules(sh_rules_options changes)
{
    sh_rules_options options;
    sh_rules *rules = NULL;
    assert_ok(sh_rules_options_init(&options, "short_deck", &error));
    if (changes.lowest_rank) options.lowest_rank = changes.lowest_rank;
    if (changes.decks) options.decks = changes.decks;
    if (changes.wild) options.wild = changes.wild;
    if (changes.order) options.order = changes.order;
    if (changes.straights) options.straights = changes.straights;
    if (changes.suit_order) options.suit_order = changes.suit_order;
    options.bug = changes.bug;
    sh_status status = sh_rules_new(&options, &rules, &error);
    sh_rules_free(rules);
    return status;
}

#define assert_rules_refused(change, words)                                                        \
    assert_refused(try_rules((sh_rules_options){change}), words)

TEST(test_rules_that_contradict_each_other_are_named)
{
    assert_rules_refused(.lowest_rank = "T", "lowest_rank");
    assert_rules_refused(.decks = 9, "decks must be from 1 to 8, not 9");
    assert_rules_refused(.wild = "deuces", "twos cannot be wild");
    assert_rules_refused(.wild = "7-9", "not a list of ranks");
    assert_rules_refused(.bug = true, "bug");
    assert_rules_refused(.straights = "big_two", "leaves the twos out");
    assert_rules_refused(.straights = "round", "\"no_wheel\", not \"round\"");
    assert_rules_refused(.suit_order = "shds", "each suit once");
    assert_rules_refused(.order = "flush,straight_flush", "four_of_a_kind is missing");
    assert_rules_refused(.order = "flush,flush", "flush appears twice");
    assert_rules_refused(.order = "five_of_a_kind", "needs wild cards");
}

TEST(test_rules_in_words_tell_each_option)
{
    char *text = NULL;
    assert_ok(sh_rules_describe(RULES(.lowest_rank = "8", .decks = 2, .jokers = 1, .wild = "9 J",
                                      .straights = "ace_second", .tie_break = "suit_first",
                                      .suit_order = "shcd"),
                                &text, &error));
    static const char *const phrases[] = {
        "57 cards", "2 decks of 8 to ace", "nines, jacks and jokers",
        "A-8-9-T-J is the second highest", "spades > hearts > clubs > diamonds"};
    for (size_t i = 0; i < COUNT_OF(phrases); i++) assert_non_null(strstr(text, phrases[i]));
    sh_free(text);
}

TEST(test_a_deck_is_described_by_its_size_and_ranks)
{
    char text[SH_MESSAGE_SIZE];
    sh_describe_deck(preset("short_deck"), text);
    assert_string_equal(text, "36 cards, 6 to A");
    sh_describe_deck(RULES(.jokers = 2), text);
    assert_string_equal(text, "54 cards, 2 to A and 2 jokers");
}

TEST(test_a_byte_order_mark_overrides_the_declared_encoding)
{
    const char *encoding = NULL;
    assert_ok(sh_file_encoding(&(sh_file){"a.csv", .text = "As", .length = 2}, "big5", &encoding,
                               &error));
    assert_string_equal(encoding, "CP950");
    assert_ok(sh_file_encoding(&(sh_file){"a.csv", .text = "\xFF\xFE", .length = 2}, "big5",
                               &encoding, &error));
    assert_string_equal(encoding, "UTF-16");
    assert_ok(
        sh_file_encoding(&(sh_file){"a.csv", .text = "As", .length = 2}, NULL, &encoding, &error));
    assert_null(encoding);
    assert_refused(sh_file_encoding(&(sh_file){"a.csv", .text = "%PDF-", .length = 5}, NULL,
                                    &encoding, &error),
                   "a.csv");
}

TEST(test_the_card_columns_of_a_frame_are_found)
{
    sh_frame frame = {2, 3, (const char *[]){"player", "hole", NULL},
                      (const char *[]){"Ann", "Bob", "As Kd", "7h 7c", "2c", "9d"}};
    int places[3];
    sh_frame_cards found;
    assert_ok(sh_find_card_columns(&frame, places, &found, &error));
    assert_true(found.count == 2 && places[0] == 1 && places[1] == 2 && found.plain);
    assert_non_null(strstr(found.reading, "hole"));
    sh_free(found.reading);
    frame.columns = 1;
    assert_refused(sh_find_card_columns(&frame, places, &found, &error), "cards");
}

static sh_status check_dealt(const char *rules, size_t rows)
{
    static sh_card cards[500][5];
    sh_card deck[SH_MAX_DECK];
    for (size_t row = 0; row < rows; row++) {
        shuffled_deck(preset(rules), deck);
        memcpy(cards[row], deck, sizeof cards[row]);
    }
    sh_hands hands = sh_hands_of_cards(cards[0], rows, 5);
    return sh_check_standard_deck(&hands, &error);
}

TEST(test_bare_hands_of_a_smaller_deck_are_not_taken_for_standard_ones)
{
    assert_refused(check_dealt("hong_kong", 20), "7 ranks");
    assert_refused(check_dealt("short_deck", 500), "9 ranks");
    for (size_t rows = 0; rows < 500; rows++) assert_ok(check_dealt("standard", rows % 25));
}

TEST(test_a_board_that_was_cut_off_stays_out_of_the_deck)
{
    sh_card board[SH_MAX_DECK], room[SH_MAX_DECK];
    sh_experiment experiment;
    sh_experiment_init(&experiment);
    experiment.deal.shared = experiment.deal.cards = 3;
    experiment.deal.board = board;
    experiment.deal.board_count = (size_t)cards_in("As Kd", board);
    experiment.ordered = true;
    sh_narrow_experiment(&experiment, SH_WHOLE_HANDS, room);
    assert_true(experiment.ordered && experiment.deal.shared == 3);
    sh_narrow_experiment(&experiment, SH_SOME_CARDS, room);
    assert_true(!experiment.ordered && experiment.deal.shared == SH_NOT_GIVEN);
    assert_int_equal(experiment.deal.dead_count, 2);
    assert_memory_equal(experiment.deal.dead, board, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_way_to_write_two_cards),
        cmocka_unit_test(test_names_read_back_as_their_cards),
        cmocka_unit_test(test_glyphs_skip_the_knight),
        cmocka_unit_test(test_what_is_no_card_is_named),
        cmocka_unit_test(test_labels_in_every_language_read_back),
        cmocka_unit_test(test_rules_that_contradict_each_other_are_named),
        cmocka_unit_test(test_rules_in_words_tell_each_option),
        cmocka_unit_test(test_a_deck_is_described_by_its_size_and_ranks),
        cmocka_unit_test(test_a_byte_order_mark_overrides_the_declared_encoding),
        cmocka_unit_test(test_the_card_columns_of_a_frame_are_found),
        cmocka_unit_test(test_bare_hands_of_a_smaller_deck_are_not_taken_for_standard_ones),
        cmocka_unit_test(test_a_board_that_was_cut_off_stays_out_of_the_deck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
