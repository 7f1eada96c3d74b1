/* A subject: anything that a campaign can refer to. It goes by an address, of which there are more kinds here
 * than edits know: "grounds/sand" for any type, stock or not; "missions/start/groups/guards" for a group;
 * "maps/start/regions/7" whether or not the map lists it; and the path of a picture, a sound or a script. */
#pragma once

#include "document/address.h"

/* It lasts until the next edit. */
typedef struct {
    const ExRecord *record; /* NULL for a picture, a sound or a script */
    char *id;               /* or number or path; NULL if nothing can name it */
    const ExFile *scope;    /* the mission or the map within which it has that id; NULL for the campaign */
    const void *data;       /* NULL unless it is a record */
    char *address;          /* at which that can be edited; NULL for a stock type */
    const ExCampaign *campaign; /* NULL unless it has an address within a file */
} ExSubject;

/* @subject starts as zeros. */
bool ex_subject_resolve(const ExCampaign *campaign, const char *address, ExSubject *subject, GError **error);
void ex_subject_clear(ExSubject *subject);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ExSubject, ex_subject_clear)

char *ex_address_of_any_type(const ExRecord *record, const char *id);

/* The kind and the id of the type that an address of either form is of, or is within. Returns that id. */
char *ex_address_get_type(const char *address, const ExRecord **record);

/* Whether a reference in @file can mean it. A mission also names the buildings and regions of its map, and
 * those of the campaign's variables that none of its own hides. A playthrough names what its mission does. */
bool ex_subject_reaches(const ExSubject *subject, const ExFile *file);

/* Fails if a field with .names gives an id that no item of the file has, nor any variable of the campaign. */
bool ex_file_check_name(const ExCampaign *campaign, const ExFile *file, const ExField *field, const char *id,
                        GError **error);

/* The field by which others name such a record, and the one that people read. Either may be NULL. */
const ExField *ex_record_get_id_field(const ExRecord *record);
const ExField *ex_record_get_name_field(const ExRecord *record);

/* Such as "Character 12 “Aaron”". @index is its place in its list. */
char *ex_record_describe(const ExRecord *record, const void *data, guint index);
char *ex_file_describe(const ExFile *file);
char *ex_subject_describe(const ExSubject *subject);

/* The addresses of all that has a name or an id of letters, and of the files that the campaign has or uses.
 */
GPtrArray *ex_campaign_list_subjects(const ExCampaign *campaign);
