/* The console's line: its history, its completion, and knowing when it is finished. */
#include "document/typed-lines.h"
#include "modes/log.h"
#include "modes/typing.h"
#include "panels/console.h"
#include "panels/panel.h"
#include "player/direction.h"
#include "script/prompt.h"

#include <string.h>

typedef struct {
    ExPanel panel;
    GtkTextBuffer *buffer;
    GPtrArray *history;
    guint n_back; /* how far back in it the line is; 0 for a new one */
    char *draft;  /* the new one, meanwhile */
} Input;

static GtkTextIter get_caret(const Input *self)
{
    GtkTextIter caret;

    gtk_text_buffer_get_iter_at_mark(self->buffer, &caret, gtk_text_buffer_get_insert(self->buffer));
    return caret;
}

static char *dup_line(const Input *self)
{
    char *line = NULL;

    g_object_get(self->buffer, "text", &line, NULL);
    return line;
}

/* Returns false if the line goes on. Ctrl+Enter runs even such a one, which shows what it lacks. */
static bool enter(Input *self, bool is_forced)
{
    g_autofree char *line = g_strstrip(dup_line(self));

    if (!is_forced && ex_line_is_unfinished(line))
        return false;
    if (*line == '\0' || self->panel.editor->job)
        return true;
    ex_typed_lines_add(self->history, line);
    self->n_back = 0;
    gtk_text_buffer_set_text(self->buffer, "", 0);
    ex_editor_run_line(self->panel.editor, line);
    return true;
}

/* Within several lines, the arrows move the caret. */
static bool recall(Input *self, bool is_back)
{
    const GtkTextIter caret = get_caret(self);

    if (gtk_text_iter_get_line(&caret) != (is_back ? 0 : gtk_text_buffer_get_line_count(self->buffer) - 1))
        return false;
    if (self->n_back == (is_back ? self->history->len : 0))
        return true;
    if (self->n_back == 0) {
        g_free(self->draft);
        self->draft = dup_line(self);
    }
    self->n_back = is_back ? self->n_back + 1 : self->n_back - 1;
    gtk_text_buffer_set_text(
        self->buffer,
        self->n_back > 0 ? g_ptr_array_index(self->history, self->history->len - self->n_back) : self->draft,
        -1);
    return true;
}

static void list_completions(const Input *self, const GPtrArray *completions)
{
    const ExCompletion *first = g_ptr_array_index(completions, 0);
    g_autoptr(GString) text = g_string_new(first->text);

    if (completions->len == 1)
        g_string_append_printf(text, "%s  %s", first->detail ? first->detail : "",
                               first->help ? first->help : "");
    for (guint i = 1; i < completions->len; i++)
        g_string_append_printf(text, "  %s", ((const ExCompletion *)g_ptr_array_index(completions, i))->text);
    ex_log_add(ex_editor_get_log(self->panel.editor), EX_LOG_MESSAGE, text->str, NULL);
}

/* On an empty line, Tab moves the focus as it does elsewhere. */
static bool complete(const Input *self)
{
    const ExSurroundings surroundings = ex_editor_get_surroundings(self->panel.editor);
    const GtkTextIter caret = get_caret(self);
    GtkTextIter start;
    size_t n_typed = 0;

    gtk_text_buffer_get_start_iter(self->buffer, &start);

    g_autofree char *before = gtk_text_iter_get_text(&start, &caret);
    g_autoptr(GPtrArray) completions = *before ? ex_completions_list(&surroundings, before, &n_typed) : NULL;
    g_autofree char *common =
        completions && completions->len > 0 ? ex_completions_dup_common(completions) : NULL;
    if (common && strlen(common) > n_typed)
        gtk_text_buffer_insert_at_cursor(self->buffer, common + n_typed, -1);
    else if (common)
        list_completions(self, completions);
    return completions != NULL;
}

static gboolean on_key_pressed(Input *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
    GtkWidget *widget = self->panel.widget;

    switch (keyval) {
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
        return !(modifiers & GDK_SHIFT_MASK) && enter(self, modifiers & GDK_CONTROL_MASK);
    case GDK_KEY_Up:
    case GDK_KEY_Down:
        return recall(self, keyval == GDK_KEY_Up);
    case GDK_KEY_Tab:
        return complete(self);
    case GDK_KEY_Escape:
        return gtk_widget_grab_focus(GTK_WIDGET(self->panel.editor->view));
    case GDK_KEY_grave:
    case GDK_KEY_asciitilde:
        /* No Lua starts with either, but "~=" has one. */
        return gtk_text_buffer_get_char_count(self->buffer) == 0 &&
               gtk_widget_activate_action(widget, "win.console", NULL);
    default:
        return FALSE;
    }
}

static void clear(ExPanel *panel)
{
    Input *self = (Input *)panel;

    g_ptr_array_unref(self->history);
    g_free(self->draft);
}

GtkWidget *ex_console_input_new(ExEditor *editor)
{
    GtkWidget *view = g_object_new(GTK_TYPE_TEXT_VIEW, "monospace", TRUE, "accepts-tab", FALSE, "input-hints",
                                   GTK_INPUT_HINT_NO_SPELLCHECK | GTK_INPUT_HINT_NO_EMOJI, NULL);
    Input *self = ex_panel_new(sizeof *self, (ExPanel){view, editor, .clear = clear});
    GtkEventController *keys = gtk_event_controller_key_new();

    self->buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
    self->history = ex_typed_lines_load();
    /* Ctrl+Z then takes back the line that has just been run. */
    gtk_text_buffer_set_enable_undo(self->buffer, FALSE);
    ex_widget_keep_left_to_right(view);
    ex_widget_set_accessible_name(view, _("Line of Lua"));
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    gtk_widget_add_controller(view, keys);
    return view;
}
