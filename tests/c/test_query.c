/* Questions. Each counter is called by itself, since the library would choose only one. */
#include "count/counters.h"
#include "query/query.h"

#include "support.h"

static sh_query *query_of(sh_deal_options deal, const char *of)
{
    sh_query *query = NULL;
    assert_ok(sh_query_new(&(sh_query_options){.deal = deal, .of = of}, &query, &error));
    return query;
}

static void assert_same_shares(const sh_query *query, const sh_counts *wanted, sh_answers *found)
{
    size_t occurring = 0;
    for (size_t cell = 0; cell < wanted->size; cell++) occurring += wanted->cells[cell].value > 0;
    assert_int_equal(found->layer.states.count, occurring);
    for (size_t number = 0; number < occurring; number++) {
        int32_t answer = 0;
        memcpy(&answer, sh_state_at(&found->layer.states, number), sizeof answer);
        size_t cell = sh_cell_of_value(query->variable, wanted, answer);
        assert_true(cell < wanted->size);
        sh_big ways = sh_big_of_limbs(sh_ways_in_layer(&found->layer, number), found->layer.limbs);
        sh_big left = sh_times(ways, sh_big_of_digits(wanted->total));
        sh_big right = sh_times(sh_big_of_digits(wanted->cells[cell].digits), found->total);
        assert_int_equal(sh_big_compare(&left, &right), 0);
    }
    sh_free_layer(&found->layer);
}

static void assert_same_counts(const sh_counts *a, const sh_counts *b)
{
    assert_int_equal(a->size, b->size);
    for (size_t cell = 0; cell < a->size; cell++)
        assert_string_equal(a->cells[cell].digits, b->cells[cell].digits);
}

/* The reference is the scalar definition, applied to every deal. */
static void assert_all_methods_agree(sh_deal_options deal, const char *of)
{
    sh_query *query = query_of(deal, of);
    const sh_program *program = &query->compiled.program;
    sh_compiled scalar = query->compiled;
    scalar.variable.tally = NULL;
    sh_counts *wanted = NULL;
    assert_ok(sh_count_deals_from(&scalar.variable, (sh_origin){0}, NULL, &wanted, &error));
    for (int set = 0; set < KERNEL_SETS; set++) {
        use_kernels(set);
        sh_query *vectorised = query_of(deal, of);
        sh_counts *found = NULL;
        assert_ok(sh_query_enumerate(vectorised, NULL, &found, &error));
        assert_same_counts(found, wanted);
        sh_counts_free(found);
        sh_query_free(vectorised);
    }
    sh_budget budget = {.allowed = SH_MOST_STEPS, .pacer = &(sh_pacer){0}};
    sh_answers answers = {0};
    assert_ok(sh_count_by_draw(program, false, &budget, &answers, &error));
    assert_same_shares(query, wanted, &answers);
    for (int guide = 0; guide <= program->feature_count && !strstr(of, "first");
         guide += 1 + guide) {
        assert_ok(sh_count_by_class(program, guide == 0 ? NULL : &program->features[guide - 1],
                                    &budget, &answers, &error));
        assert_same_shares(query, wanted, &answers);
    }
    sh_counts_free(wanted);
    sh_query_free(query);
}

/* Every second one of the first cards becomes a spade or a joker, so that flushes are common. */
static void bring_spades_forward(sh_card *deck, int size)
{
    for (int place = 0, next = 0; place < size && next < 14; place++) {
        sh_card card = deck[place];
        if (place < next || (card >= SH_RANKS && card != SH_JOKER)) continue;
        deck[place] = deck[next];
        deck[next] = card;
        next += 2;
    }
}

TEST(categories_are_counted_with_other_things_under_any_rules)
{
    static const char *const questions[] = {
        "category", "leading_rank", "ifelse(category >= straight, hearts, -leading_rank)",
        "hole(longest_straight) * 100 + sum(rank) * (category < flush)"};
    for (int round = 0; round < 60; round++) {
        const sh_rules *rules = random_rules();
        sh_card deck[SH_MAX_DECK];
        int size = shuffled_deck(rules, deck), cards = 5 + random_below(3), known = cards - 4;
        bring_spades_forward(deck, size);
        sh_deal_options deal = {rules,
                                .cards = cards - round % 2,
                                .players = 1,
                                .shared = round % 2,
                                .known = deck,
                                .known_count = (size_t)known,
                                .dead = deck + 14,
                                .dead_count = (size_t)size - 14};
        assert_all_methods_agree(deal, questions[round / 2 % COUNT_OF(questions)]);
    }
}

TEST(tables_and_order_are_counted_on_other_decks)
{
    static const char *const questions[] = {
        "players(distinct(suit) == 1) + 10 * player(2, aces)",
        "highest(longest_straight) - lowest(hole(max(rank)))",
        "any(pattern(rank) == '2-1' and sum(rank) > player(1, sum(rank)))",
        "players(nth(1, rank) == highest(nth(2, rank)))",
        "ifelse(first(ace) < 3, nth(first(ace) + 1, rank * red), -min(lowest(first(heart)), 4))",
        "highest(first(heart))",
        "min(pattern(suit))",
        "pattern(rank % 3)"};
    for (size_t round = 0; round < 2 * COUNT_OF(questions); round++) {
        bool replace = round % 2;
        sh_card_deck deck = {1 << 2 | 1 << 14 | (replace ? 0 : 3 << 12), 2, 1, replace};
        sh_deal_options deal = {.deck = &deck,
                                .cards = 2,
                                .players = 3,
                                .shared = 1,
                                .known = (sh_card[]){1},
                                .known_count = round % 3 > 0};
        assert_all_methods_agree(deal, questions[round / 2]);
    }
}

TEST(a_number_that_is_not_given_is_assumed_only_where_that_is_safe)
{
    sh_query_options options;
    sh_query_options_init(&options, preset("standard"));
    options.event = "flush";
    options.deal.known = (sh_card[]){0, 12};
    options.deal.known_count = 2;
    options.deal.board = (sh_card[]){1, 6, 34};
    options.deal.board_count = 3;
    sh_query *query = NULL;
    assert_refused(sh_query_new(&options, &query, &error), "give cards and shared");
    options.deal.cards = 2;
    assert_refused(sh_query_new(&options, &query, &error), "give shared");
    options.deal.shared = 5;
    sh_counts *counts = NULL;
    assert_ok(sh_query_new(&options, &query, &error));
    assert_ok(sh_query_count(query, NULL, &counts, &error));
    assert_string_equal(sh_counts_digits(counts, true), "378");
    assert_string_equal(sh_counts_total(counts), "1081");
    sh_counts_free(counts);
    sh_query_free(query);
}

TEST(big_numbers_agree_with_published_ones)
{
    sh_text text = {0};
    char *digits = NULL;
    sh_write_big(&text, sh_big_falling(52, 52), "");
    sh_write(&text, " ");
    sh_write_big(&text, sh_big_binomial(100, 50), ",");
    sh_write(&text, " ");
    sh_write_fraction(&text, sh_big_power(6, 40), sh_big_power(4, 20));
    assert_ok(sh_text_finish(&text, &digits, &error));
    assert_string_equal(digits,
                        "80658175170943878571660636856403766975289505440883277824000000000000 "
                        "100,891,344,545,564,193,334,812,497,256 12157665459056928801");
    sh_free(digits);
    assert_true(sh_big_ratio(sh_big_power(10, 400),
                             sh_times(sh_big_of(3), sh_big_power(10, 400))) == 1.0 / 3);
    assert_true(sh_plus(sh_big_of(1), sh_big_power(10, 4000)).overflowed);
}

static bool refuse_to_go_on(double done, void *context)
{
    (void)done, (void)context;
    return false;
}

TEST(long_calls_can_be_cancelled)
{
    sh_deal_options deal;
    sh_deal_options_init(&deal, RULES(.decks = 2));
    deal.cards = 7;
    sh_query *query = query_of(deal, "leading_rank + aces");
    sh_run run = {1, refuse_to_go_on, NULL};
    sh_counts *counts = NULL;
    assert_fails(sh_query_count(query, &run, &counts, &error), SH_CANCELLED, "cancelled");
    assert_fails(sh_query_enumerate(query, &run, &counts, &error), SH_CANCELLED, "cancelled");
    assert_fails(
        sh_query_simulate(query, &(sh_shard){.hands = SH_MAX_HANDS}, &run, &counts, &error),
        SH_CANCELLED, "cancelled");
    assert_null(counts);
    sh_query_free(query);
}

TEST(shards_are_sized_by_their_cost)
{
    static sh_shard parts[SH_MAX_SHARDS];
    sh_deal_options deal;
    sh_deal_options_init(&deal, preset("standard"));
    sh_query *query = query_of(deal, NULL);
    size_t quick = 0, slow = 0;
    sh_shard shard = {.hands = 10000000};
    assert_ok(sh_query_split(query, &shard, parts, &quick, &error));
    shard.shuffling = (sh_shuffling){"overhand", 100, false};
    assert_ok(sh_query_split(query, &shard, parts, &slow, &error));
    assert_int_equal(quick, 32);
    assert_true(slow > 1000);
    assert_int_equal(parts[slow - 1].skip + parts[slow - 1].hands, shard.hands);
    sh_query_free(query);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(categories_are_counted_with_other_things_under_any_rules),
        cmocka_unit_test(tables_and_order_are_counted_on_other_decks),
        cmocka_unit_test(a_number_that_is_not_given_is_assumed_only_where_that_is_safe),
        cmocka_unit_test(big_numbers_agree_with_published_ones),
        cmocka_unit_test(long_calls_can_be_cancelled),
        cmocka_unit_test(shards_are_sized_by_their_cost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
