# How results print.

with_commas <- function(numbers, digits = 0) {
  formatC(numbers, format = "f", digits = digits, big.mark = ",", decimal.mark = ".")
}

fixed <- function(numbers, digits) {
  sprintf("%.*f", digits, numbers)
}

# Categories in a language. Other names stay as they are.
labels_of <- function(names, language) {
  core("labels", names = names, language = language)$labels
}

format_pvalue <- function(pvalue, log_pvalue) {
  if (pvalue > 1e-300 || is.infinite(log_pvalue)) {
    return(sprintf("%.4g", pvalue))
  }
  exponent <- log_pvalue / log(10)
  sprintf("%.1fe%.0f", min(10^(exponent %% 1), 9.9), floor(exponent))
}

# `columns` is a named list of text. Those named in `left` stand flush left.
print_table <- function(heading, columns, remarks = NULL, left = names(columns)[1]) {
  most_rows <- 60
  aligned <- lapply(names(columns), function(name) {
    column <- columns[[name]]
    cells <- c(name, utils::head(column, most_rows), if (length(column) > most_rows) "...")
    widths <- nchar(cells, type = "width", allowNA = TRUE)
    gaps <- strrep(" ", max(widths, na.rm = TRUE) - widths)
    if (name %in% left) paste0(cells, gaps) else paste0(gaps, cells)
  })
  rows <- trimws(do.call(paste, c(aligned, sep = "  ")), "right")
  writeLines(c(heading, "", rows, if (length(remarks)) "", strwrap(remarks, 96)))
}

# A result's table, without what makes it a result.
plain_frame <- function(x, language = NULL) {
  frame <- list2DF(as.list(x)[names(x)])
  if (!is.null(language)) frame$category <- labels_of(frame$category, language)
  frame
}

# A data frame that prints in its own way, and records `...` as attributes.
new_table <- function(columns, class, ...) {
  structure(list2DF(columns), ..., class = c(class, "showhand_table", "data.frame"))
}

#' @export
as.data.frame.showhand_table <- function(x, ..., language = NULL) {
  plain_frame(x, language)
}

# A part of a result, or a changed one, no longer answers the question that it records.
#' @export
`[.showhand_table` <- function(x, ...) {
  x <- plain_frame(x)
  NextMethod()
}

#' @export
`[<-.showhand_table` <- function(x, ..., value) {
  x <- plain_frame(x)
  NextMethod()
}

#' @export
`[[<-.showhand_table` <- `[<-.showhand_table`

#' @export
`$<-.showhand_table` <- function(x, name, value) { # nolint: object_name_linter.
  x[[name]] <- value
  x
}

#' @export
rbind.showhand_table <- function(...) {
  do.call(rbind, lapply(list(...), as.data.frame))
}
