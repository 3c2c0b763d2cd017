/* A file as lines, and a line as fields. Every reader of users' files stands on this. */
#ifndef SH_RECORDS_LINES_H
#define SH_RECORDS_LINES_H

#include "streams/window.h"

#include <stdio.h>

typedef struct {
    sh_span text; /* starts at NULL after the last line */
    uint64_t number;
    bool is_comment;
} sh_line;

typedef struct {
    sh_window window;
    uint64_t lines_read;
    bool gives_comments; /* as lines, where they are otherwise passed over */
} sh_lines;

/* Refuses workbooks and other files that are not text. Close it in any case. */
SH_MUST_CHECK sh_status sh_open_lines(sh_lines *lines, const sh_file *file, sh_error *error);
void sh_close_lines(sh_lines *lines);

/* The next line that is no comment and has more than separators. It lasts until the next call. A
 * quoted field may run over several lines. */
SH_MUST_CHECK sh_status sh_next_line(sh_lines *lines, sh_line *out, sh_error *error);

/* Up to `most` of the next lines, without passing them. They last until sh_next_line is called. */
SH_MUST_CHECK sh_status sh_peek_lines(const sh_lines *lines, sh_line *out, int most, int *count,
                                      sh_error *error);

/* Passes a status on, and puts the file and the line in front of a failure's message. A line that
 * is not UTF-8 is blamed on the encoding. */
SH_MUST_CHECK sh_status sh_in_line(const sh_lines *lines, sh_line line, sh_status status,
                                   sh_error *error);

enum { SH_MAX_FIELDS = 1024 };

/* Without their quotes and the spaces around them. */
typedef struct {
    int count;
    sh_span at[SH_MAX_FIELDS];
} sh_fields;

/* A space stands for any run of blanks, and 0 leaves the line whole. The last field takes any
 * excess. */
void sh_split_line(sh_span line, char separator, sh_fields *out);

static inline sh_span sh_field_at(const sh_fields *fields, int place)
{
    static const char nothing[] = "";
    return place >= 0 && place < fields->count ? fields->at[place] : (sh_span){nothing, nothing};
}

/* Takes the next word off the front of the text. Blanks, commas, quotes and brackets part words. */
bool sh_next_word(sh_span *text, sh_span *word);

/* Where `wanted` first stands in the text, or NULL. */
const char *sh_find_text(sh_span text, const char *wanted);

/* Whether the text is one of the words in a list that ends with NULL, however it is written. */
bool sh_is_one_of(sh_span text, const char *const *words);

/* The place of a column among `width`. A header may be empty, or lack a name for a first column. */
SH_MUST_CHECK sh_status sh_find_column(const sh_file_column *column, const sh_fields *header,
                                       int width, int *out, sh_error *error);

/* Reads a whole number as people write it: "1405", "1,405", "1 405", "1.405", "1405.0", "1e+06". */
bool sh_parse_count(sh_span text, uint64_t *out);

#endif
