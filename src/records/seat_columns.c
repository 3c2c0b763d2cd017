#include "records/seat_columns.h"

#include "base/integers.h"
#include "records/card_names.h"

enum { SMALLEST_SHARED = 3, LARGEST_SHARED = 5, MOST_UNITS = SH_MOST_SEATS };

/* Columns of cards that belong together. */
typedef struct {
    sh_span name;
    sh_card_name_parts first; /* the name of its first column */
    int columns, cards;
    int hands; /* several, where one cell has a whole deal */
    bool is_board;
} column_unit;

typedef struct {
    int count;
    column_unit at[MOST_UNITS];
    int of_column[SH_MAX_FIELDS];
} column_units;

static bool has_single_cards(const column_unit *unit)
{
    return unit->cards * unit->hands == unit->columns;
}

/* The unit that a column of single cards goes on with, or -1. A name that comes again, as in
 * "Card 1, Card 2, Card 1", starts another. */
static int unit_continued(const column_units *units, const sh_column_survey *columns,
                          const sh_card_columns *chosen, int i)
{
    const sh_column_survey *column = &columns[chosen->places[i]];
    if (i == 0) return -1;
    if (sh_is_blank_name(column->name)) {
        int last = units->of_column[i - 1];
        bool is_parted = chosen->places[i] > chosen->places[i - 1] + 1 ||
                         10 * column->after_gap >= 9 * column->filled;
        return !is_parted && has_single_cards(&units->at[last]) ? last : -1;
    }
    sh_card_name_parts name = sh_split_card_name(column->name);
    for (int place = units->count; place-- > 0;) {
        const column_unit *unit = &units->at[place];
        if (!has_single_cards(unit) || !sh_have_one_owner(unit->first, name)) continue;
        return sh_length_of(name.index) && sh_same_text(name.index, unit->first.index) ? -1 : place;
    }
    return -1;
}

/* After a flop, "Card 4" is the turn. */
static column_unit new_unit(const sh_column_survey *column, int cards, bool follows_board)
{
    int hands = sh_max(1, column->inner_hands / sh_max(1, column->filled));
    if (2 * column->bridge_hands > column->filled) hands = sh_max(1, cards / SH_RANKS);
    if (cards % hands != 0) hands = 1;
    sh_span name = cards == 1 && sh_is_blank_name(column->name) ? sh_span_of("") : column->name;
    return (column_unit){.name = name,
                         .first = sh_split_card_name(name),
                         .columns = 1,
                         .cards = cards / hands,
                         .hands = hands,
                         .is_board = sh_names_board(name) ||
                                     (follows_board && cards == 1 && sh_names_cards(name))};
}

/* Gives no units if they are too many to be seats. */
static void gather_units(const sh_column_survey *columns, const sh_card_columns *chosen,
                         column_units *out)
{
    out->count = 0;
    for (int i = 0; i < chosen->count; i++) {
        const sh_column_survey *column = &columns[chosen->places[i]];
        int cards = sh_usual_cards(column, chosen->format);
        int place = cards == 1 ? unit_continued(out, columns, chosen, i) : -1;
        if (place >= 0) {
            column_unit *unit = &out->at[place];
            if (!sh_is_blank_name(column->name))
                unit->name =
                    sh_length_of(unit->first.before) ? unit->first.before : unit->first.after;
            unit->is_board |= sh_names_board(unit->name);
            unit->columns++;
            unit->cards++;
        } else if (out->count == MOST_UNITS) {
            out->count = 0;
            return;
        } else {
            bool follows_board = out->count > 1 && out->at[out->count - 1].is_board;
            place = out->count++;
            out->at[place] = new_unit(column, cards, follows_board);
        }
        out->of_column[i] = place;
    }
}

static bool is_seat_like(const column_unit *unit, const column_unit *model)
{
    return !unit->is_board && unit->cards == model->cards && unit->columns == model->columns;
}

/* One of the most units that are alike, or NULL if no two are. */
static const column_unit *model_of_seats(const column_units *units)
{
    const column_unit *best = NULL, *end = units->at + units->count;
    int most = 1;
    for (const column_unit *model = units->at; model < end; model++) {
        int seats = 0;
        for (const column_unit *unit = units->at; model->cards > 1 && unit < end; unit++)
            seats += is_seat_like(unit, model) ? unit->hands : 0;
        if (seats <= most || seats * model->cards > SH_MAX_DECK) continue;
        best = model;
        most = seats;
    }
    return best;
}

static int part_of_board(sh_span name)
{
    static const char *const turn[] = {"turn", "4th street", "fourth street", "轉牌", "转牌", NULL};
    static const char *const river[] = {"river", "5th street", "fifth street", "河牌", NULL};
    if (sh_is_one_of(name, turn)) return SH_TURN_COLUMN;
    return sh_is_one_of(name, river) ? SH_RIVER_COLUMN : SH_BOARD_COLUMN;
}

static void assign_seats(const column_units *units, const column_unit *model, int columns,
                         sh_seat_columns *out)
{
    int first_seats[MOST_UNITS];
    out->own = model->cards;
    for (int place = 0; place < units->count; place++) {
        const column_unit *unit = &units->at[place];
        bool is_seat = is_seat_like(unit, model);
        first_seats[place] = is_seat ? out->seats : part_of_board(unit->name);
        if (!is_seat) out->shared += unit->cards * unit->hands;
        for (int hand = 0; is_seat && hand < unit->hands; hand++)
            out->names[out->seats++] = unit->hands == 1 ? unit->name : sh_span_of("");
    }
    for (int i = 0; i < columns; i++) {
        out->seat_of[i] = first_seats[units->of_column[i]];
        out->seats_in[i] = units->at[units->of_column[i]].hands;
    }
}

sh_status sh_find_seat_columns(const sh_column_survey *columns, const sh_card_columns *chosen,
                               sh_seat_columns *out, sh_error *error)
{
    out->seats = out->own = out->shared = 0;
    if (chosen->format != SH_FORMAT_TEXT && chosen->format != SH_FORMAT_NUMBERS) return SH_OK;
    column_units units;
    gather_units(columns, chosen, &units);
    const column_unit *model = model_of_seats(&units);
    if (!model) return SH_OK;
    assign_seats(&units, model, chosen->count, out);
    if (!out->shared || (out->shared >= SMALLEST_SHARED && out->shared <= LARGEST_SHARED))
        return SH_OK;
    return SH_REFUSE_AS(error, "column.no_board", out->seats, out->own, out->shared);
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

/* Counts all cards of each seat in `sizes`, and writes those for which it has room. */
static void gather_seats(const sh_seat_columns *plan, int columns, const int *firsts,
                         const sh_card *cards, int *sizes, sh_card *out)
{
    for (int i = 0; i < columns; i++) {
        int seat = plan->seat_of[i], last = seat + plan->seats_in[i] - 1;
        for (int at = firsts[i]; seat >= 0 && at < firsts[i + 1]; at++) {
            seat += sizes[seat] == plan->own && seat < last;
            if (sizes[seat] < plan->own) out[seat * plan->own + sizes[seat]] = cards[at];
            sizes[seat]++;
        }
    }
}

sh_status sh_seat_row(const sh_seat_columns *plan, const sh_card_columns *chosen,
                      const sh_fields *fields, const sh_card *cards, int count, bool may_be_absent,
                      sh_seated_row *out, sh_error *error)
{
    int sizes[SH_MOST_SEATS] = {0}, firsts[SH_MAX_FIELDS + 1];
    firsts[0] = 0;
    for (int i = 0; i < chosen->count; i++)
        firsts[i + 1] =
            firsts[i] + sh_cards_in_field(chosen->format, sh_field_at(fields, chosen->places[i]));
    if (firsts[chosen->count] != count)
        return SH_REFUSE_AS(error, "file.row_size", count, firsts[chosen->count]);
    sh_card board[SH_MAX_DECK], hands[SH_MAX_DECK];
    int shared = gather_board(plan, chosen->count, firsts, cards, board);
    if (shared != plan->shared) return SH_REFUSE_AS(error, "file.board_size", shared, plan->shared);
    gather_seats(plan, chosen->count, firsts, cards, sizes, hands);
    out->count = 0;
    sh_card *next = out->cards;
    for (int seat = 0; seat < plan->seats; seat++) {
        if (sizes[seat] == 0 && may_be_absent) continue;
        if (sizes[seat] != plan->own)
            return SH_REFUSE_AS(error, "file.seat_size", seat + 1, sizes[seat], plan->own);
        out->seats[out->count++] = seat;
        memcpy(next, hands + seat * plan->own, (size_t)plan->own);
        memcpy(next + plan->own, board, (size_t)shared);
        next += plan->own + shared;
    }
    return out->count ? SH_OK : SH_REFUSE_AS(error, "file.empty_row");
}
