# Data frames, as the core reads them.

# bit64 keeps each integer in the bits of a double. One that a double would round becomes text.
from_integer64 <- function(values) {
  if (!inherits(values, "integer64")) {
    return(values)
  }
  bytes <- writeBin(as.vector(unclass(values)), raw(), endian = "little")
  digits <- matrix(readBin(bytes, "integer", length(bytes), 2, FALSE, "little"), 4)
  high <- digits[3, ] + 2^16 * (digits[4, ] - 2^16 * (digits[4, ] >= 2^15))
  low <- digits[1, ] + 2^16 * digits[2, ]
  missing <- high == -2^31 & low == 0
  plain <- if (all(missing | abs(high) < 2^21)) high * 2^32 + low else paste0(high, ":", low)
  plain[missing] <- NA
  attributes(plain) <- attributes(unclass(values))
  plain
}

# A named list of plain vectors and lists. A matrix gives a column for each of its own.
columns_of <- function(frame) {
  columns <- lapply(seq_along(frame), function(i) {
    column <- from_integer64(frame[[i]])
    if (is.data.frame(column)) {
      return(columns_of(column))
    }
    if (!is.matrix(column)) {
      return(stats::setNames(list(column), names(frame)[i]))
    }
    places <- seq_len(ncol(column))
    stats::setNames(lapply(places, function(j) column[, j]), paste0(names(frame)[i], places))
  })
  do.call(c, columns)
}

# Empty for a missing value.
text_of <- function(column) {
  if (is.list(column) && !inherits(column, "POSIXlt")) {
    return(vapply(column, function(cell) if (all(is.na(cell))) "" else toString(cell), ""))
  }
  texts <- trimws(as.character(column))
  texts[is.na(column)] <- ""
  texts
}

# The first cells that are filled, however far down, and then empty ones.
sample_cells <- function(column, size = 400) {
  filled <- !is.na(column)
  if (is.character(column) || is.factor(column)) filled <- filled & column != ""
  cells <- text_of(column[utils::head(which(filled), size)])
  c(cells, character(size - length(cells)))
}

as_lines <- function(fields) {
  as_field <- function(texts) {
    texts <- gsub("[\t\r\n]", " ", enc2utf8(texts))
    is_quoted <- startsWith(texts, "\"")
    replace(texts, is_quoted, paste0("\"", gsub("\"", "\"\"", texts[is_quoted]), "\""))
  }
  lines <- do.call(paste, c(lapply(unname(fields), as_field), sep = "\t"))
  charToRaw(paste(c(lines, ""), collapse = "\n"))
}

# A stream of UTF-8, with a line for the header if there is one, and for each row.
rows_stream <- function(columns, header = NULL, rows_in_piece = 1e4) {
  count <- max(0, lengths(columns))
  # How a time is written may depend on the others in its column.
  are_times <- vapply(columns, inherits, NA, "POSIXt")
  columns[are_times] <- lapply(columns[are_times], text_of)
  done <- 0
  read <- function(...) {
    rows <- done + seq_len(min(rows_in_piece, count - done))
    cells <- lapply(columns, function(column) text_of(column[rows]))
    piece <- c(as_lines(header), as_lines(cells))
    header <<- NULL
    done <<- done + length(rows)
    piece
  }
  structure(read, class = "showhand_rows")
}

# A last column numbers the rows, so that none is a blank line.
frame_stream <- function(columns) {
  numbers <- sprintf("#%d", seq_along(columns[[1]]))
  rows_stream(c(columns, list(numbers)), c(names(columns), "row"))
}

# The arguments with which the core reads a data frame as if it were a file.
as_file <- function(columns) {
  list(name = "the data frame", read = frame_stream(columns))
}

card_columns_of <- function(columns) {
  cells <- unlist(lapply(columns, sample_cells), use.names = FALSE)
  core("card_columns", names = names(columns), cells = cells)
}

# A data frame's `cards`, and a `reading` that says where they were.
read_frame <- function(frame) {
  if (!nrow(frame)) {
    return(list(cards = numeric()))
  }
  columns <- columns_of(frame)
  found <- card_columns_of(columns)
  columns <- unname(chosen <- columns[found$columns])
  cards <- if (!found$plain) {
    core("read_hands", preset = "standard", decks = 8, jokers = 4, with = as_file(chosen))$hands
  } else if (any(vapply(columns, is.list, NA))) {
    join_cells <- function(...) unlist(lapply(list(...), as_cards), use.names = FALSE)
    cards_of_list(do.call(Map, c(join_cells, lapply(columns, unname), USE.NAMES = FALSE)))
  } else if (all(vapply(columns, is.numeric, NA))) {
    do.call(cbind, columns)
  } else {
    join_columns(lapply(columns, as.character))
  }
  list(cards = cards, reading = found$reading)
}
