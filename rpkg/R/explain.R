#' The reasoning behind an answer
#'
#' `explain_count()` derives the formula for a category, for five cards of one deck without wild
#' cards. `explain_hand()` judges five cards of the standard deck by the differences between
#' neighbouring ranks.
#'
#' In a formula, `C(n,k)` is the *binomial coefficient* `choose(n, k)`: the number of ways to choose
#' `k` things from `n`, in any order. A hand is built by a series of choices, and their numbers are
#' multiplied. A full house takes a rank and three of its suits, and then another rank and two of
#' its suits: `13 * 4 * 12 * 6` is 3,744. Each factor comes with its reason, and follows the rules,
#' so a smaller deck has other numbers.
#'
#' `explain_hand()` sorts the ranks, and subtracts each from the next. A difference of 0 means two
#' cards of one rank, and four differences of 1 mean a straight. The suits then show whether it is a
#' flush.
#'
#' `latex` needs the LaTeX package amsmath. In R Markdown, the result is typeset by itself.
#'
#' @param category Its name or label.
#' @param hand Five cards.
#' @inheritParams exact_distribution
#' @return A list with the `category`, the derivation as `text`, `markdown`, `latex` and `html`,
#'   and for a formula its `count`. [translate()] words it in Chinese.
#' @seealso [explain_probability()] for other events, [exact_distribution()] for the counts under
#'   any rules, and [classify_hands()] for the categories.
#' @section Lesson:
#' `vignette("counting", package = "showhand")` derives the formulas.
#' @references
#' Grinstead, C. M. and Snell, J. L. (2006). *Introduction to Probability*. Section 3.2,
#' Combinations.
#' @examples
#' explain_count("two_pair")
#' explain_hand("Ts Jd Qc Kh As")
#' @export
explain_count <- function(category, rules = "standard") {
  if (is.factor(category)) category <- as.character(category)
  found <- core("explain_count", category = category, with = rule_arguments(rules))
  with_phrases(found, "showhand_explanation")
}

#' @rdname explain_count
#' @export
explain_hand <- function(hand) {
  with_phrases(core("explain_hand", hand = as_cards(hand)), "showhand_explanation")
}

#' The derivation of a probability
#'
#' Writes the probability of an event as a sum of products of binomial coefficients, with a reason
#' for each factor. It takes the complement where that is shorter, and writes a conditional
#' probability as a ratio. The value comes from the terms themselves. Where no short derivation
#' exists, the text says how the answer was counted.
#'
#' The event is a question such as `~ aces >= 1`; [probability()] describes the language. The deck
#' is split into groups of cards that the question cannot tell apart, such as 4 aces and 48 others.
#' `C(n,k)` is the *binomial coefficient* `choose(n, k)`, the number of ways to choose `k` cards
#' from a group of `n`. So `C(4,2) * C(48,3)` hands of five cards have exactly two aces.
#'
#' The *complement* of an event is that it does not happen. At least one ace has the probability
#' `1 - C(48,5) / C(52,5)`, which is shorter than a sum over one to four aces.
#'
#' `latex` needs the LaTeX package amsmath. In R Markdown, the result is typeset by itself.
#'
#' @inheritParams probability
#' @return A list with the derivation as `text`, `markdown`, `latex` and `html`, its `fraction` as
#'   text, and its `value`. [translate()] words it in Chinese.
#' @seealso [probability()] for the number alone, and [explain_count()] for the poker categories.
#' @section Lesson:
#' `vignette("conditional", package = "showhand")` works through such derivations.
#' @references
#' Grinstead, C. M. and Snell, J. L. (2006). *Introduction to Probability*. Sections 3.2,
#' Combinations, and 4.1, Discrete Conditional Probability.
#' @examples
#' explain_probability(~ aces >= 1)
#' explain_probability(~ pattern(suit) == "4-3-3-3", 13)
#' @export
explain_probability <- function(event, cards = NULL, given = NULL, rules = NULL, known = NULL,
                                dead = NULL, players = NULL, board = NULL, shared = NULL,
                                deck = NULL, threads = NULL, progress = NULL, until = NULL) {
  found <- core("explain_probability",
    event = as_question(event, "event", deck), threads = threads, with = own_question(),
    progress = progress
  )
  with_phrases(found, "showhand_explanation")
}

#' @export
print.showhand_explanation <- function(x, ...) {
  if (is_typesetting()) write_markdown(x$markdown) else writeLines(x$text)
  invisible(x)
}

#' @exportS3Method knitr::knit_print
knit_print.showhand_explanation <- function(x, ...) { # nolint: object_name_linter.
  knitr::asis_output(as_own_block(x$markdown))
}
