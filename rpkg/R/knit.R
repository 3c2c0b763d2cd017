# Results in knitr's documents.

#' Results in R Markdown and Quarto
#'
#' A result that a chunk shows becomes a table, with its heading above and its remarks below. A
#' derivation is typeset. In a loop, call `print()` and give the chunk the option
#' `results = "asis"`. Outside such a chunk, `print()` gives the same plain text as at the prompt.
#'
#' There is nothing to set up: the methods are used whenever knitr is loaded. Rules, decks and games
#' stay plain text. To format a table in your own way, give `as.data.frame()` of the result to
#' `knitr::kable()`.
#'
#' @seealso [tidiers] for data frames, and [explain_probability()] for derivations.
#' @section Lesson:
#' `vignette("counting", package = "showhand")` is itself written in R Markdown.
#' @examples
#' if (requireNamespace("knitr", quietly = TRUE)) cat(knitr::knit_print(exact_distribution()))
#' @name knitting
NULL

# Whether print() should write Markdown.
is_typesetting <- function() {
  is_asis <- function() identical(knitr::opts_current$get("results"), "asis")
  isTRUE(getOption("showhand.typesetting")) ||
    (isTRUE(getOption("knitr.in.progress")) && knits_markdown() && is_asis())
}

knits_markdown <- function() {
  format <- knitr::opts_knit$get("out.format")
  is.null(format) || format %in% c("markdown", "jekyll")
}

# Text stays text. A backslash before a bracket would open a formula, and a colon could make a link.
as_markdown <- function(texts) {
  texts <- gsub("([\\\\`*_{}<>#|$&~^@\"'])", "\\\\\\1", gsub("[[:cntrl:]]+", " ", texts))
  texts <- gsub("]", "&#93;", gsub("[", "&#91;", texts, fixed = TRUE), fixed = TRUE)
  gsub(":(?=\\S)", "&#58;", texts, perl = TRUE)
}

# Names such as standard_residual and monte_carlo, as words.
in_words <- function(names) {
  usual <- c(
    pvalue = "p-value", stderr = "standard error", monte_carlo = "Monte Carlo",
    adjusted = "adjusted p-value", standard_residual = "standardised residual"
  )
  words <- ifelse(grepl("^[a-z_]+$", names), gsub("_", " ", names, fixed = TRUE), names)
  ifelse(names %in% names(usual), usual[names], words)
}

# R Markdown's usual theme puts every header on the left, even over numbers.
right_aligned_headers <- "<style>th[align=right] { text-align: right }</style>"

# A pipe table. Pandoc takes the widths of a wide table's columns from their dashes.
markdown_table <- function(heading, columns, remarks, left) {
  named_in_code <- c("test", "method", "row", "class", "feature")
  cells <- Map(function(name, column) {
    texts <- c(in_words(name), if (name %in% named_in_code) in_words(column) else column)
    words <- c(strsplit(texts[1], " ", fixed = TRUE)[[1]], texts[-1])
    dashes <- strrep("-", 2 + max(1, nchar(words, "width", allowNA = TRUE), na.rm = TRUE))
    rule <- if (name %in% left) paste0(":", dashes) else paste0(dashes, ":")
    append(as_markdown(texts), rule, 1)
  }, names(columns), columns)
  rows <- paste("|", do.call(paste, c(unname(cells), sep = " | ")), "|")
  c(
    if (knitr::is_html_output(excludes = c("markdown", "gfm", "epub"))) right_aligned_headers,
    sprintf("**%s**", as_markdown(trimws(heading))), paste(rows, collapse = "\n"),
    as_markdown(remarks)
  )
}

# knitr drops the empty lines that end a chunk, and the next paragraph would then join a table. A
# line with a space is as blank to Markdown, and stays.
blank_line <- " "

write_markdown <- function(paragraphs) {
  writeLines(c("", paste0(paragraphs, "\n"), blank_line))
}

# What print() writes while it is typesetting.
knit_result <- function(x, ..., inline = FALSE) {
  if (is_own_number(x) && is.null(fields_of(x))) {
    return(knitr::knit_print(plain_number(x), ..., inline = inline))
  }
  if (inline) {
    return(if (inherits(x, "showhand_probability")) format(x)[1] else x)
  }
  if (!knits_markdown()) {
    return(print(x))
  }
  before <- options(showhand.typesetting = TRUE)
  on.exit(options(before))
  knitr::asis_output(paste0(utils::capture.output(print(x)), "\n", collapse = ""))
}

#' @rawNamespace S3method(knitr::knit_print, showhand_analysis, knit_result)
#' @rawNamespace S3method(knitr::knit_print, showhand_audit, knit_result)
#' @rawNamespace S3method(knitr::knit_print, showhand_bankroll, knit_result)
#' @rawNamespace S3method(knitr::knit_print, showhand_comparison, knit_result)
#' @rawNamespace S3method(knitr::knit_print, showhand_decision, knit_result)
#' @rawNamespace S3method(knitr::knit_print, showhand_expectation, knit_result)
#' @rawNamespace S3method(knitr::knit_print, showhand_histories, knit_result)
#' @rawNamespace S3method(knitr::knit_print, showhand_holding, knit_result)
#' @rawNamespace S3method(knitr::knit_print, showhand_luck, knit_result)
#' @rawNamespace S3method(knitr::knit_print, showhand_probability, knit_result)
#' @rawNamespace S3method(knitr::knit_print, showhand_summary, knit_result)
#' @rawNamespace S3method(knitr::knit_print, showhand_table, knit_result)
#' @rawNamespace S3method(knitr::knit_print, showhand_test, knit_result)
NULL
