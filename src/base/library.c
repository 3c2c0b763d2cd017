#include "showhand/status.h"

#include <stdlib.h>

const char *sh_version(void)
{
    return SH_VERSION;
}

void sh_free(void *memory)
{
    free(memory);
}
