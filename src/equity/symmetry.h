/* The ways to rename the suits that change nothing in a question. */
#ifndef SH_EQUITY_SYMMETRY_H
#define SH_EQUITY_SYMMETRY_H

#include "equity/contenders.h"

/* A set of the 24 renamings. The first bit is the one that renames nothing. */
typedef uint32_t sh_symmetry;

enum { SH_NO_SYMMETRY = 1, SH_RENAMINGS = 24 };

/* For Hold'em and Omaha. */
sh_symmetry sh_symmetry_of(const sh_field *field);

/* Of the packs that the renamings turn into each other, the least stands for all. Returns how many
 * this one stands for, and leaves the renamings that keep it. */
int sh_count_alike(sh_pack pack, sh_symmetry *symmetry);

/* Lists the different packs that the renamings turn this one into, and returns how many. */
int sh_list_alike(sh_pack pack, sh_symmetry symmetry, sh_pack out[SH_RENAMINGS]);

#endif
