/* A tuned scalar loop, as the benchmark's measure of the machine: deals, classifies and tallies
 * five-card hands, and prints how many a second. */
#include <stdint.h>
#include <stdio.h>
#include <time.h>

enum { HANDS = 30000000, STRAIGHT = 7, FLUSH = 8, KINDS = 16 };

int main(void)
{
    static uint8_t is_straight[1 << 13] = {[0x100F] = 1};
    for (int low = 0; low < 9; low++) is_straight[0x1F << low] = 1;
    uint8_t deck[52];
    for (int card = 0; card < 52; card++) deck[card] = (uint8_t)card;

    uint64_t state = 1, counts[KINDS] = {0};
    clock_t start = clock();
    for (int hand = 0; hand < HANDS; hand++) {
        state += 0xA0761D6478BD642F;
        __uint128_t wide = (__uint128_t)state * (state ^ 0xE7037ED1A0B428DB);
        uint64_t bits = (uint64_t)(wide >> 64) ^ (uint64_t)wide, of_rank = 0;
        unsigned ranks = 0, suits = 0, pairs = 0;
        for (unsigned i = 0; i < 5; i++) {
            wide = (__uint128_t)bits * (52 - i);
            bits = (uint64_t)wide;
            uint8_t *other = &deck[i + (unsigned)(wide >> 64)], card = *other;
            *other = deck[i];
            deck[i] = card;
            pairs += of_rank >> (card & ~3U) & 7;
            of_rank += UINT64_C(1) << (card & ~3U);
            ranks |= 1U << (card >> 2);
            suits |= 1U << (card & 3);
        }
        counts[pairs + STRAIGHT * is_straight[ranks] + FLUSH * !(suits & (suits - 1))]++;
    }
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    printf("%.0f hands a second, %.4f with one pair\n", HANDS / seconds, (double)counts[1] / HANDS);
    return 0;
}
