/* The ways into the art importer, and the way out. */
#include "content/building.h"
#include "modes/pictures.h"
#include "modes/plugin-modes.h"
#include "modes/requests.h"
#include "panels/art-dialog.h"
#include "panels/art-parts.h"
#include "player/toolkit.h"

#define REQUEST_KEY "ex-art-request"

/* It is kept on the window while the file chooser is open. */
typedef struct {
    GWeakRef editor;
    GWeakRef asker;
    const ExRecord *record;
    ExArtImported imported;
} Request;

static void request_free(gpointer data)
{
    Request *request = data;

    g_weak_ref_clear(&request->editor);
    g_weak_ref_clear(&request->asker);
    g_free(request);
}

bool ex_art_dialog_makes(const ExRecord *record)
{
    ExArtKind kind;

    return ex_art_kind_find(record, &kind);
}

static void on_file_chosen(const char *path, gpointer window)
{
    Request *request = g_object_get_data(window, REQUEST_KEY);
    g_autoptr(ExEditor) editor = g_weak_ref_get(&request->editor);
    g_autoptr(GtkWidget) asker = g_weak_ref_get(&request->asker);

    if (editor && editor->view && asker && gtk_widget_get_root(asker))
        ex_art_dialog_open(editor, asker, (const char *[]){path, NULL}, request->record, request->imported);
}

static void add_suffixes(GtkFileFilter *filter, const char *const *extensions)
{
    for (; *extensions; extensions++)
        gtk_file_filter_add_suffix(filter, *extensions);
}

void ex_art_dialog_start(ExEditor *editor, GtkWidget *asker, const ExRecord *record, ExArtImported imported)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(asker));
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    Request *request = g_new(Request, 1);
    ExArtKind kind = EX_ART_SPRITE;
    const bool is_any = !ex_art_kind_find(record, &kind);
    const bool is_heard = ex_art_kind_is_heard(kind);

    *request = (Request){.record = record, .imported = imported};
    g_weak_ref_init(&request->editor, editor);
    g_weak_ref_init(&request->asker, asker);
    g_object_set_data_full(G_OBJECT(window), REQUEST_KEY, request, request_free);
    gtk_file_filter_set_name(filter, is_any     ? _("Pictures and Sounds")
                                     : is_heard ? _("Sounds")
                                                : _("Pictures"));
    if (!is_heard)
        add_suffixes(filter, ex_picture_extensions);
    if (is_heard || is_any)
        add_suffixes(filter, ex_sound_extensions);
    ex_choose_file(window, _("Choose Art to Import"), filter, on_file_chosen, window);
}

static gboolean on_drop(GtkDropTarget *target, const GValue *value, double x, double y, gpointer data)
{
    GtkWidget *widget = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(target));
    ExEditor *editor = (*(const ExFindEditor *)data)(widget);
    g_autoptr(GPtrArray) paths = g_ptr_array_new();

    if (!editor || editor->job)
        return FALSE;
    for (const GSList *file = g_value_get_boxed(value); file; file = file->next) {
        if (g_file_peek_path(file->data))
            g_ptr_array_add(paths, (gpointer)g_file_peek_path(file->data));
    }
    if (paths->len == 0) {
        ex_editor_tell(editor, _("Only files on this computer can be imported; save it first"));
        return FALSE;
    }
    g_ptr_array_add(paths, NULL);
    ex_art_dialog_open(editor, widget, (const char *const *)paths->pdata, NULL, NULL);
    return TRUE;
}

static void free_closure_data(gpointer data, GClosure *closure)
{
    g_free(data);
}

void ex_art_dialog_take_drops(GtkWidget *widget, ExFindEditor find_editor)
{
    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

    g_signal_connect_data(target, "drop", G_CALLBACK(on_drop), g_memdup2(&find_editor, sizeof find_editor),
                          free_closure_data, 0);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(target));
}

static bool places(const ExMode *mode, const ExTool *tool, const ExRecord *record)
{
    return !tool->ignores_palette && (tool->palette ? tool->palette->record : mode->palette) == record;
}

/* The tool that a mode has in hand if that will do, and otherwise its first that places such types. */
static const ExTool *find_tool(const ExModeState *state, const ExRecord *record)
{
    const ExMode *mode = state->mode;

    if (places(mode, state->tool, record))
        return state->tool;
    for (size_t i = 0; i < mode->n_tools; i++) {
        if (places(mode, &mode->tools[i], record))
            return &mode->tools[i];
    }
    return NULL;
}

static bool take_in_hand(ExEditor *editor, const ExRecord *record, const char *id)
{
    if (editor->terrain && record == &ex_tile_sheet_record) {
        ex_editor_set_mode(editor, &ex_pictures_mode);
        ex_pictures_choose_tiles(editor, id, (ExRect){0, 0, 1, 1});
        return true;
    }
    for (guint i = 0; editor->terrain && i < ex_count_modes(); i++) {
        const ExTool *tool = find_tool(&editor->modes[i], record);

        if (tool && ex_mode_is_offered(ex_get_mode(i), editor->campaign)) {
            ex_editor_set_mode(editor, ex_get_mode(i));
            ex_editor_set_tool(editor, tool);
            ex_editor_set_choice(editor, id);
            gtk_widget_grab_focus(GTK_WIDGET(editor->view));
            return true;
        }
    }
    return false;
}

void ex_art_go_to(ExEditor *editor, const ExRecord *record, const char *id, bool may_open_editor)
{
    const bool is_in_hand = take_in_hand(editor, record, id);

    if (may_open_editor && (!is_in_hand || record == &ex_building_type_record))
        ex_editor_edit_type(editor, record, id);
}
