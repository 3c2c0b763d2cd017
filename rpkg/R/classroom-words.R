# The classroom's pages hold both languages, and the style sheet hides one.

classroom_file <- function(name) {
  system.file("classroom", name, package = "showhand", mustWork = TRUE)
}

words_read <- new.env(parent = emptyenv())

classroom_words <- function(name) {
  if (is.null(words_read[[name]])) {
    words_read[[name]] <- utils::read.csv(classroom_file(name), encoding = "UTF-8", row.names = 1)
  }
  words_read[[name]]
}

bilingual <- function(english, chinese) {
  shiny::tagList(
    shiny::span(class = "in-english", english, .noWS = "outside"),
    shiny::span(class = "in-chinese", chinese, .noWS = "outside")
  )
}

# Each of `...` fills a gap, and is one text, or one for each language.
wording <- function(key, ...) {
  sprintf(unlist(classroom_words("texts.csv")[key, ]), ...)
}

worded <- function(key, ...) {
  texts <- wording(key, ...)
  bilingual(texts[1], texts[2])
}

worded_categories <- function(categories) {
  unname(Map(bilingual, labels_of(categories, "en"), labels_of(categories, "zh-TW")))
}

in_chinese <- function(reasoning) {
  phrases <- classroom_words("phrases.csv")
  patterns <- c(rownames(phrases), category_labels("en"))
  replacements <- c(phrases[[1]], category_labels("zh-TW"))
  for (i in seq_along(patterns)) {
    reasoning <- gsub(patterns[i], replacements[i], reasoning, perl = TRUE)
  }
  reasoning
}

worded_reasoning <- function(explanation) {
  shiny::pre(class = "reasoning", bilingual(explanation$text, in_chinese(explanation$text)))
}

worded_verdict <- function(pvalue) {
  worded(if (pvalue > 0.05) "consistent" else "inconsistent")
}
