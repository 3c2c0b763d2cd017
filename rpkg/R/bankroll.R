chain_arguments <- function(x) {
  rows <- as_made(x$distribution, "the distribution of the rows")
  c(
    paytable_arguments(attr(rows, "table")), x[c("bankroll", "goal", "rounds")],
    list(probabilities = rows$probability)
  )
}

#' How long a bankroll lasts
#'
#' Works out the chance of losing all your money at draw poker, or of reaching a goal first. This is
#' the problem of the *gambler's ruin*.
#'
#' The *score* is the player's money, and the *bankroll* is the score at the start. Each round takes
#' the stake from the score, and adds the pay. The player is *ruined* when the score cannot cover
#' the stake, and has *success* when it reaches the goal. Either ends the game.
#'
#' The play is the best one, with a fresh deck each round. So the next score depends only on the
#' present one, which makes the scores a *Markov chain*. The probabilities are computed from that
#' chain, and are not simulated.
#'
#' With no goal, the game goes on until ruin. That is certain if the table returns less than the
#' stake. A player with an edge may never be ruined.
#'
#' @inheritParams draw_distribution
#' @param bankroll The score to start with.
#' @param goal The score at which to stop, if any.
#' @param rounds How many to follow one by one.
#' @param x The odds.
#' @param paths,seed The simulated games to draw over the exact bands.
#' @param language Of the plot: `"en"`, `"zh-TW"`, `"zh-CN"` or `"ja"`.
#' @param ... For a plot, `main`, `xlab`, `ylab` and `col`.
#' @return A list with:
#' * `ruin` and `success`, the probabilities of each end, and `expected_rounds`, the mean length of
#'   the game. These do not depend on `rounds`;
#' * `ruined` and `reached`, the chances by the end of each round, from round 0;
#' * `bands`, the percentiles 5, 25, 50, 75 and 95 of the score, with a row for each round;
#' * `scores`, the probability of each score, from 0, after the last round.
#' @seealso [paytable()], [analyze_paytable()] for one round, and [draw_game()] to play.
#' @section Lesson:
#' `vignette("draw", package = "showhand")` explains the gambler's ruin.
#' @references
#' Grinstead, C. M. and Snell, J. L. (2006). *Introduction to Probability*. Section 12.2, Gambler's
#' Ruin.
#' @examples
#' odds <- bankroll_odds(goal = 40)
#' odds
#' plot(odds)
#' @export
bankroll_odds <- function(table = "show_hand", bankroll = 20, goal = NULL, rounds = 100) {
  rows <- analyze_paytable(table)$distribution
  asked <- list(distribution = rows, bankroll = bankroll, goal = goal, rounds = rounds)
  found <- core("bankroll", with = chain_arguments(asked))
  found$bands <- matrix(found$bands, ncol = 5, dimnames = list(NULL, c(5, 25, 50, 75, 95)))
  structure(c(asked, found), class = "showhand_bankroll")
}

#' @export
as.data.frame.showhand_bankroll <- function(x, ...) {
  data.frame(round = 0:x$rounds, x[c("ruined", "reached")], median = x$bands[, 3])
}

facts_of_bankroll <- function(x) {
  ends <- x[c("ruined", "reached", "ruin", "success", "expected_rounds")]
  c(chain_arguments(x), ends, list(bands = c(x$bands)))
}

#' @rdname bankroll_odds
#' @export
plot.showhand_bankroll <- function(x, paths = 20, seed = 1, language = NULL, ...) {
  plot_result(x, language = language, ..., facts = list(paths = paths, seed = seed))
}
