/* Walking through JSON in place. A value is the span of its text, and is empty if there is none. */
#ifndef SH_RECORDS_JSON_VALUES_H
#define SH_RECORDS_JSON_VALUES_H

#include "streams/span.h"

/* Passes the next value. Returns false if there is none, or if it is never closed. */
bool sh_pass_json_value(sh_span *text, sh_span *value);

/* Passes the next item of an array, at which `rest` starts. */
bool sh_pass_json_item(sh_span *rest, sh_span *item);

/* Gives the value of each key in an object. Null is empty. Returns false if it is no object. */
bool sh_find_json_members(sh_span object, const char *const *keys, size_t count, sh_span *values);

/* A value without its quotes. One with escapes is written at `*room`, which moves on by no more
 * than the value's length. */
sh_span sh_json_text(sh_span value, char **room);

/* A number may stand in quotes. `otherwise` is for an empty value, and anything else gives NaN. */
double sh_json_number(sh_span value, double otherwise);

/* Passes what follows a backslash, and writes its character in UTF-8. */
void sh_copy_json_escape(sh_span *rest, char **out);

#endif
