/* The derivations of events that ask for one thing only: a category, or the place of a first card.
 */
#include "derive/derivation.h"

#include <stdlib.h>

/* The answer for each value of the one feature, from 1 up. Returns false if one is a failure. */
static bool list_truths(const sh_program *program, int greatest, int32_t *values, bool *truths)
{
    for (int value = 1; value <= greatest; value++) {
        for (int node = 0; node < program->node_count; node++) values[node] = value;
        int32_t answer = sh_run_operations(program, values);
        if (sh_is_failure(answer)) return false;
        truths[value] = answer;
    }
    return true;
}

static void derive_categories(const sh_rules *rules, const bool *truths, sh_derivation *out)
{
    int true_cases = 0;
    for (int level = 1; level <= rules->category_count; level++) true_cases += truths[level];
    out->complement = 2 * true_cases > rules->category_count;
    out->opening = SH_FIXED("derive.categories_add");
    for (int level = rules->category_count; level > 0; level--) {
        sh_category category = sh_category_at(rules, level);
        sh_formula formula = sh_formula_of_category(category, rules);
        for (sh_product *term = formula.terms; term->sign && truths[level] != out->complement;
             term++) {
            term->heading = SH_KEEP(out, "derive.for_category", sh_category_phrase(category),
                                    SH_KEPT(term->heading));
            sh_add_term(out, term);
        }
    }
    sh_add_factor(out, &out->all,
                  (sh_factor){sh_deck_size(rules), 5, 1, SH_FIXED("derive.any_five")});
}

typedef struct {
    int size, wanted; /* the cards of the deck, and those that are looked for */
    int cards;        /* of the hand */
    bool replace;
    sh_card_words words;
} first_search;

/* The first lies at `place`, or if that is the `last` case, there or later. */
static sh_product case_of_first(const first_search *search, int place, bool last,
                                sh_derivation *out)
{
    int others = search->size - search->wanted, later = search->size - place + last;
    sh_product term = {
        1, SH_KEEP(out, last ? "derive.none_before" : "derive.first_at", place), {{0}}};
    if (search->replace) {
        sh_add_factor(out, &term,
                      (sh_factor){others, SH_ALONE, place - 1, SH_FIXED("derive.others_before")});
        sh_add_factor(out, &term,
                      (sh_factor){search->wanted, SH_ALONE, !last, SH_FIXED("derive.one_wanted")});
        sh_add_factor(out, &term,
                      (sh_factor){search->size, SH_ALONE, search->cards - place + last,
                                  SH_FIXED("derive.any_later")});
    } else {
        const char *reason = SH_KEEP(out, last ? "derive.places_of_all" : "derive.places_of_others",
                                     search->wanted - !last, later);
        sh_add_factor(out, &term, (sh_factor){later, search->wanted - !last, 1, reason});
    }
    return term;
}

/* Without replacement, all that matters is where in the whole deck the wanted cards lie. */
static void derive_first(const sh_program *program, const bool *truths, sh_derivation *out)
{
    const sh_setup *setup = program->setup;
    const sh_feature *feature = program->features;
    first_search search = {.size = setup->size,
                           .cards = feature->stretch.to - feature->stretch.from,
                           .replace = setup->kinds.replace};
    bool has[SH_BYTE_KINDS] = {false};
    for (int code = 0; code < setup->kinds.count; code++)
        search.wanted += (has[code] = feature->table[code]) ? setup->left[code] : 0;
    if (search.wanted == 0 || search.wanted == search.size) {
        out->found = false;
        return;
    }
    search.words = sh_name_cards(setup, has);

    int last = search.cards + 1, true_cases = 0;
    if (!search.replace && last > search.size - search.wanted + 1)
        last = search.size - search.wanted + 1;
    while (last > 1 && truths[last - 1] == truths[last]) last--;
    for (int place = 1; place <= last; place++) true_cases += truths[place];
    out->complement = 2 * true_cases > last;
    for (int place = 1; place <= last; place++) {
        if (truths[place] == out->complement) continue;
        sh_product term = case_of_first(&search, place, place == last, out);
        sh_add_term(out, &term);
    }
    out->opening = SH_KEEP(out, search.replace ? "derive.draws_searched" : "derive.laid_out",
                           search.size, search.wanted, search.words.name);
    sh_add_factor(
        out, &out->all,
        search.replace
            ? (sh_factor){search.size, SH_ALONE, search.cards, SH_KEEP(out, "derive.any_draws", "")}
            : (sh_factor){search.size, search.wanted, 1, SH_FIXED("derive.any_places")});
}

sh_status sh_derive_by_feature(const sh_program *program, sh_derivation *out, sh_error *error)
{
    const sh_setup *setup = program->setup;
    const sh_rules *rules = setup->kinds.rules;
    const sh_feature *feature = program->features;
    sh_item fixed[SH_MAX_DECK];
    if (program->feature_count != 1 || sh_fixed_codes(setup, feature->stretch, fixed)) return SH_OK;
    int cards = feature->stretch.to - feature->stretch.from;
    bool is_category = feature->kind == SH_LEVEL_OF && cards == 5 && sh_is_plain_deck(rules) &&
                       setup->size == sh_deck_size(rules);
    if (!is_category && feature->kind != SH_FIRST_OF) return SH_OK;

    bool truths[SH_MAX_DECK + 2] = {false};
    int32_t *values = calloc((size_t)program->node_count, sizeof *values);
    if (!values) return SH_OUT_OF_MEMORY(error);
    out->found =
        list_truths(program, is_category ? rules->category_count : cards + 1, values, truths);
    free(values);
    if (out->found && is_category)
        derive_categories(rules, truths, out);
    else if (out->found)
        derive_first(program, truths, out);
    return SH_OK;
}
