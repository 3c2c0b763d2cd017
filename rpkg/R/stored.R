# Results that an earlier release has saved, as those of today. R has no hook for readRDS(), so a
# result comes here when it is described or computed with.

# 0.2.0 had the number after the last place, where first() found no such card.
name_the_cell_none <- function(x) {
  question <- attr(x, "question")
  is_numbered <- is_distribution(x) && is.numeric(x$category)
  if (!is_numbered || !any(grepl("first(", question$of, fixed = TRUE))) {
    return(x)
  }
  asked <- do.call(question_arguments, question)
  none <- tryCatch(core("none_of", with = asked)$none, showhand_error = function(refusal) 0)
  if (none == 0 || !none %in% x$category) {
    return(x)
  }
  counts <- count_arguments(x)
  counts$categories[x$category == none] <- "none"
  kept <- function(name) attr(x, name, exact = TRUE)
  made <- distribution_with(
    core("merge_counts", with = counts), kept("kind"), question, kept("shards"), kept("dealt"),
    kept("note")
  )
  structure(made, shuffling = kept("shuffling"))
}

# 0.2.0 kept only the deck and the number of shared cards.
with_experiment <- function(hands) {
  kept <- attributes(hands)[intersect(names(attributes(hands)), c("deck", "shared"))]
  if (length(kept)) new_deals(hands, c(kept, kept = "deals")) else hands
}

# A game that was stored holds the functions of its own release, whose hint may be for a fresh deck.
#' @export
`$.showhand_game` <- function(x, name) {
  if (name == "hint") function() give_hint(x) else x[[name]]
}

# 0.2.0 kept the text of a summary, and not the result that it was of.
keep_the_summary_as_text <- function(x) {
  printed <- attr(x, "printed", exact = TRUE)
  if (is.null(printed)) {
    return(x)
  }
  plain <- plain_table_facts(list2DF(printed$columns), printed$heading, printed$remarks)
  plain$left <- plain$names %in% printed$left
  structure(x, printed = NULL, plain = plain)
}

# 0.2.0 did not check the payouts, so they stay unchecked.
add_the_payouts <- function(x) {
  record <- attr(x, "record", exact = TRUE)
  if (is.null(record) || !is.null(record$payout)) {
    return(x)
  }
  structure(x, record = core("renew_histories", with = record))
}

migrated <- function(x) {
  switch(class(x)[1],
    showhand_distribution = name_the_cell_none(x),
    showhand_histories = add_the_payouts(x),
    matrix = ,
    array = with_experiment(x),
    showhand_summary = keep_the_summary_as_text(x),
    x
  )
}
