# What the classroom's views share.

two_columns <- function(left, right, width = 7) {
  shiny::fluidRow(shiny::column(width, left), shiny::column(12 - width, right))
}

# A screen reader announces what changes in it.
live_output <- function(id) {
  shiny::uiOutput(id, `aria-live` = "polite")
}

html_table <- function(heads, columns, chosen = 0) {
  rows <- lapply(seq_along(columns[[1]]), function(row) {
    cells <- lapply(unname(columns), function(column) shiny::tags$td(column[[row]]))
    shiny::tags$tr(class = if (row %in% chosen) "chosen", cells)
  })
  header <- shiny::tags$thead(shiny::tags$tr(lapply(heads, shiny::tags$th)))
  shiny::tags$table(class = "table", header, shiny::tags$tbody(rows))
}

code_pair <- function(in_r, in_python) {
  block <- function(name, lines) {
    shiny::tagList(shiny::strong(name), shiny::pre(class = name, paste(lines, collapse = "\n")))
  }
  two_columns(
    block("R", c("library(showhand)", in_r)),
    block("Python", c("import showhand as sh", in_python)), 6
  )
}

# The value, or the error that came in its place.
attempt <- function(work) {
  tryCatch(work, showhand_error = identity)
}

has_failed <- function(value) {
  inherits(value, "error")
}

failure_notice <- function(failure) {
  shiny::div(
    class = "alert alert-danger", role = "alert", worded("failed"), " ", conditionMessage(failure)
  )
}

# A browser can send anything, whatever the page offers.
one_of <- function(value, choices) {
  shiny::req(isTRUE(value %in% choices))
  choices[match(value, choices)]
}
