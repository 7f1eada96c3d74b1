/* What a trace keeps of the story. A note holds nothing of the campaign, which a revision may replace. */
#pragma once

#include "sim/tracer.h"

typedef enum {
    /* The key of these four is a trigger's id. */
    EX_NOTE_FIRED,
    EX_NOTE_REFUSED,
    EX_NOTE_MISSED, /* its event came while it was off */
    EX_NOTE_SWITCHED,
    EX_NOTE_HEARD,   /* an event that some trigger waits for; see ex_trace_name_event() */
    EX_NOTE_CHANGED, /* a variable, by its name */
    EX_N_KEYED_NOTES,
    EX_NOTE_CALLED = EX_N_KEYED_NOTES, /* a function that is about some characters */
} ExNoteKind;

enum {
    EX_NO_WHEN = -1
};

typedef struct {
    ExNoteKind kind;
    uint32_t tick; /* the first at which it shows */
    const char *key;
    ExEvent event;   /* its type is NULL for a timer */
    ExAuthor author; /* of a switch, a change or a call */
    uint32_t count;  /* of the trigger's firings so far, or of the characters in a call */

    int when;           /* the index of the trigger's event that came, or EX_NO_WHEN if it was run */
    uint64_t signature; /* of the conditions that were read; see readings.h */
    GArray *readings;

    const ExFunction *function;
    ExValue *arguments; /* an object, without those whom it is about */
    guint round;        /* private */
} ExNote;
