/* A question taken apart by hand, for counting class by class.
 *
 * An atom is a largest part of the question that looks at one stretch of cards only, such as each
 * player's `aces == 1` in `all(aces == 1)`. A segment is a run of drawn cards that no atom tells
 * apart. A seat has the atoms and segments of one player, or those of the shared cards. */
#ifndef SH_COUNT_SEAT_QUESTIONS_H
#define SH_COUNT_SEAT_QUESTIONS_H

#include "language/program.h"

enum { SH_MOST_SEAT_PARTS = 1024, SH_NO_STRETCH = -1, SH_SEVERAL_STRETCHES = -2 };

typedef struct {
    int player;
    int first_segment, segments;
    int first_atom, atoms;
    int first_alike; /* the question stays the same if the seats from there to here swap cards */
} sh_seat;

typedef struct {
    int seat_count, segment_count, atom_count;
    sh_seat seats[SH_MAX_DECK + 1]; /* the first is that of the shared cards, even if it is empty */
    sh_hand_stretch segments[SH_MOST_SEAT_PARTS];
    int atoms[SH_MOST_SEAT_PARTS]; /* nodes; seats that are alike have them in the same order */

    /* By node: a feature with the one stretch that it looks at, or else one of the constants. */
    int home[SH_MOST_NODES];
    bool is_atom[SH_MOST_NODES];
    uint64_t shape[SH_MOST_NODES]; /* a hash of what it computes, whoever the player is */
} sh_seating;

/* Returns false if there are too many segments or atoms. */
bool sh_find_seats(const sh_program *program, sh_seating *out);

static inline sh_hand_stretch sh_stretch_of_node(const sh_program *program,
                                                 const sh_seating *seating, int node)
{
    return program->features[seating->home[node]].stretch;
}

/* Whether a stretch has the cards of a segment, which is its own player's or shared. */
static inline bool sh_covers(sh_hand_stretch stretch, sh_hand_stretch segment)
{
    return stretch.from <= segment.from && segment.to <= stretch.to &&
           (segment.player == SH_EVERY_PLAYER || segment.player == stretch.player);
}

#endif
