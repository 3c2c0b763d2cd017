#include "count/chain.h"

#include "base/integers.h"

#include <stdlib.h>

/* The first slots of a record. It stands for `COPIES` classes of a group. */
enum { GROUP_SLOT, COPIES_SLOT, DRAWN_SLOT, FEATURE_SLOTS };
enum { TRACKER_SLOTS = sizeof(sh_tracker) / sizeof(int32_t) };

static void lay_out_features(sh_chain *chain)
{
    const sh_program *program = chain->program;
    chain->header = SH_FROZEN_SLOTS + program->node_count;
    chain->width = FEATURE_SLOTS;
    for (int i = 0; i < chain->feature_count; i++) {
        const sh_feature *feature = &chain->features[i];
        bool has_own_keys = chain->twins.has_own_keys[i];
        int more = has_own_keys ? 0 : feature->keys;
        if (sh_ranks_a_hand(feature)) more = feature->items.most;
        chain->layouts[i] = (sh_feature_layout){-1, chain->header, TRACKER_SLOTS + more, 0};
        chain->header += TRACKER_SLOTS + more;
        if (has_own_keys || (feature->rule && feature->rule->lag))
            chain->layouts[i].column = chain->width++;
        chain->outlooks[i] = (sh_outlook){.to_come = feature->items, .each = feature->each};
    }
    for (int node = 0; node < program->node_count; node++)
        if (program->nodes[node].operation == SH_FEATURE)
            chain->layouts[program->nodes[node].operands[0]].node = node;
}

sh_status sh_chain_init(sh_chain *chain, const sh_program *program, bool with_reward,
                        sh_error *error)
{
    size_t nodes = (size_t)program->node_count, features = (size_t)program->feature_count + 1;
    *chain = (sh_chain){.program = program,
                        .feature_count = program->feature_count + with_reward,
                        .features = calloc(features, sizeof(sh_feature)),
                        .outlooks = calloc(features, sizeof(sh_outlook)),
                        .answer = with_reward ? program->roots.given : program->node_count - 1,
                        .ceiling = SH_GREATEST_NUMBER,
                        .layouts = calloc(features, sizeof(sh_feature_layout)),
                        .was_needed = calloc(nodes, sizeof(bool)),
                        .is_needed = calloc(nodes, sizeof(bool)),
                        .bounds = calloc(nodes, sizeof(sh_bounds)),
                        .values = calloc(nodes, sizeof(int32_t))};
    if (!chain->features || !chain->outlooks || !chain->layouts || !chain->was_needed ||
        !chain->is_needed || !chain->bounds || !chain->values)
        return SH_OUT_OF_MEMORY(error);
    for (int i = 0; i < program->feature_count; i++) chain->features[i] = program->features[i];
    chain->features[program->feature_count] = program->reward.sum;
    SH_TRY(sh_find_twin_classes(program->setup, chain->features, chain->feature_count,
                                &chain->twins, error));
    lay_out_features(chain);
    size_t slots = (size_t)sh_slots_for(chain, SH_MOST_RECORDS + 2);
    chain->from = calloc(slots, sizeof(int32_t));
    chain->to = calloc(slots, sizeof(int32_t));
    chain->moves = calloc((size_t)chain->twins.count + SH_MOST_RECORDS, sizeof(sh_move));
    return chain->from && chain->to && chain->moves ? SH_OK : SH_OUT_OF_MEMORY(error);
}

void sh_chain_free(sh_chain *chain)
{
    void *blocks[] = {chain->features, chain->outlooks,   chain->from,      chain->to,
                      chain->moves,    chain->was_needed, chain->is_needed, chain->bounds,
                      chain->values,   chain->layouts};
    for (size_t i = 0; i < SH_COUNT_OF(blocks); i++) free(blocks[i]);
    sh_free_twin_classes(&chain->twins);
}

static int32_t *record_at(const sh_chain *chain, int32_t *state, int record)
{
    return state + sh_slots_for(chain, record);
}

static sh_tracker *tracker_in(const sh_chain *chain, int32_t *state, int feature)
{
    return (sh_tracker *)(state + chain->layouts[feature].slot);
}

/* Replaces `to`, and keeps the slots after its last record 0. */
static void overwrite_next(sh_chain *chain, const int32_t *state)
{
    int before = sh_slots_for(chain, chain->to[SH_RECORDS_SLOT]);
    int slots = state ? sh_slots_for(chain, state[SH_RECORDS_SLOT]) : 0;
    if (state) memcpy(chain->to, state, (size_t)slots * sizeof *state);
    if (before > slots) memset(chain->to + slots, 0, (size_t)(before - slots) * sizeof *state);
}

/* A node is needed if one that is needed, and not yet frozen, may still read it. */
static void find_needed(const sh_chain *chain, const int32_t *state, bool *is_needed)
{
    const sh_program *program = chain->program;
    const int32_t *frozen = state + SH_FROZEN_SLOTS;
    memset(is_needed, false, (size_t)program->node_count);
    if (chain->answer >= 0) is_needed[chain->answer] = true;
    if (program->roots.stop >= 0) is_needed[program->roots.stop] = true;
    for (int stage = chain->next_stage;
         stage < program->setup->stage_count && program->roots.pool[stage] >= 0; stage++)
        is_needed[program->roots.pool[stage]] = is_needed[program->roots.draws[stage]] = true;
    for (int i = program->node_count - 1; i >= 0; i--) {
        const sh_node *node = &program->nodes[i];
        if (!is_needed[i] || frozen[i] != SH_UNDECIDED) continue;
        bool has_chosen = node->operation == SH_CHOOSE && frozen[node->operands[0]] != SH_UNDECIDED;
        for (int k = 0; k < sh_operand_count(node->operation); k++)
            if (!has_chosen || k != (frozen[node->operands[0]] ? 2 : 1))
                is_needed[node->operands[k]] = true;
    }
}

static bool is_open_feature(const sh_chain *chain, const int32_t *state, const bool *is_needed,
                            int feature)
{
    int node = chain->layouts[feature].node;
    return node < 0 || (is_needed[node] && state[SH_FROZEN_SLOTS + node] == SH_UNDECIDED);
}

void sh_end_state(sh_chain *chain, int32_t answer)
{
    overwrite_next(chain, NULL);
    if (chain->answer >= 0) chain->to[SH_FROZEN_SLOTS + chain->answer] = answer;
}

void sh_start_chain(sh_chain *chain)
{
    overwrite_next(chain, NULL);
    for (int node = 0; node < chain->program->node_count; node++) {
        chain->to[SH_FROZEN_SLOTS + node] = SH_UNDECIDED;
        chain->was_needed[node] = true;
    }
    for (int i = 0; i < chain->feature_count; i++)
        *tracker_in(chain, chain->to, i) = sh_start_tracker(&chain->features[i]);
}

/* The records of a group stand for its first members, in order. */
void sh_load_state(sh_chain *chain, const void *state)
{
    int32_t records;
    memcpy(&records, state, sizeof records);
    memcpy(chain->from, state, (size_t)sh_slots_for(chain, records) * sizeof records);
    overwrite_next(chain, chain->from);
    find_needed(chain, chain->from, chain->was_needed);
    for (int i = 0, group = -1, member = 0; i < records; i++) {
        const int32_t *record = record_at(chain, chain->from, i);
        if (record[GROUP_SLOT] != group) member = chain->twins.groups[record[GROUP_SLOT]].first;
        group = record[GROUP_SLOT];
        chain->code_of_record[i] = chain->twins.members[member];
        member += record[COPIES_SLOT];
    }
}

bool sh_is_idle(const sh_chain *chain)
{
    for (int i = 0; i < chain->feature_count; i++)
        if ((chain->outlooks[i].sees_next || chain->outlooks[i].sees_more) &&
            is_open_feature(chain, chain->from, chain->was_needed, i))
            return false;
    return true;
}

int sh_list_moves(sh_chain *chain, int pool, uint64_t total)
{
    chain->moves[0] = (sh_move){.group = -1, .weight = total};
    if (sh_is_idle(chain)) return 1;
    int64_t change = sh_pool_at(chain->program->setup, pool)->change;
    int count = 0;
    for (int g = 0, next = 0; g < chain->twins.count; g++) {
        const sh_twin_group *group = &chain->twins.groups[g];
        int untouched = group->count;
        for (; next < chain->from[SH_RECORDS_SLOT] && *record_at(chain, chain->from, next) == g;
             next++) {
            const int32_t *record = record_at(chain, chain->from, next);
            int64_t weight = record[COPIES_SLOT] * (group->weight + change * record[DRAWN_SLOT]);
            untouched -= record[COPIES_SLOT];
            if (weight > 0 && group->pool == pool)
                chain->moves[count++] =
                    (sh_move){g, next, chain->code_of_record[next], (uint64_t)weight};
        }
        if (untouched && group->weight && group->pool == pool)
            chain->moves[count++] =
                (sh_move){g, -1, chain->twins.members[group->first + group->count - untouched],
                          (uint64_t)(untouched * group->weight)};
    }
    return count;
}

sh_move sh_move_of_known(const sh_chain *chain, sh_item code)
{
    sh_move move = {0, -1, code, 0};
    while (chain->twins.members[chain->twins.groups[move.group].first] != code) move.group++;
    for (int i = 0; i < chain->from[SH_RECORDS_SLOT]; i++)
        if (*record_at(chain, chain->from, i) == move.group) move.record = i;
    return move;
}

/* Lists the items before this one, and moves each a place back. */
static void recall_items(sh_chain *chain, int feature, int32_t *own, sh_item *recent)
{
    int column = chain->layouts[feature].column, lag = chain->features[feature].rule->lag;
    for (int i = 0; i < chain->from[SH_RECORDS_SLOT]; i++)
        for (int32_t places = record_at(chain, chain->from, i)[column]; places;
             places &= places - 1)
            recent[1 + sh_lowest_bit((uint32_t)places)] = chain->code_of_record[i];
    for (int32_t *record = record_at(chain, chain->to, 0); record <= own; record += chain->width)
        record[column] = record[column] << 1 & ((1 << lag) - 1);
    own[column] |= 1;
}

static void add_to_hand(sh_tracker *tracker, int32_t *cards, int32_t code)
{
    int place = tracker->seen++;
    for (; place > 0 && cards[place - 1] < code; place--) cards[place] = cards[place - 1];
    cards[place] = code;
}

static void track_move(sh_chain *chain, int index, int32_t *own, sh_item code)
{
    const sh_feature *feature = &chain->features[index];
    const sh_feature_layout *layout = &chain->layouts[index];
    sh_tracker *tracker = tracker_in(chain, chain->to, index);
    int32_t *more = chain->to + layout->slot + TRACKER_SLOTS;
    sh_item recent[SH_LONGEST_LAG + 1] = {code};
    if (sh_ranks_a_hand(feature)) {
        add_to_hand(tracker, more, feature->table[code]);
    } else if (!sh_has_keys(feature)) {
        if (layout->column) recall_items(chain, index, own, recent);
        sh_track(feature, tracker, recent, 0);
    } else if (feature->table[code] != SH_NO_KEY) {
        int32_t *size = layout->column ? own + layout->column : more + feature->table[code];
        bool counts_each = feature->kind == SH_PATTERN_OF || feature->kind == SH_LONGEST_PART_OF;
        sh_track(feature, tracker, recent, *size);
        *size = counts_each ? *size + 1 : 1;
    }
}

/* The class that is drawn gets a record of its own, after all others. */
void sh_make_move(sh_chain *chain, sh_move move)
{
    overwrite_next(chain, chain->from);
    if (move.group < 0) return;
    int32_t *own = record_at(chain, chain->to, chain->to[SH_RECORDS_SLOT]++);
    if (move.record >= 0) {
        int32_t *before = record_at(chain, chain->to, move.record);
        memcpy(own, before, (size_t)chain->width * sizeof *own);
        before[COPIES_SLOT]--;
    }
    own[GROUP_SLOT] = move.group;
    own[COPIES_SLOT] = 1;
    own[DRAWN_SLOT] +=
        move.weight &&
        sh_pool_at(chain->program->setup, chain->twins.groups[move.group].pool)->change;
    for (int i = 0; i < chain->feature_count; i++)
        if (chain->outlooks[i].sees_next &&
            is_open_feature(chain, chain->from, chain->was_needed, i))
            track_move(chain, i, own, move.code);
}

void sh_track_in_state(const sh_chain *chain, int32_t *state, sh_item code)
{
    for (int i = 0; i < chain->feature_count; i++)
        if (chain->outlooks[i].sees_next &&
            is_open_feature(chain, chain->from, chain->was_needed, i))
            sh_track(&chain->features[i], tracker_in(chain, state, i), &code, 0);
}

static __attribute__((noinline)) int32_t value_from_slots(const sh_chain *chain, int index)
{
    const sh_feature *feature = &chain->features[index];
    const sh_feature_layout *layout = &chain->layouts[index];
    const int32_t *more = chain->to + layout->slot + TRACKER_SLOTS;
    if (sh_ranks_a_hand(feature)) {
        sh_item cards[SH_MAX_HAND];
        for (int i = 0; i < feature->items.most; i++) cards[i] = (sh_item)more[i];
        return sh_feature_value(feature, &chain->program->setup->kinds, cards, feature->items.most);
    }
    int sizes[SH_MAX_KINDS], count = 0;
    for (int i = 0; layout->column && i < chain->to[SH_RECORDS_SLOT]; i++) {
        const int32_t *record = record_at(chain, chain->to, i);
        for (int copy = 0; record[layout->column] && copy < record[COPIES_SLOT]; copy++)
            sizes[count++] = record[layout->column];
    }
    for (; count < feature->keys; count++) sizes[count] = layout->column ? 0 : more[count];
    return sh_value_of_sizes(feature, sizes);
}

static bool keeps_value_in_slots(const sh_feature *feature)
{
    return sh_needs_sizes(feature) || sh_ranks_a_hand(feature);
}

static int32_t constant_in_chain(const sh_chain *chain, int node)
{
    const sh_roots *roots = &chain->program->roots;
    if (node == roots->ceiling || node == roots->floor)
        return node == roots->floor ? -chain->ceiling : chain->ceiling;
    return chain->program->nodes[node].bounds.low;
}

void sh_evaluate_state(sh_chain *chain)
{
    int32_t *values = chain->values;
    for (int i = 0; i < chain->program->node_count; i++) {
        const sh_node *node = &chain->program->nodes[i];
        const int *in = node->operands;
        values[i] = chain->to[SH_FROZEN_SLOTS + i];
        if (values[i] != SH_UNDECIDED || !chain->was_needed[i]) continue;
        if (node->operation == SH_CONSTANT)
            values[i] = constant_in_chain(chain, i);
        else if (node->operation != SH_FEATURE)
            values[i] = sh_apply(node->operation, values[in[0]], values[in[1]], values[in[2]]);
        else if (keeps_value_in_slots(&chain->features[*in]))
            values[i] = value_from_slots(chain, *in);
        else
            values[i] = sh_tracked_value(&chain->features[*in], tracker_in(chain, chain->to, *in));
    }
}

static sh_bounds bounds_in_state(const sh_chain *chain, const sh_node *node)
{
    int index = node->operands[0];
    const sh_feature *feature = &chain->features[index];
    const sh_outlook *outlook = &chain->outlooks[index];
    if (keeps_value_in_slots(feature))
        return outlook->to_come.most ? node->bounds : sh_exactly(value_from_slots(chain, index));
    sh_bounds bounds = sh_tracked_bounds(feature, tracker_in(chain, chain->to, index),
                                         outlook->to_come, outlook->each);
    if (sh_is_certain(bounds) || sh_is_failure(bounds.low) || sh_is_failure(node->bounds.low))
        return bounds;
    return (sh_bounds){sh_max(bounds.low, node->bounds.low),
                       sh_min(bounds.high, node->bounds.high)};
}

static void freeze_nodes(sh_chain *chain)
{
    int32_t *frozen = chain->to + SH_FROZEN_SLOTS;
    for (int i = 0; i < chain->program->node_count; i++) {
        const sh_node *node = &chain->program->nodes[i];
        if (!chain->was_needed[i]) continue;
        if (frozen[i] != SH_UNDECIDED)
            chain->bounds[i] = sh_exactly(frozen[i]);
        else if (node->operation == SH_CONSTANT)
            chain->bounds[i] = sh_exactly(constant_in_chain(chain, i));
        else if (node->operation == SH_FEATURE)
            chain->bounds[i] = bounds_in_state(chain, node);
        else
            chain->bounds[i] = sh_bounds_of_node(node, chain->bounds);
        if (sh_is_certain(chain->bounds[i])) frozen[i] = chain->bounds[i].low;
    }
}

static void clear_column(sh_chain *chain, int column)
{
    for (int i = 0; i < chain->to[SH_RECORDS_SLOT]; i++) record_at(chain, chain->to, i)[column] = 0;
}

static void forget_the_rest(sh_chain *chain)
{
    int32_t *state = chain->to;
    bool is_pool_watched = false;
    find_needed(chain, state, chain->is_needed);
    for (int i = 0; i < chain->program->node_count; i++)
        if (!chain->is_needed[i]) state[SH_FROZEN_SLOTS + i] = SH_UNDECIDED;
    for (int i = 0; i < chain->feature_count; i++) {
        const sh_feature_layout *layout = &chain->layouts[i];
        bool is_open = is_open_feature(chain, state, chain->is_needed, i);
        is_pool_watched |= is_open && chain->outlooks[i].sees_more;
        if (is_open && chain->features[i].kind == SH_LAST_OF && chain->outlooks[i].to_come.least)
            tracker_in(chain, state, i)->value = sh_start_tracker(&chain->features[i]).value;
        if (!is_open) memset(state + layout->slot, 0, (size_t)layout->slots * sizeof *state);
        if (!is_open && layout->column) clear_column(chain, layout->column);
    }
    if (!is_pool_watched) clear_column(chain, DRAWN_SLOT);
}

static int compare_records(const int32_t *a, const int32_t *b, int width)
{
    if (a[GROUP_SLOT] != b[GROUP_SLOT]) return a[GROUP_SLOT] - b[GROUP_SLOT];
    for (int slot = DRAWN_SLOT; slot < width; slot++)
        if (a[slot] != b[slot]) return a[slot] - b[slot];
    return 0;
}

static bool says_nothing(const int32_t *record, int width)
{
    int32_t any = 0;
    for (int slot = DRAWN_SLOT; slot < width; slot++) any |= record[slot];
    return !any || !record[COPIES_SLOT];
}

/* An insertion sort, which also joins equal records and drops empty ones. */
static void sort_records(sh_chain *chain)
{
    int width = chain->width, count = chain->to[SH_RECORDS_SLOT], kept = 0;
    size_t bytes = (size_t)width * sizeof(int32_t);
    int32_t *first = record_at(chain, chain->to, 0), *held = first + count * width;
    for (int i = 0; i < count; i++) {
        int32_t *record = first + i * width;
        if (says_nothing(record, width)) continue;
        int place = kept, order = 1;
        while (place > 0 &&
               (order = compare_records(record, first + (place - 1) * width, width)) < 0)
            place--;
        if (order == 0) {
            first[(place - 1) * width + COPIES_SLOT] += record[COPIES_SLOT];
            continue;
        }
        if (place < i) {
            memcpy(held, record, bytes);
            memmove(first + (place + 1) * width, first + place * width,
                    (size_t)(kept - place) * bytes);
            memcpy(first + place * width, held, bytes);
        }
        kept++;
    }
    memset(first + kept * width, 0, (size_t)(count + 1 - kept) * bytes);
    chain->to[SH_RECORDS_SLOT] = kept;
}

void sh_settle_state(sh_chain *chain)
{
    freeze_nodes(chain);
    forget_the_rest(chain);
    sort_records(chain);
}

int32_t sh_take_reward(sh_chain *chain)
{
    if (chain->feature_count == chain->program->feature_count) return 0;
    sh_tracker *tracker = tracker_in(chain, chain->to, chain->program->feature_count);
    int32_t reward = tracker->value;
    tracker->value = 0;
    return reward;
}
