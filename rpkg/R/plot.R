# Draws a chart with base graphics.

plot_result <- function(x, kind = "auto", log = NULL, language = NULL, ...) {
  if (is_changed_number(x)) {
    return(plot(plain_number(x), ...))
  }
  chart <- chart_of(x, kind, log, language, ...)
  check_font(c(chart$title, chart$x_label, chart$y_names, chart$keys$key))
  before <- graphics::par("mar")
  on.exit(graphics::par(mar = before))
  room <- start_chart(chart)
  for (layer in chart$layers) draw_layer(layer, room$name_size)
  add_titles(chart, room$ylab_line)
  if (nrow(chart$keys)) draw_legend(chart$keys, room$aside_size)
  invisible(x)
}

tick_labels <- function(chart, axis) {
  is_named <- chart[[paste0(axis, "_scale")]] == "names"
  if (is_named) chart[[paste0(axis, "_names")]] else plain_numbers(ticks_of(chart, axis))
}

# Letters shrink until each of the names along an axis has room for a line of them.
size_for_names <- function(names, axis, most) {
  min(most, 1.1 * graphics::par("pin")[axis] / (length(names) * graphics::par("cin")[2]))
}

# Sets the margins and draws the axes. Names shrink to less than half of the width, and a legend
# beside the plot to a third. Returns the sizes that follow from that.
start_chart <- function(chart) {
  width <- graphics::par("fin")[1]
  names_need <- max(width_of(tick_labels(chart, "y"), 0.85), line_height())
  names_get <- min(names_need, 0.42 * width)
  keys_need <- width_of(chart$keys$key, 0.85) + line_height(2.8)
  keys_get <- if (chart$layout == "aside") min(keys_need, 0.3 * width)
  ylab_line <- 1.4 + names_get / line_height()
  has_ylab <- nzchar(chart$y_label) || !is.null(chart$chosen$ylab)
  left <- ylab_line + if (has_ylab) 1.4 else -0.3
  right <- if (is.null(keys_get)) 1.5 else 0.2 + keys_get / line_height()
  is_grid <- chart$layout == "grid"
  top <- margin_for_title(chart$title)
  below_grid <- if (nrow(chart$keys)) 2.5 else 1
  graphics::par(mar = if (is_grid) c(below_grid, 1, top, 1) else c(5.8, left, top, right))
  graphics::plot.new()
  log <- paste(c("x", "y")[c(chart$x_scale, chart$y_scale) == "log"], collapse = "")
  graphics::plot.window(
    chart$x_limits, chart$y_limits, log, asp = if (is_grid) 1 else NA, xaxs = "i", yaxs = "i"
  )
  name_size <- size_for_names(chart$y_names, 2, 0.85 * names_get / names_need)
  if (!is_grid) draw_axes(chart, name_size)
  list(name_size = name_size, ylab_line = ylab_line, aside_size = 0.85 * keys_get / keys_need)
}

draw_axes <- function(chart, name_size) {
  across <- ticks_of(chart, "x")
  up <- ticks_of(chart, "y")
  if (chart$y_scale != "names") {
    if (chart$x_scale != "names") graphics::abline(h = up, col = "#E5E5E5")
    graphics::axis(2, up, tick_labels(chart, "y"), las = 1, cex.axis = 0.85)
  } else {
    if (chart$x_scale != "names") graphics::abline(v = across, col = "#E5E5E5")
    graphics::axis(2, up, chart$y_names,
      las = 1, tick = FALSE, line = -0.5, gap.axis = -1, cex.axis = name_size
    )
  }
  if (chart$x_scale != "names") {
    graphics::axis(1, across, tick_labels(chart, "x"), cex.axis = 0.85)
  } else if (!chart$x_upright) {
    graphics::axis(1, across, chart$x_names, tick = FALSE, gap.axis = -1, cex.axis = 0.85)
  } else {
    size <- size_for_names(chart$x_names, 1, 0.55)
    graphics::axis(1, across, chart$x_names, las = 2, gap.axis = -1, cex.axis = size)
  }
}

draw_layer <- function(layer, name_size) {
  marks <- layer$marks
  x <- marks$x
  y <- marks$y
  width <- 2 * layer$weight
  switch(layer$kind,
    bars = graphics::rect(x, y, marks$x2, marks$y2, col = marks$ink, border = NA),
    tiles = graphics::rect(x, y, marks$x2, marks$y2, col = marks$ink, border = "white"),
    dots = graphics::points(x, y, pch = 16, col = marks$ink, xpd = NA),
    crosses = graphics::points(x, y, pch = 4, col = marks$ink, xpd = NA),
    segments = graphics::segments(x, y, marks$x2, marks$y2, marks$ink, layer$dash, width),
    line = graphics::lines(x, y, col = layer$ink, lty = layer$dash, lwd = width),
    band = graphics::polygon(outline_of(marks), col = layer$ink, border = NA),
    labels = draw_labels(marks, min(0.75, name_size)),
    names = draw_names(marks)
  )
}

# A text stands after its mark, or before it where the figure would cut it.
draw_labels <- function(marks, size) {
  beyond <- 1 - graphics::grconvertX(marks$x, to = "nfc")
  room <- beyond * graphics::par("fin")[1] - line_height(0.6)
  sides <- ifelse(vapply(marks$text, width_of, 0, size) < room, 4, 2)
  graphics::text(marks$x, marks$y, marks$text, pos = sides, cex = size, col = marks$ink, xpd = NA)
}

# Each text fits a cell of a grid.
draw_names <- function(marks) {
  extent <- max(abs(c(graphics::strwidth(marks$text), graphics::strheight(marks$text))))
  graphics::text(marks$x, marks$y, marks$text, col = marks$ink, cex = min(0.75, 0.8 / extent))
}

# It stands below the plot, unless it has a size for standing beside it.
draw_legend <- function(keys, aside_size) {
  style <- list(keys$key, col = keys$ink, pch = keys$symbol, lty = keys$line, lwd = 2, pt.cex = 1.2)
  if (!length(aside_size)) {
    return(do.call(legend_below, style))
  }
  corner <- list(graphics::grconvertX(1, "npc"), graphics::grconvertY(1, "npc"))
  do.call(graphics::legend, c(corner, style, bty = "n", xpd = NA, cex = aside_size))
}
