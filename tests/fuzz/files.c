/* Files of hands and of counts. The size picks the options. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const formats[] = {"auto", "auto", "numbers", "uci", "text"};
    sh_error error = {""};
    sh_rules *rules = rules_of(size % 7 ? "standard" : "joker");
    sh_file file = {"file", NULL, size ? (const char *)data : "", size};
    sh_read_options options;
    sh_read_options_init(&options);
    options.format = formats[size % 5];
    options.skip_bad = size % 2;
    options.cards = size % 11 == 0 ? 2 : 0;
    options.group = size % 3 == 0 ? &(sh_file_column){size % 9 ? NULL : "deal", 0} : NULL;

    sh_record record;
    if (succeeds(sh_read_hands(&file, rules, &options, NULL, &record, &error), &error))
        for (size_t i = 0; i < record.rows * (size_t)record.cards_per_row; i++)
            require(sh_card_name(record.cards[i]));
    sh_record_free(&record);
    sh_tally tally;
    succeeds(sh_read_counts(&file, rules, NULL, &tally, &error), &error);
    sh_rules_free(rules);
    return 0;
}
