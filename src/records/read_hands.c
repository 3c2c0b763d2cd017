/* Reading a file of hands, row by row. */
#include "base/text.h"
#include "base/utf8.h"
#include "cards/deck.h"
#include "records/layout.h"
#include "run/run.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const sh_rules *rules;
    const sh_read_options *options;
    sh_lines lines;
    sh_layout layout;
    sh_fields fields;
    sh_record *record;
    size_t capacity; /* in hands */
    int32_t groups;
    sh_text skipped;
    sh_copies taken; /* by the group so far */
    size_t header_length, label_length;
    char header[SH_MAX_LINE], label[SH_MAX_LINE];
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
    *record = (sh_record){0};
}

static bool keeps_groups(const hand_reader *reader)
{
    return reader->options->group || reader->options->cards;
}

static sh_status make_room_for(hand_reader *reader, size_t hands, sh_error *error)
{
    sh_record *record = reader->record;
    if (record->rows + hands <= reader->capacity) return SH_OK;
    if (record->rows + hands > INT32_MAX)
        return SH_FAIL(error, SH_TOO_LARGE, "a file may hold at most 2^31 - 1 hands");
    reader->capacity = 2 * (record->rows + hands);
    sh_card *cards = realloc(record->cards, reader->capacity * (size_t)record->cards_per_row);
    if (!cards) return SH_OUT_OF_MEMORY(error);
    record->cards = cards;
    if (!keeps_groups(reader)) return SH_OK;
    int32_t *groups = realloc(record->groups, reader->capacity * sizeof *groups);
    if (!groups) return SH_OUT_OF_MEMORY(error);
    record->groups = groups;
    return SH_OK;
}

static bool has_text(sh_span span, const char *text, size_t length)
{
    return sh_length_of(span) == length && memcmp(span.start, text, length) == 0;
}

/* An empty label goes with the one above it, as in a spreadsheet with merged cells. */
static bool continues_group(const hand_reader *reader)
{
    sh_span label = sh_field_at(&reader->fields, reader->layout.group_column);
    return reader->options->group && reader->groups > 0 &&
           (sh_length_of(label) == 0 || has_text(label, reader->label, reader->label_length));
}

static sh_status check_row(hand_reader *reader, sh_card *cards, int *count, sh_error *error)
{
    int size = reader->record->cards_per_row;
    SH_TRY(sh_read_cards_in_row(&reader->layout, &reader->fields, cards, count, error));
    if (*count == 0) return SH_REFUSE(error, "this row has no cards");
    if (!reader->options->cards && *count != size)
        return SH_REFUSE(error, "this row has %d cards, but the others have %d", *count, size);
    if (*count % size != 0)
        return SH_REFUSE(error, "this row's %d cards do not make hands of %d", *count, size);
    sh_copies taken = continues_group(reader) ? reader->taken : (sh_copies){{0}};
    SH_TRY(sh_take_cards(reader->rules, cards, (size_t)*count, &taken, error));
    reader->taken = taken;
    return SH_OK;
}

static sh_status add_row(hand_reader *reader, const sh_card *cards, int count, sh_error *error)
{
    sh_record *record = reader->record;
    size_t hands = (size_t)(count / record->cards_per_row);
    SH_TRY(make_room_for(reader, hands, error));
    memcpy(record->cards + record->rows * (size_t)record->cards_per_row, cards, (size_t)count);
    if (record->groups && !continues_group(reader)) {
        sh_span label = sh_field_at(&reader->fields, reader->layout.group_column);
        memcpy(reader->label, label.start, reader->label_length = sh_length_of(label));
        reader->groups++;
    }
    for (size_t i = 0; record->groups && i < hands; i++)
        record->groups[record->rows + i] = reader->groups - 1;
    record->rows += hands;
    return SH_OK;
}

static sh_status read_row(hand_reader *reader, sh_line line, sh_error *error)
{
    sh_card cards[SH_MAX_DECK];
    int count = 0;
    sh_error fault;
    sh_split_line(line.text, reader->layout.separator, &reader->fields);
    sh_status status =
        sh_in_line(&reader->lines, line, check_row(reader, cards, &count, &fault), &fault);
    if (status == SH_OK) return add_row(reader, cards, count, error);
    if (has_text(line.text, reader->header, reader->header_length))
        return SH_OK; /* of a joined file */
    if (!reader->options->skip_bad || !sh_is_utf8(line.text.start, line.text.end))
        return SH_FAIL(error, status, "%s", fault.message);
    sh_write(&reader->skipped, "%s\n", fault.message);
    return SH_OK;
}

static sh_status read_rows(hand_reader *reader, const sh_file *file, const sh_run *run,
                           sh_error *error)
{
    const sh_layout *layout = &reader->layout;
    int cards = reader->options->cards;
    if (cards < 0 || cards > SH_MAX_DECK)
        return SH_REFUSE(error, "cards must be from 1 to %d, not %d", SH_MAX_DECK, cards);
    SH_TRY(sh_open_lines(&reader->lines, file, error));
    SH_TRY(sh_find_layout(&reader->lines, reader->rules, reader->options, &reader->layout, error));
    reader->record->cards_per_row = cards ? cards : layout->cards;
    if (!reader->record->cards_per_row) reader->record->cards_per_row = 5;
    if (layout->header.start)
        memcpy(reader->header, layout->header.start,
               reader->header_length = sh_length_of(layout->header));
    sh_pacer pacer = sh_pacer_start(run);
    for (uint64_t read = 1;; read++) {
        sh_line line;
        SH_TRY(sh_next_line(&reader->lines, &line, error));
        if (!line.text.start) return SH_OK;
        if (line.number >= layout->first_line) SH_TRY(read_row(reader, line, error));
        if (read % 1024 == 0) SH_TRY(sh_pace(&pacer, 0, error));
    }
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
    sh_status status = read_rows(reader, file, run, error);
    sh_write(&reader->skipped, "%s", "");
    sh_status listing =
        sh_text_finish(&reader->skipped, &out->skipped, status == SH_OK ? error : NULL);
    sh_close_lines(&reader->lines);
    free(reader);
    return status == SH_OK ? listing : status;
}
