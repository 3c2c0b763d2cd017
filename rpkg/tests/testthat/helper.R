expect_refused <- function(call, words) {
  expect_error(call, words, class = "showhand_error", fixed = TRUE)
}

# The number of things that a plot draws.
count_marks <- function(plotting) {
  grDevices::pdf(NULL)
  on.exit(grDevices::dev.off())
  grDevices::dev.control("enable")
  force(plotting)
  length(grDevices::recordPlot()[[1]])
}
