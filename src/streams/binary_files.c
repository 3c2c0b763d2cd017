#include "streams/binary_files.h"

sh_status sh_refuse_binary(const char *name, sh_span head, sh_error *error)
{
    static const struct {
        const char *mark, *code;
    } kinds[] = {{"PK\3\4", "file.spreadsheet"},
                 {"\xD0\xCF\x11\xE0", "file.spreadsheet"},
                 {"\x1F\x8B", "file.compressed"},
                 {"\x28\xB5\x2F\xFD", "file.compressed"},
                 {"\3757zXZ", "file.compressed"},
                 {"PAR1\x15", "file.parquet"},
                 {"ARROW1", "file.arrow"},
                 {"SQLite format", "file.sqlite"},
                 {"%PDF-", "file.pdf"}};
    for (size_t i = 0; i < SH_COUNT_OF(kinds); i++)
        if (sh_starts_with(head, kinds[i].mark)) return SH_REFUSE_AS(error, kinds[i].code, name);
    return SH_OK;
}

sh_status sh_check_text(const sh_window *window, sh_error *error)
{
    SH_TRY(sh_refuse_binary(window->name, window->unread, error));
    size_t head = sh_length_of(window->unread) < 1024 ? sh_length_of(window->unread) : 1024;
    if (!memchr(window->unread.start, 0, head)) return SH_OK;
    return SH_REFUSE_AS(error, "file.utf16", window->name);
}
