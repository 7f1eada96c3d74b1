/* The fields that name a subject, as the field tables describe them. Private to this folder. */
#pragma once

#include "document/subject.h"

/* The way from the outermost record to one within it. */
typedef struct ExDescent ExDescent;

struct ExDescent {
    const ExRecord *record;
    const void *data;
    const ExDescent *outer; /* NULL for the outermost... */
    const ExField *field;   /* ...whose field leads here */
    const GPtrArray *list;  /* if that is a list */
    guint index;
};

typedef void (*ExReferenceVisit)(const ExDescent *holder, const ExField *field, gpointer data);

void ex_references_foreach(const ExSubject *subject, const ExRecord *record, const void *data,
                           ExReferenceVisit visit, gpointer user_data);

bool ex_references_exist(const ExSubject *subject, const ExRecord *record, const void *data);

/* Has them name @id instead, in a record that is in no document. With NULL, those that may be empty are
 * emptied, but for the story's (story-links.h). The tiles of a map keep their meaning as its lists change. */
void ex_references_redirect(const ExSubject *subject, const ExRecord *record, void *data, const char *id);

/* How many tiles of a map have a ground, a feature or a region, and the first of them. */
guint ex_references_count_tiles(const ExSubject *subject, const ExMap *map, ExPoint *first);

/* Whether @field only says what the numbers in a map's tiles mean. */
static inline bool ex_field_is_for_tiles(const ExRecord *holder, const ExField *field)
{
    return holder == &ex_map_record && (field->to == &ex_ground_record || field->to == &ex_feature_record);
}
