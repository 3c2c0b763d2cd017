read_cards <- function(cards, deck = NULL) {
  if (!is.null(source_for(cards, deck))) refuse_as("source.not_cards")
  shape <- if (length(dim(cards)) == 3) dim(cards)
  if (!is.null(shape)) cards <- matrix(cards, ncol = shape[3])
  read <- core("read_cards", cards = as_cards(cards), any_deck = !is.null(deck_arguments(deck)))
  numbers <- as.integer(read$cards) + 1L
  if (is.null(shape) && !read$single) shape <- dim(read$cards)
  `dim<-`(numbers, shape)
}

look_up_cards <- function(numbers, what) {
  `dim<-`(core("constants")[[what]][numbers], dim(numbers))
}

#' Cards as numbers, as text and in parts
#'
#' `card_numbers()` and `card_names()` convert cards to numbers and to text. `card_ranks()` and
#' `card_suits()` give their two parts.
#'
#' A rank runs from 2 to 14: the jack is 11, the queen 12, the king 13 and the ace 14. The suits 1
#' to 4 are spades, hearts, diamonds and clubs. Both are 0 for a joker. A name has the rank and then
#' the suit, as in `"As"` and `"Th"`.
#'
#' @inheritSection showhand-package Cards
#'
#' @param cards Cards in any of the forms below.
#' @param deck For cards that are not in the standard deck, their [card_deck()], unless
#'   [deal_hands()] has just dealt them.
#' @return A vector for one hand, a matrix for many, and an array for the deals of a table.
#' @seealso [deal_hands()] and [read_hands()] give card numbers. [evaluate_hands()] asks other
#'   questions about cards.
#' @section Lesson:
#' `vignette("counting", package = "showhand")` introduces cards and hands.
#' @examples
#' card_numbers("ace of spades, 10h")
#' card_names(deal_hands(3, seed = 1))
#' card_ranks("As Th 2c")
#' @export
card_numbers <- function(cards) {
  read_cards(cards)
}

#' @rdname card_numbers
#' @export
card_names <- function(cards) {
  look_up_cards(read_cards(cards), "cards")
}

#' @rdname card_numbers
#' @export
card_ranks <- function(cards, deck = NULL) {
  `storage.mode<-`(look_up_cards(read_cards(cards, deck_of(cards, deck)), "ranks"), "integer")
}

#' @rdname card_numbers
#' @export
card_suits <- function(cards, deck = NULL) {
  `storage.mode<-`(look_up_cards(read_cards(cards, deck_of(cards, deck)), "suits"), "integer")
}

# For the cards that the core gives as bytes.
names_of_bytes <- function(bytes) {
  core("constants")$cards[as.integer(bytes) + 1L]
}

#' The vector kernels in use
#'
#' Names the set of processor instructions with which hands are dealt and judged.
#'
#' Vector instructions (SIMD) work on many hands at once. The package takes the fastest set that the
#' processor has: AVX-512 or AVX2 on Intel and AMD, and NEON on ARM. The portable code runs
#' anywhere. All give the same results, and differ only in speed.
#'
#' The environment variable `SHOWHAND_SIMD` limits the choice. Set it to `portable` before R starts,
#' for example, to use the portable code.
#'
#' @return `"avx512"`, `"avx2"`, `"neon"` or `"portable"`.
#' @seealso [simulate_hands()] and [enumerate_hands()], whose speed depends on it.
#' @section Lesson:
#' `vignette("classroom", package = "showhand")` runs a simulation.
#' @examples
#' simd_name()
#' @export
simd_name <- function() {
  core("constants")$simd
}
