/* Files, across the binding. */
#include "front/routines.h"

#include "records/lines.h"

#include <math.h>
#include <string.h>

typedef struct {
    front_call *call;
    const char *name;
    size_t place;
    front_piece unread;
} host_stream;

static sh_status read_from_host(void *context, char *buffer, size_t room, size_t *length,
                                sh_error *error)
{
    host_stream *stream = context;
    front_piece *unread = &stream->unread;
    if (unread->length == 0 && !host_read(stream->call, stream->place, unread))
        return stream->call->status = SH_CANCELLED;
    if (!unread->bytes) return SH_REFUSE_AS(error, "file.damaged", stream->name);
    *length = unread->length < room ? unread->length : room;
    memcpy(buffer, unread->bytes, *length);
    unread->bytes += *length;
    unread->length -= *length;
    return SH_OK;
}

sh_file front_file_at(front_call *call, const char *name, const char *path, size_t place)
{
    if (path) return (sh_file){.name = name, .path = path};
    if (!front_has(call, "read")) FRONT_REFUSE_AS(call, "file.no_source", name);
    host_stream *stream = front_allocate(call, 1, sizeof *stream);
    if (stream) *stream = (host_stream){.call = call, .name = name, .place = place};
    return (sh_file){.name = name, .read = read_from_host, .context = stream};
}

sh_file front_file(front_call *call)
{
    const char *name = front_required_text(call, "name");
    return front_file_at(call, name, front_text(call, "path", NULL), 0);
}

/* Names, or places counted as the language counts. */
static const sh_file_column *read_file_columns(front_call *call, const char *name, size_t *count)
{
    *count = 0;
    if (!front_has(call, name)) return NULL;
    bool named = host_argument(call, name).view.element == SH_TEXT;
    const char *const *names = named ? front_texts(call, name, count) : NULL;
    const double *places = named ? NULL : front_numbers(call, name, count);
    sh_file_column *columns = front_allocate(call, *count, sizeof *columns);
    for (size_t i = 0; columns && i < *count; i++) {
        bool is_place = places && places[i] == floor(places[i]) && fabs(places[i]) <= SH_MAX_FIELDS;
        columns[i] = (sh_file_column){names ? names[i] : NULL,
                                      is_place ? (int)places[i] - call->origin : -1};
    }
    return columns;
}

static const sh_file_column *read_file_column(front_call *call, const char *name)
{
    size_t count = 0;
    const sh_file_column *column = read_file_columns(call, name, &count);
    if (column && count != 1) FRONT_REFUSE_AS(call, "file.one_column", name, count);
    return column;
}

static void release_record(void *record)
{
    sh_record_free(record);
}

static void put_notes_of_file(front_call *call, size_t rows, const char *joined_labels,
                              const char *skipped, const char *reading)
{
    const char **labels = joined_labels ? front_allocate(call, rows, sizeof *labels) : NULL;
    for (size_t row = 0; labels && row < rows; row++)
        labels[row] = row ? strchr(labels[row - 1], '\0') + 1 : joined_labels;
    if (labels) host_put_texts(call, "by", labels, rows);
    if (front_ok(call)) host_put_text(call, "skipped", skipped);
    front_put_phrase(call, "reading", reading);
}

static void put_record(front_call *call, const sh_record *record)
{
    size_t width = (size_t)record->cards_per_row;
    sh_hands_out out =
        front_put_array(call, "hands", call->origin ? SH_INT32 : SH_UINT8, record->rows, width);
    for (size_t row = 0; front_ok(call) && row < record->rows; row++) {
        for (size_t i = 0; i < width; i++) {
            size_t at = row * out.row_stride + i * out.card_stride;
            if (out.element == SH_INT32)
                ((int32_t *)out.data)[at] = record->cards[row * width + i] + out.origin;
            else
                ((uint8_t *)out.data)[at] = record->cards[row * width + i];
        }
    }
    int32_t *groups =
        record->groups ? front_put_array(call, "group", SH_INT32, record->rows, 0).data : NULL;
    for (size_t row = 0; groups && row < record->rows; row++)
        groups[row] = record->groups[row] + call->origin;
    if (front_ok(call)) host_put_whole(call, "shared", record->shared);
    put_notes_of_file(call, record->rows, record->labels, record->skipped, record->reading);
}

static sh_read_options read_file_options(front_call *call, uint64_t most_cards)
{
    sh_read_options options;
    sh_read_options_init(&options);
    options.format = front_text(call, "format", options.format);
    if (front_has(call, "first_card"))
        options.first_card = (int)front_whole(call, "first_card", 0, 1);
    options.columns = read_file_columns(call, "columns", &options.column_count);
    options.group = read_file_column(call, "group");
    options.by = read_file_column(call, "by");
    options.cards = (int)front_whole_or(call, "cards", 1, most_cards, 0);
    options.skip_bad = front_flag(call, "skip_bad", false);
    return options;
}

static void release_item_record(void *record)
{
    sh_item_record_free(record);
}

static void read_file_of_items(front_call *call)
{
    const sh_source *source = front_source(call);
    sh_file file = front_file(call);
    sh_read_options options = read_file_options(call, SH_MAX_DRAWS);
    if (front_has_rules(call)) FRONT_REFUSE_AS(call, "rules.and_deck");
    sh_item_record *record =
        front_keep(call, front_allocate(call, 1, sizeof *record), release_item_record);
    FRONT_RUN(call, sh_read_items(&file, source, &options, &call->run, record, &call->error));
    if (!front_ok(call)) return;
    size_t width = 0;
    for (size_t row = 0; row < record->rows; row++)
        if (record->starts[row + 1] - record->starts[row] > width)
            width = record->starts[row + 1] - record->starts[row];
    sh_hands_out out = front_put_ragged(call, "hands", record->rows, width);
    for (size_t row = 0; out.data && row < record->rows; row++)
        for (size_t at = record->starts[row], i = 0; at < record->starts[row + 1]; at++, i++)
            ((int32_t *)out.data)[row * out.row_stride + i * out.card_stride] =
                record->items[at] + out.origin;
    front_put_items(call, source);
    put_notes_of_file(call, record->rows, record->labels, record->skipped, record->reading);
}

static void route_read_hands(front_call *call)
{
    if (front_has(call, "drawn_from")) {
        read_file_of_items(call);
        return;
    }
    if (front_has(call, "ranks")) FRONT_REFUSE_AS(call, "source.deck_not_read");
    const sh_rules *rules = front_rules(call);
    sh_file file = front_file(call);
    sh_read_options options = read_file_options(call, SH_MAX_DECK);
    sh_record *record = front_keep(call, front_allocate(call, 1, sizeof *record), release_record);
    FRONT_RUN(call, sh_read_hands(&file, rules, &options, &call->run, record, &call->error));
    if (front_ok(call)) put_record(call, record);
}

static void route_read_counts(front_call *call)
{
    const sh_query *query = front_query(call, front_deal(call));
    sh_file file = front_file(call);
    const sh_file_column *column = read_file_column(call, "column");
    sh_counts *exact = NULL, *counts = NULL;
    FRONT_RUN(call, sh_query_count(query, &call->run, &exact, &call->error));
    front_keep_counts(call, exact);
    FRONT_RUN(call, sh_read_counts(&file, exact, column, &counts, &call->error));
    front_put_counts(call, front_keep_counts(call, counts));
    front_put_query(call, query);
}

/* Of a file that begins with `text`. Nothing is put for one that is not packed. */
static void route_packing(front_call *call)
{
    sh_hands head = host_argument(call, "text").view;
    const char *packing = sh_file_packing(head.rows ? head.data : "", head.rows);
    if (packing) host_put_text(call, "packing", packing);
}

/* The encoding of a file that begins with `text`. Nothing is put for UTF-8. */
static void route_encoding(front_call *call)
{
    sh_hands head = host_argument(call, "text").view;
    sh_file file = {.name = front_required_text(call, "name"),
                    .text = head.rows ? head.data : "",
                    .length = head.rows};
    const char *declared = front_text(call, "encoding", NULL);
    const char *encoding = NULL;
    FRONT_DO(call, sh_file_encoding(&file, declared, &encoding, &call->error));
    if (front_ok(call) && encoding) host_put_text(call, "encoding", encoding);
}

/* `cells` has as many for each of the `names`, column after column. */
static void route_card_columns(front_call *call)
{
    size_t count = 0;
    sh_frame frame = {0};
    frame.names = front_texts(call, "names", &frame.columns);
    frame.cells = front_texts(call, "cells", &count);
    frame.rows = frame.columns ? count / frame.columns : 0;
    int *places = front_allocate(call, frame.columns, sizeof *places);
    sh_frame_cards found = {0};
    FRONT_DO(call, sh_find_card_columns(&frame, places, &found, &call->error));
    if (!front_ok(call)) return;
    front_put_phrase(call, "reading", front_keep(call, found.reading, sh_free));
    FRONT_PUT_NUMBERS(call, "columns", found.count, places[i] + call->origin);
    if (!front_ok(call)) return;
    host_put_whole(call, "plain", found.plain);
    host_put_whole(call, "has_seats", found.has_seats);
}

const front_routine front_record_routines[] = {
    {"read_hands", route_read_hands,
     FRONT_RULES FRONT_DECK FRONT_FILE
     "drawn_from format first_card columns group by cards skip_bad"},
    {"read_counts", route_read_counts, FRONT_DEAL FRONT_QUERY FRONT_FILE "column"},
    {"packing", route_packing, "text"},
    {"encoding", route_encoding, "name text encoding"},
    {"card_columns", route_card_columns, "names cells"},
    {0},
};
