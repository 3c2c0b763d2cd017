#' Hands that know their experiment
#'
#' [deal_hands()], [shuffle_decks()], [read_hands()] and [hole_cards()] give a matrix or an array of
#' card numbers, whose attribute `experiment` says what they were dealt from: the `rules` or the
#' `deck`, the number of `shared` cards, any `known`, `board` and `dead` cards, and whether they are
#' `ordered` as dealt. Functions that take hands use it, unless you give the argument yourself.
#'
#' It survives taking rows, `head()`, `rbind()` of hands from one experiment, and `saveRDS()`. If
#' you take or move cards within the hands, only the deck and the cards that are out of it remain
#' known. Arithmetic, `apply()` and `card_names()` give bare cards.
#'
#' Bare cards are taken to be from the standard deck. [tally_hands()] and [audit_deals()] refuse
#' them if they look like those of a smaller deck, and ask for `rules` or `deck`.
#'
#' @seealso [poker_rules()] and [card_deck()] describe decks.
#' @section Lesson:
#' `vignette("fairness", package = "showhand")` audits hands that were dealt.
#' @examples
#' hands <- deal_hands(1000, rules = "hong_kong", seed = 1)
#' tally_hands(hands[1:100, ], of = ~kings)
#' @name deals
NULL

new_deals <- function(hands, experiment, ...) {
  structure(hands, ..., experiment = experiment, class = c("showhand_deals", class(unclass(hands))))
}

bare_cards <- function(x) {
  if (!inherits(x, "showhand_deals")) {
    return(x)
  }
  `attributes<-`(x, attributes(x)[intersect(names(attributes(x)), c("dim", "dimnames", "names"))])
}

rules_or_deck_in <- function(found) {
  if (is.null(found[["ranks"]])) list(rules = new_rules(found)) else list(deck = new_deck(found))
}

# `width` is for noticing a change of dim(), which keeps every attribute.
new_experiment <- function(hands, ...) {
  c(list(...), list(kept = "deals", width = utils::tail(dim(hands), 1)))
}

dealt_experiment <- function(found) {
  seen <- Filter(length, found[c("shared", "known", "board", "dead")])
  do.call(new_experiment, c(
    list(found$hands), rules_or_deck_in(found), seen, list(ordered = TRUE, seated = TRUE)
  ))
}

narrowed <- function(experiment, kept) {
  from_least <- c("cards", "changed", "hands", "deals")
  experiment$kept <- from_least[min(match(c(kept, experiment$kept), from_least))]
  experiment
}

experiment_of <- function(hands) {
  experiment <- attr(migrated(hands), "experiment", exact = TRUE)
  width <- if (is.null(dim(hands))) length(hands) else utils::tail(dim(hands), 1)
  is_reshaped <- !is.null(experiment) && width != experiment$width
  if (is_reshaped) narrowed(experiment, "cards") else experiment
}

# The arguments with which hands bring their experiment to the core.
carried_by <- function(hands) {
  experiment <- experiment_of(hands)
  if (is.null(experiment)) {
    return(NULL)
  }
  asked <- names(experiment) %in% names(formals(question_arguments))
  fact_arguments(c(do.call(question_arguments, experiment[asked]), experiment[!asked]), ".from.")
}

# An index that is left out takes all.
#' @export
`[.showhand_deals` <- function(x, i, ..., drop = TRUE) {
  part <- bare_cards(NextMethod())
  places <- as.list(substitute(list(...)))[-1]
  takes_all <- function(place) identical(as.character(place), "")
  if (!length(places) || !takes_all(places[[length(places)]])) {
    return(if (is.array(part)) new_deals(part, narrowed(experiment_of(x), "cards")) else part)
  }
  rows <- if (missing(i)) TRUE else stats::setNames(seq_len(nrow(x)), rownames(x))[i]
  group <- attr(x, "group", exact = TRUE)
  if (!is.null(group)) group <- cumsum(c(TRUE, diff(group) != 0))[rows]
  are_seats <- length(places) == 2 && is.matrix(part) && length(seq_len(nrow(x))[rows]) == 1
  experiment <- narrowed(experiment_of(x), if (are_seats) "hands" else "deals")
  new_deals(part, experiment, group = group, by = attr(x, "by", exact = TRUE)[rows])
}

#' @export
`[<-.showhand_deals` <- function(x, ..., value) {
  structure(NextMethod(), experiment = narrowed(experiment_of(x), "changed"))
}

#' @export
t.showhand_deals <- function(x) {
  new_deals(t(bare_cards(x)), narrowed(experiment_of(x), "cards"))
}

#' @export
rbind.showhand_deals <- function(...) {
  parts <- Filter(Negate(is.null), list(...))
  joined <- do.call(rbind, lapply(parts, bare_cards))
  experiments <- unique(lapply(parts, experiment_of))
  is_one <- length(experiments) == 1 && is.matrix(joined) && ncol(joined) == experiments[[1]]$width
  if (is_one) new_deals(joined, experiments[[1]]) else joined
}

#' @export
Ops.showhand_deals <- function(e1, e2) {
  operator <- get(get(".Generic"), baseenv())
  if (missing(e2)) operator(bare_cards(e1)) else operator(bare_cards(e1), bare_cards(e2))
}

#' @export
print.showhand_deals <- function(x, ...) {
  print(bare_cards(x), ...)
  invisible(x)
}
