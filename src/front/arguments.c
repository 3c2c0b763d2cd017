/* Plain arguments: flags, numbers and text. */
#include "front/front.h"

#include "cards/view.h"
#include "words/text.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>

front_value front_argument(front_call *call, const char *name)
{
    if (!front_ok(call)) return (front_value){FRONT_NOTHING, {0}, "nothing"};
    return host_argument(call, call->prefix ? sh_figure("%s%s", call->prefix, name).text : name);
}

/* `wanted` is a phrase. */
void front_refuse_type(front_call *call, const char *name, const front_value *value,
                       const char *wanted)
{
    if (!front_ok(call)) return;
    call->wrong_type = true;
    if (value->shape == FRONT_SCALAR && value->view.element == SH_TEXT &&
        *(const char *const *)value->view.data)
        FRONT_REFUSE_AS(call, "argument.is_text", name, SH_KEPT(wanted),
                        sh_quote(*(const char *const *)value->view.data).text);
    else if (value->shape == FRONT_SCALAR && value->view.element != SH_TEXT)
        FRONT_REFUSE_AS(call, "argument.is_number", name, SH_KEPT(wanted),
                        sh_figure("%.15g", sh_number_at(&value->view, 0, 0)).text);
    else if (value->shape == FRONT_VECTOR)
        FRONT_REFUSE_AS(call, "argument.is_vector", name, SH_KEPT(wanted), value->view.rows,
                        value->type_name);
    else
        FRONT_REFUSE_AS(call, "argument.wrong_type", name, SH_KEPT(wanted), value->type_name);
}

bool front_has(front_call *call, const char *name)
{
    return front_argument(call, name).shape != FRONT_NOTHING;
}

bool front_flag(front_call *call, const char *name, bool otherwise)
{
    front_value value = front_argument(call, name);
    if (value.shape == FRONT_FLAG && !isnan(sh_number_at(&value.view, 0, 0)))
        return sh_number_at(&value.view, 0, 0) != 0;
    if (value.shape != FRONT_NOTHING)
        front_refuse_type(call, name, &value, SH_FIXED("argument.flag"));
    return otherwise;
}

static double required_number(front_call *call, const char *name)
{
    front_value value = front_argument(call, name);
    bool is_number = value.shape == FRONT_SCALAR && value.view.element != SH_TEXT;
    double number = is_number || value.shape == FRONT_FLAG ? sh_number_at(&value.view, 0, 0) : 0;
    if (isnan(number)) FRONT_REFUSE_AS(call, "common.missing", sh_option_phrase(name));
    if (!is_number) front_refuse_type(call, name, &value, SH_FIXED("argument.number"));
    return number;
}

double front_number(front_call *call, const char *name, double otherwise)
{
    return front_has(call, name) ? required_number(call, name) : otherwise;
}

uint64_t front_whole(front_call *call, const char *name, uint64_t least, uint64_t greatest)
{
    double number = required_number(call, name);
    if (!(number >= (double)least && number <= (double)greatest && number == floor(number)))
        FRONT_REFUSE_AS(call, "common.not_in_whole_range", sh_option_phrase(name), least,
                        sh_grouped(greatest).text, sh_figure("%.16g", number).text);
    return front_ok(call) ? (uint64_t)number : least;
}

uint64_t front_whole_or(front_call *call, const char *name, uint64_t least, uint64_t greatest,
                        uint64_t otherwise)
{
    return front_has(call, name) ? front_whole(call, name, least, greatest) : otherwise;
}

/* The library knows the range, and names it. */
int front_int(front_call *call, const char *name, int otherwise)
{
    double number = front_number(call, name, otherwise);
    if (number != floor(number))
        FRONT_REFUSE_AS(call, "common.not_whole", sh_option_phrase(name),
                        sh_figure("%.15g", number).text);
    if (fabs(number) > INT_MAX)
        FRONT_REFUSE_AS(call, "common.far_out_of_range", sh_option_phrase(name),
                        sh_figure("%.15g", number).text);
    return front_ok(call) ? (int)number : otherwise;
}

const char *front_required_text(front_call *call, const char *name)
{
    front_value value = front_argument(call, name);
    if (value.shape != FRONT_SCALAR || value.view.element != SH_TEXT) {
        front_refuse_type(call, name, &value, SH_FIXED("argument.string"));
        return "";
    }
    const char *text = *(const char *const *)value.view.data;
    if (!text) FRONT_REFUSE_AS(call, "common.missing", sh_option_phrase(name));
    return text ? text : "";
}

const char *front_text(front_call *call, const char *name, const char *otherwise)
{
    return front_has(call, name) ? front_required_text(call, name) : otherwise;
}

static bool is_list_of(const front_value *value, bool text)
{
    return (value->shape == FRONT_SCALAR || value->shape == FRONT_VECTOR) &&
           ((value->view.element == SH_TEXT) == text || value->view.rows == 0);
}

const char *const *front_texts(front_call *call, const char *name, size_t *count)
{
    front_value value = front_argument(call, name);
    *count = is_list_of(&value, true) ? value.view.rows : 0;
    if (is_list_of(&value, true)) return value.view.data;
    if (value.shape != FRONT_NOTHING)
        front_refuse_type(call, name, &value, SH_FIXED("argument.text"));
    return NULL;
}

const double *front_numbers(front_call *call, const char *name, size_t *count)
{
    front_value value = front_argument(call, name);
    if (!is_list_of(&value, false))
        front_refuse_type(call, name, &value, SH_FIXED("argument.numbers"));
    double *numbers = front_allocate(call, value.view.rows, sizeof *numbers);
    *count = numbers ? value.view.rows : 0;
    for (size_t i = 0; i < *count; i++) numbers[i] = sh_number_at(&value.view, i, 0);
    return numbers;
}

const sh_run *front_threads(front_call *call)
{
    call->run.threads = (int)front_whole_or(call, "threads", 1, SH_MAX_THREADS, 0);
    return &call->run;
}

uint64_t front_seed(front_call *call, const char *rng)
{
    uint64_t seed = front_whole_or(call, "seed", 0, SH_MAX_SEED, 0);
    if (!front_has(call, "seed") && front_has(call, "entropy")) {
        uint64_t entropy = front_whole(call, "entropy", 0, SH_MAX_SEED);
        FRONT_DO(call, sh_choose_seed(rng, entropy, &seed, &call->error));
    }
    if (front_ok(call)) host_put_whole(call, "seed", (int64_t)seed);
    return seed;
}
