# A matrix of text with a hand in each cell, and a column for each player.
has_hand_in_each_cell <- function(hands, players) {
  is.matrix(hands) && is.character(hands) && isTRUE(ncol(hands) == players) && nrow(hands) > 0 &&
    length(card_numbers(hands[1, 1])) > 1
}

# The core takes a row for each player.
hand_arguments <- function(hands, players, convert) {
  if (length(dim(hands)) != 3) {
    return(list(hands = convert(hands)))
  }
  if (!is.null(players) && !isTRUE(players == ncol(hands))) {
    refuse_as("argument.other_players", players = toString(players), hands = ncol(hands))
  }
  rows <- matrix(aperm(hands, c(2, 1, 3)), ncol = dim(hands)[3])
  list(hands = convert(rows), players = ncol(hands))
}

# What the user has given comes before what the hands tell.
ask_about_hands <- function(routine, hands, rules, source, asked, threads, progress) {
  if (is.null(source)) hands <- with_seats_read(hands, rules)
  if (!is.null(source) && is.data.frame(hands)) hands <- read_hands(hands, deck = source)
  rows <- if (is.null(source) && has_hand_in_each_cell(hands, asked$players)) {
    list(hands = c(t(hands)))
  } else {
    hand_arguments(hands, asked$players, if (is.null(source)) as_cards else as_items)
  }
  arguments <- c(asked, rows, carried_by(hands))
  arguments <- arguments[!duplicated(names(arguments))]
  core(routine, threads = threads, with = arguments, progress = progress)
}

#' Ask about given hands
#'
#' `tally_hands()` gives their distribution. `evaluate_hands()` gives the value of a question for
#' each hand, or for each deal of a table.
#'
#' These functions ask about hands that you already have, where [exact_distribution()] asks about
#' all possible ones. `of` is a question such as `~ aces` or `~ pattern(suit)`; [probability()]
#' describes the language. Without it, `tally_hands()` counts the poker categories, which needs 5 to
#' 20 cards a hand.
#'
#' A tally remembers its question. So `gof_test(tally_hands(hands))` tests the hands against the
#' exact answer, and needs no `expected`. That test assumes that each hand came from its own
#' shuffle. For hands that were dealt at one table, give `players`, or use [audit_deals()].
#'
#' @param hands One hand or many, as in [showhand-package], of any size. Tables are an array of
#'   deals by players by cards, as from [deal_hands()], or `players` neighbouring hands for each
#'   deal. Each hand ends with the shared cards, unless `board` names them all. A source's items
#'   are given as they are, a deal in each row. A plain vector of them is so many single draws for
#'   `tally_hands()`, and one deal for `evaluate_hands()`.
#' @param known,dead,board Every deal must agree with these. They decide what a test expects.
#' @inheritParams exact_distribution
#' @return `tally_hands()` gives a [distribution]. `evaluate_hands()` gives numbers, logical
#'   values, or for categories, patterns and cells of your own, a factor.
#' @seealso [read_hands()] and [deal_hands()] give hands. [compare_distributions()] tests a tally.
#' @section Lesson:
#' `vignette("conditional", package = "showhand")` teaches the questions.
#' @examples
#' tally_hands(c("As Ah Kd Kc 2s", "2s 2h 3d 3c 4s"))
#' evaluate_hands(c("As Kd", "Qs 7d"), ~ points(A = 4, K = 3, Q = 2, J = 1))
#' tally_hands(deal_hands(1000, 13, players = 4, seed = 1), of = ~ players(aces == 0))
#' @export
tally_hands <- function(hands, rules = NULL, threads = NULL, progress = NULL, of = NULL,
                        given = NULL, known = NULL, dead = NULL, players = NULL, board = NULL,
                        shared = NULL, deck = NULL, until = NULL, game = NULL) {
  source <- source_for(hands, deck)
  asked <- own_question(words_of = source)
  found <- ask_about_hands("tally", hands, rules, source, asked, threads, progress)
  used <- rules_or_deck_in(found)
  distribution_of("recorded", found, used$rules, deck = used$deck)
}

#' @rdname tally_hands
#' @export
evaluate_hands <- function(hands, of, rules = NULL, players = NULL, board = NULL, shared = NULL,
                           deck = NULL, threads = NULL, progress = NULL, until = NULL,
                           game = NULL) {
  force(of)
  source <- source_for(hands, deck)
  asked <- own_question(words_of = source)
  found <- ask_about_hands("evaluate", hands, rules, source, asked, threads, progress)
  switch(found$cells,
    numbers = if (found$denominator > 1) found$values / found$denominator else found$values,
    truths = found$values != 0,
    structure(found$values + 1L, levels = found$categories, class = "factor")
  )
}
