# What all plots share. The colours are from Okabe and Ito's palette, which colour-blind readers can
# tell apart.

usual_inks <- list(observed = "#0072B2", expected = "#E69F00", alert = "#D55E00", faint = "#999999")
series_inks <- c(
  "#0072B2", "#E69F00", "#009E73", "#D55E00", "#CC79A7", "#56B4E9", "#000000", "#999999", "#B8A800"
)

# The colours, titles and language of the plot that is being drawn.
ink <- list2env(c(usual_inks, language = "en"))

# Every plot method starts with this. `col` is for what was observed, and then what was expected.
set_style <- function(main = NULL, xlab = NULL, ylab = NULL, col = NULL, ..., language = "en") {
  if (...length()) {
    caution("a plot takes main, xlab, ylab and col, and has left out: ", toString(...names()))
  }
  chosen <- as.list(utils::head(col, 2))
  names(chosen) <- names(usual_inks)[seq_along(chosen)]
  titles <- list(main = main, xlab = xlab, ylab = ylab, language = language)
  list2env(c(utils::modifyList(usual_inks, chosen), titles, font_checked = FALSE), ink)
}

# An entry of the catalogue, in the language of the plot that is being drawn.
said <- function(.code, ...) {
  word(.code, ..., language = ink$language)
}

axis_label <- function(label, log) {
  if (log) said("plot.log_scale", label = label) else label
}

wants_log <- function(log, source) {
  are_places <- identical(attr(source, "cells", exact = TRUE), "places")
  if (is.null(log)) is.null(source) || (is.character(source$category) && !are_places) else log
}

check_kind <- function(kind, kinds) {
  if (!isTRUE(kind %in% kinds)) {
    refuse("kind must be one of ", toString(dQuote(kinds, FALSE)), ", not ", name_of(kind))
  }
}

plain_numbers <- function(numbers) {
  penalty <- if (any(numbers > 0 & numbers < 1e-6, na.rm = TRUE)) -4 else 4
  vapply(numbers, format, "", big.mark = ",", scientific = penalty, decimal.mark = ".")
}

# Letters shrink until each row has room for a line of them.
size_for_rows <- function(rows, most = 0.85) {
  min(most, 1.1 * graphics::par("pin")[2] / (rows * graphics::par("cin")[2]))
}

axis_ticks <- function(ends, is_log) {
  grDevices::axisTicks(ends, is_log, nint = if (is_log) 6 else 5)
}

# An axis of numbers, and where it has `lines`, faint ones across the plot.
draw_axis <- function(side, lines = FALSE, ticks = NULL) {
  is_log <- graphics::par(c("xlog", "ylog"))[[side]]
  ends <- graphics::par("usr")[2 * side - 1:0]
  if (is.null(ticks)) ticks <- axis_ticks(ends, is_log)
  if (lines && side == 1) graphics::abline(v = ticks, col = "#E5E5E5")
  if (lines && side == 2) graphics::abline(h = ticks, col = "#E5E5E5")
  graphics::axis(side, ticks, plain_numbers(ticks), las = 1, cex.axis = 0.85)
}

# Starts a plot with two axes of numbers, and returns what to restore. `right` is that margin.
start_plot <- function(xlim, ylim, main, xlab, ylab, log = "", right = 1.5, xticks = NULL) {
  is_log <- grepl("y", log)
  yticks <- plain_numbers(axis_ticks(if (is_log) log10(ylim) else ylim, is_log))
  ylab_line <- 1.4 + width_of(yticks, 0.85) / line_height()
  before <- graphics::par(mar = c(5.8, ylab_line + 1.4, margin_for_title(main), right))
  graphics::plot.new()
  graphics::plot.window(xlim, ylim, log, yaxs = "i")
  draw_axis(1, ticks = xticks)
  draw_axis(2, lines = TRUE)
  add_title(main, axis_label(xlab, grepl("x", log)), axis_label(ylab, is_log), ylab_line)
  before
}

# Starts a plot with a category on each row, the first at the top, and returns what to restore. The
# labels shrink to less than half of the width. With no `language`, names stay as they are.
start_rows <- function(names, language, xlim, main, xlab, log = FALSE) {
  texts <- if (length(names) <= 60) names else ""
  if (!is.null(language)) texts <- labels_of(texts, language)
  check_font(texts)
  needed <- max(width_of(texts, 0.85), line_height())
  given <- min(needed, 0.42 * graphics::par("fin")[1])
  before <- graphics::par(mar = c(5.8, 1.1 + given / line_height(), margin_for_title(main), 1.5))
  graphics::plot.new()
  graphics::plot.window(
    xlim, c(length(names) + 0.6, 0.4), if (log) "x" else "", xaxs = "i", yaxs = "i"
  )
  draw_axis(1, lines = TRUE)
  if (length(texts) == length(names)) {
    graphics::axis(2, seq_along(names), texts,
      las = 1, tick = FALSE, line = -0.5, gap.axis = -1,
      cex.axis = size_for_rows(length(names), 0.85 * given / needed)
    )
  }
  add_title(main, axis_label(xlab, log))
  before
}

share_limits <- function(shares, log, room = 1.1) {
  shares <- shares[!is.na(shares) & shares > 0]
  if (!length(shares)) shares <- 1
  if (log) c(min(shares) / 3, max(shares) * room^6) else c(0, max(shares) * room)
}

# Bars from the left edge, or from `from`.
draw_bars <- function(to, colour, rows = seq_along(to), height = 0.8, from = NULL) {
  if (is.null(from)) from <- pmin(to, graphics::grconvertX(0, "npc"))
  graphics::rect(from, rows - height / 2, to, rows + height / 2, col = colour, border = NA)
}

# Points for shares, which run `across` the plot or up it. A log scale has no place for 0, so that
# is a cross at its edge.
draw_shares <- function(at, shares, limits, log, across) {
  marks <- ifelse(log & shares == 0, 4, 16)
  places <- list(pmax(shares, limits[1]), at)[if (across) 1:2 else 2:1]
  graphics::points(places[[1]], places[[2]], pch = marks, col = ink$observed, xpd = NA)
}

# A text for each row, after the end of its mark, or before it where the figure would cut it.
label_marks <- function(ends, texts, most = 0.75) {
  size <- size_for_rows(length(ends), most)
  room <- (1 - graphics::grconvertX(ends, to = "nfc")) * graphics::par("fin")[1] - line_height(0.6)
  sides <- ifelse(vapply(texts, width_of, 0, size) < room, 4, 2)
  graphics::text(ends, seq_along(ends), texts, pos = sides, cex = size, xpd = NA)
}

draw_band <- function(along, lower, upper, shade) {
  graphics::polygon(c(along, rev(along)), c(lower, rev(upper)), col = shade, border = NA)
}
