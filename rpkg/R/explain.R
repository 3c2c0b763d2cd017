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

#' Worked solutions
#'
#' `explain_probability()` solves for the probability of an event, and `explain_mean()` for the mean
#' of a number, as a textbook would. Each tries the methods of a first course, and shows the
#' shortest that fits. The value is computed from the formula that is shown. Where no short
#' derivation exists, the text says how the answer was counted.
#'
#' For a probability, the methods are listing outcomes; the multiplication and addition rules; the
#' complement; inclusion and exclusion; the named laws; a reduced sample space; total probability
#' and Bayes' rule; and first-step equations. For a mean they are the table of `x P(x)`, linearity
#' with indicators, the mean of a wait, and first-step equations.
#'
#' A question is a formula such as `~ aces >= 1`; [probability()] describes the language. `C(n,k)`
#' is the *binomial coefficient* `choose(n, k)`. The *complement* of an event is that it does not
#' happen: at least one ace has the probability `1 - C(48,5) / C(52,5)`.
#'
#' `latex` needs the LaTeX package amsmath. In R Markdown, the result is typeset by itself.
#'
#' @param of A question whose answer is a number, such as `~ aces` or `~ sum(value)`.
#' @inheritParams probability
#' @return A list with the solution as `text`, `markdown`, `latex` and `html`, its `fraction` as
#'   text, and its `value`. Its `formula` is the one line for a slide, as a list of `text` and
#'   `latex`; it is `NULL` if there is no short derivation. [translate()] words it in Chinese.
#' @seealso [probability()] for the number alone and for its tree, and [explain_count()] for the
#'   poker categories.
#' @section Lesson:
#' `vignette("conditional", package = "showhand")` and
#' `vignette("expectation", package = "showhand")` work through such solutions.
#' @references
#' Grinstead, C. M. and Snell, J. L. (2006). *Introduction to Probability*. Sections 3.2,
#' Combinations, 4.1, Discrete Conditional Probability, and 6.1, Expected Value.
#' @examples
#' explain_probability(~ aces >= 1)
#' explain_probability(~ heads >= 7, 10, deck = coin(0.6))$formula$latex
#' explain_mean(~aces, 13)
#' @export
explain_probability <- function(event, cards = NULL, given = NULL, rules = NULL, known = NULL,
                                dead = NULL, players = NULL, board = NULL, shared = NULL,
                                deck = NULL, threads = NULL, progress = NULL, until = NULL,
                                game = NULL) {
  solution_of(core("explain",
    event = as_question(event, "event", deck), threads = threads, with = own_question(),
    progress = progress
  ))
}

#' @rdname explain_probability
#' @export
explain_mean <- function(of, cards = NULL, given = NULL, rules = NULL, known = NULL, dead = NULL,
                         players = NULL, board = NULL, shared = NULL, deck = NULL, threads = NULL,
                         progress = NULL, until = NULL, game = NULL) {
  force(of)
  solution_of(core("explain", threads = threads, with = own_question(), progress = progress))
}

solution_of <- function(found) {
  lines <- found[["formula"]]
  if (!is.null(lines)) found$formula <- list(text = lines[1], latex = lines[2])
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
