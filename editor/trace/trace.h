/* The tracer of a play test. It keeps what the rules and the story have said, so that anyone and any trigger
 * can be asked about afterwards. Whatever it answers is of the run up to the world's present.
 *
 * The functions that take a world find nothing in one without such a tracer. */
#pragma once

#include "trace/notes.h"

ExTracer *ex_trace_new(void);
ExTracer *ex_trace_new_within(size_t bytes);

/* In bytes, about. */
size_t ex_trace_get_size(const ExWorld *world);

/* The last such note, or NULL. It lasts until the game moves. */
const ExNote *ex_trace_recall(const ExWorld *world, ExNoteKind kind, const char *key);

/* The key of the events of a type that have @text, or of all of them for NULL. */
char *ex_trace_name_event(const ExEventType *type, const char *text);

/* An event of a character, or a decision; or else, with a NULL @event, a @call. Returns whether to go on. */
typedef bool (*ExTraceVisit)(uint32_t tick, const ExEvent *event, const ExNote *call, gpointer data);

/* Visits what there is on someone, the latest first. Returns false if it came to what is no longer kept. */
bool ex_trace_foreach(const ExWorld *world, int64_t character, ExTraceVisit visit, gpointer data);

/* The field of @function's arguments that says whom it is about, or NULL. */
const ExField *ex_function_find_subject(const ExFunction *function);
