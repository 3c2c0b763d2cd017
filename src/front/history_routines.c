/* Hand histories, across the binding. A front keeps them as plain columns, and hands those back. */
#include "front/routines.h"

#include "cards/view.h"
#include "histories/seated_hand.h"

#include <math.h>
#include <string.h>

/* A field of a hand or a player. Bytes cross as 1 more than they are, since they may be -1. */
typedef struct {
    const char *name;
    size_t offset, size;
} history_column;

#define HISTORY_COLUMN(type, name, field)                                                          \
    {                                                                                              \
        name, offsetof(type, field), sizeof(((type *)0)->field)                                    \
    }
#define HAND_COLUMN(field) HISTORY_COLUMN(sh_history_hand, #field, field)
#define PLAYER_COLUMN(field) HISTORY_COLUMN(sh_history_player, #field, field)

static const history_column hand_columns[] = {
    HAND_COLUMN(time),
    HAND_COLUMN(small_blind),
    HAND_COLUMN(big_blind),
    HAND_COLUMN(added),
    HAND_COLUMN(rake),
    HAND_COLUMN(site),
    HAND_COLUMN(table),
    HAND_COLUMN(seats),
    HAND_COLUMN(game),
    HAND_COLUMN(tournament),
    HAND_COLUMN(open),
    HAND_COLUMN(hero),
    HAND_COLUMN(settled),
    HISTORY_COLUMN(sh_history_hand, "board", boards[0]),
    HISTORY_COLUMN(sh_history_hand, "second_board", boards[1]),
    HISTORY_COLUMN(sh_history_hand, "third_board", boards[2])};

static const history_column player_columns[] = {
    PLAYER_COLUMN(put_in),   PLAYER_COLUMN(dead),   PLAYER_COLUMN(won),
    PLAYER_COLUMN(name),     PLAYER_COLUMN(cards),  PLAYER_COLUMN(seat),
    PLAYER_COLUMN(position), PLAYER_COLUMN(source), PLAYER_COLUMN(folded)};

#define HISTORY_KEYS                                                                               \
    "id labels time small_blind big_blind added rake site table seats game tournament open hero "  \
    "settled board second_board third_board put_in dead won name cards seat position source "      \
    "folded "

static sh_hands_out put_history_column(front_call *call, history_column column, size_t rows)
{
    sh_element element = column.size == sizeof(double) ? SH_DOUBLE : SH_INT32;
    if (column.size == 1 && !call->origin) element = SH_UINT8;
    return front_put_array(call, column.name, element, rows, 0);
}

static inline void export_field(sh_hands_out out, size_t row, const void *record,
                                history_column column)
{
    const void *field = (const char *)record + column.offset;
    if (out.element == SH_DOUBLE)
        ((double *)out.data)[row] = *(const double *)field;
    else if (out.element == SH_UINT8)
        ((uint8_t *)out.data)[row] = (uint8_t)(*(const int8_t *)field + 1);
    else
        ((int32_t *)out.data)[row] =
            column.size == 1 ? *(const int8_t *)field + 1 : *(const int32_t *)field;
}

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

static void put_histories(front_call *call, const sh_histories *histories)
{
    const sh_history_hand *hands = histories->hands;
    size_t count = histories->hand_count;
    for (size_t c = 0; c < SH_COUNT_OF(hand_columns); c++) {
        sh_hands_out out = put_history_column(call, hand_columns[c], count);
        for (size_t h = 0; out.data && h < count; h++)
            export_field(out, h, &hands[h], hand_columns[c]);
    }
    for (size_t c = 0; c < SH_COUNT_OF(player_columns); c++) {
        sh_hands_out out = put_history_column(call, player_columns[c], histories->player_count);
        for (size_t h = 0, row = 0; out.data && h < count; h++)
            for (int i = 0; i < hands[h].seats; i++)
                export_field(out, row++, sh_players_of(histories, &hands[h]) + i,
                             player_columns[c]);
    }
    FRONT_PUT_TEXTS(call, "id", count, hands[i].id);
    if (!front_ok(call)) return;
    host_put_texts(call, "labels", histories->labels, histories->label_count);
    host_put_whole(call, "duplicates", (int64_t)histories->duplicates);
    host_put_whole(call, "other_games", (int64_t)histories->other_games);
    host_put_whole(call, "unfinished", (int64_t)histories->unfinished);
    put_history_lines(call, "notes", histories->notes);
    put_history_lines(call, "skipped", histories->skipped);
}

static void import_column(front_call *call, history_column column, void *records, size_t stride,
                          size_t rows)
{
    sh_hands view = host_argument(call, column.name).view;
    bool sound = view.rows == rows && view.element != SH_TEXT;
    for (size_t row = 0; front_ok(call) && sound && row < rows; row++) {
        void *field = (char *)records + row * stride + column.offset;
        double value = sh_number_at(&view, row, 0);
        if (column.size == sizeof(double))
            *(double *)field = value;
        else if (!(value >= 0 && value <= (column.size == 1 ? INT8_MAX + 1 : INT32_MAX)))
            sound = false;
        else if (column.size == 1)
            *(int8_t *)field = (int8_t)(value - 1);
        else
            *(int32_t *)field = (int32_t)value;
    }
    if (!sound) FRONT_REFUSE_AS(call, "history.changed");
}

static sh_histories front_histories(front_call *call)
{
    sh_histories histories = {.player_count = host_argument(call, "seat").view.rows};
    const char *const *ids = front_texts(call, "id", &histories.hand_count);
    histories.labels = front_texts(call, "labels", &histories.label_count);
    histories.hands = front_allocate(call, histories.hand_count, sizeof *histories.hands);
    histories.players = front_allocate(call, histories.player_count, sizeof *histories.players);
    for (size_t c = 0; c < SH_COUNT_OF(hand_columns); c++)
        import_column(call, hand_columns[c], histories.hands, sizeof *histories.hands,
                      histories.hand_count);
    for (size_t c = 0; c < SH_COUNT_OF(player_columns); c++)
        import_column(call, player_columns[c], histories.players, sizeof *histories.players,
                      histories.player_count);
    uint32_t first = 0;
    for (size_t h = 0; front_ok(call) && h < histories.hand_count; h++) {
        histories.hands[h].id = ids[h];
        histories.hands[h].first_player = first;
        first += (uint8_t)histories.hands[h].seats;
    }
    for (size_t i = 0; i < histories.label_count; i++)
        if (!histories.labels[i]) FRONT_REFUSE_AS(call, "history.name_missing");
    FRONT_DO(call, sh_check_histories(&histories, &call->error));
    return histories;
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

static void route_read_histories(front_call *call)
{
    size_t count = 0;
    const sh_file *files = read_history_files(call, &count);
    sh_history_options options;
    sh_history_options_init(&options);
    options.hero = front_text(call, "hero", NULL);
    options.skip_bad = front_flag(call, "skip_bad", false);
    sh_histories *out = front_keep(call, front_allocate(call, 1, sizeof *out), release_histories);
    FRONT_RUN(call, sh_read_histories(files, count, &options, &call->run, out, &call->error));
    if (front_ok(call)) put_histories(call, out);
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

static void route_hole_cards(front_call *call)
{
    sh_histories histories = front_histories(call);
    sh_hole_choice choice = {front_text(call, "player", NULL), front_text(call, "of_game", NULL),
                             front_flag(call, "shown", false)};
    sh_card_row *rows = front_allocate(call, histories.player_count, sizeof *rows);
    size_t count = 0;
    const char *game = "";
    FRONT_RUN(call, sh_hole_cards(&histories, &choice, rows, &count, &game, &call->error));
    if (!front_ok(call)) return;
    bool is_short_deck = strcmp(game, "short_deck") == 0;
    host_put_text(call, "preset", is_short_deck ? "short_deck" : "standard");
    host_put_text(call, "game", is_short_deck ? "holdem" : game);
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
    sh_histories histories = front_histories(call);
    const char *player = front_text(call, "player", NULL);
    sh_luck *luck = front_keep(call, front_allocate(call, 1, sizeof *luck), release_luck);
    FRONT_RUN(call, sh_all_in_luck(&histories, player, &call->run, luck, &call->error));
    if (front_ok(call)) put_luck(call, luck);
}

static void route_audit_histories(front_call *call)
{
    sh_histories histories = front_histories(call);
    sh_history_audit_options options;
    sh_history_audit_options_init(&options);
    options.alpha = front_number(call, "alpha", options.alpha);
    options.by = front_text(call, "by", NULL);
    sh_audit *audit = front_allocate(call, 1, sizeof *audit);
    sh_audit_part *parts = NULL;
    size_t count = 0;
    FRONT_RUN(call, sh_audit_histories(&histories, &options, &call->run, audit, &parts, &count,
                                       &call->error));
    if (!front_keep(call, parts, sh_free)) return;
    front_put_audit(call, audit, parts, count);
    FRONT_PUT_TEXTS(call, "parts", count, parts[i].name);
}

const front_routine front_history_routines[] = {
    {"read_histories", route_read_histories, "names paths read hero skip_bad"},
    {"holds_histories", route_holds_histories, FRONT_FILE},
    {"history_words", route_history_words, "rows"},
    {"history_kinds", route_history_kinds, "labels site game"},
    {"hole_cards", route_hole_cards, HISTORY_KEYS "player of_game shown"},
    {"all_in_luck", route_all_in_luck, HISTORY_KEYS "player"},
    {"audit_histories", route_audit_histories, HISTORY_KEYS "alpha by"},
    {0},
};
