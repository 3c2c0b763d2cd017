#' Shuffles, good and bad
#'
#' @inheritParams simulate_hands
#' @param n The number of decks.
#' @param cards The size of the deck.
#' @param riffles One or more numbers of riffles.
#' @return
#' * `shuffle_decks()`: a matrix of card numbers, a deck a row.
#' * `position_matrix()`: the exact probability that each card (row) of a sorted deck ends in each
#'   position (column).
#' * `riffle_distance()`: the exact total variation distance from a uniform order.
#' @examples
#' card_names(shuffle_decks(1, "riffle", seed = 1))
#' image(position_matrix("naive"))
#' riffle_distance(1:10)
#' @export
shuffle_decks <- function(n, shuffle = "fisher_yates", passes = 1, carry_over = FALSE,
                          rules = "standard", seed = NULL, skip = 0, threads = NULL, rng = NULL,
                          progress = NULL) {
  found <- core("deal",
    n = n, whole_deck = TRUE, shuffle = shuffle, passes = passes, carry_over = carry_over,
    skip = skip, threads = threads, rng = rng, with = c(rule_arguments(rules), seeding(seed)),
    progress = progress
  )
  hands_of(found, seed)
}

#' @rdname shuffle_decks
#' @export
position_matrix <- function(shuffle, passes = 1, cards = 52) {
  core("position_matrix", shuffle = shuffle, passes = passes, cards = cards)$matrix
}

#' @rdname shuffle_decks
#' @export
riffle_distance <- function(riffles, cards = 52) {
  core("riffle_distance", riffles = riffles, cards = cards)$distances
}
