/* top_bit_index for a target that can look up bytes in a table of sixteen.
 *
 * Each nibble looks up 16 + the index of its top bit within its byte, or 0 if it is empty. The high
 * byte adds 8, which an empty one cannot raise to 16, and the greatest of the four wins. */
LANES_INLINE words top_bit_index(words set)
{
    __m128i low = _mm_setr_epi8(0, 16, 17, 17, 18, 18, 18, 18, 19, 19, 19, 19, 19, 19, 19, 19);
    __m128i high = _mm_setr_epi8(0, 20, 21, 21, 22, 22, 22, 22, 23, 23, 23, 23, 23, 23, 23, 23);
    words in_byte = (words)max_bytes(look_up(low, set & 0x0F0F), look_up(high, set >> 4 & 0x0F0F));
    return (words)max_bytes((bytes)in_byte, (bytes)((in_byte >> 8) + 8)) & 0xF;
}
