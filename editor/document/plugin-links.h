/* What a plugin knows of the links between things, beyond the references in its fields. */
#pragma once

#include "document/document.h"
#include "document/subject.h"
#include "schema/plugin.h"

/* Each may be NULL. */
typedef struct {
    /* Adds to @ids, which borrows them, the missions in which a game may go on from @mission
     * (sim/transfer.h). It may be called on any thread. */
    void (*list_onward)(const ExCampaign *campaign, const ExMission *mission, GPtrArray *ids);
    /* Edits whatever else names @subject, which is about to get another id in the same step. */
    bool (*follow_renaming)(ExDocument *document, const ExSubject *subject, const char *id, GError **error);
} ExLinks;

/* Takes an ExLinks. */
extern const ExExtensionPoint ex_links_point;

/* The const ExFile of every other mission that a game may come to from @mission, by any way. None is broken.
 */
GPtrArray *ex_links_list_onward(const ExCampaign *campaign, const ExMission *mission);

/* Whether a game may come to the mission @id from one of the chapters. */
bool ex_links_lead_to(const ExCampaign *campaign, const char *id);

/* For ex_edit_rename_to(). The data of a plugin that is off is kept right too. */
bool ex_links_follow_renaming(ExDocument *document, const ExSubject *subject, const char *id, GError **error);
