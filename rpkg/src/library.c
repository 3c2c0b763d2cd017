#include "embedded.c"
