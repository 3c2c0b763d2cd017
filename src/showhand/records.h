/* Reading files as people save them. */
#ifndef SHOWHAND_RECORDS_H
#define SHOWHAND_RECORDS_H

#include "counts.h"
#include "distribution.h"
#include "sources.h"

enum { SH_MAX_LINE = 65536 };

/* Writes the next bytes of a file to `buffer`, at most `room` of them, and sets `length` to their
 * number, which is 0 only at the end. It is called on the calling thread, and not again after the
 * end or a failure. Any status but SH_OK fails the reader, which passes on the reason if the
 * callback wrote one to `error->message`. */
typedef sh_status sh_read_bytes(void *context, char *buffer, size_t room, size_t *length,
                                sh_error *error);

/* UTF-8 text, from the first of `text`, `read` and `path` that is set. Messages use `name`.
 *
 *     (sh_file){.name = "game", .path = "game.csv"}
 *     (sh_file){.name = "game", .text = bytes, .length = size}
 *     (sh_file){.name = "game", .read = unpack, .context = archive}
 *
 * A reader holds at most 2 MB of it at a time. On Windows, `path` is UTF-8 too. */
typedef struct {
    const char *name, *path;
    const char *text;
    size_t length;
    sh_read_bytes *read;
    void *context;
} sh_file;

/* By its name in the header, or if that is NULL, by its place from 0. */
typedef struct {
    const char *name;
    int place;
} sh_file_column;

typedef struct {
    const char *format; /* "auto", "text", "numbers" or "uci" */
    int first_card;     /* the number of the ace of spades: 0, 1, or -1 to tell from the file */
    const sh_file_column *columns; /* those with cards; none to find them */
    size_t column_count;
    const sh_file_column *group; /* NULL, or a column that is equal in the rows of one shuffle */
    int cards;     /* split or join the rows into hands of this many; 0 for a hand a row */
    bool skip_bad; /* list bad rows, and go on */
    const sh_file_column *by; /* NULL, or a column of labels to keep */
} sh_read_options;

typedef struct {
    sh_card *cards;
    size_t rows;
    int cards_per_row;
    int shared;      /* the cards of a board that end each row, where it had columns of its own */
    int32_t *groups; /* for each row, from 0; NULL unless rows were split or grouped */
    char *skipped;   /* a message for each bad row, a line each */
    char *reading;   /* how the file was read, as a phrase (see words.h): a sentence a line */
    char *labels; /* with `by`, or seats in columns: that of each row, each ended by a null byte */
} sh_record;

/* The format, the numbering and the columns are found from the file, and a bad row is an error. */
SH_API void sh_read_options_init(sh_read_options *options);

/* Reads a file of hands. Release the result with sh_record_free. Cost: linear in the file, with
 * memory only for the result. */
SH_API SH_MUST_CHECK sh_status sh_read_hands(const sh_file *file, const sh_rules *rules,
                                             const sh_read_options *options, const sh_run *run,
                                             sh_record *out, sh_error *error);

/* Releases what sh_read_hands made. Also safe after a failed read. */
SH_API void sh_record_free(sh_record *record);

typedef struct {
    uint16_t *items; /* as sh_source_item numbers them, row after row */
    size_t *starts;  /* of each row, and one more for the end */
    size_t rows;
    char *skipped, *reading, *labels; /* as in sh_record */
} sh_item_record;

/* Reads a file of a source's items. A deal is a line; or the lines of one `group`; or `cards` items
 * in a row. Deals may differ in length. Release the result with sh_item_record_free. */
SH_API SH_MUST_CHECK sh_status sh_read_items(const sh_file *file, const sh_source *source,
                                             const sh_read_options *options, const sh_run *run,
                                             sh_item_record *out, sh_error *error);

/* Releases what sh_read_items made. Also safe after a failed read. */
SH_API void sh_item_record_free(sh_item_record *record);

/* Reads a table of labels and counts. `column` is that of the counts, or NULL to find it. `exact`
 * is the exact answer to the question, from sh_query_count, and `out` gets its cells. A cell that
 * is left out counts 0 only if that is believable, or a stated total confirms it. One that cannot
 * be 0 gets the rest of that total. Release the result with sh_counts_free. */
SH_API SH_MUST_CHECK sh_status sh_read_counts(const sh_file *file, const sh_counts *exact,
                                              const sh_file_column *column, sh_counts **out,
                                              sh_error *error);

/* What a file that starts with these bytes must be unpacked from: "gzip", "bzip2", "xz", "zip"
 * (which may be an Excel workbook), "xls" or "parquet". NULL for any other. */
SH_API const char *sh_file_packing(const char *head, size_t length);

/* Chooses the encoding of a file whose first bytes are `head->text`, so that the caller can
 * convert it to UTF-8. A byte-order mark overrides `declared`, which may be NULL. `out` is set
 * to a name that iconv knows, or to `declared` itself, or to NULL for UTF-8. Fails, saying what
 * to do, for a workbook, a compressed file and the like. */
SH_API SH_MUST_CHECK sh_status sh_file_encoding(const sh_file *head, const char *declared,
                                                const char **out, sh_error *error);

/* A table in memory, such as a data frame, or some of its rows. A name or a cell may be NULL. */
typedef struct {
    size_t rows, columns;
    const char *const *names;
    const char *const *cells; /* column after column */
} sh_frame;

typedef struct {
    size_t count;   /* of the columns that hold cards */
    bool has_seats; /* each row is a whole deal, which only sh_read_hands reads */
    bool plain;     /* their cells are cards as they stand; else they need sh_read_hands */
    char *reading;  /* which were chosen, as a phrase. Release it with sh_free */
} sh_frame_cards;

/* Finds the columns that hold cards, by the rule that sh_read_hands has for files, and writes
 * their places from 0. `places` needs room for every column. Fails if there are none, or if a
 * column could be cards or something else. */
SH_API SH_MUST_CHECK sh_status sh_find_card_columns(const sh_frame *frame, int *places,
                                                    sh_frame_cards *out, sh_error *error);

#endif
