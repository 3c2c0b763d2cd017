/* Files whose paths are UTF-8, as they are everywhere but in the C library of Windows. */
#ifndef SH_STREAMS_FILE_H
#define SH_STREAMS_FILE_H

#include <stdio.h>

/* Opens a file to read its bytes. On failure, gives NULL and sets errno. */
FILE *sh_open_file(const char *path);

/* In bytes, or 0 if that is unknown, as for a pipe. */
double sh_file_size(const char *path);

#endif
