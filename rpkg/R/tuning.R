as_players <- function(players) {
  is_one <- is.data.frame(players) || is.function(players)
  if (is_one) list(players) else as.list(players)
}

# The names that the players were given, and `otherwise` for those that have none.
names_or <- function(players, otherwise) {
  named <- which(nzchar(names(players)) & !is.na(names(players)))
  replace(otherwise, named, names(players)[named])
}

#' Improve a policy by simulated play
#'
#' Changes the numbers of a policy's table, so that it wins more from the given opponents.
#'
#' Each row of a policy has three numbers that say how far to raise and to call; see
#' [limit_policy()]. After each hand, the hand is replayed on the same cards with 15 changes to each
#' row that was used. After each round of `hands`, a row takes its best change, if the gain is more
#' than two standard errors. Rows that seldom apply therefore keep their numbers.
#'
#' The `gain` is measured against the starting policy, on deals that the tuning has not seen. A big
#' blind is the larger forced bet, 100 chips.
#'
#' A tuned policy uses the faults of its opponents, and may lose to others. For a policy that is
#' hard to beat, use [balance_policy()].
#'
#' @param opponents Policies, perhaps with names, and `"self"` for the one that is being tuned. Each
#'   in turn fills the other seats, for each number of `seats`.
#' @param seats Numbers from 2 to 9.
#' @param hands,rounds In each round it plays so many hands, and may change each row once.
#' @param situations As in a row, such as `"two_players"`. Only rows that lie within them change.
#' @inheritParams limit_policy
#' @inheritParams simulate_hands
#' @return A policy. Its attribute `gain` is a data frame of what it gained on fresh deals, in
#'   thousandths of a big blind a hand with 95% intervals, whose attributes `mbb_per_hand` and
#'   `interval` are over all tables. `plot()` of the gain draws each rate with its interval.
#' @seealso [write_policy()] saves the result. [play_match()] and [exploitability()] measure it.
#' @section Lesson:
#' `vignette("holdem", package = "showhand")` shows how to test a strategy.
#' @examples
#' tuned <- tune_policy(opponents = "always_call", hands = 5000, rounds = 2, seed = 1)
#' attr(tuned, "gain")
#' @export
tune_policy <- function(policy = "blank",
                        opponents = c("self", "threshold", "always_call", "always_raise"),
                        seats = c(2, 6), hands = 50000, rounds = 10, seed = NULL, threads = NULL,
                        progress = NULL, situations = "*") {
  pool <- unname(as_players(opponents))
  found <- core("tune",
    policy = policy_source(policy), opponents = vapply(pool, policy_source, ""), seats = seats,
    hands = hands, rounds = rounds, situations = situations, threads = threads,
    with = seeding(seed), progress = progress
  )
  overall <- length(found$gain)
  names <- names_or(as_players(opponents), vapply(pool, policy_name, ""))
  tables <- list(opponent = rep(names, each = length(seats)), seats = rep(seats, length(pool)))
  gain <- new_table(c(tables, lapply(found[c("gain", "lower", "upper")], `[`, -overall)),
    "showhand_gain",
    mbb_per_hand = found$gain[overall], interval = c(found$lower[overall], found$upper[overall]),
    changed_rows = found$changed_rows, seed = found$seed
  )
  policy_of(paste("tuned", policy_name(policy)), found, gain = gain)
}

facts_of_gain <- function(x) {
  columns_and_attributes(x, c("mbb_per_hand", "interval", "changed_rows", "seed"))
}
