# Simulating on a cluster.

# After an interrupt, a worker still owes the reply to its last shard, and `parallel` would take
# that for the reply to the next call. So each worker is asked to echo a token. If an older reply
# comes in its place, replies are read from the worker's socket and dropped until the token comes.
drain_cluster <- function(cluster) {
  token <- tempfile("showhand")
  for (worker in seq_along(cluster)) {
    one <- cluster[worker]
    reply <- tryCatch(parallel::clusterCall(one, identity, token)[[1]], error = identity)
    while (!identical(reply, token)) reply <- unserialize(cluster[[worker]]$con)$value
  }
}

deal_on <- function(cluster, plan, options) {
  deal <- function(n, skip, ...) showhand::simulate_hands(n, skip = skip, ...)
  environment(deal) <- baseenv() # or this call's variables would travel with it
  drain_cluster(cluster)
  withCallingHandlers(
    parallel::clusterMap(cluster, deal, plan$sizes, plan$skips,
      MoreArgs = options, .scheduling = "dynamic"
    ),
    interrupt = function(cause) drain_cluster(cluster)
  )
}

# `empty` is the run with no hands. Adding to it refuses a shard of another question.
simulate_on <- function(cluster, plan, empty, threads) {
  if (!inherits(cluster, "cluster")) {
    refuse_as("shard.not_a_cluster", type = class(cluster)[1])
  }
  whole <- attr(empty, "shards")
  options <- c(attr(empty, "question"), attr(empty, "shuffling"), list(
    seed = whole$seed, rng = if (nzchar(whole$rng)) whole$rng,
    threads = if (is.null(threads)) 1 else threads
  ))
  runs <- tryCatch(deal_on(cluster, plan, options),
    error = function(cause) refuse_as("shard.cluster_failed", reason = conditionMessage(cause))
  )
  for (i in seq_along(runs)) {
    dealt <- unlist(attr(runs[[i]], "shards")[c("seed", "skip", "n")], use.names = FALSE)
    if (!identical(as.double(dealt), as.double(c(whole$seed, plan$skips[i], plan$sizes[i])))) {
      refuse_as("shard.other_hands", shard = paste("shard", i))
    }
  }
  Reduce(`+`, runs, empty)
}
