#include "kernels/avx2.c"
