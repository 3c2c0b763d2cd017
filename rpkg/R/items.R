# A source's items, between R's containers and the core.

# The source that is given, or else that which the hands came from. NULL for cards.
source_for <- function(hands, deck) {
  is_listed <- is.list(hands) && length(hands) && inherits(hands[[1]], "showhand_deals")
  deck <- deck_of(if (is_listed) hands[[1]] else hands, deck)
  if (is_source(deck)) deck
}

# Dealt items as they are. Where a deal is shorter than others, it ends in NA.
items_in <- function(found) {
  if (is.null(found[["items"]])) {
    return(found$hands)
  }
  values <- if (anyNA(found$item_numbers)) found$items else as_plain_numbers(found$item_numbers)
  `dim<-`(values[found$hands], dim(found$hands))
}

item_texts <- function(items) {
  replace(cell_names(from_integer64(items)), is.na(items), "")
}

# Numbers, or a text for each row, with tabs between its items.
as_items <- function(hands) {
  hands <- from_integer64(bare_cards(hands))
  if (is.list(hands)) {
    return(vapply(hands, function(row) paste(item_texts(row), collapse = "\t"), ""))
  }
  if (is.numeric(hands) || !is.atomic(hands) || is.null(hands)) {
    return(hands)
  }
  texts <- item_texts(hands)
  if (is.matrix(hands)) do.call(paste, c(unname(split(texts, col(hands))), sep = "\t")) else texts
}
