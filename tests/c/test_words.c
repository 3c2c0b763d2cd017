#include "support.h"

#include "base/utf8.h"
#include "words/error.h"
#include "words/wording.h"

#include <stdio.h>

static void assert_words(const char *phrase, const char *language, bool advice, const char *wanted)
{
    char *text = NULL;
    assert_ok(sh_translate(phrase, language, advice, &text, NULL));
    assert_string_equal(text, wanted);
    sh_free(text);
}

static void assert_value(const char *name, const char *wanted)
{
    char value[SH_MESSAGE_SIZE];
    assert_true(sh_phrase_value(error.phrase, name, value));
    assert_string_equal(value, wanted);
}

static sh_status read_text(const char *name, const char *text)
{
    sh_read_options options;
    sh_read_options_init(&options);
    sh_record record;
    sh_status status = sh_read_hands(&(sh_file){name, .text = text, .length = strlen(text)},
                                     preset("standard"), &options, NULL, &record, &error);
    sh_record_free(&record);
    return status;
}

TEST(test_an_error_has_its_code_its_place_and_both_languages)
{
    assert_refused(read_text("hands.csv", "As Kd\nQh Qh\n"),
                   "hands.csv, line 2: \"Qh\" appears twice");
    assert_string_equal(error.code, "card.twice");
    assert_value("file", "hands.csv");
    assert_value("line", "2");
    assert_value("card", "\"Qh\"");
    assert_false(sh_phrase_value(error.phrase, "character", (char[SH_MESSAGE_SIZE]){0}));
    assert_words(error.phrase, "en", true, error.message);
    assert_words(error.phrase, "zh-TW", true, "hands.csv，第 2 行：「Qh」出現了兩次");
    assert_refused(sh_translate("", "fr", true, &(char *){NULL}, &error), "language must be");
}

TEST(test_a_users_text_is_never_taken_for_a_code_or_a_gap)
{
    assert_refused(read_text(SH_FIXED("card.spades") "\x1F{line}[[x]]", ""), "has no hands");
    assert_words(error.phrase, "en", false, "?card.spades??{line}[[x]] has no hands");
}

TEST(test_advice_to_programmers_can_be_left_out)
{
    sh_phrase phrase = SH_PHRASE("question.no_board");
    assert_words(phrase.text, "en", true, "no cards are shared: give shared or board");
    assert_words(phrase.text, "en", false, "no cards are shared");
    assert_words(phrase.text, "zh-TW", false, "沒有公共牌");
}

TEST(test_values_of_each_type_choose_their_plural_and_capital)
{
    sh_phrase step = SH_PHRASE("formula.choose");
    assert_words(SH_PHRASE("formula.in_ways", step, 1).text, "en", true, "Choose (1 way)");
    assert_words(SH_PHRASE("formula.in_ways", SH_KEPT(step.text), UINT64_MAX).text, "en", true,
                 "Choose (18446744073709551615 ways)");
    assert_words(SH_PHRASE("formula.in_ways", "x", -2.5).text, "ja", true, "X (-2.5 ways)");
}

TEST(test_a_phrase_that_outgrows_its_room_turns_into_english)
{
    char room[24] = "";
    for (int i = 0; i < 3; i++) SH_APPEND(room, "card.spades");
    assert_words(room, "en", true, "spadesspadesspades");

    char name[3000] = "";
    for (size_t used = 0; used + 4 < sizeof name; used += 3) memcpy(name + used, "牌", 4);
    assert_int_equal(read_text(name, ""), SH_INVALID);
    assert_string_equal(error.code, "file.no_hands");
    assert_in_range(strlen(error.message), SH_MESSAGE_SIZE - 8, SH_MESSAGE_SIZE - 1);
    assert_true(sh_is_utf8(error.message, error.message + strlen(error.message)));
}

TEST(test_any_string_is_worded_within_its_room)
{
    static const char *const pieces[] = {"\x02",
                                         "\x02question.needs_plural\x1F",
                                         "\x02"
                                         "file.line\x1F",
                                         "\x02"
                                         "formula.in_ways\x1F",
                                         "\x1F",
                                         "\x03",
                                         "a",
                                         "牌",
                                         "{"};
    for (int trial = 0; trial < 3000; trial++) {
        char phrase[1024] = "", whole[1 << 14], part[40];
        for (int i = random_below(30); i > 0; i--)
            sh_append_phrase(phrase, sizeof phrase, pieces[random_below(COUNT_OF(pieces))]);
        sh_readership readers = {(sh_language)random_below(2), true};
        size_t length = sh_word_into(phrase, readers, whole, sizeof whole),
               room = 1 + (size_t)random_below(sizeof part);
        assert_int_equal(sh_word_into(phrase, readers, part, room), length);
        assert_true(strlen(part) < room && strncmp(part, whole, strlen(part)) == 0);
        assert_true(sh_is_utf8(part, part + strlen(part)));
        assert_null(strpbrk(whole, "\x02\x03\x1F"));
    }
}

TEST(test_an_audits_test_has_a_label_or_else_its_name)
{
    char phrase[SH_MESSAGE_SIZE], *text = NULL;
    sh_audit_test_label("stretches", phrase);
    assert_ok(sh_translate(phrase, "en", true, &text, &error));
    assert_string_equal(text, "stretches of the record");
    sh_free(text);
    sh_audit_test_label("my_own", phrase);
    assert_ok(sh_translate(phrase, "zh-TW", true, &text, &error));
    assert_string_equal(text, "my_own");
    sh_free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_an_error_has_its_code_its_place_and_both_languages),
        cmocka_unit_test(test_a_users_text_is_never_taken_for_a_code_or_a_gap),
        cmocka_unit_test(test_advice_to_programmers_can_be_left_out),
        cmocka_unit_test(test_values_of_each_type_choose_their_plural_and_capital),
        cmocka_unit_test(test_a_phrase_that_outgrows_its_room_turns_into_english),
        cmocka_unit_test(test_any_string_is_worded_within_its_room),
        cmocka_unit_test(test_an_audits_test_has_a_label_or_else_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
