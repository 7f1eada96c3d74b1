/* From the chosen event tile to a trigger, which is how it opens a shop or does anything else. */
#include "document/blanks.h"
#include "document/triggers.h"
#include "modes/choice.h"
#include "modes/triggers.h"
#include "panels/panel.h"
#include "player/parts.h"
#include "roleplay/runtime/tiles.h"
#include "roleplay/window/exits-mode.h"

static const ExRoleplayEventTile *get_chosen(ExEditor *editor)
{
    ExLocation location;

    return ex_editor_locate_chosen(editor, &location) && location.record == &ex_roleplay_event_tile_record
               ? location.data
               : NULL;
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_SELECTION | EX_CHANGED_LAYERS | EX_CHANGED_PLAYING)))
        return;
    gtk_widget_set_visible(panel->widget, get_chosen(panel->editor) != NULL);
    gtk_widget_set_sensitive(panel->widget, ex_editor_is_editable(panel->editor, &ex_triggers_mode));
}

static void on_new_clicked(ExEditor *editor)
{
    const ExRoleplayEventTile *tile = get_chosen(editor);

    if (!tile)
        return;

    const ExWording wording = ex_editor_get_wording(editor);
    g_autoptr(ExOperand) thing = ex_operand_new_name(&ex_roleplay_event_tile_record, tile->id);
    g_autoptr(ExTrigger) model = ex_trigger_new_about(
        &wording, ex_phrasebook_find(wording.book, EX_FAMILY_WHEN, "stepped_on", NULL), thing);

    /* It is for the tile to say how often it goes off. */
    model->repeats = true;
    ex_editor_set_mode(editor, &ex_triggers_mode);
    ex_triggers_add(editor, model);
}

GtkWidget *ex_roleplay_event_panel_new(ExEditor *editor)
{
    GtkWidget *section = ex_panel_make_section(_("Event tile"), NULL);

    ex_part_add_button(section, _("New Trigger"), NULL, G_CALLBACK(on_new_clicked), editor);
    return ex_panel_start(ex_panel_new(sizeof(ExPanel), (ExPanel){section, editor, update}));
}
