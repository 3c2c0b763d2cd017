#include "records/first_row.h"

/* The cards that a word tries to name: "AKs" and "AK" two, and "10" or "Qx" one. */
static int cards_attempted(sh_span word)
{
    int ranks = 0;
    for (; word.start < word.end; ranks++) {
        if (sh_pass(&word, "10")) continue;
        if (!memchr(SH_RANK_LETTERS, *word.start, SH_RANKS)) break;
        word.start++;
    }
    return sh_length_of(word) <= 1 ? ranks : 0;
}

/* It may start again, as "1,2,1,2" does. */
static bool counts_from_one(const sh_fields *line, const sh_card_columns *columns)
{
    uint64_t last = 0, number = 0;
    for (int i = 0; i < columns->count; i++, last = number)
        if (!sh_parse_count(sh_field_at(line, columns->places[i]), &number) ||
            (number != last + 1 && number != 1))
            return false;
    return true;
}

static bool attempts_cards(const sh_fields *line, const sh_card_columns *columns, int cards)
{
    int attempted = 0, others = 0;
    for (int i = 0; i < columns->count; i++) {
        for (sh_span rest = sh_field_at(line, columns->places[i]), word;
             sh_next_word(&rest, &word);) {
            attempted += cards_attempted(word);
            others += cards_attempted(word) == 0;
        }
    }
    return attempted > others && 2 * attempted > cards && attempted <= cards + 1 &&
           !counts_from_one(line, columns);
}

/* Nothing, or only marks such as "??". */
static bool lacks_cards(const sh_fields *line, const sh_card_columns *columns)
{
    for (int i = 0; i < columns->count; i++) {
        sh_span cell = sh_field_at(line, columns->places[i]);
        while (cell.start < cell.end && strchr("?-* ", *cell.start)) cell.start++;
        if (cell.start < cell.end) return false;
    }
    return true;
}

static bool has_name_of_cards(const sh_fields *line, const sh_card_columns *columns)
{
    for (int i = 0; i < columns->count; i++)
        if (sh_names_cards(sh_field_at(line, columns->places[i]))) return true;
    return false;
}

/* Where the rows have a number or a date, a header has a word. */
static bool has_figures_of_a_row(const sh_fields *line, const sh_fields *usual,
                                 const sh_card_columns *columns)
{
    int figures = 0;
    for (int place = 0; place < usual->count; place++) {
        sh_span own = sh_field_at(line, place), theirs = usual->at[place];
        if (sh_is_card_column(columns, place) || !sh_length_of(theirs)) continue;
        if (!sh_is_numeral(*theirs.start)) continue;
        if (!sh_length_of(own) || !sh_is_numeral(*own.start)) return false;
        figures++;
    }
    return figures > 0 && !lacks_cards(line, columns);
}

bool sh_is_bad_hand(const sh_fields *line, const sh_fields *above, const sh_fields *usual,
                    const sh_card_columns *columns, int cards)
{
    if (line->count != usual->count || has_name_of_cards(line, columns)) return false;
    if (columns->format == SH_FORMAT_TEXT &&
        (attempts_cards(line, columns, cards) ||
         (has_figures_of_a_row(line, usual, columns) && !counts_from_one(line, columns))))
        return true;
    if (usual->count < 2 || above->count != usual->count) return false;
    if (lacks_cards(line, columns)) return sh_length_of(sh_field_at(above, columns->places[0])) > 0;
    return has_name_of_cards(above, columns) && !counts_from_one(line, columns);
}

bool sh_is_line_of_initials(const sh_fields *line, const sh_fields *usual,
                            const sh_card_columns *columns)
{
    int initials = 0;
    for (int i = 0; columns->format == SH_FORMAT_TEXT && i < columns->count; i++) {
        sh_span name = sh_field_at(line, columns->places[i]);
        int own = sh_cards_in_field(SH_FORMAT_TEXT, name);
        if (own == 0) continue;
        bool is_in_capitals =
            sh_length_of(name) == 2 && name.start[0] >= 'A' && name.start[1] <= 'Z';
        if (!is_in_capitals ||
            sh_cards_in_field(SH_FORMAT_TEXT, sh_field_at(usual, columns->places[i])) < 2)
            return false;
        initials++;
    }
    return initials > 1;
}

bool sh_numbers_cards_again(const sh_fields *header, const sh_card_columns *columns)
{
    sh_span first = sh_field_at(header, columns->places[0]);
    for (int i = 2; i < columns->count && sh_length_of(first) > 0; i++)
        if (sh_same_text(first, sh_field_at(header, columns->places[i])))
            return !sh_same_text(first, sh_field_at(header, columns->places[1]));
    return false;
}
