/* The readers of hands, counts and histories, on files that come in pieces or fail on the way. */
#include "failing.h"

#include <stdio.h>

/* Gives a text `repeats` times, in pieces of at most `piece` bytes, and then ends with `ending`. */
typedef struct {
    const char *text;
    size_t piece, repeats;
    sh_status ending;
    const char *reason;
    size_t given;
    bool has_ended;
} source;

static const size_t piece_sizes[] = {1, 7, SIZE_MAX};

static sh_status give(void *context, char *buffer, size_t room, size_t *length, sh_error *fault)
{
    source *from = context;
    assert_false(from->has_ended);
    assert_true(room > 0);
    if (from->text[from->given] == '\0' && from->repeats > 1) {
        from->repeats--;
        from->given = 0;
    }
    const char *rest = from->text + from->given;
    *length = strnlen(rest, room < from->piece ? room : from->piece);
    memcpy(buffer, rest, *length);
    from->given += *length;
    if (*length > 0) return SH_OK;
    from->has_ended = true;
    if (from->reason) snprintf(fault->message, sizeof fault->message, "%s", from->reason);
    return from->ending;
}

#define STREAM(...) ((sh_file){"stream", .read = give, .context = &(source){.text = __VA_ARGS__}})

static const char table[] = "\xEF\xBB\xBFname,cards\r\n\"Ann,\r\nLee\",As 2s\r\nBo,3s Ks";
static const char counts[] = "Pair,41\nHigh card,52\nTwo pairs,7\n";
static const char *const history_paths[] = {
    TEST_DATA "/histories/stars.txt",    TEST_DATA "/histories/ggpoker.txt",
    TEST_DATA "/histories/ignition.txt", TEST_DATA "/histories/pokernow.csv",
    TEST_DATA "/histories/hands.phhs",   TEST_DATA "/histories/tracker.ohh"};

static const sh_rules *standard;
static sh_counts *exact;

static int count_exactly(__attribute__((unused)) void **state)
{
    standard = preset("standard");
    sh_query_options options;
    sh_query_options_init(&options, standard);
    sh_query *query = NULL;
    bool failed = sh_query_new(&options, &query, &error) != SH_OK ||
                  sh_query_count(query, NULL, &exact, &error) != SH_OK;
    sh_query_free(query);
    return failed;
}

/* It lasts until the next call. */
static const char *text_at(const char *path)
{
    static char text[1 << 16];
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

static sh_status read_hands(sh_file file, sh_record *out)
{
    sh_read_options options;
    sh_read_options_init(&options);
    return sh_read_hands(&file, standard, &options, NULL, out, &error);
}

static sh_status read_counts(sh_file file, sh_tally *out)
{
    sh_counts *read = NULL;
    sh_status status = sh_read_counts(&file, exact, NULL, &read, &error);
    *out = tally_of(read);
    sh_counts_free(read);
    return status;
}

static sh_status read_histories(sh_file file, sh_histories *out)
{
    return sh_read_histories(&file, 1, &(sh_history_options){0}, NULL, out, &error);
}

TEST(hands_are_the_same_in_pieces_of_any_size)
{
    for (size_t i = 0; i < COUNT_OF(piece_sizes); i++) {
        sh_record record;
        assert_ok(read_hands(STREAM(table, .piece = piece_sizes[i]), &record));
        assert_int_equal(record.rows, 2);
        assert_memory_equal(record.cards, ((sh_card[]){0, 1, 2, 12}), 4);
        char *reading = NULL;
        assert_ok(sh_translate(record.reading, "en", true, &reading, &error));
        assert_non_null(strstr(reading, "2 hands"));
        sh_free(reading);
        sh_record_free(&record);
    }
}

TEST(no_row_is_lost_where_the_window_slides)
{
    enum { ROWS = 200000 };
    sh_record record;
    assert_ok(read_hands(STREAM("As 2s Ks  \r\n", .piece = 7, .repeats = ROWS), &record));
    assert_int_equal(record.rows, ROWS);
    for (size_t row = 0; row < ROWS; row++)
        assert_memory_equal(record.cards + 3 * row, ((sh_card[]){0, 1, 12}), 3);
    sh_record_free(&record);
}

TEST(a_header_alone_is_no_hand_of_clubs)
{
    sh_record record;
    assert_refused(read_hands(STREAM("Deal,C1,C2,C3,C4,C5\n", .piece = 7), &record), "no hands");
    sh_record_free(&record);
    assert_ok(read_hands(STREAM("d1,d2,As,Kd\n", .piece = 7), &record));
    sh_record_free(&record);
}

TEST(counts_are_the_same_in_pieces_of_any_size)
{
    for (size_t i = 0; i < COUNT_OF(piece_sizes); i++) {
        sh_tally tally;
        assert_ok(read_counts(STREAM(counts, .piece = piece_sizes[i]), &tally));
        assert_int_equal(tally.counts[SH_HIGH_CARD], 52);
        assert_int_equal(total_of(&tally), 100);
    }
}

TEST(a_category_that_cannot_be_zero_must_have_a_row)
{
    sh_tally tally;
    assert_refused(read_counts(STREAM("Pair,4100\nTwo pairs,700\n", .piece = 7), &tally), "no row");
    assert_string_equal(error.code, "file.category_absent");
}

TEST(histories_in_pieces_are_those_of_the_path)
{
    for (size_t f = 0; f < COUNT_OF(history_paths); f++) {
        sh_histories plain, streamed;
        assert_ok(read_histories((sh_file){"plain", .path = history_paths[f]}, &plain));
        const char *text = text_at(history_paths[f]);
        for (size_t i = 0; i < COUNT_OF(piece_sizes); i++) {
            assert_ok(read_histories(STREAM(text, .piece = piece_sizes[i]), &streamed));
            assert_int_equal(streamed.hand_count, plain.hand_count);
            assert_int_equal(streamed.player_count, plain.player_count);
            for (size_t p = 0; p < plain.player_count; p++) {
                assert_int_equal(streamed.players[p].cards, plain.players[p].cards);
                assert_true(streamed.players[p].put_in == plain.players[p].put_in);
            }
            sh_histories_free(&streamed);
        }
        sh_histories_free(&plain);
    }
}

TEST(no_history_is_lost_where_the_window_slides)
{
    const char *text = text_at(history_paths[0]);
    size_t repeats = 5000000 / strlen(text);
    sh_histories histories;
    assert_ok(read_histories(STREAM(text, .piece = 7, .repeats = repeats), &histories));
    assert_int_equal(histories.duplicates, (repeats - 1) * histories.hand_count);
    sh_histories_free(&histories);
}

TEST(a_failing_callback_fails_each_reader)
{
    sh_record record;
    assert_fails(
        read_hands(STREAM("As Ks\n", .piece = 7, .repeats = 300000, .ending = SH_CANCELLED),
                   &record),
        SH_CANCELLED, "stream cannot be read");
    sh_record_free(&record);
    sh_tally tally;
    assert_refused(
        read_counts(STREAM(counts, .piece = 1, .ending = SH_INVALID, .reason = "unplugged"),
                    &tally),
        "stream cannot be read: unplugged");
    sh_histories histories;
    assert_refused(read_histories(STREAM("", .piece = 1, .ending = SH_INVALID), &histories),
                   "stream");
    assert_string_equal(error.code, "file.read_failed");
    sh_histories_free(&histories);
}

TEST(a_file_that_fails_late_is_skipped_whole)
{
    const char *text = text_at(history_paths[0]);
    const sh_file files[] = {
        {"gg", .path = history_paths[1]},
        STREAM(text, .piece = SIZE_MAX, .repeats = 5000000 / strlen(text), .ending = SH_INVALID),
        {"stars", .path = history_paths[0]}};
    sh_history_options options = {.skip_bad = true};
    sh_histories with, without;
    assert_ok(sh_read_histories(files, 3, &options, NULL, &with, &error));
    assert_ok(
        sh_read_histories((sh_file[]){files[0], files[2]}, 2, &options, NULL, &without, &error));
    assert_int_equal(with.hand_count, without.hand_count);
    assert_int_equal(with.player_count, without.player_count);
    assert_int_equal(with.duplicates, 0);
    char *skipped = NULL;
    assert_ok(sh_translate(with.skipped, "en", true, &skipped, &error));
    assert_string_equal(skipped, "stream cannot be read\n");
    sh_free(skipped);
    sh_histories_free(&with);
    sh_histories_free(&without);
}

TEST(what_is_no_text_file_is_refused)
{
    sh_tally tally;
    assert_refused(read_counts((sh_file){.name = "a"}, &tally), "no path");
    assert_refused(read_counts((sh_file){"a", .path = TEST_DATA "/none"}, &tally), "be opened");
    assert_refused(read_counts(STREAM("%PDF-1.7", .piece = 1), &tally), "PDF");
}

/* The first hand, joined with all, is all again. */
static sh_status choose_and_join(const sh_histories *whole)
{
    const bool chosen[8] = {true};
    sh_histories parts[2] = {{0}, *whole}, joined = {0};
    sh_status status = sh_choose_histories(whole, chosen, &parts[0], &error);
    if (status == SH_OK) status = sh_join_histories(parts, 2, &joined, &error);
    if (status == SH_OK) {
        assert_int_equal(joined.hand_count, whole->hand_count);
        assert_int_equal(joined.duplicates, 1);
        assert_ok(sh_check_histories(&joined, &error));
    }
    sh_histories_free(&parts[0]);
    sh_histories_free(&joined);
    return status;
}

static sh_status read_one_of_each(void)
{
    sh_record record;
    sh_status status = read_hands(STREAM(table, .piece = 7), &record);
    sh_record_free(&record);
    sh_tally tally;
    if (status == SH_OK) status = read_counts(STREAM(counts, .piece = 7), &tally);
    for (size_t f = 0; status == SH_OK && f < COUNT_OF(history_paths); f++) {
        sh_histories histories;
        status = read_histories((sh_file){"plain", .path = history_paths[f]}, &histories);
        if (status == SH_OK) status = choose_and_join(&histories);
        sh_histories_free(&histories);
    }
    return status;
}

TEST(each_allocation_may_fail)
{
    fail_each_allocation(read_one_of_each);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hands_are_the_same_in_pieces_of_any_size),
        cmocka_unit_test(no_row_is_lost_where_the_window_slides),
        cmocka_unit_test(a_header_alone_is_no_hand_of_clubs),
        cmocka_unit_test(counts_are_the_same_in_pieces_of_any_size),
        cmocka_unit_test(a_category_that_cannot_be_zero_must_have_a_row),
        cmocka_unit_test(histories_in_pieces_are_those_of_the_path),
        cmocka_unit_test(no_history_is_lost_where_the_window_slides),
        cmocka_unit_test(a_failing_callback_fails_each_reader),
        cmocka_unit_test(a_file_that_fails_late_is_skipped_whole),
        cmocka_unit_test(what_is_no_text_file_is_refused),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, count_exactly, NULL);
}
