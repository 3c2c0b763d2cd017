/* The formats of hand histories. Each cuts a file into hands, and reads one hand into a draft. */
#ifndef SH_HISTORIES_FORMATS_H
#define SH_HISTORIES_FORMATS_H

#include "histories/draft.h"

/* In the order of play. */
typedef struct {
    int count;
    sh_span at[SH_MAX_HISTORY_LINES]; /* without blanks at either end */
    uint64_t numbers[SH_MAX_HISTORY_LINES];
    sh_span time;    /* in a log: that of the first line */
    bool is_redealt; /* in a log: the next hand has this one's number */
    /* Where a reader may write text without its escapes: as many bytes as the lines have. */
    char scratch[SH_MAX_HISTORY_BYTES];
} sh_hand_lines;

struct sh_history_file;

typedef struct {
    bool (*recognises)(sh_span line); /* one of the first in a file */
    /* Gives the lines of the next hand, or of what stands before the first; none at the end. */
    sh_status (*next_hand)(struct sh_history_file *file, sh_hand_lines *out, sh_error *error);
    bool (*opens_hand)(sh_span line); /* for sh_next_hand_lines */
    sh_status (*read)(sh_hand_lines *lines, sh_draft *draft, sh_error *error);
    void (*release)(void *state); /* what `next_hand` has kept in the file; may be NULL */
} sh_history_format;

extern const sh_history_format sh_stars_format, sh_bovada_format, sh_phh_format, sh_pokernow_format,
    sh_ohh_format;

/* What the text of PokerStars and of Bovada share: "Seat 3: Ann ($25 in chips)". */
SH_MUST_CHECK sh_status sh_read_seat_line(sh_draft *draft, sh_span line, sh_error *error);

/* And "*** SECOND TURN *** [2c 7d Kh] [As]". Other marks are passed over. */
SH_MUST_CHECK sh_status sh_read_street_line(sh_draft *draft, sh_span line, sh_error *error);

/* And the summary's "Board [2c 7d Kh]", which must be one that was dealt. */
SH_MUST_CHECK sh_status sh_read_board_line(const sh_draft *draft, sh_span line, sh_error *error);

/* The place of "*** SUMMARY ***", or -1. */
int sh_find_summary(const sh_hand_lines *lines);

/* Sets the game from the words of a heading, or else marks the draft as another game. A club or a
 * tournament may be named after any game, so the last name counts. Returns the text from there. */
sh_span sh_read_game_name(sh_draft *draft, sh_span heading);

/* Sets the blinds from such as "($1/$2)" in a heading. In fixed limit those are the bets. */
void sh_read_stakes(sh_draft *draft, sh_span heading, bool fixed_limit);

#endif
