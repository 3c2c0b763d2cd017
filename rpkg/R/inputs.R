# R's containers, turned into what the core reads: vectors of text, and vectors or matrices of
# numbers.

is_all_missing <- function(values) {
  is.logical(values) && all(is.na(values))
}

join_columns <- function(columns) {
  joined <- do.call(paste, c(unname(columns), sep = ", "))
  joined[Reduce(`|`, lapply(columns, is.na))] <- NA
  joined
}

cards_of_list <- function(hands) {
  hands <- lapply(hands, as_cards)
  if (any(vapply(hands, is.character, NA))) {
    return(vapply(hands, function(hand) if (anyNA(hand)) NA_character_ else toString(hand), ""))
  }
  sizes <- lengths(hands)
  row <- match(TRUE, sizes != sizes[1])
  if (!is.na(row)) {
    refuse_as("argument.uneven_rows", row = row, cards = sizes[row], first = sizes[1])
  }
  if (all(sizes == 1)) c(numeric(), unlist(hands)) else do.call(rbind, hands)
}

# Anything that is no kind of cards is passed on, for the core to refuse by name.
as_cards <- function(cards) {
  if (length(dim(cards)) > 2) {
    refuse_as("argument.hand_dimensions", count = length(dim(cards)))
  }
  cards <- from_integer64(cards)
  if (is.data.frame(cards)) {
    read_frame(cards)$cards
  } else if (is.character(cards) && is.matrix(cards)) {
    join_columns(lapply(seq_len(ncol(cards)), function(column) cards[, column]))
  } else if (is.factor(cards)) {
    as.character(cards)
  } else if (is.list(cards)) {
    cards_of_list(cards)
  } else if (is_all_missing(cards)) {
    cards + 0
  } else {
    cards
  }
}

# Numbers, with their names if they have any.
as_column <- function(column, name) {
  if (is.data.frame(column) && all(c("category", "count") %in% names(column))) {
    column <- stats::setNames(from_integer64(column$count), column$category)
  }
  if (is.list(column) && !is.data.frame(column) && all(lengths(column) == 1)) {
    column <- unlist(lapply(column, from_integer64))
  }
  column <- from_integer64(column)
  if (!is.numeric(column) && !is_all_missing(column)) {
    refuse_as("argument.not_counts", option = name, type = class(column)[1])
  }
  if (sum(dim(column) > 1) > 1) {
    refuse_as("argument.one_dimension", option = name, count = length(dim(column)))
  }
  stats::setNames(as.double(column), names(drop(column)))
}

# A list of ranks, suits or categories as one string.
as_list_text <- function(items) {
  items <- from_integer64(items)
  if (is.numeric(items) || is.character(items) || is.factor(items)) toString(items) else items
}

# Whether cards repeat along the rows and never down a column, as in replicate(200, sample(deck,
# 5)). Few columns or one repeat are more likely a typing error.
has_hand_in_each_column <- function(cards) {
  if (NROW(cards) < 2 || NROW(cards) > 416) {
    return(FALSE)
  }
  if (is.character(cards)) {
    rows <- strsplit(cards, ", ", fixed = TRUE, useBytes = TRUE) # as join_columns() left them
    cards <- if (all(lengths(rows) == length(rows[[1]]))) do.call(rbind, rows)
  }
  is.matrix(cards) && ncol(cards) > 7 && sum(apply(cards, 1, duplicated)) > 1 &&
    !any(apply(cards[, seq_len(min(ncol(cards), 1000))], 2, anyDuplicated))
}

# What to add to the core's refusal of these arguments, or NULL.
advice_for <- function(arguments) {
  given <- arguments[names(arguments) %in% c("hands", "deals")]
  if (any(vapply(given, has_hand_in_each_column, NA))) {
    ". Each row must be a hand: if yours are in the columns, as from replicate(), use t() on them"
  }
}
