/* Making phrases, which words/marks.h describes. */
#ifndef SH_WORDS_PHRASE_H
#define SH_WORDS_PHRASE_H

#include "words/marks.h"

/* A short phrase. One that does not fit is worded in English instead. */
typedef struct {
    char text[SH_MESSAGE_SIZE];
} sh_phrase;

/* A phrase of any length that is kept elsewhere, for use as a value. */
typedef struct {
    const char *text;
} sh_kept_phrase;

#define SH_KEPT(phrase) ((sh_kept_phrase){phrase})

typedef struct {
    enum { SH_NO_VALUE, SH_TEXT_VALUE, SH_PHRASE_VALUE, SH_SIGNED, SH_UNSIGNED, SH_REAL } kind;
    union {
        const char *text;
        int64_t whole;
        uint64_t count;
        double real;
    };
} sh_phrase_part;

/* A code and then its values, for a parameter `const sh_phrase_part *sentence`. A value is text, a
 * whole number, a double (written as by %g), an sh_phrase or an SH_KEPT one. */
#define SH_SENTENCE(...)                                                                           \
    ((const sh_phrase_part[]){SH_NINTH(__VA_ARGS__, SH_PARTS_8, SH_PARTS_7, SH_PARTS_6,            \
                                       SH_PARTS_5, SH_PARTS_4, SH_PARTS_3, SH_PARTS_2, SH_PARTS_1, \
                                       0)(__VA_ARGS__),                                            \
                              {0}})

/* SH_PHRASE("card.twice", name) */
#define SH_PHRASE(...) sh_phrase_of(SH_SENTENCE(__VA_ARGS__))

sh_phrase sh_phrase_of(const sh_phrase_part *sentence);

/* The same if the condition holds, and otherwise a phrase that says nothing. */
#define SH_PHRASE_IF(condition, ...) ((condition) ? SH_PHRASE(__VA_ARGS__) : (sh_phrase){""})

/* The phrase of a code that has no values, as a string constant. */
#define SH_FIXED(code) "\x02" code "\x03"

/* Adds a sentence to a phrase that is kept in an array of char. */
#define SH_APPEND(array, ...) sh_append_sentence(array, sizeof(array), SH_SENTENCE(__VA_ARGS__))

void sh_append_sentence(char *phrase, size_t size, const sh_phrase_part *sentence);

/* Adds another phrase, or plain text of our own. */
void sh_append_phrase(char *phrase, size_t size, const char *more);

/* Like snprintf, it returns the length that the whole needs. */
size_t sh_encode_sentence(const sh_phrase_part *sentence, char *out, size_t size);

/* Makes text safe to stand in a phrase. */
void sh_replace_marks(char *text);

/* The rest serves SH_SENTENCE. */
static inline sh_phrase_part sh_text_part(const char *text)
{
    return (sh_phrase_part){SH_TEXT_VALUE, .text = text};
}

static inline sh_phrase_part sh_nested_part(const char *phrase)
{
    return (sh_phrase_part){SH_PHRASE_VALUE, .text = phrase};
}

static inline sh_phrase_part sh_kept_part(sh_kept_phrase phrase)
{
    return sh_nested_part(phrase.text);
}

static inline sh_phrase_part sh_signed_part(int64_t whole)
{
    return (sh_phrase_part){SH_SIGNED, .whole = whole};
}

static inline sh_phrase_part sh_unsigned_part(uint64_t count)
{
    return (sh_phrase_part){SH_UNSIGNED, .count = count};
}

static inline sh_phrase_part sh_real_part(double real)
{
    return (sh_phrase_part){SH_REAL, .real = real};
}

/* An sh_phrase goes by the address of its text, which lasts to the end of the statement. Each arm
 * of a _Generic must compile for every type, so the inner one gives `.text` something to apply to.
 */
// clang-format off
#define SH_PART(x)                                                                                 \
    _Generic((x),                                                                                  \
        char *: sh_text_part, const char *: sh_text_part,                                          \
        sh_phrase: sh_nested_part, sh_kept_phrase: sh_kept_part,                                   \
        unsigned long: sh_unsigned_part, unsigned long long: sh_unsigned_part,                     \
        double: sh_real_part, default: sh_signed_part)                                             \
    (_Generic((x), sh_phrase: _Generic((x), sh_phrase: (x), default: SH_KEPT("")).text, default: (x)))
// clang-format on

#define SH_NINTH(a, b, c, d, e, f, g, h, ninth, ...) ninth
#define SH_PARTS_1(code) sh_text_part(code)
#define SH_PARTS_2(code, a) SH_PARTS_1(code), SH_PART(a)
#define SH_PARTS_3(code, a, b) SH_PARTS_2(code, a), SH_PART(b)
#define SH_PARTS_4(code, a, b, c) SH_PARTS_3(code, a, b), SH_PART(c)
#define SH_PARTS_5(code, a, b, c, d) SH_PARTS_4(code, a, b, c), SH_PART(d)
#define SH_PARTS_6(code, a, b, c, d, e) SH_PARTS_5(code, a, b, c, d), SH_PART(e)
#define SH_PARTS_7(code, a, b, c, d, e, f) SH_PARTS_6(code, a, b, c, d, e), SH_PART(f)
#define SH_PARTS_8(code, a, b, c, d, e, f, g) SH_PARTS_7(code, a, b, c, d, e, f), SH_PART(g)

#endif
