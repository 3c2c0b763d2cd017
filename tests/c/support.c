#include "support.h"

#include <stdio.h>

sh_error error;

void check_ok(sh_status status, const char *file, int line)
{
    if (status == SH_OK) return;
    print_error("failed with: %s\n", error.message);
    _fail(file, line);
    abort();
}

void check_failure(sh_status status, sh_status wanted, const char *words, const char *file,
                   int line)
{
    if (status == wanted && strstr(error.message, words)) return;
    print_error("wanted status %d with \"%s\", got %d: %s\n", wanted, words, status, error.message);
    _fail(file, line);
}

void check_close(double value, double wanted, double tolerance, const char *file, int line)
{
    if (value == wanted || fabs(value - wanted) <= tolerance * fabs(wanted)) return;
    print_error("%.17g is not within %g of %.17g\n", value, tolerance, wanted);
    _fail(file, line);
}

static const sh_rules *keep_rules(const sh_rules_options *options)
{
    static sh_rules *kept[8192];
    static size_t count;
    assert_true(count < COUNT_OF(kept));
    assert_ok(sh_rules_new(options, &kept[count], &error));
    return kept[count++];
}

const sh_rules *rules_with(sh_rules_options changes)
{
    if (!changes.lowest_rank) changes.lowest_rank = "2";
    if (!changes.decks) changes.decks = 1;
    if (!changes.straights) changes.straights = "ace_low";
    if (!changes.tie_break) changes.tie_break = "none";
    if (!changes.suit_order) changes.suit_order = "shdc";
    return keep_rules(&changes);
}

const sh_rules *preset(const char *name)
{
    sh_rules_options options;
    assert_ok(sh_rules_options_init(&options, name, &error));
    return keep_rules(&options);
}

int random_below(int bound)
{
    static uint64_t state = 2026;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (int)((state >> 32) * (uint64_t)bound >> 32);
}

static void write_random_order(const sh_rules *rules, char *out, size_t size)
{
    sh_category order[SH_CATEGORIES];
    int count = sh_rules_categories(rules, order);
    for (int swaps = random_below(2) ? random_below(3) : 20; swaps > 0; swaps--) {
        int a = random_below(count - 1), b = random_below(2) ? a + 1 : random_below(count);
        sh_category moved = order[a];
        order[a] = order[b];
        order[b] = moved;
    }
    for (int i = 0; i < count; i++)
        snprintf(out + strlen(out), size - strlen(out), "%s%s", i ? "," : "",
                 sh_category_name(order[i]));
}

const sh_rules *random_rules(void)
{
    static const char *const lowest[] = {"2", "2", "2", "3", "5", "6", "7", "8", "9", "9"};
    static const char *const wild[] = {"", "", "", "", "", "9", "A", "T, K"};
    static const char *const straights[] = {"ace_low", "no_wheel", "ace_second", "big_two"};
    static const char *const tie_breaks[] = {"none", "none", "suit_last", "suit_first"};
    static const char *const suit_orders[] = {"shdc", "shcd", "cdhs"};
    sh_rules_options options = {.lowest_rank = lowest[random_below(COUNT_OF(lowest))]};
    options.decks = random_below(3) ? 1 : 2 + random_below(7);
    options.jokers = random_below(3) ? 0 : 1 + random_below(4);
    options.bug = options.jokers && random_below(2);
    options.wild = wild[random_below(COUNT_OF(wild))];
    options.straights = straights[random_below(options.lowest_rank[0] == '2' ? 4 : 3)];
    options.tie_break = tie_breaks[random_below(COUNT_OF(tie_breaks))];
    options.suit_order = suit_orders[random_below(COUNT_OF(suit_orders))];
    options.royal = random_below(2);
    char order[256] = "";
    write_random_order(rules_with(options), order, sizeof order);
    options.order = order;
    return rules_with(options);
}

int shuffled_deck(const sh_rules *rules, sh_card out[SH_MAX_DECK])
{
    sh_rules_options options;
    sh_rules_get_options(rules, &options);
    int size = 0;
    for (int card = 0; card <= SH_JOKER; card++) {
        bool in_deck = card % 13 == 0 || card % 13 + 1 >= options.lowest_rank[0] - '0';
        int copies = card == SH_JOKER ? options.jokers : in_deck * options.decks;
        for (; copies > 0; copies--, size++) {
            int place = random_below(size + 1);
            if (place < size) out[size] = out[place];
            out[place] = (sh_card)card;
        }
    }
    return size;
}

int cards_in(const char *text, sh_card out[SH_MAX_DECK])
{
    size_t count = 0;
    sh_hands view = sh_hands_of_text(&text, 1);
    assert_ok(sh_read_cards(&view, out, &count, &error));
    return (int)count;
}

uint64_t total_of(const sh_tally *tally)
{
    uint64_t total = 0;
    for (int c = 0; c < SH_CATEGORIES; c++) total += tally->counts[c];
    return total;
}

void use_kernels(int set)
{
    static const char *const names[KERNEL_SETS] = {"portable", "neon", "avx2", "avx512"};
    setenv("SHOWHAND_SIMD", names[set], 1);
}

sh_tally tally_of(const sh_counts *counts)
{
    sh_tally tally = {{0}};
    for (size_t cell = 0; counts && cell < sh_counts_size(counts); cell++) {
        sh_category category = SH_HIGH_CARD;
        assert_ok(sh_parse_category(sh_counts_name(counts, cell), &category, &error));
        tally.counts[category] = strtoull(sh_counts_digits(counts, cell), NULL, 10);
    }
    return tally;
}

sh_status tally_by_query(const sh_question *question, const sh_hands *hands, const sh_run *run,
                         sh_tally *out)
{
    sh_query_options options = {.deal = {.rules = question->rules,
                                         .cards = question->cards,
                                         .players = 1,
                                         .known = question->known,
                                         .known_count = question->known_count,
                                         .dead = question->dead,
                                         .dead_count = question->dead_count}};
    sh_query *query = NULL;
    sh_counts *counts = NULL;
    sh_status status = sh_query_new(&options, &query, &error);
    if (status == SH_OK)
        status = hands ? sh_query_tally(query, hands, run, &counts, &error)
                       : sh_query_enumerate(query, run, &counts, &error);
    *out = tally_of(counts);
    sh_counts_free(counts);
    sh_query_free(query);
    return status;
}
