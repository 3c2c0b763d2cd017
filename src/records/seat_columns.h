/* Tables with a whole deal in each row.
 *
 * Two or more columns that each hold a hand of one size are seats, and the three to five cards
 * beside them are a board. The cells decide. Names only join columns of single cards, as "Ann 1"
 * and "Ann 2", and tell a board from a seat of the same size. Single cards with no names belong
 * together until a wide gap or another column parts them.
 *
 *     Ann,Bob,flop,turn,river
 *     Ac Kh,Qh 6d,Td 4h Qd,3h,5d     is two hands of seven cards, of which five are shared. */
#ifndef SH_RECORDS_SEAT_COLUMNS_H
#define SH_RECORDS_SEAT_COLUMNS_H

#include "records/card_columns.h"

enum { SH_MOST_SEATS = SH_MAX_DECK / 2 };

/* The cards of a board stand in this order, wherever their columns do. */
enum { SH_BOARD_COLUMN = -3, SH_TURN_COLUMN, SH_RIVER_COLUMN };

typedef struct {
    int seats; /* 0 if a row is one hand */
    int own, shared;
    int seat_of[SH_MAX_FIELDS];   /* for each column of cards: its first seat, or one of those above
                                   */
    int seats_in[SH_MAX_FIELDS];  /* and how many it has */
    sh_span names[SH_MOST_SEATS]; /* empty for a seat that has none */
} sh_seat_columns;

/* Fails if some columns are seats, and the others are no board. */
SH_MUST_CHECK sh_status sh_find_seat_columns(const sh_column_survey *columns,
                                             const sh_card_columns *chosen, sh_seat_columns *out,
                                             sh_error *error);

/* The hands of one row, each with the board at its end. */
typedef struct {
    int count;
    int seats[SH_MOST_SEATS];
    sh_card cards[SH_MOST_SEATS * (2 + 5) + SH_MAX_DECK];
} sh_seated_row;

/* `cards` are all those of the row, in the order of its columns. A seat may be empty only if it
 * `may_be_absent`. */
SH_MUST_CHECK sh_status sh_seat_row(const sh_seat_columns *plan, const sh_card_columns *chosen,
                                    const sh_fields *fields, const sh_card *cards, int count,
                                    bool may_be_absent, sh_seated_row *out, sh_error *error);

#endif
