/* Multi-valued decision diagrams, for what a question asks of one hand.
 *
 * Level i asks how many of the hand's cards are of class i. A node has a link for each answer: to a
 * node of the next level, to a value if that is now certain, or nowhere if no such hand exists. For
 * `aces >= 1` the first node has a link to false for 0 aces, and to true for 1 to 4.
 *
 * A diagram is built forwards from an automaton, and then reduced backwards: nodes with the same
 * links are one node. So all partial hands that the question cannot tell apart are merged, and a
 * running sum is capped or forgotten just when it stops mattering.
 *
 * Invariant: the path that a hand takes from the first node ends at the value of that hand. */
#ifndef SH_COUNT_DIAGRAM_H
#define SH_COUNT_DIAGRAM_H

#include "count/budget.h"
#include "count/card_classes.h"

/* A node's number in its level, or else one of these, or a value's. */
typedef int32_t sh_link;
enum { SH_NOWHERE = -1 };

static inline bool sh_is_value(sh_link link)
{
    return link < SH_NOWHERE;
}

/* The nodes of any number of diagrams over the same classes. */
typedef struct {
    const sh_setup *setup;
    const sh_card_classes *classes;
    sh_budget *budget;
    int width[SH_BYTE_KINDS];        /* the links of a node */
    sh_states levels[SH_BYTE_KINDS]; /* a node's state is its links, and its ways hold its bounds */
    sh_states values;
    size_t bytes;
} sh_diagrams;

void sh_diagrams_init(sh_diagrams *diagrams, const sh_setup *setup, const sh_card_classes *classes,
                      sh_budget *budget);
void sh_diagrams_free(sh_diagrams *diagrams);

SH_MUST_CHECK sh_status sh_link_to_value(sh_diagrams *diagrams, int32_t value, sh_link *out,
                                         sh_error *error);

/* Where a link leads after `taken` cards of a level's class. */
sh_link sh_follow_link(const sh_diagrams *diagrams, int level, sh_link link, int taken);

/* Of the values below a link into a level. */
sh_bounds sh_bounds_below(const sh_diagrams *diagrams, int level, sh_link link);

enum { SH_LONGEST_AUTOMATON_STATE = 48 }; /* words */

typedef struct {
    void *context;
    size_t words; /* of a state */
    /* Changes the state by `taken` cards of a level's class. Sets `*end` if that ends the path. */
    sh_status (*step)(void *context, int level, void *state, int taken, sh_link *end,
                      sh_error *error);
} sh_automaton;

SH_MUST_CHECK sh_status sh_build_diagram(sh_diagrams *diagrams, sh_automaton automaton,
                                         const void *start, sh_link *out, sh_error *error);

/* The diagram of an operation on three others, all of one hand. */
SH_MUST_CHECK sh_status sh_combine_diagrams(sh_diagrams *diagrams, sh_operation operation,
                                            const sh_link operands[3], sh_link *out,
                                            sh_error *error);

typedef struct {
    void *context;
    int32_t (*of)(void *context, int32_t value);
    size_t cost; /* of one call, in operations */
} sh_value_map;

/* The diagram of a function of another's value. */
SH_MUST_CHECK sh_status sh_map_diagram(sh_diagrams *diagrams, sh_link root, sh_value_map map,
                                       sh_link *out, sh_error *error);

/* For any feature but SH_FIRST_OF. */
SH_MUST_CHECK sh_status sh_diagram_of_feature(sh_diagrams *diagrams, const sh_feature *feature,
                                              sh_link *out, sh_error *error);

/* The same, and much quicker, for a feature of which sh_is_regular_level holds. */
SH_MUST_CHECK sh_status sh_diagram_of_category(sh_diagrams *diagrams, const sh_feature *feature,
                                               sh_link *out, sh_error *error);

#endif
