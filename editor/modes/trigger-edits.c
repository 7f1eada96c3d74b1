/* The commands of the Triggers mode. */
#include "document/blocks.h"
#include "modes/choice.h"
#include "modes/inquiry.h"
#include "modes/requests.h"
#include "modes/triggers.h"

static bool may_edit(ExEditor *editor)
{
    return editor->view && editor->terrain && !editor->play && !editor->job &&
           editor->current->mode == &ex_triggers_mode && ex_editor_may_edit(editor, &ex_triggers_mode);
}

/* Below the open trigger, or at the end of the chosen folder. */
static ExTriggerSlot get_slot(ExEditor *editor)
{
    const ExTriggersState *state = ex_triggers_get_state(editor);
    const ExTrigger *open = state->folder ? NULL : ex_triggers_get_open(editor);

    return (ExTriggerSlot){editor->chapter, open ? open->folder : state->folder,
                           open ? state->index + 1 : G_MAXUINT};
}

/* Takes @address. */
static void open_new(ExEditor *editor, char *address, const GError *error)
{
    if (address) {
        ex_triggers_choose_folder(editor, NULL);
        ex_editor_choose(editor, address);
    }
    ex_editor_report(editor, error);
    g_free(address);
}

void ex_triggers_add(ExEditor *editor, const ExTrigger *model)
{
    g_autoptr(ExTrigger) empty = ex_record_new(&ex_trigger_record);
    g_autoptr(GError) error = NULL;

    if (!may_edit(editor))
        return;
    empty->name = g_strdup(_("New trigger"));
    if (!model)
        ex_triggers_narrow(editor, NULL);

    char *address = ex_edit_add_trigger(editor->document, get_slot(editor), model ? model : empty, &error);
    open_new(editor, address, error);
    ex_triggers_get_state(editor)->wants_name = !model && !error;
    ex_editor_announce(editor, EX_CHANGED_SELECTION);
}

void ex_triggers_rename(ExEditor *editor, const char *id, const char *name)
{
    g_autofree char *former = ex_address_of_trigger(editor->chapter, id);
    g_autoptr(GError) error = NULL;

    ex_document_begin(editor->document, _("Rename Trigger"));

    g_autofree char *address = ex_edit_rename_trigger(editor->document, editor->chapter, id, name, &error);
    if (address && g_strcmp0(former, editor->chosen) == 0)
        ex_editor_choose(editor, address);
    ex_document_end(editor->document);
    /* The former id keeps its break too, for an undo. */
    if (address && ex_inquiry_has_flag(ex_editor_get_inquiry(editor), former, EX_FLAG_BREAKS))
        ex_inquiry_set_flags(ex_editor_get_inquiry(editor), address, EX_FLAG_BREAKS, true);
    ex_editor_report(editor, error);
}

void ex_triggers_move(ExEditor *editor, const char *id, const char *folder, guint index)
{
    g_autoptr(GError) error = NULL;

    if (may_edit(editor))
        ex_edit_move_trigger(editor->document, id, (ExTriggerSlot){editor->chapter, folder, index}, &error);
    ex_editor_report(editor, error);
}

/* NULL if there is nothing to take. */
static char *write_chosen(ExEditor *editor)
{
    const char *folder = ex_triggers_get_state(editor)->folder;
    const ExTrigger *open = ex_triggers_get_open(editor);
    const GPtrArray *all = open ? ex_editor_get_mission(editor)->triggers : NULL;
    g_autoptr(GPtrArray) chosen = g_ptr_array_new();

    for (guint i = 0; all && i < all->len; i++) {
        if (folder ? ex_trigger_is_within(all->pdata[i], folder) : all->pdata[i] == open)
            g_ptr_array_add(chosen, all->pdata[i]);
    }
    return chosen->len > 0 ? ex_records_to_text(&ex_trigger_record, chosen) : NULL;
}

void ex_triggers_copy(ExEditor *editor)
{
    g_autofree char *text = write_chosen(editor);

    if (text)
        gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(editor->view)), text);
}

void ex_triggers_delete(ExEditor *editor)
{
    g_autofree char *folder = g_strdup(ex_triggers_get_state(editor)->folder);
    g_autoptr(GError) error = NULL;

    if (!ex_triggers_get_open(editor) || !may_edit(editor))
        return;
    if (folder)
        ex_edit_delete_folder(editor->document, editor->chapter, folder, &error);
    else
        ex_editor_delete(editor, editor->chosen);
    ex_editor_report(editor, error);
}

void ex_triggers_cut(ExEditor *editor)
{
    ex_triggers_copy(editor);
    ex_triggers_delete(editor);
}

static void paste_text(ExEditor *editor, const char *text)
{
    g_autoptr(GError) error = NULL;

    if (!may_edit(editor))
        return;

    char *address = ex_edit_paste_triggers(editor->document, get_slot(editor), text, &error);
    open_new(editor, address, error);
}

/* Blocks that are pasted while none has the keyboard go to the end of their list in the open trigger. */
static bool paste_blocks(ExEditor *editor, const char *text)
{
    static const char *const keys[] = {"when", "if", "do"};
    g_autofree char *address = g_strdup(editor->chosen);

    for (size_t i = 0; address && i < G_N_ELEMENTS(keys); i++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *last =
            ex_edit_paste_blocks(editor->document, (ExBlockSlot){address, keys[i], G_MAXUINT}, text, &error);

        if (last || error->code != EX_ERROR_UNSUPPORTED) {
            ex_editor_report(editor, error);
            return true;
        }
    }
    return false;
}

static void on_text_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(ExEditor) editor = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);

    /* Another program may take its time to answer. */
    if (may_edit(editor) && !(text && paste_blocks(editor, text)))
        paste_text(editor, text ? text : "");
}

void ex_triggers_paste(ExEditor *editor)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(editor->view)), NULL, on_text_read,
                                  g_object_ref(editor));
}

void ex_triggers_duplicate(ExEditor *editor)
{
    g_autofree char *text = write_chosen(editor);

    if (text)
        paste_text(editor, text);
}
