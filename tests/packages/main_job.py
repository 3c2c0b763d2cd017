import showhand as sh

sim = sh.simulate_hands(1_000_000, seed=1)
print(f"{sim.counts['flush']} flushes, p = {sh.compare_distributions(sim).test.pvalue:.4f}")
