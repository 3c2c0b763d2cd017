# %% [markdown]
# # Can you trust the p-value?

# %% [markdown]
# A p-value makes a promise: under a fair deal, it falls below any level only that share of the
# time. The usual chi-square formula keeps the promise in large samples only, and with hands as
# rare as poker's, large means very large.
#
# ## One lucky evening
#
# These counts are close to their expectation, but for one four of a kind. The chi-square formula
# finds that all but impossible. The exact test adds up the chances of all tables that stray as
# far, and is much less surprised.

# %%
import warnings

import matplotlib.pyplot as plt

import showhand as sh

warnings.filterwarnings("ignore", message=".*expect")  # the rough test warns that it is rough
exact = sh.exact_distribution()
evening = dict(zip(exact.counts, [0, 1, 0, 0, 0, 1, 2, 21, 25], strict=True))
rough = sh.gof_test(evening, exact, method="asymptotic")
right = sh.gof_test(evening, exact, method="exact")
rough.pvalue, right.pvalue

# %% [markdown]
# The picture shows why. The true distribution of the statistic is lumpy, with a far heavier tail
# than the smooth curve.

# %%
right.plot()
plt.show()

# %% [markdown]
# ## Testing the test
#
# Deal many fair evenings, and count how often each method raises a false alarm. An honest test
# stays close to the diagonal.

# %%
evenings = [sh.simulate_hands(50, seed=seed) for seed in range(1, 1001)]
levels = [0.001, 0.003, 0.01, 0.03, 0.1]
alarms = {}
for method in ("asymptotic", "exact"):
    pvalues = [sh.gof_test(counts, method=method).pvalue for counts in evenings]
    alarms[method] = [sum(p <= level for p in pvalues) / len(pvalues) for level in levels]
    plt.plot(levels, alarms[method], "o-", label=method)
plt.axline((0, 0), slope=1, color="grey")
plt.gca().set(xlabel="level", ylabel="share of false alarms")
plt.legend()
plt.show()

# %% [markdown]
# ## Power
#
# A large p-value does not show that a deal is fair. Suppose that the ace of spades is missing
# from the deck. The power is the chance that a test of the categories notices.

# %%
short = sh.exact_distribution(dead="As")
sizes = [5e4, 1e5, 2e5, 5e5, 1e6]
power = [sh.gof_power(short, exact, n=n) for n in sizes]
plt.semilogx(sizes, power, "o-")
plt.gca().set(xlabel="hands", ylabel="power", ylim=(0, 1))
plt.show()

# %% [markdown]
# It takes far more hands than anyone plays in an evening, since only the straights and
# the high cards feel the loss. Counting each card would show it much sooner. A test
# sees only what it looks at.
#
# ## Exercises
#
# **1.** Now let two aces be missing. How many hands does the test need to notice four times in
# five?
#
# **2.** Which method does the test choose by itself for a small sample, and for a huge one?
#
# ## Solutions
#
# **1.** Fewer than for one ace, but still very many.

# %%
needed = sh.gof_power(sh.exact_distribution(dead="As Ah"), exact, power=0.8)
needed

# %% [markdown]
# **2.** It uses the chi-square formula only where that can be trusted.

# %%
[sh.gof_test(sh.simulate_hands(n, seed=1)).method for n in (100, 1e7)]

# %% [markdown]
# ## Check your results

# %%
figures = {
    "rough": rough.pvalue,
    "right": right.pvalue,
    "alarms": alarms["asymptotic"][0],
    "power": power[-1],
    "needed": needed,
}
figures
