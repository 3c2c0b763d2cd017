/* The features and classes of boards and holdings, such as "top_pair", in words. */
#ifndef SH_RESULTS_CLASS_LABELS_H
#define SH_RESULTS_CLASS_LABELS_H

#include "results/results.h"

sh_phrase result_class_label(const char *name);

/* The same, but English at a console has the name itself, as code and policies spell it. */
sh_phrase result_class_in_report(const sh_report *report, const char *name);

#endif
