/* The input as a file. It comes from memory, or from a callback in small pieces. */
#ifndef TESTS_FUZZ_PIECES_H
#define TESTS_FUZZ_PIECES_H

#include "fuzz.h"

typedef struct {
    const uint8_t *data;
    size_t left;
} unread_input;

static inline sh_status read_input(void *context, char *buffer, size_t room, size_t *length,
                                   sh_error *error)
{
    (void)error;
    unread_input *input = context;
    *length = input->left ? 1 + input->left % 97 : 0;
    if (*length > input->left) *length = input->left;
    if (*length > room) *length = room;
    if (*length == 0) return SH_OK;
    memcpy(buffer, input->data, *length);
    input->data += *length;
    input->left -= *length;
    return SH_OK;
}

/* Mostly from memory, where the sanitizer sees a read past the end. */
static inline sh_file file_of(unread_input *input)
{
    if (input->left % 17 == 0) return (sh_file){"file", .read = read_input, .context = input};
    return (sh_file){"file", .text = (const char *)input->data, .length = input->left};
}

#endif
