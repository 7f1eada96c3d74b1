/* A tree of plain data: the common currency of files, scripts, orders and undo steps.
 *
 * A list or an object owns what is added to it. An object keeps its members in the order they were
 * added. All text is valid UTF-8. */
#pragma once

#include "base/error.h"

typedef enum {
    EX_VALUE_NULL,
    EX_VALUE_BOOL,
    EX_VALUE_INT,
    EX_VALUE_NUMBER, /* any other number, kept as it was written so that it loses no digit */
    EX_VALUE_TEXT,
    EX_VALUE_LIST,
    EX_VALUE_OBJECT,
} ExValueKind;

typedef struct {
    ExValueKind kind;
    guint line; /* where it was read, or 0 */
    char *key;  /* its name, if it is a member of an object */
    union {
        int64_t integer;  /* BOOL and INT */
        char *text;       /* NUMBER and TEXT */
        GPtrArray *items; /* LIST and OBJECT */
    };
} ExValue;

ExValue *ex_value_new_null(void);
ExValue *ex_value_new_bool(bool truth);
ExValue *ex_value_new_int(int64_t integer);
/* @number must be finite. */
ExValue *ex_value_new_number(double number);
/* NULL gives the empty text. */
ExValue *ex_value_new_text(const char *text);
/* Makes a NUMBER or a TEXT that owns @text. */
ExValue *ex_value_new_take(ExValueKind kind, char *text);
ExValue *ex_value_new_list(void);
ExValue *ex_value_new_object(void);

/* These three accept NULL. */
ExValue *ex_value_copy(const ExValue *value);
void ex_value_free(ExValue *value);
uint64_t ex_value_hash(uint64_t hash, const ExValue *value);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExValue, ex_value_free)

bool ex_value_equal(const ExValue *a, const ExValue *b);

static inline bool ex_value_is_container(const ExValue *value)
{
    return value->kind == EX_VALUE_LIST || value->kind == EX_VALUE_OBJECT;
}

/* The number of items or members; 0 for NULL and for anything else. */
static inline guint ex_value_length(const ExValue *value)
{
    return value && ex_value_is_container(value) ? value->items->len : 0;
}

static inline ExValue *ex_value_item(const ExValue *container, guint index)
{
    return g_ptr_array_index(container->items, index);
}

void ex_value_append(ExValue *list, ExValue *item);

/* @key must not be in @object yet. */
void ex_value_add(ExValue *object, const char *key, ExValue *member);

/* NULL if @object is NULL, is not an object, or has no such member. */
ExValue *ex_value_get(const ExValue *object, const char *key);

/* The same for input that people write, where the key may be spelt as ex_text_same_name() allows. */
ExValue *ex_value_find(const ExValue *object, const char *key);

/* The value of an INT or a NUMBER. */
double ex_value_to_double(const ExValue *value);

/* How an error message speaks of a value: “abc”, 12, a list. */
char *ex_value_describe(const ExValue *value);
