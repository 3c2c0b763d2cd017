#include "streams/binary_files.h"

typedef struct {
    const char *mark;
    const char *packing; /* NULL if R and Python do not unpack it */
    const char *code;    /* for refusing it */
} binary_kind;

static const binary_kind *binary_kind_of(sh_span head)
{
    static const binary_kind kinds[] = {{"PK\3\4", "zip", "file.spreadsheet"},
                                        {"\xD0\xCF\x11\xE0", "xls", "file.spreadsheet"},
                                        {"\x1F\x8B", "gzip", "file.compressed"},
                                        {"\3757zXZ", "xz", "file.compressed"},
                                        {"\x28\xB5\x2F\xFD", NULL, "file.compressed"},
                                        {"PAR1\x15", "parquet", "file.parquet"},
                                        {"ARROW1", NULL, "file.arrow"},
                                        {"SQLite format", NULL, "file.sqlite"},
                                        {"%PDF-", NULL, "file.pdf"}};
    static const binary_kind bzip2 = {"1AY&SY", "bzip2", "file.compressed"};
    for (size_t i = 0; i < SH_COUNT_OF(kinds); i++)
        if (sh_starts_with(head, kinds[i].mark)) return &kinds[i];
    if (!sh_pass(&head, "BZh") || head.start++ == head.end) return NULL; /* a digit follows */
    return sh_starts_with(head, bzip2.mark) ? &bzip2 : NULL;
}

const char *sh_file_packing(const char *head, size_t length)
{
    const binary_kind *kind = binary_kind_of((sh_span){head, head + length});
    return kind ? kind->packing : NULL;
}

sh_status sh_refuse_binary(const char *name, sh_span head, sh_error *error)
{
    const binary_kind *kind = binary_kind_of(head);
    return kind ? SH_REFUSE_AS(error, kind->code, name) : SH_OK;
}

sh_status sh_check_text(const sh_window *window, sh_error *error)
{
    SH_TRY(sh_refuse_binary(window->name, window->unread, error));
    size_t head = sh_length_of(window->unread) < 1024 ? sh_length_of(window->unread) : 1024;
    if (!memchr(window->unread.start, 0, head)) return SH_OK;
    return SH_REFUSE_AS(error, "file.utf16", window->name);
}
