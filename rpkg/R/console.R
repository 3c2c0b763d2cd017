console_help <- paste(
  "Type the places to replace, such as 1 3 5, or nothing to keep all.",
  "h: hint, r: reshuffle, q: quit."
)

with_symbols <- function(cards) {
  chartr("shdc", "\u2660\u2665\u2666\u2663", cards)
}

pictured <- function(cards) {
  cards <- unlist(strsplit(cards, " ", fixed = TRUE))
  if (l10n_info()[["UTF-8"]]) cards <- with_symbols(cards)
  if (length(cards)) paste(cards, collapse = "  ") else "nothing"
}

say <- function(...) {
  writeLines(sprintf(...))
}

# The cards to hold, or NULL to quit.
ask_for_hold <- function(game, input) {
  repeat {
    cat("Replace: ")
    answer <- tolower(trimws(readLines(input, 1)))
    if (!length(answer) || answer == "q") {
      return(NULL)
    }
    if (grepl("^[1-5, ]*$", answer)) {
      return(game$hand[!1:5 %in% strsplit(answer, "")[[1]]])
    }
    if (answer == "h") {
      best <- game$hint()
      points <- best$expected_return * attr(game$table, "stake")
      say("Hold %s: it returns %.2f on average.", pictured(best$cards), points)
    } else if (answer == "r") {
      game$reshuffle()
      say("The other cards are reshuffled.")
    } else {
      say(console_help)
    }
  }
}

play_round <- function(game, input) {
  hand <- if (game$drawing) game$hand else game$deal()
  round <- length(game$history) + 1
  state <- word("command.round",
    round = round, score = game$score, cards = game$cards_left
  )
  places <- paste0(1:5, strrep(" ", nchar(hand) + 1), collapse = "")
  say("\n%s\n  %s\n  %s", state, pictured(hand), places)
  hold <- ask_for_hold(game, input)
  if (is.null(hold)) {
    return(FALSE)
  }
  played <- game$draw(hold)
  say("  %s: %s, pays %.0f.", pictured(played$hand), gsub("_", " ", played$row), played$pay)
  if (played$cost > 0) {
    best <- pictured(played$best)
    say("Holding %s was better, by %.3f points on average.", best, played$cost)
  }
  TRUE
}

#' Play draw poker at the console
#'
#' Asks which cards to replace, gives hints, shows what each mistake cost, and then sums up
#' luck against skill. The choices are read from the connection in the option `showhand.input`, or
#' else from the console.
#'
#' Each round shows five cards, numbered 1 to 5. Answer with:
#'
#' * the places to replace, such as `1 3 5`, or nothing to keep all five;
#' * `h` for a hint, which names the best cards to keep;
#' * `r` to reshuffle the other cards;
#' * `q` to quit.
#'
#' The *cost* of a mistake is how many points less your choice returns on average than the best one.
#' It does not depend on the cards that then came. Hints and costs go by the cards that are left.
#' The game also ends when the score cannot cover the stake.
#'
#' @param game From [draw_game()]; by default a new one.
#' @return The game, invisibly.
#' @seealso [draw_game()] sets the pay table, seed and bankroll. [best_holds()] ranks all choices,
#'   and [classroom()] has the game in a browser.
#' @section Lesson:
#' `vignette("draw", package = "showhand")` shows how to choose.
#' @examples
#' if (interactive()) play_draw(draw_game("jacks_or_better"))
#' @export
play_draw <- function(game = NULL) {
  if (is.null(game)) game <- draw_game()
  if (!inherits(game, "showhand_game")) refuse_as("draw.not_a_game")
  input <- getOption("showhand.input", if (interactive()) stdin())
  if (is.null(input)) {
    input <- file("stdin", "r")
    on.exit(close(input))
  }
  print(game$table)
  say("\n%s", console_help)
  while (!game$over && play_round(game, input)) next
  summary <- game$summary()
  say("\nRounds played: %d (seed %.0f). Points won: %+.0f.", summary[[1]], game$seed, summary[[2]])
  say("  %-9s%+8.2f", names(summary)[3:5], summary[3:5])
  invisible(game)
}
