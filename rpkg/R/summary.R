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
#' @return A list that prints as a short table. It has the columns of that `table`, and all that
#'   [`glance()`][tidiers] gives. For numbers it also has `sd` and `quartiles`.
#' @seealso [tidiers] for all the rows, and [gof_test()] and [audit_deals()] for what they mean.
#' @section Lesson:
#' `vignette("classroom", package = "showhand")` shows how to read a test.
#' @examples
#' summary(exact_distribution(13, of = ~ aces))
#' summary(gof_test(c(7, 1, 2, 4, 0, 6)))
#' @name summaries
NULL

# `shown` is the table as text.
new_summary <- function(figures, table, heading, shown, remarks, left = names(shown)[1]) {
  printed <- list(heading = heading, columns = shown, remarks = remarks, left = left)
  structure(c(figures, list(table = table)), printed = printed, class = "showhand_summary")
}

#' @export
print.showhand_summary <- function(x, ...) {
  do.call(print_table, attr(x, "printed"))
  invisible(x)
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
  figures <- as.list(glance.showhand_distribution(x))
  seen <- which(x$count > 0)
  ends <- c(seen[which.max(x$count[seen])], seen[which.min(x$count[seen])])
  table <- data.frame(cell = c("likeliest", "rarest")[seq_along(ends)], x[ends, ], row.names = NULL)
  shown <- list(
    cell = table$cell, category = labels_of(table$category, "en"),
    count = grouped(digits_of(table)), probability = sprintf("%.6g", table$probability)
  )
  remarks <- sprintf(
    "%s of %s %s a count.", with_commas(length(seen)), counted(nrow(x), "cell"),
    if (length(seen) == 1) "has" else "have"
  )
  if (is.numeric(x$category) && length(seen)) {
    figures <- c(figures, list(sd = sqrt(figures$variance), quartiles = quartiles_of(x)))
    remarks <- c(remarks, sprintf(
      "Mean %.6g, standard deviation %.6g, quartiles %s.", figures$mean, figures$sd,
      toString(cell_names(figures$quartiles))
    ))
  }
  new_summary(figures, table, distribution_heading(x), shown, remarks, c("cell", "category"))
}

check_rows <- function(rows) {
  if (!is.numeric(rows) || !isTRUE(rows >= 1)) refuse("rows must be 1 or more, not ", name_of(rows))
}

summarise_fit <- function(test, figures, rows, conclusion = NULL) {
  check_rows(rows)
  cells <- by_cell(attr(test, "request"))
  far <- utils::head(order(-abs(cells$stdres)), rows)
  table <- list2DF(c(
    list(category = if (is.null(names(cells$observed))) far else names(cells$observed)[far]),
    lapply(cells[c("observed", "expected")], function(column) unname(column[far])),
    list(standard_residual = unname(cells$stdres[far]))
  ))
  shown <- list(
    category = labels_of(table$category, "en"), observed = with_commas(table$observed),
    expected = showing_small(table$expected, 1, 1),
    standard_residual = tolower(sprintf("%+.2f", table$standard_residual))
  )
  heading <- sprintf(
    "%s in %s, the furthest out first", counted(figures$nobs, "observation"),
    counted(length(cells$observed), "cell")
  )
  remarks <- c(paste0(test$method, ": ", test_summary(test)), test_remarks(test), conclusion)
  new_summary(as.list(figures), table, heading, shown, remarks)
}

#' @rdname summaries
#' @export
summary.showhand_test <- function(object, rows = 5, ...) {
  summarise_fit(object, glance.showhand_test(object), rows)
}

#' @rdname summaries
#' @export
summary.showhand_comparison <- function(object, rows = 5, ...) {
  summarise_fit(object$test, glance.showhand_comparison(object), rows, object$conclusion)
}

#' @rdname summaries
#' @export
summary.showhand_audit <- function(object, rows = 5, ...) {
  check_rows(rows)
  tests <- object$tests[!is.na(object$tests$adjusted), c("test", "p.value", "adjusted", "finding")]
  table <- data.frame(utils::head(tests[order(tests$p.value), ], rows), row.names = NULL)
  shown <- list(
    test = table$test, pvalue = sprintf("%.3g", table$p.value),
    adjusted = sprintf("%.3g", table$adjusted)
  )
  heading <- paste0(audit_heading(object), ": the least p-values")
  new_summary(as.list(glance.showhand_audit(object)), table, heading, shown, object$verdict)
}
