#' The reasoning behind an answer
#'
#' `explain_count()` derives the formula for a category, for five cards of one deck without wild
#' cards. `explain_hand()` judges five cards of the standard deck by the differences between
#' neighbouring ranks.
#'
#' @param category Its name or label.
#' @param hand Five cards.
#' @inheritParams exact_distribution
#' @return A list with the `category`, the derivation as `text`, `markdown` and `latex`, and for a
#'   formula its `count`.
#' @examples
#' explain_count("two_pair")
#' explain_hand("Ts Jd Qc Kh As")
#' @export
explain_count <- function(category, rules = "standard") {
  if (is.factor(category)) category <- as.character(category)
  found <- core("explain_count", category = category, with = rule_arguments(rules))
  structure(found, class = "showhand_explanation")
}

#' @rdname explain_count
#' @export
explain_hand <- function(hand) {
  structure(core("explain_hand", hand = as_cards(hand)), class = "showhand_explanation")
}

#' @export
print.showhand_explanation <- function(x, ...) {
  writeLines(x$text)
  invisible(x)
}

#' @exportS3Method knitr::knit_print
knit_print.showhand_explanation <- function(x, ...) { # nolint: object_name_linter.
  knitr::asis_output(paste0("\n", x$markdown, "\n\n"))
}
