/* The image is the struct, then the index, then the rows. */
#include "limit/image.h"

#include <string.h>

static size_t index_size_of(const sh_policy *policy)
{
    return (size_t)sh_divide_up((uint64_t)policy->count, 64) * sizeof *policy->index;
}

size_t sh_image_size(const sh_policy *policy)
{
    return sizeof *policy + index_size_of(policy) + (size_t)policy->count * sizeof *policy->rows;
}

void sh_write_image(const sh_policy *policy, void *out)
{
    memset(out, 0, sh_image_size(policy));
    sh_policy *head = out;
    *head = *policy;
    head->rows = NULL;
    head->index = NULL;
    if (!policy->count) return;
    memcpy(head + 1, policy->index, index_size_of(policy));
    sh_rule_row *rows = (sh_rule_row *)((char *)(head + 1) + index_size_of(policy));
    for (int row = 0; row < policy->count; row++) rows[row].limits = policy->rows[row].limits;
}

sh_status sh_view_image(const void *image, size_t size, sh_policy *out, sh_error *error)
{
    const sh_policy *head = image;
    if (size < sizeof *head || (uintptr_t)image % _Alignof(sh_policy) != 0 || head->count < 0 ||
        head->count > SH_MAX_POLICY_ROWS || sh_image_size(head) != size)
        return SH_REFUSE_AS(error, "policy.damaged_image");
    *out = *head;
    out->index = (void *)(head + 1);
    out->rows = (sh_rule_row *)((char *)out->index + index_size_of(head));
    return SH_OK;
}
