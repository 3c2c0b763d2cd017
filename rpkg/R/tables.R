# Results that are data frames, and what an edit does to them.

# A result's table, without what makes it a result.
plain_frame <- function(x, language = NULL) {
  frame <- list2DF(lapply(x, identity), nrow(x))
  if (!is.null(language)) frame$category <- labels_of(frame$category, language)
  frame
}

# A data frame that prints in its own way, and records `...` as attributes. They describe its rows
# as they were made. Other packages keep a class and its attributes through any edit, so it also
# records those rows, by which every method first checks it.
new_table <- function(columns, class, ...) {
  table <- structure(list2DF(columns), ..., class = c(class, "showhand_table", "data.frame"))
  attr(table, "seed") <- as_seed(attr(table, "seed", exact = TRUE))
  attr(table, "original") <- original_of(table)
  table
}

# The columns as they were made. A table that was saved without them is taken as it is. They are
# copies, since data.table edits a column in place.
original_of <- function(x) {
  original <- attr(x, "original", exact = TRUE)
  if (is.null(original)) lapply(x, function(column) column[seq_along(column)]) else original
}

# For each row, its place in the table as it was made. NULL if more than the order has changed.
original_places <- function(x) {
  now <- lapply(x, identity)
  made <- original_of(x)
  if (identical(now, made)) {
    return(seq_len(nrow(x)))
  }
  shape <- function(columns) list(lapply(columns, class), lengths(columns))
  if (!identical(shape(now), shape(made))) {
    return(NULL)
  }
  sorting <- function(columns) do.call(order, c(unname(columns), method = "radix"))
  places <- sorting(made)[order(sorting(now))]
  if (identical(now, lapply(made, `[`, places))) places
}

# The columns of a table, and those of the attributes `names` that it has.
columns_and_attributes <- function(x, names) {
  c(lapply(x, identity), attributes(x)[intersect(names, names(attributes(x)))])
}

is_edited <- function(x) {
  is.null(original_places(x))
}

check_unedited <- function(x, name = "x") {
  if (!inherits(x, "showhand_table") || is_edited(x)) refuse_as("report.edited", option = name)
}

# A result with its rows in their first order, for code that goes by position.
as_made <- function(x, name = "x") {
  check_unedited(x, name)
  kept <- setdiff(names(attributes(x)), c("names", "row.names", "class", ".internal.selfref"))
  recorded <- attributes(x)[setdiff(kept, c("original", "sorted", "index"))]
  do.call(new_table, c(list(original_of(x), class(x)[1]), recorded), quote = TRUE)
}

#' @export
as.data.frame.showhand_table <- function(x, ..., language = NULL) {
  plain_frame(x, language)
}

# A part of a result, or a changed one, no longer answers the question that it records.
#' @export
`[.showhand_table` <- function(x, ...) {
  if (!inherits(x, "data.table")) x <- plain_frame(x) # `:=` must reach the table itself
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
`names<-.showhand_table` <- function(x, value) {
  stats::setNames(plain_frame(x), value)
}

# dplyr's verbs end here. `template` is the table that the verb was given.
#' @exportS3Method dplyr::dplyr_reconstruct
dplyr_reconstruct.showhand_table <- function(data, template) { # nolint: object_name_linter.
  edited <- NextMethod()
  attr(edited, "original") <- original_of(template)
  if (is_edited(edited)) plain_frame(edited) else edited
}

#' @export
rbind.showhand_table <- function(...) {
  do.call(rbind, lapply(list(...), as.data.frame))
}
