#include "panels/code-view.h"

#include "document/lua-text.h"
#include "document/scripts.h"
#include "panels/panel.h"
#include "player/direction.h"

#include <string.h>

enum {
    /* Typing that pauses for so long starts another undo step. */
    PAUSE_US = G_USEC_PER_SEC
};

struct ExCodeView {
    ExPanel panel;
    GtkSourceView *view;
    GtkTextBuffer *buffer;
    GtkLabel *title;
    GtkWidget *errors;
    char *path;
    bool is_in_action; /* one that may change the text several times */
    bool is_unsent;    /* the document lacks a change of that action */
    bool is_loading;
    gint64 burst_start_us;
    gint64 last_change_us;
};

static char *dup_text(const ExCodeView *self)
{
    char *text = NULL;

    g_object_get(self->buffer, "text", &text, NULL);
    return text;
}

static void send(ExCodeView *self)
{
    ExEditor *editor = self->panel.editor;

    if (!self->is_unsent || !ex_campaign_get_script(editor->campaign, self->path))
        return;

    g_autofree char *typed = dup_text(self);
    g_autoptr(GString) text = g_string_new(typed);
    const gint64 now = g_get_monotonic_time();
    if (now - self->last_change_us > PAUSE_US)
        self->burst_start_us = now;
    g_string_replace(text, "\r\n", "\n", 0);
    g_string_replace(text, "\r", "\n", 0);
    ex_editor_settle(editor);
    ex_document_begin_merging(editor->document, _("Edit Script"), (guint64)self->burst_start_us);
    ex_edit_write_script(editor->document, self->path, text->str);
    self->is_unsent = false;
    ex_document_end(editor->document);
    self->last_change_us = g_get_monotonic_time();
}

static void on_text_changed(ExCodeView *self)
{
    ex_code_errors_renew(self->errors);
    self->is_unsent |= !self->is_loading;
    if (!self->is_in_action)
        send(self);
}

/* A job's thread is reading the campaign, and its dialog is about to take the keyboard. */
static void refuse_insertion(GtkTextBuffer *buffer, GtkTextIter *at, const char *text, int length,
                             ExCodeView *self)
{
    if (self->panel.editor->job && !self->is_loading)
        g_signal_stop_emission_by_name(buffer, "insert-text");
}

static void refuse_deletion(GtkTextBuffer *buffer, GtkTextIter *from, GtkTextIter *to, ExCodeView *self)
{
    if (self->panel.editor->job && !self->is_loading)
        g_signal_stop_emission_by_name(buffer, "delete-range");
}

static void on_action_begun(ExCodeView *self)
{
    self->is_in_action = true;
}

static void on_action_ended(ExCodeView *self)
{
    self->is_in_action = false;
    send(self);
}

/* Replaces only what differs, and leaves the caret after it, so that an undo shows where it took effect.
 * Returns whether anything did differ. */
static bool receive(ExCodeView *self, const char *text)
{
    g_autofree char *shown = dup_text(self);
    const char *shown_end = shown + strlen(shown);
    const char *end = text + strlen(text);
    size_t same = 0;
    GtkTextIter from;
    GtkTextIter to;

    if (g_str_equal(shown, text))
        return false;
    while (text[same] && g_utf8_get_char(text + same) == g_utf8_get_char(shown + same))
        same = (size_t)(g_utf8_next_char(text + same) - text);
    while (end > text + same && shown_end > shown + same &&
           g_utf8_get_char(g_utf8_prev_char(end)) == g_utf8_get_char(g_utf8_prev_char(shown_end))) {
        end = g_utf8_prev_char(end);
        shown_end = g_utf8_prev_char(shown_end);
    }
    gtk_text_buffer_get_iter_at_offset(self->buffer, &from, (int)g_utf8_strlen(shown, (gssize)same));
    gtk_text_buffer_get_iter_at_offset(self->buffer, &to, (int)g_utf8_pointer_to_offset(shown, shown_end));
    self->is_loading = true;
    gtk_text_buffer_delete(self->buffer, &from, &to);
    gtk_text_buffer_insert(self->buffer, &from, text + same, (int)(end - (text + same)));
    self->is_loading = false;
    gtk_text_buffer_place_cursor(self->buffer, &from);
    self->last_change_us = 0;
    return true;
}

static bool follow_document(ExCodeView *self)
{
    const char *text = ex_campaign_get_script(self->panel.editor->campaign, self->path);

    gtk_text_view_set_editable(GTK_TEXT_VIEW(self->view), text != NULL);
    self->is_unsent &= text != NULL;
    return !self->is_unsent && receive(self, text ? text : "");
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    ExCodeView *self = (ExCodeView *)panel;

    if (changes & EX_CHANGED_HISTORY && follow_document(self))
        gtk_text_view_scroll_mark_onscreen(GTK_TEXT_VIEW(self->view),
                                           gtk_text_buffer_get_insert(self->buffer));
}

/* If it is scrolled before it has a size, a view may end up at the bottom of its text. */
static gboolean scroll_when_laid_out(GtkWidget *view, GdkFrameClock *clock, gpointer unused)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));

    if (gtk_widget_get_height(view) == 0)
        return G_SOURCE_CONTINUE;
    gtk_text_view_scroll_to_mark(GTK_TEXT_VIEW(view), gtk_text_buffer_get_insert(buffer), 0, TRUE, 1, 0.4);
    return G_SOURCE_REMOVE;
}

void ex_source_view_go_to_line(GtkSourceView *view, guint line)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
    GtkTextIter at;

    gtk_text_buffer_get_iter_at_line(buffer, &at, (int)MIN(MAX(line, 1) - 1, G_MAXINT));
    gtk_text_buffer_place_cursor(buffer, &at);
    gtk_widget_add_tick_callback(GTK_WIDGET(view), scroll_when_laid_out, NULL, NULL);
    gtk_widget_grab_focus(GTK_WIDGET(view));
}

void ex_code_view_show(ExCodeView *self, const char *path, guint line, const char *cause)
{
    if (g_strcmp0(path, self->path) != 0) {
        GtkTextIter start;

        g_free(self->path);
        self->path = g_strdup(path);
        self->last_change_us = 0;
        ex_label_set_text(self->title, path);
        follow_document(self);
        gtk_text_buffer_get_start_iter(self->buffer, &start);
        gtk_text_buffer_place_cursor(self->buffer, &start);
        gtk_adjustment_set_value(gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(self->view)), 0);
        gtk_adjustment_set_value(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view)), 0);
        ex_code_errors_renew(self->errors);
    }
    if (line > 0)
        ex_source_view_go_to_line(self->view, line);
    if (cause)
        ex_code_errors_add_failure(self->errors, line, cause);
}

static void follow_style(GtkSourceBuffer *buffer)
{
    const char *scheme =
        adw_style_manager_get_dark(adw_style_manager_get_default()) ? "Adwaita-dark" : "Adwaita";

    gtk_source_buffer_set_style_scheme(buffer, gtk_source_style_scheme_manager_get_scheme(
                                                   gtk_source_style_scheme_manager_get_default(), scheme));
}

static void make_view(ExCodeView *self)
{
    GtkSourceLanguage *lua =
        gtk_source_language_manager_get_language(gtk_source_language_manager_get_default(), "lua");
    g_autoptr(GtkSourceBuffer) buffer =
        g_object_new(GTK_SOURCE_TYPE_BUFFER, "language", lua, "enable-undo", FALSE, NULL);
    g_autoptr(GtkSourceCompletionProvider) provider = ex_code_completion_new(self->panel.editor, self);
    g_autoptr(GtkSourceIndenter) indenter = ex_code_indenter_new();

    self->buffer = GTK_TEXT_BUFFER(buffer);
    self->view = g_object_new(GTK_SOURCE_TYPE_VIEW, "buffer", buffer, "monospace", TRUE, "show-line-numbers",
                              TRUE, "show-line-marks", TRUE, "auto-indent", TRUE, "indenter", indenter,
                              "tab-width", EX_LUA_INDENT, "insert-spaces-instead-of-tabs", TRUE,
                              "smart-backspace", TRUE, "smart-home-end", GTK_SOURCE_SMART_HOME_END_BEFORE,
                              "left-margin", 6, "top-margin", 6, NULL);
    ex_widget_keep_left_to_right(GTK_WIDGET(self->view));
    ex_widget_set_accessible_name(GTK_WIDGET(self->view), _("Text of the Script"));
    g_object_set(gtk_source_view_get_completion(self->view), "show-icons", FALSE, "select-on-show", TRUE,
                 "page-size", 8, NULL);
    gtk_source_completion_add_provider(gtk_source_view_get_completion(self->view), provider);
    follow_style(buffer);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(follow_style), buffer,
                            G_CONNECT_SWAPPED);
    g_signal_connect(buffer, "insert-text", G_CALLBACK(refuse_insertion), self);
    g_signal_connect(buffer, "delete-range", G_CALLBACK(refuse_deletion), self);
    g_signal_connect_swapped(buffer, "changed", G_CALLBACK(on_text_changed), self);
    g_signal_connect_swapped(buffer, "begin-user-action", G_CALLBACK(on_action_begun), self);
    g_signal_connect_swapped(buffer, "end-user-action", G_CALLBACK(on_action_ended), self);
}

static void clear(ExPanel *panel)
{
    ExCodeView *self = (ExCodeView *)panel;

    g_signal_handlers_disconnect_by_data(self->buffer, self);
    g_object_unref(self->buffer);
    g_free(self->path);
}

ExCodeView *ex_code_view_new(ExEditor *editor)
{
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
    GtkBox *header =
        g_object_new(GTK_TYPE_BOX, "spacing", 6, "css-classes", (const char *[]){"code-bar", NULL}, NULL);
    ExCodeView *self = ex_panel_new(sizeof *self, (ExPanel){GTK_WIDGET(box), editor, update, clear});

    gtk_source_init();
    make_view(self);
    g_object_ref(self->buffer);
    self->errors = ex_code_errors_new(editor, self, self->view);
    self->title = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "hexpand", TRUE, "ellipsize",
                               PANGO_ELLIPSIZE_START, "css-classes", (const char *[]){"heading", NULL}, NULL);
    gtk_box_append(header, GTK_WIDGET(self->title));
    gtk_box_append(header, ex_code_search_new(self->view));
    gtk_box_append(box, GTK_WIDGET(header));
    gtk_box_append(box, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(box, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "vexpand", TRUE, NULL));
    gtk_box_append(box, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(box, self->errors);
    ex_panel_start(&self->panel);
    return self;
}

GtkWidget *ex_code_view_get_widget(const ExCodeView *self)
{
    return self->panel.widget;
}

const char *ex_code_view_get_path(const ExCodeView *self)
{
    return self->path;
}
