/* A set of texts, numbered in the order of their coming. */
#ifndef SH_SOURCES_NAME_SET_H
#define SH_SOURCES_NAME_SET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Starts as {0}. */
typedef struct {
    int count, capacity;
    char **texts;
    int *index; /* open-addressed and twice the capacity: a text's number plus one */
} sh_names;

/* The text's number, or -1 if it is not there. */
int sh_find_name(const sh_names *names, const char *text, size_t length);

/* Adds a copy, unless the text is there. Returns its number, or -1 if memory is out. */
int sh_add_name(sh_names *names, const char *text, size_t length);

void sh_free_names(sh_names *names);

#endif
