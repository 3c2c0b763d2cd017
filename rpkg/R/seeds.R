# Seeds that R draws, and how a long one prints.

# R prints seven digits of a number, or all of them if that is no longer.
prints_whole <- function(seed) {
  printed <- vapply(unclass(seed), format, "", digits = 7, scientific = 0L, decimal.mark = ".")
  all(as.numeric(printed) == seed)
}

# The arguments from which the core takes a seed, or makes one. It adds 1 to the entropy.
seeding <- function(seed) {
  if (!is.null(seed)) {
    return(list(seed = seed))
  }
  repeat {
    drawn <- floor(stats::runif(1) * .Machine$integer.max)
    if (prints_whole(drawn + 1)) {
      return(list(entropy = drawn))
    }
  }
}

# A seed of the user's may have up to sixteen digits. One that would lose some gets a class that
# prints them all.
as_seed <- function(seed) {
  is_plain <- anyNA(seed) || prints_whole(seed)
  if (is_plain) seed else structure(seed, class = c("showhand_seed", "numeric"))
}

#' @export
format.showhand_seed <- function(x, ...) {
  sprintf("%.16g", unclass(x))
}

#' @export
as.character.showhand_seed <- format.showhand_seed

#' @export
print.showhand_seed <- function(x, ...) {
  print(format(x), quote = FALSE)
  invisible(x)
}
