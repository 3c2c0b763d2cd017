/* Hand histories, across the binding. */
#include "front/history_columns.h"
#include "histories/seated_hand.h"

#include "histories/collection.h"

#include <math.h>
#include <string.h>

/* Puts a list with the phrase of each line. */
static void put_history_lines(front_call *call, const char *name, const char *text)
{
    size_t count = 0, size = strlen(text) + 1;
    for (const char *at = text; *at; at++) count += *at == '\n';
    const char **lines = front_allocate(call, count, sizeof *lines);
    char *copy = front_allocate(call, size, 1);
    if (!lines || !copy) return;
    memcpy(copy, text, size);
    for (size_t i = 0; i < count; i++) {
        lines[i] = copy;
        copy += strcspn(copy, "\n");
        *copy++ = '\0';
    }
    front_put_phrases(call, name, lines, count);
}

/* A file without a path comes from `read`. */
static const sh_file *read_history_files(front_call *call, size_t *count)
{
    size_t path_count = 0;
    const char *const *names = front_texts(call, "names", count);
    const char *const *paths = front_texts(call, "paths", &path_count);
    if (path_count != *count) FRONT_REFUSE_AS(call, "history.paths_and_names");
    sh_file *files = front_allocate(call, *count, sizeof *files);
    for (size_t i = 0; front_ok(call) && i < *count; i++)
        files[i] = front_file_at(call, names[i], paths[i], i);
    return files;
}

static void release_histories(void *histories)
{
    sh_histories_free(histories);
}

static sh_histories *new_histories(front_call *call)
{
    return front_keep(call, front_allocate(call, 1, sizeof(sh_histories)), release_histories);
}

static void route_read_histories(front_call *call)
{
    size_t count = 0;
    const sh_file *files = read_history_files(call, &count);
    sh_history_options options;
    sh_history_options_init(&options);
    options.hero = front_text(call, "hero", NULL);
    options.skip_bad = front_flag(call, "skip_bad", false);
    sh_histories *out = new_histories(call);
    FRONT_RUN(call, sh_read_histories(files, count, &options, &call->run, out, &call->error));
    if (!front_ok(call)) return;
    front_put_histories(call, out);
    if (!front_ok(call)) return;
    host_put_whole(call, "duplicates", (int64_t)out->duplicates);
    host_put_whole(call, "other_games", (int64_t)out->other_games);
    host_put_whole(call, "unfinished", (int64_t)out->unfinished);
    put_history_lines(call, "notes", out->notes);
    put_history_lines(call, "skipped", out->skipped);
}

/* The `condition` is 1 for each hand that is wanted, or for each player whose hand is. */
static void route_choose_histories(front_call *call)
{
    sh_histories histories = front_histories(call, false), *out = new_histories(call);
    size_t count = 0;
    const double *condition = front_numbers(call, "condition", &count);
    bool is_of_hands = count == histories.hand_count;
    if (!is_of_hands && count != histories.player_count)
        FRONT_REFUSE_AS(call, "history.bad_condition", sh_grouped(histories.hand_count).text,
                        sh_grouped(histories.player_count).text, sh_grouped(count).text);
    bool *chosen = front_allocate(call, histories.hand_count, sizeof *chosen);
    for (size_t h = 0; chosen && h < histories.hand_count; h++) {
        const sh_history_hand *hand = &histories.hands[h];
        for (int i = 0; i < hand->seats; i++)
            chosen[h] |= condition[is_of_hands ? h : hand->first_player + (size_t)i] == 1;
    }
    FRONT_RUN(call, sh_choose_histories(&histories, chosen, out, &call->error));
    if (front_ok(call)) front_put_histories(call, out);
}

/* The columns of the second part start with ".more.". */
static void route_join_histories(front_call *call)
{
    sh_histories parts[2] = {front_histories(call, false)}, *out = new_histories(call);
    call->prefix = ".more.";
    parts[1] = front_histories(call, false);
    call->prefix = NULL;
    FRONT_RUN(call, sh_join_histories(parts, SH_COUNT_OF(parts), out, &call->error));
    if (front_ok(call)) front_put_histories(call, out);
    if (front_ok(call)) host_put_whole(call, "duplicates", (int64_t)out->duplicates);
}

/* Gives stored histories the columns that their release did not have. */
static void route_renew_histories(front_call *call)
{
    sh_histories histories = front_histories(call, true);
    if (!front_ok(call)) return;
    sh_mark_origin(&histories);
    front_put_histories(call, &histories);
}

static void route_holds_histories(front_call *call)
{
    sh_file file = front_file(call);
    if (!front_ok(call)) return;
    host_leave(call);
    bool holds = sh_holds_histories(&file);
    host_return(call);
    if (front_ok(call)) host_put_whole(call, "holds", holds);
}

/* The words for the codes in the columns, and for any `rows` of cards. */
static void route_history_words(front_call *call)
{
    size_t count = 0;
    const double *rows = front_has(call, "rows") ? front_numbers(call, "rows", &count) : NULL;
    char(*texts)[SH_ROW_TEXT_SIZE] = front_allocate(call, count, sizeof *texts);
    for (size_t i = 0; texts && i < count; i++)
        sh_row_text(rows[i] > 0 && rows[i] < 1 << 30 ? (sh_card_row)rows[i] : 0, texts[i]);
    FRONT_PUT_TEXTS(call, "cards", count, texts[i]);
    FRONT_PUT_TEXTS(call, "game", SH_HAND_GAMES, sh_history_game_name(i));
    FRONT_PUT_TEXTS(call, "position", SH_TABLE_POSITIONS, sh_table_position_name(i));
    FRONT_PUT_TEXTS(call, "source", SH_SHOWN_CARDS + 1, sh_card_source_name(i));
    FRONT_PUT_TEXTS(call, "payout", SH_WRONG_PAYOUT + 1, sh_payout_name(i));
    FRONT_PUT_TEXTS(call, "street", 5 + 1, sh_board_street_name((int)i));
}

/* The number of hands for each site and game, in the order in which those first come. */
static void route_history_kinds(front_call *call)
{
    size_t label_count = 0, hand_count = 0, game_count = 0, count = 0;
    const char *const *labels = front_texts(call, "labels", &label_count);
    const double *sites = front_numbers(call, "site", &hand_count);
    const double *games = front_numbers(call, "game", &game_count);
    size_t *hands = front_allocate(call, label_count * SH_HAND_GAMES, sizeof *hands);
    size_t *kinds = front_allocate(call, label_count * SH_HAND_GAMES, sizeof *kinds);
    for (size_t h = 0; front_ok(call) && h < hand_count; h++) {
        bool has_site = sites[h] >= 0 && sites[h] < (double)label_count && labels[(size_t)sites[h]];
        bool has_game = h < game_count && games[h] >= 1 && games[h] <= SH_HAND_GAMES;
        if (!has_site || !has_game) {
            FRONT_REFUSE_AS(call, "history.changed");
            return;
        }
        size_t kind = (size_t)sites[h] * SH_HAND_GAMES + (size_t)games[h] - 1;
        if (hands[kind]++ == 0) kinds[count++] = kind;
    }
    FRONT_PUT_TEXTS(call, "site", count, labels[kinds[i] / SH_HAND_GAMES]);
    FRONT_PUT_TEXTS(call, "game", count, sh_history_game_name(kinds[i] % SH_HAND_GAMES));
    FRONT_PUT_NUMBERS(call, "hands", count, hands[kinds[i]]);
}

static const sh_poker_game *poker_game_of(const char *history_game)
{
    sh_history_hand hand = {0};
    while (strcmp(sh_history_game_name((sh_history_game)hand.game), history_game) != 0) hand.game++;
    return sh_game_of_hand(&hand);
}

static void route_hole_cards(front_call *call)
{
    sh_histories histories = front_histories(call, false);
    sh_hole_choice choice = {front_text(call, "player", NULL), front_text(call, "of_game", NULL),
                             front_flag(call, "shown", false)};
    sh_card_row *rows = front_allocate(call, histories.player_count, sizeof *rows);
    size_t count = 0;
    const char *game = "";
    FRONT_RUN(call, sh_hole_cards(&histories, &choice, rows, &count, &game, &call->error));
    if (!front_ok(call)) return;
    bool is_short_deck = strcmp(game, "short_deck") == 0;
    host_put_text(call, "preset", is_short_deck ? "short_deck" : "standard");
    host_put_text(call, "game", poker_game_of(game)->name);
    int size = sh_row_size(rows[0]);
    sh_hands_out out = front_put_array(call, "hands", SH_INT32, count, (size_t)size);
    for (size_t row = 0; out.data && row < count; row++)
        for (int i = 0; i < size; i++)
            ((int32_t *)out.data)[row * out.row_stride + i * out.card_stride] =
                sh_row_card(rows[row], i) + call->origin;
}

static void release_luck(void *luck)
{
    sh_luck_free(luck);
}

static void put_luck(front_call *call, const sh_luck *luck)
{
    const sh_all_in *rows = luck->all_ins;
    size_t count = luck->all_in_count;
    FRONT_PUT_NUMBERS(call, "hand", count, rows[i].hand + call->origin);
    FRONT_PUT_NUMBERS(call, "board", count, rows[i].board);
    FRONT_PUT_NUMBERS(call, "runs", count, rows[i].runs);
    FRONT_PUT_NUMBERS(call, "put_in", count, rows[i].put_in);
    FRONT_PUT_NUMBERS(call, "pot", count, rows[i].pot);
    FRONT_PUT_NUMBERS(call, "equity", count, rows[i].expected / rows[i].pot);
    FRONT_PUT_NUMBERS(call, "expected", count, rows[i].expected);
    FRONT_PUT_NUMBERS(call, "won", count, rows[i].won);
    FRONT_PUT_NUMBERS(call, "deviation", count, rows[i].deviation);
    const sh_all_in_pot *pots = luck->pots;
    FRONT_PUT_NUMBERS(call, "pot_hand", luck->pot_count, pots[i].hand + call->origin);
    FRONT_PUT_NUMBERS(call, "pot_number", luck->pot_count, pots[i].number + call->origin);
    FRONT_PUT_NUMBERS(call, "pot_players", luck->pot_count, pots[i].players);
    FRONT_PUT_NUMBERS(call, "pot_size", luck->pot_count, pots[i].size);
    FRONT_PUT_NUMBERS(call, "pot_equity", luck->pot_count, pots[i].equity);
    FRONT_PUT_NUMBERS(call, "pot_won", luck->pot_count, pots[i].won);
    const sh_luck_total totals[] = {luck->in_big_blinds, luck->in_pots};
    FRONT_PUT_NUMBERS(call, "total_won", 2, totals[i].won);
    FRONT_PUT_NUMBERS(call, "total_expected", 2, totals[i].expected);
    FRONT_PUT_NUMBERS(call, "total_stderr", 2, totals[i].standard_error);
    FRONT_PUT_NUMBERS(call, "total_pvalue", 2, totals[i].pvalue);
    FRONT_PUT_TEXTS(call, "total_method", 2, totals[i].exact ? "exact" : "saddlepoint");
    if (!front_ok(call)) return;
    host_put_whole(call, "missing", (int64_t)luck->missing);
    host_put_text(call, "player", luck->player);
    front_put_phrase(call, "verdict", luck->verdict);
    put_history_lines(call, "notes", luck->notes);
}

static void route_all_in_luck(front_call *call)
{
    sh_histories histories = front_histories(call, false);
    const char *player = front_text(call, "player", NULL);
    sh_luck *luck = front_keep(call, front_allocate(call, 1, sizeof *luck), release_luck);
    const sh_run *run = front_threads(call);
    FRONT_RUN(call, sh_all_in_luck(&histories, player, run, luck, &call->error));
    if (front_ok(call)) put_luck(call, luck);
}

static void route_audit_histories(front_call *call)
{
    sh_histories histories = front_histories(call, false);
    sh_history_audit_options options;
    sh_history_audit_options_init(&options);
    options.alpha = front_number(call, "alpha", options.alpha);
    options.by = front_text(call, "by", NULL);
    sh_audit *audit = front_allocate(call, 1, sizeof *audit);
    sh_audit_part *parts = NULL;
    size_t count = 0;
    const sh_run *run = front_threads(call);
    FRONT_RUN(call,
              sh_audit_histories(&histories, &options, run, audit, &parts, &count, &call->error));
    if (!front_keep(call, parts, sh_free)) return;
    front_put_audit(call, audit, parts, count);
    FRONT_PUT_TEXTS(call, "parts", count, parts[i].name);
}

const front_routine front_history_routines[] = {
    {"read_histories", route_read_histories, "names paths read hero skip_bad"},
    {"choose_histories", route_choose_histories, HISTORY_KEYS "condition"},
    {"join_histories", route_join_histories, HISTORY_KEYS},
    {"renew_histories", route_renew_histories, HISTORY_KEYS},
    {"holds_histories", route_holds_histories, FRONT_FILE},
    {"history_words", route_history_words, "rows"},
    {"history_kinds", route_history_kinds, "labels site game"},
    {"hole_cards", route_hole_cards, HISTORY_KEYS "player of_game shown"},
    {"all_in_luck", route_all_in_luck, HISTORY_KEYS "player threads"},
    {"audit_histories", route_audit_histories, HISTORY_KEYS "alpha by threads"},
    {0},
};
