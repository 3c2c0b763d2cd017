# Results in knitr's documents.

# Whether print() should write Markdown.
is_typesetting <- function() {
  is_asis <- function() identical(knitr::opts_current$get("results"), "asis")
  isTRUE(getOption("knitr.in.progress")) && knits_markdown() && is_asis()
}

knits_markdown <- function() {
  format <- knitr::opts_knit$get("out.format")
  is.null(format) || format %in% c("markdown", "jekyll")
}

# R Markdown's usual theme puts every header on the left, even over numbers.
to_markdown <- function(x, language = NULL) {
  is_html <- knitr::is_html_output(excludes = c("markdown", "gfm", "epub"))
  style <- if (is_html) "<style>th[align=right] { text-align: right }</style>"
  c(style, to_text(x, "markdown", language))
}

# knitr drops the empty lines that end a chunk, and the next paragraph would then join a table. A
# line with a space is as blank to Markdown, and stays.
as_own_block <- function(paragraphs) {
  paste0(c("", paste0(paragraphs, "\n"), " "), "\n", collapse = "")
}

write_markdown <- function(paragraphs) {
  cat(as_own_block(paragraphs))
}

knit_result <- function(x, ..., inline = FALSE) {
  if (is_changed_number(x)) {
    return(knitr::knit_print(plain_number(x), ..., inline = inline))
  }
  if (inline) {
    return(if (inherits(x, "showhand_probability")) format(x)[1] else x)
  }
  if (knits_markdown()) knitr::asis_output(as_own_block(to_markdown(x))) else print(x)
}
