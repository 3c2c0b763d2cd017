# How tests and comparisons print.

test_summary <- function(test, language = "en") {
  word("plot.test_summary",
    statistic = sprintf("%.6g", test$statistic), df = with_commas(test$parameter),
    p = format_pvalue(test$p.value, test$log_pvalue), language = language
  )
}

test_remarks <- function(test) {
  bounds <- sprintf("%.6g", test$pvalue_bounds)
  c(
    if (bounds[1] != bounds[2]) sprintf("The p-value is between %s and %s.", bounds[1], bounds[2]),
    sprintf("The p-value has a standard error of %.2g (seed %.0f).", test$stderr, test$seed),
    if (nzchar(test$note)) paste0("Note: ", test$note, ".")
  )
}

#' @export
print.showhand_test <- function(x, ...) {
  if (is_typesetting()) {
    columns <- list(
      statistic = sprintf("%.6g", x$statistic), df = with_commas(x$parameter),
      pvalue = format_pvalue(x$p.value, x$log_pvalue)
    )
    print_table(x$method, columns, test_remarks(x), left = NULL)
    return(invisible(x))
  }
  NextMethod()
  tiny <- x$p.value < .Machine$double.eps
  writeLines(strwrap(c(
    if (tiny) paste0("The p-value is ", format_pvalue(x$p.value, x$log_pvalue), "."),
    test_remarks(x)
  )))
  invisible(x)
}

#' @export
#' @importFrom stats residuals
residuals.showhand_test <- function(object, type = "pearson", ...) {
  columns <- c(pearson = "residuals", standard = "stdres")
  if (!isTRUE(type %in% names(columns))) {
    refuse("type must be \"pearson\" or \"standard\", not ", name_of(type))
  }
  by_cell(attr(object, "request"))[[columns[[type]]]]
}

#' @export
residuals.showhand_comparison <- function(object, ...) {
  residuals(object$test, ...)
}

#' @export
as.data.frame.showhand_test <- function(x, ...) {
  data.frame(
    statistic = unname(x$statistic), df = unname(x$parameter), pvalue = x$p.value,
    log_pvalue = x$log_pvalue, method = x$method_used
  )
}

#' @export
as.data.frame.showhand_comparison <- function(x, ..., language = NULL) {
  plain_frame(x$table, language)
}

# All that were tested, even if rows have since been taken out of the table.
observations_in <- function(comparison) {
  sum(attr(comparison$test, "request")$observed)
}

# A number below `least`, which its decimals would hide, gets two significant digits.
showing_small <- function(numbers, digits, least) {
  ifelse(numbers > 0 & numbers < least, sprintf("%#.2g", numbers), with_commas(numbers, digits))
}

#' @export
print.showhand_comparison <- function(x, language = "en", ...) {
  table <- x$table
  what <- counted(observations_in(x), "observation")
  if (!is.null(x$source)) what <- distribution_heading(x$source)
  columns <- c(
    list(category = labels_of(table$category, language), observed = with_commas(table$observed)),
    list(expected = showing_small(table$expected, 1, 1)),
    lapply(table[c("proportion", "probability", "lower", "upper")], showing_small, 6, 1e-6),
    list(standard_residual = tolower(sprintf("%+.2f", table$standard_residual)))
  )
  print_table(sprintf("%s, with %g%% simultaneous intervals", what, 100 * x$level), columns, c(
    paste0(x$test$method, ": ", test_summary(x$test)),
    test_remarks(x$test),
    sprintf("Total variation distance = %.3g, Cohen's w = %.3g", x$total_variation, x$cohens_w),
    x$conclusion
  ))
  invisible(x)
}
