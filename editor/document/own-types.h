/* A campaign's own types. The libraries never change: a stock type is changed by a copy under the same id in
 * one of the campaign's type files, which hides it. Each edit here is one step. */
#pragma once

#include "document/document.h"

typedef enum {
    EX_ORIGIN_NONE, /* there is no such type */
    EX_ORIGIN_STOCK,
    EX_ORIGIN_CHANGED, /* the campaign's copy of a stock type */
    EX_ORIGIN_OWN,
} ExTypeOrigin;

/* The list of a type file that holds @record, or NULL if that is no kind of type. */
const ExField *ex_type_get_list(const ExRecord *record);

/* Visits the types that are in force, kind by kind. */
typedef void (*ExTypeVisit)(const ExRecord *record, const ExType *type, gpointer data);
void ex_campaign_foreach_type(const ExCampaign *campaign, ExTypeVisit visit, gpointer data);

ExTypeOrigin ex_type_get_origin(const ExCampaign *campaign, const ExRecord *record, const char *id);

/* NULL unless it is changed or the campaign's own. */
char *ex_address_of_type(const ExCampaign *campaign, const ExRecord *record, const char *id);

/* An id like @title, which may be any text, that no type of that kind has. */
char *ex_type_make_id(const ExCampaign *campaign, const ExRecord *record, const char *title);

/* Adds a copy of @data to the campaign's file for that kind, such as types/characters.json, and returns its
 * id: a free one that is like the id of @data or, if it has none, like its name. */
char *ex_edit_add_type(ExDocument *document, const ExRecord *record, const void *data, GError **error);

/* Adds @data under its own id, in place of any type that has it. */
bool ex_edit_put_type(ExDocument *document, const ExRecord *record, const void *data, GError **error);

/* The address at which a type can be edited, for which a stock type is first copied. */
char *ex_edit_adopt_type(ExDocument *document, const ExRecord *record, const char *id, GError **error);

/* A copy that becomes the same as the stock type again is dropped. */
bool ex_edit_set_type(ExDocument *document, const ExRecord *record, const char *id, const char *key,
                      const ExValue *value, GError **error);

/* Returns the new type's id. */
char *ex_edit_duplicate_type(ExDocument *document, const ExRecord *record, const char *id, GError **error);

/* The first is for a changed type, and the second for one of the campaign's own, used or not. */
bool ex_edit_revert_type(ExDocument *document, const ExRecord *record, const char *id, GError **error);
bool ex_edit_delete_type(ExDocument *document, const ExRecord *record, const char *id, GError **error);

/* How much of what is on show a change to a type file puts out of date. Each includes those before it. */
typedef enum {
    EX_OUTDATES_RULES,
    EX_OUTDATES_LISTS,   /* the names and the thumbnails in them */
    EX_OUTDATES_TERRAIN, /* and pointers to types */
    EX_OUTDATES_PICTURES,
} ExOutdated;

ExOutdated ex_change_get_outdated(const ExChange *change);
