#include "records/file_kinds.h"

#include "records/field.h"

sh_status sh_refuse_other_site(const char *name, sh_span line, sh_error *error)
{
    static const struct {
        const char *mark, *site;
    } sites[] = {{"888poker Hand History", "888poker"},
                 {"Cassava Hand History", "888poker"},
                 {"Pacific Hand History", "888poker"},
                 {"***** Hand History for Game", "partypoker"},
                 {"***** Hand History For Game", "partypoker"},
                 {"Winamax Poker - ", "Winamax"},
                 {"<session sessioncode=", "iPoker"},
                 {"<game gamecode=", "iPoker"}};
    for (size_t i = 0; i < SH_COUNT_OF(sites); i++)
        if (sh_find_text(line, sites[i].mark))
            return SH_REFUSE_AS(error, "file.other_site", name, sites[i].site);
    return SH_OK;
}

/* A history has lines of play, with no cards in them. */
sh_status sh_refuse_history(const char *name, const sh_line *lines, int count, sh_error *error)
{
    static const char *const marks[] = {": folds",    ": calls",  ": checks",
                                        ": raises",   ": posts ", "*** HOLE CARDS",
                                        "variant = ", "\"ohh\":", "-- starting hand"};
    for (const sh_line *line = lines; line < lines + count; line++) {
        SH_TRY(sh_refuse_other_site(name, line->text, error));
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
