/* What the document's history is made of. Private to this folder.
 *
 * A command holds the state that the campaign does not have at present. Doing, undoing and redoing
 * it are therefore one operation: exchange the two. */
#pragma once

#include "document/document.h"

typedef struct ExCommand ExCommand;

typedef struct {
    /* Describes what it did in @change, whose record and id are filled in already. */
    void (*exchange)(ExCommand *command, ExCampaign *campaign, ExChange *change);
    /* Optional. Called as its step ends, to drop what did not change; false if nothing did. */
    bool (*trim)(ExCommand *command, const ExCampaign *campaign);
    void (*clear)(ExCommand *command);
} ExCommandClass;

struct ExCommand {
    const ExCommandClass *class;
    const ExRecord *record; /* of the file that it changes */
    char *id;
    guint64 revision; /* the file's other one */
    size_t bytes;     /* roughly, where it is large */
};

/* Allocates a command of @size bytes that starts with an ExCommand. */
void *ex_command_new(const ExCommandClass *class, size_t size, const ExRecord *record, const char *id);

/* An address that is known to hold, as those in the history do. */
ExLocation ex_command_locate(const ExCampaign *campaign, const char *address);

/* Takes @command, does it and adds it to the open step. */
void ex_document_execute(ExDocument *self, ExCommand *command);

/* The last command since the innermost begin, or NULL. */
ExCommand *ex_document_get_last_command(ExDocument *self);

/* While there is a draft of a patch, painting goes to that; see patches.h. */
struct ExPatchDraft *ex_document_get_draft(ExDocument *self);
void ex_document_set_draft(ExDocument *self, struct ExPatchDraft *draft);

void ex_document_announce(ExDocument *self, const ExChange *change);

/* Says that any type, or any file that one names, may have changed. */
void ex_document_announce_types(ExDocument *self);

/* For what changes no file that a command knows of. */
ExCampaign *ex_document_get_own_campaign(ExDocument *self);
guint64 ex_document_make_revision(ExDocument *self);

/* Takes @file, and puts it in the place of any with @id, even the manifest; NULL removes that one. Neither
 * may be broken. */
void ex_document_swap_file(ExDocument *self, const ExRecord *record, const char *id, ExFile *file);
