ACLOCAL_AMFLAGS = -I build-aux

AM_CPPFLAGS = -I$(srcdir)/src -D_DEFAULT_SOURCE -DTEST_DATA='"$(srcdir)/tests/data"'
AM_CFLAGS = -std=c11 -pthread -Wall -Wextra -Wshadow -fvisibility=hidden \
	$(GSL_CFLAGS) $(CMOCKA_CFLAGS)

lib_LTLIBRARIES = libshowhand.la
libshowhand_la_LDFLAGS = -version-info 0:0:0 -no-undefined
libshowhand_la_LIBADD = $(GSL_LIBS)
libshowhand_la_SOURCES = \
	src/audit/audit.c src/audit/battery.c src/audit/battery.h src/audit/counts.c \
	src/audit/record.c src/audit/record.h src/audit/verdict.c src/audit/verdict.h \
	src/base/decimal.c src/base/decimal.h src/base/error.c src/base/error.h \
	src/base/integers.c src/base/integers.h src/base/library.c src/base/markup.c \
	src/base/markup.h src/base/simd.c src/base/simd.h src/base/text.c src/base/text.h \
	src/base/utf8.c src/base/utf8.h src/cards/card.c src/cards/card.h src/cards/categories.c \
	src/cards/deck.c src/cards/deck.h src/cards/notation.c src/cards/notation.h \
	src/cards/rules.c src/cards/rules.h src/cards/rules_in_words.c src/cards/view.c \
	src/cards/view.h src/count/count.c src/count/enumerate.c src/count/explain_count.c \
	src/count/states.c src/count/states.h src/count/walk.c src/count/walk.h \
	src/draw/absorption.c src/draw/absorption.h src/draw/analysis.c src/draw/bankroll.c \
	src/draw/game.c src/draw/paytable.c src/draw/paytable.h src/draw/play.c \
	src/draw/strategy.c src/draw/strategy.h src/equity/alias.c src/equity/alias.h \
	src/equity/classes.c src/equity/classes.h src/equity/deals.c src/equity/deals.h \
	src/equity/equity.c src/equity/field.c src/equity/field.h src/equity/holding.c \
	src/equity/hole.c src/equity/hole.h src/equity/list_range.c src/equity/matchups.c \
	src/equity/matchups.h src/equity/pack.h src/equity/patterns.c src/equity/patterns.h \
	src/equity/range.c src/equity/range.h src/equity/runouts.c src/equity/runouts.h \
	src/equity/sampler.c src/equity/sampler.h src/equity/standing.c src/equity/standing.h \
	src/equity/symmetry.c src/equity/symmetry.h src/equity/unions.c src/equity/unions.h \
	src/kernels/all.h src/kernels/avx2.c src/kernels/avx512.c src/kernels/batch.c \
	src/kernels/deal.h src/kernels/dealer.c src/kernels/dispatch.c src/kernels/kernels.h \
	src/kernels/lanes.h src/kernels/portable.c src/kernels/rank_by_table.h \
	src/kernels/rank_sets.h src/kernels/showdown.h src/kernels/tally_fives.h \
	src/kernels/tally_plain.h src/kernels/tally_regular.h src/kernels/weigh.h \
	src/limit/betting.c src/limit/betting.h src/limit/choice.c src/limit/choice.h \
	src/limit/condition.c src/limit/condition.h src/limit/deal.c src/limit/deal.h \
	src/limit/decide.c src/limit/facets.c src/limit/facets.h src/limit/history.c \
	src/limit/history.h src/limit/match.c src/limit/policy.c src/limit/policy.h \
	src/limit/policy_file.c src/limit/presets.c src/limit/review.c src/limit/situation.c \
	src/limit/situation.h src/limit/tune.c src/limit/win_rate.c src/limit/win_rate.h \
	src/random/generator.c src/random/generator.h src/random/shuffle.c src/random/shuffle.h \
	src/random/shuffle_odds.c src/random/streams.c src/random/streams.h src/random/variates.c \
	src/random/variates.h src/rank/category.c src/rank/category.h src/rank/description.c \
	src/rank/explain_hand.c src/rank/given.c src/rank/given.h src/rank/hands.c \
	src/rank/ranker.c src/rank/ranker.h src/rank/showdown.c src/rank/strength.c \
	src/rank/strength.h src/rank/tally.c src/rank/tally.h src/rank/weigh.c src/rank/weigh.h \
	src/records/cells.c src/records/layout.c src/records/layout.h src/records/lines.c \
	src/records/lines.h src/records/read_counts.c src/records/read_hands.c src/records/row.c \
	src/run/run.c src/run/run.h src/simulate/blocks.c src/simulate/shard.c \
	src/simulate/shard.h src/simulate/shuffled.c src/simulate/simulate.c src/simulate/source.h \
	src/simulate/trace.c src/stats/bracket.c src/stats/compare.c src/stats/endings.c \
	src/stats/endings.h src/stats/exact.c src/stats/exact.h src/stats/exact_tail.c \
	src/stats/gof.c src/stats/interval.c src/stats/interval.h src/stats/log_tail.c \
	src/stats/monte_carlo.c src/stats/monte_carlo.h src/stats/pool.c src/stats/power.c \
	src/stats/special.c src/stats/special.h src/stats/statistic.c src/stats/statistic.h \
	src/stats/table.c src/stats/table.h src/stats/tail_problem.c

include_HEADERS = src/showhand.h
pkginclude_HEADERS = \
	src/showhand/audit.h src/showhand/cards.h src/showhand/distribution.h src/showhand/draw.h \
	src/showhand/equity.h src/showhand/explain.h src/showhand/hands.h src/showhand/holding.h \
	src/showhand/limit.h src/showhand/records.h src/showhand/rules.h src/showhand/shuffles.h \
	src/showhand/simulate.h src/showhand/stats.h src/showhand/status.h

pkgconfig_DATA = showhand.pc

# The tests link the objects themselves, since some look behind the public interface.
if HAVE_CMOCKA
check_LTLIBRARIES = tests/c/libsupport.la
tests_c_libsupport_la_SOURCES = tests/c/support.c tests/c/support.h tests/c/oracle.c tests/c/oracle.h
tests_c_libsupport_la_LIBADD = $(libshowhand_la_OBJECTS)
LDADD = tests/c/libsupport.la $(GSL_LIBS) $(CMOCKA_LIBS)
check_PROGRAMS = \
	tests/c/test_cards tests/c/test_count tests/c/test_equity tests/c/test_limit \
	tests/c/test_memory tests/c/test_rank tests/c/test_simulate tests/c/test_stats

tests_c_test_memory_LDFLAGS = -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc
TESTS = $(check_PROGRAMS)
endif

EXTRA_DIST = src/limit/default_limits.inc README.md docs tests/data

# These two need the whole repository, with the R and Python packages.
.PHONY: bench validate
bench validate:
	$(srcdir)/scripts/$@
