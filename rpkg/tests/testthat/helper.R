expect_refused <- function(call, words) {
  expect_error(call, words, class = "showhand_error", fixed = TRUE)
}

# The arguments of each call that a plot makes to one of R's graphics routines, such as "rect".
drawn <- function(plotting, routine) {
  grDevices::pdf(NULL)
  on.exit(grDevices::dev.off())
  grDevices::dev.control("enable")
  force(plotting)
  calls <- lapply(grDevices::recordPlot()[[1]], function(entry) as.list(entry[[2]]))
  wanted <- Filter(function(call) identical(call[[1]]$name, paste0("C_", routine)), calls)
  lapply(wanted, `[`, -1)
}

# Where the bars end, for each set of them.
bar_ends <- function(plotting) {
  lapply(drawn(plotting, "rect"), function(bars) as.vector(bars[[3]]))
}

# The heights of each line or set of points. A legend has an empty one.
line_heights <- function(plotting) {
  Filter(length, lapply(drawn(plotting, "plotXY"), function(line) line[[1]]$y))
}

# Passes if one of the things that were drawn is `wanted`.
expect_among <- function(marks, wanted) {
  expect_true(any(vapply(marks, function(mark) isTRUE(all.equal(mark, unname(wanted))), NA)))
}

# The number of bars, cells and points in a plot, which its axes and titles do not add to.
count_marks <- function(plotting) {
  plotting <- substitute(plotting)
  caller <- parent.frame()
  marks <- function(routine) drawn(eval(plotting, caller), routine)
  shown <- Filter(function(line) line[[2]] != "n", marks("plotXY"))
  sum(
    lengths(lapply(marks("rect"), `[[`, 3)), lengths(lapply(marks("image"), `[[`, 3)),
    lengths(lapply(shown, function(line) line[[1]]$y))
  )
}
