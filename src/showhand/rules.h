/* The deck and the house rules, and the categories that they rank. */
#ifndef SHOWHAND_RULES_H
#define SHOWHAND_RULES_H

#include "status.h"

typedef enum {
    SH_FIVE_OF_A_KIND,
    SH_ROYAL_FLUSH,
    SH_STRAIGHT_FLUSH,
    SH_FOUR_OF_A_KIND,
    SH_FULL_HOUSE,
    SH_FLUSH,
    SH_STRAIGHT,
    SH_THREE_OF_A_KIND,
    SH_TWO_PAIR,
    SH_ONE_PAIR,
    SH_HIGH_CARD
} sh_category;

enum { SH_CATEGORIES = SH_HIGH_CARD + 1, SH_MAX_DECKS = 8, SH_MAX_JOKERS = 4 };

/* Lists are separated by commas or, for ranks, by spaces too. */
typedef struct {
    const char *lowest_rank; /* "2" to "9" */
    int decks;
    int jokers;             /* in all, however many decks there are */
    const char *wild;       /* a list of ranks */
    bool bug;               /* jokers count only as aces, or to fill a straight or flush */
    const char *order;      /* a list of categories, best first; "" for the usual order */
    const char *straights;  /* "ace_low", "ace_second", "big_two" or "no_wheel" */
    const char *tie_break;  /* "none", "suit_last" or "suit_first" */
    const char *suit_order; /* such as "shdc", best first */
    bool royal;             /* the royal flush is a category of its own */
} sh_rules_options;

typedef struct sh_rules sh_rules;

/* Fills in a preset: "standard", "hong_kong", "short_deck", "deuces_wild" or "joker". */
SH_API SH_MUST_CHECK sh_status sh_rules_options_init(sh_rules_options *options, const char *preset,
                                                     sh_error *error);

/* Checks the options and makes rules of them. An order may leave out five of a kind, which then
 * comes first, and the royal flush, which then stands just above the straight flush. */
SH_API SH_MUST_CHECK sh_status sh_rules_new(const sh_rules_options *options, sh_rules **out,
                                            sh_error *error);

/* sh_rules_new for a preset as it stands. */
SH_API SH_MUST_CHECK sh_status sh_rules_preset(const char *preset, sh_rules **out, sh_error *error);

/* Releases rules. Accepts NULL. */
SH_API void sh_rules_free(sh_rules *rules);

/* The options in the one spelling that equal rules share. The text lives as long as the rules. */
SH_API void sh_rules_get_options(const sh_rules *rules, sh_rules_options *out);

/* Writes the categories of these rules, best first, and returns how many there are. */
SH_API int sh_rules_categories(const sh_rules *rules, sh_category out[SH_CATEGORIES]);

/* The rules in plain words, a sentence a line. Release the text with sh_free. */
SH_API SH_MUST_CHECK sh_status sh_rules_describe(const sh_rules *rules, char **out,
                                                 sh_error *error);

/* The deck in a few words, such as "28 cards, 8 to A" or "53 cards, 2 to A and 1 joker". */
SH_API void sh_describe_deck(const sh_rules *rules, char out[SH_MESSAGE_SIZE]);

/* The names of the poker games, one for each index from 0; then NULL. A game says how many cards a
 * player has, which of them may play, how hands rank and how the pot is split: docs/games.md. */
SH_API const char *sh_game_name(size_t index);

/* Such as "full_house". */
SH_API const char *sh_category_name(sh_category category);

/* Such as "full house". The language is "en", "zh-TW", "zh-CN" or "ja". */
SH_API SH_MUST_CHECK sh_status sh_category_label(sh_category category, const char *language,
                                                 const char **out, sh_error *error);

/* Reads a name, a label in any of the languages, or a usual synonym such as "quads". */
SH_API SH_MUST_CHECK sh_status sh_parse_category(const char *text, sh_category *out,
                                                 sh_error *error);

#endif
