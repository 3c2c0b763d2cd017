/* The cards in one row of a file. */
#include "records/layout.h"

#include "cards/notation.h"

#include <string.h>

static sh_status read_bare_numbers(sh_span field, sh_card *out, int *count, sh_error *error)
{
    for (const char *at = field.start; at < field.end;) {
        sh_span word = {at, at};
        while (word.end < field.end && !strchr(" \t,;[]()", *word.end)) word.end++;
        at = word.end + (word.end < field.end);
        if (sh_length_of(word) == 0) continue;
        uint64_t number = 0;
        if (!sh_parse_count(word, &number) || number > SH_JOKER + 1)
            return SH_REFUSE(error, "\"%s\" is not the number of a card", sh_quote_span(word).text);
        if (*count == SH_MAX_DECK)
            return SH_REFUSE(error, "more than %d cards, which is the limit", SH_MAX_DECK);
        out[(*count)++] = (sh_card)number;
    }
    return SH_OK;
}

sh_status sh_read_field(sh_hand_format format, sh_span field, sh_card out[SH_MAX_DECK], int *count,
                        sh_error *error)
{
    if (field.start == field.end) return SH_OK;
    const char *remark = memchr(field.start, '#', sh_length_of(field));
    if (remark && remark > field.start && remark[-1] == ' ') field.end = remark;
    if (format != SH_FORMAT_TEXT) return read_bare_numbers(field, out, count, error);
    return sh_parse_cards(field.start, sh_length_of(field), out, SH_MAX_DECK, count, error);
}

/* Suits 1 to 4 are hearts, spades, diamonds and clubs, and rank 1 is the ace. A last, odd number is
 * the class of the hand. */
static sh_status pair_suits_and_ranks(sh_card *numbers, int *count, sh_error *error)
{
    static const int suits[SH_SUITS] = {1, 0, 2, 3};
    *count /= 2;
    for (int i = 0; i < *count; i++) {
        int suit = numbers[2 * i], rank = numbers[2 * i + 1];
        if (suit < 1 || suit > SH_SUITS || rank < 1 || rank > SH_RANKS)
            return SH_REFUSE(error, "%d, %d is not a suit from 1 to 4 and a rank from 1 to 13",
                             suit, rank);
        numbers[i] = (sh_card)(suits[suit - 1] * SH_RANKS + rank - 1);
    }
    return SH_OK;
}

sh_status sh_read_cards_in_row(const sh_layout *layout, const sh_fields *fields,
                               sh_card out[SH_MAX_DECK], int *count, sh_error *error)
{
    *count = 0;
    for (int i = 0; i < layout->column_count; i++)
        SH_TRY(sh_read_field(layout->format, sh_field_at(fields, layout->columns[i]), out, count,
                             error));
    /* Cards that spill past the usual columns belong to the row, or one too many would go unseen.
     */
    for (int place = layout->width; !layout->chosen && place < fields->count; place++) {
        int before = *count;
        if (sh_read_field(layout->format, fields->at[place], out, count, NULL) == SH_OK) continue;
        *count = before;
        break;
    }
    if (layout->format == SH_FORMAT_UCI) return pair_suits_and_ranks(out, count, error);
    for (int i = 0; layout->format == SH_FORMAT_NUMBERS && i < *count; i++) {
        if (out[i] < layout->first_card || out[i] > layout->first_card + SH_JOKER)
            return SH_REFUSE(error, "%d is not a card, where the ace of spades is %d", out[i],
                             layout->first_card);
        out[i] -= (sh_card)layout->first_card;
    }
    return SH_OK;
}

bool sh_names_other_column(sh_span name)
{
    static const char *const words[] = {
        "player",   "player name", "name",   "initials", "student", "dealer", "winner", "seat",
        "table",    "date",        "time",   "id",       "hand id", "no",     "#",      "row",
        "index",    "round",       "game",   "deal",     "group",   "note",   "notes",  "comment",
        "comments", "class",       "result", "score",    "pot",     "bet",    "玩家",   "姓名",
        "日期",     "局",          "名前",   NULL};
    return sh_is_one_of(name, words);
}
