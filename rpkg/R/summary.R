#' The gist of a result
#'
#' `summary()` gives the likeliest and the rarest cell of a distribution, and for numbers their
#' mean, standard deviation and quartiles. For a test or a comparison, it gives the cells that are
#' furthest from their expected counts. For an audit, it gives the tests with the least p-values.
#'
#' A *cell* is one category or value that is counted. The *quartiles* are the values at which the
#' cumulative probability reaches one quarter, one half and three quarters.
#'
#' A summary shows where to look, and is no new test. Among many cells, some are far from their
#' expected counts by chance alone. So judge the fit by the overall p-value.
#'
#' @param object A [distribution], or what [gof_test()], [compare_distributions()] or
#'   [audit_deals()] gave.
#' @param rows How many cells or tests to show, at most.
#' @param ... Not used.
#' @return A list that prints as a short table, and plots as bars. It has that `table`, and all that
#'   [`glance()`][tidiers] gives for `object`. For numbers it also has `sd` and `quartiles`.
#' @seealso [tidiers] for all the rows, and [gof_test()] and [audit_deals()] for what they mean.
#' @section Lesson:
#' `vignette("classroom", package = "showhand")` shows how to read a test.
#' @examples
#' summary(exact_distribution(13, of = ~ aces))
#' summary(gof_test(c(7, 1, 2, 4, 0, 6)))
#' @name summaries
NULL

# `whole` is the result that is summarised, whose language the summary keeps.
new_summary <- function(whole, table, more = NULL) {
  structure(c(glance_result(whole), more, list(table = table)),
    whole = whole, language = attr(whole, "language", exact = TRUE),
    advice = attr(whole, "advice", exact = TRUE), class = "showhand_summary"
  )
}

# One that has no `whole` has the facts of a `plain` table.
facts_of_summary <- function(x) {
  whole <- attr(x, "whole", exact = TRUE)
  table <- as.list(x$table)
  if (!is.null(table$category)) table$category <- cell_names(table$category)
  if (!is.null(table$count)) table$digits <- digits_of(table)
  c(
    table, attr(x, "plain", exact = TRUE),
    unclass(x)[intersect(c("mean", "sd", "quartiles"), names(x))],
    list(is_labelled = !is.null(attr(x, "language", exact = TRUE))),
    if (!is.null(whole)) list(of = name_of_result(whole), whole = facts_in(whole))
  )
}

#' @export
as.data.frame.showhand_summary <- function(x, ...) {
  x$table
}

# The least number with at least that share at or below it, as quantile(type = 1) has it.
quartiles_of <- function(x) {
  shares <- c("25%" = 0.25, "50%" = 0.5, "75%" = 0.75)
  vapply(shares, function(share) x$category[cumsum(x$probability) >= share - 1e-14][1], 0)
}

#' @rdname summaries
#' @export
summary.showhand_distribution <- function(object, ...) {
  if (is_edited(object)) {
    return(summary(plain_frame(object), ...))
  }
  x <- as_made(object)
  seen <- which(x$count > 0)
  ends <- c(seen[which.max(x$count[seen])], seen[which.min(x$count[seen])])
  table <- data.frame(cell = c("likeliest", "rarest")[seq_along(ends)], x[ends, ], row.names = NULL)
  spread <- if (is.numeric(x$category) && length(seen)) {
    list(sd = sqrt(glance_result(x)$variance), quartiles = quartiles_of(x))
  }
  new_summary(x, table, spread)
}

check_rows <- function(rows) {
  if (!is.numeric(rows) || !isTRUE(rows >= 1)) {
    refuse_as("summary.too_few_rows", value = name_of(rows))
  }
}

furthest_cells <- function(test, rows) {
  check_rows(rows)
  cells <- by_cell(attr(test, "request"))
  far <- utils::head(order(-abs(cells$stdres)), rows)
  list2DF(c(
    list(category = if (is.null(names(cells$observed))) far else names(cells$observed)[far]),
    lapply(cells[c("observed", "expected")], function(column) unname(column[far])),
    list(standard_residual = unname(cells$stdres[far]))
  ))
}

#' @rdname summaries
#' @export
summary.showhand_test <- function(object, rows = 5, ...) {
  new_summary(object, furthest_cells(object, rows))
}

#' @rdname summaries
#' @export
summary.showhand_comparison <- function(object, rows = 5, ...) {
  new_summary(object, furthest_cells(object$test, rows))
}

#' @rdname summaries
#' @export
summary.showhand_audit <- function(object, rows = 5, ...) {
  check_rows(rows)
  tests <- object$tests[!is.na(object$tests$adjusted), c("test", "p.value", "adjusted", "finding")]
  least <- utils::head(tests[order(tests$p.value), ], rows)
  new_summary(object, data.frame(least, row.names = NULL))
}
