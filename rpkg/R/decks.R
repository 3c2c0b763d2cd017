#' A deck that is not for poker
#'
#' Every `deck` argument takes the result. Such a deck has no poker categories, but answers every
#' other question of [probability()]. Its cards of the standard deck keep their numbers. The others
#' follow the joker, and [card_ranks()] and [card_suits()] tell what they are.
#'
#' The deck has `copies` cards of each rank in each suit. `card_deck(6, copies = 2)` is the 48 cards
#' of pinochle. For anything but cards, use [urn()], [die()] or [coin()].
#'
#' Note that `ranks = 6` means the six highest ranks, and `ranks = 1:6` means the ranks 1 to 6. With
#' `replace`, the cards are independent, and counts are of sequences. A call
#' takes `deck` or `rules`, but not both.
#'
#' @param ranks The number of top ranks (6 is nine to ace), or several ranks from 1 to 20, of which
#'   11 to 14 are the jack, queen, king and ace. For one rank alone, give a list of it.
#' @param suits 1 to 8. The first four are spades, hearts, diamonds and clubs.
#' @param copies Of each card, 1 to 8.
#' @param replace Whether each card goes back before the next is drawn.
#' @return A list of these options.
#' @seealso [poker_rules()] for poker with fewer cards, more decks or jokers. [exact_distribution()]
#'   and [simulate_hands()] take a deck.
#' @section Lesson:
#' `vignette("conditional", package = "showhand")` teaches the questions that you can ask of a deck.
#' @examples
#' euchre <- card_deck(6)
#' probability(~ jacks == 4, deck = euchre)
#' @export
card_deck <- function(ranks = 13, suits = 4, copies = 1, replace = FALSE) {
  is_list <- is.list(ranks) || length(ranks) != 1
  chosen <- if (is_list) list(ranks = as_column(ranks, "ranks")) else list(top_ranks = ranks)
  found <- core("card_deck",
    rank_names = names(ranks), suits = suits, copies = copies, replace = replace, with = chosen
  )
  new_deck(found)
}

new_deck <- function(found) {
  options <- c(found[c("ranks", "suits", "copies")], replace = found$replace != 0)
  structure(options, class = "showhand_deck")
}

deck_arguments <- function(deck) {
  if (!is.null(deck) && !inherits(deck, "showhand_deck")) {
    refuse_as("argument.not_a_deck", value = class(deck)[1])
  }
  if (is_source(deck)) list(drawn_from = deck$text) else unclass(deck)
}

# The deck that was given, or else the one from which deal_hands() dealt the cards.
deck_of <- function(cards, deck) {
  if (is.null(deck)) experiment_of(cards)[["deck"]] else deck
}

#' @export
format.showhand_deck <- function(x, ...) {
  ask_about("report", "deck", deck_arguments(x))$text
}

#' @export
print.showhand_deck <- function(x, ...) {
  writeLines(format(x))
  invisible(x)
}
