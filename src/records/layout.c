/* The separator is the one under which a sample of lines shows the most cards. The rows start at
 * the first line that is mostly cards, even a bad one, so that no hand is mistaken for a title. The
 * line above it is the header. Then card_columns.h chooses among the columns, and seat_columns.h
 * tells the seats. */
#include "records/layout.h"

#include "base/integers.h"
#include "records/file_kinds.h"
#include "records/first_row.h"

#include <stdlib.h>

enum { SAMPLE_LINES = 400 };

typedef struct {
    const sh_lines *lines;
    sh_layout *layout;
    sh_line sample[SAMPLE_LINES];
    int count, first_row;
    bool is_json, is_header[SAMPLE_LINES]; /* by its numbered names */
    sh_row row;
    sh_fields usual, above; /* room for two more lines */
} layout_search;

static const sh_fields *fields_of(layout_search *search, int line)
{
    sh_split_row(search->layout, search->sample[line].text, &search->row);
    return &search->row.fields;
}

static int cards_at(sh_hand_format format, const sh_fields *fields, int place)
{
    if (format != SH_FORMAT_PAIRS) return sh_cards_in_field(format, fields->at[place]);
    return sh_suit_in_field(fields->at[place]) >= 0 &&
           (sh_rank_in_field(sh_field_at(fields, place - 1)) >= 0 ||
            sh_rank_in_field(sh_field_at(fields, place + 1)) >= 0);
}

static int cards_in_fields(sh_hand_format format, const sh_fields *fields)
{
    int cards = 0;
    for (int place = 0; place < fields->count; place++) cards += cards_at(format, fields, place);
    return cards;
}

/* In "C1, C2, C3", all but the first would pass for clubs. Gives the set of such letters. */
static uint32_t numbered_letters(sh_span line)
{
    uint32_t with_one = 0, with_two = 0; /* sets of letters */
    for (sh_span word; sh_next_word(&line, &word);) {
        if (sh_length_of(word) != 2 || word.start[0] < 'A') continue;
        if (word.start[1] == '1') with_one |= 1U << (word.start[0] & 31);
        if (word.start[1] == '2') with_two |= 1U << (word.start[0] & 31);
    }
    return with_one & with_two;
}

typedef enum { NO_SUIT_FIRST, NUMBERED_RUN, CARDS_SUIT_FIRST } suit_first_words;

/* Whether a line has words such as "C2", and whether they only count up, as in "C2, C3, C4". */
static suit_first_words find_suit_first_words(sh_span line)
{
    int count = 0;
    const char *last = NULL;
    for (sh_span word; sh_next_word(&line, &word);) {
        const char *at = word.start;
        if (sh_length_of(word) != 2 || !strchr("SHDCshdc", at[0]) ||
            !strchr(SH_RANK_LETTERS "tjqka", at[1]))
            continue;
        if (at[1] > '9' || (last && (at[0] != last[0] || at[1] != last[1] + 1)))
            return CARDS_SUIT_FIRST;
        last = at;
        count++;
    }
    if (count == 0) return NO_SUIT_FIRST;
    return count > 1 ? NUMBERED_RUN : CARDS_SUIT_FIRST;
}

/* With no "C1", the names "C2, C3" are told from clubs by the rows, which put no suit first. */
static void mark_numbered_headers(layout_search *search)
{
    bool has_suit_first = false, has_rank_first = false;
    for (int line = 0; line < search->count; line++) {
        sh_span text = search->sample[line].text;
        suit_first_words words = find_suit_first_words(text);
        search->is_header[line] = line + 1 < search->count && numbered_letters(text) != 0;
        has_suit_first |= words == CARDS_SUIT_FIRST && !search->is_header[line];
        has_rank_first = has_rank_first ||
                         (words == NO_SUIT_FIRST && sh_sight_cards(SH_FORMAT_TEXT, text).cards > 0);
    }
    for (int line = 0; line + 1 < search->count && has_rank_first && !has_suit_first; line++)
        search->is_header[line] |= find_suit_first_words(search->sample[line].text) == NUMBERED_RUN;
}

/* Of separators that show about as many cards, the first that splits the rows wins. A space is the
 * last, since it also stands inside hands. Returns the cards shown. */
static int choose_separator(layout_search *search, sh_hand_format format, bool wants_columns)
{
    static const char separators[] = {'\t', ';', ',', '|', 0, ' '};
    int best = 0;
    char chosen = 0;
    search->layout->columns.format = format;
    for (size_t s = 0; s < (search->is_json ? 1 : sizeof separators); s++) {
        int cards = 0;
        char separator = (char)(search->is_json ? SH_JSON_LINES : separators[s]);
        search->layout->separator = separator;
        for (int line = 0; line < search->count; line++)
            if ((fields_of(search, line)->count > 1 || !separator || search->is_json) &&
                !search->is_header[line])
                cards += cards_in_fields(format, &search->row.fields);
        bool splits_as_well = separator == ' ' && !chosen && wants_columns && cards >= best;
        if (cards <= best + best / 8 && !splits_as_well) continue;
        best = cards;
        chosen = separator;
    }
    search->layout->separator = chosen;
    return best;
}

/* Whether each line of cards has wide gaps between hands of one size, as "As Kd   2c 7h" has. */
static bool has_gaps_between_hands(layout_search *search)
{
    int lines = 0, gapped = 0;
    search->layout->separator = ' ';
    for (int line = 0; line < search->count; line++) {
        const sh_fields *fields = fields_of(search, line);
        int gaps = 0;
        if (cards_in_fields(SH_FORMAT_TEXT, fields) < fields->count) continue;
        for (int place = 1; place < fields->count; place++)
            gaps += fields->at[place].start - fields->at[place - 1].end > 1;
        lines++;
        gapped += gaps > 0 && fields->count % (gaps + 1) == 0 && fields->count > gaps + 1;
    }
    return lines > 0 && 10 * gapped >= 9 * lines;
}

/* Cards are text, unless there are few of those and more of another kind. */
static sh_status choose_format(layout_search *search, sh_hand_format format, bool wants_columns,
                               sh_error *error)
{
    if (!sh_is_numeric(format)) {
        bool automatic = format == SH_FORMAT_AUTO;
        int cards = choose_separator(search, format = SH_FORMAT_TEXT, wants_columns);
        if (!search->layout->separator)
            search->layout->separator = has_gaps_between_hands(search) ? ' ' : 0;
        if (2 * cards > search->count) return SH_OK;
        SH_TRY(sh_refuse_starting_hands(search->lines->window.name, search->sample, search->count,
                                        error));
        int pairs = choose_separator(search, SH_FORMAT_PAIRS, true),
            numbers = automatic ? choose_separator(search, SH_FORMAT_NUMBERS, true) : 0;
        if (numbers > cards && numbers >= 3 * search->count / 2) format = SH_FORMAT_NUMBERS;
        if (pairs > cards && 3 * pairs >= search->count) format = SH_FORMAT_PAIRS;
    }
    if (choose_separator(search, format, wants_columns || format != SH_FORMAT_TEXT)) return SH_OK;
    sh_line last = search->sample[search->count - 1];
    sh_set_error(error, SH_SENTENCE("file.no_cards", sh_quote_span(last.text).text));
    return sh_in_line(search->lines, last, SH_INVALID, error);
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

/* How many fields count 0, 1, 2, ..., after any empty one, as pandas names its columns. */
static int counting_fields(const sh_fields *fields)
{
    int first = sh_length_of(fields->at[0]) == 0, place = first;
    uint64_t number = 0;
    while (place < fields->count && sh_parse_count(fields->at[place], &number) &&
           number == (uint64_t)(place - first))
        place++;
    return place;
}

/* A header that would pass for cards. A list of all hands in order starts like pandas's. */
static bool is_numbered_header(layout_search *search, int line)
{
    if (search->is_json || line + 1 == search->count) return false;
    if (search->is_header[line]) return true;
    int counting = counting_fields(fields_of(search, line));
    return counting > 2 && counting == search->row.fields.count &&
           counting_fields(fields_of(search, line + 1)) < counting - 1;
}

/* Takes the shape of a row from the first line with the usual number of cards, and returns it. */
static int find_usual_row(layout_search *search)
{
    sh_layout *layout = search->layout;
    int seen[SAMPLE_LINES] = {0}, widths[SAMPLE_LINES] = {0}, usual = 0;
    for (int line = 0; line < search->count; line++) {
        if (is_numbered_header(search, line)) continue;
        seen[line] = cards_in_fields(layout->columns.format, fields_of(search, line));
        widths[line] = seen[line] ? search->row.fields.count : 0;
    }
    layout->cards = commonest(seen, search->count);
    layout->width =
        search->is_json ? layout->names.count : sh_max(1, commonest(widths, search->count));
    while (seen[usual] != layout->cards) usual++;
    const sh_fields *fields = fields_of(search, usual);
    for (int place = 0; place < fields->count; place++) {
        bool is_rank =
            layout->columns.format == SH_FORMAT_PAIRS && sh_rank_in_field(fields->at[place]) >= 0;
        if (is_rank || cards_at(layout->columns.format, fields, place))
            layout->columns.places[layout->columns.count++] = place;
    }
    return usual;
}

static bool is_bad_hand(layout_search *search, int line, int usual)
{
    const sh_layout *layout = search->layout;
    if (search->is_json || !layout->columns.count || is_numbered_header(search, line)) return false;
    search->usual = *fields_of(search, usual);
    search->above.count = 0;
    if (line > 0) search->above = *fields_of(search, line - 1);
    return sh_is_bad_hand(fields_of(search, line), &search->above, &search->usual, &layout->columns,
                          layout->cards);
}

static bool is_row_of_cards(layout_search *search, int line, int usual)
{
    if (search->is_json) return sh_split_object(search->sample[line].text, &search->row.json);
    if (is_numbered_header(search, line)) return false;
    search->usual = *fields_of(search, usual);
    const sh_fields *fields = fields_of(search, line);
    return sh_is_mostly_cards(search->layout, fields) &&
           !sh_is_line_of_initials(fields, &search->usual, &search->layout->columns);
}

/* Of a header in two lines, the upper one names the seats. */
static void take_upper_names(layout_search *search, sh_span upper)
{
    sh_layout *layout = search->layout;
    size_t used = sh_length_of(layout->header.text), length = sh_length_of(upper);
    if (used + length > SH_MAX_LINE || !sh_numbers_cards_again(&layout->names, &layout->columns))
        return;
    const char *copy = memcpy(layout->header_text + used, upper.start, length);
    sh_split_line((sh_span){copy, copy + length}, layout->separator, &search->above);
    int named = 0;
    for (int i = 0; i < layout->columns.count; i++)
        named += sh_length_of(sh_field_at(&search->above, layout->columns.places[i])) > 0;
    for (int i = 0; named > 1 && i < layout->columns.count; i++) {
        int place = layout->columns.places[i];
        if (place < layout->names.count)
            layout->names.at[place] = sh_field_at(&search->above, place);
    }
}

static void find_first_row(layout_search *search)
{
    sh_layout *layout = search->layout;
    int usual = find_usual_row(search), line = 0;
    while (line < usual && !is_row_of_cards(search, line, usual)) line++;
    while (line > 0 && is_bad_hand(search, line - 1, usual)) line--;
    search->first_row = line;
    layout->first_line = search->sample[line].number;

    if (line == 0 || search->is_json) return;
    sh_span text = search->sample[line - 1].text;
    memcpy(layout->header_text, text.start, sh_length_of(text));
    layout->header = search->sample[line - 1];
    layout->header.text = (sh_span){layout->header_text, layout->header_text + sh_length_of(text)};
    sh_split_line(layout->header.text, layout->separator, &layout->names);
    if (line > 1 && layout->columns.count) take_upper_names(search, search->sample[line - 2].text);
}

/* The keys of all the objects in the sample are the header. Returns the number of objects. */
static int gather_json_keys(layout_search *search)
{
    sh_fields *names = &search->layout->names;
    const sh_json_row *json = &search->row.json;
    char *end = search->layout->header_text, *limit = end + SH_MAX_LINE;
    int objects = 0;
    for (int line = 0; line < search->count; line++) {
        if (!sh_split_object(search->sample[line].text, &search->row.json)) continue;
        objects++;
        for (const sh_span *key = json->keys.at; key < json->keys.at + json->keys.count; key++) {
            int place = 0;
            while (place < names->count && !sh_same_text(names->at[place], *key)) place++;
            size_t length = sh_length_of(*key);
            if (place < names->count || place == SH_MAX_FIELDS || length > (size_t)(limit - end))
                continue;
            names->at[names->count++] = (sh_span){memcpy(end, key->start, length), end + length};
            end += length;
        }
    }
    return objects;
}

/* A line above the rows that is of another width is a title, and names no column. */
static void survey_columns(layout_search *search)
{
    sh_layout *layout = search->layout;
    int unnamed = layout->names.count == layout->width - 1;
    layout->has_names =
        layout->names.count > 1 ? layout->names.count >= layout->width - 1 : layout->width == 1;
    for (int place = 0; place < layout->width; place++)
        layout->surveys[place].name =
            sh_field_at(&layout->names, layout->has_names ? place - unnamed : -1);
    for (int line = search->first_row; line < search->count; line++) {
        if (layout->header.number && sh_same_text(search->sample[line].text, layout->header.text))
            continue;
        const sh_fields *fields = fields_of(search, line);
        if (!cards_in_fields(layout->columns.format, fields)) continue;
        for (int place = 0; place < layout->width; place++)
            if (place != layout->group_column && place != layout->by_column)
                sh_survey_cell(&layout->surveys[place], sh_field_at(fields, place));
        for (int place = 1; layout->separator == ' ' && place < fields->count; place++)
            layout->surveys[place].after_gap +=
                fields->at[place].start - fields->at[place - 1].end > 1;
    }
}

/* Those that the sample left empty, and for text, those with no name after the first card. */
static void choose_watched_columns(sh_layout *layout)
{
    for (int place = 0; place < layout->width; place++) {
        const sh_column_survey *column = &layout->surveys[place];
        bool follows = layout->columns.format == SH_FORMAT_TEXT &&
                       place > layout->columns.places[0] && sh_length_of(column->name) == 0;
        if ((follows || column->filled == 0) && place != layout->group_column &&
            place != layout->by_column && !sh_is_card_column(&layout->columns, place) &&
            !sh_names_other_column(column->name))
            layout->watched[layout->watched_count++] = place;
    }
}

static sh_status find_columns(layout_search *search, const sh_read_options *options,
                              sh_error *error)
{
    sh_layout *layout = search->layout;
    sh_card_columns *columns = &layout->columns;
    if (options->group)
        SH_TRY(sh_find_column(options->group, &layout->names, layout->width, &layout->group_column,
                              error));
    if (options->by)
        SH_TRY(
            sh_find_column(options->by, &layout->names, layout->width, &layout->by_column, error));
    survey_columns(search);
    layout->chosen = options->column_count > 0;
    if (!layout->chosen) {
        SH_TRY(sh_choose_columns(layout->surveys, layout->width, columns, error));
        choose_watched_columns(layout);
        return SH_OK;
    }
    if (options->column_count > SH_MAX_FIELDS)
        return SH_REFUSE_AS(error, "column.too_many", SH_MAX_FIELDS);
    if (columns->format == SH_FORMAT_PAIRS && options->column_count % 2)
        return SH_REFUSE_AS(error, "column.odd_pairs");
    for (columns->count = 0; (size_t)columns->count < options->column_count; columns->count++)
        SH_TRY(sh_find_column(&options->columns[columns->count], &layout->names, layout->width,
                              &columns->places[columns->count], error));
    return SH_OK;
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
    if (layout->columns.format != SH_FORMAT_NUMBERS || first_card >= 0) return SH_OK;
    if (like_uci) return SH_REFUSE_AS(error, "file.uci");
    if ((least == 0) != (greatest == SH_JOKER && !rules->jokers)) return SH_OK;
    return SH_REFUSE_AS(error, "file.bare_numbers");
}

/* A size of hand that is given, and is not that of the seats, splits or joins the rows itself. */
static sh_status find_seats(sh_layout *layout, int cards, sh_error *error)
{
    sh_seat_columns *plan = &layout->seats;
    sh_status status = sh_find_seat_columns(layout->surveys, &layout->columns, plan, error);
    bool fits = status == SH_OK && (cards == plan->own || cards == plan->own + plan->shared);
    if (!cards || fits) return status;
    plan->seats = plan->shared = 0;
    return SH_OK;
}

static bool has_card_with_rank_first(sh_span line)
{
    for (sh_span word; sh_next_word(&line, &word);)
        if (find_suit_first_words(word) == NO_SUIT_FIRST &&
            sh_sight_cards(SH_FORMAT_TEXT, word).cards > 0)
            return true;
    return false;
}

/* A header such as "C1, C2, C3" with no row below it, and perhaps a title above. */
static bool is_only_header(const layout_search *search)
{
    const uint32_t suits =
        1U << ('S' & 31) | 1U << ('H' & 31) | 1U << ('D' & 31) | 1U << ('C' & 31);
    if (search->count > 2) return false;
    if (search->count == 2 && sh_sight_cards(SH_FORMAT_TEXT, search->sample[0].text).cards > 0)
        return false;
    sh_span last = search->sample[search->count - 1].text;
    return (numbered_letters(last) & suits) && !has_card_with_rank_first(last);
}

static bool opens_json_document(sh_span line)
{
    return sh_same_text(line, sh_span_of("{")) || sh_same_text(line, sh_span_of("[")) ||
           sh_starts_with(line, "{\"") || sh_starts_with(line, "[{");
}

static sh_status search_layout(layout_search *search, const sh_rules *rules,
                               const sh_read_options *options, sh_hand_format format,
                               sh_error *error)
{
    sh_layout *layout = search->layout;
    const char *name = search->lines->window.name;
    SH_TRY(sh_peek_lines(search->lines, search->sample, SAMPLE_LINES, &search->count, error));
    if (search->count == 0 || is_only_header(search))
        return SH_REFUSE_AS(error, "file.no_hands", name);
    layout->bridge = sh_bridge_format_of(search->sample, search->count);
    if (layout->bridge) return SH_OK;
    SH_TRY(sh_refuse_history(name, search->sample, search->count, error));
    search->is_json = 3 * gather_json_keys(search) >= search->count;
    if (!search->is_json) layout->names.count = 0;
    if (!search->is_json && opens_json_document(search->sample[0].text))
        return SH_REFUSE_AS(error, "file.json_document", name);
    if (!search->is_json) mark_numbered_headers(search);
    SH_TRY(choose_format(search, format, options->column_count || options->group || options->by,
                         error));
    find_first_row(search);
    sh_status status = find_columns(search, options, error);
    if (status == SH_OK) status = survey_rows(search, rules, options->first_card, error);
    if (status == SH_OK) status = find_seats(layout, options->cards, error);
    if (status != SH_OK) SH_LOCATE(error, "file.place", name);
    return status;
}

sh_status sh_find_layout(const sh_lines *lines, const sh_rules *rules,
                         const sh_read_options *options, sh_layout *out, sh_error *error)
{
    static const char *const formats[] = {"auto", "text", "numbers", "uci"};
    int format = SH_FORMAT_AUTO;
    SH_TRY(sh_choose("format", options->format, formats, SH_COUNT_OF(formats), &format, error));
    if (options->first_card < -1 || options->first_card > 1)
        return SH_REFUSE_AS(error, "file.bad_first_card", options->first_card);
    out->group_column = out->by_column = -1;
    layout_search *search = calloc(1, sizeof *search);
    if (!search) return SH_OUT_OF_MEMORY(error);
    search->lines = lines;
    search->layout = out;
    sh_status status = search_layout(search, rules, options, (sh_hand_format)format, error);
    free(search);
    return status;
}
