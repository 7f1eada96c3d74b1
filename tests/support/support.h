/* The fixtures that test programs share. Each of them fails the test if it cannot do its job. */
#pragma once

#include "support/folder.h"
#include "support/stage.h"
#include "support/steps.h"

#include <string.h>

#define ex_assert_contains(text, part) \
    G_STMT_START \
    { \
        const char *whole_ = (text); \
        const char *part_ = (part); \
        if (!whole_ || !strstr(whole_, part_)) \
            g_error("%s: “%s” lacks “%s”", G_STRLOC, whole_ ? whole_ : "(null)", part_); \
    } \
    G_STMT_END

/* Checks that the GError * variable @error is set and mentions @part, and clears it. */
#define ex_assert_failed(error, part) \
    G_STMT_START \
    { \
        ex_assert_contains((error) ? (error)->message : NULL, (part)); \
        g_clear_error(&(error)); \
    } \
    G_STMT_END
