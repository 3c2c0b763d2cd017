library(testthat)
library(showhand)

test_check("showhand")
