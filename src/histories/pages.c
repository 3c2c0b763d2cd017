#include "histories/pages.h"

#include "records/file_kinds.h"
#include "streams/binary_files.h"
#include "streams/file.h"
#include "words/text.h"

enum { LINES_TO_RECOGNISE = 100, HISTORY_WINDOW = 4 * SH_HISTORY_REACH };

static const sh_history_format *recognise_history(sh_span text, char line_end)
{
    static const sh_history_format *const formats[] = {
        &sh_stars_format, &sh_bovada_format, &sh_phh_format, &sh_pokernow_format, &sh_ohh_format};
    for (int i = 0; i < LINES_TO_RECOGNISE && text.start < text.end; i++) {
        sh_span line = sh_pass_history_line(&text, line_end);
        for (size_t f = 0; f < SH_COUNT_OF(formats); f++)
            if (formats[f]->recognises(line)) return formats[f];
    }
    return NULL;
}

sh_status sh_open_history(sh_history_file *history, const sh_file *file, sh_error *error)
{
    *history = (sh_history_file){.size = (double)file->length};
    SH_TRY(sh_open_window(&history->window, file, HISTORY_WINDOW, error));
    SH_TRY(sh_check_text(&history->window, error));
    if (history->window.opened) history->size = sh_file_size(file->path);
    sh_span *text = &history->window.unread;
    sh_pass(text, "\xEF\xBB\xBF");
    history->line_end = sh_up_to(*text, '\n').end < text->end ? '\n' : '\r';
    history->format = recognise_history(*text, history->line_end);
    if (history->format || sh_length_of(sh_without_blanks(*text)) == 0) return SH_OK;
    SH_TRY(sh_refuse_other_site(history->window.name, *text, error));
    sh_status status = SH_REFUSE_AS(error, "history.unknown_format", history->window.name);
    sh_blame_odd_spaces(text, 1, error);
    return status;
}

void sh_close_history(sh_history_file *history)
{
    sh_close_window(&history->window);
    if (history->state) history->format->release(history->state);
}

void sh_blame_odd_spaces(const sh_span *lines, int count, sh_error *error)
{
    int line = 0;
    while (line < count && !sh_find_text(lines[line], "\xC2\xA0")) line++;
    if (line < count) SH_LOCATE(error, "history.odd_spaces");
}

bool sh_holds_histories(const sh_file *file)
{
    sh_history_file history;
    bool known = sh_open_history(&history, file, NULL) == SH_OK && history.format;
    sh_close_history(&history);
    return known;
}

sh_status sh_refuse_long_hand(const sh_history_file *history, uint64_t line, sh_error *error)
{
    return SH_FAIL_AS(error, SH_TOO_LARGE, "history.hand_too_long", history->window.name, line,
                      sh_grouped(SH_MAX_HISTORY_LINES).text, sh_grouped(SH_MAX_HISTORY_BYTES).text);
}

sh_status sh_next_hand_lines(sh_history_file *history, sh_hand_lines *out, sh_error *error)
{
    sh_window *file = &history->window;
    out->count = 0;
    SH_TRY(sh_look_ahead(file, SH_HISTORY_REACH, error));
    const char *start = file->unread.start;
    while (file->unread.start < file->unread.end) {
        sh_span rest = file->unread, line = sh_pass_history_line(&rest, history->line_end);
        if (out->count > 0 && history->format->opens_hand(line)) break;
        if (out->count == SH_MAX_HISTORY_LINES || rest.start - start > SH_MAX_HISTORY_BYTES)
            return sh_refuse_long_hand(history, history->lines_read + 1 - (uint64_t)out->count,
                                       error);
        out->numbers[out->count] = ++history->lines_read;
        out->at[out->count++] = line;
        file->unread = rest;
    }
    history->may_be_cut = file->unread.start == file->unread.end;
    history->ends_mid_line =
        history->may_be_cut && out->count > 0 && file->unread.end[-1] != history->line_end;
    history->passed += (double)(file->unread.start - start);
    return SH_OK;
}
