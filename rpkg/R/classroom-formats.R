# Numbers and names as the classroom shows them.

with_commas <- function(numbers, digits = 0) {
  formatC(numbers, format = "f", digits = digits, big.mark = ",", decimal.mark = ".")
}

# Commas for whole numbers that are given as digits.
grouped <- function(digits) {
  gsub("(?<=[0-9])(?=([0-9]{3})+$)", ",", digits, perl = TRUE)
}

fixed <- function(numbers, digits) {
  sprintf("%.*f", digits, numbers)
}

# A number below `least`, which its decimals would hide, gets two significant digits.
showing_small <- function(numbers, digits, least) {
  ifelse(numbers > 0 & numbers < least, sprintf("%#.2g", numbers), with_commas(numbers, digits))
}

shortened <- function(texts, width) {
  ifelse(nchar(texts) > width, paste0(substr(texts, 1, width - 3), "..."), texts)
}
