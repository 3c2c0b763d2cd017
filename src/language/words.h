/* The vocabulary of questions. */
#ifndef SH_LANGUAGE_WORDS_H
#define SH_LANGUAGE_WORDS_H

#include "language/tokens.h"

typedef enum {
    SH_WORD_UNKNOWN,
    SH_WORD_TRUTH,       /* true, false */
    SH_WORD_RANK_LETTER, /* J, Q, K, A */
    SH_WORD_CARD,        /* ace, heart, red: whether one card is such */
    SH_WORD_CARDS,       /* aces, hearts, reds: how many of a hand are */
    SH_WORD_CATEGORY_NAME,
    SH_WORD_RANK,
    SH_WORD_SUIT,
    SH_WORD_CATEGORY,
    SH_WORD_LEADING_RANK,
    SH_WORD_STRENGTH,
    SH_WORD_LOW,
    SH_WORD_WINS,
    SH_WORD_TIES,
    SH_WORD_LONGEST_RUN,
    SH_WORD_LONGEST_STRAIGHT,
    SH_WORD_VALUE,
    SH_WORD_PLACE,
    SH_WORD_DRAWS,
    SH_WORD_PARITY, /* even, odd */
    SH_WORD_NAME,   /* of a source's item: red */
    SH_WORD_COLUMN, /* of a source's table: cost */
    /* The functions. */
    SH_WORD_COUNT,
    SH_WORD_PRODUCT,
    SH_WORD_MEAN,
    SH_WORD_STREAK,
    SH_WORD_LAST,
    SH_WORD_PREVIOUS,
    SH_WORD_ABS,
    SH_WORD_STAGE,
    SH_WORD_HAS,
    SH_WORD_SUM,
    SH_WORD_MIN,
    SH_WORD_MAX,
    SH_WORD_DISTINCT,
    SH_WORD_POINTS,
    SH_WORD_PATTERN,
    SH_WORD_NTH,
    SH_WORD_FIRST,
    SH_WORD_ANY,
    SH_WORD_ALL,
    SH_WORD_PLAYERS,
    SH_WORD_HIGHEST,
    SH_WORD_LOWEST,
    SH_WORD_PLAYER,
    SH_WORD_HOLE,
    SH_WORD_BOARD,
    SH_WORD_IFELSE
} sh_word_kind;

typedef struct {
    const char *text;
    sh_word_kind kind;
    int value;             /* a truth, rank, category, label or stage; or a function's arguments */
    const char *example;   /* of a function; for a word of cards, its other form */
    uint32_t ranks, suits; /* of the cards that a word names, a bit for each; 0 for any */
    int column;            /* of the source; for a name that several have, -1 */
} sh_word;

/* The words in turn from 0, and then one that is unknown. */
sh_word sh_word_at(size_t index);

sh_word sh_look_up_word(const sh_token *token);

/* The one rank that a letter such as K, or a word such as kings, names; or 0. */
int sh_rank_named_by(sh_word word);

/* The word that a slip most likely means, or NULL. */
const char *sh_nearest_word(const sh_token *token);

/* The first word that begins with `start`, or NULL. */
const char *sh_word_beginning(const char *start);

#endif
