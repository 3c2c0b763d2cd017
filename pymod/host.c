/* Python's side of the binding: showhand._core.call(routine, arguments, progress) -> results. */
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "front/front.h"

#include "words/wording.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    front_call call; /* first, so that one pointer is the other */
    PyObject *arguments, *results, *progress;
    PyObject *piece; /* the last that `read` gave */
    PyThreadState *thread;
} python_call;

static python_call *python_of(front_call *call)
{
    return (python_call *)call;
}

/* For a failure of which Python has been told. */
static void give_up(front_call *call)
{
    call->status = SH_CANCELLED;
}

static void release_object(void *object)
{
    Py_DECREF((PyObject *)object);
}

static void release_buffer(void *buffer)
{
    PyBuffer_Release(buffer);
}

static Py_buffer *hold_buffer(front_call *call, PyObject *object, int flags)
{
    Py_buffer *buffer = front_allocate(call, 1, sizeof *buffer);
    if (!buffer) return NULL;
    if (PyObject_GetBuffer(object, buffer, flags) == 0)
        return front_keep(call, buffer, release_buffer);
    give_up(call);
    return NULL;
}

static const char *name_of_type(front_call *call, PyObject *object)
{
    PyObject *name = front_keep(call, PyType_GetName(Py_TYPE(object)), release_object);
    const char *text = name ? PyUnicode_AsUTF8AndSize(name, NULL) : NULL;
    return text ? text : "this";
}

static void view_number(front_call *call, PyObject *number, front_value *value)
{
    double *copy = front_allocate(call, 1, sizeof *copy);
    if (!copy) return;
    *copy = PyFloat_AsDouble(number);
    if (PyErr_Occurred()) {
        PyErr_Clear(); /* an integer beyond every float */
        *copy = HUGE_VAL;
    }
    value->shape = PyBool_Check(number) ? FRONT_FLAG : FRONT_SCALAR;
    value->view = (sh_hands){.data = copy, .element = SH_DOUBLE, .rows = 1, .cards = 1};
}

static const char *text_of(front_call *call, PyObject *string)
{
    Py_ssize_t size = 0;
    const char *text = PyUnicode_AsUTF8AndSize(string, &size);
    if (!text) give_up(call);
    if (text && strlen(text) != (size_t)size)
        FRONT_REFUSE_AS(call, "file.null_character", sh_excerpt_of(text, (size_t)size).text);
    return text;
}

/* A string, or a tuple of strings and None. A tuple cannot change while other threads run. */
static void view_texts(front_call *call, PyObject *object, front_value *value)
{
    bool single = PyUnicode_Check(object);
    size_t count = single ? 1 : (size_t)PyTuple_Size(object);
    const char **texts = front_allocate(call, count, sizeof *texts);
    for (size_t i = 0; front_ok(call) && i < count; i++) {
        PyObject *item = single ? object : PyTuple_GetItem(object, (Py_ssize_t)i);
        if (PyUnicode_Check(item))
            texts[i] = text_of(call, item);
        else if (item != Py_None)
            return;
        if (i % 0x10000 == 0xFFFF && PyErr_CheckSignals() != 0) give_up(call);
    }
    value->shape = single ? FRONT_SCALAR : FRONT_VECTOR;
    value->view = sh_hands_of_text(texts, count);
}

/* The size of a letter such as "l" differs between systems, so only its kind is read from it. */
static bool element_of(const Py_buffer *buffer, sh_element *element)
{
    const char *format = buffer->format ? buffer->format + strspn(buffer->format, "@=<") : "B";
    int width = __builtin_ctz((unsigned)buffer->itemsize | 16);
    if (strlen(format) != 1 || width > 3) return false;
    *element = *format == 'd' ? SH_DOUBLE : (sh_element)(SH_INT8 + 2 * width + (*format < 'a'));
    return strchr("bhilqBHILQd", *format) != NULL;
}

static void view_array(front_call *call, PyObject *object, front_value *value)
{
    static const front_shape shapes[] = {FRONT_SCALAR, FRONT_VECTOR, FRONT_MATRIX};
    Py_buffer *buffer = hold_buffer(call, object, PyBUF_RECORDS_RO);
    sh_hands view = {.rows = 1, .cards = 1};
    if (!buffer || buffer->ndim > 2 || !element_of(buffer, &view.element)) return;
    if (buffer->ndim > 0 && !buffer->shape) return;
    view.data = buffer->buf;
    if (buffer->ndim > 0) view.rows = (size_t)buffer->shape[0];
    if (buffer->ndim > 1) view.cards = (size_t)buffer->shape[1];
    view.card_stride = buffer->itemsize;
    view.row_stride = buffer->itemsize * (Py_ssize_t)view.cards;
    /* An array that lies row by row, as those of ctypes do, need not give its strides. */
    if (buffer->strides && buffer->ndim > 0) view.row_stride = buffer->strides[0];
    if (buffer->strides && buffer->ndim > 1) view.card_stride = buffer->strides[1];
    value->shape = shapes[buffer->ndim];
    value->view = view;
}

front_value host_argument(front_call *call, const char *name)
{
    PyObject *object = PyDict_GetItemString(python_of(call)->arguments, name);
    if (!object || object == Py_None) return (front_value){FRONT_NOTHING, {0}, "None"};
    front_value value = {FRONT_OTHER, {0}, name_of_type(call, object)};
    if (PyLong_Check(object) || PyFloat_Check(object))
        view_number(call, object, &value);
    else if (PyUnicode_Check(object) || PyTuple_Check(object))
        view_texts(call, object, &value);
    else if (PyObject_CheckBuffer(object) && !PyBytes_Check(object))
        view_array(call, object, &value);
    return front_ok(call) ? value : (front_value){FRONT_NOTHING, {0}, "None"};
}

const char *host_key(front_call *call, size_t place)
{
    PyObject *key = NULL;
    Py_ssize_t position = 0;
    for (size_t i = 0; i <= place; i++)
        if (!PyDict_Next(python_of(call)->arguments, &position, &key, NULL)) return NULL;
    return text_of(call, key);
}

/* Takes over the reference, which is NULL after an error. */
static void put_object(front_call *call, const char *name, PyObject *object)
{
    if (!object || PyDict_SetItemString(python_of(call)->results, name, object) != 0) give_up(call);
    Py_XDECREF(object);
}

void host_put_number(front_call *call, const char *name, double number)
{
    if (front_ok(call)) put_object(call, name, PyFloat_FromDouble(number));
}

void host_put_whole(front_call *call, const char *name, int64_t number)
{
    if (front_ok(call)) put_object(call, name, PyLong_FromLongLong(number));
}

static PyObject *string_of(const char *text)
{
    return PyUnicode_DecodeUTF8(text, (Py_ssize_t)strlen(text), "replace");
}

void host_put_text(front_call *call, const char *name, const char *text)
{
    if (front_ok(call)) put_object(call, name, string_of(text));
}

static void put_tuple(front_call *call, const char *name, const uint64_t *counts,
                      const char *const *texts, size_t count)
{
    if (!front_ok(call)) return;
    PyObject *tuple = PyTuple_New((Py_ssize_t)count);
    for (size_t i = 0; tuple && i < count; i++) {
        PyObject *item =
            counts ? PyLong_FromUnsignedLongLong(counts[i]) : string_of(texts ? texts[i] : "");
        if (!item || PyTuple_SetItem(tuple, (Py_ssize_t)i, item) != 0) Py_CLEAR(tuple);
    }
    put_object(call, name, tuple);
}

void host_put_counts(front_call *call, const char *name, const uint64_t *counts, size_t count)
{
    put_tuple(call, name, counts, NULL, count);
}

void host_put_texts(front_call *call, const char *name, const char *const *texts, size_t count)
{
    put_tuple(call, name, NULL, texts, count);
}

sh_hands_out host_put_array(front_call *call, const char *name, sh_element element, size_t rows,
                            size_t columns)
{
    const char *type = element == SH_DOUBLE ? "float64" : "uint8";
    if (element == SH_INT32) type = "int32";
    PyObject *numpy = PyImport_ImportModule("numpy"), *array = NULL;
    if (numpy && columns)
        array = PyObject_CallMethod(numpy, "empty", "(nn)s", (Py_ssize_t)rows, (Py_ssize_t)columns,
                                    type);
    if (numpy && !columns)
        array = PyObject_CallMethod(numpy, "empty", "ns", (Py_ssize_t)rows, type);
    Py_XDECREF(numpy);
    put_object(call, name, array);
    Py_buffer *buffer = hold_buffer(call, array, PyBUF_CONTIG);
    return (sh_hands_out){buffer ? buffer->buf : NULL, element, columns ? columns : 1, 1, 0};
}

void host_leave(front_call *call)
{
    python_of(call)->thread = PyEval_SaveThread();
}

void host_return(front_call *call)
{
    PyEval_RestoreThread(python_of(call)->thread);
}

static bool report_progress(double done, void *context)
{
    python_call *python = context;
    host_return(context);
    bool goes_on = PyErr_CheckSignals() == 0;
    if (goes_on && python->progress != Py_None) {
        PyObject *result = PyObject_CallFunction(python->progress, "d", done);
        goes_on = result != NULL;
        Py_XDECREF(result);
    }
    host_leave(context);
    return goes_on;
}

bool host_ask(front_call *call, const char *question, char answer[FRONT_ANSWER_SIZE])
{
    host_return(call);
    PyObject *ask = PyDict_GetItemString(python_of(call)->arguments, "ask");
    PyObject *result = ask ? PyObject_CallFunction(ask, "s", question) : NULL;
    const char *text = result ? PyUnicode_AsUTF8AndSize(result, NULL) : NULL;
    if (text) snprintf(answer, FRONT_ANSWER_SIZE, "%s", text);
    Py_XDECREF(result);
    host_leave(call);
    return text != NULL;
}

bool host_read(front_call *call, size_t place, front_piece *out)
{
    python_call *python = python_of(call);
    host_return(call);
    Py_CLEAR(python->piece);
    PyObject *read = PyDict_GetItemString(python->arguments, "read");
    python->piece = PyObject_CallFunction(read, "n", (Py_ssize_t)place);
    char *bytes = NULL;
    Py_ssize_t length = 0;
    bool done = python->piece == Py_None ||
                (python->piece && PyBytes_AsStringAndSize(python->piece, &bytes, &length) == 0);
    *out = (front_piece){bytes, (size_t)length};
    host_leave(call);
    return done;
}

/* Takes over the reference, as put_object does. */
static bool set_attribute(PyObject *object, const char *name, PyObject *value)
{
    bool done = value && PyObject_SetAttrString(object, name, value) == 0;
    Py_XDECREF(value);
    return done;
}

static PyObject *values_of(const char *phrase)
{
    PyObject *values = PyDict_New();
    sh_named_value value;
    for (int place = 0; values && sh_value_at(phrase, place, &value); place++) {
        if (PyDict_GetItemString(values, value.name)) continue;
        PyObject *text = string_of(value.text);
        if (!text || PyDict_SetItemString(values, value.name, text) != 0) Py_CLEAR(values);
        Py_XDECREF(text);
    }
    return values;
}

static void raise_failure(const front_call *call)
{
    const sh_error *error = &call->error;
    PyObject *kind = call->wrong_type ? PyExc_TypeError : PyExc_ValueError;
    if (call->status == SH_NO_MEMORY) kind = PyExc_MemoryError;
    PyObject *failure = PyObject_CallFunction(kind, "N", string_of(error->message));
    if (failure && set_attribute(failure, "code", string_of(error->code ? error->code : "")) &&
        set_attribute(failure, "values", values_of(error->phrase)) &&
        set_attribute(failure, "phrase", string_of(error->phrase)))
        PyErr_SetObject(kind, failure);
    Py_XDECREF(failure);
}

static PyObject *call_routine(PyObject *module, PyObject *parameters)
{
    (void)module;
    const char *routine = NULL;
    python_call python = {.call.run = {1, report_progress, &python}};
    if (!PyArg_ParseTuple(parameters, "sO!O", &routine, &PyDict_Type, &python.arguments,
                          &python.progress))
        return NULL;
    python.results = PyDict_New();
    if (!python.results) return NULL;
    front_dispatch(&python.call, routine);
    front_finish(&python.call);
    Py_XDECREF(python.piece);
    if (front_ok(&python.call)) return python.results;
    Py_DECREF(python.results);
    if (!PyErr_Occurred()) raise_failure(&python.call);
    return NULL;
}

PyMODINIT_FUNC PyInit__core(void)
{
    static PyMethodDef methods[] = {
        {"call", call_routine, METH_VARARGS, "Run a routine of the C core."}, {0}};
    static PyModuleDef module = {PyModuleDef_HEAD_INIT, .m_name = "showhand._core",
                                 .m_methods = methods};
    front_tame_gsl();
    return PyModuleDef_Init(&module);
}
