# The cards held, as `known`, and the others, as `dead`.
split_hand <- function(hand, hold, rules) {
  core("draws", hand = as_cards(hand), hold = as_cards(hold), with = rule_arguments(rules))
}

holds_in <- function(found) {
  list(cards = found$cards, expected_return = found$numerators / found$denominator)
}

#' What to hold in five-card draw
#'
#' `draw_distribution()` counts the hands that one choice can lead to. `best_holds()` ranks all the
#' choices by what they pay on average.
#'
#' In five-card draw, you get five cards and keep any of them. The cards that you keep are the
#' *hold*, so there are \eqn{2^5 = 32} holds. The others are replaced from the rest of the deck. If
#' you keep two cards of a standard deck, there are `choose(47, 3)` equally likely draws.
#'
#' The *expected return* of a hold is the mean pay of those draws, divided by the stake. A pay
#' includes the stake, so a return of 1 breaks even. The best hold depends on the [paytable()].
#'
#' @param hand Five cards.
#' @param hold Those that are kept. Discards do not come back.
#' @param table From [paytable()], or the name of a preset.
#' @inheritParams exact_distribution
#' @return `draw_distribution()` gives the exact [distribution] after the draw. `best_holds()` gives
#'   a data frame of all 32 holds, best first, with the `cards` that are kept and their
#'   `expected_return`. Of equal holds, that with fewer cards comes first, and then that with the
#'   higher ones. `plot()` draws their returns.
#' @seealso [analyze_paytable()] for the return of the whole game, and [play_draw()] to play it.
#' @section Lesson:
#' `vignette("draw", package = "showhand")` works out the return of a hold.
#' @examples
#' draw_distribution("As Ks Qs Js 2d", "As Ks Qs Js")
#' head(best_holds("As Ks Qs Js Jd", "jacks_or_better"))
#' @export
draw_distribution <- function(hand, hold, rules = "standard") {
  parts <- split_hand(hand, hold, rules)
  exact_distribution(5, rules, parts$known, parts$dead)
}

#' @rdname draw_distribution
#' @export
best_holds <- function(hand, table = "show_hand") {
  table <- as_paytable(table)
  found <- core("holds",
    hand = as_cards(hand), strategy = strategy_of(table), with = attr(table, "rules")
  )
  new_table(holds_in(found), "showhand_holds")
}

facts_of_holds <- function(x) {
  as.list(plain_frame(x))
}

row_distribution <- function(kind, table, counts, ...) {
  question <- list(cards = 5, rules = attr(table, "rules"), known = character(), dead = character())
  structure(new_distribution(kind, table$row, counts, question, ...), table = table)
}

#' What a pay table returns
#'
#' `analyze_paytable()` works out the best play exactly, and `simulate_play()` plays it, with a
#' fresh deck each round.
#'
#' The *best play* keeps, from each hand, the cards that [best_holds()] puts first. The *expected
#' return* is the mean pay for a stake of 1, over all deals and draws. A pay includes the stake, so
#' the *house edge* is 1 minus the return. `"jacks_or_better"` returns 0.9954: the player loses
#' 0.46% of each stake on average.
#'
#' The variance is that of one round. After `n` rounds, the mean pay has the standard error
#' `sqrt(variance / n)`. A row's *share* is its probability times its pay for a stake of 1.
#'
#' @inheritParams draw_distribution
#' @inheritParams simulate_hands
#' @param n The number of rounds.
#' @inheritParams bankroll_odds
#' @return `analyze_paytable()` gives a list, for a stake of 1: the `expected_return`, its
#'   `numerator` and `denominator` as digits, the `variance`, the [distribution] of the rows, their
#'   `shares` of the return, and the same with `no_draw`. `simulate_play()` gives a distribution.
#' @seealso [paytable()] for the presets and your own tables, and [bankroll_odds()] for how long
#'   your money lasts.
#' @section Lesson:
#' `vignette("draw", package = "showhand")` explains the house edge.
#' @examples
#' analyze_paytable("jacks_or_better")
#' compare_distributions(simulate_play(1e6, seed = 1))
#' @export
analyze_paytable <- function(table = "show_hand") {
  table <- as_paytable(table)
  found <- core("analysis", strategy = strategy_of(table), with = paytable_arguments(table))
  analysis <- function(way, no_draw = NULL) {
    rows <- (way - 1) * nrow(table) + seq_len(nrow(table))
    digits <- found$combinations[rows]
    counts <- as.numeric(digits)
    exact <- row_distribution("exact", table, counts, digits = if (max(counts) > 2^53) digits)
    totals <- lapply(found[c("expected_return", "numerator", "denominator", "variance")], `[`, way)
    by_row <- list(table = table, distribution = exact, shares = found$shares[rows])
    structure(c(totals, by_row, list(no_draw = no_draw)), class = "showhand_analysis")
  }
  analysis(1, analysis(2))
}

#' @rdname analyze_paytable
#' @export
simulate_play <- function(n, table = "show_hand", seed = NULL, threads = NULL, progress = NULL) {
  table <- as_paytable(table)
  found <- core("play",
    n = n, threads = threads, strategy = strategy_of(table),
    with = c(paytable_arguments(table), seeding(seed)), progress = progress
  )
  shard <- data.frame(seed = found$seed, skip = 0, n = sum(found$counts), rng = "")
  row_distribution("simulated", table, found$counts, shard)
}

#' @export
as.data.frame.showhand_analysis <- function(x, ...) {
  probability <- as_made(x$distribution, "the analysis's distribution")$probability
  table <- plain_frame(as_made(x$table, "the analysis's table"))
  data.frame(table, probability = probability, share = x$shares)
}

facts_of_analysis <- function(x) {
  whole <- c("expected_return", "variance")
  c(
    paytable_arguments(as_made(x$table, "the analysis's table")), x[whole],
    as.data.frame(x)[c("probability", "share")], list(no_draw = x$no_draw[whole])
  )
}
