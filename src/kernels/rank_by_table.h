/* rank_of_bit for a target that can look up bytes in a table of sixteen. The factor is a de Bruijn
 * sequence: each shift of it has another top nibble. */
LANES_INLINE words rank_of_bit(words bit)
{
    __m128i ranks = _mm_setr_epi8(0, 0, 0, 11, 0, 7, 10, 5, 1, 12, 8, 6, 2, 9, 3, 4);
    return (words)look_up(ranks, bit * 0x9AF0 >> 12);
}
