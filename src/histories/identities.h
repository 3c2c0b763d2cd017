/* Players whom a site knows by an id, and who may change their names, as at PokerNow.
 *
 * While the files are read, such a player has the label " @ id". At the end each gets the name that
 * was used last, or "name @ id" if another has that name too. */
#ifndef SH_HISTORIES_IDENTITIES_H
#define SH_HISTORIES_IDENTITIES_H

#include "showhand/histories.h"

#include "histories/labels.h"

typedef struct {
    const char *name; /* NULL for a label that is no id */
    double time;      /* when it was last used */
    int32_t next;     /* the label of the id that took this one's place, plus 1; or 0 */
    bool is_hero;     /* has had the name that was given for the hero */
} sh_identity;

/* Starts with the labels, the hero or NULL, and zeros. Release `of` with free. */
typedef struct {
    sh_labels *labels;
    const char *hero;
    size_t count;
    sh_identity *of; /* by label */
} sh_identities;

/* `key` is " @ id", and follows `name` directly. */
SH_MUST_CHECK sh_status sh_identify(sh_identities *all, sh_span name, sh_span key, double time,
                                    int32_t *label, sh_error *error);

/* For a player who has logged in, and so got another id. These are the bare ids. */
SH_MUST_CHECK sh_status sh_change_id(sh_identities *all, sh_span before, sh_span after,
                                     sh_error *error);

/* Gives the players of a hand the labels of their latest ids. */
void sh_follow_ids(const sh_identities *all, sh_histories *histories, size_t hand);

static inline const char *sh_name_of_identity(const sh_identities *all, int32_t label)
{
    bool has_name = (size_t)label < all->count && all->of[label].name;
    return has_name ? all->of[label].name : all->labels->texts[label];
}

/* Gives all players the labels of their names. */
SH_MUST_CHECK sh_status sh_name_identities(const sh_identities *all, sh_histories *histories,
                                           sh_error *error);

#endif
