/* The separator is the one under which the sample shows the most cards. A column holds cards if
 * most of its cells do. The rows start at the first line that looks like a hand, even a bad one, so
 * that no hand is mistaken for a title. */
#include "records/layout.h"

#include "base/integers.h"

#include <stdlib.h>
#include <string.h>

enum { SAMPLE_LINES = 400 };

typedef struct {
    const sh_lines *lines;
    sh_layout *layout;
    sh_line sample[SAMPLE_LINES];
    int count, first_row;
    sh_fields fields, header, words;
} layout_search;

static const sh_fields *fields_of(layout_search *search, int line)
{
    sh_split_line(search->sample[line].text, search->layout->separator, &search->fields);
    return &search->fields;
}

/* The cards of a field that has nothing else; with `leading`, also two or more before a fault. */
static int cards_in_field(sh_hand_format format, sh_span field, bool leading)
{
    sh_card cards[SH_MAX_DECK];
    int count = 0;
    return sh_read_field(format, field, cards, &count, NULL) == SH_OK || (leading && count >= 2)
               ? count
               : 0;
}

static int cards_in_fields(sh_hand_format format, const sh_fields *fields, bool leading)
{
    int cards = 0;
    for (int i = 0; i < fields->count; i++) cards += cards_in_field(format, fields->at[i], leading);
    return cards;
}

/* Of separators that show about as many cards, the first that splits the rows wins. A space is the
 * last, since it also stands inside hands. Returns the cards shown. */
static int choose_separator(layout_search *search, bool wants_columns)
{
    static const char separators[] = {'\t', ';', ',', '|', 0, ' '};
    int best = 0;
    char chosen = 0;
    for (size_t s = 0; s < sizeof separators; s++) {
        int cards = 0;
        search->layout->separator = separators[s];
        for (int line = 0; line < search->count; line++)
            if (fields_of(search, line)->count > 1 || !separators[s])
                cards += cards_in_fields(search->layout->format, &search->fields, false);
        if (cards <= best + best / 8 &&
            !(separators[s] == ' ' && !chosen && wants_columns && cards >= best))
            continue;
        best = cards;
        chosen = separators[s];
    }
    search->layout->separator = chosen;
    return best;
}

/* The value that most lines have, and of equals the earliest; 0 is passed over. */
static int commonest(const int *values, int count)
{
    int best = 0, best_votes = 0;
    for (int i = 0; i < count; i++) {
        int votes = 0;
        for (int j = 0; values[i] && j < count; j++) votes += values[j] == values[i];
        if (votes > best_votes) best = values[i], best_votes = votes;
    }
    return best;
}

/* In "C1, C2, C3", all but the first would pass for clubs. */
static bool has_numbered_names(const sh_fields *words)
{
    uint32_t with_one = 0, with_two = 0; /* sets of letters */
    for (const sh_span *word = words->at; word < words->at + words->count; word++) {
        if (sh_length_of(*word) != 2 || word->start[0] < 'A') continue;
        if (word->start[1] == '1') with_one |= 1U << (word->start[0] & 31);
        if (word->start[1] == '2') with_two |= 1U << (word->start[0] & 31);
    }
    return with_one & with_two;
}

/* The cards that end a field, if they are two or more and start soon. */
static int cards_after_slip(sh_span field)
{
    enum { LATEST_START = 12 };
    for (int start = 0; start < LATEST_START && ++field.start < field.end; start++) {
        int cards = cards_in_field(SH_FORMAT_TEXT, field, false);
        if (cards >= 2) return cards;
    }
    return 0;
}

/* How many cards a line shows, with allowance for slips of the pen. */
static int cards_in_sight(layout_search *search, int line)
{
    sh_hand_format format = search->layout->format;
    const sh_fields *fields = fields_of(search, line);
    int cards = 0;
    if (has_numbered_names(fields)) return 0;
    for (int i = 0; i < fields->count; i++) {
        sh_span field = fields->at[i];
        sh_split_line(field, ' ', &search->words);
        if (has_numbered_names(&search->words)) return 0;
        int seen = cards_in_field(format, field, true),
            in_words = cards_in_fields(format, &search->words, true);
        if (format == SH_FORMAT_TEXT && 3 * in_words > search->words.count)
            seen = sh_max(seen, in_words);
        if (format == SH_FORMAT_TEXT && !cards_in_field(format, field, false))
            seen = sh_max(seen, cards_in_field(format, field, true) + cards_after_slip(field));
        cards += seen;
    }
    return cards;
}

/* pandas names unnamed columns 0, 1, 2, ..., after an empty name for its index. */
static bool is_numbered_header(const sh_fields *fields)
{
    int first = sh_length_of(fields->at[0]) == 0;
    for (int i = first; i < fields->count; i++) {
        uint64_t number = 0;
        if (!sh_parse_count(fields->at[i], &number) || number != (uint64_t)(i - first))
            return false;
    }
    return first;
}

static void find_first_row(layout_search *search)
{
    int seen[SAMPLE_LINES] = {0}, widths[SAMPLE_LINES] = {0};
    for (int line = 0; line < search->count; line++) {
        seen[line] = cards_in_sight(search, line);
        widths[line] = seen[line] ? search->fields.count : 0;
    }
    int usual = commonest(seen, search->count), line = 0;
    while (line + 1 < search->count &&
           (2 * seen[line] < usual || is_numbered_header(fields_of(search, line))))
        line++;
    search->first_row = line;
    search->layout->first_line = search->sample[line].number;
    search->layout->width = commonest(widths + line, search->count - line);
    search->header.count = 0;
    if (line == 0) return;
    search->layout->header = search->sample[line - 1].text;
    sh_split_line(search->layout->header, search->layout->separator, &search->header);
}

static void find_card_columns(layout_search *search)
{
    sh_layout *layout = search->layout;
    int rows = search->count - search->first_row,
        unnamed = search->header.count == layout->width - 1;
    struct {
        int balance, steps_of_one;
        uint64_t last;
    } columns[SH_MAX_FIELDS] = {{0}};
    for (int line = search->first_row; line < search->count; line++) {
        const sh_fields *fields = fields_of(search, line);
        for (int i = 0; i < fields->count; i++) {
            if (sh_length_of(fields->at[i]) == 0) continue;
            uint64_t number = 0;
            columns[i].balance += cards_in_field(layout->format, fields->at[i], true) ? 2 : -1;
            columns[i].steps_of_one += sh_parse_count(fields->at[i], &number) &&
                                       line > search->first_row && number == columns[i].last + 1;
            columns[i].last = number;
        }
    }
    for (int i = 0; i < layout->width; i++) {
        sh_span name = sh_field_at(&search->header, i - unnamed);
        bool row_names = i == 0 && layout->format != SH_FORMAT_TEXT && layout->width > 1 &&
                         ((rows > 2 && columns[0].steps_of_one == rows - 1) ||
                          (search->header.count > 1 && sh_length_of(name) == 0));
        bool other = row_names || i == layout->group_column || sh_names_other_column(name);
        if (columns[i].balance > 0 && !other) layout->columns[layout->column_count++] = i;
    }
}

static sh_status choose_columns(layout_search *search, const sh_read_options *options,
                                sh_error *error)
{
    sh_layout *layout = search->layout;
    if (options->group)
        SH_TRY(sh_find_column(options->group, &search->header, layout->width, &layout->group_column,
                              error));
    if (options->column_count > SH_MAX_FIELDS)
        return SH_REFUSE(error, "a row has at most %d columns", SH_MAX_FIELDS);
    for (size_t i = 0; i < options->column_count; i++)
        SH_TRY(sh_find_column(&options->columns[i], &search->header, layout->width,
                              &layout->columns[layout->column_count++], error));
    layout->chosen = options->column_count > 0;
    if (!layout->chosen) find_card_columns(search);
    return layout->column_count
               ? SH_OK
               : SH_REFUSE(error, "no column holds cards: name them with columns=");
}

/* Finds the cards of a usual row, and which bare numbers come up. */
static sh_status survey_rows(layout_search *search, const sh_rules *rules, int first_card,
                             sh_error *error)
{
    sh_layout *layout = search->layout;
    int counts[SAMPLE_LINES] = {0}, least = SH_JOKER, greatest = 0;
    bool like_uci = true;
    for (int line = search->first_row; line < search->count; line++) {
        sh_card cards[SH_MAX_DECK];
        if (sh_read_cards_in_row(layout, fields_of(search, line), cards, &counts[line], NULL) !=
            SH_OK)
            counts[line] = 0;
        for (int i = 0; i < counts[line]; i++) {
            least = sh_min(least, cards[i]);
            greatest = sh_max(greatest, cards[i]);
            like_uci &=
                counts[line] >= 10 && (i >= 10 || cards[i] <= (i % 2 ? SH_RANKS : SH_SUITS));
        }
    }
    layout->cards = commonest(counts, search->count);
    layout->first_card = first_card >= 0 ? first_card : least > 0;
    if (layout->format != SH_FORMAT_NUMBERS || first_card >= 0) return SH_OK;
    if (like_uci)
        return SH_REFUSE(error, "the numbers look like pairs of suit and rank: say format=\"uci\"");
    if ((least == 0) != (greatest == SH_JOKER && !rules->jokers)) return SH_OK;
    return SH_REFUSE(error, "the cards are bare numbers, which could start at 0 or at 1: give the "
                            "number of the ace of spades, as first_card=0 or first_card=1");
}

static sh_status search_layout(layout_search *search, const sh_rules *rules,
                               const sh_read_options *options, sh_error *error)
{
    sh_layout *layout = search->layout;
    SH_TRY(sh_peek_lines(search->lines, search->sample, SAMPLE_LINES, &search->count, error));
    if (search->count == 0) return SH_REFUSE(error, "%s has no hands", search->lines->name);
    bool automatic = layout->format == SH_FORMAT_AUTO,
         wants_columns = options->column_count || options->group;
    if (automatic) {
        layout->format = SH_FORMAT_NUMBERS;
        int numbers = choose_separator(search, wants_columns);
        layout->format = SH_FORMAT_TEXT;
        int cards = choose_separator(search, wants_columns);
        if (cards < search->count / 2 + 1 && numbers > cards && numbers >= 3 * search->count / 2)
            layout->format = SH_FORMAT_NUMBERS;
    }
    if (choose_separator(search, wants_columns || layout->format != SH_FORMAT_TEXT) == 0) {
        sh_line last = search->sample[search->count - 1];
        sh_set_message(error, "there are no cards in \"%s\", or in any line before it",
                       sh_quote_span(last.text).text);
        return sh_in_line(search->lines, last, SH_INVALID, error);
    }
    find_first_row(search);
    sh_status status = choose_columns(search, options, error);
    if (status == SH_OK) status = survey_rows(search, rules, options->first_card, error);
    if (status != SH_OK) sh_locate_message(error, "%s", search->lines->name);
    return status;
}

sh_status sh_find_layout(const sh_lines *lines, const sh_rules *rules,
                         const sh_read_options *options, sh_layout *out, sh_error *error)
{
    static const char *const formats[] = {"auto", "text", "numbers", "uci"};
    int format = SH_FORMAT_AUTO;
    SH_TRY(sh_choose("format", options->format, formats, SH_COUNT_OF(formats), &format, error));
    if (options->first_card < -1 || options->first_card > 1)
        return SH_REFUSE(error, "first_card must be 0 or 1, not %d", options->first_card);
    *out = (sh_layout){.format = (sh_hand_format)format, .group_column = -1};
    layout_search *search = calloc(1, sizeof *search);
    if (!search) return SH_OUT_OF_MEMORY(error);
    search->lines = lines;
    search->layout = out;
    sh_status status = search_layout(search, rules, options, error);
    free(search);
    return status;
}
