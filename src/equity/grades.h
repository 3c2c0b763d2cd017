/* Strengths numbered without gaps, so that they fit 16 bits and can index a table. Grade 0 is no
 * hand at all, and under the standard rules 1 is 7-5-4-3-2. */
#ifndef SH_EQUITY_GRADES_H
#define SH_EQUITY_GRADES_H

#include "equity/rank_patterns.h"

/* A power of two, above the 7,462 different hands of five cards. */
enum { SH_GRADES = 1 << 13 };

typedef struct {
    sh_ranker ranker;
    sh_patterns patterns;             /* of five cards */
    int32_t strengths[SH_GRADES];     /* by grade */
    int16_t suited[SH_ALL_RANKS + 1]; /* the grade of these ranks in one suit, or 0 */
} sh_grades;

/* For rules with plain strengths. It takes under a millisecond. */
void sh_grades_init(sh_grades *grades, const sh_rules *rules);

/* The grade of two hole ranks with five of the board, as if no five were of one suit. */
int16_t sh_unsuited_grade(const sh_grades *grades, sh_rank_sets board, int high, int low);

static inline int sh_level_of_grade(const sh_grades *grades, int grade)
{
    return grades->strengths[grade] >> SH_LEVEL_SHIFT;
}

#endif
