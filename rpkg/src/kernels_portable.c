#include "kernels/portable.c"
