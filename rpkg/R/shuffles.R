#' Shuffles, good and bad
#'
#' `shuffle_decks()` shuffles whole decks. `position_matrix()` and `riffle_distance()` work out
#' exactly how far a shuffle is from fair.
#'
#' A shuffle is *fair*, or uniform, if all orders of the deck are equally likely. One pass of each
#' shuffle does this:
#'
#' * `"fisher_yates"` fills each position with a random card of those that are not yet placed. It is
#'   fair.
#' * `"naive"` swaps each position with any position of the deck. It is biased: with three cards,
#'   its 27 equally likely ways cannot be shared equally among the 6 orders.
#' * `"sattolo"` swaps each position with an earlier one only, so no card stays in its place.
#' * `"riffle"` is the Gilbert-Shannon-Reeds model of shuffling by hand. It cuts the deck near the
#'   middle, at a binomial place. Cards then drop from the two packets, with probabilities in
#'   proportion to their sizes.
#' * `"overhand"` cuts between two cards one time in four, and reverses the order of the packets.
#'
#' For a fair shuffle, every entry of the position matrix is `1 / cards`. That alone does not prove
#' a shuffle fair.
#'
#' The *total variation distance* is the largest difference between the probability of any event
#' after the riffles and its probability after a fair shuffle. It runs from 0, which is fair, to 1.
#' For 52 cards it first falls below one half at seven riffles.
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
#' @seealso [audit_deals()] finds a bad shuffle from its decks. [simulate_hands()] deals hands with
#'   any of these shuffles.
#' @section Lesson:
#' `vignette("fairness", package = "showhand")` studies the naive shuffle and the riffle.
#' @references
#' Bayer, D. and Diaconis, P. (1992). Trailing the dovetail shuffle to its lair. *The Annals of
#' Applied Probability*, 2, 294-313.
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
  deals_of(found, seed)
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
