#' @rdname distribution
#' @export
plot.showhand_distribution <- function(x, kind = "bars", log = TRUE, language = "en", ...) {
  check_kind(kind, c("bars", "convergence"))
  if (kind == "convergence") {
    plot_convergence(x, language)
    return(invisible(x))
  }
  limits <- share_limits(x$probability, log, room = 1.3)
  what <- if (attr(x, "kind") == "exact") "probability" else "proportion"
  before <- start_rows(x$category, language, limits, distribution_heading(x), what, log)
  on.exit(graphics::par(before))
  draw_bars(x$probability, ink$observed)
  ends <- pmax(x$probability, limits[1], na.rm = TRUE)
  graphics::text(ends, seq_along(ends), with_commas(x$count), pos = 4, cex = 0.75, xpd = NA)
  invisible(x)
}

plot_convergence <- function(run, language) {
  shard <- attr(run, "shards")
  if (NROW(shard) != 1 || sum(run$count) == 0 || !is.null(attr(run, "table"))) {
    refuse("the convergence plot replays simulate_hands(): it needs one unbroken run")
  }
  asked <- c(do.call(question, attr(run, "question")), attr(run, "shuffling"))
  trace <- core("trace", with = c(Filter(nzchar, as.list(shard)), asked))
  shares <- trace$counts / sum(trace$counts)
  shown <- which(shares > 0)
  colours <- rep_len(series_inks, length(shown))
  floor <- min(shares[shown]) / 10

  before <- graphics::par(mar = c(4, 4.5, 3.5, 9))
  on.exit(graphics::par(before))
  graphics::plot(range(trace$hands), c(floor, 1),
    type = "n", log = "xy", xaxs = "i", yaxs = "i", ann = FALSE, bty = "l", cex.axis = 0.85
  )
  main <- paste0(
    distribution_heading(run), "\nProportions as the run grows, inside their 95% bands"
  )
  add_title(main, "hands dealt", "proportion")
  for (i in seq_along(shown)) {
    due <- trace$lower[, shown[i]] > 0
    band <- c(trace$lower[due, shown[i]], rev(trace$upper[due, shown[i]]))
    shade <- grDevices::adjustcolor(colours[i], 0.2)
    graphics::polygon(c(trace$hands[due], rev(trace$hands[due])), band, col = shade, border = NA)
    graphics::abline(h = shares[shown[i]], col = colours[i], lty = 3)
    graphics::lines(trace$hands, trace$proportion[, shown[i]], col = colours[i], lwd = 2)
  }
  texts <- labels_of(run$category[shown], language)
  check_font(texts)
  graphics::legend(max(trace$hands), 1, rev(texts),
    col = rev(colours), lwd = 2, bty = "n", xpd = NA, cex = 0.85
  )
}
