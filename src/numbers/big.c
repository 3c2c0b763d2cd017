#include "numbers/big.h"

#include "base/integers.h"

#include <math.h>
#include <string.h>

enum { LIMB_BITS = 32 };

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
static uint32_t divide_by_limb(sh_big *a, uint32_t divisor)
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
    for (; bits > 0; bits -= LIMB_BITS - 1) multiply_and_add(a, 1U << sh_min(bits, 31), 0);
}

/* Long division, a binary digit at a time. Leaves the remainder in `a`. */
static sh_big divide_big(sh_big *a, sh_big b)
{
    sh_big quotient = {.overflowed = a->overflowed || b.overflowed};
    int shift = bits_in(a) - bits_in(&b);
    shift_up(&b, shift);
    for (; shift >= 0; shift--, divide_by_limb(&b, 2)) {
        if (sh_big_compare(a, &b) < 0) continue;
        subtract_big(a, &b);
        quotient.limbs[shift / LIMB_BITS] |= 1U << shift % LIMB_BITS;
        quotient.length = sh_max(quotient.length, shift / LIMB_BITS + 1);
    }
    return quotient;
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
    for (; **text >= '0' && **text <= '9'; ++*text)
        multiply_and_add(&a, 10, (uint32_t)(**text - '0'));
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
    return divide_big(&a, b);
}

sh_big sh_big_gcd(sh_big a, sh_big b)
{
    while (a.length && b.length) {
        divide_big(&a, b);
        if (a.length) divide_big(&b, a);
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

sh_big sh_big_power(int base, int exponent)
{
    sh_big a = sh_big_of(1);
    for (int i = 0; i < exponent; i++) multiply_and_add(&a, (uint32_t)base, 0);
    return a;
}

sh_big sh_big_falling(int n, int k)
{
    sh_big a = sh_big_of(1);
    for (int i = 0; i < k && a.length; i++) multiply_and_add(&a, (uint32_t)(n - i), 0);
    return a;
}

sh_big sh_big_binomial(int n, int k)
{
    sh_big a = sh_big_of(k >= 0 && k <= n);
    for (int i = 0; i < sh_min(k, n - k); i++) {
        multiply_and_add(&a, (uint32_t)(n - i), 0);
        divide_by_limb(&a, (uint32_t)i + 1);
    }
    return a;
}

/* The quotient has 62 or 63 bits, of which the last also tells whether anything is left over. So
 * the one rounding, to a double, goes the right way. */
double sh_big_ratio(sh_big a, sh_big b)
{
    if (b.length == 0) return NAN;
    int shift = 62 + bits_in(&b) - bits_in(&a);
    shift_up(&a, shift);
    shift_up(&b, -shift);
    sh_big quotient = divide_big(&a, b);
    uint64_t bits = (uint64_t)quotient.limbs[1] << LIMB_BITS | quotient.limbs[0] | (a.length > 0);
    return quotient.overflowed ? NAN : ldexp((double)bits, -shift);
}

void sh_write_big(sh_text *text, sh_big number, const char *thousands)
{
    uint16_t groups[SH_BIG_LIMBS * 10 / 3 + 1];
    int count = 0;
    do groups[count++] = (uint16_t)divide_by_limb(&number, 1000);
    while (number.length);
    sh_write(text, "%d", groups[--count]);
    while (count > 0) sh_write(text, "%s%03d", thousands, groups[--count]);
}

void sh_write_fraction(sh_text *text, sh_big a, sh_big b)
{
    sh_big divisor = sh_big_gcd(a, b);
    sh_write_big(text, sh_quotient(a, divisor), "");
    if (sh_big_compare(&b, &divisor) == 0) return;
    sh_write(text, "/");
    sh_write_big(text, sh_quotient(b, divisor), "");
}
