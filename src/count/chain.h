/* A question as a Markov chain: its states, and the moves that one draw makes between them.
 *
 * A state has the trackers of the features, and a record for each class that has been drawn: how
 * often, and how long ago. Three things keep the states few.
 *
 * - A node whose bounds have closed is frozen, and what only it needed is forgotten. Once
 *   `draws == 1` is false, the draws are no longer counted.
 * - Twins' records are sorted, and equal ones are joined. For 23 birthdays that leaves one record:
 *   "so many days have been seen".
 * - A state that no open feature watches has a single move.
 *
 * Invariant: all sequences that lead to one state have the same answer after any continuation, up
 * to a swap of twins. */
#ifndef SH_COUNT_CHAIN_H
#define SH_COUNT_CHAIN_H

#include "count/layer.h"
#include "count/twin_classes.h"

#include <string.h>

/* The first slots of a state. The rest is private. */
enum { SH_RECORDS_SLOT, SH_CALLERS_SLOT, SH_FROZEN_SLOTS };
enum { SH_MOST_RECORDS = 200 };

/* What a feature can expect of the next draw, and of those after it. The caller keeps it current.
 */
typedef struct {
    bool sees_next;
    bool sees_more; /* from the same pool */
    sh_extent to_come;
    sh_bounds each;
} sh_outlook;

typedef struct {
    int group;  /* -1 for a draw that nothing watches */
    int record; /* that it adds to, or -1 */
    sh_item code;
    uint64_t weight;
} sh_move;

typedef struct {
    int node; /* -1 for the reward */
    int slot; /* of its tracker, after which come any sizes by key, or its cards */
    int slots;
    int column; /* in a record: its size, or a bit for each of the last places; or 0 */
} sh_feature_layout;

typedef struct {
    const sh_program *program;
    int feature_count; /* with the reward, which is last */
    sh_feature *features;
    sh_outlook *outlooks;
    sh_twin_classes twins;
    int answer;      /* the node that is asked for, or -1 */
    int next_stage;  /* the roots of the earlier ones are no longer needed */
    int32_t ceiling; /* for the roots `ceiling` and `floor` */

    int32_t *from, *to; /* the state that is loaded, and the one after a move */
    sh_move *moves;

    sh_feature_layout *layouts;
    int header, width; /* the slots before the records, and those of a record */
    bool *was_needed, *is_needed;
    sh_bounds *bounds;
    int32_t *values;
    sh_item code_of_record[SH_MOST_RECORDS];
} sh_chain;

/* With a reward, the node that is asked for is `given`. Release the chain also after a failure. */
SH_MUST_CHECK sh_status sh_chain_init(sh_chain *chain, const sh_program *program, bool with_reward,
                                      sh_error *error);
void sh_chain_free(sh_chain *chain);

/* The slots of a state with so many records. */
static inline int sh_slots_for(const sh_chain *chain, int records)
{
    return chain->header + records * chain->width;
}

/* Sets `to` to the state before any draw. It is then settled like any other. */
void sh_start_chain(sh_chain *chain);

/* Copies a state into `from` and `to`. */
void sh_load_state(sh_chain *chain, const void *state);

/* Whether no open feature of the loaded state sees the next draw, or a later one from its pool. */
bool sh_is_idle(const sh_chain *chain);

/* Lists the loaded state's moves. `total` is the weight of all that the pool has now. */
int sh_list_moves(sh_chain *chain, int pool, uint64_t total);

/* The one move for a card that is known. */
sh_move sh_move_of_known(const sh_chain *chain, sh_item code);

/* Sets `to` to the loaded state after a move. */
void sh_make_move(sh_chain *chain, sh_move move);

/* Adds an item to the trackers of any state, for features that need no records. */
void sh_track_in_state(const sh_chain *chain, int32_t *state, sh_item code);

/* Writes the value of every node for `to`, as if no more items came. */
void sh_evaluate_state(sh_chain *chain);

/* Freezes, forgets and sorts `to`, by the outlooks. Its slots after the last record are 0. */
void sh_settle_state(sh_chain *chain);

/* Takes the reward that `to` has gathered. */
int32_t sh_take_reward(sh_chain *chain);

/* Sets `to` to the one state that has nothing but this answer. */
void sh_end_state(sh_chain *chain, int32_t answer);

/* SH_UNDECIDED, or the value of a node that is needed and frozen. */
static inline int32_t sh_frozen_value(const void *state, int node)
{
    int32_t value;
    memcpy(&value, (const char *)state + (SH_FROZEN_SLOTS + node) * sizeof value, sizeof value);
    return value;
}

#endif
