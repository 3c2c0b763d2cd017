#include "records/reading.h"

#include "base/integers.h"

void sh_pass_over(sh_passed_lines *passed, sh_kind_of_line kind, uint64_t number)
{
    if (passed->counts[kind] < SH_LINES_LISTED)
        passed->numbers[kind][passed->counts[kind]] = number;
    passed->counts[kind]++;
}

static void write_source(sh_text *text, const sh_layout *layout)
{
    if (layout->bridge)
        SH_SAY(text, layout->bridge == SH_PBN_FILE ? "reading.deal_tags" : "reading.lin_tags");
    else if (layout->separator)
        sh_describe_columns(text, layout->surveys, layout->width, &layout->columns);
    else
        SH_SAY(text, "reading.whole_lines");
    if (layout->columns.format == SH_FORMAT_NUMBERS)
        SH_SAY(text, "reading.first_card", layout->first_card);
}

static sh_phrase list_passed_lines(const sh_passed_lines *passed, int kind)
{
    uint64_t count = passed->counts[kind];
    sh_phrase list = {""};
    for (uint64_t i = 0; i < sh_min_u64(count, SH_LINES_LISTED); i++) {
        if (i > 0) SH_APPEND(list.text, "common.comma");
        SH_APPEND(list.text, "common.text", passed->numbers[kind][i]);
    }
    if (count <= SH_LINES_LISTED)
        return SH_PHRASE(count > 1 ? "reading.lines" : "reading.line", list);
    return SH_PHRASE("reading.more_lines", list, sh_grouped(count - SH_LINES_LISTED).text);
}

void sh_write_passed_lines(sh_text *text, const sh_passed_lines *passed)
{
    static const char *const kinds[SH_KINDS_OF_LINE] = {
        "reading.title",   "reading.header", "reading.comment", "reading.total",
        "reading.no_deal", "reading.repeat", "reading.bad_row"};
    int listed = 0;
    for (int kind = 0; kind < SH_KINDS_OF_LINE; kind++) {
        if (passed->counts[kind] == 0) continue;
        SH_SAY(text, listed++ ? "common.semicolon" : "reading.passed_over");
        SH_SAY(text, "reading.lines_of_kind", list_passed_lines(passed, kind),
               SH_PHRASE(kinds[kind]));
    }
    if (listed) sh_write(text, SH_FIXED("common.full_stop") "\n");
}

sh_status sh_write_reading(const char *name, const sh_layout *layout, const sh_passed_lines *passed,
                           sh_record *record, sh_error *error)
{
    sh_text text = {0}, source = {0};
    write_source(&source, layout);
    SH_SAY(&text, "reading.file", sh_quote(name).text, sh_grouped(record->rows).text,
           record->cards_per_row, sh_written(&source));
    sh_release_part(&text, &source);
    sh_write(&text, "\n");
    if (layout->seats.seats)
        SH_SAY(&text, "reading.seats", layout->seats.seats, layout->seats.own,
               SH_PHRASE_IF(layout->seats.shared, "reading.and_board", layout->seats.shared));
    sh_write_passed_lines(&text, passed);
    return sh_text_finish(&text, &record->reading, error);
}
