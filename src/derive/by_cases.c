/* The derivation by classes of cards: a product of binomial coefficients for each case. */
#include "derive/cases.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    sh_cases cases;
    sh_derivation *derivation;
    sh_card_words
        words[SH_MOST_CASE_CLASSES]; /* for the first of a family, the noun for one of them */
    int cases_by_truth[2];
} case_writer;

/* A reason is written only for a term that is shown. */
#define REASON(writer, ...)                                                                        \
    (sh_shows_next_term((writer)->derivation) ? SH_KEEP((writer)->derivation, __VA_ARGS__) : NULL)

static int size_of_family(const sh_cases *cases, int first)
{
    int members = 1;
    while (cases->like_last_class[first + members]) members++;
    return members;
}

static void name_case_classes(case_writer *writer)
{
    const sh_cases *cases = &writer->cases;
    for (int own = 0; own < cases->classes; own++) {
        bool has[SH_BYTE_KINDS];
        for (int code = 0; code < SH_BYTE_KINDS; code++) has[code] = cases->class_of[code] == own;
        sh_card_words *words = &writer->words[own];
        *words = sh_name_cards(cases->program->setup, has);
        bool is_rest =
            own > 0 && own + 1 == cases->classes && cases->size[own] > cases->size[own - 1];
        if (is_rest && !words->rank && !words->suit) words->name = SH_PHRASE("derive.other_cards");
    }
    for (int first = 0, members = 0; first < cases->classes; first += members) {
        bool are_ranks = true, are_suits = true;
        members = size_of_family(cases, first);
        for (int own = first; own < first + members; own++) {
            are_ranks &= writer->words[own].rank != 0;
            are_suits &= writer->words[own].suit != 0;
        }
        const char *noun = are_suits ? "derive.suit" : "derive.group";
        if (members > 1) writer->words[first].name = SH_PHRASE(are_ranks ? "derive.rank" : noun);
    }
}

static const char *write_opening(case_writer *writer)
{
    const sh_cases *cases = &writer->cases;
    const sh_setup *setup = cases->program->setup;
    char list[SH_MOST_CASE_CLASSES * sizeof(sh_phrase)] = "";
    if (cases->segments == 0) return SH_FIXED("derive.constant");
    for (int first = 0, members = 0; first < cases->classes; first += members) {
        const sh_card_words *words = &writer->words[first];
        members = size_of_family(cases, first);
        if (first > 0)
            SH_APPEND(list, first + members == cases->classes ? "common.and" : "common.comma");
        if (members > 1)
            SH_APPEND(list, "derive.family", members, words->name, cases->size[first]);
        else if (words->is_one_card)
            SH_APPEND(list, "derive.the", words->name);
        else
            SH_APPEND(list, "derive.class", cases->size[first], words->name);
    }
    bool is_whole = setup->size == sh_size_of_deck(&setup->kinds);
    return SH_KEEP(writer->derivation, is_whole ? "derive.deck" : "derive.deck_left",
                   SH_KEPT(list));
}

/* Such as "for player 2, "; empty if there is only the one hand. */
static sh_phrase whose_cards(const sh_cases *cases, int segment)
{
    const sh_setup *setup = cases->program->setup;
    sh_hand_stretch stretch = cases->seating.segments[segment];
    bool shared = stretch.player == SH_EVERY_PLAYER, named = !shared && setup->players > 1;
    sh_phrase owner = SH_PHRASE_IF(named, "derive.of_player", stretch.player + 1);
    if (stretch.to - stretch.from ==
        sh_drawn_in_group(setup, shared ? setup->players : stretch.player)) {
        if (shared) return SH_PHRASE("derive.for_shared");
        if (named && !setup->shared) return SH_PHRASE("derive.for_player", stretch.player + 1);
        return SH_PHRASE_IF(setup->length > setup->cards, "derive.for_own", owner);
    }
    if (stretch.to == stretch.from + 1) return SH_PHRASE("derive.for_card", stretch.to, owner);
    return SH_PHRASE("derive.for_cards", stretch.from + 1, stretch.to, owner);
}

static sh_factor choice_of(int from, int chosen, const char *reason)
{
    return (sh_factor){chosen == from ? 1 : from, chosen == 1 || chosen == from ? SH_ALONE : chosen,
                       1, reason};
}

/* What a segment has yet to draw, and where from. */
typedef struct {
    sh_product *term;
    int segment, places;
    int *left;
} term_in_making;

/* With replacement: which draws are of the class, and then which of its cards each is. */
static void add_draws(case_writer *writer, term_in_making *making, int own, int taken,
                      sh_phrase name)
{
    sh_phrase whose = whose_cards(&writer->cases, making->segment);
    const char *reason =
        taken < making->places
            ? REASON(writer, "derive.which_draws", whose, taken, making->places, name)
            : REASON(writer, "derive.draws_left", whose, taken, name);
    sh_add_factor(writer->derivation, making->term, (sh_factor){making->places, taken, 1, reason});
    sh_add_factor(
        writer->derivation, making->term,
        (sh_factor){writer->cases.size[own], SH_ALONE, taken,
                    REASON(writer, taken > 1 ? "derive.at_those_draws" : "derive.at_that_draw",
                           whose, name)});
    making->places -= taken;
}

static void add_class(case_writer *writer, term_in_making *making, int own)
{
    const sh_cases *cases = &writer->cases;
    const sh_card_words *words = &writer->words[own];
    int taken = cases->taken[making->segment][own], left = making->left[own];
    if (taken == 0) return;
    if (cases->program->setup->kinds.replace) {
        add_draws(writer, making, own, taken, SH_PHRASE("derive.the", words->name));
        return;
    }
    sh_phrase whose = whose_cards(cases, making->segment);
    const char *reason =
        left == 1 ? REASON(writer, words->is_one_card ? "derive.take_the" : "derive.take_last",
                           whose, words->name)
                  : REASON(writer, left < cases->size[own] ? "derive.take_left" : "derive.take",
                           whose, taken, left, words->name);
    sh_add_factor(writer->derivation, making->term, (sh_factor){left, taken, 1, reason});
    making->left[own] -= taken;
}

/* For each number of cards: which members have it, and then their cards. */
static void add_family(case_writer *writer, term_in_making *making, int first, int members)
{
    const int *taken = writer->cases.taken[making->segment];
    sh_phrase noun = writer->words[first].name;
    for (int own = first, equal = 0; own < first + members && taken[own] > 0; own += equal) {
        int from = first + members - own, size = writer->cases.size[own], cards = taken[own];
        for (equal = 1; equal < from && taken[own + equal] == cards;) equal++;
        const char *reason = equal == 1
                                 ? REASON(writer, "derive.which_member", noun, cards, from)
                                 : REASON(writer, "derive.which_members", equal, noun, cards, from);
        sh_add_factor(writer->derivation, making->term, choice_of(from, equal, reason));
        for (int i = 0; i < equal && writer->cases.program->setup->kinds.replace; i++)
            add_draws(writer, making, own, cards,
                      SH_PHRASE(equal > 1 ? "derive.next_such" : "derive.that", noun));
        if (writer->cases.program->setup->kinds.replace) continue;
        const char *which = equal == 1 ? "derive.that" : "derive.each_such";
        if (equal == from && own > first)
            which = equal == 1 ? "derive.the_last" : "derive.each_other";
        if (equal == members) which = "derive.each";
        reason = REASON(writer, "derive.take_from_member", cards, size, SH_PHRASE(which, noun));
        sh_add_factor(writer->derivation, making->term, (sh_factor){size, cards, equal, reason});
    }
}

/* Of players who are alike, any could have had the hands that the first ones have here. */
static void add_orders_of_players(case_writer *writer, sh_product *term)
{
    const sh_cases *cases = &writer->cases;
    for (int segment = 0, equal = 0; segment < cases->segments; segment += equal) {
        int from = 1, player = cases->seating.segments[segment].player + 1;
        while (cases->like_last_segment[segment + from]) from++;
        for (equal = 1; equal < from && memcmp(cases->taken[segment], cases->taken[segment + equal],
                                               sizeof cases->taken[0]) == 0;)
            equal++;
        if (equal < from)
            sh_add_factor(writer->derivation, term,
                          choice_of(from, equal,
                                    REASON(writer, "derive.which_players", equal, from, player)));
    }
}

static void write_case(const sh_cases *cases, bool holds, void *context)
{
    case_writer *writer = context;
    if (holds == writer->derivation->complement) return;
    sh_product term = {.sign = 1};
    int left[SH_MOST_CASE_CLASSES];
    memcpy(left, cases->size, sizeof left);
    add_orders_of_players(writer, &term);
    for (int segment = 0; segment < cases->segments; segment++) {
        term_in_making making = {&term, segment, sh_cards_in_segment(cases, segment), left};
        for (int own = 0; own < cases->classes; own += size_of_family(cases, own)) {
            if (size_of_family(cases, own) > 1)
                add_family(writer, &making, own, size_of_family(cases, own));
            else
                add_class(writer, &making, own);
        }
    }
    sh_add_term(writer->derivation, &term);
}

static void count_case(const sh_cases *cases, bool holds, void *context)
{
    (void)cases;
    ((case_writer *)context)->cases_by_truth[holds]++;
}

static void write_all_deals(case_writer *writer)
{
    const sh_cases *cases = &writer->cases;
    sh_derivation *derivation = writer->derivation;
    bool replace = cases->program->setup->kinds.replace,
         is_one_choice = cases->segments == 1 && !replace;
    for (int segment = 0, left = cases->program->setup->size; segment < cases->segments;
         segment++) {
        int cards = sh_cards_in_segment(cases, segment);
        sh_phrase whose = whose_cards(cases, segment);
        sh_add_factor(
            derivation, &derivation->all,
            replace
                ? (sh_factor){left, SH_ALONE, cards, SH_KEEP(derivation, "derive.any_draws", whose)}
                : (sh_factor){left, cards, 1,
                              SH_KEEP(derivation,
                                      segment ? "derive.any_cards_left" : "derive.any_cards", whose,
                                      cards, left)});
        left -= replace ? 0 : cards;
    }
    for (int own = 0; own < cases->classes; own++) is_one_choice &= !cases->like_last_class[own];
    for (int own = 0; own < cases->classes && is_one_choice; own++)
        derivation->general.factors[own] = (sh_factor){cases->size[own], 1, 1, NULL};
}

sh_status sh_derive_by_class(const sh_program *program, sh_derivation *out, sh_error *error)
{
    case_writer *writer = calloc(1, sizeof *writer);
    if (!writer) return SH_OUT_OF_MEMORY(error);
    writer->derivation = out;
    out->found = sh_find_cases(program, &writer->cases) &&
                 sh_visit_cases(&writer->cases, count_case, writer);
    const int *cases = writer->cases_by_truth;
    out->complement = cases[false] > 0 && cases[false] < cases[true];
    out->found &= cases[!out->complement] <= SH_MOST_TERMS;
    if (out->found) {
        name_case_classes(writer);
        out->opening = write_opening(writer);
        write_all_deals(writer);
        sh_visit_cases(&writer->cases, write_case, writer);
    }
    free(writer);
    return SH_OK;
}
