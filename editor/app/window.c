#include "app/art-actions.h"
#include "app/files.h"
#include "app/overlay-actions.h"
#include "app/places.h"
#include "app/recording-actions.h"
#include "app/rescue.h"
#include "app/script-actions.h"
#include "app/type-actions.h"
#include "app/unpack-dialog.h"
#include "app/view-actions.h"
#include "app/window-private.h"
#include "app/workspace.h"
#include "base/package.h"
#include "base/text.h"
#include "modes/aside.h"
#include "modes/tour.h"
#include "panels/form.h"
#include "panels/keys.h"
#include "player/toolkit.h"
#include "session/recording.h"

enum {
    TOAST_SECONDS = 3
};

G_DEFINE_FINAL_TYPE(ExWindow, ex_window, ADW_TYPE_APPLICATION_WINDOW)

static const char *campaign_title(const ExCampaign *campaign)
{
    return campaign->manifest->title ? campaign->manifest->title : campaign->manifest->id;
}

void ex_window_tell(ExWindow *self, const char *message)
{
    g_autofree char *valid = ex_text_to_sentence(message);
    g_autofree char *markup = g_markup_escape_text(valid, -1);
    AdwToast *toast = adw_toast_new(markup);

    /* Only the latest matters, and a queue of them would trail far behind the work. */
    if (self->toast)
        adw_toast_dismiss(self->toast);
    self->toast = toast;
    g_signal_connect_swapped(toast, "dismissed", G_CALLBACK(g_nullify_pointer), &self->toast);
    adw_toast_set_timeout(toast, TOAST_SECONDS);
    adw_toast_overlay_add_toast(self->toasts, toast);
}

static void name_history_button(GtkWidget *button, const char *format, const char *plain, const char *step)
{
    g_autofree char *tooltip = step ? g_strdup_printf(format, step) : g_strdup(plain);

    gtk_widget_set_tooltip_text(button, tooltip);
}

static void show_play_button(ExWindow *self)
{
    const ExEditor *editor = self->editor;
    const bool stops = editor->play || ex_tour_is_between_tests(self->editor);
    const char *label = stops                          ? C_("game", "Stop")
                        : ex_editor_is_at_test(editor) ? C_("game", "Resume")
                                                       : C_("game", "Play");

    g_object_set(self->play_content, "label", label, "icon-name",
                 stops ? "media-playback-stop-symbolic" : "media-playback-start-symbolic", NULL);
    for (GtkWidget *part = self->play_button; part; part = gtk_widget_get_next_sibling(part)) {
        gtk_widget_remove_css_class(part, stops ? "suggested-action" : "destructive-action");
        gtk_widget_add_css_class(part, stops ? "destructive-action" : "suggested-action");
    }
    ex_keys_name_control(self->play_button, label, "F5");
}

static void show_header(ExWindow *self)
{
    ExEditor *editor = self->editor;
    const bool modified = editor && ex_campaign_is_modified(editor->campaign);
    g_autofree char *title = g_strconcat(
        modified ? "• " : "", editor ? campaign_title(editor->campaign) : _("Exodus Studio"), NULL);
    g_autofree char *folder =
        editor ? ex_places_abbreviate(ex_store_get_root(editor->campaign->store)) : NULL;

    gtk_window_set_title(GTK_WINDOW(self), title);
    g_object_set(self->title, "title", title, "subtitle", folder, NULL);
    gtk_widget_set_visible(self->history_buttons, editor != NULL);
    gtk_widget_set_visible(self->campaign_buttons, editor != NULL);
    (editor && editor->history ? gtk_widget_add_css_class
                               : gtk_widget_remove_css_class)(GTK_WIDGET(self->toasts), "testing");
    ex_window_update_actions(self);
    if (!editor)
        return;

    name_history_button(self->undo_button, _("Undo: %s"), _("Undo"),
                        ex_document_get_undo_label(editor->document));
    name_history_button(self->redo_button, _("Redo: %s"), _("Redo"),
                        ex_document_get_redo_label(editor->document));
    gtk_widget_set_sensitive(GTK_WIDGET(self->history_button), !editor->play);
    gtk_widget_set_sensitive(GTK_WIDGET(self->difficulty), !editor->history && !ex_tour_is_on(editor));
    show_play_button(self);
}

static void on_editor_changed(ExWindow *self, ExEditorChanges changes)
{
    gtk_drop_down_set_selected(self->difficulty, self->editor->difficulty);
    if (changes & (EX_CHANGED_HISTORY | EX_CHANGED_PLAYING | EX_CHANGED_TERRAIN))
        show_header(self);
    else if (changes & EX_CHANGED_MOMENT)
        ex_window_update_actions(self);
}

static void apply_difficulty(ExWindow *self)
{
    if (self->editor && self->editor->difficulty != gtk_drop_down_get_selected(self->difficulty))
        ex_editor_set_difficulty(self->editor, gtk_drop_down_get_selected(self->difficulty));
}

static void show_recent(ExWindow *self)
{
    g_autoptr(GArray) recent = ex_places_list_recent();

    ex_widget_remove_children(GTK_WIDGET(self->recent_list));
    gtk_widget_set_visible(self->recent_group, recent->len > 0);
    for (guint i = 0; i < recent->len; i++) {
        const ExRecent *entry = &g_array_index(recent, ExRecent, i);
        g_autofree char *folder = ex_places_abbreviate(entry->folder);
        g_autofree char *title = g_markup_escape_text(entry->title, -1);
        g_autofree char *subtitle = g_markup_escape_text(folder, -1);
        /* The title wraps, because GTK 4.8 mismeasures a line that is narrower than its ellipsis. */
        GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                      "subtitle-lines", 1, "activatable", TRUE, NULL);

        gtk_actionable_set_action_target(GTK_ACTIONABLE(row), "^ay", entry->folder);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(row), "win.open-recent");
        ex_widget_set_accessible_name(row, entry->title);
        adw_action_row_add_suffix(ADW_ACTION_ROW(row), gtk_image_new_from_icon_name("go-next-symbolic"));
        gtk_list_box_append(self->recent_list, row);
    }
}

/* One that is destroyed while it is open goes on taking the keys, and one that closes gives them to the view.
 */
static void close_popovers(GtkWidget *widget)
{
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        close_popovers(child);
    if (GTK_IS_POPOVER(widget))
        gtk_popover_popdown(GTK_POPOVER(widget));
}

static void close_editor(ExWindow *self)
{
    if (!self->editor)
        return;
    g_signal_handlers_disconnect_by_data(self->editor, self);
    ex_files_stop(self);
    close_popovers(GTK_WIDGET(self));
    gtk_menu_button_set_popover(self->history_button, NULL);
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    ex_editor_close(self->editor);
    adw_bin_set_child(self->workspace, NULL);
    g_clear_object(&self->editor);
}

static void note_recent(ExWindow *self)
{
    ex_places_note_recent(ex_store_get_root(self->editor->campaign->store),
                          campaign_title(self->editor->campaign));
}

void ex_window_set_document(ExWindow *self, ExDocument *document)
{
    close_editor(self);
    if (document) {
        self->editor = ex_editor_new(self->registry, document, EX_VIEW(ex_view_new()));
        apply_difficulty(self);
        g_signal_connect_swapped(self->editor, "changed", G_CALLBACK(on_editor_changed), self);
        g_signal_connect_swapped(self->editor, "message", G_CALLBACK(ex_window_tell), self);
        g_signal_connect_swapped(self->editor, "request", G_CALLBACK(ex_window_answer_request), self);
        adw_bin_set_child(self->workspace, ex_workspace_new(self->editor, self->layout));
        gtk_menu_button_set_popover(self->history_button, ex_history_popover_new(self->editor));
        ex_window_apply_switches(self);
        ex_window_apply_overlays(self);
        note_recent(self);
    } else {
        show_recent(self);
        ex_rescue_show_copies(self, self->recent_group);
    }
    ex_window_follow_commands(self);
    gtk_stack_set_visible_child_name(self->pages, document ? "workspace" : "welcome");
    if (document)
        gtk_widget_grab_focus(GTK_WIDGET(self->editor->view));
    show_header(self);
    if (document)
        ex_files_start(self);
}

static void open_campaign(ExWindow *self, const char *path)
{
    g_autoptr(GError) error = NULL;
    ExDocument *document = ex_files_open(self, path, &error);

    if (document && ex_store_get_package(ex_document_get_campaign(document)->store))
        ex_unpack_dialog_present(self, document);
    else if (document)
        ex_window_set_document(self, document);
    else if (error)
        ex_show_error(GTK_WINDOW(self), _("The Campaign Cannot Be Opened"), error->message);
}

void ex_window_open(ExWindow *self, const char *path)
{
    if (g_str_has_suffix(path, EX_RECORDING_EXTENSION))
        ex_window_open_recording(self, path);
    else
        open_campaign(self, path);
}

ExEditor *ex_window_get_editor(ExWindow *self)
{
    return self->editor;
}

static bool write_campaign(ExWindow *self, char **conflict)
{
    g_autoptr(GError) error = NULL;

    if (!ex_files_save(self, conflict, &error)) {
        if (error)
            ex_show_error(GTK_WINDOW(self), _("The Campaign Was Not Saved"), error->message);
        return false;
    }
    note_recent(self);
    ex_window_tell(self, _("Saved"));
    return true;
}

static void on_conflict_answered(const char *response, gpointer data)
{
    ExWindow *self = data;
    g_autofree char *folder = g_strdup(ex_store_get_root(self->editor->campaign->store));

    if (g_str_equal(response, "save"))
        write_campaign(self, NULL);
    else if (g_str_equal(response, "discard"))
        ex_window_open(self, folder);
}

bool ex_window_save(ExWindow *self)
{
    g_autofree char *conflict = NULL;
    const bool saved = write_campaign(self, &conflict);

    if (!conflict)
        return saved;

    g_autofree char *name = g_filename_display_name(conflict);
    g_autofree char *body =
        g_strdup_printf(_("Another program has changed %s since it was opened here. Reloading gives up "
                          "your unsaved work; overwriting gives up that change."),
                        name);
    ex_ask(GTK_WINDOW(self), &(ExQuestion){_("Changed on Disk"), body, _("_Reload"), _("_Overwrite"), true},
           on_conflict_answered, self);
    return false;
}

static void on_answered(const char *response, gpointer data)
{
    ExWindow *self = data;
    const ExWindowStep step = self->after_asking;

    self->after_asking = NULL;
    if (g_str_equal(response, "discard") || (g_str_equal(response, "save") && ex_window_save(self)))
        step(self);
}

static bool has_unsaved_work(ExWindow *self)
{
    if (!self->editor)
        return false;
    ex_form_commit_typing(GTK_WINDOW(self));
    ex_editor_settle(self->editor);
    return ex_campaign_is_modified(self->editor->campaign);
}

void ex_window_ask_then(ExWindow *self, ExWindowStep step)
{
    if (self->after_asking)
        return;
    if (!has_unsaved_work(self)) {
        step(self);
        return;
    }

    g_autofree char *body = g_strdup_printf(_("“%s” has changes that will be lost unless they are saved."),
                                            campaign_title(self->editor->campaign));
    self->after_asking = step;
    ex_ask(GTK_WINDOW(self), &(ExQuestion){_("Save Changes?"), body, _("_Discard"), _("_Save")}, on_answered,
           self);
}

static void destroy_window(ExWindow *self)
{
    ex_window_save_layout(self);
    close_editor(self);
    gtk_window_destroy(GTK_WINDOW(self));
}

static gboolean ex_window_close_request(GtkWindow *window)
{
    ex_form_commit_typing(window);
    ex_window_ask_then(EX_WINDOW(window), destroy_window);
    return TRUE;
}

/* Enter and Escape finish with a field of the sidebars, so that the next key chooses a tool again. */
static gboolean on_key_captured(ExWindow *self, guint keyval)
{
    const bool finishes = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_Escape;
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    GtkWidget *entry = GTK_IS_TEXT(focus) ? gtk_widget_get_parent(focus) : NULL;

    /* An entry that is no field, such as the name of a stamp, has its own use for Enter. */
    if (keyval != GDK_KEY_Escape && GTK_IS_ENTRY(entry) && !gtk_widget_has_css_class(entry, EX_FIELD_CLASS))
        return FALSE;
    return finishes && self->editor && ex_form_commit_typing(GTK_WINDOW(self)) &&
           gtk_widget_grab_focus(GTK_WIDGET(self->editor->view));
}

/* Keys arrive here only if the widget with the focus has no use for them. */
static gboolean on_key_pressed(ExWindow *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
    return self->editor && !self->editor->job && !GTK_IS_EDITABLE(gtk_window_get_focus(GTK_WINDOW(self))) &&
           !GTK_IS_TEXT_VIEW(gtk_window_get_focus(GTK_WINDOW(self))) &&
           ex_editor_handle_key(self->editor, keyval, modifiers);
}

static void ex_window_dispose(GObject *object)
{
    ExWindow *self = EX_WINDOW(object);

    close_editor(self);
    if (self->toast)
        adw_toast_dismiss(self->toast);
    G_OBJECT_CLASS(ex_window_parent_class)->dispose(object);
}

static void ex_window_finalize(GObject *object)
{
    ex_layout_free(EX_WINDOW(object)->layout);
    G_OBJECT_CLASS(ex_window_parent_class)->finalize(object);
}

static void ex_window_class_init(ExWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = ex_window_dispose;
    G_OBJECT_CLASS(klass)->finalize = ex_window_finalize;
    GTK_WINDOW_CLASS(klass)->close_request = ex_window_close_request;
    gtk_widget_class_set_template_from_resource(widget_class, "/org/exodus/Studio/window.ui");
    gtk_widget_class_bind_template_child(widget_class, ExWindow, title);
    gtk_widget_class_bind_template_child(widget_class, ExWindow, undo_button);
    gtk_widget_class_bind_template_child(widget_class, ExWindow, redo_button);
    gtk_widget_class_bind_template_child(widget_class, ExWindow, history_button);
    gtk_widget_class_bind_template_child(widget_class, ExWindow, menu_bar);
    gtk_widget_class_bind_template_child(widget_class, ExWindow, play_button);
    gtk_widget_class_bind_template_child(widget_class, ExWindow, play_menu);
    gtk_widget_class_bind_template_child(widget_class, ExWindow, difficulty);
    gtk_widget_class_bind_template_callback(widget_class, apply_difficulty);
    gtk_widget_class_bind_template_child(widget_class, ExWindow, play_content);
    gtk_widget_class_bind_template_child(widget_class, ExWindow, history_buttons);
    gtk_widget_class_bind_template_child(widget_class, ExWindow, campaign_buttons);
    gtk_widget_class_bind_template_child(widget_class, ExWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, ExWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, ExWindow, workspace);
    gtk_widget_class_bind_template_child(widget_class, ExWindow, recent_group);
    gtk_widget_class_bind_template_child(widget_class, ExWindow, recent_list);
    gtk_widget_class_bind_template_callback(widget_class, on_key_captured);
    gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
}

static void ex_window_init(ExWindow *self)
{
    self->layout = ex_layout_load();
    gtk_widget_init_template(GTK_WIDGET(self));
    ex_window_add_actions(self);
    ex_window_add_script_actions(self);
    ex_window_take_drops(self);
    ex_window_add_menus(self);
    ex_keys_name_control(GTK_WIDGET(self->history_button), _("Undo History"), "<Control><Shift>h");
    ex_window_restore_layout(self);
    ex_window_set_document(self, NULL);
}

ExWindow *ex_window_new(GtkApplication *application, const ExRegistry *registry)
{
    ExWindow *self = g_object_new(EX_TYPE_WINDOW, "application", application, NULL);

    self->registry = registry;
    return self;
}
