#include "records/file_kinds.h"

#include "records/field.h"

static sh_status refuse_binary(const char *name, sh_span head, sh_error *error)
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
    SH_TRY(refuse_binary(window->name, window->unread, error));
    size_t head = sh_length_of(window->unread) < 1024 ? sh_length_of(window->unread) : 1024;
    if (!memchr(window->unread.start, 0, head)) return SH_OK;
    return SH_REFUSE_AS(error, "file.utf16", window->name);
}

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
    SH_TRY(refuse_binary(head->name, bytes, error));
    *out = choose_encoding(bytes, declared);
    return SH_OK;
}

/* A history has lines of play, with no cards in them. */
sh_status sh_refuse_history(const char *name, const sh_line *lines, int count, sh_error *error)
{
    static const char *const marks[] = {": folds",    ": calls",         ": checks",
                                        ": raises",   ": posts ",        "*** HOLE CARDS",
                                        "variant = ", "-- starting hand"};
    for (const sh_line *line = lines; line < lines + count; line++) {
        for (size_t i = 0; i < SH_COUNT_OF(marks); i++) {
            if (!sh_find_text(line->text, marks[i]) ||
                sh_sight_cards(SH_FORMAT_TEXT, line->text).cards > 1)
                continue;
            return SH_REFUSE_AS(error, "file.hand_history", name, line->number,
                                sh_quote_span(line->text).text);
        }
    }
    return SH_OK;
}

static bool is_starting_hand(sh_span word)
{
    return sh_length_of(word) == 3 && (word.start[2] == 's' || word.start[2] == 'o') &&
           memchr(SH_RANK_LETTERS, word.start[0], SH_RANKS) &&
           memchr(SH_RANK_LETTERS, word.start[1], SH_RANKS);
}

sh_status sh_refuse_starting_hands(const char *name, const sh_line *lines, int count,
                                   sh_error *error)
{
    int found = 0;
    sh_span example = {NULL, NULL};
    for (int line = count; line-- > 0;) {
        for (sh_span rest = lines[line].text, word; sh_next_word(&rest, &word);) {
            if (!is_starting_hand(word)) continue;
            example = word;
            found++;
            break;
        }
    }
    if (3 * found < count || found == 0) return SH_OK;
    return SH_REFUSE_AS(error, "file.starting_hands", name, sh_quote_span(example).text);
}
