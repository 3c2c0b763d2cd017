#include "histories/pokernow_log.h"

#include "base/integers.h"
#include "histories/labels.h"

#include <math.h>
#include <stdlib.h>

enum { LONGEST_LOG_HEADER = 200, LONGEST_LOG_FIELD = 40, LONGEST_ORDER = 18 };

/* The site's orders are hundredths of a millisecond since 1970. */
#define ORDERS_A_SECOND 1e5

typedef struct {
    char separator;
    int width, entry, at, order; /* places */
} log_columns;

static const log_columns usual_log_columns = {',', .width = 3, .entry = 0, .at = 1, .order = 2};

typedef struct {
    uint64_t order, number;
    int64_t turn;  /* among lines of one order */
    size_t offset; /* of the entry in the log's text. The time follows it */
    uint32_t entry_length, time_length;
} log_line;

typedef struct {
    log_columns columns;
    char *text;
    size_t used, size;
    log_line *lines;
    size_t count, next;
} sh_log;

void sh_log_free(void *state)
{
    sh_log *log = state;
    free(log->text);
    free(log->lines);
    free(log);
}

static sh_span without_quotes(sh_span field)
{
    if (sh_length_of(field) < 2 || *field.start != '"' || field.end[-1] != '"') return field;
    return (sh_span){field.start + 1, field.end - 1};
}

static sh_span take_first_field(sh_span *line, char separator)
{
    sh_span field = sh_up_to(*line, separator);
    line->start = field.end + (field.end < line->end);
    return without_quotes(field);
}

/* No field but the entry is longer than LONGEST_LOG_FIELD. */
static sh_span take_last_field(sh_span *line, char separator)
{
    sh_span rest = {line->end - sh_min_u64(sh_length_of(*line), LONGEST_LOG_FIELD), line->end};
    const char *last = NULL;
    while ((rest.start = sh_up_to(rest, separator).end) < rest.end) last = rest.start++;
    if (!last) return rest;
    line->end = last;
    return without_quotes((sh_span){last + 1, rest.end});
}

static bool read_log_header(sh_span line, log_columns *out)
{
    if (sh_length_of(line) == 0 || sh_length_of(line) > LONGEST_LOG_HEADER) return false;
    if (sh_is_numeral(line.end[-1]) || !sh_find_text(line, "entry")) return false;
    for (const char *separator = ",;\t"; *separator; separator++) {
        log_columns found = {*separator, .entry = -1, .at = -1, .order = -1};
        for (sh_span rest = line; rest.start < rest.end; found.width++) {
            sh_span name = sh_without_blanks(take_first_field(&rest, *separator));
            if (sh_is_text(name, "entry")) found.entry = found.width;
            if (sh_is_text(name, "at")) found.at = found.width;
            if (sh_is_text(name, "order")) found.order = found.width;
        }
        found.width += line.end[-1] == *separator;
        if (found.entry < 0 || found.at < 0 || found.order < 0) continue;
        *out = found;
        return true;
    }
    return false;
}

/* Such as "12", or nothing for an entry that opens no hand. */
static sh_span number_of_logged_hand(sh_span entry)
{
    if (!sh_pass(&entry, "-- starting hand #")) return (sh_span){entry.start, entry.start};
    return sh_up_to(entry, ' ');
}

bool sh_is_log_line(sh_span line)
{
    if (read_log_header(line, &(log_columns){0})) return true;
    sh_pass(&line, "\"");
    return sh_length_of(number_of_logged_hand(line)) > 0;
}

typedef struct {
    sh_span entry, at, order;
} log_fields;

/* Only the entry can hold a separator, so the other fields are taken from both ends. */
static log_fields split_log_line(sh_span line, const log_columns *columns)
{
    log_fields fields = {line, {line.end, line.end}, {line.end, line.end}};
    for (int i = 0; i + 1 < columns->width; i++) {
        bool is_before = i < columns->entry;
        int place = is_before ? i : columns->width - 1 - (i - columns->entry);
        sh_span field = is_before ? take_first_field(&fields.entry, columns->separator)
                                  : take_last_field(&fields.entry, columns->separator);
        if (place == columns->at) fields.at = field;
        if (place == columns->order) fields.order = field;
    }
    return fields;
}

/* A spreadsheet may have made "1.74E+14" of it, and then the time serves. 0 if neither does. */
static uint64_t order_of_line(log_fields fields)
{
    uint64_t order = 0;
    const char *at = fields.order.start;
    if (sh_length_of(fields.order) <= LONGEST_ORDER)
        for (; at < fields.order.end && sh_is_numeral(*at); at++)
            order = 10 * order + (uint64_t)(*at - '0');
    if (at == fields.order.end && at > fields.order.start) return order;
    double time = sh_scan_time(fields.at);
    return time > 0 && isfinite(time) ? (uint64_t)(time * ORDERS_A_SECOND) : 0;
}

/* Returns the end of the copy, in which doubled quotes are single. */
static char *copy_log_entry(sh_span entry, char *out)
{
    bool is_quoted = sh_starts_with(entry, "\"");
    if (is_quoted) entry = without_quotes(entry);
    while (entry.start < entry.end) {
        sh_span piece = is_quoted ? sh_up_to(entry, '"') : entry;
        piece.end += piece.end < entry.end;
        memcpy(out, piece.start, sh_length_of(piece));
        out += sh_length_of(piece);
        entry.start = piece.end;
        sh_pass(&entry, "\"");
    }
    return out;
}

static sh_status keep_log_line(sh_log *log, sh_span line, uint64_t number, sh_error *error)
{
    if (log->size - log->used < sh_length_of(line)) {
        size_t size = 2 * log->size + SH_HISTORY_REACH;
        char *text = realloc(log->text, size);
        if (!text) return SH_OUT_OF_MEMORY(error);
        log->text = text;
        log->size = size;
    }
    SH_TRY(sh_make_room(&log->lines, log->count, sizeof *log->lines, error));
    log_fields fields = split_log_line(line, &log->columns);
    uint64_t order = order_of_line(fields);
    if (order == 0 && log->count > 0 && sh_length_of(fields.order) == 0)
        order = log->lines[log->count - 1].order;
    char *start = log->text + log->used, *end = copy_log_entry(fields.entry, start);
    memcpy(end, fields.at.start, sh_length_of(fields.at));
    log->lines[log->count++] = (log_line){.order = order,
                                          .number = number,
                                          .offset = log->used,
                                          .entry_length = (uint32_t)(end - start),
                                          .time_length = (uint32_t)sh_length_of(fields.at)};
    log->used += (size_t)(end - start) + sh_length_of(fields.at);
    return SH_OK;
}

static sh_span entry_of_line(const sh_log *log, const log_line *line)
{
    return (sh_span){log->text + line->offset, log->text + line->offset + line->entry_length};
}

static int compare_log_lines(const void *first, const void *second)
{
    const log_line *a = first, *b = second;
    if (a->order != b->order) return a->order < b->order ? -1 : 1;
    return a->turn < b->turn ? -1 : a->turn > b->turn;
}

/* Downloads that overlap may have been pasted together. */
static void drop_repeated_lines(sh_log *log)
{
    size_t kept = 1;
    for (const log_line *line = log->lines + 1; line < log->lines + log->count; line++) {
        const log_line *last = &log->lines[kept - 1];
        if (line->order != last->order || llabs(line->turn - last->turn) == 1 ||
            !sh_same_text(entry_of_line(log, line), entry_of_line(log, last)))
            log->lines[kept++] = *line;
    }
    log->count = kept;
}

/* Lines of one order go in the direction in which most of the file does. */
static void put_log_in_order(sh_log *log)
{
    log_line *lines = log->lines;
    size_t rises = 0, falls = 0;
    for (size_t i = 1; i < log->count; i++) {
        rises += lines[i].order > lines[i - 1].order;
        falls += lines[i].order < lines[i - 1].order;
    }
    for (size_t i = 0; rises <= falls && 2 * i + 1 < log->count; i++) {
        log_line newer = lines[i];
        lines[i] = lines[log->count - 1 - i];
        lines[log->count - 1 - i] = newer;
    }
    if (rises == 0 || falls == 0) return;
    for (size_t i = 0; i < log->count; i++) lines[i].turn = (int64_t)i;
    qsort(lines, log->count, sizeof *lines, compare_log_lines);
    drop_repeated_lines(log);
}

static sh_status load_next_log(sh_history_file *file, sh_log *log, sh_error *error)
{
    sh_window *window = &file->window;
    log->used = log->count = log->next = 0;
    for (;;) {
        SH_TRY(sh_look_ahead(window, SH_HISTORY_REACH, error));
        if (window->unread.start == window->unread.end) break;
        sh_span rest = window->unread, line = sh_pass_history_line(&rest, file->line_end);
        if (rest.start - window->unread.start > SH_MAX_HISTORY_BYTES)
            return sh_refuse_long_hand(file, file->lines_read + 1, error);
        bool is_header = read_log_header(line, &log->columns);
        if (is_header && log->count > 0) break;
        file->lines_read++;
        file->passed += (double)(rest.start - window->unread.start);
        window->unread = rest;
        if (!is_header && sh_length_of(line) > 0)
            SH_TRY(keep_log_line(log, line, file->lines_read, error));
    }
    put_log_in_order(log);
    return SH_OK;
}

sh_status sh_next_logged_hand(sh_history_file *file, sh_hand_lines *out, sh_error *error)
{
    out->count = 0;
    sh_log *log = file->state;
    if (!log) {
        file->state = log = calloc(1, sizeof *log);
        if (!log) return SH_OUT_OF_MEMORY(error);
        log->columns = usual_log_columns;
    }
    if (log->next == log->count) SH_TRY(load_next_log(file, log, error));
    if (log->count == 0) return SH_OK;

    const log_line *first = &log->lines[log->next];
    sh_span opening = entry_of_line(log, first), number = number_of_logged_hand(opening);
    out->time = (sh_span){opening.end, opening.end + first->time_length};
    out->is_redealt = false;
    for (; log->next < log->count; log->next++) {
        sh_span entry = entry_of_line(log, &log->lines[log->next]);
        if (out->count > 0 && sh_length_of(number_of_logged_hand(entry)) > 0) {
            out->is_redealt = sh_same_text(number, number_of_logged_hand(entry));
            break;
        }
        if (out->count == SH_MAX_HISTORY_LINES)
            return sh_refuse_long_hand(file, first->number, error);
        out->numbers[out->count] = log->lines[log->next].number;
        out->at[out->count++] = entry;
    }
    /* A download starts wherever the site's limit on lines falls. */
    file->may_be_cut = log->next == log->count || sh_length_of(number) == 0;
    return SH_OK;
}
