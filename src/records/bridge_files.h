/* Files of bridge deals: Portable Bridge Notation, and the LIN of Bridge Base Online.
 *
 *     [Deal "N:43.AK9862.KQ62.A AQT.Q7.8543.Q876 ..."]     clockwise from the seat that is named
 *     md|3S752HKJ72DK5CAQJ4,SAT6HQ4DT632CK873,...|         clockwise from South
 *
 * One hand may be left out, and then has the remaining cards. A board that is played at several
 * tables has the same number and the same cards each time. */
#ifndef SH_RECORDS_BRIDGE_FILES_H
#define SH_RECORDS_BRIDGE_FILES_H

#include "cards/card.h"
#include "records/lines.h"

enum { SH_BRIDGE_HAND = 13, SH_BRIDGE_DEAL = 52 };

typedef enum { SH_NO_BRIDGE_FILE, SH_PBN_FILE, SH_LIN_FILE } sh_bridge_format;

sh_bridge_format sh_bridge_format_of(const sh_line *lines, int count);

/* Starts as zeros, but for the format. Release it with sh_bridge_reader_free. */
typedef struct {
    sh_bridge_format format;
    bool is_in_comment;
    uint64_t board;     /* stands for the number of the board in hand; 0 if there is none */
    uint64_t last_deal; /* stands for its cards */
    uint64_t *seen;     /* boards with their cards, by open addressing */
    size_t seen_count, seen_size;
} sh_bridge_reader;

void sh_bridge_reader_free(sh_bridge_reader *reader);

/* Takes text off the line up to the end of its next deal, and gives that deal as it is written. It
 * starts at NULL if there is none. */
sh_span sh_next_bridge_deal(sh_bridge_reader *reader, sh_span *line);

/* Writes the hands of North, East, South and West, unless the board `is_repeated`. */
SH_MUST_CHECK sh_status sh_read_bridge_deal(sh_bridge_reader *reader, sh_span deal,
                                            sh_card out[SH_BRIDGE_DEAL], bool *is_repeated,
                                            sh_error *error);

/* The same for the value of a Deal tag by itself, as in a cell of a table. */
SH_MUST_CHECK sh_status sh_read_pbn_deal(sh_span deal, sh_card out[SH_BRIDGE_DEAL],
                                         sh_error *error);

#endif
