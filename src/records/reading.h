/* Saying how a file of hands was read. */
#ifndef SH_RECORDS_READING_H
#define SH_RECORDS_READING_H

#include "records/layout.h"

typedef enum {
    SH_TITLE_LINE,
    SH_HEADER_LINE,
    SH_COMMENT_LINE,
    SH_TOTAL_LINE,
    SH_LINE_WITHOUT_DEAL,
    SH_REPEATED_DEAL,
    SH_BAD_ROW,
    SH_KINDS_OF_LINE
} sh_kind_of_line;

enum { SH_LINES_LISTED = 8 };

/* The lines that gave no hand: how many of each kind, and the first few. Starts as zeros. */
typedef struct {
    uint64_t counts[SH_KINDS_OF_LINE], numbers[SH_KINDS_OF_LINE][SH_LINES_LISTED];
} sh_passed_lines;

void sh_pass_over(sh_passed_lines *passed, sh_kind_of_line kind, uint64_t number);

void sh_write_passed_lines(sh_text *text, const sh_passed_lines *passed);

/* Writes `record->reading`. */
SH_MUST_CHECK sh_status sh_write_reading(const char *name, const sh_layout *layout,
                                         const sh_passed_lines *passed, sh_record *record,
                                         sh_error *error);

#endif
