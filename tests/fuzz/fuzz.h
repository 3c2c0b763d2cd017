/* What the libFuzzer targets share. Each checks more than that nothing crashes. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include "showhand.h"

#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool condition)
{
    if (!condition) abort();
}

/* A failure must leave a message in valid UTF-8. */
static inline bool succeeds(sh_status status, const sh_error *error)
{
    if (status != SH_OK)
        require(error->message[0] &&
                sh_is_utf8(error->message, error->message + strlen(error->message)));
    return status == SH_OK;
}

static inline char *text_of(const uint8_t *data, size_t size)
{
    char *text = calloc(size + 1, 1);
    require(text);
    return memcpy(text, data, size);
}

static inline sh_rules *rules_of(const char *preset)
{
    sh_rules *rules = NULL;
    require(sh_rules_preset(preset, &rules, NULL) == SH_OK);
    return rules;
}

#endif
