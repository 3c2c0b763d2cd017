/* Cards as numbers and as text. */
#ifndef SHOWHAND_CARDS_H
#define SHOWHAND_CARDS_H

#include "status.h"

/* 0 to 51: spades, hearts, diamonds, clubs, each A, 2, ..., K. Then the joker. */
typedef uint8_t sh_card;

enum {
    SH_JOKER = 52,
    SH_MAX_DECK = 420, /* eight decks and four jokers */
    SH_MAX_HAND = 20   /* the most cards that are ranked as one hand */
};

typedef enum {
    SH_INT8,
    SH_UINT8,
    SH_INT16,
    SH_UINT16,
    SH_INT32,
    SH_UINT32,
    SH_INT64,
    SH_UINT64,
    SH_DOUBLE,
    SH_INT32_WITH_NA, /* INT32_MIN marks a missing value */
    SH_TEXT           /* a `const char *` for each row: its cards in UTF-8, or NULL if missing */
} sh_element;

/* A view of the caller's hands, one a row, in any layout. Nothing is copied. */
typedef struct {
    const void *data;
    sh_element element;
    size_t rows;
    size_t cards;          /* in each row; not used for text */
    ptrdiff_t row_stride;  /* in bytes */
    ptrdiff_t card_stride; /* in bytes; not used for text */
    int origin;            /* 0 or 1: the number of the first card, and of the first row */
} sh_hands;

/* Views a row-major array of cards. */
SH_API sh_hands sh_hands_of_cards(const sh_card *cards, size_t rows, size_t cards_per_row);

/* Views strings such as "As Kd 10h", "AsKdTh", "♠A ♦K" or "ace of spades, joker". */
SH_API sh_hands sh_hands_of_text(const char *const *rows, size_t count);

/* Reads all the cards of a view, row after row, as one list. Repeats are allowed. */
SH_API SH_MUST_CHECK sh_status sh_read_cards(const sh_hands *cards, sh_card out[SH_MAX_DECK],
                                             size_t *count, sh_error *error);

/* Such as "As", "Th" or "joker"; NULL if there is no such card. */
SH_API const char *sh_card_name(sh_card card);

#endif
