#' Balance a policy, so that it is hard to exploit
#'
#' Moves a table toward a heads-up equilibrium. It plays against itself, and each row that comes up
#' gets new numbers by regret matching. One that is better off mixing its actions becomes several
#' rows, with words such as `mix_30`. [exploitability()] measures the result.
#'
#' *Heads-up* means with two players. In an *equilibrium*, neither can win more by changing their
#' strategy alone. That needs *mixed* actions, such as bluffing with a hand only 30% of the time.
#'
#' Each row of a policy has three numbers that say how far to raise and to call; see
#' [limit_policy()]. While the table plays itself, each row keeps a *regret* for each of 60 choices
#' of those numbers: how much more that choice would have won. It then plays each choice in
#' proportion to its positive regret, which is *regret matching*. The result is the average of these
#' mixes, rounded to tenths. A row that comes up in less than one hand of 2,000 gets a single
#' choice.
#'
#' A good table needs about ten million hands. A table forgets most of the earlier betting, so the
#' method is not sure to reach an equilibrium.
#'
#' @param hands How many to play.
#' @inheritParams tune_policy
#' @inheritParams limit_policy
#' @inheritParams simulate_hands
#' @return A policy, with the attribute `seed`.
#' @seealso [exploitability()], [tune_policy()] to beat given opponents, and [write_policy()] to
#'   save the result.
#' @section Lesson:
#' `vignette("holdem", package = "showhand")` shows how to test a strategy.
#' @references
#' Neller, T. W. and Lanctot, M. (2013). *An Introduction to Counterfactual Regret Minimization*.
#' @examples
#' balanced <- balance_policy(situations = "two_players", hands = 5000, seed = 1)
#' head(balanced)
#' @export
balance_policy <- function(policy = "outline", situations = "*", hands = 1e7, seed = NULL,
                           threads = NULL, progress = NULL) {
  found <- core("balance",
    policy = policy_source(policy), situations = situations, hands = hands, threads = threads,
    with = seeding(seed), progress = progress
  )
  policy_of(paste("balanced", policy_name(policy)), found, seed = found$seed)
}

#' How much a policy can be made to lose
#'
#' Searches for the table that wins most from a policy heads-up, and measures it on fresh deals. The
#' result is a lower bound: a longer search, or a player that is no table, may win more. A policy
#' that folds every hand loses 750 thousandths of a big blind a hand, and an equilibrium nothing.
#'
#' The *exploitability* of a strategy is what it loses to an opponent who knows it, and plays the
#' best reply. *Heads-up* means with two players, and a big blind is the larger forced bet, 100
#' chips.
#'
#' The search builds a *counter-table*, a policy with a row for each starting hand, and after the
#' flop for each group of hands and boards, in each situation. Each row takes the numbers that won
#' most on the same cards.
#'
#' The interval is for what this one counter-table wins, and not for the true exploitability. A
#' short search can even give a negative number. So compare policies only at the same `hands`.
#'
#' @param hands How many the search plays. A match of a quarter as many measures its result.
#' @inheritParams limit_policy
#' @inheritParams simulate_hands
#' @return A data frame of one row: the `policy`, and what the counter-table wins in `mbb_per_hand`,
#'   thousandths of a big blind, with a 95% interval from `lower` to `upper`. Its attributes are the
#'   `counter`, which is a policy, and `hands`, `measured_hands` and `seed`. `plot()` draws the
#'   rate with its interval.
#' @seealso [balance_policy()] lowers it. [play_match()] measures a policy against opponents of your
#'   choice.
#' @section Lesson:
#' `vignette("holdem", package = "showhand")` shows how to test a strategy.
#' @examples
#' exploitability("always_call", hands = 40000, seed = 1)
#' @export
exploitability <- function(policy = "default", hands = 4e6, seed = NULL, threads = NULL,
                           progress = NULL) {
  found <- core("exploit",
    policy = policy_source(policy), hands = hands, threads = threads, with = seeding(seed),
    progress = progress
  )
  name <- policy_name(policy)
  new_table(c(list(policy = name), found[c("mbb_per_hand", "lower", "upper")]),
    "showhand_exploitability",
    hands = found[["hands"]], measured_hands = found$measured_hands, seed = found$seed,
    counter = policy_of(paste("counter to", name), found)
  )
}

facts_of_exploitability <- function(x) {
  columns_and_attributes(x, c("hands", "measured_hands", "seed"))
}
