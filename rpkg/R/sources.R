# Files as the core reads them: a plain one by its path, and any other as pieces of UTF-8.
#
# A stream is a function that gives the next piece of bytes, an empty one at the end, or NULL for
# gzip that is damaged. Whatever it opens, it hands a function that closes it to `defer`.

gzip_mark <- as.raw(c(0x1f, 0x8b))
bytes_of_mark <- 16
bytes_in_piece <- 2^18

is_file <- function(file) {
  inherits(file, "connection") || (is.character(file) && length(file) == 1)
}

# For messages.
file_name <- function(file) {
  if (is.character(file)) {
    return(basename(file))
  }
  about <- summary(file)
  is_named <- about$class %in% c("file", "gzfile", "bzfile", "xzfile") && nzchar(about$description)
  if (is_named) basename(about$description) else "the connection"
}

# Text that R cannot convert only makes it warn and stop reading, so a warning is refused.
refusing_warnings <- function(work, name) {
  withCallingHandlers(work, warning = function(cause) {
    refuse_as("file.cannot_read", file = name, reason = conditionMessage(cause))
  })
}

connection_stream <- function(connection, name) {
  is_text <- summary(connection)$text == "text"
  function() {
    refusing_warnings(name = name, if (is_text) {
      charToRaw(paste(c(readLines(connection, 1e4, warn = FALSE), ""), collapse = "\n"))
    } else {
      readBin(connection, "raw", bytes_in_piece)
    })
  }
}

# The first bytes as `head`, and a `stream` with them still unread.
look_into <- function(stream) {
  seen <- raw()
  repeat {
    piece <- stream()
    seen <- c(seen, piece)
    if (!length(piece) || length(seen) >= bytes_of_mark) break
  }
  list(head = utils::head(seen, bytes_of_mark), stream = function() {
    if (!length(seen)) {
      return(if (length(piece)) stream() else piece)
    }
    on.exit(seen <<- raw())
    seen
  })
}

# R takes a gzip file that was cut short as if it ended there. So a mark is packed after a copy of
# it, and comes out again only if all before it was whole.
unpacked <- function(stream, defer) {
  end_mark <- charToRaw("end of the file")
  copy <- tempfile()
  defer(function() unlink(copy))
  writer <- file(copy, "wb")
  tryCatch(while (length(piece <- stream())) writeBin(piece, writer), finally = close(writer))
  packer <- gzfile(copy, "ab")
  writeBin(end_mark, packer)
  close(packer)
  unpacker <- gzfile(copy, "rb")
  defer(function() close(unpacker))
  unpack <- function(size) tryCatch(readBin(unpacker, "raw", size), warning = function(damage) NULL)
  held <- unpack(length(end_mark))
  function() {
    piece <- if (!is.null(held)) unpack(bytes_in_piece)
    if (!length(piece)) {
      return(if (identical(held, end_mark)) piece)
    }
    text <- c(held, piece)
    held <<- text[length(piece) + seq_along(held)]
    `length<-`(text, length(piece))
  }
}

# NULL for UTF-8.
encoding_of <- function(head, name, declared) {
  core("encoding", name = name, text = head, encoding = declared, progress = FALSE)$encoding
}

# A piece may end within a character, whose bytes then wait for the next.
decoded <- function(stream, name, encoding) {
  force(stream)
  decoder <- .Call(C_open_decoder, encoding)
  if (is.null(decoder)) refuse_as("file.no_encoding", encoding = encoding)
  waiting <- raw()
  function() {
    repeat {
      piece <- stream()
      if (is.null(piece) || !length(bytes <- c(waiting, piece))) {
        return(piece)
      }
      found <- if (length(piece)) .Call(C_decode_piece, decoder, bytes)
      if (is.null(found)) refuse_as("file.wrong_encoding", file = name, encoding = encoding)
      waiting <<- utils::tail(bytes, found$left)
      if (length(found$text)) {
        return(found$text)
      }
    }
  }
}

is_gzip <- function(bytes) {
  identical(bytes[1:2], gzip_mark)
}

first_bytes <- function(path) {
  if (!is.character(path) || length(path) != 1 || !utils::file_test("-f", path)) {
    refuse_as("file.not_found", path = name_of(path))
  }
  readBin(path, "raw", bytes_of_mark)
}

# A connection that unpacks by itself would take a file that was cut short as if it ended there.
check_whole <- function(about, name) {
  if (about$class == "gzcon") refuse_as("file.through_gzcon")
  if (about$class == "gzfile" && is_gzip(first_bytes(about$description))) {
    read <- streams_of(list(about$description), name, NULL)
    on.exit(attr(read, "close")())
    while (length(piece <- read(1))) next
    if (is.null(piece)) refuse_as("file.damaged_gzip", file = name)
  }
}

# As in read.csv(), an open connection is read from where it stands, and any other is opened and
# closed. A gzfile() is read by its path, so that damage shows.
opened <- function(source, name, defer) {
  if (is.character(source)) {
    connection <- file(source, "rb", raw = TRUE)
    defer(function() close(connection))
    return(connection)
  }
  if (isOpen(source)) {
    if (!isOpen(source, "read")) refuse_as("file.not_for_reading", file = name)
    check_whole(summary(source), name)
    return(source)
  }
  defer(function() close(source))
  about <- summary(source)
  if (about$class == "gzfile" && is_gzip(first_bytes(about$description))) {
    return(opened(about$description, name, defer))
  }
  refusing_warnings(open(source, "rb"), name)
  source
}

file_stream <- function(source, name, encoding, defer) {
  start <- look_into(connection_stream(opened(source, name, defer), name))
  if (is_gzip(start$head)) start <- look_into(unpacked(start$stream, defer))
  encoding <- encoding_of(start$head, name, encoding)
  if (is.null(encoding)) start$stream else decoded(start$stream, name, encoding)
}

# The argument `read`: the next piece of the file at a place. Only one file is open at a time, and
# the call closes the last.
streams_of <- function(files, names, encoding) {
  current <- 0
  stream <- NULL
  closers <- list()
  defer <- function(closer) closers <<- c(closer, closers)
  close_file <- function() {
    on.exit(closers <<- list())
    for (closer in closers) closer()
  }
  read <- function(place) {
    if (place != current) {
      close_file()
      current <<- place
      stream <<- file_stream(files[[place]], names[[place]], encoding, defer)
    }
    stream()
  }
  structure(read, close = close_file)
}

# The path of a file in UTF-8 that the core can open itself, and NA for any other.
plain_path <- function(path, encoding) {
  if (inherits(path, "connection")) {
    return(NA_character_)
  }
  head <- first_bytes(path)
  if (is_gzip(head) || !is.null(encoding_of(head, file_name(path), encoding))) {
    return(NA_character_)
  }
  # The system opens a path by its bytes in the locale's encoding, so they must stay as they are.
  path <- path.expand(path)
  if (Encoding(path) != "unknown") path <- enc2native(path)
  Encoding(path) <- "bytes"
  path
}

file_arguments <- function(file, encoding) {
  path <- plain_path(file, encoding)
  name <- file_name(file)
  if (is.na(path)) {
    return(list(name = name, read = streams_of(list(file), name, encoding)))
  }
  list(name = name, path = path)
}
