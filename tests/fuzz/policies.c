/* Policies, which must come back from their own text unchanged, and histories of betting. */
#include "fuzz.h"

static void try_round_trip(const sh_policy *policy)
{
    char *text = NULL, *again = NULL;
    sh_policy *copy = NULL;
    require(sh_format_policy(policy, &text, NULL) == SH_OK);
    require(sh_read_policy(&(sh_file){"copy", .text = text, .length = strlen(text)}, &copy, NULL) ==
            SH_OK);
    require(sh_format_policy(copy, &again, NULL) == SH_OK && strcmp(text, again) == 0);
    sh_policy_free(copy);
    sh_free(text);
    sh_free(again);
}

static void try_match(const sh_policy *policy)
{
    static sh_match match;
    sh_player players[] = {
        {"a", .policy = policy}, {"b", .policy = policy}, {"c", .policy = policy}};
    require(sh_play_match(players, 3, 9, 1, true, NULL, &match, NULL) == SH_OK &&
            match.chips[0] == 0);
    sh_match_free(&match);
}

static void try_history(const uint8_t *data, size_t size)
{
    static const sh_card cards[] = {0, 1, 2, 3, 4, 5, 6};
    sh_error error = {0};
    sh_policy *policy = NULL;
    char *history = text_of(data, size);
    sh_turn turn = {2 + (int)(size % 8), cards, cards + 2, 2, size % 3 + 3, history};
    sh_decision decision;
    require(sh_policy_preset("random", &policy, NULL) == SH_OK);
    succeeds(sh_decide(policy, &turn, 0, &decision, &error), &error);
    sh_policy_free(policy);
    free(history);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    sh_error error = {0};
    sh_policy *policy = NULL;
    try_history(data, size);
    if (!succeeds(sh_read_policy(
                      &(sh_file){"file", .text = size ? (const char *)data : "", .length = size},
                      &policy, &error),
                  &error))
        return 0;
    try_round_trip(policy);
    try_match(policy);
    sh_policy_free(policy);
    return 0;
}
