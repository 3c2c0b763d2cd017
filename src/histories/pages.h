/* A file of histories, a hand at a time. Only a window of it is in memory. */
#ifndef SH_HISTORIES_PAGES_H
#define SH_HISTORIES_PAGES_H

#include "histories/formats.h"

typedef struct {
    sh_window window;
    const sh_history_format *format; /* NULL for an empty file */
    char line_end;
    double size, passed; /* in bytes; the size is 0 if it is unknown */
    uint64_t lines_read;
    uint64_t first_line; /* of the hand at hand */
    bool is_newest;      /* that hand may still be being written */
    bool ends_mid_line;
} sh_history_file;

/* Fails if the format is unknown. Close `window` in any case. */
SH_MUST_CHECK sh_status sh_open_history(sh_history_file *history, const sh_file *file,
                                        sh_error *error);

/* Adds to the error if the text has no-break spaces, which no site writes between its words. */
void sh_blame_odd_spaces(sh_span text, sh_error *error);

/* The lines of the next hand, or of what stands before the first. None at the end of the file. */
SH_MUST_CHECK sh_status sh_next_hand_lines(sh_history_file *history, sh_hand_lines *out,
                                           sh_error *error);

#endif
