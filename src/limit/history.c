#include "limit/history.h"

#include "words/text.h"

/* The format has no unlimited stack, but no hand can cost this much. */
enum { STARTING_STACK = 10000 };

static void write_chips(sh_text *text, const char *field, const int *chips, int base, int seats)
{
    sh_write(text, "%s = [", field);
    for (int seat = 0; seat < seats; seat++)
        sh_write(text, "%d%s", base + chips[seat], seat + 1 < seats ? ", " : "]\n");
}

static void write_names(sh_text *text, const char *const *names, int seats)
{
    sh_write(text, "players = [\"");
    for (int seat = 0; seat < seats; seat++) {
        for (const unsigned char *at = (const unsigned char *)names[seat]; *at; at++)
            sh_write(text, *at < ' ' || *at == '"' || *at == '\\' || *at == 0x7F ? "\\u%04X" : "%c",
                     *at);
        sh_write(text, "%s", seat + 1 < seats ? "\", \"" : "\"]\n");
    }
}

static void write_codes(sh_text *text, const sh_code *codes, int count)
{
    for (int i = 0; i < count; i++) sh_write(text, "%s", sh_card_name(sh_card_of_code(codes[i])));
    sh_write(text, "\",\n");
}

/* The last to bet shows first. */
static void write_showdown(sh_text *text, const sh_deal *deal, const sh_betting *betting)
{
    int first = betting->round.bets ? betting->round.makers[betting->round.bets] : 0;
    for (int i = 0; i < deal->seats && sh_count_bits(betting->active) > 1; i++) {
        int seat = (first + i) % deal->seats;
        if (!(betting->active >> seat & 1)) continue;
        sh_write(text, "  \"p%d sm ", seat + 1);
        write_codes(text, deal->holes[seat], 2);
    }
}

static void write_betting(sh_text *text, const sh_deal *deal, const sh_betting *played)
{
    sh_betting betting;
    sh_start_betting(&betting, deal->seats);
    for (const char *at = played->history; at < played->history + played->length; at++) {
        if (*at == '/') {
            int before = sh_board_size(betting.street - 1);
            sh_write(text, "  \"d db ");
            write_codes(text, deal->board + before, sh_board_size(betting.street) - before);
            continue;
        }
        if (*at == 'r')
            sh_write(text, "  \"p%d cbr %d\",\n", betting.actor + 1,
                     sh_round_bet(&betting) + sh_bet_size(betting.street));
        else
            sh_write(text, "  \"p%d %s\",\n", betting.actor + 1, *at == 'f' ? "f" : "cc");
        sh_act(&betting, *at == 'r' ? SH_RAISE : *at == 'f' ? SH_FOLD : SH_CALL);
    }
}

sh_status sh_write_history(const sh_deal *deal, const sh_betting *betting, const char *const *names,
                           const int *payoffs, uint64_t number, char **out, sh_error *error)
{
    static const int none[SH_MAX_PLAYERS] = {0},
                     blinds[SH_MAX_PLAYERS] = {SH_BIG_BLIND / 2, SH_BIG_BLIND};
    sh_text text = {0};
    sh_write(&text, "variant = \"FT\"\n");
    write_chips(&text, "antes", none, 0, deal->seats);
    write_chips(&text, "blinds_or_straddles", blinds, 0, deal->seats);
    sh_write(&text, "small_bet = %d\nbig_bet = %d\n", sh_bet_size(SH_FLOP), sh_bet_size(SH_TURN));
    write_chips(&text, "starting_stacks", none, STARTING_STACK, deal->seats);
    sh_write(&text, "actions = [\n");
    for (int seat = 0; seat < deal->seats; seat++) {
        sh_write(&text, "  \"d dh p%d ", seat + 1);
        write_codes(&text, deal->holes[seat], 2);
    }
    write_betting(&text, deal, betting);
    write_showdown(&text, deal, betting);
    sh_write(&text, "]\nhand = %" PRIu64 "\n", number);
    write_names(&text, names, deal->seats);
    write_chips(&text, "finishing_stacks", payoffs, STARTING_STACK, deal->seats);
    return sh_text_finish(&text, out, error);
}
