# A range that was filtered or given other weights is a plain data frame, and counts as it stands.
is_range <- function(player) {
  is.data.frame(player) && all(c("hand", "weight") %in% names(player))
}

player_text <- function(player) {
  if (is_range(player)) {
    if (!is.numeric(player$weight)) refuse_as("holdem.weights_not_numbers")
    return(paste(sprintf("%s:%.17g", as.character(player$hand), player$weight), collapse = ","))
  }
  if (is.character(player) && length(player) == 1) {
    return(player)
  }
  paste(card_names(player), collapse = " ")
}

player_name <- function(player) {
  as_listed <- inherits(player, "showhand_range") && !is_edited(player)
  if (as_listed) attr(player, "text") else player_text(player)
}

#' Each player's share of the pot
#'
#' The equity of hands and ranges, if all the cards to come are dealt and nobody folds.
#'
#' The *pot* is the money that the winner takes. A player's *equity* is their mean share of it over
#' all outcomes: 1 for a win, 1/2 for a tie of two players, and 0 for a loss. The equities add up
#' to 1. An *outcome* is one way to deal all the unknown cards.
#'
#' The *board* is the five cards that all players share. Its first three are the *flop*, the fourth
#' is the *turn*, and the fifth is the *river*.
#'
#' [showdown()] lists the games. In Omaha all players have as many cards as those whose hands are
#' given, or else four.
#'
#' `"exact"` counts every outcome. `"monte_carlo"` deals `n` outcomes at random, and gives each
#' equity a standard error. With `precision`, a short trial run chooses `n`. `"auto"` is exact if
#' its estimate of the work is up to 1.5 seconds on one thread. It reads no clock, so its choice is
#' the same on every machine.
#'
#' `by = "hand"` is for Hold'em, and `by = "next_card"` for Hold'em and Omaha. Neither goes with
#' `categories`. With Monte Carlo, each row gets only a part of the deals, and `precision` is that
#' of the overall equity.
#'
#' `plot()` draws each player's equity, or the final categories where they were asked for. With
#' `by`, it draws a grid of the hands or cards: blue above the overall equity, and orange below it.
#'
#' @inheritSection hand_range Ranges
#'
#' @param players A vector or list of 2 to 9, perhaps with names. Each is a hand, `"random"`, or in
#'   Hold'em a range (see [hand_range()]). In a game with no board, give the cards that are known.
#' @param board 3 to 5 cards, or none.
#' @param game Any of the games but `"best_five"`. By default the hands' own, or `"holdem"`.
#' @param rules By default `"standard"`. Stud has no default: give `"standard"`, or `"hong_kong"`
#'   for the 28 cards from eight to ace.
#' @param method `"exact"`, `"monte_carlo"` or `"auto"`.
#' @param n,precision For Monte Carlo, the deals (a million by default) or the standard error to
#'   reach.
#' @param categories Whether to find what each player ends with.
#' @param by `"hand"` for the first player's equity with each hand of their range, or `"next_card"`
#'   for it on each turn or river.
#' @inheritParams simulate_hands
#' @return A data frame, a player a row: `equity` is the mean share of the pot, `wins` the outcomes
#'   won alone, `ties` those shared, and `stderr` the standard error of the equity. In an exact
#'   result an outcome counts as the product of its hands' weights. The attributes include
#'   `outcomes`, `exact`, `method`, `seed` and the matrix `categories`.
#'
#'   In hi-lo there are also the outcomes with the whole pot alone (`scoops`), with some of the high
#'   half (`highs`), with some of the low half (`lows`), and with just a quarter (`quarters`).
#'
#'   With `by`, a row is a `hand` or a `card`, and also has its `probability`. Its `equity` is `NaN`
#'   if it never comes. The attribute `overall` is the equity of all the rows together. By hand,
#'   `grid` has the equity in each of the 13 by 13 cells, with the suited hands above the diagonal.
#' @seealso [hand_range()] lists a range, [showdown()] judges one outcome, and [describe_holding()]
#'   finds draws and outs.
#' @section Lesson:
#' `vignette("holdem", package = "showhand")` works out an equity.
#' @examples
#' equity(c("AsKs", "QhQd"))
#' plot(equity(c("AhKh", "QQ+, 77", "random"), board = "Qh 7h 2c"))
#' plot(equity(c("15%", "QQ+, AK"), by = "hand"))
#' plot(equity(c("AhKh", "QQ+, 77"), board = "Qh 7h 2c", by = "next_card"))
#' @export
equity <- function(players, board = NULL, dead = NULL, game = NULL, rules = NULL,
                   method = "auto", n = NULL, precision = NULL, categories = FALSE, seed = NULL,
                   threads = NULL, progress = NULL, by = NULL) {
  carried <- carried_by(if (is.list(players)) Filter(is.numeric, players) else players)
  players <- listed_players(players)
  texts <- vapply(players, player_text, "", USE.NAMES = FALSE)
  found <- core(if (is.null(by)) "equity" else "equity_by",
    players = texts, board = as_cards(board), dead = as_cards(dead), game = game, method = method,
    n = n, precision = precision, categories = categories, threads = threads,
    with = c(
      carried,
      if (!is.null(rules)) rule_arguments(rules), seeding(seed), if (!is.null(by)) list(by = by)
    ),
    progress = progress
  )
  names <- names_or(players, vapply(players, player_name, "", USE.NAMES = FALSE))
  if (!is.null(by)) {
    return(new_equity_parts(found, names, by))
  }
  if (categories) dimnames(found$categories) <- list(found$category_names, names)
  new_equities(list(player = names), "showhand_equity", found,
    categories = found$categories, deck = found$deck
  )
}

listed_players <- function(players) {
  if (is.matrix(players)) players <- asplit(players, 1)
  if (is.factor(players)) players <- as.character(players)
  if (!(is.character(players) || is.list(players)) || is.data.frame(players)) {
    refuse_as("holdem.players_not_a_list", type = class(players)[1])
  }
  players
}

new_equities <- function(first_columns, class, found, ...) {
  exact <- found$exact != 0
  columns <- c("equity", "wins", "ties", "stderr", "scoops", "highs", "lows", "quarters")
  new_table(c(first_columns, found[intersect(columns, names(found))]), class,
    board = found$board, dead = found$dead, game = found$game, outcomes = found$outcomes,
    exact = exact, method = if (exact) "exact" else "monte_carlo", seed = if (!exact) found$seed,
    ...
  )
}

new_equity_parts <- function(found, players, by) {
  columns <- list(paste0(found$first, found$second), found$probability)
  names(columns) <- c(if (by == "hand") "hand" else "card", "probability")
  if (by == "hand") dimnames(found$grid) <- rep(strsplit("AKQJT98765432", ""), 2)
  new_equities(columns, "showhand_equity_parts", found,
    players = players, by = by, overall = found$overall, grid = found$grid
  )
}

equity_setting <- c("game", "deck", "board", "dead", "exact", "outcomes", "seed")

# The rows may have been sorted, and the categories follow them.
facts_of_equity <- function(x) {
  shares <- attr(x, "categories")[, original_places(x), drop = FALSE]
  c(
    columns_and_attributes(x, equity_setting), list(players = x$player),
    if (!is.null(shares)) list(category_names = rownames(shares), category_shares = t(shares))
  )
}

facts_of_equity_parts <- function(x) {
  kept <- c(equity_setting, "players", "by", "overall", "grid")
  c(columns_and_attributes(x, kept), list(parts = x[[1]]))
}
