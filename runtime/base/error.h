/* The one error domain. A message is a whole sentence fragment that a designer can act on. */
#pragma once

#include <glib.h>
#include <glib/gi18n.h>
#include <stdbool.h>
#include <stdint.h>

#define EX_ERROR (ex_error_quark())

typedef enum {
    EX_ERROR_INVALID,     /* the input is wrong */
    EX_ERROR_NOT_FOUND,   /* it names something that does not exist */
    EX_ERROR_LIMIT,       /* it is past one of the limits in limits.h */
    EX_ERROR_EXISTS,      /* going on would overwrite someone's work */
    EX_ERROR_UNSUPPORTED, /* this machine or this version cannot do it */
    EX_ERROR_SCRIPT,      /* a script failed */
} ExErrorCode;

GQuark ex_error_quark(void);

/* Sets @error and returns false, so that a check and its failure read as one statement. */
#define ex_fail(error, code, ...) (g_set_error((error), EX_ERROR, (code), __VA_ARGS__), false)

/* The same for a function that returns a pointer. */
#define ex_fail_null(error, code, ...) (g_set_error((error), EX_ERROR, (code), __VA_ARGS__), NULL)
