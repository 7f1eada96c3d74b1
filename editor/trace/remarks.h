/* The lines of an explanation, in plain words and the programs' language. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum {
    EX_REMARK_PLAIN,
    EX_REMARK_ORDER, /* these four are of a character */
    EX_REMARK_WAY,
    EX_REMARK_FIGHT,
    EX_REMARK_HARM,
    EX_REMARK_FIRED,
    EX_REMARK_WAITING,
    EX_REMARK_OFF,
    EX_REMARK_REFUSED,
    EX_REMARK_HELD, /* these three are of a condition */
    EX_REMARK_FAILED,
    EX_REMARK_UNTESTED,
    EX_N_REMARK_KINDS
} ExRemarkKind;

typedef struct {
    ExRemarkKind kind;
    char *text;
    char *detail;  /* these two may be NULL */
    char *address; /* of the block that it is about */
    bool has_tick;
    uint32_t tick; /* the first at which it shows, which for an order that has just been given is the next */
    int depth;
    int64_t character; /* whom it names, or 0 */
} ExRemark;

/* An array of ExRemark, which owns their text. */
GArray *ex_remarks_new(void);

/* Takes its text. Returns the array's copy. */
ExRemark *ex_remarks_add(GArray *remarks, ExRemark remark);
