#include "panels/prose-field.h"

#include "panels/panel.h"

#define FIELD_KEY "ex-prose-field"

enum {
    LINE_PIXELS = 19,
    PADDING = 8,
    PAUSE_MICROSECONDS = 2 * G_USEC_PER_SEC
};

typedef struct {
    ExPanel panel;
    char *address;
    char *key;
    GtkTextBuffer *buffer; /* NULL if it is an entry */
    gint64 burst;          /* the time at which this run of typing began, and... */
    gint64 last_typed;
    bool is_committing;
} ProseField;

static char *dup_typed(const ProseField *self)
{
    GtkTextIter start;
    GtkTextIter end;

    if (!self->buffer)
        return g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->panel.widget)));
    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    return gtk_text_buffer_get_text(self->buffer, &start, &end, FALSE);
}

/* NULL while its record is gone. */
static const ExField *find_field(const ProseField *self, ExLocation *location)
{
    return ex_address_resolve(self->panel.editor->campaign, self->address, location, NULL)
               ? ex_record_find_field(location->record, self->key, NULL)
               : NULL;
}

static void on_typed(GtkWidget *widget)
{
    ProseField *self = g_object_get_data(G_OBJECT(widget), FIELD_KEY);
    ExLocation location;
    const ExField *field =
        self->panel.updating || self->panel.editor->play ? NULL : find_field(self, &location);
    const gint64 now = g_get_monotonic_time();

    if (!field)
        return;
    if (now - self->last_typed > PAUSE_MICROSECONDS)
        self->burst = now;

    g_autofree char *text = dup_typed(self);
    g_autoptr(ExValue) value = *text ? ex_value_new_text(text) : ex_value_new_null();
    self->is_committing = true;
    ex_panel_set_field(self->panel.editor, self->address, field, value, (guint64)self->burst);
    self->is_committing = false;
    self->last_typed = g_get_monotonic_time();
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    ProseField *self = (ProseField *)panel;
    ExLocation location;
    const ExField *field =
        (changes & EX_CHANGED_CONTENT) && !self->is_committing ? find_field(self, &location) : NULL;

    if (!field)
        return;

    g_autoptr(ExValue) value = ex_field_write(field, location.data);
    g_autofree char *typed = dup_typed(self);
    const char *text = value && value->kind == EX_VALUE_TEXT ? value->text : "";
    if (g_str_equal(typed, text))
        return;
    self->last_typed = 0;
    if (self->buffer) {
        gtk_text_buffer_set_text(self->buffer, text, -1);
    } else {
        gtk_editable_set_text(GTK_EDITABLE(panel->widget), text);
        gtk_editable_set_position(GTK_EDITABLE(panel->widget), -1);
    }
}

static void clear(ExPanel *panel)
{
    g_free(((ProseField *)panel)->address);
    g_free(((ProseField *)panel)->key);
}

GtkWidget *ex_prose_view_new(int lines)
{
    GtkWidget *view =
        g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                     "height-request", lines * LINE_PIXELS + 2 * PADDING, "left-margin", PADDING,
                     "right-margin", PADDING, "top-margin", PADDING, "bottom-margin", PADDING, NULL);

    gtk_text_buffer_set_enable_undo(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view)), FALSE);
    gtk_widget_add_css_class(view, "prose-field");
    return view;
}

GtkWidget *ex_prose_field_new(ExEditor *editor, const char *address, const char *key, const char *name,
                              int lines)
{
    GtkWidget *widget = lines == 1
                            ? g_object_new(GTK_TYPE_ENTRY, "width-chars", 6, "enable-undo", FALSE, NULL)
                            : ex_prose_view_new(lines);
    ProseField *self = ex_panel_new(sizeof *self, (ExPanel){widget, editor, update, clear});

    self->address = g_strdup(address);
    self->key = g_strdup(key);
    if (lines > 1)
        self->buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(widget));
    gtk_widget_set_hexpand(widget, TRUE);
    ex_widget_set_accessible_name(widget, name);
    g_object_set_data(G_OBJECT(widget), FIELD_KEY, self);
    g_signal_connect_object(self->buffer ? (gpointer)self->buffer : widget, "changed", G_CALLBACK(on_typed),
                            widget, G_CONNECT_SWAPPED);
    return ex_panel_start(&self->panel);
}
