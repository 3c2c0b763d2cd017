/* A student's answer. */
#include "fuzz.h"

#include "numbers/arithmetic.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    sh_error error = {0};
    sh_arithmetic answer;
    char *text = text_of(data, size);
    if (succeeds(sh_work_out(text, &answer, &error), &error))
        require(sh_mark_answer(&answer, answer.value) == SH_EXACT_ANSWER);
    free(text);
    return 0;
}
