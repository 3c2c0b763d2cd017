#' What every result can do
#'
#' Every result prints, plots, and becomes a table in a document or a data frame. `to_text()` gives
#' it as plain text, Markdown, HTML or LaTeX.
#'
#' `print(x, language = )` prints in another language. `plot(x, kind, log, language)` draws the
#' result, and also takes `main`, `xlab`, `ylab` and `col`. The help of each result lists its kinds
#' of plot. `col` is for what was observed, and then for what was expected.
#'
#' In R Markdown and Quarto, a result that a chunk shows becomes a table, with its heading above and
#' its remarks below, and a derivation is typeset. In a loop, call `print()` and give the chunk the
#' option `results = "asis"`. Rules, decks and games stay plain text. To format a table in your own
#' way, give `as.data.frame()` of the result to `knitr::kable()`.
#'
#' A table shows its first 60 rows. `as.data.frame()` has them all.
#'
#' @param x A result.
#' @param format `"text"`, `"markdown"`, `"html"` or `"latex"`.
#' @param language `"en"`, `"zh-TW"`, `"zh-CN"` or `"ja"`. The last two have only labels, plots and
#'   headings.
#' @return One string.
#' @seealso [tidiers] for data frames, [autoplots] for ggplot2, and [translate()].
#' @section Lesson:
#' `vignette("counting", package = "showhand")` is itself written in R Markdown.
#' @examples
#' cat(to_text(exact_distribution(), "latex"))
#' @aliases knitting results
#' @export
to_text <- function(x, format = "text", language = NULL) {
  report_of(x, format = format, with = readers_of(x, language))$text
}

# The core describes a result of the class showhand_NAME from what facts_of_NAME() gives.
name_of_result <- function(x) {
  names <- intersect(sub("^showhand_", "", class(x)), result_names())
  if (!length(names)) refuse_as("report.not_a_result", type = class(x)[1])
  names[1]
}

result_names <- function() {
  sub("^facts_of_", "", ls(environment(to_text), pattern = "^facts_of_"))
}

# `phrases` has the phrase of each field that is in words.
facts_in <- function(x) {
  phrases <- as.list(attr(x, "phrases", exact = TRUE))
  names(phrases) <- sprintf("%s_phrase", names(phrases))
  c(phrases, get(paste0("facts_of_", name_of_result(x)))(migrated(x)))
}

# The facts of a part, such as a comparison's test, go under its name: ".test.df".
fact_arguments <- function(facts, prefix = ".") {
  as_arguments <- function(name, fact) {
    if (is.list(fact)) {
      return(fact_arguments(fact, paste0(prefix, name, ".")))
    }
    if (is.factor(fact)) fact <- as.character(fact)
    if (is.logical(fact) && length(fact) != 1) fact <- fact + 0
    stats::setNames(list(fact), paste0(prefix, name))
  }
  do.call(c, unname(Map(as_arguments, names(facts), facts)), quote = TRUE)
}

readers_of <- function(x, language) {
  if (is.null(language)) language <- attr(x, "language", exact = TRUE)
  list(language = language, advice = attr(x, "advice", exact = TRUE))
}

ask_about <- function(routine, name, facts, ..., with = NULL) {
  core(routine, result = name, ..., with = c(with, fact_arguments(facts)), progress = FALSE)
}

# The `text` of a result, and its `heading`. A table that was edited has only its rows.
report_of <- function(x, ...) {
  if (inherits(x, "showhand_table") && is_edited(x)) {
    return(ask_about("report", "plain_table", plain_table_facts(plain_frame(x)), ...))
  }
  ask_about("report", name_of_result(x), facts_in(x), ...)
}

plain_table_facts <- function(frame, heading = NULL, remarks = NULL) {
  shown <- format(utils::head(frame, 60), trim = TRUE, justify = "none")
  list(
    heading = heading, names = names(frame), left = !vapply(frame, is.numeric, NA),
    rows = nrow(frame), cells = as.character(unlist(shown)), remarks = remarks
  )
}

print_result <- function(x, language = NULL, ...) {
  if (is_typesetting()) {
    write_markdown(to_markdown(x, language))
  } else if (inherits(x, "showhand_table") && is_edited(x)) {
    print(plain_frame(x))
  } else {
    writeLines(to_text(x, language = language))
  }
  invisible(x)
}

# The lines of NAMESPACE that give every result these methods, unless it has one of its own.
result_methods <- function() {
  methods <- c(
    print = "print_result", plot = "plot_result", "knitr::knit_print" = "knit_result",
    "generics::tidy" = "tidy_result", "generics::glance" = "glance_result",
    "ggplot2::fortify" = "fortify_result", "ggplot2::autoplot" = "autoplot_result"
  )
  all <- expand.grid(generic = names(methods), class = paste0("showhand_", result_names()))
  has_own <- paste(sub(".*::", "", all$generic), all$class, sep = ".") %in% ls(environment(to_text))
  sprintf("S3method(%s, %s, %s)", all$generic, all$class, methods[all$generic])[!has_own]
}

#' @evalNamespace result_methods()
NULL
