#include "numbers/big.h"

#include "base/integers.h"

#include <math.h>
#include <string.h>

enum { LIMB_BITS = 32, BILLION = 1000000000 };

static void trim_big(sh_big *a)
{
    while (a->length > 0 && a->limbs[a->length - 1] == 0) a->length--;
}

static void append_limb(sh_big *a, uint64_t limb)
{
    if (limb == 0) return;
    if (a->length == SH_BIG_LIMBS)
        a->overflowed = true;
    else
        a->limbs[a->length++] = (uint32_t)limb;
}

static void multiply_and_add(sh_big *a, uint32_t factor, uint32_t term)
{
    uint64_t carry = term;
    for (int i = 0; i < a->length; i++, carry >>= LIMB_BITS)
        a->limbs[i] = (uint32_t)(carry += (uint64_t)a->limbs[i] * factor);
    append_limb(a, carry);
    trim_big(a);
}

/* Returns the remainder. */
static inline uint32_t divide_by_limb(sh_big *a, uint32_t divisor)
{
    uint64_t rest = 0;
    for (int i = a->length - 1; i >= 0; i--, rest %= divisor)
        a->limbs[i] = (uint32_t)((rest = rest << LIMB_BITS | a->limbs[i]) / divisor);
    trim_big(a);
    return (uint32_t)rest;
}

static void subtract_big(sh_big *a, const sh_big *b)
{
    uint64_t borrow = 0;
    for (int i = 0; i < a->length; i++) {
        uint64_t difference = (uint64_t)a->limbs[i] - b->limbs[i] - borrow;
        a->limbs[i] = (uint32_t)difference;
        borrow = difference >> 63;
    }
    a->overflowed |= b->overflowed;
    trim_big(a);
}

static int bits_in(const sh_big *a)
{
    return a->length ? (a->length - 1) * LIMB_BITS + sh_highest_bit(a->limbs[a->length - 1]) + 1
                     : 0;
}

static void shift_up(sh_big *a, int bits)
{
    if (bits <= 0 || a->length == 0) return;
    int limbs = bits / LIMB_BITS;
    a->overflowed |= a->length + limbs > SH_BIG_LIMBS;
    if (a->overflowed) return;
    memmove(a->limbs + limbs, a->limbs, (size_t)a->length * sizeof *a->limbs);
    memset(a->limbs, 0, (size_t)limbs * sizeof *a->limbs);
    a->length += limbs;
    multiply_and_add(a, 1U << bits % LIMB_BITS, 0);
}

/* The 64 bits of a number that start at a bit, which may lie below its lowest. */
static uint64_t bits_from(const sh_big *a, int bit)
{
    uint64_t bits = 0;
    for (int i = sh_max(0, bit / LIMB_BITS); i < a->length && i * LIMB_BITS < bit + 64; i++) {
        int shift = i * LIMB_BITS - bit;
        bits |= shift < 0 ? (uint64_t)a->limbs[i] >> -shift : (uint64_t)a->limbs[i] << shift;
    }
    return bits;
}

/* Takes b * digit * 2^(32 * place) from a, which is at least that. */
static void subtract_multiple(sh_big *a, const sh_big *b, uint32_t digit, int place)
{
    uint64_t owed = 0;
    for (int i = 0; i < b->length || owed; i++) {
        if (i < b->length) owed += (uint64_t)b->limbs[i] * digit;
        uint32_t *limb = &a->limbs[place + i], taken = (uint32_t)owed;
        owed = (owed >> LIMB_BITS) + (*limb < taken);
        *limb -= taken;
    }
    trim_big(a);
}

static bool holds_once_more(const sh_big *a, const sh_big *b, int place)
{
    if (a->length != b->length + place) return a->length > b->length + place;
    int i = b->length - 1;
    while (i > 0 && a->limbs[place + i] == b->limbs[i]) i--;
    return a->limbs[place + i] >= b->limbs[i];
}

/* Long division. Each digit is guessed from the divisor's top 32 bits, rounded up, so the guess is
 * never too great, and at most three too small. Leaves the remainder in `a`. `quotient` may be
 * NULL, and is otherwise 0. */
static void divide_big(sh_big *a, const sh_big *b, sh_big *quotient)
{
    int top = bits_in(b) - LIMB_BITS;
    uint64_t divisor = bits_from(b, top) + (top > 0);
    for (int place = a->length - b->length; place >= 0 && divisor; place--) {
        uint32_t digit = (uint32_t)(bits_from(a, top + place * LIMB_BITS) / divisor);
        if (digit) subtract_multiple(a, b, digit, place);
        for (; holds_once_more(a, b, place); digit++) subtract_multiple(a, b, 1, place);
        if (!quotient || !digit) continue;
        quotient->limbs[place] = digit;
        quotient->length = sh_max(quotient->length, place + 1);
    }
}

sh_big sh_big_of_limbs(const uint32_t *limbs, int count)
{
    sh_big a = {.length = count};
    memcpy(a.limbs, limbs, (size_t)count * sizeof *limbs);
    trim_big(&a);
    return a;
}

sh_big sh_big_of(uint64_t number)
{
    return sh_big_of_limbs((uint32_t[]){(uint32_t)number, (uint32_t)(number >> LIMB_BITS)}, 2);
}

sh_big sh_big_read(const char **text)
{
    sh_big a = {0};
    while (**text >= '0' && **text <= '9') {
        uint32_t digits = 0, scale = 1;
        for (; scale < BILLION && **text >= '0' && **text <= '9'; ++*text, scale *= 10)
            digits = 10 * digits + (uint32_t)(**text - '0');
        multiply_and_add(&a, scale, digits);
    }
    return a;
}

sh_big sh_plus(sh_big a, sh_big b)
{
    uint64_t carry = 0;
    a.length = sh_max(a.length, b.length);
    for (int i = 0; i < a.length; i++, carry >>= LIMB_BITS)
        a.limbs[i] = (uint32_t)(carry += (uint64_t)a.limbs[i] + b.limbs[i]);
    append_limb(&a, carry);
    a.overflowed |= b.overflowed;
    return a;
}

sh_big sh_minus(sh_big a, sh_big b)
{
    subtract_big(&a, &b);
    return a;
}

sh_big sh_times(sh_big a, sh_big b)
{
    if (a.length + b.length > SH_BIG_LIMBS) return (sh_big){1, true, {1}};
    sh_big product = {.length = a.length + b.length, .overflowed = a.overflowed || b.overflowed};
    for (int i = 0; i < a.length; i++) {
        uint64_t carry = 0;
        uint32_t *row = product.limbs + i;
        for (int j = 0; j < b.length; j++, carry >>= LIMB_BITS)
            row[j] = (uint32_t)(carry += (uint64_t)a.limbs[i] * b.limbs[j] + row[j]);
        row[b.length] = (uint32_t)carry;
    }
    trim_big(&product);
    return product;
}

sh_big sh_quotient(sh_big a, sh_big b)
{
    sh_big quotient = {.overflowed = a.overflowed || b.overflowed};
    divide_big(&a, &b, &quotient);
    return quotient;
}

void sh_big_scale(sh_big *a, uint64_t factor, uint32_t divisor)
{
    if (factor > UINT32_MAX)
        *a = sh_times(*a, sh_big_of(factor));
    else
        multiply_and_add(a, (uint32_t)factor, 0);
    if (divisor > 1) divide_by_limb(a, divisor);
}

sh_big sh_big_gcd(sh_big a, sh_big b)
{
    while (a.length && b.length) {
        divide_big(&a, &b, NULL);
        if (a.length) divide_big(&b, &a, NULL);
    }
    return sh_plus(a, b);
}

int sh_big_compare(const sh_big *a, const sh_big *b)
{
    int i = sh_max(a->length, b->length) - 1;
    while (i >= 0 && a->limbs[i] == b->limbs[i]) i--;
    if (i < 0) return 0;
    return a->limbs[i] < b->limbs[i] ? -1 : 1;
}

sh_big sh_big_lcm(sh_big a, sh_big b)
{
    return sh_times(a, sh_quotient(b, sh_big_gcd(a, b)));
}

sh_big sh_big_product(int64_t first, int64_t step, int factors)
{
    sh_big a = sh_big_of(1);
    for (int i = 0; i < factors && a.length && !a.overflowed; i++)
        sh_big_scale(&a, (uint64_t)(first + i * step), 1);
    return a;
}

sh_big sh_big_binomial(int64_t n, int k)
{
    sh_big a = sh_big_of(k >= 0 && k <= n);
    for (int i = 0; i < sh_min_i64(k, n - k) && !a.overflowed; i++)
        sh_big_scale(&a, (uint64_t)(n - i), (uint32_t)i + 1);
    return a;
}

int64_t sh_big_as_whole(const sh_big *a)
{
    return a->overflowed || bits_in(a) > 63 ? -1 : (int64_t)bits_from(a, 0);
}

/* The quotient has 62 or 63 bits, of which the last also tells whether anything is left over. So
 * the one rounding, to a double, goes the right way. */
double sh_big_ratio(sh_big a, sh_big b)
{
    if (b.length == 0) return NAN;
    if (a.overflowed && !b.overflowed) return INFINITY;
    int shift = 62 + bits_in(&b) - bits_in(&a);
    shift_up(&a, shift);
    shift_up(&b, -shift);
    sh_big quotient = {.overflowed = a.overflowed || b.overflowed};
    divide_big(&a, &b, &quotient);
    uint64_t bits = (uint64_t)quotient.limbs[1] << LIMB_BITS | quotient.limbs[0] | (a.length > 0);
    return quotient.overflowed ? NAN : ldexp((double)bits, -shift);
}

void sh_write_big(sh_text *text, sh_big number, const char *thousands)
{
    char room[SH_BIG_LIMBS * 10], *end = room + sizeof room, *digits = end;
    do {
        uint32_t nine = divide_by_limb(&number, BILLION);
        for (int i = 0; i < 9; i++, nine /= 10) *--digits = (char)('0' + nine % 10);
    } while (number.length);
    while (digits + 1 < end && *digits == '0') digits++;
    int first = *thousands ? (int)(end - digits - 1) % 3 + 1 : (int)(end - digits);
    sh_write(text, "%.*s", first, digits);
    for (digits += first; digits < end; digits += 3) sh_write(text, "%s%.3s", thousands, digits);
}

void sh_write_fraction(sh_text *text, sh_big a, sh_big b)
{
    sh_big divisor = sh_big_gcd(a, b);
    sh_write_big(text, sh_quotient(a, divisor), "");
    if (sh_big_compare(&b, &divisor) == 0) return;
    sh_write(text, "/");
    sh_write_big(text, sh_quotient(b, divisor), "");
}
