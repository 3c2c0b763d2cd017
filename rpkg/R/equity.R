# A range that was filtered or given other weights is a plain data frame, and counts as it stands.
is_range <- function(player) {
  is.data.frame(player) && all(c("hand", "weight") %in% names(player))
}

player_text <- function(player) {
  if (is_range(player)) {
    if (!is.numeric(player$weight)) refuse("the weights of a range must be numbers")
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
#' * In `"holdem"`, a player has two cards, and plays any five of the seven.
#' * In `"omaha"`, a player has four cards, and plays exactly two of them with three of the board.
#' * In `"stud"`, a player gets five cards, and there is no board.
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
#' @inheritSection hand_range Ranges
#'
#' @param players A vector or list of 2 to 9, perhaps with names. Each is a hand, `"random"`, or in
#'   Hold'em a range (see [hand_range()]). In stud, a hand is the 0 to 5 cards that are known.
#' @param board 3 to 5 cards, or none.
#' @param game `"holdem"`, `"omaha"` or `"stud"`.
#' @param rules By default `"standard"`. Stud has no default: give `"standard"`, or `"hong_kong"`
#'   for the 28 cards from eight to ace.
#' @param method `"exact"`, `"monte_carlo"` or `"auto"`.
#' @param n,precision For Monte Carlo, the deals (a million by default) or the standard error to
#'   reach.
#' @param categories Whether to find what each player ends with.
#' @param by `"hand"` for the first player's equity with each hand of their range, or `"next_card"`
#'   for it on each turn or river.
#' @param x Equities.
#' @inheritParams simulate_hands
#' @inheritParams distribution
#' @return A data frame, a player a row: `equity` is the mean share of the pot, `wins` the outcomes
#'   won alone, `ties` those shared, and `stderr` the standard error of the equity. In an exact
#'   result an outcome counts as the product of its hands' weights. The attributes include
#'   `outcomes`, `exact`, `method`, `seed` and the matrix `categories`.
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
equity <- function(players, board = NULL, dead = NULL, game = "holdem", rules = NULL,
                   method = "auto", n = NULL, precision = NULL, categories = FALSE, seed = NULL,
                   threads = NULL, progress = NULL, by = NULL) {
  if (is.matrix(players)) players <- asplit(players, 1)
  if (is.factor(players)) players <- as.character(players)
  if (!(is.character(players) || is.list(players)) || is.data.frame(players)) {
    refuse("players must be a list of hands or ranges, not ", class(players)[1])
  }
  texts <- vapply(players, player_text, "", USE.NAMES = FALSE)
  found <- core(if (is.null(by)) "equity" else "equity_by",
    players = texts, board = as_cards(board), dead = as_cards(dead), game = game, method = method,
    n = n, precision = precision, categories = categories, threads = threads,
    with = c(
      if (!is.null(rules)) rule_arguments(rules), seeding(seed), if (!is.null(by)) list(by = by)
    ),
    progress = progress
  )
  names <- names_or(players, vapply(players, player_name, "", USE.NAMES = FALSE))
  if (!is.null(by)) {
    return(new_equity_parts(found, game, names, by))
  }
  if (categories) dimnames(found$categories) <- list(found$category_names, names)
  new_equities(list(player = names), "showhand_equity", found, game,
    categories = found$categories, deck = found$deck
  )
}

new_equities <- function(first_columns, class, found, game, ...) {
  exact <- found$exact != 0
  new_table(c(first_columns, found[c("equity", "wins", "ties", "stderr")]), class,
    board = found$board, dead = found$dead, game = game, outcomes = found$outcomes, exact = exact,
    method = if (exact) "exact" else "monte_carlo", seed = if (!exact) found$seed, ...
  )
}

new_equity_parts <- function(found, game, players, by) {
  columns <- list(paste0(found$first, found$second), found$probability)
  names(columns) <- c(if (by == "hand") "hand" else "card", "probability")
  if (by == "hand") dimnames(found$grid) <- list(ranks_down, ranks_down)
  new_equities(columns, "showhand_equity_parts", found, game,
    players = players, by = by, overall = found$overall, grid = found$grid
  )
}

# A column for each player, in the order that the rows have now.
final_categories <- function(x) {
  attr(x, "categories")[, original_places(x), drop = FALSE]
}

outcome_counts <- function(counts, digits = 15) {
  prettyNum(sprintf("%.*g", digits, counts),
    big.mark = ",", decimal.mark = ".", preserve.width = "none"
  )
}

equity_columns <- function(x) {
  list(
    equity = fixed(x$equity, 6), wins = outcome_counts(x$wins), ties = outcome_counts(x$ties),
    stderr = sprintf("%.2g", x$stderr)
  )
}

game_and_cards <- function(x, language) {
  games <- c(holdem = "holdem.holdem", omaha = "holdem.omaha", stud = "holdem.stud")
  game <- word(games[[attr(x, "game")]], language = language)
  deck <- attr(x, "deck") # such as "28 cards, 8 to A"
  if (attr(x, "game") == "stud" && length(deck)) {
    size <- word("holdem.cards", cards = sub(" .*", "", deck), language = language)
    game <- sprintf("%s (%s)", game, if (language == "en") deck else size)
  }
  c(
    game, cards_in_words("plot.board", attr(x, "board"), language),
    cards_in_words("plot.dead", attr(x, "dead"), language)
  )
}

parts_heading <- function(x, language = "en") {
  players <- shortened(attr(x, "players"), 24)
  others <- paste(players[-1], collapse = word("holdem.and", language = language))
  parts <- c(hand = "holdem.hand", next_card = "holdem.next_card")
  part <- word(parts[[attr(x, "by")]], language = language)
  say <- function(.code, ...) {
    word(.code, player = players[1], others = others, part = part, ..., language = language)
  }
  how <- if (attr(x, "exact")) {
    say("holdem.exact_parts")
  } else {
    deals <- outcome_counts(attr(x, "outcomes"))
    say("holdem.sampled_parts", deals = deals, seed = sprintf("%.0f", attr(x, "seed")))
  }
  joined(c(how, game_and_cards(x, language)), language)
}

equity_heading <- function(x, language = "en") {
  outcomes <- outcome_counts(attr(x, "outcomes"))
  how <- if (attr(x, "exact")) {
    word("holdem.exact", outcomes = outcomes, language = language)
  } else {
    seed <- sprintf("%.0f", attr(x, "seed"))
    word("holdem.sampled", deals = outcomes, seed = seed, language = language)
  }
  joined(c(how, game_and_cards(x, language)), language)
}

#' @export
print.showhand_equity <- function(x, language = "en", ...) {
  if (is_edited(x)) {
    return(print_plain(x))
  }
  print_table(equity_heading(x), c(list(player = x$player), equity_columns(x)))
  shares <- final_categories(x)
  if (!is.null(shares)) {
    columns <- lapply(asplit(shares, 2), fixed, 6)
    names(columns) <- make.unique(shortened(x$player, 12), " ")
    labels <- list(category = labels_of(rownames(shares), language))
    print_table("\nEach player's chance to end with", c(labels, columns))
  }
  invisible(x)
}

#' @export
print.showhand_equity_parts <- function(x, ...) {
  if (is_edited(x)) {
    return(print_plain(x))
  }
  columns <- c(as.list(x)[1], list(probability = fixed(x$probability, 6)), equity_columns(x))
  print_table(parts_heading(x), columns, paste("Overall equity:", fixed(attr(x, "overall"), 6)))
  invisible(x)
}
