/* What a pool holds, read from a number, a list, a dict or a table. */
#ifndef SH_SOURCES_CONTENTS_H
#define SH_SOURCES_CONTENTS_H

#include "sources/literals.h"
#include "sources/source.h"

/* Adds its kinds to the source's last pool, and writes them in their one spelling. */
SH_MUST_CHECK sh_status sh_add_contents(sh_source *source, const sh_literal *contents,
                                        sh_text *spelling, sh_error *error);

/* For the words that Python, R and C have for true and false. */
bool sh_read_truth(const sh_literal *literal, bool *out);

#endif
