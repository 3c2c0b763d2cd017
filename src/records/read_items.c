/* Reading a file of what a die, a coin or an urn gave. */
#include "records/item_columns.h"

#include "base/integers.h"
#include "records/reading.h"
#include "run/run.h"
#include "sources/item_text.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const sh_source *source;
    const sh_read_options *options;
    sh_item_record *out;
    sh_lines lines;
    sh_item_layout layout;
    sh_fields fields;
    sh_item row[SH_MAX_DRAWS];
    int count; /* in `row` */
    size_t used, item_room, row_room;
    sh_text labels, skipped, group;
    size_t last_label; /* its place in `labels` */
    sh_passed_lines passed;
} item_file;

void sh_item_record_free(sh_item_record *record)
{
    free(record->items);
    free(record->starts);
    free(record->skipped);
    free(record->reading);
    free(record->labels);
    *record = (sh_item_record){0};
}

static sh_status read_item_fields(item_file *file, sh_error *error)
{
    bool has_gap = false;
    file->count = 0;
    for (int place = 0; place < file->fields.count; place++) {
        if (!file->layout.has_items[place]) continue;
        sh_span field = file->fields.at[place];
        int before = file->count;
        if (!sh_is_text(field, "NA") || sh_find_name(&file->source->items, "NA", 2) >= 0)
            SH_TRY(sh_parse_items(file->source, field.start, field.end, file->row, &file->count,
                                  error));
        if (has_gap && file->count > before) return SH_REFUSE_AS(error, "source.item_missing");
        has_gap |= file->count == before;
    }
    return file->count ? SH_OK : SH_REFUSE_AS(error, "source.item_missing");
}

static sh_status make_room_for_items(item_file *file, sh_error *error)
{
    sh_item_record *out = file->out;
    size_t more = (size_t)file->count + 2;
    if (file->used + more > file->item_room) {
        uint16_t *grown =
            realloc(out->items, (file->item_room = 2 * file->item_room + more) * sizeof *grown);
        if (!grown) return SH_OUT_OF_MEMORY(error);
        out->items = grown;
    }
    if (out->rows + more > file->row_room) {
        size_t *grown =
            realloc(out->starts, (file->row_room = 2 * file->row_room + more) * sizeof *grown);
        if (!grown) return SH_OUT_OF_MEMORY(error);
        out->starts = grown;
    }
    return SH_OK;
}

static bool is_kept_text(const sh_text *text, size_t from, sh_span field)
{
    return text->data && sh_same_text(sh_span_of(text->data + from), field);
}

/* An empty cell goes with the one above. */
static bool goes_on_with_group(item_file *file)
{
    sh_span label = sh_field_at(&file->fields, file->layout.group);
    if (file->layout.group < 0) return false;
    if (file->out->rows && (!sh_length_of(label) || is_kept_text(&file->group, 0, label)))
        return true;
    file->group.length = 0;
    sh_write(&file->group, "%.*s", (int)sh_length_of(label), label.start);
    return false;
}

static sh_status keep_items(item_file *file, sh_error *error)
{
    sh_item_record *out = file->out;
    sh_span label = sh_field_at(&file->fields, file->layout.by);
    size_t size = (size_t)file->options->cards;
    bool goes_on = goes_on_with_group(file);
    SH_TRY(make_room_for_items(file, error));
    for (int i = 0; i < file->count; i++) {
        size_t length = out->rows ? file->used - out->starts[out->rows - 1] : 0;
        bool opens_row = size ? length % size == 0 : i == 0 && !goes_on;
        bool has_new_label = file->layout.by >= 0 && sh_length_of(label) &&
                             !is_kept_text(&file->labels, file->last_label, label);
        bool has_new_group = file->layout.group >= 0 && i == 0 && !goes_on;
        if (!opens_row && (has_new_label || has_new_group))
            return SH_REFUSE_AS(error, "throws.deal_left_open", length);
        if (!opens_row && length == SH_MAX_DRAWS)
            return SH_FAIL_AS(error, SH_TOO_LARGE, "source.too_many_draws");
        if (opens_row) out->starts[out->rows++] = file->used;
        if (opens_row && file->layout.by >= 0) {
            file->last_label = file->labels.length;
            sh_write(&file->labels, "%.*s%c", (int)sh_length_of(label), label.start, '\0');
        }
        out->items[file->used++] = file->row[i];
    }
    out->starts[out->rows] = file->used;
    return SH_OK;
}

static sh_status read_item_line(item_file *file, sh_line line, sh_error *error)
{
    sh_error cause;
    sh_split_line(line.text, file->layout.separator, &file->fields);
    sh_status status = sh_in_line(&file->lines, line, read_item_fields(file, &cause), &cause);
    if (status == SH_OK) return sh_in_line(&file->lines, line, keep_items(file, error), error);
    if (status != SH_INVALID || !file->options->skip_bad) return sh_pass_on(error, status, &cause);
    sh_pass_over(&file->passed, SH_BAD_ROW, line.number);
    sh_write(&file->skipped, "%s\n", cause.message);
    return SH_OK;
}

static sh_status finish_item_file(item_file *file, uint64_t lines, sh_error *error)
{
    enum { FEW_BAD_ROWS = 3 };
    sh_item_record *out = file->out;
    const char *name = file->lines.window.name;
    uint64_t bad = file->passed.counts[SH_BAD_ROW];
    size_t size = (size_t)file->options->cards;
    if (out->rows == 0) return SH_REFUSE_AS(error, "throws.no_items", name);
    if (bad > FEW_BAD_ROWS && 5 * bad > lines)
        return SH_REFUSE_AS(error, "throws.mostly_bad", name, sh_grouped(bad).text);
    if (size && file->used % size)
        return SH_REFUSE_AS(error, "throws.left_over", name, sh_grouped(file->used).text, size);
    sh_text reading = {0};
    SH_SAY(&reading, "throws.reading", sh_quote(name).text, sh_grouped(file->used).text,
           sh_grouped(out->rows).text, file->layout.columns_in_words);
    sh_write_passed_lines(&reading, &file->passed);
    SH_TRY(sh_text_finish(&reading, &out->reading, error));
    sh_write(&file->skipped, "%s", "");
    sh_text skipped = file->skipped, labels = file->labels;
    file->skipped = (sh_text){0};
    SH_TRY(sh_text_finish(&skipped, &out->skipped, error));
    file->labels = (sh_text){0};
    if (file->layout.by >= 0) SH_TRY(sh_text_finish(&labels, &out->labels, error));
    return file->group.failed ? SH_OUT_OF_MEMORY(error) : SH_OK;
}

static sh_status read_item_lines(item_file *file, const sh_file *origin, const sh_run *run,
                                 sh_error *error)
{
    SH_TRY(sh_open_lines(&file->lines, origin, error));
    SH_TRY(sh_find_item_layout(&file->lines, file->source, file->options, file->row, &file->layout,
                               error));
    sh_pacer pacer = sh_pacer_start(run);
    uint64_t above = (uint64_t)file->layout.lines_above;
    for (uint64_t count = 1;; count++) {
        sh_line line;
        SH_TRY(sh_next_line(&file->lines, &line, error));
        if (!line.text.start) return finish_item_file(file, count - 1 - above, error);
        if (count > above)
            SH_TRY(read_item_line(file, line, error));
        else
            sh_pass_over(&file->passed, count == above ? SH_HEADER_LINE : SH_TITLE_LINE,
                         line.number);
        if (count % 1024 == 0) SH_TRY(sh_pace(&pacer, 0.5, error));
    }
}

sh_status sh_read_items(const sh_file *file, const sh_source *source,
                        const sh_read_options *options, const sh_run *run, sh_item_record *out,
                        sh_error *error)
{
    *out = (sh_item_record){0};
    if (options->cards < 0 || options->cards > SH_MAX_DRAWS)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "source.too_many_draws");
    item_file *reader = calloc(1, sizeof *reader);
    if (!reader) return SH_OUT_OF_MEMORY(error);
    reader->source = source;
    reader->options = options;
    reader->out = out;
    sh_status status = read_item_lines(reader, file, run, error);
    sh_close_lines(&reader->lines);
    free(reader->labels.data);
    free(reader->skipped.data);
    free(reader->group.data);
    free(reader);
    if (status != SH_OK) sh_item_record_free(out);
    return status;
}
