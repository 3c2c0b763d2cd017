/* The derivation of one event's probability: a sum of products over a product. Its value comes from
 * those terms alone, and owes nothing to the counters. */
#ifndef SH_DERIVE_DERIVATION_H
#define SH_DERIVE_DERIVATION_H

#include "count/card_classes.h"
#include "derive/formula.h"

enum {
    SH_TERMS_SHOWN = 8, /* of a sum that is written out; a longer one shows only a few */
    SH_MOST_TERMS = 300,
    SH_SENTENCE_ROOM = 1 << 17
};

/* Starts as {0}. */
typedef struct {
    bool found;                       /* a short derivation exists */
    bool complement;                  /* the sum counts the deals in which the event fails */
    const char *opening;              /* what is told apart, in a sentence */
    sh_product terms[SH_TERMS_SHOWN]; /* the first ones */
    int term_count;
    sh_product general; /* if it has factors, each term is this product with other lower numbers */
    sh_product all;
    sh_big sum;

    char sentences[SH_SENTENCE_ROOM]; /* which the phrases above point into */
    size_t used;
} sh_derivation;

/* Keeps the phrase of a code and its values for as long as the derivation. If there is no room, it
 * is no longer short. */
#define SH_KEEP(derivation, ...) sh_keep_sentence(derivation, SH_SENTENCE(__VA_ARGS__))

const char *sh_keep_sentence(sh_derivation *derivation, const sh_phrase_part *sentence);

/* Adds a factor, unless it is 1 and says nothing. */
void sh_add_factor(sh_derivation *derivation, sh_product *product, sh_factor factor);

/* Adds to the sum. A term without a heading gets its number as one. */
void sh_add_term(sh_derivation *derivation, const sh_product *term);

/* Whether the next term will be shown, and so needs its reasons. */
static inline bool sh_shows_next_term(const sh_derivation *derivation)
{
    return derivation->term_count < SH_TERMS_SHOWN;
}

/* These leave `found` false if the program is not of their sort. Its answer is true or false. */
SH_MUST_CHECK sh_status sh_derive_by_class(const sh_program *program, sh_derivation *out,
                                           sh_error *error);
SH_MUST_CHECK sh_status sh_derive_by_feature(const sh_program *program, sh_derivation *out,
                                             sh_error *error);

/* The deals in which the event holds, of sh_value_of_product(&derivation->all). */
sh_big sh_favourable_deals(const sh_derivation *derivation);

/* Writes the equation, and then the reasons. */
void sh_write_derivation(sh_text *text, const sh_markup *markup, const sh_derivation *derivation);

void sh_write_division(sh_text *text, const sh_markup *markup, sh_big a, sh_big b,
                       const char *thousands);

/* Writes " = a/b = 0.25", in lowest terms. */
void sh_write_result(sh_text *text, const sh_markup *markup, sh_big a, sh_big b);

/* Some cards in words, such as "red face cards". `has` is by code. */
typedef struct {
    sh_phrase name;
    bool is_one_card; /* then the words are such as "king of hearts" */
    int rank, suit;   /* if the cards are all those of one, else 0 */
} sh_card_words;

sh_card_words sh_name_cards(const sh_setup *setup, const bool has[SH_BYTE_KINDS]);

#endif
