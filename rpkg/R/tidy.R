#' Results as tidy data frames
#'
#' `tidy(x)` gives the table of any result: a row for each cell of a distribution or comparison, for
#' each test of an audit, and one for a test. The names in its first column are a factor in their
#' own order, so that a plot keeps it. With `language`, categories are labels in `"en"`, `"zh-TW"`,
#' `"zh-CN"` or `"ja"`. Both functions need the package broom or generics.
#'
#' `ggplot2::ggplot()` takes a result as its data. For one that is no data frame already, it uses
#' what `tidy()` gives.
#'
#' `glance(x)` gives one row of figures about the whole, such as:
#' * for a distribution, its `kind`, the number of `cells`, the `total` count, and any `mean`,
#'   `variance` and `seed`;
#' * for a test, its `statistic`, `p.value`, `parameter` (the degrees of freedom), `method`,
#'   `method_used`, `log_pvalue` and `nobs` (the number of observations);
#' * for a comparison, those and `total_variation`, `cohens_w` and `level`;
#' * for an audit, its `p.value` and `alpha`, the numbers of `tests` and of those that `failed`, the
#'   `worst` one, `detectable`, `hands`, `cards` and `shuffles`.
#' @seealso [gof_test()] and [audit_deals()] define the columns. See also [summaries] and
#'   [autoplots].
#' @section Lesson:
#' `vignette("classroom", package = "showhand")` makes such results.
#' @examples
#' if (requireNamespace("generics", quietly = TRUE)) {
#'   comparison <- compare_distributions(simulate_hands(1000, seed = 1))
#'   print(generics::tidy(comparison))
#'   generics::glance(comparison)
#' }
#' @name tidiers
NULL

# Names become a factor with the levels `order`. Numbers and logical values stay as they are.
in_own_order <- function(cells, order = cells, language = NULL) {
  if (!is.character(cells)) {
    return(cells)
  }
  order <- unique(order)
  factor(cells, order, if (is.null(language)) order else make.unique(labels_of(order, language)))
}

tidy_result <- function(x, language = NULL, ...) {
  frame <- as.data.frame(x)
  if (!length(frame)) {
    return(frame)
  }
  made <- if (inherits(x, "showhand_table")) original_of(x)[[names(frame)[1]]]
  order <- intersect(c(made, frame[[1]]), frame[[1]])
  frame[[1]] <- in_own_order(frame[[1]], order, if (names(frame)[1] == "category") language)
  frame
}

glance_result <- function(x, ...) {
  if (inherits(x, "showhand_table")) check_unedited(x)
  figures <- ask_about("figures", name_of_result(x), facts_in(x))
  list2DF(lapply(figures, function(figure) {
    if (identical(figure, "")) NA_character_ else replace(unclass(figure), is.na(figure), NA)
  }))
}

fortify_result <- function(model, data, ...) {
  if (is.data.frame(model)) model else tidy_result(model, ...)
}
