/* Files that are no text. Each refusal says what to do. */
#ifndef SH_STREAMS_BINARY_FILES_H
#define SH_STREAMS_BINARY_FILES_H

#include "streams/window.h"

/* Fails if a file starts as a workbook, an archive or the like does. */
SH_MUST_CHECK sh_status sh_refuse_binary(const char *name, sh_span head, sh_error *error);

/* The same for a file that has just been opened, which also must have no zero byte. */
SH_MUST_CHECK sh_status sh_check_text(const sh_window *window, sh_error *error);

#endif
