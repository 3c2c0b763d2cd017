#include "count/seat_questions.h"

#include "base/integers.h"

static uint64_t shape_of_feature(const sh_feature *feature, int codes)
{
    uint64_t shape = sh_mixed_in(
        sh_mixed_in(sh_mixed_in(SH_FEATURE, feature->kind), (uint64_t)feature->stretch.from),
        (uint64_t)feature->stretch.to);
    for (int code = 0; code < codes; code++)
        shape = sh_mixed_in(shape, (uint32_t)feature->table[code]);
    return shape;
}

static int common_home(const sh_program *program, int a, int b)
{
    if (a == SH_NO_STRETCH || b == SH_NO_STRETCH) return a == SH_NO_STRETCH ? b : a;
    bool same = a >= 0 && b >= 0 &&
                sh_same_stretch(program->features[a].stretch, program->features[b].stretch);
    return same ? a : SH_SEVERAL_STRETCHES;
}

static void find_atoms(const sh_program *program, sh_seating *seating)
{
    for (int i = 0; i < program->node_count; i++) {
        const sh_node *node = &program->nodes[i];
        int operands = sh_operand_count(node->operation), home = SH_NO_STRETCH;
        uint64_t shape = sh_mixed_in(node->operation, operands ? 0 : (uint32_t)node->bounds.low);
        if (node->operation == SH_FEATURE) {
            home = node->operands[0];
            shape = shape_of_feature(sh_feature_at(program, i), program->setup->kinds.count);
        }
        for (int k = 0; k < operands; k++) {
            home = common_home(program, home, seating->home[node->operands[k]]);
            shape = sh_mixed_in(shape, seating->shape[node->operands[k]]);
        }
        for (int k = 0; k < operands && home == SH_SEVERAL_STRETCHES; k++)
            seating->is_atom[node->operands[k]] = seating->home[node->operands[k]] >= 0;
        seating->home[i] = home;
        seating->shape[i] = shape;
        seating->is_atom[i] = home >= 0 && i == program->node_count - 1;
    }
}

static bool list_segments(const sh_program *program, int player, sh_seating *seating)
{
    const sh_setup *setup = program->setup;
    bool shared = player == SH_EVERY_PLAYER;
    int end = setup->cards + (shared ? setup->shared : 0);
    int start = end - sh_drawn_in_group(setup, shared ? setup->players : player);
    bool is_cut[SH_MAX_DECK + 1] = {false}, is_seen[SH_MAX_DECK] = {false};
    for (int i = 0; i < program->feature_count; i++) {
        sh_hand_stretch stretch = program->features[i].stretch;
        if (!shared && stretch.player != player) continue;
        is_cut[stretch.from] = is_cut[stretch.to] = true;
        for (int position = stretch.from; position < stretch.to; position++)
            is_seen[position] = true;
    }
    for (int position = start; position < end; position++) {
        if (!is_seen[position]) continue;
        if (position == start || is_cut[position]) {
            if (seating->segment_count == SH_MOST_SEAT_PARTS) return false;
            seating->segments[seating->segment_count++] =
                (sh_hand_stretch){player, position, position};
        }
        seating->segments[seating->segment_count - 1].to++;
    }
    return true;
}

static bool list_atoms(const sh_program *program, int player, sh_seating *seating)
{
    for (int node = 0, first = seating->atom_count; node < program->node_count; node++) {
        if (!seating->is_atom[node] || sh_stretch_of_node(program, seating, node).player != player)
            continue;
        if (seating->atom_count == SH_MOST_SEAT_PARTS) return false;
        int place = seating->atom_count++;
        for (; place > first && seating->shape[seating->atoms[place - 1]] > seating->shape[node];
             place--)
            seating->atoms[place] = seating->atoms[place - 1];
        seating->atoms[place] = node;
    }
    return true;
}

static bool stands_alone(const sh_program *program, int player)
{
    return player == SH_EVERY_PLAYER || program->singles_out[player] ||
           (player == 0 && program->setup->known > 0);
}

static bool seats_are_alike(const sh_program *program, const sh_seating *seating, sh_seat a,
                            sh_seat b)
{
    if (stands_alone(program, a.player) || stands_alone(program, b.player) || a.atoms != b.atoms)
        return false;
    for (int i = 0; i < a.atoms; i++)
        if (seating->shape[seating->atoms[a.first_atom + i]] !=
            seating->shape[seating->atoms[b.first_atom + i]])
            return false;
    return true;
}

static bool add_seat(const sh_program *program, int player, sh_seating *seating)
{
    int place = seating->seat_count;
    sh_seat seat = {player, seating->segment_count, 0, seating->atom_count, 0, place};
    if (!list_segments(program, player, seating) || !list_atoms(program, player, seating))
        return false;
    seat.segments = seating->segment_count - seat.first_segment;
    seat.atoms = seating->atom_count - seat.first_atom;
    if (place > 0 && seats_are_alike(program, seating, seating->seats[place - 1], seat))
        seat.first_alike = seating->seats[place - 1].first_alike;
    if (place == 0 || seat.atoms > 0) seating->seats[seating->seat_count++] = seat;
    return true;
}

bool sh_find_seats(const sh_program *program, sh_seating *out)
{
    out->seat_count = out->segment_count = out->atom_count = 0;
    find_atoms(program, out);
    for (int alone = true; alone >= false; alone--)
        for (int player = SH_EVERY_PLAYER; player < program->setup->players; player++)
            if (stands_alone(program, player) == alone && !add_seat(program, player, out))
                return false;
    return true;
}
