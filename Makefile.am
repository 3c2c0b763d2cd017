ACLOCAL_AMFLAGS = -I build-aux

AM_CPPFLAGS = -I$(srcdir)/src -D_DEFAULT_SOURCE -DTEST_DATA='"$(srcdir)/tests/data"'
AM_CFLAGS = -std=c11 -pthread -Wall -Wextra -Wshadow -fvisibility=hidden \
	$(GSL_CFLAGS) $(CMOCKA_CFLAGS)

lib_LTLIBRARIES = libshowhand.la
libshowhand_la_LDFLAGS = -version-info 3:0:0 -no-undefined
libshowhand_la_LIBADD = $(GSL_LIBS)
include_HEADERS = src/showhand.h
include src/sources.am

pkgconfig_DATA = showhand.pc

# The tests link the objects themselves, since some look behind the public interface.
if HAVE_CMOCKA
check_LTLIBRARIES = tests/c/libsupport.la
tests_c_libsupport_la_SOURCES = tests/c/support.c tests/c/support.h tests/c/oracle.c tests/c/oracle.h \
	tests/c/failing.c tests/c/failing.h
tests_c_libsupport_la_LIBADD = $(libshowhand_la_OBJECTS)
LDADD = tests/c/libsupport.la $(GSL_LIBS) $(CMOCKA_LIBS)
check_PROGRAMS = \
	tests/c/test_audit tests/c/test_cards tests/c/test_count tests/c/test_draw tests/c/test_equity \
	tests/c/test_histories tests/c/test_limit tests/c/test_memory tests/c/test_query \
	tests/c/test_rank tests/c/test_readers tests/c/test_report tests/c/test_simulate \
	tests/c/test_sources tests/c/test_stats tests/c/test_words

AM_LDFLAGS = -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc
TESTS = $(check_PROGRAMS)
endif

EXTRA_DIST = CHANGELOG.md README.md docs scripts/version tests/data

# These two need the whole repository, with the R and Python packages.
.PHONY: bench validate
bench validate:
	$(srcdir)/scripts/$@
