/* Which columns of a table hold its cards: one rule, for files and for data frames.
 *
 * A column holds cards if over a third of its filled cells do. So a column of slips still counts,
 * and they are then refused by their rows. But single "cards" that no deck would give, all of one
 * suit like 5s and 7s or all letters like JD and AS, are something else. A name only settles what
 * the cells leave open. Where a column could be cards or something else, the table is refused. */
#ifndef SH_RECORDS_CARD_COLUMNS_H
#define SH_RECORDS_CARD_COLUMNS_H

#include "records/field.h"
#include "words/text.h"

/* What some cells of a column are. Starts as zeros, but for the name, which may be empty. */
typedef struct {
    sh_span name;
    int filled, empty;
    int texts, card_numbers, ranks, suits; /* the cells that could be these */
    int several;                           /* that hold more than one card */
    int labelled;                          /* whose cards only sh_read_field reads */
    int numbers, slips;                    /* any numbers; half a card, as "Qx" is */
    int marred;                            /* that have a card among other marks */
    int bridge_hands;                      /* that list their cards suit by suit */
    int inner_hands;                       /* the lists in cells that are lists of lists */
    int after_gap;         /* that follow two or more spaces, where one parts the columns */
    int with_capital_suit; /* that end as "4C" does */
    uint16_t of_size[2][SH_MAX_DEALT + 1]; /* by their number of cards: as text, and as numbers */
    uint64_t cards_seen;                   /* a set */
    uint64_t last, greatest;               /* whole numbers */
    int steps_of_one;
} sh_column_survey;

void sh_survey_cell(sh_column_survey *column, sh_span cell);

/* The number that most of its cells hold. */
int sh_usual_cards(const sh_column_survey *column, sh_hand_format format);

typedef struct {
    sh_hand_format format;
    int count, places[SH_MAX_FIELDS]; /* for pairs, two for each card */
} sh_card_columns;

/* Chooses for `out->format`, or if that is SH_FORMAT_AUTO, for the first that has any columns. */
SH_MUST_CHECK sh_status sh_choose_columns(const sh_column_survey *columns, int width,
                                          sh_card_columns *out, sh_error *error);

bool sh_is_card_column(const sh_card_columns *chosen, int place);

/* Names such as "card 3" or "hand", and such as "flop". */
bool sh_names_cards(sh_span name);
bool sh_names_board(sh_span name);

/* Whether a column of this name holds something else, however much "JD" or 12 looks like a card. */
bool sh_names_other_column(sh_span name);

/* Such as `the columns hole and board, leaving out seat`. */
void sh_describe_columns(sh_text *text, const sh_column_survey *columns, int width,
                         const sh_card_columns *chosen);

#endif
