# Titles and labels that fit the device, however narrow. Lengths are in inches.

width_of <- function(texts, size) {
  # A device with no font for the text warns when it is drawn, and need not do so twice.
  max(0, suppressWarnings(graphics::strwidth(texts, "inches", cex = size)))
}

line_height <- function(size = 1) {
  graphics::par("cin")[2] * graphics::par("cex") * size
}

# Breaks a text into lines for which `fits` holds: at spaces, but not round "=", and between Chinese
# or Japanese letters, but not before their commas or just inside their brackets. A word that is too
# long stays whole.
wrapped <- function(text, fits) {
  piece <- gsub("WIDE", "\u2e80-\uffef", fixed = TRUE, paste0(
    "[\uff08\u300c]?([WIDE]{1,4}(?= =)|[WIDE]|[^ WIDE]+)( [=<] [^ WIDE]+)?",
    "[\uff09\u300d\uff0c\u3001\uff1a\uff1b]* *"
  ))
  wrap <- function(pieces) {
    lines <- utils::head(pieces, 1)
    for (piece in pieces[-1]) {
      longer <- paste0(lines[length(lines)], piece)
      if (fits(trimws(longer))) lines[length(lines)] <- longer else lines <- c(lines, piece)
    }
    trimws(lines)
  }
  paragraphs <- strsplit(enc2utf8(text), "\n", fixed = TRUE)[[1]]
  unlist(lapply(regmatches(paragraphs, gregexpr(piece, paragraphs, perl = TRUE)), wrap))
}

# The `lines` of a text, and the greatest `size` up to `most` at which they fit in a box.
fitted_text <- function(text, width, height, most) {
  for (size in most * 0.9^(0:20)) {
    lines <- wrapped(text, function(line) width_of(line, size) <= width)
    if (width_of(lines, size) <= width && length(lines) * line_height(size) <= height) break
  }
  list(lines = lines, size = size)
}

# Devices round the sizes of letters, so a little of the figure's width or height is kept free.
room_along <- function(axis) {
  0.94 * graphics::par("fin")[axis]
}

# The lines of margin that a title needs. It may take about a quarter of the figure.
margin_for_title <- function(main) {
  title <- fitted_text(main, room_along(1), 0.28 * graphics::par("fin")[2], 0.9)
  max(3, 1.2 + length(title$lines) * title$size)
}

# Writes in the margin of a side, from `line` outwards and over at most `depth` lines. The text is
# centred on the plot, or as near to that as keeps it in the figure.
write_in_margin <- function(text, side, line, depth, most) {
  if (!length(text) || !nzchar(text)) {
    return(invisible())
  }
  axis <- 2 - side %% 2
  fit <- fitted_text(text, room_along(axis), line_height(depth), most)
  half <- 0.03 + width_of(fit$lines, fit$size) / graphics::par("fin")[axis] / 2
  centre <- min(max(mean(graphics::par("plt")[2 * axis - 1:0]), half), 1 - half)
  at <- (if (axis == 1) graphics::grconvertX else graphics::grconvertY)(centre, "nfc")
  steps <- seq_along(fit$lines) - 1
  graphics::mtext(fit$lines, side, line + fit$size * (if (side == 1) steps else rev(steps)),
    at = at, cex = fit$size * graphics::par("cex"), las = 0
  )
}

# Titles that the caller has set are drawn as R draws them, since they may be formulas.
add_titles <- function(chart, ylab_line) {
  chosen <- chart$chosen
  graphics::title(chosen$main, cex.main = 0.9, font.main = 1)
  graphics::title(xlab = chosen$xlab, line = 2.4)
  graphics::title(ylab = chosen$ylab, line = ylab_line)
  if (is.null(chosen$main)) write_in_margin(chart$title, 3, 0.7, graphics::par("mar")[3] - 1, 0.9)
  if (is.null(chosen$xlab)) write_in_margin(chart$x_label, 1, 2.3, 1.4, 1)
  if (is.null(chosen$ylab)) write_in_margin(chart$y_label, 2, ylab_line, 1.2, 1)
}

# In one row where that fits, and otherwise in up to three.
legend_below <- function(legend, ...) {
  draw <- function(size, columns, plot) {
    graphics::legend(graphics::grconvertX(0.5, "nfc"), graphics::grconvertY(0, "nfc"),
      paste0(legend, "  "), ...,
      xjust = 0.5, yjust = 0, ncol = columns, bty = "n", xpd = NA, cex = size, plot = plot
    )
  }
  fits <- function(size, columns) {
    box <- suppressWarnings(draw(size, columns, FALSE))$rect
    box$w / diff(graphics::par("usr")[1:2]) * graphics::par("pin")[1] <= room_along(1)
  }
  in_one_row <- Find(function(size) fits(size, length(legend)), c(0.85, 0.75))
  if (!is.null(in_one_row)) {
    return(draw(in_one_row, length(legend), TRUE))
  }
  columns <- ceiling(length(legend) / 3)
  draw(Find(function(size) fits(size, columns), 0.65 * 0.9^(0:8), nomatch = 0.25), columns, TRUE)
}

# R cannot ask a device which letters it can draw, but the usual causes of boxes can be found.
check_font <- function(texts) {
  letters <- utf8ToInt(enc2utf8(paste(texts, collapse = "")))
  if (!any(letters >= 0x2E80, na.rm = TRUE)) {
    return(invisible())
  }
  no_font <- nzchar(Sys.which("fc-list")) && !length(system2("fc-list", ":lang=zh", stdout = TRUE))
  if (no_font || names(grDevices::dev.cur()) %in% c("pdf", "postscript")) {
    caution(
      "Chinese and Japanese labels need a font that has them (on Debian and Ubuntu, ",
      "fonts-noto-cjk), and a device that can use it, such as png() or cairo_pdf()"
    )
  }
}
