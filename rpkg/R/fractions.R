# A probability as a number, and the exact fractions that arithmetic makes of it.
#
# Both are a double, with a list of `fields` as an attribute. R hands attributes on through many
# functions, such as qnorm(), so every method first checks that they still describe the number.

new_number <- function(fields, class, ...) {
  structure(fields$value, fields = fields, ..., class = class)
}

# NULL if the number has been changed. A probability that was stored may be the list itself.
fields_of <- function(x) {
  if (is.list(x)) {
    return(c(unclass(x)))
  }
  fields <- attr(x, "fields", exact = TRUE)
  if (identical(as.vector(unclass(x)), fields$value)) fields
}

is_own_number <- function(x) {
  inherits(x, c("showhand_probability", "showhand_fraction"))
}

is_changed_number <- function(x) {
  is_own_number(x) && is.null(fields_of(x))
}

plain_number <- function(x) {
  if (!is_own_number(x)) {
    return(x)
  }
  if (is.list(x)) fields_of(x)$value else structure(unclass(x), fields = NULL, phrases = NULL)
}

# NULL for a number that may not be exact.
exact_text_of <- function(x) {
  if (is_own_number(x)) {
    return(fields_of(x)$fraction)
  }
  is_whole <- is.numeric(x) && is.null(attributes(x)) && isTRUE(x == round(x) & abs(x) <= 2^53)
  if (is_whole) sprintf("%.0f", x)
}

# An empty list if the result is not known exactly.
exact_result <- function(e1, sign, e2) {
  texts <- c(exact_text_of(e1), exact_text_of(e2))
  if (length(texts) == 2) core("fractions", a = texts[1], sign = sign, b = texts[2]) else list()
}

operate_on_numbers <- function(e1, e2) {
  sign <- get(".Generic")
  operator <- get(sign, baseenv())
  if (missing(e2)) {
    return(if (sign == "!") !plain_number(e1) else operator(0, e1))
  }
  if (sign %in% c("+", "-", "*", "/", "^")) {
    found <- exact_result(e1, sign, e2)
    if (length(found)) {
      return(new_number(found, "showhand_fraction"))
    }
  }
  difference <- if (sign %in% comparison_operators) exact_result(e1, "-", e2)$fraction
  if (!is.null(difference)) {
    return(operator(if (startsWith(difference, "-")) -1 else as.double(difference != "0"), 0))
  }
  operator(plain_number(e1), plain_number(e2))
}

apply_to_number <- function(x, ...) {
  get(get(".Generic"), baseenv())(plain_number(x), ...)
}

double_of_number <- function(x, ...) {
  as.double(plain_number(x))
}

field_of_number <- function(x, name) {
  fields_of(x)[[name]]
}

element_of_number <- function(x, i, ...) {
  if (is.character(i)) fields_of(x)[[i]] else plain_number(x)[[i, ...]]
}

part_of_number <- function(x, i, ...) {
  if (!missing(i) && is.character(i)) fields_of(x)[i] else plain_number(x)[i, ...]
}

compare_number <- function(target, current, ...) {
  all.equal(plain_number(target), plain_number(current), ...)
}

# Whether format() or print() is asked for the number alone.
wants_plain_number <- function(x, ...) {
  options <- names(Filter(Negate(is.null), list(...)))
  is.null(fields_of(x)) || any(c("digits", "nsmall", "scientific") %in% options)
}

#' @export
format.showhand_fraction <- function(x, ...) {
  format(plain_number(x), ...)
}

#' @export
print.showhand_fraction <- function(x, ...) {
  longest_shown <- 70
  if (wants_plain_number(x, ...) || !grepl("/", x$fraction) || nchar(x$fraction) > longest_shown) {
    print(plain_number(x), ...)
  } else {
    writeLines(sprintf("%s = %.6g", x$fraction, x$value))
  }
  invisible(x)
}

#' @export
as.data.frame.showhand_fraction <- function(x, ..., nm = deparse1(substitute(x))) {
  as.data.frame(plain_number(x), ..., nm = nm)
}

#' @rawNamespace S3method(Ops, showhand_fraction, operate_on_numbers)
#' @rawNamespace S3method(Ops, showhand_probability, operate_on_numbers)
#' @rawNamespace S3method(Math, showhand_fraction, apply_to_number)
#' @rawNamespace S3method(Math, showhand_probability, apply_to_number)
#' @rawNamespace S3method(as.double, showhand_fraction, double_of_number)
#' @rawNamespace S3method(as.double, showhand_probability, double_of_number)
#' @rawNamespace S3method("$", showhand_fraction, field_of_number)
#' @rawNamespace S3method("$", showhand_probability, field_of_number)
#' @rawNamespace S3method("[[", showhand_fraction, element_of_number)
#' @rawNamespace S3method("[[", showhand_probability, element_of_number)
#' @rawNamespace S3method("[", showhand_fraction, part_of_number)
#' @rawNamespace S3method("[", showhand_probability, part_of_number)
#' @rawNamespace S3method(all.equal, showhand_fraction, compare_number)
#' @rawNamespace S3method(all.equal, showhand_probability, compare_number)
NULL
