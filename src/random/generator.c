#include "random/generator.h"

#include "base/integers.h"
#include "words/text.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* gsl_rng_types_setup rewrites one shared array on every call. */
static const gsl_rng_type **generator_types;

static void list_generator_types(void)
{
    generator_types = gsl_rng_types_setup();
}

static sh_status find_generator(const char *name, const gsl_rng_type **out, sh_error *error)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, list_generator_types);
    for (const gsl_rng_type **type = generator_types; *type; type++) {
        if (strcmp((*type)->name, name) != 0) continue;
        *out = *type;
        return SH_OK;
    }
    return SH_REFUSE_AS(error, "shard.unknown_generator", sh_quote(name).text);
}

/* GSL does not say how much of a seed a generator keeps. Most keep as many bits as they put out,
 * and none relies on more than 32. These differ. */
static uint64_t greatest_seed_of(const gsl_rng_type *type)
{
    static const struct {
        const char *prefix;
        uint64_t greatest;
    } exceptions[] = {{"ranlxs", INT32_MAX}, {"ranlxd", INT32_MAX}, {"ranlux", INT32_MAX - 85},
                      {"ran3", 161803398},   {"slatec", 7},         {"ranmar", 900000000},
                      {"gfsr4", INT32_MAX}};
    for (size_t i = 0; i < SH_COUNT_OF(exceptions); i++)
        if (strncmp(type->name, exceptions[i].prefix, strlen(exceptions[i].prefix)) == 0)
            return exceptions[i].greatest;
    return sh_min_u64(type->max, UINT32_MAX);
}

sh_status sh_greatest_seed(const char *name, uint64_t *out, sh_error *error)
{
    const gsl_rng_type *type = NULL;
    SH_TRY(find_generator(name, &type, error));
    *out = greatest_seed_of(type);
    return SH_OK;
}

/* Some old generators fall into a constant from a few seeds. One outside their range would keep
 * gsl_rng_uniform_int in its loop for ever. */
static bool gets_stuck(gsl_rng *generator, uint64_t seed)
{
    enum { RAN0_MASK = 123459876, TRIES = 32 }; /* for this seed, GSL calls its error handler */
    if (generator->type == gsl_rng_ran0 && seed == RAN0_MASK) return true;
    gsl_rng_set(generator, (unsigned long)seed);
    unsigned long first = gsl_rng_get(generator);
    for (int i = 0; i < TRIES; i++)
        if (gsl_rng_get(generator) != first) return false;
    return true;
}

/* gsl_rng_alloc would call GSL's error handler if memory ran out. */
sh_status sh_generator_init(gsl_rng *generator, const char *name, uint64_t seed, sh_error *error)
{
    *generator = (gsl_rng){0};
    SH_TRY(find_generator(name, &generator->type, error));
    uint64_t greatest = greatest_seed_of(generator->type);
    if (seed > greatest)
        return SH_REFUSE_AS(error, "shard.seed_truncated", name, seed, sh_grouped(greatest).text);
    generator->state = calloc(1, generator->type->size);
    if (!generator->state) return SH_OUT_OF_MEMORY(error);
    if (gets_stuck(generator, seed)) {
        sh_generator_free(generator);
        return SH_REFUSE_AS(error, "shard.seed_stuck", name, seed);
    }
    gsl_rng_set(generator, (unsigned long)seed);
    return SH_OK;
}

void sh_generator_free(gsl_rng *generator)
{
    free(generator->state);
    generator->state = NULL;
}

sh_status sh_fingerprint_stream(const char *name, uint64_t seed, uint64_t *out, sh_error *error)
{
    enum { NUMBERS = 64 }; /* the levels of ranlux share their first 24 */
    gsl_rng generator;
    SH_TRY(sh_generator_init(&generator, name, seed, error));
    *out = 0;
    for (int i = 0; i < NUMBERS; i++) {
        *out = (*out ^ gsl_rng_get(&generator)) * UINT64_C(0x9E3779B97F4A7C15);
        *out ^= *out >> 32;
    }
    sh_generator_free(&generator);
    return SH_OK;
}
