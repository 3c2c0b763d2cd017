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

hands_in_rows <- function(rows, ids) {
  own <- rows[["id"]]
  if (!is.null(own) && !identical(replace(own, is.na(own), ""), ids[rows[["hand"]]])) {
    refuse_as("history.other_rows")
  }
  unique(rows[["hand"]])
}

as_condition <- function(choice, ids) {
  hands <- length(ids)
  if (is.data.frame(choice) && "hand" %in% names(choice)) choice <- hands_in_rows(choice, ids)
  if (is.logical(choice)) {
    return(as.numeric(choice %in% TRUE))
  }
  if (!is.numeric(choice)) refuse_as("history.bad_choice", value = class(choice)[1])
  if (anyNA(choice) || any(abs(choice) > hands)) refuse_as("history.no_such_hand", hands = hands)
  if (length(choice) >= max(3, hands) && all(choice %in% 0:1)) refuse_as("history.zeros_and_ones")
  as.numeric(seq_len(hands) %in% seq_len(hands)[choice])
}

# The hands; or if the conditions need it, a row for each player, with the columns of the hand too.
table_for <- function(x, conditions) {
  hands <- x$hands
  players <- x$players
  if (!any(all.vars(conditions) %in% names(players)[-1])) {
    return(hands)
  }
  list2DF(c(players, lapply(hands[-1], `[`, players$hand)))
}

# The times are by the file's clock, and are kept as UTC.
# So a date in words must be read as UTC too.
in_utc <- function(work) {
  zone <- Sys.getenv("TZ", NA)
  on.exit(if (is.na(zone)) Sys.unsetenv("TZ") else Sys.setenv(TZ = zone))
  Sys.setenv(TZ = "UTC")
  work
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
#' `time` is by the file's clock, and is kept as UTC. Within a condition, a date such as
#' `"2024-01-02"` is read in the same way. Elsewhere, write `as.POSIXct("2024-01-02", tz = "UTC")`.
#'
#' A test stays valid if the choice depends only on what was settled before the cards were dealt:
#' the date, site, table, game, stakes, or who sat where. It does not if the choice depends on the
#' cards, the play or the result, as "hands that I lost" and "hands with a flop" do. A fair deal
#' then fails.
#'
#' @param x,.data What [read_histories()] gave.
#' @param i A value of a condition for each row of `hands`, or of `players`; or numbers of hands; or
#'   rows of either table.
#' @param ... For `c()` and `rbind()`, histories. Otherwise, conditions that must all hold. One
#'   that is `NA` does not.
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
subset.showhand_histories <- function(x, ...) {
  conditions <- substitute(list(...))
  if (any(nzchar(names(conditions)) & names(conditions) != "subset")) {
    refuse_as("history.named_condition")
  }
  table <- table_for(x, conditions)
  caller <- parent.frame()
  each <- in_utc(eval(conditions, table, caller))
  for (own in each) if (!is.logical(own)) refuse_as("history.bad_choice", value = class(own)[1])
  holds <- Reduce(`&`, each, TRUE)
  x[if (length(holds) == 1) rep(holds, length(x)) else holds]
}

#' @rdname subset.showhand_histories
#' @exportS3Method dplyr::filter
filter.showhand_histories <- function(.data, ...) { # nolint: object_name_linter.
  .data[in_utc(dplyr::filter(table_for(.data, substitute(list(...))), ...))]
}

#' @rdname subset.showhand_histories
#' @export
`[.showhand_histories` <- function(x, i, ...) {
  record <- history_record(x)
  condition <- if (missing(i)) rep(1, length(x)) else as_condition(i, record$id)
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
