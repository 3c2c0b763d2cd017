# Words that have lost their phrases stand for themselves.
phrases_of_histories <- function(x, name) {
  phrases <- attr(x, "phrases", TRUE)[[name]]
  if (is.null(phrases)) x[[name]] else phrases
}

with_remarks <- function(x, name, phrases) {
  attr(x, "phrases")[[name]] <- phrases
  attr(x, "facts")[[name]] <- word_phrases(phrases, c(attr(x, "language", TRUE), "en")[1])
  x
}

with_record <- function(x, record, notes) {
  notes <- unique(c(phrases_of_histories(x, "notes"), notes))
  with_remarks(structure(x, record = record), "notes", notes)
}

as_condition <- function(choice, hands) {
  if (is.data.frame(choice) && "hand" %in% names(choice)) choice <- choice[["hand"]]
  if (is.logical(choice)) {
    return(as.numeric(choice %in% TRUE))
  }
  if (!is.numeric(choice)) refuse_as("history.bad_choice", value = class(choice)[1])
  if (anyNA(choice) || any(abs(choice) > hands)) refuse_as("history.no_such_hand", hands = hands)
  as.numeric(seq_len(hands) %in% seq_len(hands)[choice])
}

# A row for each player, with the columns of the hand too.
players_with_hands <- function(x) {
  players <- x$players
  list2DF(c(players, lapply(x$hands[-1], `[`, players$hand)))
}

join_two_histories <- function(x, y) {
  first <- history_record(x)
  second <- history_record(y)
  found <- core("join_histories", with = c(first, fact_arguments(second, ".more.")))
  twice <- if (found$duplicates > 0) {
    phrase_of("history.joined_twice", count = prettyNum(found$duplicates, ","))
  }
  if (!all(second$origin %in% first$origin)) {
    for (name in c("duplicates", "other_games", "unfinished")) {
      attr(x, "facts")[[name]] <- x[[name]] + y[[name]]
    }
    skipped <- c(phrases_of_histories(x, "skipped"), phrases_of_histories(y, "skipped"))
    x <- with_remarks(x, "skipped", skipped)
  }
  with_record(x, found[names(first)], c(phrases_of_histories(y, "notes"), twice))
}

#' Choose and join hand histories
#'
#' `subset()`, `dplyr::filter()` and `[` keep some hands of histories. `c()` and `rbind()` join
#' histories, and keep a hand that stands in several once. The result can be given to
#' [audit_deals()] and [all_in_luck()].
#'
#' A condition may use the columns of the tables `hands` and `players`. With those of `players`, a
#' hand is kept, whole, if the condition holds for any of its players. The hands stay in the order
#' played, and are numbered from 1 again.
#'
#' A test stays valid if the choice depends only on what was settled before the cards were dealt:
#' the date, site, table, game, stakes, or who sat where. It does not if the choice depends on the
#' cards, the play or the result, as "hands that I lost" and "hands with a flop" do. A fair deal
#' then fails.
#'
#' @param x,.data What [read_histories()] gave.
#' @param subset A condition. Where it is `NA`, it does not hold.
#' @param i A value of a condition for each row of `hands`, or of `players`; or numbers of hands; or
#'   rows of either table.
#' @param ... For `c()` and `rbind()`, histories. For `filter()`, conditions that must all hold.
#' @return Histories.
#' @seealso [read_histories()]
#' @section Lesson:
#' `vignette("selection", package = "showhand")` shows what a choice by the cards does to a test.
#' @examples
#' path <- tempfile()
#' match <- play_match(list("default", "default"), 20, seed = 1, histories = TRUE)
#' writeLines(sprintf("[%d]\n%s", 1:20, attr(match, "histories")), path)
#' hands <- read_histories(path)
#' early <- subset(hands, hand <= 5)
#' length(c(early, hands[4:10]))
#' @export
subset.showhand_histories <- function(x, subset, ...) {
  condition <- substitute(subset)
  hands <- x$hands
  table <- if (all(all.vars(condition) %in% names(hands))) hands else players_with_hands(x)
  holds <- eval(condition, table, parent.frame())
  if (!is.logical(holds)) refuse_as("history.bad_choice", value = class(holds)[1])
  x[if (length(holds) == 1) rep(holds, length(x)) else holds]
}

#' @rdname subset.showhand_histories
#' @exportS3Method dplyr::filter
filter.showhand_histories <- function(.data, ...) { # nolint: object_name_linter.
  .data[dplyr::filter(players_with_hands(.data), ...)]
}

#' @rdname subset.showhand_histories
#' @export
`[.showhand_histories` <- function(x, i, ...) {
  record <- history_record(x)
  condition <- if (missing(i)) rep(1, length(x)) else as_condition(i, length(x))
  part <- core("choose_histories", condition = condition, with = record)
  with_record(x, part, if (length(part$id) < length(x)) phrase_of("history.is_part"))
}

#' @rdname subset.showhand_histories
#' @export
c.showhand_histories <- function(...) {
  Reduce(join_two_histories, Filter(Negate(is.null), list(...)))
}

#' @rdname subset.showhand_histories
#' @export
rbind.showhand_histories <- function(...) {
  c.showhand_histories(...)
}
