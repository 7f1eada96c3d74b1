#include "modes/clipboard.h"

#include "document/saved-clips.h"
#include "modes/choice.h"
#include "modes/hand.h"
#include "modes/job.h"
#include "modes/patches.h"
#include "modes/selection.h"

enum {
    PARTS_OF_AN_ITEMS_ADDRESS = 4 /* as in "maps/start/buildings/tent" */
};

/* For a point of a routine, it is the routine. */
static GPtrArray *list_chosen(const ExEditor *editor)
{
    g_auto(GStrv) parts = g_strsplit(editor->chosen ? editor->chosen : "", "/", -1);
    GPtrArray *things = g_ptr_array_new();
    ExLocation location;

    if (g_strv_length(parts) < PARTS_OF_AN_ITEMS_ADDRESS)
        return things;

    g_autofree char *address = g_strjoin("/", parts[0], parts[1], parts[2], parts[3], NULL);
    if (ex_address_resolve(editor->campaign, address, &location, NULL))
        g_ptr_array_add(things, location.data);
    return things;
}

/* Tells the user if there is nothing to take. */
static ExHaul *make_haul(ExEditor *editor)
{
    if (editor->chosen && !ex_patches_may_edit_map(editor))
        return NULL;

    g_autoptr(GPtrArray) things =
        editor->selection->len > 0 ? ex_selection_list(editor) : list_chosen(editor);
    g_autoptr(ExHaul) haul =
        ex_haul_new_of_things(editor->campaign, editor->chapter, things, ex_select_get_parts(editor, false));

    if (!ex_rect_is_empty(haul->frame))
        return g_steal_pointer(&haul);
    if (things->len > 0 && !ex_editor_may_edit(editor, editor->current->mode))
        return NULL;
    if (!editor->area)
        ex_editor_tell(editor, _("Select an area, or something that lies on the map, first."));
    return ex_select_make_haul(editor);
}

typedef struct {
    ExHaul *haul;
    char *text;
    ExClip *clip;
} Transfer;

static void transfer_free(gpointer data)
{
    Transfer *transfer = data;

    g_clear_pointer(&transfer->haul, ex_haul_free);
    g_free(transfer->text);
    ex_clip_free(transfer->clip);
    g_free(transfer);
}

static bool write_clip(gpointer data, ExProgress *progress, GError **error)
{
    Transfer *transfer = data;
    g_autoptr(ExClip) clip = ex_clip_new(transfer->haul);

    if (!ex_progress_report(progress, 0, error))
        return false;
    transfer->text = ex_clip_to_text(clip);
    return true;
}

static void finish_copying(ExEditor *editor, gpointer data)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(editor->view)), ((Transfer *)data)->text);
}

static void finish_cutting(ExEditor *editor, gpointer data)
{
    finish_copying(editor, data);
    ex_editor_choose(editor, NULL);
    ex_document_begin(editor->document, _("Cut"));
    ex_edit_erase(editor->document, ((Transfer *)data)->haul);
    ex_document_end(editor->document);
}

static void start_writing(ExEditor *editor, const ExJobClass *class)
{
    ExHaul *haul = make_haul(editor);

    if (haul)
        ex_job_start(editor, class, g_memdup2(&(Transfer){haul}, sizeof(Transfer)));
}

void ex_clipboard_cut(ExEditor *editor)
{
    static const ExJobClass cutting = {N_("Cutting"), write_clip, finish_cutting, transfer_free};

    if (ex_patches_may_edit_map(editor))
        start_writing(editor, &cutting);
}

void ex_clipboard_copy(ExEditor *editor)
{
    static const ExJobClass copying = {N_("Copying"), write_clip, finish_copying, transfer_free};

    start_writing(editor, &copying);
}

#define NO_CLIP_MESSAGE _("The clipboard holds nothing that was copied from a map.")

static bool read_clip(gpointer data, ExProgress *progress, GError **error)
{
    Transfer *transfer = data;
    g_autoptr(GError) cause = NULL;

    transfer->clip = ex_clip_from_text(transfer->text, &cause);
    return transfer->clip || ex_fail(error, cause->code, "%s",
                                     cause->code == EX_ERROR_UNSUPPORTED ? NO_CLIP_MESSAGE : cause->message);
}

static void finish_reading(ExEditor *editor, gpointer data)
{
    ex_hand_pick_up(editor, g_steal_pointer(&((Transfer *)data)->clip), NULL);
}

static void on_text_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    static const ExJobClass reading = {N_("Reading the Clipboard"), read_clip, finish_reading, transfer_free};
    g_autoptr(ExEditor) editor = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);

    /* Another program may take its time to answer. */
    if (!editor->view || !editor->terrain || editor->play || editor->job)
        return;
    if (text)
        ex_job_start(editor, &reading,
                     g_memdup2(&(Transfer){.text = g_steal_pointer(&text)}, sizeof(Transfer)));
    else
        ex_editor_tell(editor, NO_CLIP_MESSAGE);
}

void ex_clipboard_paste(ExEditor *editor)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(editor->view)), NULL, on_text_read,
                                  g_object_ref(editor));
}

void ex_clipboard_duplicate(ExEditor *editor)
{
    g_autoptr(ExHaul) haul = make_haul(editor);

    if (haul)
        ex_hand_pick_up(editor, ex_clip_new(haul), NULL);
}

bool ex_clipboard_save_stamp(ExEditor *editor, const char *name)
{
    g_autoptr(ExHaul) haul = make_haul(editor);
    g_autoptr(GError) error = NULL;
    const bool saved = haul && ex_edit_save_clip(editor->document, name, ex_clip_new(haul), &error);

    ex_editor_report(editor, error);
    return saved;
}
