#include "words/wording.h"

#include "showhand/words.h"

#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

/* Bounds the stack, and the work on a value that an entry uses twice, whatever the string. */
enum { DEEPEST_PHRASE = 12 };

typedef struct {
    const sh_entry *entry; /* NULL if the code is unknown */
    sh_piece code, names[SH_MOST_VALUES], values[SH_MOST_VALUES];
    int count; /* of the names */
} read_sentence;

typedef struct {
    sh_readership readers;
    char *out;
    size_t size, length;
    uint32_t last; /* the last character written */
    int depth;
} word_sink;

static bool are_same_pieces(sh_piece a, sh_piece b)
{
    return a.length == b.length && memcmp(a.start, b.start, a.length) == 0;
}

static sh_piece piece_of(const char *text)
{
    return (sh_piece){text, strlen(text)};
}

static sh_piece piece_before(const char *text, const char *stops)
{
    return (sh_piece){text, strcspn(text, stops)};
}

static sh_piece name_in_gap(const char *gap)
{
    return piece_before(gap + 1 + (gap[1] == '^'), "|}");
}

static int place_of_name(const sh_piece *names, int count, sh_piece name)
{
    int place = 0;
    while (place < count && !are_same_pieces(names[place], name)) place++;
    return place;
}

int sh_names_of_values(const sh_entry *entry, sh_piece names[SH_MOST_VALUES])
{
    int count = 0;
    for (const char *at = entry->in[SH_ENGLISH];
         (at = strchr(at, '{')) && count < SH_MOST_VALUES;) {
        sh_piece name = name_in_gap(at++);
        if (place_of_name(names, count, name) == count) names[count++] = name;
    }
    return count;
}

/* Reads the sentence that opens at `at`, and returns what follows it. */
static const char *read_sentence_at(const char *at, const char *end, read_sentence *out)
{
    *out = (read_sentence){0};
    for (int i = 0; i < SH_MOST_VALUES; i++) out->values[i] = piece_of("");
    for (int part = -1; at < end && *at != SH_PHRASE_CLOSE; part++) {
        const char *start = ++at;
        for (size_t depth = 0; at < end; at++) {
            if (depth == 0 && (*at == SH_PHRASE_NEXT || *at == SH_PHRASE_CLOSE)) break;
            if (*at == SH_PHRASE_OPEN) depth++;
            if (*at == SH_PHRASE_CLOSE) depth--;
        }
        if (part >= SH_MOST_VALUES) break;
        *(part < 0 ? &out->code : &out->values[part]) = (sh_piece){start, (size_t)(at - start)};
    }
    out->entry = out->code.length ? sh_find_entry(out->code.start, out->code.length) : NULL;
    if (out->entry) out->count = sh_names_of_values(out->entry, out->names);
    return at < end ? at + 1 : end;
}

static bool is_chinese_character(uint32_t point)
{
    return point >= 0x4E00 && point <= 0x9FFF;
}

static bool is_latin_character(uint32_t point)
{
    return point > ' ' && point < 0x7F;
}

static void put_byte(word_sink *sink, char byte)
{
    if (++sink->length < sink->size) sink->out[sink->length - 1] = byte;
}

static void put_piece(word_sink *sink, sh_piece piece)
{
    if (piece.length == 0) return;
    const char *at = piece.start, *end = at + piece.length;
    uint32_t first = sh_utf8_next(&at, end);
    sh_language language = sink->readers.language;
    bool is_chinese = language == SH_TRADITIONAL_CHINESE || language == SH_SIMPLIFIED_CHINESE;
    if (is_chinese && ((is_chinese_character(sink->last) && is_latin_character(first)) ||
                       (is_latin_character(sink->last) && is_chinese_character(first))))
        put_byte(sink, ' ');
    for (at = piece.start; at < end; at++)
        put_byte(sink, (char)(sh_is_phrase_mark(*at) ? '?' : *at));
    for (at = end - 1; at > piece.start && (*at & 0xC0) == 0x80;) at--;
    sink->last = sh_utf8_next(&at, end);
}

static void capitalise_at(word_sink *sink, size_t place)
{
    if (place >= sink->length || place + 1 >= sink->size) return;
    char *letter = &sink->out[place];
    if (*letter >= 'a' && *letter <= 'z') *letter = (char)(*letter - 'a' + 'A');
}

static void put_phrase(word_sink *sink, sh_piece phrase);

/* Puts {name}, {^name} or {name|one|many}, and returns what follows it. */
// NOLINTNEXTLINE(misc-no-recursion): to DEEPEST_PHRASE
static const char *put_gap(word_sink *sink, const char *gap, const read_sentence *sentence)
{
    sh_piece name = name_in_gap(gap);
    int place = place_of_name(sentence->names, sentence->count, name);
    sh_piece value = place < sentence->count ? sentence->values[place] : name;
    const char *after = name.start + name.length;
    if (*after == '|') {
        sh_piece one = piece_before(after + 1, "|");
        bool is_one = are_same_pieces(value, piece_of("1"));
        put_piece(sink, is_one ? one : piece_before(one.start + one.length + 1, "}"));
    } else {
        size_t start = sink->length;
        put_phrase(sink, value);
        if (gap[1] == '^') capitalise_at(sink, start);
    }
    return strchr(after, '}') + 1;
}

// NOLINTNEXTLINE(misc-no-recursion)
static void put_sentence(word_sink *sink, const read_sentence *sentence)
{
    const char *at = sentence->entry->in[sink->readers.language];
    if (!at) at = sentence->entry->in[SH_ENGLISH];
    while (at && *at) {
        if (*at == '{') {
            at = put_gap(sink, at, sentence);
        } else if (strncmp(at, "[[", 2) == 0 && !sink->readers.advice) {
            const char *end = strstr(at, "]]");
            at = end ? end : "";
        } else if (strncmp(at, "[[", 2) == 0 || strncmp(at, "]]", 2) == 0) {
            at += 2;
        } else {
            size_t length = 1 + strcspn(at + 1, "{[]");
            put_piece(sink, (sh_piece){at, length});
            at += length;
        }
    }
}

/* A code that is unknown, such as one that a later version stored, stands for itself. */
// NOLINTNEXTLINE(misc-no-recursion)
static void put_phrase(word_sink *sink, sh_piece phrase)
{
    const char *at = phrase.start, *end = at + phrase.length;
    sink->depth++;
    while (at < end) {
        const char *open = memchr(at, SH_PHRASE_OPEN, (size_t)(end - at));
        put_piece(sink, (sh_piece){at, (size_t)((open ? open : end) - at)});
        if (!open) break;
        read_sentence sentence;
        at = read_sentence_at(open, end, &sentence);
        if (sentence.entry && sink->depth <= DEEPEST_PHRASE)
            put_sentence(sink, &sentence);
        else
            put_piece(sink, sentence.code);
    }
    sink->depth--;
}

static size_t word_piece(sh_piece phrase, sh_readership readers, char *out, size_t size)
{
    word_sink sink = {.readers = readers, .out = out, .size = size};
    put_phrase(&sink, phrase);
    if (size == 0) return sink.length;
    size_t kept = sink.length < size ? sink.length : size - 1;
    if (kept < sink.length) { /* the last character may be cut */
        while (kept > 0 && (out[kept - 1] & 0xC0) == 0x80) kept--;
        if (kept > 0 && out[kept - 1] & 0x80) kept--;
    }
    out[kept] = '\0';
    return sink.length;
}

size_t sh_word_into(const char *phrase, sh_readership readers, char *out, size_t size)
{
    return word_piece(piece_of(phrase), readers, out, size);
}

bool sh_value_at(const char *phrase, int place, sh_named_value *out)
{
    for (sh_piece rest = piece_of(phrase); rest.length && *rest.start == SH_PHRASE_OPEN;) {
        read_sentence sentence;
        read_sentence_at(rest.start, rest.start + rest.length, &sentence);
        rest.length = 0;
        for (int i = 0; i < sentence.count; i++) {
            sh_piece name = sentence.names[i];
            if (are_same_pieces(name, piece_of("cause"))) {
                rest = sentence.values[i];
            } else if (place-- == 0) {
                word_piece(name, SH_IN_ENGLISH, out->name, sizeof out->name);
                word_piece(sentence.values[i], SH_IN_ENGLISH, out->text, sizeof out->text);
                return true;
            }
        }
    }
    return false;
}

bool sh_phrase_value(const char *phrase, const char *name, char out[SH_MESSAGE_SIZE])
{
    sh_named_value value;
    for (int place = 0; sh_value_at(phrase, place, &value); place++) {
        if (strcmp(value.name, name) != 0) continue;
        memcpy(out, value.text, sizeof value.text);
        return true;
    }
    return false;
}
