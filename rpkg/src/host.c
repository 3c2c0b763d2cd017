/* R's side of the binding: .Call(C_call, routine, arguments, progress) gives the results as a list,
 * or a failure as three strings: its message, its code and its phrase.
 *
 * R leaves by a long jump on an interrupt or an error. What the call holds is released all the
 * same, and a jump from a callback is held back until the library call has returned. */
#include "front/front.h"

#include "base/utf8.h"

#include <R_ext/Rdynload.h>
#include <R_ext/Riconv.h>
#include <R_ext/Visibility.h>
#include <Rinternals.h>

#include <errno.h>
#include <limits.h>
#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

enum { MOST_RESULTS = 64 };

typedef struct {
    front_call call; /* first, so that one pointer is the other */
    const char *routine;
    SEXP arguments, progress, results, result_names, held_jump;
    int result_count;
    double done;
    const char *question;
    char *answer;
    size_t place; /* of the file that is being read */
    SEXP piece;   /* a list that protects the last piece of it */
    bool jumped;
} r_call;

static r_call *r_of(front_call *call)
{
    return (r_call *)call;
}

/* In the C locale, R would escape the bytes of text that is UTF-8 already. */
static const char *utf8_of(SEXP string)
{
    if (string == NA_STRING) return NULL;
    cetype_t encoding = Rf_getCharCE(string);
    const char *text = CHAR(string);
    bool is_utf8 = encoding != CE_LATIN1 && sh_is_utf8(text, text + LENGTH(string));
    return is_utf8 || encoding == CE_BYTES ? text : Rf_translateCharUTF8(string);
}

static const void *texts_of(front_call *call, SEXP strings)
{
    R_xlen_t count = XLENGTH(strings);
    const char **texts = front_allocate(call, (size_t)count, sizeof *texts);
    for (R_xlen_t i = 0; texts && i < count; i++) {
        texts[i] = utf8_of(STRING_ELT(strings, i));
        if (i % 0x10000 == 0xFFFF) R_CheckUserInterrupt();
    }
    return (const void *)texts;
}

static sh_hands view_of(front_call *call, SEXP object)
{
    switch (TYPEOF(object)) {
    case LGLSXP: return (sh_hands){LOGICAL_RO(object), SH_INT32_WITH_NA, .row_stride = sizeof(int)};
    case INTSXP: return (sh_hands){INTEGER_RO(object), SH_INT32_WITH_NA, .row_stride = sizeof(int)};
    case REALSXP: return (sh_hands){REAL_RO(object), SH_DOUBLE, .row_stride = sizeof(double)};
    case RAWSXP: return (sh_hands){RAW_RO(object), SH_UINT8, .row_stride = 1};
    case STRSXP: return (sh_hands){texts_of(call, object), SH_TEXT, .row_stride = sizeof(char *)};
    default: return (sh_hands){0};
    }
}

static SEXP argument_named(SEXP arguments, const char *name)
{
    SEXP names = Rf_getAttrib(arguments, R_NamesSymbol);
    for (R_xlen_t i = 0; i < Rf_xlength(names); i++)
        if (strcmp(CHAR(STRING_ELT(names, i)), name) == 0) return VECTOR_ELT(arguments, i);
    return R_NilValue;
}

front_value host_argument(front_call *call, const char *name)
{
    SEXP object = argument_named(r_of(call)->arguments, name);
    if (Rf_isNull(object)) return (front_value){FRONT_NOTHING, {0}, "NULL"};
    front_value value = {FRONT_OTHER, view_of(call, object),
                         Rf_type2char((SEXPTYPE)TYPEOF(object))};
    if (Rf_isFactor(object)) value.type_name = "a factor";
    if (!value.view.data || Rf_isFactor(object)) return value;
    value.view.rows = (size_t)XLENGTH(object);
    value.view.cards = 1;
    if (Rf_isLogical(object)) {
        value.shape = value.view.rows == 1 ? FRONT_FLAG : FRONT_OTHER;
    } else if (Rf_isMatrix(object) && !Rf_isString(object)) {
        value.shape = FRONT_MATRIX;
        value.view.rows = (size_t)Rf_nrows(object);
        value.view.cards = (size_t)Rf_ncols(object);
        value.view.card_stride = value.view.row_stride * Rf_nrows(object);
    } else {
        value.shape = value.view.rows == 1 ? FRONT_SCALAR : FRONT_VECTOR;
    }
    return value;
}

const char *host_key(front_call *call, size_t place)
{
    SEXP names = Rf_getAttrib(r_of(call)->arguments, R_NamesSymbol);
    return place < (size_t)Rf_xlength(names) ? CHAR(STRING_ELT(names, (R_xlen_t)place)) : NULL;
}

/* Returns the object, which the results protect from now on. */
static SEXP put_object(front_call *call, const char *name, SEXP object)
{
    r_call *r = r_of(call);
    SET_VECTOR_ELT(r->results, r->result_count, object);
    SET_STRING_ELT(r->result_names, r->result_count++, Rf_mkChar(name));
    return object;
}

void host_put_number(front_call *call, const char *name, double number)
{
    put_object(call, name, Rf_ScalarReal(number));
}

void host_put_whole(front_call *call, const char *name, int64_t number)
{
    host_put_number(call, name, (double)number);
}

/* Where a double would round a count, all go with their digits. */
void host_put_counts(front_call *call, const char *name, const uint64_t *counts, size_t count)
{
    SEXP numbers = put_object(call, name, Rf_allocVector(REALSXP, (R_xlen_t)count));
    bool rounded = false;
    for (size_t i = 0; i < count; i++) {
        REAL(numbers)[i] = (double)counts[i];
        rounded |= counts[i] > UINT64_C(1) << 53;
    }
    if (!rounded) return;
    SEXP digits = put_object(call, "digits", Rf_allocVector(STRSXP, (R_xlen_t)count));
    for (size_t i = 0; i < count; i++) {
        char text[24];
        snprintf(text, sizeof text, "%" PRIu64, counts[i]);
        SET_STRING_ELT(digits, (R_xlen_t)i, Rf_mkChar(text));
    }
}

void host_put_texts(front_call *call, const char *name, const char *const *texts, size_t count)
{
    SEXP strings = put_object(call, name, Rf_allocVector(STRSXP, (R_xlen_t)count));
    for (size_t i = 0; i < count; i++)
        SET_STRING_ELT(strings, (R_xlen_t)i, Rf_mkCharCE(texts[i], CE_UTF8));
}

void host_put_text(front_call *call, const char *name, const char *text)
{
    host_put_texts(call, name, &text, 1);
}

/* Filling a large fresh vector in small pages costs about as much in page faults as ranking its
 * hands does. NumPy gives the same advice for its own arrays. */
static void prefer_huge_pages(char *data, size_t bytes)
{
#ifdef MADV_HUGEPAGE
    const size_t huge_page = 1 << 21;
    size_t lead = (huge_page - (uintptr_t)data % huge_page) % huge_page;
    if (bytes >= 2 * huge_page)
        madvise(data + lead, (bytes - lead) / huge_page * huge_page, MADV_HUGEPAGE);
#else
    (void)data, (void)bytes;
#endif
}

sh_hands_out host_put_array(front_call *call, const char *name, sh_element element, size_t rows,
                            size_t columns)
{
    sh_hands_out out = {NULL, element, 1, rows, call->origin};
    if (columns && rows > INT_MAX) {
        FRONT_REFUSE_AS(call, "file.matrix_too_long", INT_MAX, rows);
        return out;
    }
    SEXPTYPE type = element == SH_DOUBLE ? REALSXP : RAWSXP;
    if (element == SH_INT32) type = INTSXP;
    SEXP array = put_object(call, name,
                            columns ? Rf_allocMatrix(type, (int)rows, (int)columns)
                                    : Rf_allocVector(type, (R_xlen_t)rows));
    if (type == REALSXP) out.data = REAL(array);
    if (type == INTSXP) out.data = INTEGER(array);
    if (type == RAWSXP) out.data = RAW(array);
    if (type == INTSXP) prefer_huge_pages(out.data, (size_t)XLENGTH(array) * sizeof(int));
    return out;
}

void host_leave(front_call *call)
{
    (void)call;
}

void host_return(front_call *call)
{
    (void)call;
}

static SEXP poll_r(void *context)
{
    r_call *r = context;
    R_CheckUserInterrupt();
    if (Rf_isNull(r->progress)) return R_NilValue;
    SEXP done = PROTECT(Rf_ScalarReal(r->done));
    Rf_eval(PROTECT(Rf_lang2(r->progress, done)), R_BaseEnv);
    UNPROTECT(2);
    return R_NilValue;
}

static void hold_jump(void *landing, Rboolean jumping)
{
    if (jumping) longjmp(*(jmp_buf *)landing, 1);
}

/* Returns false if R has tried to jump out. */
static bool run_r(r_call *r, SEXP (*work)(void *))
{
    jmp_buf landing;
    if (setjmp(landing))
        r->jumped = true;
    else
        R_UnwindProtect(work, r, hold_jump, &landing, r->held_jump);
    return !r->jumped;
}

static bool report_progress(double done, void *context)
{
    r_of(context)->done = done;
    return run_r(context, poll_r);
}

static SEXP ask_r(void *context)
{
    r_call *r = context;
    SEXP question = PROTECT(Rf_mkString(r->question));
    SEXP asking = PROTECT(Rf_lang2(argument_named(r->arguments, "ask"), question));
    const char *answer = utf8_of(Rf_asChar(PROTECT(Rf_eval(asking, R_BaseEnv))));
    snprintf(r->answer, FRONT_ANSWER_SIZE, "%s", answer ? answer : "NA");
    UNPROTECT(3);
    return R_NilValue;
}

bool host_ask(front_call *call, const char *question, char answer[FRONT_ANSWER_SIZE])
{
    r_of(call)->question = question;
    r_of(call)->answer = answer;
    return run_r(r_of(call), ask_r);
}

static SEXP read_r(void *context)
{
    r_call *r = context;
    R_CheckUserInterrupt();
    SEXP place = PROTECT(Rf_ScalarReal((double)r->place + 1));
    SEXP reading = PROTECT(Rf_lang2(argument_named(r->arguments, "read"), place));
    SEXP piece = SET_VECTOR_ELT(r->piece, 0, Rf_eval(reading, R_BaseEnv));
    if (!Rf_isNull(piece) && TYPEOF(piece) != RAWSXP) Rf_error("not a piece of a file");
    UNPROTECT(2);
    return R_NilValue;
}

bool host_read(front_call *call, size_t place, front_piece *out)
{
    r_call *r = r_of(call);
    r->place = place;
    if (!run_r(r, read_r)) return false;
    SEXP piece = VECTOR_ELT(r->piece, 0);
    *out = (front_piece){NULL, (size_t)Rf_xlength(piece)};
    if (!Rf_isNull(piece)) out->bytes = out->length ? (const char *)RAW_RO(piece) : "";
    return true;
}

static SEXP dispatch(void *context)
{
    front_dispatch(context, r_of(context)->routine);
    return R_NilValue;
}

static void finish(void *context)
{
    front_finish(context);
}

static SEXP failure_of(const sh_error *error)
{
    const char *const texts[] = {error->message, error->code ? error->code : "", error->phrase};
    SEXP failure = PROTECT(Rf_allocVector(STRSXP, SH_COUNT_OF(texts)));
    for (size_t i = 0; i < SH_COUNT_OF(texts); i++)
        SET_STRING_ELT(failure, (R_xlen_t)i, Rf_mkCharCE(texts[i], CE_UTF8));
    UNPROTECT(1);
    return failure;
}

static SEXP call_routine(SEXP routine, SEXP arguments, SEXP progress)
{
    if (!Rf_isString(routine) || XLENGTH(routine) != 1 || TYPEOF(arguments) != VECSXP)
        Rf_error("not a routine and its arguments");
    r_call r = {.call = {.origin = 1, .run = {1, report_progress, &r}},
                .routine = CHAR(STRING_ELT(routine, 0)),
                .arguments = arguments,
                .progress = progress};
    r.results = PROTECT(Rf_allocVector(VECSXP, MOST_RESULTS));
    r.result_names = PROTECT(Rf_allocVector(STRSXP, MOST_RESULTS));
    r.held_jump = PROTECT(R_MakeUnwindCont());
    r.piece = PROTECT(Rf_allocVector(VECSXP, 1));
    R_ExecWithCleanup(dispatch, &r, finish, &r);
    if (r.jumped) R_ContinueUnwind(r.held_jump);
    Rf_setAttrib(r.results, R_NamesSymbol, r.result_names);
    SEXP answer =
        front_ok(&r.call) ? Rf_lengthgets(r.results, r.result_count) : failure_of(&r.call.error);
    UNPROTECT(4);
    return answer;
}

static void close_decoder(SEXP decoder)
{
    if (R_ExternalPtrAddr(decoder)) Riconv_close(R_ExternalPtrAddr(decoder));
    R_ClearExternalPtr(decoder);
}

/* R's iconv() keeps no state from one piece to the next, but its C interface does. Gives NULL if
 * there is no such encoding. */
static SEXP open_decoder(SEXP encoding)
{
    SEXP decoder = PROTECT(R_MakeExternalPtr(NULL, R_NilValue, R_NilValue));
    R_RegisterCFinalizer(decoder, close_decoder);
    void *state = Riconv_open("UTF-8", CHAR(Rf_asChar(encoding)));
    bool is_known = (intptr_t)state != -1;
    if (is_known) R_SetExternalPtrAddr(decoder, state);
    UNPROTECT(1);
    return is_known ? decoder : R_NilValue;
}

/* Gives the text in UTF-8 and the number of bytes left for the next piece, or NULL if the bytes
 * are not in the encoding. */
static SEXP decode_piece(SEXP decoder, SEXP piece)
{
    enum { MOST_GROWTH = 4 };
    const char *bytes = (const char *)RAW_RO(piece);
    size_t left = (size_t)XLENGTH(piece), size = MOST_GROWTH * (left + 1), room = size;
    SEXP text = PROTECT(Rf_allocVector(RAWSXP, (R_xlen_t)size));
    char *end = (char *)RAW(text);
    bool failed = Riconv(R_ExternalPtrAddr(decoder), &bytes, &left, &end, &room) == (size_t)-1;
    bool is_wrong = failed && errno == EILSEQ;
    SEXP found = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"text", "left", ""}));
    SET_VECTOR_ELT(found, 0, Rf_xlengthgets(text, (R_xlen_t)(size - room)));
    SET_VECTOR_ELT(found, 1, Rf_ScalarReal((double)left));
    UNPROTECT(2);
    return is_wrong ? R_NilValue : found;
}

attribute_visible void R_init_showhand(DllInfo *library)
{
    static const R_CallMethodDef routines[] = {
        {"call", (DL_FUNC)(void (*)(void))call_routine, 3},
        {"open_decoder", (DL_FUNC)(void (*)(void))open_decoder, 1},
        {"decode_piece", (DL_FUNC)(void (*)(void))decode_piece, 2},
        {0}};
    R_registerRoutines(library, NULL, routines, NULL, NULL);
    R_useDynamicSymbols(library, FALSE);
    R_forceSymbols(library, TRUE);
    front_tame_gsl();
}
