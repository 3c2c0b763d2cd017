/* A report as plain text, Markdown, HTML or LaTeX. No text in it is taken for markup. */
#ifndef SH_REPORT_DOCUMENT_H
#define SH_REPORT_DOCUMENT_H

#include "report/report.h"

/* Release `out` with sh_free. It has no newline at its end. */
SH_MUST_CHECK sh_status sh_write_report(sh_report *report, sh_format format, sh_readership readers,
                                        char **out, sh_error *error);

#endif
