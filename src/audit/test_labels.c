/* What people call the tests of both audits. */
#include "audit/battery.h"

#include <string.h>

static sh_phrase label_of_test(const char *name)
{
    static const struct {
        const char *name, *label;
    } others[] = {{"parts", "test.parts"},
                  {"question", "test.question"},
                  {"faces", "test.faces"},
                  {"longest_run", "test.longest_run"},
                  {"pairs", "test.pairs"},
                  {"column_runs", "test.column_runs"},
                  {"hole cards", "audit.test_hole_cards"},
                  {"starting hands", "test.starting_hands"},
                  {"hero's hands", "audit.test_hero"},
                  {"board suits", "audit.test_board_suits"},
                  {"board ranks", "audit.test_board_ranks"},
                  {"selected board ranks", "audit.test_selected_ranks"},
                  {"leader changes", "audit.test_leaders"},
                  {"payouts", "audit.test_payouts"},
                  {"all-in luck", "audit.test_luck"},
                  {"all-in favourites", "audit.test_favourites"}};
    for (int t = 0; t < SH_DEAL_TESTS; t++)
        if (strcmp(sh_deal_tests[t].name, name) == 0) return SH_PHRASE(sh_deal_tests[t].label);
    for (size_t t = 0; t < SH_COUNT_OF(others); t++)
        if (strcmp(others[t].name, name) == 0) return SH_PHRASE(others[t].label);
    return SH_PHRASE("common.text", name);
}

void sh_audit_test_label(const char *name, char out[SH_MESSAGE_SIZE])
{
    sh_phrase label = label_of_test(name);
    memcpy(out, label.text, sizeof label.text);
}
