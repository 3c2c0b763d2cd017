/* A file of histories, a hand at a time. Only a window of it is in memory. */
#ifndef SH_HISTORIES_PAGES_H
#define SH_HISTORIES_PAGES_H

#include "histories/formats.h"

enum { SH_HISTORY_REACH = 2 * SH_MAX_HISTORY_BYTES }; /* a whole hand, and the line after it */

typedef struct sh_history_file {
    sh_window window;
    const sh_history_format *format; /* NULL for an empty file */
    char line_end;
    double size, passed; /* in bytes; the size is 0 if it is unknown */
    uint64_t lines_read;
    bool may_be_cut; /* the hand at hand stands at an end of the file */
    bool ends_mid_line;
    void *state; /* of its format */
} sh_history_file;

/* Fails if the format is unknown. Close it in any case. */
SH_MUST_CHECK sh_status sh_open_history(sh_history_file *history, const sh_file *file,
                                        sh_error *error);
void sh_close_history(sh_history_file *history);

/* Takes a line off the text, and gives it without blanks at either end. */
static inline sh_span sh_pass_history_line(sh_span *text, char line_end)
{
    sh_span line = sh_up_to(*text, line_end);
    text->start = line.end + (line.end < text->end);
    sh_pass(&line, "\xEF\xBB\xBF");
    return sh_without_blanks(line);
}

/* Adds to the error if a line has no-break spaces, which no site writes between its words. */
void sh_blame_odd_spaces(const sh_span *lines, int count, sh_error *error);

SH_MUST_CHECK sh_status sh_refuse_long_hand(const sh_history_file *history, uint64_t line,
                                            sh_error *error);

/* The `next_hand` of a format in which each hand has a line that opens it. */
SH_MUST_CHECK sh_status sh_next_hand_lines(sh_history_file *history, sh_hand_lines *out,
                                           sh_error *error);

#endif
