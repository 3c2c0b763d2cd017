# A formula as a question in text. R has parsed it already, so its operators bind as they do in R.
# Only the user's own numbers are looked up and computed here. All else is left to the core.

arithmetic_operators <- c("+", "-", "*", "/", "^", "%/%", "%%")
comparison_operators <- c("==", "!=", "<", "<=", ">", ">=")

is_call_to <- function(expression, names) {
  is.call(expression) && is.name(expression[[1]]) && as.character(expression[[1]]) %in% names
}

# Whether a variable would make sense where a word of the language stands.
could_replace_word <- function(value, in_list) {
  is_number <- is.numeric(value) && !is.object(value)
  (is_number || is.character(value)) && (length(value) == 1 || in_list)
}

# A comparison, like a whole question, must say something of the cards. So a word that is alone in
# it cannot stand for a variable.
with_words_counted <- function(scope, expression) {
  words <- sum(all.vars(expression, unique = FALSE) %in% scope$words)
  scope$has_one_word <- words == 1 && !any(c("has", "points") %in% all.names(expression))
  scope
}

# The numbers or text of a variable. Any other name stays, for the core to read or to refuse.
value_of_name <- function(symbol, scope, in_list = FALSE) {
  name <- as.character(symbol)
  if (name %in% scope$words) {
    value <- if (!scope$has_one_word) tryCatch(get0(name, scope$environment), error = identity)
    if (could_replace_word(value, in_list)) refuse_as("question.two_meanings", name = name)
    return(symbol)
  }
  as_constant(if (nzchar(name)) get0(name, scope$environment), symbol, in_list)
}

# The expression stays if its value is neither numbers nor text.
as_constant <- function(value, expression, in_list) {
  if (!is.numeric(value) && !is.character(value)) {
    return(expression)
  }
  if (length(value) != 1 && !in_list) {
    refuse_as("question.several_values", text = deparse1(expression))
  }
  if (is.numeric(value)) as.double(value) else as.vector(value)
}

# Such as v[2] or options$k, which the language does not have.
picks_from_variable <- function(expression) {
  is_call_to(expression, c("[", "[[", "$"))
}

# NULL unless every index is a number or text, since a formula calls none of the user's functions.
part_of_variable <- function(expression, scope) {
  if (!picks_from_variable(expression)) {
    return(if (is.name(expression)) get0(as.character(expression), scope$environment))
  }
  picker <- as.character(expression[[1]])
  read_index <- if (picker == "$") as.character else function(i) computed(filled_in(i, scope))
  indices <- lapply(as.list(expression)[-(1:2)], read_index)
  if (all(vapply(indices, is.atomic, NA))) {
    do.call(picker, c(list(part_of_variable(expression[[2]], scope)), indices), envir = baseenv())
  }
}

value_of_part <- function(expression, scope, in_list = FALSE) {
  as_constant(part_of_variable(expression, scope), expression, in_list)
}

in_brackets <- function(expression) {
  if (is.call(expression)) call("(", expression) else expression
}

# The elements of the vector after %in%, as a list. A range stays whole unless it is to be `spread`.
elements_of <- function(expression, scope, spread = FALSE) {
  if (is_call_to(expression, c("(", "c"))) {
    return(do.call(c, lapply(unname(as.list(expression)[-1]), elements_of, scope, spread), TRUE))
  }
  if (is_call_to(expression, arithmetic_operators)) {
    operands <- lapply(as.list(expression)[-1], elements_of, scope, spread = TRUE)
    if (all(lengths(operands) == 1)) {
      return(list(filled_in(expression, scope)))
    }
    apply_to <- function(...) as.call(c(expression[[1]], lapply(list(...), in_brackets)))
    return(lapply(.mapply(apply_to, operands, NULL), computed))
  }
  if (is_call_to(expression, ":")) {
    return(elements_of_range(lapply(as.list(expression)[-1], filled_in, scope), spread))
  }
  if (is.name(expression)) {
    return(as.list(value_of_name(expression, scope, in_list = TRUE)))
  }
  if (picks_from_variable(expression)) {
    return(c(list(), value_of_part(expression, scope, in_list = TRUE)))
  }
  list(filled_in(expression, scope))
}

elements_of_range <- function(ends, spread) {
  most_elements <- 500
  numbers <- lapply(ends, computed)
  are_numbers <- all(vapply(numbers, function(end) is.numeric(end) && isTRUE(is.finite(end)), NA))
  if (!spread) {
    if (are_numbers) ends <- range(numbers)
    return(list(call(":", ends[[1]], ends[[2]])))
  }
  if (!are_numbers || abs(numbers[[1]] - numbers[[2]]) >= most_elements) {
    refuse_as("question.range_in_arithmetic")
  }
  as.list(as.double(seq(numbers[[1]], numbers[[2]])))
}

# The value of arithmetic on numbers alone. Any other expression stays as it is.
computed <- function(expression) {
  if (!is_call_to(expression, c("(", arithmetic_operators))) {
    return(expression)
  }
  operands <- lapply(as.list(expression)[-1], computed)
  if (!all(vapply(operands, is.numeric, NA))) {
    return(expression)
  }
  do.call(as.character(expression[[1]]), operands, envir = baseenv())
}

# In text, %in% binds as a comparison does. Brackets keep it as tight as it is in R.
filled_in <- function(expression, scope) {
  if (is.name(expression)) {
    return(value_of_name(expression, scope))
  }
  if (!is.call(expression)) {
    return(expression)
  }
  if (picks_from_variable(expression)) {
    return(value_of_part(expression, scope))
  }
  if (is_call_to(expression, "c")) refuse_as("question.several_values", text = deparse1(expression))
  if (is_call_to(expression, c(comparison_operators, "%in%"))) {
    scope <- with_words_counted(scope, expression)
  }
  if (is_call_to(expression, "%in%") && length(expression) == 3) {
    elements <- as.call(c(as.name("c"), elements_of(expression[[3]], scope)))
    return(call("%in%", filled_in(expression[[2]], scope), elements))
  }
  parts <- lapply(as.list(expression)[-1], filled_in, scope)
  if (is_call_to(expression, c(arithmetic_operators, comparison_operators))) {
    are_tests <- vapply(parts, is_call_to, NA, "%in%")
    parts[are_tests] <- lapply(parts[are_tests], in_brackets)
  }
  filled <- as.call(c(expression[[1]], parts))
  if (length(all.vars(expression))) computed(filled) else filled
}

text_of_expression <- function(expression) {
  paste(trimws(deparse(expression, width.cutoff = 500, control = "digits17")), collapse = " ")
}

# Anything but a formula is passed on, for the core to read or to refuse by name.
as_question <- function(question, name, deck = NULL) {
  if (inherits(question, "showhand_deck")) refuse_as("argument.deck_by_name")
  if (!inherits(question, "formula")) {
    return(question)
  }
  if (length(question) != 2) {
    refuse_as("argument.two_sided_formula", option = name)
  }
  words <- core("words", names = all.vars(question), drawn_from = if (is_source(deck)) deck$text)
  scope <- list(environment = environment(question), words = words$words)
  text_of_expression(filled_in(question[[2]], with_words_counted(scope, question[[2]])))
}
