library(showhand)
sim <- simulate_hands(1e6, seed = 1)
writeLines(sprintf("%d flushes, p = %.4f", sim$count[4], compare_distributions(sim)$p.value))
