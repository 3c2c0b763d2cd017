#include "records/bridge_files.h"

#include "base/integers.h"
#include "cards/notation.h"

#include <stdlib.h>

enum { BRIDGE_SEATS = 4, SOUTH = 2 };

/* Takes the text before a mark, and the mark. */
static sh_span take_before(sh_span *text, char mark)
{
    sh_span before = sh_up_to(*text, mark);
    text->start = before.end + (before.end < text->end);
    return before;
}

/* The digits alone, so that the open room's "o7" is the closed room's "c7". */
static uint64_t key_of_board(sh_span number)
{
    uint64_t key = 1;
    for (; number.start < number.end; number.start++)
        if (sh_is_numeral(*number.start)) key = sh_mixed_in(key, (uint64_t)*number.start);
    return key;
}

/* After the bracket that opens a tag. A value that is not on the line is given as its rest. */
static sh_span take_pbn_tag(sh_span *line, sh_span *value)
{
    *line = sh_without_blanks(*line);
    sh_span name = {line->start, line->start};
    while (name.end < line->end && !strchr(" \t\r\n\"]{;", *name.end)) name.end++;
    line->start = name.end;
    *line = sh_without_blanks(*line);
    *value = (sh_span){name.start, line->end};
    if (!sh_pass(line, "\"")) return name;
    *value = (sh_span){line->start, line->start};
    while (value->end < line->end && *value->end != '"')
        value->end += *value->end == '\\' && value->end + 1 < line->end ? 2 : 1;
    line->start = value->end + (value->end < line->end);
    return name;
}

/* Comments stand in braces, or run from a semicolon to the end of the line. */
static sh_span next_pbn_deal(sh_bridge_reader *reader, sh_span *line)
{
    static const char *const deal[] = {"Deal", NULL}, *const board[] = {"Board", NULL};
    if (!reader->is_in_comment && sh_starts_with(*line, "%")) take_before(line, '\n');
    while (line->start < line->end) {
        char mark = *line->start++;
        if (reader->is_in_comment || mark == '{') {
            reader->is_in_comment = mark != '}';
        } else if (mark == ';') {
            take_before(line, '\n');
        } else if (mark == '[') {
            sh_span value, name = take_pbn_tag(line, &value);
            bool has_value = value.start != name.start;
            if (sh_is_one_of(name, deal) && sh_length_of(value) &&
                (has_value || name.end == line->end))
                return value;
            if (sh_is_one_of(name, board) && !sh_is_text(value, "#"))
                reader->board = key_of_board(value);
        }
    }
    return (sh_span){NULL, NULL};
}

/* The file is names and values in turn, each ended by a bar. */
static sh_span next_lin_deal(sh_bridge_reader *reader, sh_span *line)
{
    while (line->start < line->end) {
        sh_span name = sh_without_blanks(take_before(line, '|')), value = take_before(line, '|');
        if (sh_is_text(name, "md") && sh_length_of(value) > 1) return value;
        if (!sh_is_text(name, "qx")) continue;
        reader->board = key_of_board(sh_up_to(value, ','));
    }
    return (sh_span){NULL, NULL};
}

sh_span sh_next_bridge_deal(sh_bridge_reader *reader, sh_span *line)
{
    return reader->format == SH_PBN_FILE ? next_pbn_deal(reader, line)
                                         : next_lin_deal(reader, line);
}

sh_bridge_format sh_bridge_format_of(const sh_line *lines, int count)
{
    for (sh_bridge_format format = SH_PBN_FILE; format <= SH_LIN_FILE; format++) {
        sh_bridge_reader reader = {.format = format};
        for (int line = 0; line < count; line++) {
            sh_span text = lines[line].text, deal = sh_next_bridge_deal(&reader, &text);
            bool is_lin =
                deal.start && *deal.start >= '1' && *deal.start <= '4' && sh_find_text(deal, ",");
            if (format == SH_PBN_FILE ? deal.start != NULL : is_lin) return format;
        }
    }
    return SH_NO_BRIDGE_FILE;
}

static void give_remaining_cards(sh_card deal[SH_BRIDGE_DEAL], int seat)
{
    uint64_t dealt = 0;
    for (int i = 0; i < SH_BRIDGE_DEAL; i++)
        if (i / SH_BRIDGE_HAND != seat) dealt |= UINT64_C(1) << deal[i];
    for (int place = 0, given = 0; given < SH_BRIDGE_HAND; place++) {
        sh_card card = sh_card_of(SH_ACE - place % SH_RANKS, place / SH_RANKS);
        if (!(dealt >> card & 1)) deal[seat * SH_BRIDGE_HAND + given++] = card;
    }
}

/* `hands` go clockwise from the seat `first`. */
static sh_status seat_bridge_hands(const sh_span hands[BRIDGE_SEATS], int first,
                                   sh_card out[SH_BRIDGE_DEAL], sh_error *error)
{
    int missing = -1;
    for (int i = 0; i < BRIDGE_SEATS; i++) {
        int seat = (first + i) % BRIDGE_SEATS, count = 0;
        if (sh_length_of(hands[i]) == 0 || sh_is_text(hands[i], "-")) {
            if (missing >= 0) return SH_REFUSE_AS(error, "file.bridge_four_hands");
            missing = seat;
        } else if (!sh_parse_bridge_hands(hands[i].start, sh_length_of(hands[i]),
                                          out + seat * SH_BRIDGE_HAND, SH_BRIDGE_HAND, &count) ||
                   count != SH_BRIDGE_HAND) {
            return SH_REFUSE_AS(error, "file.bridge_hand", sh_quote_span(hands[i]).text);
        }
    }
    if (missing >= 0) give_remaining_cards(out, missing);
    return SH_OK;
}

sh_status sh_read_pbn_deal(sh_span deal, sh_card out[SH_BRIDGE_DEAL], sh_error *error)
{
    static const char seats[] = "nesw";
    deal = sh_without_blanks(deal);
    const char *first = sh_length_of(deal) > 2 && deal.start[1] == ':'
                            ? memchr(seats, deal.start[0] | ' ', BRIDGE_SEATS)
                            : NULL;
    if (!first) return SH_REFUSE_AS(error, "file.bridge_seat");
    deal.start += 2;
    sh_span hands[BRIDGE_SEATS + 1];
    int count = 0;
    while (count <= BRIDGE_SEATS && sh_next_word(&deal, &hands[count])) count++;
    if (count != BRIDGE_SEATS) return SH_REFUSE_AS(error, "file.bridge_four_hands");
    return seat_bridge_hands(hands, (int)(first - seats), out, error);
}

/* A digit for the dealer comes first. */
static sh_status read_lin_deal(sh_span deal, sh_card out[SH_BRIDGE_DEAL], sh_error *error)
{
    sh_span hands[BRIDGE_SEATS];
    deal.start++;
    for (int i = 0; i < BRIDGE_SEATS; i++) hands[i] = sh_without_blanks(take_before(&deal, ','));
    return seat_bridge_hands(hands, SOUTH, out, error);
}

static uint64_t *slot_of_board(const sh_bridge_reader *reader, uint64_t key)
{
    size_t place = (key >> 32) % reader->seen_size;
    while (reader->seen[place] && reader->seen[place] != key)
        place = (place + 1) % reader->seen_size;
    return &reader->seen[place];
}

static sh_status make_room_for_board(sh_bridge_reader *reader, sh_error *error)
{
    if (2 * reader->seen_count < reader->seen_size) return SH_OK;
    sh_bridge_reader grown = *reader;
    grown.seen_size = 4 * reader->seen_count + 64;
    grown.seen = calloc(grown.seen_size, sizeof *grown.seen);
    if (!grown.seen) return SH_OUT_OF_MEMORY(error);
    for (size_t i = 0; i < reader->seen_size; i++)
        if (reader->seen[i]) *slot_of_board(&grown, reader->seen[i]) = reader->seen[i];
    free(reader->seen);
    *reader = grown;
    return SH_OK;
}

/* With no number, a board is known again only straight after itself. */
static sh_status note_board(sh_bridge_reader *reader, const sh_card deal[SH_BRIDGE_DEAL],
                            bool *is_repeated, sh_error *error)
{
    uint64_t key = 0;
    for (int i = 0; i < SH_BRIDGE_DEAL; i++)
        key += sh_mixed_in(1 + i / SH_BRIDGE_HAND, (uint64_t)deal[i] << 8);
    *is_repeated = key == reader->last_deal;
    reader->last_deal = key;
    if (!reader->board) return SH_OK;
    SH_TRY(make_room_for_board(reader, error));
    key = sh_mixed_in(key, reader->board) | 1;
    uint64_t *slot = slot_of_board(reader, key);
    *is_repeated = *slot != 0;
    reader->seen_count += !*is_repeated;
    *slot = key;
    return SH_OK;
}

/* In PBN, "#" stands for the value before, and "##" leads a value that later games inherit. */
sh_status sh_read_bridge_deal(sh_bridge_reader *reader, sh_span deal, sh_card out[SH_BRIDGE_DEAL],
                              bool *is_repeated, sh_error *error)
{
    *is_repeated = sh_is_text(deal, "#");
    if (*is_repeated) return SH_OK;
    sh_pass(&deal, "##");
    SH_TRY(reader->format == SH_PBN_FILE ? sh_read_pbn_deal(deal, out, error)
                                         : read_lin_deal(deal, out, error));
    return note_board(reader, out, is_repeated, error);
}

void sh_bridge_reader_free(sh_bridge_reader *reader)
{
    free(reader->seen);
}
