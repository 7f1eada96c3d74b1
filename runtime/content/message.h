/* Text with blanks: “{name} has {count} jars”.
 *
 * The world must hold no translation, so a message with values is packed, with them, into an ordinary text.
 * That goes wherever text does, and may be joined to other text or be a value of another message. It is put
 * into words only as it is shown. */
#pragma once

#include "base/value.h"

#define EX_COUNT_PLACEHOLDER "count"

typedef struct {
    const char *context; /* or NULL */
    const char *id;
    const char *plural; /* or NULL; the count chooses between the two */
    int64_t count;
} ExMessage;

/* @values is an object, or NULL. Only those that the message names are kept, and one that it lacks is an
 * error. A message that needs no packing is its id. */
char *ex_message_pack(const ExMessage *message, const ExValue *values, GError **error);

/* Replaces a text, which may be NULL, by one that is packed with those of @variables that it names. */
void ex_message_bind(char **text, const ExValue *variables);

bool ex_message_is_packed(const char *text);

/* The wording of a message, with its placeholders, or NULL for the author's. */
typedef const char *(*ExWording)(const ExMessage *message, gpointer data);

/* Puts each message within @text into words. Without a @wording, they are the author's. */
char *ex_message_unpack(const char *text, ExWording wording, gpointer data);

/* The length of the placeholder, with its braces, that @text starts with; or 0. */
size_t ex_placeholder_measure(const char *text);

/* The first placeholder of @text that neither @one nor @other has, with its braces; or NULL. Those two may be
 * NULL. */
char *ex_placeholders_find_extra(const char *text, const char *one, const char *other);
