#include "records/seat_columns.h"

#include "base/integers.h"

enum { SMALLEST_SHARED = 3, LARGEST_SHARED = 5, MOST_UNITS = SH_MOST_SEATS };

/* Neighbouring columns of cards that belong together. */
typedef struct {
    sh_span name;
    int first, columns, cards;
    int hands; /* several, where one cell has a whole bridge deal */
    bool is_board;
} column_unit;

typedef struct {
    int count;
    column_unit at[MOST_UNITS];
} column_units;

typedef struct {
    sh_span before, after;
} numbered_name;

/* What stands round the last number of a name, or round the first. */
static numbered_name round_number(sh_span name, bool is_last)
{
    const char *start = NULL;
    for (const char *at = name.start; at < name.end && (is_last || !start); at++)
        if (sh_is_numeral(*at) && (at == name.start || !sh_is_numeral(at[-1]))) start = at;
    if (!start) return (numbered_name){name, {name.end, name.end}};
    const char *end = start;
    while (end < name.end && sh_is_numeral(*end)) end++;
    return (numbered_name){{name.start, start}, {end, name.end}};
}

static sh_span without_joints(sh_span name)
{
    while (name.start < name.end && strchr(" _-.", *name.start)) name.start++;
    while (name.start < name.end && strchr(" _-.", name.end[-1])) name.end--;
    return name;
}

/* "Ann" of "Ann card 2", and "p1" of "card2_p1". */
static sh_span name_of_unit(numbered_name name)
{
    static const char *const words[] = {"card", "c", NULL};
    sh_span own = without_joints(sh_length_of(name.after) ? name.after : name.before);
    const char *last_word = own.end;
    while (last_word > own.start && !strchr(" _-.", last_word[-1])) last_word--;
    if (last_word > own.start && sh_is_one_of((sh_span){last_word, own.end}, words))
        own.end = last_word;
    return without_joints(own);
}

static bool continues_unit(const column_unit *unit, sh_span last, sh_span name, bool is_last)
{
    numbered_name a = round_number(last, is_last), b = round_number(name, is_last);
    bool is_merged_cell = sh_length_of(name) == 0 && sh_length_of(unit->name) > 0;
    bool is_numbered_alike = sh_length_of(name) > 0 && sh_same_text(a.before, b.before) &&
                             sh_same_text(a.after, b.after);
    return unit->cards == unit->columns && (is_merged_cell || is_numbered_alike);
}

/* Gives no units if they are too many to be seats. */
static void gather_units(const sh_column_survey *columns, const sh_card_columns *chosen,
                         bool is_last, column_units *out)
{
    out->count = 0;
    for (int i = 0; i < chosen->count; i++) {
        const sh_column_survey *column = &columns[chosen->places[i]];
        int cards = sh_usual_cards(column, chosen->format);
        column_unit *unit = &out->at[sh_max(0, out->count - 1)];
        if (i > 0 && cards == 1 &&
            continues_unit(unit, columns[chosen->places[i - 1]].name, column->name, is_last)) {
            if (unit->columns++ == 1 && sh_length_of(column->name))
                unit->name = name_of_unit(round_number(unit->name, is_last));
            unit->cards++;
            continue;
        }
        if (out->count == MOST_UNITS) {
            out->count = 0;
            return;
        }
        bool has_deals = 2 * column->bridge_hands > column->filled && cards % SH_RANKS == 0;
        int hands = has_deals ? sh_max(1, cards / SH_RANKS) : 1;
        out->at[out->count++] = (column_unit){.name = column->name,
                                              .first = i,
                                              .columns = 1,
                                              .cards = cards / hands,
                                              .hands = hands,
                                              .is_board = sh_names_board(column->name)};
    }
}

static int seats_of_size(const column_units *units, int cards)
{
    int seats = 0;
    for (const column_unit *unit = units->at; unit < units->at + units->count; unit++)
        if (!unit->is_board && unit->cards == cards) seats += unit->hands;
    return seats;
}

/* That of the most seats, or 0 if no two are alike. */
static int size_of_seats(const column_units *units)
{
    int best = 0, most = 1;
    for (const column_unit *unit = units->at; unit < units->at + units->count; unit++) {
        int seats = unit->cards > 1 ? seats_of_size(units, unit->cards) : 0;
        if (seats <= most) continue;
        best = unit->cards;
        most = seats;
    }
    return best;
}

static int part_of_board(sh_span name)
{
    static const char *const turn[] = {"turn", "轉牌", "转牌", NULL};
    static const char *const river[] = {"river", "河牌", NULL};
    if (sh_is_one_of(name, turn)) return SH_TURN_COLUMN;
    return sh_is_one_of(name, river) ? SH_RIVER_COLUMN : SH_BOARD_COLUMN;
}

static void assign_seats(const column_units *units, sh_seat_columns *out)
{
    for (const column_unit *unit = units->at; unit < units->at + units->count; unit++) {
        bool is_seat = !unit->is_board && unit->cards == out->own;
        for (int i = 0; i < unit->columns; i++)
            out->seat_of[unit->first + i] = is_seat ? out->seats : part_of_board(unit->name);
        if (!is_seat) out->shared += unit->cards * unit->hands;
        for (int hand = 0; is_seat && hand < unit->hands && out->seats < SH_MOST_SEATS; hand++)
            out->names[out->seats++] = unit->hands == 1 ? unit->name : sh_span_of("");
    }
}

sh_status sh_find_seat_columns(const sh_column_survey *columns, const sh_card_columns *chosen,
                               sh_seat_columns *out, sh_error *error)
{
    out->seats = out->own = out->shared = 0;
    if (chosen->format != SH_FORMAT_TEXT && chosen->format != SH_FORMAT_NUMBERS) return SH_OK;
    column_units units;
    gather_units(columns, chosen, true, &units);
    if (!size_of_seats(&units)) gather_units(columns, chosen, false, &units);
    out->own = size_of_seats(&units);
    if (!out->own) return SH_OK;
    assign_seats(&units, out);
    if (!out->shared || (out->shared >= SMALLEST_SHARED && out->shared <= LARGEST_SHARED))
        return SH_OK;
    return SH_REFUSE_AS(error, "column.no_board", out->seats, out->own, out->shared);
}

static bool has_own_column(const sh_seat_columns *plan, const sh_card_columns *chosen, int seat)
{
    for (int i = 0; i < chosen->count; i++)
        if (plan->seat_of[i] == seat) return true;
    return false;
}

/* `firsts` has the place of each column's first card, and then the number of all. */
static int gather_board(const sh_seat_columns *plan, int columns, const int *firsts,
                        const sh_card *cards, sh_card *out)
{
    int count = 0;
    for (int part = SH_BOARD_COLUMN; part <= SH_RIVER_COLUMN; part++)
        for (int i = 0; i < columns; i++)
            for (int at = firsts[i]; plan->seat_of[i] == part && at < firsts[i + 1]; at++)
                out[count++] = cards[at];
    return count;
}

sh_status sh_seat_row(const sh_seat_columns *plan, const sh_card_columns *chosen,
                      const sh_fields *fields, const sh_card *cards, int count, bool may_be_absent,
                      sh_seated_row *out, sh_error *error)
{
    int starts[SH_MOST_SEATS] = {0}, sizes[SH_MOST_SEATS] = {0}, firsts[SH_MAX_FIELDS + 1];
    firsts[0] = 0;
    for (int i = 0; i < chosen->count; i++) {
        int own = sh_cards_in_field(chosen->format, sh_field_at(fields, chosen->places[i]));
        int seat = plan->seat_of[i];
        firsts[i + 1] = firsts[i] + own;
        if (seat < 0) continue;
        if (sizes[seat] == 0) starts[seat] = firsts[i];
        sizes[seat] += own;
    }
    if (firsts[chosen->count] != count)
        return SH_REFUSE_AS(error, "file.row_size", count, firsts[chosen->count]);
    sh_card board[SH_MAX_DECK];
    int shared = gather_board(plan, chosen->count, firsts, cards, board);
    if (shared != plan->shared) return SH_REFUSE_AS(error, "file.board_size", shared, plan->shared);
    out->count = 0;
    sh_card *next = out->cards;
    for (int seat = 0; seat < plan->seats; seat++) {
        bool shares_cell = seat + 1 < plan->seats && sizes[seat] > plan->own && !sizes[seat + 1] &&
                           !has_own_column(plan, chosen, seat + 1);
        if (shares_cell) {
            starts[seat + 1] = starts[seat] + plan->own;
            sizes[seat + 1] = sizes[seat] - plan->own;
        } else if (sizes[seat] == 0 && may_be_absent) {
            continue;
        } else if (sizes[seat] != plan->own) {
            return SH_REFUSE_AS(error, "file.seat_size", seat + 1, sizes[seat], plan->own);
        }
        out->seats[out->count++] = seat;
        memcpy(next, cards + starts[seat], (size_t)plan->own);
        memcpy(next + plan->own, board, (size_t)shared);
        next += plan->own + shared;
    }
    return out->count ? SH_OK : SH_REFUSE_AS(error, "file.empty_row");
}
