/* The encoding of a file, from its byte-order mark or from the name that a user gives. */
#include "records/lines.h"
#include "streams/binary_files.h"

/* By a name that iconv and Python both know. */
static const char *choose_encoding(sh_span head, const char *declared)
{
    /* Windows writes a few characters beyond each of the Asian standards. */
    static const struct {
        const char *name, *aliases[8];
    } encodings[] = {{NULL, {"utf-8", "utf-8-sig", "utf-8-bom"}},
                     {"CP950", {"big5", "big5-tw", "csbig5", "ms950", "windows-950"}},
                     {"GB18030", {"gbk", "gb2312", "euc-cn", "cp936", "ms936", "windows-936"}},
                     {"CP932", {"shift-jis", "sjis", "csshiftjis", "ms932", "windows-31j"}},
                     {"ISO-8859-1", {"latin-1"}},
                     {"UTF-16LE", {"utf-16-le", "utf-16"}},
                     {"UTF-32LE", {"utf-32-le", "utf-32"}},
                     {"UTF-16BE", {"utf-16-be"}}};
    if (sh_length_of(head) >= 4 &&
        (memcmp(head.start, "\xFF\xFE\0\0", 4) == 0 || memcmp(head.start, "\0\0\xFE\xFF", 4) == 0))
        return "UTF-32";
    if (sh_starts_with(head, "\xFF\xFE") || sh_starts_with(head, "\xFE\xFF")) return "UTF-16";
    if (sh_starts_with(head, "\xEF\xBB\xBF") || !declared || !*declared) return NULL;
    for (size_t i = 0; i < SH_COUNT_OF(encodings); i++)
        if (sh_is_one_of(sh_span_of(declared), encodings[i].aliases)) return encodings[i].name;
    return declared;
}

sh_status sh_file_encoding(const sh_file *head, const char *declared, const char **out,
                           sh_error *error)
{
    if (!head->text) return SH_REFUSE_AS(error, "file.head_needed");
    sh_span bytes = {head->text, head->text + head->length};
    SH_TRY(sh_refuse_binary(head->name, bytes, error));
    *out = choose_encoding(bytes, declared);
    return SH_OK;
}
