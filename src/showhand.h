/* showhand: exact and simulated card probabilities, and the statistics that compare them.
 *
 * The library keeps no global state, never prints and never exits. Any function may be called
 * from any thread, and a const handle may be shared between threads. */
#ifndef SHOWHAND_H
#define SHOWHAND_H

#include "showhand/audit.h"
#include "showhand/bet.h"
#include "showhand/cards.h"
#include "showhand/counts.h"
#include "showhand/deals.h"
#include "showhand/distribution.h"
#include "showhand/draw.h"
#include "showhand/equity.h"
#include "showhand/experiment.h"
#include "showhand/explain.h"
#include "showhand/hands.h"
#include "showhand/histories.h"
#include "showhand/holding.h"
#include "showhand/limit.h"
#include "showhand/query.h"
#include "showhand/records.h"
#include "showhand/rules.h"
#include "showhand/shuffles.h"
#include "showhand/simulate.h"
#include "showhand/sources.h"
#include "showhand/stats.h"
#include "showhand/status.h"
#include "showhand/survival.h"
#include "showhand/words.h"

#endif
