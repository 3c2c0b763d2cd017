#include "cards/cell_names.h"

#include "numbers/meant.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

double sh_number_of_cell(const char *name)
{
    sh_ratio ratio;
    return sh_read_ratio(name, &ratio) ? (double)ratio.numerator / (double)ratio.denominator : NAN;
}

double sh_order_of_name(const char *name)
{
    double number = sh_number_of_cell(name + sh_is_rest_cell(name));
    if (isnan(number)) return INFINITY;
    return sh_is_rest_cell(name) ? nextafter(number, *name == '>' ? INFINITY : -INFINITY) : number;
}

sh_cell_name sh_part_of_pair(const char *name, int side)
{
    const char *joint = strstr(name, SH_PAIR_JOINT), *end = name + strlen(name);
    const char *second = joint ? joint + strlen(SH_PAIR_JOINT) : end;
    if (side == 0 && joint) end = joint;
    if (side == 1) name = second;
    sh_cell_name part;
    snprintf(part.text, sizeof part.text, "%.*s", (int)(end - name), name);
    return part;
}

static bool is_pattern_name(const char *name)
{
    return !name[strspn(name, "0123456789-")];
}

/* "9-4" comes before "10-3": of two runs of digits, the shorter is the lesser. */
static int compare_patterns(const char *a, const char *b)
{
    for (;;) {
        size_t length = strcspn(a, "-"), other = strcspn(b, "-");
        int order = length == other ? strncmp(a, b, length) : (length > other) - (length < other);
        if (order || !a[length] || !b[length]) return order ? order : a[length] - b[length];
        a += length + 1;
        b += length + 1;
    }
}

static int compare_plain_names(const char *a, const char *b)
{
    if (is_pattern_name(a) != is_pattern_name(b)) return is_pattern_name(a) ? -1 : 1;
    return is_pattern_name(a) ? compare_patterns(a, b) : strcmp(a, b);
}

static int compare_parts(const char *a, const char *b, int side)
{
    sh_cell_name one = sh_part_of_pair(a, side), other = sh_part_of_pair(b, side);
    if (strcmp(one.text, other.text) == 0) return 0;
    double first = sh_order_of_name(one.text), second = sh_order_of_name(other.text);
    return first != second ? (first > second) - (first < second)
                           : compare_plain_names(one.text, other.text);
}

int sh_compare_cell_names(const char *a, const char *b)
{
    if (!strstr(a, SH_PAIR_JOINT) || !strstr(b, SH_PAIR_JOINT)) return compare_plain_names(a, b);
    int order = compare_parts(a, b, 0);
    return order ? order : compare_parts(a, b, 1);
}
