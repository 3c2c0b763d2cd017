#include "streams/file.h"

#include <sys/stat.h>

#ifdef _WIN32
#include "base/utf8.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

/* The text is valid UTF-8. The caller frees the result, which is NULL if memory ran out. */
static wchar_t *utf16_of(const char *text, const char *end)
{
    enum { PAIRED = 0x10000, HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, LOW_BITS = 10 };
    wchar_t *units = calloc((size_t)(end - text) + 1, sizeof *units);
    for (wchar_t *unit = units; units && text < end;) {
        uint32_t point = sh_utf8_next(&text, end);
        if (point >= PAIRED) {
            *unit++ = (wchar_t)(HIGH_SURROGATE + ((point - PAIRED) >> LOW_BITS));
            point = LOW_SURROGATE + point % (1 << LOW_BITS);
        }
        *unit++ = (wchar_t)point;
    }
    return units;
}

/* A path that is not UTF-8 is taken to be in the system's code page. */
FILE *sh_open_file(const char *path)
{
    const char *end = path + strlen(path);
    if (!sh_is_utf8(path, end)) return fopen(path, "rb");
    wchar_t *wide_path = utf16_of(path, end);
    FILE *file = wide_path ? _wfopen(wide_path, L"rb") : NULL;
    int cause = wide_path ? errno : ENOMEM;
    free(wide_path);
    errno = cause;
    return file;
}

double sh_file_size(const char *path)
{
    const char *end = path + strlen(path);
    struct _stat64 facts;
    if (!sh_is_utf8(path, end)) return _stat64(path, &facts) == 0 ? (double)facts.st_size : 0;
    wchar_t *wide_path = utf16_of(path, end);
    bool known = wide_path && _wstat64(wide_path, &facts) == 0;
    free(wide_path);
    return known ? (double)facts.st_size : 0;
}
#else
FILE *sh_open_file(const char *path)
{
    return fopen(path, "rb");
}

double sh_file_size(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 ? (double)facts.st_size : 0;
}
#endif
