/* Reading a file of hands, row by row. */
#include "base/utf8.h"
#include "cards/deck.h"
#include "records/count_labels.h"
#include "records/reading.h"
#include "run/run.h"

#include <stdlib.h>

typedef struct {
    const sh_rules *rules;
    const sh_read_options *options;
    sh_lines lines;
    sh_layout layout;
    sh_row row;
    sh_seated_row seated;
    sh_bridge_reader bridge;
    sh_record *record;
    size_t capacity; /* in hands */
    bool keeps_groups, keeps_labels, joins_rows;
    int pending; /* the cards of a hand that further rows will complete */
    sh_text skipped, labels;
    sh_passed_lines passed;
    uint64_t good_rows;
    sh_error first_fault;

    /* The group in hand. */
    int32_t groups;
    bool group_is_open;
    sh_copies taken;
    uint64_t board;
    sh_span label;
    char label_text[SH_MAX_LINE];
} hand_reader;

void sh_read_options_init(sh_read_options *options)
{
    *options = (sh_read_options){.format = "auto", .first_card = -1};
}

void sh_record_free(sh_record *record)
{
    free(record->cards);
    free(record->groups);
    free(record->skipped);
    free(record->reading);
    free(record->labels);
    *record = (sh_record){0};
}

static sh_status make_room_for(hand_reader *reader, size_t hands, sh_error *error)
{
    sh_record *record = reader->record;
    if (record->rows + hands <= reader->capacity) return SH_OK;
    if (record->rows + hands > INT32_MAX)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "file.too_many_hands");
    reader->capacity = 2 * (record->rows + hands);
    sh_card *cards = realloc(record->cards, reader->capacity * (size_t)record->cards_per_row);
    if (!cards) return SH_OUT_OF_MEMORY(error);
    record->cards = cards;
    if (!reader->keeps_groups) return SH_OK;
    int32_t *groups = realloc(record->groups, reader->capacity * sizeof *groups);
    if (!groups) return SH_OUT_OF_MEMORY(error);
    record->groups = groups;
    return SH_OK;
}

/* Returns whether the label is another than the last. */
static bool take_label(hand_reader *reader, sh_span label)
{
    if (sh_same_text(label, reader->label)) return false;
    memcpy(reader->label_text, label.start, sh_length_of(label));
    reader->label.end = reader->label_text + sh_length_of(label);
    return true;
}

/* An empty label goes with the one above it, as in a spreadsheet with merged cells. */
static sh_status follow_group(hand_reader *reader, sh_error *error)
{
    if (!reader->options->group) {
        reader->group_is_open = reader->pending > 0;
        return SH_OK;
    }
    sh_span label = sh_field_at(&reader->row.fields, reader->layout.group_column);
    if (sh_length_of(label) == 0 || !take_label(reader, label)) return SH_OK;
    reader->group_is_open = false;
    if (!reader->pending) return SH_OK;
    return SH_REFUSE_AS(error, "file.group_cuts_hand", reader->pending,
                        reader->record->cards_per_row);
}

/* A row may repeat three to five cards of its group, if they are the same in each: the board. */
static bool take_beside_board(hand_reader *reader, const sh_card *cards, int count)
{
    sh_copies taken = reader->taken;
    uint64_t board = 0;
    for (int i = 0; i < count; i++) {
        if (!reader->taken.of[cards[i]]) continue;
        board |= UINT64_C(1) << cards[i];
        taken.of[cards[i]] = 0;
    }
    int size = __builtin_popcountll(board);
    if (size < 3 || size > 5 || size >= count || count != reader->record->cards_per_row ||
        reader->rules->decks > 1 || (reader->board && board != reader->board) ||
        sh_take_cards(reader->rules, cards, (size_t)count, &taken, NULL) != SH_OK)
        return false;
    reader->taken = taken;
    reader->board = board;
    return true;
}

static sh_status take_from_group(hand_reader *reader, const sh_card *cards, int count,
                                 sh_error *error)
{
    if (!reader->group_is_open) {
        reader->taken = (sh_copies){{0}};
        reader->board = 0;
        return sh_take_cards(reader->rules, cards, (size_t)count, &reader->taken, error);
    }
    sh_copies taken = reader->taken;
    sh_status status = sh_take_cards(reader->rules, cards, (size_t)count, &taken, error);
    if (status != SH_OK) return take_beside_board(reader, cards, count) ? SH_OK : status;
    reader->taken = taken;
    return SH_OK;
}

static sh_status check_row_size(const hand_reader *reader, int count, sh_error *error)
{
    int size = reader->record->cards_per_row;
    if (count == 0) return SH_REFUSE_AS(error, "file.empty_row");
    if (reader->joins_rows ? reader->pending + count <= size : count == size) return SH_OK;
    if (!reader->options->cards) return SH_REFUSE_AS(error, "file.row_size", count, size);
    if (!reader->joins_rows && count % size == 0) return SH_OK;
    return SH_REFUSE_AS(error, "file.row_not_hands", count, size);
}

static sh_status check_row(hand_reader *reader, sh_span line, sh_card *cards, int *count,
                           sh_error *error)
{
    const sh_layout *layout = &reader->layout;
    if (!sh_split_row(layout, line, &reader->row)) return SH_REFUSE_AS(error, "file.not_an_object");
    SH_TRY(follow_group(reader, error));
    SH_TRY(sh_read_cards_in_row(layout, &reader->row.fields, cards, count, error));
    SH_TRY(layout->seats.seats ? sh_seat_row(&layout->seats, &layout->columns, &reader->row.fields,
                                             cards, *count, layout->chosen, &reader->seated, error)
                               : check_row_size(reader, *count, error));
    return take_from_group(reader, cards, *count, error);
}

/* That of `by`, or else the name of the seat of a row's `hand`. */
static void keep_label(hand_reader *reader, int hand)
{
    sh_span label = sh_field_at(&reader->row.fields, reader->layout.by_column);
    if (!reader->options->by) label = reader->layout.seats.names[reader->seated.seats[hand]];
    sh_write(&reader->labels, "%.*s%c", (int)sh_length_of(label), label.start, '\0');
}

static sh_status add_row(hand_reader *reader, const sh_card *cards, int count, sh_error *error)
{
    sh_record *record = reader->record;
    int size = record->cards_per_row, hands = (reader->pending + count) / size;
    SH_TRY(make_room_for(reader, (size_t)hands + 1, error));
    memcpy(record->cards + record->rows * (size_t)size + reader->pending, cards, (size_t)count);
    reader->groups += !reader->group_is_open;
    reader->group_is_open = true;
    for (int i = 0; record->groups && i < hands; i++)
        record->groups[record->rows + (size_t)i] = reader->groups - 1;
    for (int i = 0; reader->keeps_labels && !reader->pending && i * size < count; i++)
        keep_label(reader, i);
    reader->good_rows++;
    reader->pending += count - hands * size;
    record->rows += (size_t)hands;
    return SH_OK;
}

/* Passes the failure of a row on, or skips the row. One that is joined to others cannot be skipped,
 * since every later hand would shift. */
static sh_status skip_row(hand_reader *reader, sh_line line, sh_status status, sh_error *fault,
                          sh_error *error)
{
    status = sh_in_line(&reader->lines, line, status, fault);
    if (!reader->options->skip_bad || status == SH_NO_MEMORY ||
        !sh_is_utf8(line.text.start, line.text.end))
        return sh_pass_on(error, status, fault);
    if (reader->joins_rows) {
        SH_LOCATE(fault, "file.cannot_skip");
        return sh_pass_on(error, status, fault);
    }
    if (!reader->passed.counts[SH_BAD_ROW]) reader->first_fault = *fault;
    sh_write(&reader->skipped, "%s\n", fault->message);
    sh_pass_over(&reader->passed, SH_BAD_ROW, line.number);
    return SH_OK;
}

/* A sheet may end with the sums of its other columns. */
static bool is_total_row(const hand_reader *reader, sh_span line)
{
    sh_span first;
    return !sh_is_numeric(reader->layout.columns.format) &&
           sh_sight_cards(SH_FORMAT_TEXT, line).cards == 0 && sh_next_word(&line, &first) &&
           sh_names_total(sh_up_to(first, '\t'));
}

static sh_status read_row(hand_reader *reader, sh_line line, sh_error *error)
{
    sh_card cards[SH_MAX_DECK];
    int count = 0;
    sh_error fault;
    sh_status status = check_row(reader, line.text, cards, &count, &fault);
    if (status != SH_OK && is_total_row(reader, line.text)) {
        sh_pass_over(&reader->passed, SH_TOTAL_LINE, line.number);
        return SH_OK;
    }
    if (status != SH_OK) return skip_row(reader, line, status, &fault, error);
    if (!reader->layout.seats.seats) return add_row(reader, cards, count, error);
    return add_row(reader, reader->seated.cards,
                   reader->seated.count * reader->record->cards_per_row, error);
}

static sh_status add_bridge_deal(hand_reader *reader, sh_line line, sh_span deal, sh_error *error)
{
    sh_card cards[SH_BRIDGE_DEAL];
    bool is_repeated = false;
    sh_error fault;
    reader->group_is_open = false;
    sh_status status = sh_read_bridge_deal(&reader->bridge, deal, cards, &is_repeated, &fault);
    if (status == SH_OK && is_repeated) {
        sh_pass_over(&reader->passed, SH_REPEATED_DEAL, line.number);
        return SH_OK;
    }
    if (status == SH_OK) status = take_from_group(reader, cards, SH_BRIDGE_DEAL, &fault);
    if (status != SH_OK) return skip_row(reader, line, status, &fault, error);
    return add_row(reader, cards, SH_BRIDGE_DEAL, error);
}

static sh_status read_bridge_line(hand_reader *reader, sh_line line, sh_error *error)
{
    sh_span rest = line.text, deal = sh_next_bridge_deal(&reader->bridge, &rest);
    if (!deal.start) sh_pass_over(&reader->passed, SH_LINE_WITHOUT_DEAL, line.number);
    for (; deal.start; deal = sh_next_bridge_deal(&reader->bridge, &rest))
        SH_TRY(add_bridge_deal(reader, line, deal, error));
    return SH_OK;
}

/* In "#fan,As Kd", the mark belongs to a name. */
static bool is_row_with_hash(hand_reader *reader, sh_span line)
{
    const sh_layout *layout = &reader->layout;
    sh_split_row(layout, line, &reader->row);
    sh_span first = reader->row.fields.at[0];
    return sh_length_of(first) > 1 && first.start[0] == '#' && !strchr(" #", first.start[1]) &&
           !sh_is_card_column(&layout->columns, 0) && reader->row.fields.count >= layout->width &&
           sh_is_mostly_cards(layout, &reader->row.fields);
}

/* SH_KINDS_OF_LINE for a row. Files that were joined repeat their header. */
static sh_kind_of_line kind_of_line(hand_reader *reader, sh_line line)
{
    const sh_layout *layout = &reader->layout;
    if (line.is_comment)
        return is_row_with_hash(reader, line.text) ? SH_KINDS_OF_LINE : SH_COMMENT_LINE;
    if (layout->header.number && sh_same_text(line.text, layout->header.text))
        return layout->has_names ? SH_HEADER_LINE : SH_TITLE_LINE;
    bool ends_list = layout->separator == SH_JSON_LINES && sh_same_text(line.text, sh_span_of("]"));
    return line.number < layout->first_line || ends_list ? SH_TITLE_LINE : SH_KINDS_OF_LINE;
}

/* Seats label their hands only if each has a name of its own. */
static bool are_seats_named(const sh_seat_columns *plan)
{
    for (int seat = 0; seat < plan->seats; seat++) {
        if (sh_length_of(plan->names[seat]) == 0) return false;
        for (int other = 0; other < seat; other++)
            if (sh_same_text(plan->names[seat], plan->names[other])) return false;
    }
    return plan->seats > 0;
}

static sh_status plan_reading(hand_reader *reader, sh_error *error)
{
    const sh_read_options *options = reader->options;
    const sh_layout *layout = &reader->layout;
    const sh_seat_columns *plan = &layout->seats;
    if (layout->bridge && (options->column_count || options->group || options->by ||
                           (options->cards && options->cards != SH_BRIDGE_HAND)))
        return SH_REFUSE_AS(error, "file.bridge_columns", reader->lines.window.name);
    int usual = layout->cards ? layout->cards : 5, size = options->cards ? options->cards : usual;
    if (layout->bridge) size = SH_BRIDGE_HAND;
    if (plan->seats) size = plan->own + plan->shared;
    reader->record->cards_per_row = size;
    reader->record->shared = plan->shared;
    reader->bridge.format = layout->bridge;
    reader->joins_rows = size > usual && layout->cards && !plan->seats;
    reader->keeps_groups =
        options->group || layout->bridge || plan->seats || (options->cards && !reader->joins_rows);
    reader->keeps_labels = options->by || are_seats_named(plan);
    reader->label = (sh_span){reader->label_text, reader->label_text};
    reader->lines.gives_comments = true;
    return SH_OK;
}

static sh_status read_line(hand_reader *reader, sh_line line, sh_error *error)
{
    if (reader->layout.bridge) return read_bridge_line(reader, line, error);
    sh_kind_of_line kind = kind_of_line(reader, line);
    if (kind == SH_KINDS_OF_LINE) return read_row(reader, line, error);
    sh_pass_over(&reader->passed, kind, line.number);
    return SH_OK;
}

/* Where many rows are bad, the layout is not known, and the others are only scraps. */
static sh_status check_few_were_skipped(const hand_reader *reader, sh_error *error)
{
    enum { ALWAYS_FEW = 3, GOOD_FOR_EACH_BAD = 4 };
    uint64_t bad = reader->passed.counts[SH_BAD_ROW], good = reader->good_rows;
    if (!bad) return good ? SH_OK : SH_REFUSE_AS(error, "file.no_hands", reader->lines.window.name);
    if (good && (bad <= ALWAYS_FEW || GOOD_FOR_EACH_BAD * bad <= good)) return SH_OK;
    return SH_REFUSE_AS(error, "file.many_bad_rows", sh_grouped(bad).text,
                        sh_grouped(bad + good).text, SH_KEPT(reader->first_fault.phrase));
}

static sh_status read_rows(hand_reader *reader, const sh_run *run, sh_error *error)
{
    sh_pacer pacer = sh_pacer_start(run);
    for (uint64_t read = 1;; read++) {
        sh_line line;
        SH_TRY(sh_next_line(&reader->lines, &line, error));
        if (!line.text.start) break;
        SH_TRY(read_line(reader, line, error));
        if (read % 1024 == 0) SH_TRY(sh_pace(&pacer, 0, error));
    }
    if (!reader->pending) return SH_OK;
    return SH_REFUSE_AS(error, "file.ends_in_hand", reader->lines.window.name, reader->pending,
                        reader->record->cards_per_row);
}

/* A card a row, in groups of one size, is a hand a group. */
static void join_groups_of_cards(hand_reader *reader)
{
    sh_record *record = reader->record;
    if (record->cards_per_row != 1 || !record->groups || reader->options->cards ||
        reader->options->by)
        return;
    size_t size = record->rows / (size_t)reader->groups;
    if (size > SH_MAX_DECK || record->rows % size != 0) return;
    for (size_t row = 0; row < record->rows; row++)
        if ((size_t)record->groups[row] != row / size) return;
    record->cards_per_row = (int)size;
    record->rows = (size_t)reader->groups;
    for (int32_t row = 0; row < reader->groups; row++) record->groups[row] = row;
}

static sh_status read_file_of_hands(hand_reader *reader, const sh_file *file, const sh_run *run,
                                    sh_error *error)
{
    int cards = reader->options->cards;
    if (cards < 0 || cards > SH_MAX_DECK)
        return SH_REFUSE_AS(error, "common.out_of_range", SH_PHRASE("option.cards"), 1, SH_MAX_DECK,
                            cards);
    SH_TRY(sh_open_lines(&reader->lines, file, error));
    SH_TRY(sh_find_layout(&reader->lines, reader->rules, reader->options, &reader->layout, error));
    SH_TRY(plan_reading(reader, error));
    SH_TRY(read_rows(reader, run, error));
    SH_TRY(check_few_were_skipped(reader, error));
    join_groups_of_cards(reader);
    return sh_write_reading(reader->lines.window.name, &reader->layout, &reader->passed,
                            reader->record, error);
}

/* Passes a failure on, and otherwise reports its own. */
static sh_status hand_over_text(sh_text *text, char **out, sh_status status, sh_error *error)
{
    sh_status own = sh_text_finish(text, out, status == SH_OK ? error : NULL);
    return status == SH_OK ? own : status;
}

sh_status sh_read_hands(const sh_file *file, const sh_rules *rules, const sh_read_options *options,
                        const sh_run *run, sh_record *out, sh_error *error)
{
    *out = (sh_record){0};
    hand_reader *reader = calloc(1, sizeof *reader);
    if (!reader) return SH_OUT_OF_MEMORY(error);
    reader->rules = rules;
    reader->options = options;
    reader->record = out;
    sh_status status = read_file_of_hands(reader, file, run, error);
    status = hand_over_text(&reader->skipped, &out->skipped, status, error);
    if (reader->keeps_labels) status = hand_over_text(&reader->labels, &out->labels, status, error);
    sh_bridge_reader_free(&reader->bridge);
    sh_close_lines(&reader->lines);
    free(reader);
    return status;
}
