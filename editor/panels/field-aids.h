/* What a plugin knows of its fields that their table does not say, and which makes them easier to fill in.
 * Every form heeds it: the inspector's, the type editor's and the plugin's own. */
#pragma once

#include "modes/editor.h"
#include "panels/form.h"
#include "schema/plugin.h"

/* @data is always the record. */
typedef struct {
    const ExRecord *record;
    const char *key; /* of one of its fields, or NULL for the record as a whole */

    /* For a field. Each is optional. */
    /* It is chosen from these, as with ex_form_set_choices(). A new item of a list takes the first. */
    void (*list_choices)(ExOffer *offer, const ExCampaign *campaign, const void *data);
    int lines;                 /* a text has room for so many, and grows */
    const char *import_folder; /* of the campaign, into which a picture can be brought from the disk */

    /* For a record: a line of plain text that stands for it while it is folded away, or NULL. */
    char *(*summarise)(const ExCampaign *campaign, const void *data);
    /* For a record: whether its other fields leave one without any effect. That is then hidden, unless it is
     * set. */
    bool (*is_moot)(const void *data, const char *key);
    /* For a kind of type: changes the defaults of one that the user is about to add to @campaign. */
    void (*prepare)(const ExCampaign *campaign, void *data);
} ExFieldAid;

/* Takes a table of ExFieldAid, up to a {0}. */
extern const ExExtensionPoint ex_field_aid_point;

/* Never NULL: without one, all its members are empty. @key may be NULL. */
const ExFieldAid *ex_field_aid_find(const ExRecord *record, const char *key);

/* Only with this can @form import pictures. Call it before the form is first shown. It borrows @editor. */
void ex_form_set_editor(ExForm *form, ExEditor *editor);
