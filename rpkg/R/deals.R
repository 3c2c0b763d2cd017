#' Hands that know their experiment
#'
#' [deal_hands()], [shuffle_decks()], [read_hands()] and [hole_cards()] give a matrix or an array of
#' card numbers, or of a source's items. Its attribute `experiment` says what they were dealt from:
#' the `rules` or the `deck`, the number of `shared` cards, any `known`, `board` and `dead` cards,
#' any `until`, and whether they are `ordered` as dealt.
#' Functions that take hands use it, unless you give the argument yourself.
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

# `shape` is for noticing a change of dim(), which keeps every attribute.
new_deals <- function(hands, experiment, ...) {
  experiment$shape <- shape_of_deal(hands)
  structure(hands, ..., experiment = experiment, class = c("showhand_deals", class(unclass(hands))))
}

shape_of_deal <- function(hands) {
  if (is.null(dim(hands))) length(hands) else dim(hands)[-1]
}

bare_cards <- function(x) {
  if (!inherits(x, "showhand_deals")) {
    return(x)
  }
  `attributes<-`(x, attributes(x)[intersect(names(attributes(x)), c("dim", "dimnames", "names"))])
}

rules_or_deck_in <- function(found) {
  if (!is.null(found[["drawn_from"]])) {
    return(list(deck = new_source(found)))
  }
  if (is.null(found[["ranks"]])) list(rules = new_rules(found)) else list(deck = new_deck(found))
}

dealt_experiment <- function(found) {
  seen <- Filter(length, found[c("shared", "known", "board", "dead", "until", "game")])
  c(rules_or_deck_in(found), seen, list(ordered = TRUE, seated = TRUE, kept = "deals"))
}

narrowed <- function(experiment, kept) {
  from_least <- c("cards", "changed", "hands", "deals")
  experiment$kept <- from_least[min(match(c(kept, experiment$kept), from_least))]
  experiment
}

experiment_of <- function(hands) {
  experiment <- attr(migrated(hands), "experiment", exact = TRUE)
  shape <- shape_of_deal(hands)
  if (is.null(experiment) || identical(shape, experiment$shape)) {
    return(experiment)
  }
  narrowed(experiment, if (rev(shape)[1] == rev(experiment$shape)[1]) "hands" else "cards")
}

# The arguments with which hands bring their experiment to the core.
carried_by <- function(hands) {
  is_listed <- is.list(hands) && length(hands) && inherits(hands[[1]], "showhand_deals")
  experiment <- if (is_listed) narrowed(joined_experiment(hands), "hands") else experiment_of(hands)
  if (is.null(experiment)) {
    return(NULL)
  }
  experiment$shape <- NULL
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
    is_of_hands <- is.array(part) || is.null(dim(x))
    return(if (is_of_hands) new_deals(part, narrowed(experiment_of(x), "cards")) else part)
  }
  rows <- if (missing(i)) TRUE else stats::setNames(seq_len(nrow(x)), rownames(x))[i]
  group <- if (!is.null(attr(x, "group", exact = TRUE))) cumsum(opens_shuffle(x))[rows]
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
aperm.showhand_deals <- function(a, ...) {
  new_deals(aperm(bare_cards(a), ...), narrowed(experiment_of(a), "cards"))
}

# Parts that differ in how they were dealt keep only their deck.
joined_experiment <- function(parts) {
  each <- lapply(parts, experiment_of)
  if (length(unique(lapply(each, function(own) own[!names(own) %in% c("kept", "shape")]))) == 1) {
    return(narrowed(each[[1]], vapply(each, `[[`, "", "kept")))
  }
  kept <- c("rules", "deck", "dead", "game", "mixed")
  decks <- lapply(each, function(own) own[names(own) %in% kept])
  decks <- unique(Filter(length, decks))
  c(if (length(decks) > 1) list(mixed = TRUE) else unlist(decks, FALSE), kept = "cards")
}

opens_shuffle <- function(hands) {
  c(TRUE, diff(attr(hands, "group", exact = TRUE)) != 0)
}

# Rows that were joined may be seats of one deal, so their seats are no longer known.
#' @export
rbind.showhand_deals <- function(...) {
  parts <- Filter(Negate(is.null), list(...))
  all_have <- function(name) all(lengths(lapply(parts, attr, name, exact = TRUE)) > 0)
  new_deals(do.call(rbind, lapply(parts, bare_cards)), narrowed(joined_experiment(parts), "hands"),
    group = if (all_have("group")) cumsum(unlist(lapply(parts, opens_shuffle))),
    by = if (all_have("by")) unlist(lapply(parts, attr, "by"))
  )
}

#' @export
cbind.showhand_deals <- function(...) {
  parts <- Filter(Negate(is.null), list(...))
  joined <- do.call(cbind, lapply(parts, bare_cards))
  are_cards <- all(vapply(parts, inherits, NA, "showhand_deals"))
  if (are_cards) new_deals(joined, narrowed(joined_experiment(parts), "cards")) else joined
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
