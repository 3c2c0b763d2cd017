#' Cards as numbers and as text
#'
#' @param cards Cards in any of the forms of [showhand-package].
#' @return A vector for one hand, and a matrix for many.
#' @examples
#' card_numbers("ace of spades, 10h")
#' card_names(deal_hands(3, seed = 1))
#' @export
card_numbers <- function(cards) {
  read <- core("read_cards", cards = as_cards(cards))
  numbers <- as.integer(read$cards) + 1L
  if (read$single) numbers else `dim<-`(numbers, dim(read$cards))
}

#' @rdname card_numbers
#' @export
card_names <- function(cards) {
  numbers <- card_numbers(cards)
  `dim<-`(core("constants")$cards[numbers], dim(numbers))
}

# For the cards that the core gives as bytes.
names_of_bytes <- function(bytes) {
  core("constants")$cards[as.integer(bytes) + 1L]
}

#' The vector kernels in use
#'
#' The environment variable `SHOWHAND_SIMD` caps the choice. All give the same results.
#'
#' @return `"avx512"`, `"avx2"` or `"portable"`.
#' @examples
#' simd_name()
#' @export
simd_name <- function() {
  core("constants")$simd
}
