/* Questions: what to count, and on a second line what is given. On a small deck, one that is read
 * must be counted just as it is enumerated, must mean the same when it is spelt anew, and must be
 * derived to the same fraction. */
#include "fuzz.h"

static void require_same_counts(const sh_counts *a, const sh_counts *b)
{
    require(sh_counts_size(a) == sh_counts_size(b));
    for (size_t cell = 0; cell < sh_counts_size(a); cell++)
        require(strcmp(sh_counts_name(a, cell), sh_counts_name(b, cell)) == 0 &&
                strcmp(sh_counts_digits(a, cell), sh_counts_digits(b, cell)) == 0);
}

static void check_derivation(sh_query_options options, const sh_counts *counts)
{
    sh_error error = {0};
    sh_query *query = NULL;
    char *texts[SH_HTML + 1], *derived = NULL, *counted = NULL;
    double value = 0;
    options.event = options.of;
    options.of = NULL;
    require(sh_query_new(&options, &query, &error) == SH_OK);
    require(sh_query_explain(query, "en", NULL, texts, &derived, &value, &error) == SH_OK);
    require(sh_counts_fraction(counts, true, &counted, &error) == SH_OK);
    require(strcmp(derived, counted) == 0);
    for (int format = 0; format <= SH_HTML; format++) sh_free(texts[format]);
    sh_free(derived);
    sh_free(counted);
    sh_query_free(query);
}

static void check_question(const sh_query_options *options)
{
    sh_error error = {0};
    sh_query *query = NULL, *again = NULL;
    sh_counts *counted = NULL, *visited = NULL;
    if (!succeeds(sh_query_new(options, &query, &error), &error)) return;
    sh_status status = sh_query_new(sh_query_get_options(query), &again, &error);
    require(status != SH_INVALID);
    if (status == SH_OK && succeeds(sh_query_count(query, NULL, &counted, &error), &error)) {
        status = sh_query_enumerate(again, NULL, &visited, &error);
        require(status != SH_INVALID);
        if (visited) require_same_counts(counted, visited);
        if (sh_counts_kind(counted) == SH_EVENT_CELLS) check_derivation(*options, counted);
    }
    sh_counts_free(counted);
    sh_counts_free(visited);
    sh_query_free(again);
    sh_query_free(query);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = text_of(data, size), *given = strchr(text, '\n');
    if (given) *given++ = '\0';
    sh_card_deck deck = {
        .ranks = 1 << 2 | 3 << 13, .suits = 2, .copies = 1, .replace = size % 4 == 0};
    sh_query_options options = {
        .deal = {.deck = &deck, .cards = 1, .players = 2, .shared = 2}, .of = text, .given = given};
    check_question(&options);

    sh_rules *rules = rules_of("joker");
    sh_card dead[SH_JOKER];
    options.deal = (sh_deal_options){
        rules,       .cards = 5, .players = 1, .known = (sh_card[]){0, 12}, .known_count = 2,
        .dead = dead};
    for (sh_card card = 0; card < SH_JOKER; card++)
        if (card != 0 && (card < 9 || card > 15)) dead[options.deal.dead_count++] = card;
    check_question(&options);
    sh_rules_free(rules);
    free(text);
    return 0;
}
