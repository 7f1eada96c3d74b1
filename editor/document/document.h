/* The open campaign, and every undoable edit of it.
 *
 * An edit checks first and then happens whole, or fails and changes nothing. It is remembered as
 * values and addresses, never as pointers or as a recipe, so redoing a random brush gives the same
 * tiles. Views follow the "changed" signal. */
#pragma once

#include "content/terrain.h"
#include "document/address.h"

#include <glib-object.h>

#define EX_TYPE_DOCUMENT (ex_document_get_type())
G_DECLARE_FINAL_TYPE(ExDocument, ex_document, EX, DOCUMENT, GObject)

typedef enum {
    EX_CHANGE_FIELD, /* a field was set, or a list gained, lost or moved an item */
    EX_CHANGE_TILES,
    EX_CHANGE_FILE, /* a file came, went or was replaced, and pointers into it are void */
} ExChangeKind;

/* The argument of the "changed" signal. The "settled" signal follows when a step is over, has been
 * undone or redone, or has been saved. */
typedef struct {
    ExChangeKind kind;
    const ExRecord *record; /* of the file */
    const char *id;         /* of the file */
    const ExField *field;
    const char *address; /* of the record that has the field */
    ExRect tiles;
    bool only_surface; /* none of those tiles has another elevation */
} ExChange;

/* Whether it is of the field @key of its file, or of anything within that. */
bool ex_change_is_of(const ExChange *change, const char *key);

/* Passes a change of tiles on to a terrain of that map. */
void ex_change_touch_terrain(const ExChange *change, ExTerrain *terrain);

/* Takes @campaign. */
ExDocument *ex_document_new(ExCampaign *campaign);
const ExCampaign *ex_document_get_campaign(ExDocument *self);
bool ex_document_save(ExDocument *self, ExSaveScope scope, GError **error);

/* Everything between these is one undo step; an edit outside them is a step of its own. They nest. */
void ex_document_begin(ExDocument *self, const char *label);
void ex_document_end(ExDocument *self);
/* Ends like ex_document_end(), but takes back all that was done since the matching begin. */
void ex_document_cancel(ExDocument *self);
/* Ends if @succeeded and otherwise cancels, and returns it. */
bool ex_document_finish(ExDocument *self, bool succeeded);
/* Begins again the step before, if that was begun with the same @key and is still the latest. */
void ex_document_begin_merging(ExDocument *self, const char *label, guint64 key);

/* NULL if there is nothing to undo or redo. */
const char *ex_document_get_undo_label(ExDocument *self);
const char *ex_document_get_redo_label(ExDocument *self);
void ex_document_undo(ExDocument *self);
void ex_document_redo(ExDocument *self);

/* The steps that are done and then those that are undone. A position is a number of steps that are done. */
guint ex_document_count_steps(const ExDocument *self);
guint ex_document_get_position(const ExDocument *self);
const char *ex_document_get_step_label(const ExDocument *self, guint index);
/* Whether the campaign is, at @position, as it is on disk. */
bool ex_document_is_saved_at(const ExDocument *self, guint position);
/* Undoes or redoes at least one step towards @position, and more for about @microseconds, and settles once.
 * Returns whether it is there. */
bool ex_document_go_towards(ExDocument *self, guint position, gint64 microseconds);

/* The edits. */

/* Null restores the field's default. */
bool ex_document_set(ExDocument *self, const char *address, const char *key, const ExValue *value,
                     GError **error);
/* The same for a read-only field too, for callers that keep the rest of the file in step with it. */
bool ex_document_force(ExDocument *self, const char *address, const char *key, const ExValue *value,
                       GError **error);

/* Adds to the end of the list @key of the record at @address. */
bool ex_document_insert(ExDocument *self, const char *address, const char *key, const ExValue *item,
                        GError **error);
/* The same for a record, which keeps the members that it has no field for. */
bool ex_document_insert_copy(ExDocument *self, const char *address, const char *key, const void *data,
                             GError **error);
bool ex_document_remove(ExDocument *self, const char *address, GError **error);
bool ex_document_move(ExDocument *self, const char *address, guint index, GError **error);

/* Adds a file or replaces it, or removes it if @data is NULL. Takes @data. A broken file is refused. */
bool ex_document_put_file(ExDocument *self, const ExRecord *record, const char *id, void *data,
                          GError **error);

/* Has @painter change tiles and features within @area, which is first clipped to the map's extent. */
typedef void (*ExPainter)(ExMap *map, ExRect area, gpointer data);
void ex_document_paint(ExDocument *self, const char *map, ExRect area, ExPainter painter, gpointer data);
