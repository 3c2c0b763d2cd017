/* A policy's rows, and finding the one that applies. */
#ifndef SH_LIMIT_POLICY_H
#define SH_LIMIT_POLICY_H

#include "limit/condition.h"

typedef enum { SH_BY_TABLE, SH_AT_RANDOM, SH_BY_THRESHOLD } sh_policy_kind;

enum { SH_NOTE_CELL = SH_CONDITION_CELLS, SH_TEXT_CELLS, SH_NO_ROW = -1 };

typedef struct {
    char *cells[SH_TEXT_CELLS]; /* in one allocation, from the first */
    sh_values allowed;
    sh_limits limits;
    uint64_t line;
} sh_rule_row;

struct sh_policy {
    sh_policy_kind kind;
    sh_character character;
    int count, capacity;
    sh_rule_row *rows;
    uint64_t (*index)[SH_VALUES]; /* for each 64 rows, those that allow each value */
};

/* Has no rows. */
SH_MUST_CHECK sh_status sh_policy_new(sh_policy_kind kind, sh_policy **out, sh_error *error);
SH_MUST_CHECK sh_status sh_copy_policy(const sh_policy *policy, sh_policy **out, sh_error *error);

/* Takes all of `row` but its cells, and copies those from `cells`. */
SH_MUST_CHECK sh_status sh_add_row(sh_policy *policy, const sh_rule_row *row,
                                   const sh_span cells[SH_TEXT_CELLS], sh_error *error);

/* Fails for a policy that has none. */
SH_MUST_CHECK sh_status sh_check_table(const sh_policy *policy, sh_error *error);

/* The first that applies. */
static inline int sh_find_row(const sh_policy *policy, const sh_card_key *key, int situation)
{
    for (int block = 0; 64 * block < policy->count; block++) {
        const uint64_t *index = policy->index[block];
        uint64_t rows = index[SH_FIRST_SITUATION + situation] & index[key->values[0]];
        if (!rows) continue;
        for (int i = 1; i < key->count; i++) rows &= index[key->values[i]];
        if (rows) return 64 * block + sh_lowest_bit(rows);
    }
    return SH_NO_ROW;
}

#endif
