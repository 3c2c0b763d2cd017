/* Pay tables whose rows are the user's own events. */
#include "draw/paytable.h"

#include "base/integers.h"
#include "query/hidden_cells.h"
#include "rank/category.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

sh_status sh_paytable_of_unchecked_events(const sh_rules *rules, const char *const *names,
                                          const char *const *events, size_t count,
                                          sh_paytable **out, sh_error *error)
{
    *out = NULL;
    if (count < 1 || count >= SH_MAX_PAY_ROWS)
        return SH_FAIL_AS(error, count ? SH_TOO_LARGE : SH_INVALID, "paytable.row_count",
                          SH_MAX_PAY_ROWS - 1, count);
    sh_query_options options = {.names = names, .events = events, .event_count = count};
    sh_deal_options_init(&options.deal, rules);
    sh_paytable *table = calloc(1, sizeof *table);
    if (!table) return SH_OUT_OF_MEMORY(error);
    sh_status status = sh_query_new(&options, &table->query, error);
    if (status == SH_OK && table->query->variable->ordered)
        status = SH_REFUSE_AS(error, "paytable.ordered_row");
    if (status != SH_OK) {
        sh_paytable_free(table);
        return status;
    }
    table->rules = *rules;
    table->rows = (sh_pay_rows){&table->rules, 1, (int)count + 1, {NULL}, {0}};
    for (size_t row = 0; row <= count; row++) table->rows.names[row] = table->query->names[row];
    *out = table;
    return SH_OK;
}

const char *sh_paytable_event(const sh_paytable *table, int row)
{
    return table->query && row >= 0 && row + 1 < table->rows.count ? table->query->events[row]
                                                                   : NULL;
}

int sh_own_row_of(const sh_paytable *table, const sh_card hand[5])
{
    sh_item codes[5];
    int32_t values[SH_MOST_NODES];
    for (int i = 0; i < 5; i++) codes[i] = sh_code_of(hand[i]);
    int32_t row = sh_run_program(&table->query->compiled.program, codes, values);
    return row >= 0 && row < table->rows.count ? row : table->rows.count - 1;
}

/* The strategy knows a hand only by its ranks, and by whether its natural cards are of one suit. So
 * all hands that agree in those must have one row. Each set of ranks is tried in all suits. */
typedef struct {
    const sh_paytable *table;
    const sh_program *program;
    int suit_nodes[SH_MOST_FEATURES], suit_node_count; /* the features that can tell suits apart */
    sh_item hand[5];
    sh_pacer pacer;

    /* By whether it is of one suit: the first hand of these ranks, and the values of the last. */
    bool is_found[2];
    sh_item first[2][5];
    int32_t values[2][SH_MOST_NODES];
} symmetry_check;

static sh_excerpt five_in_words(const sh_item hand[5])
{
    sh_excerpt words = {""};
    for (size_t i = 0, used = 0; i < 5; i++, used = strlen(words.text))
        snprintf(words.text + used, sizeof words.text - used, "%s%s", i ? " " : "",
                 sh_card_name(sh_card_of_code((sh_code)hand[i])));
    return words;
}

/* Apart from its caller, which runs for every hand. */
__attribute__((noinline)) static sh_status refuse_suits(const symmetry_check *check, int row,
                                                        bool suited, sh_error *error)
{
    return SH_REFUSE_AS(error, "paytable.row_tells_suits",
                        sh_quote(check->table->rows.names[row]).text,
                        five_in_words(check->first[suited]).text, five_in_words(check->hand).text);
}

static sh_status check_suited_hand(symmetry_check *check, unsigned natural_suits, sh_error *error)
{
    const sh_program *program = check->program;
    bool suited = !sh_has_several(natural_suits), changed = false;
    int32_t *values = check->values[suited], before = values[program->node_count - 1];
    if (!check->is_found[suited]) {
        check->is_found[suited] = true;
        memcpy(check->first[suited], check->hand, sizeof check->hand);
        before = sh_run_program(program, check->hand, values);
    }
    for (int i = 0; i < check->suit_node_count; i++) {
        int node = check->suit_nodes[i];
        int32_t value =
            sh_feature_value(sh_feature_at(program, node), &program->setup->kinds, check->hand, 5);
        changed |= value != values[node];
        values[node] = value;
    }
    int32_t row = changed ? sh_run_operations(program, values) : before;
    if (sh_is_failure(row)) return sh_refuse_failure(row, error);
    if (row == before) return SH_OK;
    return refuse_suits(check, sh_min(row, before), suited, error);
}

static sh_status check_suits(symmetry_check *check, int place, unsigned natural_suits,
                             sh_error *error)
{
    if (place == 5) return check_suited_hand(check, natural_suits, error);
    const sh_kinds *kinds = &check->program->setup->kinds;
    sh_item *hand = check->hand, lowest = hand[place];
    for (int suit = 0; suit < SH_SUITS && lowest + suit <= SH_JOKER; suit++) {
        int copies = 1;
        hand[place] = (sh_item)(lowest + suit);
        for (int i = 0; i < place; i++) copies += hand[i] == hand[place];
        if (copies > kinds->held[hand[place]] || (place > 0 && hand[place] < hand[place - 1]))
            continue;
        bool is_wild = sh_is_wild(kinds->rules, kinds->card[hand[place]]);
        SH_TRY(check_suits(check, place + 1, natural_suits | (is_wild ? 0 : 1U << suit), error));
    }
    hand[place] = lowest;
    return SH_OK;
}

static sh_status check_ranks(symmetry_check *check, int place, sh_error *error)
{
    if (place == 5) {
        check->is_found[false] = check->is_found[true] = false;
        SH_TRY(check_suits(check, 0, 0, error));
        return sh_pace(&check->pacer, (double)check->hand[0] / SH_CARD_KINDS, error);
    }
    for (int code = place ? check->hand[place - 1] : 0; code <= SH_JOKER; code += SH_SUITS) {
        check->hand[place] = (sh_item)code;
        SH_TRY(check_ranks(check, place + 1, error));
    }
    return SH_OK;
}

static bool can_tell_suits(const sh_feature *feature)
{
    for (int code = 0; code < SH_JOKER && !sh_ranks_a_hand(feature); code++)
        if (feature->table[code] != feature->table[code - code % SH_SUITS]) return true;
    return false;
}

static sh_status check_symmetry(const sh_paytable *table, const sh_run *run, sh_error *error)
{
    const sh_program *program = &table->query->compiled.program;
    symmetry_check *check = calloc(1, sizeof *check);
    if (!check) return SH_OUT_OF_MEMORY(error);
    check->table = table;
    check->program = program;
    check->pacer = sh_pacer_start(run);
    for (int node = 0; node < program->node_count; node++)
        if (program->nodes[node].operation == SH_FEATURE &&
            can_tell_suits(sh_feature_at(program, node)))
            check->suit_nodes[check->suit_node_count++] = node;
    bool is_safe = check->suit_node_count == 0 && !table->query->variable->may_be_refused;
    sh_status status = is_safe ? SH_OK : check_ranks(check, 0, error);
    free(check);
    return status;
}

sh_status sh_paytable_of_events(const sh_rules *rules, const char *const *names,
                                const char *const *events, size_t count, const sh_run *run,
                                sh_paytable **out, sh_error *error)
{
    SH_TRY(sh_paytable_of_unchecked_events(rules, names, events, count, out, error));
    sh_status status = check_symmetry(*out, run, error);
    if (status == SH_OK) status = sh_check_hidden_cells((*out)->query, NULL, run, error);
    if (status == SH_OK) return SH_OK;
    sh_paytable_free(*out);
    *out = NULL;
    return status;
}
