# Tests and comparisons as results.

facts_of_test <- function(x) {
  own <- c("log_pvalue", "pvalue_bounds", "method_used", "note", "stderr", "seed")
  c(
    attr(x, "request"), unclass(x)[intersect(own, names(x))],
    list(value = x$statistic, df = x$parameter, pvalue = x$p.value, tables = x[["replicates"]]),
    list(title = x$method, title_phrase = attr(x, "phrases", exact = TRUE)$method)
  )
}

facts_of_comparison <- function(x) {
  source <- if (!is.null(x$source)) facts_in(x$source)
  c(
    as.list(x$table), x[c("level", "total_variation", "cohens_w", "conclusion")],
    list(categories = cell_names(x$table$category), test = facts_in(x$test), source = source)
  )
}

# R's own printout of a test is only in English.
#' @export
print.showhand_test <- function(x, ..., language = NULL) {
  readers <- readers_of(x, language)
  if (is_typesetting() || !identical(c(readers$language, "en")[1], "en")) {
    return(print_result(x, language))
  }
  print(structure(x, class = "htest"), ...)
  writeLines(lines_of(ask_about("report", "test_remarks", facts_in(x), with = readers)$text))
  invisible(x)
}

#' @export
#' @importFrom stats residuals
residuals.showhand_test <- function(object, type = "pearson", ...) {
  columns <- c(pearson = "residuals", standard = "stdres")
  if (!isTRUE(type %in% names(columns))) {
    refuse_as("fit.residual_type", value = name_of(type))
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

#' Plot a comparison or a test
#'
#' A comparison is drawn cell by cell. A test is drawn as the null distribution of its statistic,
#' with the observed value marked.
#'
#' The kinds of plot are:
#'
#' * `"intervals"`: each cell's observed proportion with its confidence interval, beside its
#'   probability. An interval that misses the probability marks a cell that does not fit.
#' * `"bars"`: the observed and the expected, side by side.
#' * `"residuals"`: how many standard deviations each count is from the expected one.
#' * `"rootogram"`: each observed count as a bar that hangs from the expected one, on a square-root
#'   scale. A bar that ends near 0 fits well.
#' * `"convergence"`: a simulation's proportions as the number of hands grows.
#' * `"null"`: the *null distribution*, which is that of the statistic if the hypothesis is true. A
#'   histogram cannot show its rare, very large values.
#' * `"survival"`: the probability of each value or more, beside that of the chi-square. The curve
#'   crosses the observed statistic at the p-value. It is estimated by importance sampling, and a
#'   band shows its error. It ends where that error grows too large.
#'
#' A count of 0 has no place on a log scale, and is drawn as a cross at the edge.
#'
#' @param x From [compare_distributions()] or [gof_test()].
#' @param kind One of those below. The first five are for a comparison only. `"auto"` takes
#'   intervals on a log scale, and bars otherwise. For a test it is `"null"`.
#' @param log Whether bars and intervals have a log scale; by default, unless the cells are numbers
#'   or logical.
#' @param language `"en"`, `"zh-TW"`, `"zh-CN"` or `"ja"`.
#' @param ... `main`, `xlab`, `ylab` and `col`.
#' @return `x`, invisibly.
#' @seealso [gof_test()] defines the statistics and residuals. [autoplots] draws with ggplot2.
#' @section Lesson:
#' `vignette("pvalues", package = "showhand")` looks at the null distribution.
#' @examples
#' comparison <- compare_distributions(simulate_hands(1000, seed = 1))
#' plot(comparison)
#' plot(comparison$test, "survival")
#' @aliases plot.showhand_test
#' @export
plot.showhand_comparison <- function(x, kind = "auto", log = NULL, language = NULL, ...) {
  plot_result(x, kind, log, language, ...)
}

# nolint start: object_name_linter.

# The columns that broom gives for any test.
#' @exportS3Method generics::tidy
tidy.showhand_test <- function(x, ...) {
  glance_result(x)[c("statistic", "p.value", "parameter", "method")]
}

#' @exportS3Method ggplot2::fortify
fortify.showhand_test <- function(model, data, ...) {
  tidy.showhand_test(model)
}

# nolint end
