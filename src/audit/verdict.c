#include "audit/verdict.h"

#include <math.h>

void sh_list_test(sh_test_list *list, const sh_audit_test *test, sh_test_standing standing)
{
    list->tests[list->count] = test;
    list->standings[list->count] = standing;
    list->count++;
    list->counted += standing != SH_ONLY_SHOWN && standing != SH_CHECKED;
}

sh_status sh_check_audit_level(double alpha, sh_error *error)
{
    if (alpha > 0 && alpha < 0.5) return SH_OK;
    return SH_REFUSE_AS(error, "audit.bad_level", alpha);
}

double sh_adjust_pvalue(double pvalue, size_t count)
{
    return fmin(1, pvalue * (double)count);
}

/* NULL if no test counts. */
static const sh_audit_test *test_with_least_pvalue(const sh_test_list *list)
{
    const sh_audit_test *worst = NULL;
    for (int t = 0; t < list->count; t++) {
        if (list->standings[t] == SH_ONLY_SHOWN) continue;
        if (!worst || list->tests[t]->pvalue < worst->pvalue) worst = list->tests[t];
    }
    return worst;
}

void sh_judge_part(const sh_test_list *list, size_t part_count, sh_audit_part *part,
                   sh_audit_test *of_parts)
{
    const sh_audit_test *worst = test_with_least_pvalue(list);
    if (!worst) return;
    part->test = worst->name;
    part->pvalue = sh_adjust_pvalue(worst->pvalue, (size_t)list->counted);
    part->adjusted = sh_adjust_pvalue(part->pvalue, part_count);
    if (of_parts->name && part->adjusted >= of_parts->pvalue) return;
    *of_parts = *worst;
    of_parts->name = "parts";
    of_parts->pvalue = part->adjusted;
    of_parts->finding[0] = '\0';
    SH_APPEND(of_parts->finding, "audit.for_part", sh_quote(part->name).text,
              SH_KEPT(worst->finding));
}

static void adjust_tests(const sh_test_list *list, double alpha, sh_audit *audit)
{
    audit->test_count = list->count;
    audit->pvalue = 1;
    audit->worst = -1;
    for (int t = 0; t < list->count; t++) {
        sh_audit_test *test = &audit->tests[t];
        *test = *list->tests[t];
        bool counts = list->standings[t] != SH_ONLY_SHOWN;
        test->adjusted = counts ? sh_adjust_pvalue(test->pvalue, (size_t)list->counted) : NAN;
        if (list->standings[t] == SH_CHECKED) test->adjusted = test->pvalue;
        bool fails = test->adjusted <= alpha;
        if (!fails) test->finding[0] = '\0';
        if (fails && test->adjusted < audit->pvalue) audit->worst = t;
        audit->pvalue = fmin(audit->pvalue, test->adjusted);
    }
}

/* The last such test, or NULL. */
static const sh_audit_test *test_at_floor(const sh_test_list *list)
{
    for (int t = list->count - 1; t >= 0; t--)
        if (list->standings[t] == SH_COUNTED_AT_FLOOR) return list->tests[t];
    return NULL;
}

static void write_verdict(const sh_test_list *list, double alpha, sh_phrase subject,
                          bool is_certain, sh_audit *audit)
{
    const char *passes = list->is_of_throws ? "throws.consistent" : "audit.consistent";
    const char *fails = list->is_of_throws ? "throws.inconsistent" : "audit.inconsistent";
    sh_excerpt pvalue =
        sh_figure("%s %.2g", audit->pvalue < 1e-300 ? "<" : "=", fmax(audit->pvalue, 1e-300));
    if (is_certain)
        SH_APPEND(audit->verdict, "audit.fails_check", subject);
    else
        SH_APPEND(audit->verdict, audit->worst < 0 ? passes : fails, subject, 100 * alpha,
                  pvalue.text);
    if (audit->worst >= 0)
        sh_append_phrase(audit->verdict, sizeof audit->verdict, audit->tests[audit->worst].finding);
    for (int t = 0; t < audit->test_count; t++) {
        if (!audit->tests[t].finding[0] || t == audit->worst) continue;
        SH_APPEND(audit->verdict, "common.semicolon");
        sh_append_phrase(audit->verdict, sizeof audit->verdict, audit->tests[t].finding);
    }
    SH_APPEND(audit->verdict, "common.full_stop");
}

static void note_chance_of_failure(const sh_test_list *list, sh_audit *audit)
{
    if (audit->pvalue < 1e-4) {
        sh_add_audit_note(
            audit, SH_PHRASE(list->is_of_throws ? "throws.beyond_chance" : "audit.beyond_chance"));
        return;
    }
    sh_digits records = sh_grouped((uint64_t)round(1 / audit->pvalue));
    sh_add_audit_note(audit, SH_PHRASE(list->is_of_throws ? "throws.by_chance" : "audit.by_chance",
                                       records.text));
}

bool sh_reach_verdict(const sh_test_list *list, double alpha, sh_phrase subject, sh_audit *audit)
{
    adjust_tests(list, alpha, audit);
    bool fails = audit->worst >= 0;
    if (list->counted == 0 && !fails) {
        SH_APPEND(audit->verdict, "audit.no_test_fits", subject);
        return false;
    }
    const sh_audit_test *undecided = test_at_floor(list);
    if (!fails && undecided) {
        SH_APPEND(audit->verdict, "audit.undecided", 100 * alpha, undecided->name,
                  sh_figure("%.2g", audit->pvalue).text);
        return false;
    }
    bool is_certain = fails && list->standings[audit->worst] == SH_CHECKED;
    write_verdict(list, alpha, subject, is_certain, audit);
    if (fails && !is_certain) note_chance_of_failure(list, audit);
    return !fails;
}

void sh_add_audit_note(sh_audit *audit, sh_phrase note)
{
    sh_append_phrase(audit->notes, sizeof audit->notes, note.text);
    sh_append_phrase(audit->notes, sizeof audit->notes, "\n");
}

void sh_note_audit_gaps(sh_audit *audit, const sh_audit_gap *gaps, size_t count)
{
    sh_phrase list = {""};
    for (size_t i = 0; i < count; i++) {
        if (!gaps[i].applies) continue;
        if (*list.text) SH_APPEND(list.text, "common.semicolon");
        SH_APPEND(list.text, gaps[i].code);
    }
    if (*list.text) sh_add_audit_note(audit, SH_PHRASE("audit.not_tested", list));
}
