# A chart that the core has worked out, for plot() and autoplot() to draw.

# `facts` are more for the core, such as simulated games. The titles that a user has set are
# `chosen`. Each of the `layers` has its `marks` as a data frame.
chart_of <- function(x, kind = "auto", log = NULL, language = NULL, main = NULL, xlab = NULL,
                     ylab = NULL, col = NULL, ..., facts = NULL) {
  if (...length()) {
    caution("a plot takes main, xlab, ylab and col, and has left out: ", toString(...names()))
  }
  if (inherits(x, "showhand_table")) check_unedited(x)
  inks <- as.list(256^(3:0) %*% grDevices::col2rgb(utils::head(col, 2), alpha = TRUE))
  names(inks) <- c("observed", "expected")[seq_along(inks)]
  chart <- ask_about("chart", name_of_result(x), c(facts, facts_in(x)),
    kind = kind, log = log, with = c(inks, readers_of(x, language))
  )
  columns <- function(prefix) {
    found <- chart[startsWith(names(chart), prefix)]
    list2DF(stats::setNames(found, substring(names(found), nchar(prefix) + 1)))
  }
  layers <- columns("layer_")
  marks <- split(columns("mark_"), factor(rep(seq_len(nrow(layers)), layers$size)))
  chart$layers <- Map(
    function(place, marks) c(as.list(layers[place, ]), list(marks = marks)),
    which(layers$size > 0), marks
  )
  chart$keys <- legend_of(layers[nzchar(layers$key), ])
  chart$chosen <- list(main = main, xlab = xlab, ylab = ylab)
  chart
}

# The `symbol` and the type of `line` of each key, in base graphics and in ggplot2 alike.
legend_of <- function(layers) {
  symbols <- c(bars = 15, tiles = 15, band = 15, dots = 16, crosses = 4)
  symbol <- unname(symbols[layers$kind])
  line <- ifelse(is.na(symbol), layers$dash, "blank")
  data.frame(key = layers$key, ink = layers$ink, symbol = symbol, line = as.character(line))
}

outline_of <- function(band) {
  data.frame(x = c(band$x, rev(band$x2)), y = c(band$y, rev(band$y2)))
}

plain_numbers <- function(numbers) {
  penalty <- if (any(numbers > 0 & numbers < 1e-6, na.rm = TRUE)) -4 else 4
  vapply(numbers, format, "", big.mark = ",", scientific = penalty, decimal.mark = ".")
}

whole_ticks <- function(limits) {
  ticks <- unique(round(grDevices::axisTicks(limits, FALSE, nint = 8)))
  ticks[ticks >= limits[1] & ticks <= limits[2]]
}

ticks_of <- function(chart, axis) {
  limits <- sort(chart[[paste0(axis, "_limits")]])
  switch(chart[[paste0(axis, "_scale")]],
    names = seq_along(chart[[paste0(axis, "_names")]]) - 1,
    whole = whole_ticks(limits),
    log = grDevices::axisTicks(log10(limits), TRUE, nint = 6),
    grDevices::axisTicks(limits, FALSE, nint = 5)
  )
}
