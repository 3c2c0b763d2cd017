#include "kernels/avx512.c"
