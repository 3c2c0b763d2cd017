/* Every kernel, for the target whose primitives stand above. */
#include "kernels/rank_sets.h"

#include "kernels/deal.h"
#include "kernels/encode.h"
#include "kernels/evaluate.h"
#include "kernels/tally_fives.h"
#include "kernels/tally_plain.h"
#include "kernels/tally_regular.h"

#include "kernels/categories.h"
#include "kernels/columns.h"
#include "kernels/draw_by_weight.h"
#include "kernels/duels.h"
#include "kernels/evaluate_regular.h"
#include "kernels/pattern_lists.h"
#include "kernels/players.h"
#include "kernels/tally_joined.h"
#include "kernels/tally_split.h"

#include "kernels/evaluate_omaha.h"
#include "kernels/heads_up.h"

#include "kernels/evaluate_lows.h"

const sh_kernels LANES_KERNELS = {.deal = deal,
                                  .draw_by_weight = draw_by_weight,
                                  .tally_fives = tally_fives,
                                  .tally_regular = tally_regular,
                                  .tally_plain = tally_plain,
                                  .tally_joined = tally_joined,
                                  .narrow_columns = narrow_columns,
                                  .encode = encode,
                                  .evaluate = evaluate,
                                  .evaluate_regular = evaluate_regular,
                                  .evaluate_omaha = evaluate_omaha,
                                  .evaluate_eight_lows = evaluate_eight_lows,
                                  .evaluate_razz = evaluate_razz,
                                  .make_room = make_room,
                                  .evaluate_holdem = evaluate_holdem,
                                  .find_winners = find_winners,
                                  .settle_duels = settle_duels,
                                  .count_heads_up = count_heads_up,
                                  .categorise_plain = categorise_plain,
                                  .categorise_regular = categorise_regular,
                                  .run_step = run_step,
                                  .tally_column = tally_column};
