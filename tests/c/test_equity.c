/* Equity, against an enumerator that deals every card and ranks every hand by the general rules. */
#include "equity/matchups.h"
#include "equity/preflop.h"
#include "equity/sweep.h"
#include "rank/strength.h"

#include "support.h"

#include <pthread.h>
#include <stdio.h>

typedef struct {
    int known, choices;
    sh_card cards[8][5]; /* a range has several choices */
    double weights[8];
    char text[160];
} naive_player;

typedef struct {
    const sh_rules *rules;
    sh_equity_options options;
    int hole_size, board_size, count;
    naive_player players[SH_MAX_PLAYERS];
    const char *texts[SH_MAX_PLAYERS];
    sh_card deck[SH_MAX_DECK], hands[SH_MAX_PLAYERS + 1][5]; /* the board follows the players */
    int deck_size, first_free;
    bool used[SH_MAX_DECK];
    sh_equities found;
    sh_equity_part by_hand[SH_JOKER][SH_JOKER], by_card[SH_JOKER]; /* with sums for equities */
} naive_table;

static int32_t naive_strength(const naive_table *table, const sh_card *hole)
{
    const sh_card *board = table->hands[table->count];
    if (table->hole_size == 5) return sh_best_hand_of(table->rules, hole, 5).strength;
    sh_card cards[9];
    memcpy(cards, board, 5);
    memcpy(cards + 5, hole, 4);
    if (table->hole_size == 2) return sh_best_hand_of(table->rules, cards, 7).strength;
    int32_t best = 0;
    for (unsigned set = 0; set < 1 << 9; set++) {
        if (__builtin_popcount(set) != 5 || __builtin_popcount(set >> 5) != 2) continue;
        sh_card five[5];
        for (int i = 0, count = 0; i < 9; i++)
            if (set >> i & 1) five[count++] = cards[i];
        int32_t strength = sh_best_hand_of(table->rules, five, 5).strength;
        if (strength > best) best = strength;
    }
    return best;
}

static void credit_part(sh_equity_part *part, bool won, int winners, double weight)
{
    part->outcomes += weight;
    if (!won) return;
    part->equity += weight / winners;
    *(winners == 1 ? &part->wins : &part->ties) += weight;
}

static void credit_parts(naive_table *table, bool won, int winners, double weight)
{
    const sh_card *hole = table->hands[0], *board = table->hands[table->count];
    for (int i = 0; table->hole_size == 2 && i < 2; i++)
        credit_part(&table->by_hand[hole[i]][hole[1 - i]], won, winners, weight);
    for (size_t i = table->options.board_count; i < (size_t)table->board_size; i++)
        credit_part(&table->by_card[board[i]], won, winners, weight);
}

static void settle(naive_table *table, double weight)
{
    int32_t strengths[SH_MAX_PLAYERS] = {0}, best = 0, winners = 0;
    for (int i = 0; i < table->count; i++) {
        strengths[i] = naive_strength(table, table->hands[i]);
        if (strengths[i] > best) best = strengths[i], winners = 0;
        winners += strengths[i] == best;
    }
    table->found.outcomes += weight;
    credit_parts(table, strengths[0] == best, winners, weight);
    for (int i = 0; i < table->count; i++) {
        sh_player_equity *player = &table->found.players[i];
        player->categories[sh_category_at(table->rules, strengths[i] >> SH_LEVEL_SHIFT)] += weight;
        if (strengths[i] < best) continue;
        player->equity += weight / winners;
        *(winners == 1 ? &player->wins : &player->ties) += weight;
    }
}

static int place_of(const naive_table *table, sh_card card)
{
    return (int)((const sh_card *)memchr(table->deck, card, (size_t)table->deck_size) -
                 table->deck);
}

static void deal_seat(naive_table *table, int seat, double weight);

static void draw_cards(naive_table *table, int seat, int held, int from, double weight)
{
    if (held == (seat == table->count ? table->board_size : table->hole_size)) {
        (seat == table->count ? settle(table, weight) : deal_seat(table, seat + 1, weight));
        return;
    }
    for (int place = from; place < table->deck_size; place++) {
        if (table->used[place]) continue;
        table->used[place] = true;
        table->hands[seat][held] = table->deck[place];
        draw_cards(table, seat, held + 1, place + 1, weight);
        table->used[place] = false;
    }
}

static void deal_seat(naive_table *table, int seat, double weight)
{
    const naive_player *player = &table->players[seat % table->count];
    if (seat == table->count || !player->choices) {
        draw_cards(table, seat,
                   seat == table->count ? (int)table->options.board_count : player->known,
                   table->first_free, weight);
        return;
    }
    for (int i = 0; i < player->choices; i++) {
        int a = place_of(table, player->cards[i][0]), b = place_of(table, player->cards[i][1]);
        if (a < table->first_free || b < table->first_free || table->used[a] || table->used[b])
            continue;
        table->used[a] = table->used[b] = true;
        memcpy(table->hands[seat], player->cards[i], 2);
        deal_seat(table, seat + 1, weight * player->weights[i]);
        table->used[a] = table->used[b] = false;
    }
}

static void give_cards(naive_table *table, int seat, int known)
{
    naive_player *player = &table->players[seat];
    player->known = known;
    snprintf(player->text, sizeof player->text, "%s", known ? "" : "random");
    for (int i = 0; i < known; i++) {
        table->hands[seat][i] = table->deck[table->first_free++];
        size_t length = strlen(player->text);
        snprintf(player->text + length, sizeof player->text - length, "%s ",
                 sh_card_name(table->hands[seat][i]));
    }
}

/* Its hands come from the whole deck, and may repeat, so that a later weight overrules an earlier
 * one. */
static void give_range(naive_table *table, int seat)
{
    naive_player *player = &table->players[seat];
    player->choices = 2 + random_below(6);
    for (int i = 0; i < player->choices; i++) {
        int a = table->deck_size - 1 - random_below(8), b = a - 1 - random_below(8),
            tenths = 1 + random_below(10);
        player->cards[i][0] = table->deck[a];
        player->cards[i][1] = table->deck[b];
        player->weights[i] = tenths / 10.0;
        for (int j = 0; j < i; j++)
            if (memcmp(player->cards[i], player->cards[j], 2) == 0) player->weights[j] = 0;
        size_t length = strlen(player->text);
        snprintf(player->text + length, sizeof player->text - length, "%s%s:%d0%%,",
                 sh_card_name(table->deck[a]), sh_card_name(table->deck[b]), tenths);
    }
}

static void start_table(naive_table *table, const char *game, const sh_rules *rules, int count,
                        int board)
{
    *table = (naive_table){.rules = rules, .count = count, .first_free = board};
    table->hole_size = game[0] == 'h' ? 2 : game[0] == 'o' ? 4 : 5;
    table->board_size = game[0] == 's' ? 0 : 5;
    table->deck_size = shuffled_deck(rules, table->deck);
    memcpy(table->hands[count], table->deck, (size_t)board);
    for (int i = 0; i < count; i++) table->texts[i] = table->players[i].text;
    table->options = (sh_equity_options){.players = table->texts,
                                         .player_count = (size_t)count,
                                         .board = table->deck,
                                         .board_count = (size_t)board,
                                         .game = game,
                                         .method = "exact"};
}

static void assert_same_equities(const naive_table *table, const sh_equities *found)
{
    assert_close(found->outcomes, table->found.outcomes, 1e-10);
    for (int i = 0; i < table->count; i++) {
        const sh_player_equity *got = &found->players[i], *wanted = &table->found.players[i];
        assert_close(got->equity, wanted->equity / table->found.outcomes, 1e-10);
        assert_close(got->wins, wanted->wins, 1e-10);
        assert_close(got->ties, wanted->ties, 1e-10);
        for (int c = 0; table->options.categories && c < SH_CATEGORIES; c++)
            assert_close(got->categories[c], wanted->categories[c], 1e-10);
    }
}

static const sh_equity_part *naive_part(const naive_table *table, const sh_equity_parts *found,
                                        int i)
{
    const sh_card *cards = found->parts[i].cards;
    return found->cards_each == 2 ? &table->by_hand[cards[0]][cards[1]] : &table->by_card[cards[0]];
}

static void check_parts(const naive_table *table, const char *by)
{
    static sh_equity_parts found;
    sh_equity_options options = table->options;
    options.categories = false;
    assert_ok(sh_equity_by(&options, by, table->rules, &(sh_run){.threads = 2}, &found, &error));
    assert_close(found.equity, table->found.players[0].equity / table->found.outcomes, 1e-10);
    double outcomes = table->found.outcomes * (by[0] == 'h' ? 1 : 5 - (int)options.board_count),
           listed = 0;
    for (int i = 0; i < found.count; i++) {
        const sh_equity_part *got = &found.parts[i], *wanted = naive_part(table, &found, i);
        listed += got->outcomes;
        assert_close(got->probability, wanted->outcomes / outcomes, 1e-10);
        assert_close(got->wins, wanted->wins, 1e-10);
        assert_close(got->ties, wanted->ties, 1e-10);
        if (wanted->outcomes > 0)
            assert_close(got->equity, wanted->equity / wanted->outcomes, 1e-10);
        else
            assert_true(isnan(got->equity));
    }
    assert_close(listed, outcomes, 1e-10);

    options.method = "monte_carlo";
    options.deals = 20000;
    assert_ok(sh_equity_by(&options, by, table->rules, NULL, &found, &error));
    for (int i = 0; i < found.count; i++) {
        const sh_equity_part *got = &found.parts[i], *wanted = naive_part(table, &found, i);
        double expected = 20000 * wanted->outcomes / outcomes;
        assert_true(fabs(got->outcomes - expected) <= 5 * sqrt(expected) + (expected > 0));
        if (got->outcomes > 100)
            assert_true(fabs(got->equity - wanted->equity / wanted->outcomes) <
                        5 * got->standard_error + 10 / got->outcomes);
    }
}

/* Kills all but `left` of the free cards, and checks both methods. */
static void check_table(naive_table *table, int left)
{
    table->options.dead = table->deck + table->first_free;
    int dead = table->deck_size - table->first_free - left;
    table->options.dead_count = (size_t)(dead > 0 ? dead : 0);
    table->first_free += (int)table->options.dead_count;
    table->options.categories = random_below(2);
    deal_seat(table, 0, 1);
    sh_equities found;
    sh_status status =
        sh_equity(&table->options, table->rules, &(sh_run){.threads = 2}, &found, &error);
    if (table->found.outcomes == 0) {
        assert_int_equal(status, SH_INVALID);
        return;
    }
    assert_ok(status);
    assert_same_equities(table, &found);
    if (table->hole_size == 2) check_parts(table, "hand");
    if (table->options.board_count == 3 || table->options.board_count == 4)
        check_parts(table, "next_card");

    table->options.method = "monte_carlo";
    table->options.deals = 4000;
    use_kernels(random_below(KERNEL_SETS));
    assert_ok(sh_equity(&table->options, table->rules, NULL, &found, &error));
    assert_true(found.outcomes == 4000);
    for (int i = 0; i < table->count; i++) {
        double exact = table->found.players[i].equity / table->found.outcomes;
        assert_true(fabs(found.players[i].equity - exact) <
                    4.5 * found.players[i].standard_error + 0.002);
    }
}

static const sh_rules *holdem_rules(void)
{
    switch (random_below(4)) {
    case 0: return preset("short_deck");
    case 1: return RULES(.royal = true, .straights = "no_wheel", .lowest_rank = "5");
    default: return preset("standard");
    }
}

TEST(holdem_agrees_with_naive_enumeration)
{
    static naive_table table;
    for (int trial = 0; trial < 120; trial++) {
        int board = (int[]){0, 3, 4, 5}[trial % 4], count = 2 + random_below(trial % 3 ? 2 : 7),
            open = 0;
        start_table(&table, "holdem", holdem_rules(), count, board);
        for (int seat = 0; seat < count; seat++) {
            int kind = open >= (board ? 3 : 2) ? 0 : random_below(board && !open ? 4 : 3);
            open += kind > 0;
            (kind == 1 || kind == 2 ? give_range(&table, seat)
                                    : give_cards(&table, seat, kind ? 0 : 2));
        }
        check_table(&table, open ? 13 : board ? 52 : 18);
    }
}

/* sh_equity would count such small questions by match-ups. */
static sh_standing count_heads_up(const sh_field *field, sh_part_sums *parts)
{
    sh_standing standing = {0};
    use_kernels(random_below(KERNEL_SETS));
    assert_ok((field->board ? sh_sweep_boards : sh_count_preflop)(field, &(sh_run){.threads = 2},
                                                                  &standing, parts, &error));
    return standing;
}

TEST(the_methods_for_two_ranges_agree_with_naive_enumeration)
{
    static naive_table table;
    static sh_field field;
    for (int trial = 0; trial < 24; trial++) {
        start_table(&table, "holdem", holdem_rules(), 2, (int[]){0, 3, 4, 5}[trial % 4]);
        give_cards(&table, 0, 0);
        (trial % 3 ? give_range(&table, 1) : give_cards(&table, 1, 0));
        check_table(&table, trial % 3 ? 12 : 10);
        if (table.found.outcomes == 0) continue;
        table.options.categories = true;
        assert_ok(sh_field_init(&field, &table.options, table.rules, &error));
        sh_standing standing = count_heads_up(&field, NULL);
        sh_equities found = {.outcomes = standing.outcomes};
        for (int i = 0; i < 2; i++) {
            found.players[i] =
                (sh_player_equity){.equity = standing.of[i].shares / SH_POT / found.outcomes,
                                   .wins = standing.of[i].wins,
                                   .ties = standing.of[i].ties};
            for (int level = 1; level <= table.rules->category_count; level++)
                found.players[i].categories[sh_category_at(table.rules, level)] =
                    standing.of[i].levels[level];
        }
        assert_same_equities(&table, &found);
    }
}

/* Hands of no pattern, with weights of every size. */
static void write_random_range(const sh_rules *rules, int hands, char *out, size_t size)
{
    sh_card deck[SH_MAX_DECK];
    for (size_t length = 0; hands-- > 0;) {
        shuffled_deck(rules, deck);
        length +=
            (size_t)snprintf(out + length, size - length, "%s%s:%de-%d,", sh_card_name(deck[0]),
                             sh_card_name(deck[1]), 1 + random_below(9), 1 + random_below(12));
    }
}

static void assert_all_close(const double *values, const double *wanted, size_t bytes)
{
    for (size_t i = 0; i < bytes / sizeof *values; i++) assert_close(values[i], wanted[i], 1e-10);
}

TEST(the_methods_for_two_ranges_agree_with_match_ups_on_a_whole_deck)
{
    static sh_field field;
    static sh_part_sums parts[2][SH_COMBINATIONS];
    for (int trial = 0; trial < 24; trial++) {
        const sh_rules *rules = holdem_rules();
        size_t board = (size_t[]){0, 3, 4, 5}[trial % 4];
        char texts[2][2000];
        sh_card deck[SH_MAX_DECK];
        shuffled_deck(rules, deck);
        for (int i = 0; i < 2; i++)
            write_random_range(rules, board ? 120 : 20, texts[i], sizeof texts[i]);
        sh_equity_options options = {(const char *[]){texts[0], texts[1]},
                                     2,
                                     deck,
                                     deck + board,
                                     board,
                                     (size_t)random_below(4),
                                     .game = "holdem",
                                     .categories = trial % 3 == 0};
        assert_ok(sh_field_init(&field, &options, rules, &error));
        bool by_card = trial % 3 == 2 && (board == 3 || board == 4);
        if (!options.categories)
            assert_ok(sh_break_field_down(&field, by_card ? "next_card" : "hand", &error));
        memset(parts, 0, sizeof parts);
        sh_standing found = count_heads_up(&field, parts[0]), wanted = {0};
        assert_ok(sh_count_matchups(&field, 0.1, NULL, &wanted, parts[1], &error));
        if (!by_card) assert_all_close(&found.outcomes, &wanted.outcomes, sizeof found);
        for (int i = 0; i < SH_COMBINATIONS; i++)
            assert_all_close(&parts[0][i].outcomes, &parts[1][i].outcomes,
                             offsetof(sh_part_sums, squared_shares));
    }
}

TEST(omaha_agrees_with_naive_enumeration)
{
    static naive_table table;
    for (int trial = 0; trial < 40; trial++) {
        int board = (int[]){0, 3, 4, 5}[trial % 4], count = 2 + random_below(3);
        start_table(&table, "omaha", holdem_rules(), count, board);
        for (int seat = 0; seat < count; seat++)
            give_cards(&table, seat, seat == 1 && board > 3 && trial % 3 == 0 ? 0 : 4);
        check_table(&table, board == 3 ? 20 : 9);
    }
}

TEST(stud_agrees_with_naive_enumeration_under_any_rules)
{
    static naive_table table;
    for (int trial = 0; trial < 60; trial++) {
        const sh_rules *rules = trial % 2 ? random_rules() : preset("hong_kong");
        if (rules->decks > 1) continue;
        start_table(&table, "stud", rules, 2 + random_below(2), 0);
        for (int seat = 0; seat < table.count; seat++)
            give_cards(&table, seat, 3 + random_below(3));
        check_table(&table, 9);
    }
}

static sh_equities equity_of(const char *const *players, size_t count, const char *method,
                             uint64_t seed, int threads)
{
    sh_equity_options options = {.players = players,
                                 .player_count = count,
                                 .game = "holdem",
                                 .method = method,
                                 .deals = 150000,
                                 .seed = seed};
    sh_equities found;
    assert_ok(
        sh_equity(&options, preset("standard"), &(sh_run){.threads = threads}, &found, &error));
    return found;
}

TEST(a_seed_gives_the_same_deals_on_every_target_and_in_every_release)
{
    const char *const players[] = {"AsKs", "random", "QQ+,AK:0.5", "TT+", "JJ+,AQ+"};
    const double pinned[] = {99296, 35737, 18392};
    for (int set = 0; set < KERNEL_SETS; set++) {
        use_kernels(set);
        for (size_t i = 0; i < COUNT_OF(pinned); i++)
            assert_int_equal(equity_of(players, (size_t[]){2, 3, 5}[i], "monte_carlo", 1, 1 + set)
                                 .players[0]
                                 .wins,
                             pinned[i]);
    }
}

TEST(weighted_sums_do_not_depend_on_the_threads)
{
    const char *const players[] = {"QQ+:0.3,AKs:0.7", "99+:0.1,AQ"};
    sh_equities one = equity_of(players, 2, "exact", 0, 1),
                three = equity_of(players, 2, "exact", 0, 3);
    assert_memory_equal(one.players, three.players, sizeof one.players);

    static sh_equity_parts parts[2];
    const sh_card flop[] = {0, 5, 20};
    for (int trial = 0; trial < 4; trial++) {
        sh_equity_options options = {(const char *[]){"20%:0.3", "30%:0.7,AK:0.1", "QQ:0.9"},
                                     2 + trial / 2,
                                     flop,
                                     .board_count = 3,
                                     .game = "holdem",
                                     .method = "exact"};
        for (int i = 0; i < 2; i++)
            assert_ok(sh_equity_by(&options, trial % 2 ? "hand" : "next_card", preset("standard"),
                                   &(sh_run){.threads = 1 + 2 * i}, &parts[i], &error));
        for (int i = 0; i < parts[0].count; i++)
            assert_true(parts[0].parts[i].wins == parts[1].parts[i].wins);
    }
}

TEST(ranges_that_almost_exclude_each_other_are_drawn_without_bias)
{
    const char *const players[] = {"AA,KK:1e-9,QQ:3e-9", "AA,72s:1e-9", "AA,JJ:2e-9,KK:1e-9"};
    sh_equities exact = equity_of(players, 3, "exact", 0, 2),
                dealt = equity_of(players, 3, "monte_carlo", 1, 2);
    for (int i = 0; i < 3; i++)
        assert_true(fabs(exact.players[i].equity - dealt.players[i].equity) <
                    4 * dealt.players[i].standard_error);
}

static void *deal_ranges(void *out)
{
    static const char *const players[] = {"TT+,AK", "22+,A2s+", "KQ,JTs", "random"};
    sh_equity_options options = {players, COUNT_OF(players), .game = "holdem",
                                 .method = "monte_carlo", .deals = 5000};
    static sh_equity_parts parts;
    sh_equity_options wide = {(const char *[]){"5%", "10%"}, 2, (sh_card[]){0, 5, 20},
                              .game = "holdem", .method = "exact"};
    for (; wide.board_count <= 3; wide.board_count += 3)
        if (sh_equity_by(&wide, "hand", preset("standard"), NULL, &parts, &error) != SH_OK)
            return NULL;
    return sh_equity(&options, preset("standard"), NULL, out, &error) == SH_OK ? out : NULL;
}

/* Such is musl's. The wide guard keeps a large frame from reaching over it. */
TEST(equity_fits_on_a_stack_of_128_kilobytes)
{
    sh_equities wanted = {0}, found = {0};
    pthread_attr_t small;
    pthread_t thread;
    void *result = NULL;
    assert_non_null(deal_ranges(&wanted));
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, 128 << 10);
    pthread_attr_setguardsize(&small, 1 << 20);
    assert_int_equal(pthread_create(&thread, &small, deal_ranges, &found), 0);
    pthread_join(thread, &result);
    pthread_attr_destroy(&small);
    assert_non_null(result);
    assert_memory_equal(found.players, wanted.players, sizeof found.players);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(holdem_agrees_with_naive_enumeration),
        cmocka_unit_test(the_methods_for_two_ranges_agree_with_naive_enumeration),
        cmocka_unit_test(the_methods_for_two_ranges_agree_with_match_ups_on_a_whole_deck),
        cmocka_unit_test(omaha_agrees_with_naive_enumeration),
        cmocka_unit_test(stud_agrees_with_naive_enumeration_under_any_rules),
        cmocka_unit_test(a_seed_gives_the_same_deals_on_every_target_and_in_every_release),
        cmocka_unit_test(equity_fits_on_a_stack_of_128_kilobytes),
        cmocka_unit_test(weighted_sums_do_not_depend_on_the_threads),
        cmocka_unit_test(ranges_that_almost_exclude_each_other_are_drawn_without_bias),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
