/* Files of hands and of counts. The size picks the options. */
#include "pieces.h"

#include "audit/load_deals.h"

/* The hands are of the deck, each has its label, and an audit can load them or says why not. */
static void check_record(const sh_record *record, const sh_rules *rules,
                         const sh_read_options *options)
{
    for (size_t i = 0; i < record->rows * (size_t)record->cards_per_row; i++)
        require(sh_card_name(record->cards[i]));
    require(sh_is_utf8(record->reading, strchr(record->reading, '\0')));
    const char *label = record->labels;
    for (size_t row = 0; options->by && row < record->rows; row++) label += strlen(label) + 1;
    require(!options->by || *label == '\0');

    sh_error error = {0};
    sh_deal_record deals;
    sh_hands hands = sh_hands_of_cards(record->cards, record->rows, (size_t)record->cards_per_row);
    sh_audit_options grouped = {.groups = record->groups};
    if (record->cards_per_row > 7) return;
    if (succeeds(sh_load_deals(&deals, &hands, rules, &grouped, NULL, &error), &error))
        require(deals.shuffles >= 1 && deals.shuffles <= deals.hands);
    sh_deal_record_free(&deals);
}

static void read_counts(const sh_file *file, size_t size)
{
    static const struct {
        sh_cell_kind kind;
        const char *names[3];
    } tables[] = {{SH_CATEGORY_CELLS, {"straight_flush", "one_pair", "high_card"}},
                  {SH_NUMBER_CELLS, {"0", "1", "2"}},
                  {SH_PATTERN_CELLS, {"3-2", "4-1", "5"}},
                  {SH_NAMED_CELLS, {"big win", "loss", "other"}}};
    static const char *const digits[] = {"1", "40", "60"};
    sh_error error = {0};
    sh_counts *exact = NULL, *counts = NULL;
    require(sh_counts_new(tables[size % 4].kind, tables[size % 4].names, digits, 3, &exact,
                          &error) == SH_OK);
    if (succeeds(sh_read_counts(file, exact, NULL, &counts, &error), &error))
        require(sh_counts_size(counts) == 3);
    sh_counts_free(counts);
    sh_counts_free(exact);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const formats[] = {"auto", "auto", "numbers", "uci", "text"};
    sh_error error = {0};
    sh_rules *rules = rules_of(size % 7 ? "standard" : "joker");
    unread_input input = {data, size};
    sh_file file = file_of(&input);
    sh_read_options options;
    sh_read_options_init(&options);
    options.format = formats[size % 5];
    options.skip_bad = size % 2;
    options.cards = size % 11 == 0 ? 2 : size % 13 == 0 ? 10 : 0;
    options.group = size % 3 == 0 ? &(sh_file_column){size % 9 ? NULL : "deal", 0} : NULL;
    options.by = size % 4 == 0 ? &(sh_file_column){NULL, 0} : NULL;

    sh_record record;
    if (succeeds(sh_read_hands(&file, rules, &options, NULL, &record, &error), &error))
        check_record(&record, rules, &options);
    sh_record_free(&record);
    input = (unread_input){data, size};
    read_counts(&file, size);
    sh_rules_free(rules);
    return 0;
}
