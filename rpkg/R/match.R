ask_player <- function(players, names, question) {
  lines <- strsplit(question, "\n", fixed = TRUE)[[1]]
  numbers <- as.numeric(lines[1:5])
  words <- strsplit(lines[c(7, 9)], " ", fixed = TRUE)
  turn <- list(
    seats = numbers[2], seat = numbers[3], pot = numbers[4], to_call = numbers[5],
    street = lines[6], hole = words[[1]][1:2], board = words[[1]][-(1:2)], history = lines[8],
    actions = words[[2]]
  )
  action <- tryCatch(players[[numbers[1]]](turn), error = function(cause) {
    refuse_as("limit.player_raised", player = names[numbers[1]], why = conditionMessage(cause))
  })
  if (inherits(action, "showhand_decision")) action <- action$action
  if (is.character(action) && length(action) == 1) action else deparse(action)[1]
}

#' A duplicate match of limit Hold'em
#'
#' Each deal is played once for each rotation of the seats, so that the luck of the cards cancels.
#'
#' In a *duplicate* match, every player gets each seat's cards in turn. With two players, each deal
#' is played twice, with the hands swapped. The difference in skill then shows in fewer hands than
#' in ordinary play.
#'
#' The hands of one deal are not independent, so the interval is Student's t interval over the
#' deals. If a player's interval includes 0, the match has not shown that they win or lose. Four
#' times as many hands make it half as wide.
#'
#' A player that is a function returns one of the legal `actions`, or the result of [decide()]. Such
#' a match runs on one thread. PHH is a text format for hand histories, which [read_histories()]
#' reads.
#'
#' @inheritSection decide The game
#'
#' @section Plots:
#' The kinds of plot are `"winnings"`, as the match goes on, and each player's `"rates"`.
#'
#' @param players A vector or list of 2 to 9, perhaps with names. Each is a policy, the name of one,
#'   or a function that returns an action. It gets a list of `seats`, `seat`, `pot`, `to_call`,
#'   `street`, `hole`, `board`, `history` and the legal `actions`.
#' @param hands How many to play, rounded up to whole rotations.
#' @param histories Whether to keep each hand as a PHH document.
#' @inheritParams simulate_hands
#' @inheritParams distribution
#' @return A data frame, a player a row: the `chips` won, and `mbb_per_hand` in thousandths of a big
#'   blind, with a 95% interval from `lower` to `upper`. Its attributes include `hands`, `seed` and
#'   `histories`.
#' @seealso [limit_policy()] for the players, [tune_policy()] and [exploitability()].
#' @section Lesson:
#' `vignette("holdem", package = "showhand")` tests a strategy in a match.
#' @examples
#' match <- play_match(c("default", "always_call"), 10000, seed = 1)
#' match
#' plot(match)
#' play_match(list(bold = function(turn) tail(turn$actions, 1), "default"), 100, seed = 1)
#' @export
play_match <- function(players, hands, seed = NULL, histories = FALSE, threads = NULL,
                       progress = NULL) {
  seated <- as_players(players)
  tabled <- !vapply(seated, is.function, NA)
  policies <- character(length(seated))
  policies[tabled] <- vapply(seated[tabled], policy_source, "")
  names <- rep("function", length(seated))
  names[tabled] <- vapply(seated[tabled], policy_name, "")
  names <- names_or(seated, names)
  found <- core("match",
    policies = policies, names = names, ask = function(text) ask_player(seated, names, text),
    hands = hands, histories = histories, threads = threads, with = seeding(seed),
    progress = progress
  )
  new_table(c(list(player = names), found[c("chips", "mbb_per_hand", "lower", "upper")]),
    "showhand_match",
    hands = found[["hands"]], seed = found$seed, hands_by = found$hands_by,
    chips_by = matrix(found$chips_by, ncol = length(names), dimnames = list(NULL, names)),
    histories = found$histories
  )
}

facts_of_match <- function(x) {
  curves <- as.vector(attr(x, "chips_by")[, original_places(x)])
  c(columns_and_attributes(x, c("hands", "seed", "hands_by")), list(chips_by = curves))
}
