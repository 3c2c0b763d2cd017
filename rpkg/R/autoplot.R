#' Results as ggplot2 plots
#'
#' `ggplot2::autoplot()` draws what `plot()` does, as a plot to which you can add layers, scales and
#' a theme. The data of a plot by cell are what [`tidy()`][tidiers] gives. Cells are on the x
#' aesthetic, and where they are names the coordinates are flipped.
#'
#' The package ggplot2 must be installed. `plot()` draws at once, but this plot is an object: print
#' it to draw it, or save it with `ggplot2::ggsave()`. A *cell* is one category or value that is
#' counted. Where the cells are names, use `scale_y_*()` to change the axis of numbers, although it
#' runs across the page.
#'
#' It takes any result, and `kind`, `log`, `language`, `main`, `xlab`, `ylab` and `col` as `plot()`
#' does: see [results].
#'
#' @seealso [tidiers] to build a plot of your own, and [plot.showhand_comparison()] for the kinds of
#'   plot.
#' @section Lesson:
#' `vignette("classroom", package = "showhand")` shows how to read the plots.
#' @examples
#' if (requireNamespace("ggplot2", quietly = TRUE)) {
#'   ggplot2::autoplot(compare_distributions(simulate_hands(1000, seed = 1))) + ggplot2::theme_bw()
#' }
#' @name autoplots
NULL

utils::globalVariables(".data")

# Where a chart has rows, they become the x aesthetic, which ggplot2 numbers upward from 1.
unflipped <- function(chart) {
  rows <- round(chart$y_limits[1] + 0.4)
  turn <- function(layer) {
    marks <- layer$marks
    layer$marks[c("x", "y", "x2", "y2")] <- list(rows - marks$y, marks$x, rows - marks$y2, marks$x2)
    layer
  }
  parts <- c("_label", "_scale", "_limits", "_names")
  across <- paste0("x", parts)
  up <- paste0("y", parts)
  chart[c(across, up)] <- chart[c(up, across)]
  chart$chosen[c("xlab", "ylab")] <- chart$chosen[c("ylab", "xlab")]
  chart$layers <- lapply(chart$layers, turn)
  c(chart, rows = rows)
}

gg_layer <- function(layer) {
  marks <- layer$marks
  add <- function(geom, mapping, ...) geom(mapping, marks, ..., inherit.aes = FALSE, na.rm = TRUE)
  at <- ggplot2::aes(.data$x, .data$y)
  box <- ggplot2::aes(xmin = .data$x, ymin = .data$y, xmax = .data$x2, ymax = .data$y2)
  ends <- ggplot2::aes(.data$x, .data$y, xend = .data$x2, yend = .data$y2)
  texts <- ggplot2::aes(.data$x, .data$y, label = .data$text)
  stroke <- function(geom, mapping) {
    add(geom, mapping, colour = marks$ink, linetype = layer$dash, linewidth = 0.6 * layer$weight)
  }
  if (layer$kind == "labels") marks$text <- paste0("  ", marks$text)
  if (layer$kind == "band") marks <- outline_of(marks)
  switch(layer$kind,
    bars = add(ggplot2::geom_rect, box, fill = marks$ink),
    tiles = add(ggplot2::geom_rect, box, fill = marks$ink, colour = "white"),
    dots = add(ggplot2::geom_point, at, colour = marks$ink),
    crosses = add(ggplot2::geom_point, at, colour = marks$ink, shape = 4),
    segments = stroke(ggplot2::geom_segment, ends),
    line = stroke(ggplot2::geom_path, at),
    band = add(ggplot2::geom_polygon, at, fill = layer$ink),
    labels = add(ggplot2::geom_text, texts, colour = marks$ink, size = 3, hjust = 0),
    names = add(ggplot2::geom_text, texts, colour = marks$ink, size = 2.6, lineheight = 0.9)
  )
}

# The layers have their colours as they are, so the legend comes from two that draw nothing.
gg_legend <- function(keys) {
  nowhere <- data.frame(x = NA_real_, y = NA_real_, key = make.unique(keys$key))
  mapping <- ggplot2::aes(.data$x, .data$y, colour = .data$key)
  looks <- list(shape = keys$symbol, linetype = keys$line, size = 2.5)
  list(
    ggplot2::geom_point(mapping, nowhere, inherit.aes = FALSE, na.rm = TRUE),
    ggplot2::geom_path(mapping, rbind(nowhere, nowhere), inherit.aes = FALSE, na.rm = TRUE),
    ggplot2::scale_colour_manual(NULL,
      values = keys$ink, limits = nowhere$key, labels = keys$key,
      guide = ggplot2::guide_legend(override.aes = looks)
    )
  )
}

gg_scale <- function(chart, axis) {
  part <- function(name) chart[[paste0(axis, "_", name)]]
  scale <- if (axis == "x") ggplot2::scale_x_continuous else ggplot2::scale_y_continuous
  ticks <- if (part("scale") == "linear") ggplot2::waiver() else ticks_of(chart, axis)
  labels <- if (part("scale") == "names") part("names") else plain_numbers
  direction <- if (diff(part("limits")) < 0) "reverse" else "identity"
  scale(breaks = ticks, labels = labels, trans = if (part("scale") == "log") "log10" else direction)
}

# The rows keep the names that they have in `cells`, so that a user's own layers find them.
gg_rows <- function(chart, cells) {
  rows <- rev(make.unique(as.character(if (is.null(cells)) seq_len(chart$rows) else cells)))
  has_names <- length(chart$x_names) > 0
  list(
    ggplot2::scale_x_discrete(
      limits = rows, breaks = if (has_names) rows, labels = if (has_names) rev(chart$x_names)
    ),
    ggplot2::coord_flip(c(0.4, chart$rows + 0.6), chart$y_limits, expand = FALSE)
  )
}

gg_titles <- function(chart) {
  lines <- wrapped(chart$title, function(line) nchar(line, "width") <= 70)
  usual <- list(main = paste(lines, collapse = "\n"), xlab = chart$x_label, ylab = chart$y_label)
  titles <- utils::modifyList(Filter(nzchar, usual), Filter(length, chart$chosen))
  is_upright <- is.null(chart$rows) && chart$x_scale == "names" && chart$x_upright
  upright <- ggplot2::element_text(angle = 90, vjust = 0.5, size = 7)
  list(
    if (chart$layout == "grid") ggplot2::theme_void(),
    ggplot2::labs(title = titles$main, x = titles$xlab, y = titles$ylab),
    ggplot2::theme(
      plot.title = ggplot2::element_text(size = ggplot2::rel(1)), plot.title.position = "plot",
      plot.margin = ggplot2::margin(6, 12, 6, 6),
      legend.position = if (chart$layout == "aside") "right" else "bottom"
    ),
    if (is_upright) ggplot2::theme(axis.text.x = upright)
  )
}

autoplot_result <- function(object, kind = "auto", log = NULL, language = NULL, ...) {
  chart <- chart_of(object, kind, log, language, ...)
  data <- tidy_result(object, language)
  frame <- if (chart$layout == "grid") ggplot2::coord_fixed else ggplot2::coord_cartesian
  if (chart$y_scale == "names" && chart$layout != "grid") {
    chart <- unflipped(chart)
    axes <- gg_rows(chart, if (nrow(data) == chart$rows) data[[1]])
  } else {
    limits <- list(xlim = chart$x_limits, ylim = chart$y_limits, expand = FALSE)
    axes <- list(gg_scale(chart, "x"), do.call(frame, limits))
  }
  cells <- if (!is.null(data[["category"]])) ggplot2::aes(.data$category) else ggplot2::aes()
  ggplot2::ggplot(data, cells) + axes + gg_scale(chart, "y") + lapply(chart$layers, gg_layer) +
    gg_titles(chart) + if (nrow(chart$keys)) gg_legend(chart$keys)
}
