/* State elimination, which is Gaussian elimination on the first-step equations.
 *
 * The states are taken in the graph's order. A state's row says at which later state the chain
 * first arrives from it. To make the row, each edge back is replaced by the finished row that it
 * leads to, and then the loop to itself is divided out. Edges go back only within a strongly
 * connected part, so the rows stay short. One pass forwards then carries the probability to the
 * ends.
 *
 * For moments, the weight of an edge with probability p and reward r is the power series of
 * p exp(r t), up to t^2. Such series add and multiply just as probabilities do, and those that
 * reach the ends are the moment generating function. For the first six, (e^t / 6) / (1 - 5 e^t / 6)
 * is 1 + 6 t + 33 t^2. */
#include "count/end_states.h"

#include <stdlib.h>

enum { MOST_TERMS_OF_SERIES = 3 };

typedef struct {
    bool negative;
    int above, below; /* the limbs of the numerator, and then those of the denominator */
    uint32_t limbs[];
} packed_fraction;

typedef struct {
    int32_t to;
    packed_fraction *terms[MOST_TERMS_OF_SERIES]; /* NULL for 0 */
} row_entry;

typedef struct {
    row_entry *entries;
    int count, room;
} sparse_row;

typedef struct {
    const sh_state_graph *graph;
    sh_budget *budget;
    sh_error *error;
    int terms;
    size_t bytes;
    sparse_row *rows;
    row_entry *arrived; /* by state */
    int *entry_of;      /* by state: its place in the row at hand, from 1 */
    row_entry taken;    /* out of that row */
    sh_fraction a, b;   /* these are too large for the stack */
} chain_solver;

static void unpack_fraction(const packed_fraction *packed, sh_fraction *out)
{
    out->negative = packed && packed->negative;
    out->numerator = packed ? sh_big_of_limbs(packed->limbs, packed->above) : sh_big_of(0);
    out->denominator =
        packed ? sh_big_of_limbs(packed->limbs + packed->above, packed->below) : sh_big_of(1);
}

static size_t bytes_of_packed(const packed_fraction *packed)
{
    return packed ? sizeof *packed + (size_t)(packed->above + packed->below) * sizeof *packed->limbs
                  : 0;
}

/* Stores `a` in lowest terms. */
static sh_status pack_result(chain_solver *solver, packed_fraction **out)
{
    enum { WORDS_OF_ANY_RESULT = 600 };
    sh_fraction *a = &solver->a;
    size_t limbs = (size_t)a->denominator.length;
    if (!sh_fraction_is_sound(a) || solver->bytes > SH_MOST_TABLE_BYTES)
        return sh_give_up(solver->error);
    SH_TRY(sh_spend(solver->budget, WORDS_OF_ANY_RESULT + 80 * limbs + 2 * limbs * limbs,
                    solver->error));
    sh_reduce_fraction(a);
    packed_fraction head = {a->negative, a->numerator.length, a->denominator.length};
    packed_fraction *packed = malloc(bytes_of_packed(&head));
    if (!packed) return SH_OUT_OF_MEMORY(solver->error);
    *packed = head;
    memcpy(packed->limbs, a->numerator.limbs, (size_t)head.above * sizeof(uint32_t));
    memcpy(packed->limbs + head.above, a->denominator.limbs, (size_t)head.below * sizeof(uint32_t));
    solver->bytes += bytes_of_packed(packed) - bytes_of_packed(*out);
    free(*out);
    *out = packed;
    return SH_OK;
}

/* Adds `a` to a stored fraction. */
static sh_status add_result(chain_solver *solver, packed_fraction **sum)
{
    if (*sum) {
        unpack_fraction(*sum, &solver->b);
        solver->a = sh_fraction_sum(solver->a, solver->b);
    }
    return pack_result(solver, sum);
}

static sh_status add_product(chain_solver *solver, packed_fraction **sum, const packed_fraction *a,
                             const packed_fraction *b)
{
    if (!a || !b) return SH_OK;
    unpack_fraction(a, &solver->a);
    unpack_fraction(b, &solver->b);
    solver->a = sh_fraction_product(solver->a, solver->b);
    return add_result(solver, sum);
}

static sh_status add_product_of_series(chain_solver *solver, row_entry *sum, const row_entry *a,
                                       const row_entry *b)
{
    for (int k = 0; k < solver->terms; k++)
        for (int i = 0; i <= k; i++)
            SH_TRY(add_product(solver, &sum->terms[k], a->terms[i], b->terms[k - i]));
    return SH_OK;
}

static void free_entry(row_entry *entry)
{
    for (int k = 0; k < MOST_TERMS_OF_SERIES; k++) free(entry->terms[k]);
    *entry = (row_entry){0};
}

static sh_status find_entry_in_row(chain_solver *solver, sparse_row *row, int32_t to,
                                   row_entry **out)
{
    if (!solver->entry_of[to] && row->count == row->room) {
        row_entry *grown = realloc(row->entries, (size_t)(2 * row->room + 2) * sizeof *grown);
        if (!grown) return SH_OUT_OF_MEMORY(solver->error);
        row->entries = grown;
        row->room = 2 * row->room + 2;
    }
    if (!solver->entry_of[to]) {
        row->entries[row->count] = (row_entry){.to = to};
        solver->entry_of[to] = ++row->count;
    }
    *out = &row->entries[solver->entry_of[to] - 1];
    return SH_OK;
}

static sh_status enter_edges(chain_solver *solver, int32_t state)
{
    const sh_edge *first = sh_edges_of(solver->graph, (size_t)state),
                  *end = sh_edges_of(solver->graph, (size_t)state + 1);
    uint64_t total = 0;
    for (const sh_edge *edge = first; edge < end; edge++) total += edge->weight;
    for (const sh_edge *edge = first; edge < end; edge++) {
        row_entry *entry = NULL;
        SH_TRY(find_entry_in_row(solver, &solver->rows[state], edge->to, &entry));
        for (int k = 0; k < (edge->reward ? solver->terms : 1); k++) {
            solver->a = sh_fraction_of((int64_t)edge->weight, (int64_t)total);
            solver->a.negative = k == 1 && edge->reward < 0;
            for (int i = 1; i <= k; i++) {
                sh_big_scale(&solver->a.numerator, (uint64_t)abs(edge->reward), 1);
                sh_big_scale(&solver->a.denominator, (uint64_t)i, 1);
            }
            SH_TRY(add_result(solver, &entry->terms[k]));
        }
    }
    return SH_OK;
}

/* Takes the entry of the earliest state out of a row, if that is no later than the row's own. */
static bool take_earliest(chain_solver *solver, int32_t state)
{
    sparse_row *row = &solver->rows[state];
    const int32_t *place_of = solver->graph->place_of;
    if (!row->count) return false;
    row_entry *earliest = row->entries;
    for (row_entry *entry = row->entries; entry < row->entries + row->count; entry++)
        if (place_of[entry->to] < place_of[earliest->to]) earliest = entry;
    if (place_of[earliest->to] > place_of[state]) return false;
    free_entry(&solver->taken);
    solver->taken = *earliest;
    *earliest = row->entries[--row->count];
    solver->entry_of[earliest->to] = (int)(earliest - row->entries) + 1;
    solver->entry_of[solver->taken.to] = 0;
    return true;
}

/* Divides a series by 1 minus the loop that was taken out, term by term. */
static sh_status divide_out_loop(chain_solver *solver, row_entry *entry)
{
    const row_entry *loop = &solver->taken;
    for (int k = 0; k < solver->terms; k++) {
        for (int i = 1; i <= k; i++)
            SH_TRY(add_product(solver, &entry->terms[k], loop->terms[i], entry->terms[k - i]));
        if (!entry->terms[k]) continue;
        unpack_fraction(entry->terms[k], &solver->a);
        unpack_fraction(loop->terms[0], &solver->b);
        solver->a.numerator = sh_times(solver->a.numerator, solver->b.denominator);
        solver->a.denominator =
            sh_times(solver->a.denominator, sh_minus(solver->b.denominator, solver->b.numerator));
        SH_TRY(pack_result(solver, &entry->terms[k]));
    }
    return SH_OK;
}

static sh_status finish_row_of_state(chain_solver *solver, int32_t state)
{
    sparse_row *row = &solver->rows[state];
    SH_TRY(enter_edges(solver, state));
    while (take_earliest(solver, state)) {
        bool is_loop = solver->taken.to == state;
        const sparse_row *earlier = &solver->rows[solver->taken.to];
        for (int i = 0; is_loop && i < row->count; i++)
            SH_TRY(divide_out_loop(solver, &row->entries[i]));
        for (int i = 0; !is_loop && i < earlier->count; i++) {
            row_entry *entry = NULL;
            SH_TRY(find_entry_in_row(solver, row, earlier->entries[i].to, &entry));
            SH_TRY(add_product_of_series(solver, entry, &solver->taken, &earlier->entries[i]));
        }
    }
    for (int i = 0; i < row->count; i++) {
        solver->entry_of[row->entries[i].to] = 0;
        SH_TRY(add_product_of_series(solver, &solver->arrived[row->entries[i].to],
                                     &solver->arrived[state], &row->entries[i]));
    }
    return SH_OK;
}

static sh_status eliminate_states(chain_solver *solver)
{
    size_t states = solver->graph->states.count;
    solver->rows = calloc(states, sizeof *solver->rows);
    solver->arrived = calloc(states, sizeof *solver->arrived);
    solver->entry_of = calloc(states, sizeof *solver->entry_of);
    if (!solver->rows || !solver->arrived || !solver->entry_of)
        return SH_OUT_OF_MEMORY(solver->error);
    solver->a = sh_fraction_of(1, 1);
    SH_TRY(pack_result(solver, &solver->arrived[0].terms[0]));
    for (size_t place = 0; place < states; place++)
        SH_TRY(finish_row_of_state(solver, solver->graph->order[place]));
    return SH_OK;
}

static chain_solver *new_solver(const sh_state_graph *graph, int terms, sh_budget *budget,
                                sh_error *error)
{
    chain_solver *solver = calloc(1, sizeof *solver);
    if (!solver) return NULL;
    solver->graph = graph;
    solver->terms = terms;
    solver->budget = budget;
    solver->error = error;
    return solver;
}

static void free_solver(chain_solver *solver)
{
    for (size_t state = 0; solver->rows && solver->arrived && state < solver->graph->states.count;
         state++) {
        for (int i = 0; i < solver->rows[state].count; i++)
            free_entry(&solver->rows[state].entries[i]);
        free(solver->rows[state].entries);
        free_entry(&solver->arrived[state]);
    }
    free_entry(&solver->taken);
    free(solver->rows);
    free(solver->arrived);
    free(solver->entry_of);
    free(solver);
}

static sh_status list_ends(chain_solver *solver, int answer, sh_answers *out)
{
    const sh_states *states = &solver->graph->states;
    out->total = sh_big_of(1);
    for (size_t state = 0; state < states->count; state++) {
        if (!sh_is_end_state(sh_state_at(states, state))) continue;
        unpack_fraction(solver->arrived[state].terms[0], &solver->a);
        out->total = sh_big_lcm(out->total, solver->a.denominator);
        if (!sh_is_countable(&out->total)) return sh_give_up(solver->error);
    }
    out->layer = sh_empty_layer(2, out->total.length);
    for (size_t state = 0; state < states->count; state++) {
        if (!sh_is_end_state(sh_state_at(states, state))) continue;
        unpack_fraction(solver->arrived[state].terms[0], &solver->a);
        sh_big ways = sh_times(solver->a.numerator, sh_quotient(out->total, solver->a.denominator));
        SH_TRY(sh_add_answer(out, sh_frozen_value(sh_state_at(states, state), answer), ways.limbs,
                             solver->budget, solver->error));
    }
    return SH_OK;
}

sh_status sh_solve_for_answers(const sh_state_graph *graph, int answer, sh_budget *budget,
                               sh_answers *out, sh_error *error)
{
    chain_solver *solver = new_solver(graph, 1, budget, error);
    if (!solver) return SH_OUT_OF_MEMORY(error);
    sh_status status = eliminate_states(solver);
    if (status == SH_OK) status = list_ends(solver, answer, out);
    free_solver(solver);
    return status;
}

/* The term of t^k, over the first. */
static void conditional_term(chain_solver *solver, const row_entry *series, int k, sh_fraction *out)
{
    unpack_fraction(series->terms[k], &solver->a);
    unpack_fraction(series->terms[0], &solver->b);
    *out = sh_fraction_product(solver->a, sh_fraction_reciprocal(solver->b));
    sh_reduce_fraction(out);
}

static sh_status read_moments(chain_solver *solver, int answer, sh_fraction *mean,
                              sh_fraction *variance)
{
    const sh_states *states = &solver->graph->states;
    for (size_t state = 0; state < states->count; state++) {
        const void *own = sh_state_at(states, state);
        if (!sh_is_end_state(own) || sh_frozen_value(own, answer) != true) continue;
        conditional_term(solver, &solver->arrived[state], 1, mean);
        conditional_term(solver, &solver->arrived[state], 2, variance);
        sh_big_scale(&variance->numerator, 2, 1);
        solver->a = sh_fraction_product(*mean, sh_fraction_negative(*mean));
        *variance = sh_fraction_sum(*variance, solver->a);
        if (sh_fraction_is_sound(variance)) return SH_OK;
    }
    return sh_give_up(solver->error);
}

sh_status sh_solve_for_moments(const sh_state_graph *graph, int answer, sh_budget *budget,
                               sh_fraction *mean, sh_fraction *variance, sh_error *error)
{
    chain_solver *solver = new_solver(graph, MOST_TERMS_OF_SERIES, budget, error);
    if (!solver) return SH_OUT_OF_MEMORY(error);
    sh_status status = eliminate_states(solver);
    if (status == SH_OK) status = read_moments(solver, answer, mean, variance);
    free_solver(solver);
    return status;
}
