/* Hand histories. The seeds lead to the parser of each format. */
#include "pieces.h"

static void check_luck(const sh_histories *histories)
{
    sh_error error = {0};
    sh_luck luck;
    const char *player = histories->labels[histories->players[0].name];
    if (succeeds(sh_all_in_luck(histories, player, NULL, &luck, &error), &error)) {
        require(luck.in_pots.pvalue >= 0 && luck.in_pots.pvalue <= 1);
        for (size_t i = 0; i < luck.pot_count; i++)
            require(luck.pots[i].equity >= 0 && luck.pots[i].equity <= 1 + 1e-9);
    }
    sh_luck_free(&luck);
}

static void check_audit(const sh_histories *histories, const char *by)
{
    static sh_audit audit;
    sh_error error = {0};
    sh_history_audit_options options = {0.05, by};
    sh_audit_part *parts;
    size_t count;
    if (succeeds(sh_audit_histories(histories, &options, NULL, &audit, &parts, &count, &error),
                 &error))
        require(audit.pvalue >= 0 && audit.pvalue <= 1);
    sh_free(parts);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const splits[] = {NULL, "player", "position", "table", "week"};
    sh_error error = {0};
    unread_input input = {data, size};
    sh_file file = file_of(&input);
    sh_history_options options = {size % 7 ? NULL : "Ann", size % 3 != 0};
    sh_histories histories;
    if (succeeds(sh_read_histories(&file, 1, &options, NULL, &histories, &error), &error)) {
        require(sh_check_histories(&histories, NULL) == SH_OK);
        for (size_t i = 0; i < histories.label_count; i++)
            require(sh_is_utf8(histories.labels[i], strchr(histories.labels[i], '\0')));
        check_luck(&histories);
        check_audit(&histories, splits[size % 5]);
    }
    sh_histories_free(&histories);
    return 0;
}
