/* The console's log. An error that has a place is a link to it. */
#include "modes/failures.h"
#include "modes/log.h"
#include "panels/console.h"
#include "panels/panel.h"
#include "player/direction.h"

enum {
    MOST_CHARACTERS = 200000,
    NEAR_THE_END = 20
};

#define LOG_VIEW_KEY "ex-log-view"
#define MESSAGE_KEY "ex-message"
#define ADDRESS_KEY "ex-address"

typedef struct {
    ExPanel panel;
    GtkTextView *view;
    GtkTextBuffer *buffer;
    GtkTextTag *tags[EX_LOG_ERROR + 1];
    GQueue links; /* a tag for each, the oldest first */
    double scrolled;
    bool is_reading; /* the user has scrolled back */
} LogView;

static void follow_style(GtkTextTag *error_tag)
{
    const bool is_dark = adw_style_manager_get_dark(adw_style_manager_get_default());

    g_object_set(error_tag, "foreground", is_dark ? "#ff7b63" : "#c01c28", NULL);
}

static GtkTextTag *make_link(LogView *self, const ExLogEntry *entry)
{
    GtkTextTag *link =
        gtk_text_buffer_create_tag(self->buffer, NULL, "underline", PANGO_UNDERLINE_SINGLE, NULL);

    g_object_set_data_full(G_OBJECT(link), MESSAGE_KEY, g_strdup(entry->text), g_free);
    g_object_set_data_full(G_OBJECT(link), ADDRESS_KEY, g_strdup(entry->address), g_free);
    g_queue_push_tail(&self->links, link);
    if (self->links.length > EX_LOG_MOST_LINES)
        gtk_text_tag_table_remove(gtk_text_buffer_get_tag_table(self->buffer),
                                  g_queue_pop_head(&self->links));
    return link;
}

static void append(LogView *self, const ExLogEntry *entry)
{
    const bool is_link =
        entry->kind == EX_LOG_ERROR && ex_failure_has_place(self->panel.editor, entry->text, entry->address);
    g_autofree char *text = g_strconcat(entry->kind == EX_LOG_TYPED ? "› " : "", entry->text, NULL);
    GtkTextIter end;

    gtk_text_buffer_get_end_iter(self->buffer, &end);
    if (!gtk_text_iter_is_start(&end))
        gtk_text_buffer_insert(self->buffer, &end, "\n", -1);
    gtk_text_buffer_insert_with_tags(self->buffer, &end, text, -1, self->tags[entry->kind],
                                     is_link ? make_link(self, entry) : NULL, NULL);
}

static void trim(const LogView *self)
{
    const int extra_lines = gtk_text_buffer_get_line_count(self->buffer) - EX_LOG_MOST_LINES;
    const int extra_characters = gtk_text_buffer_get_char_count(self->buffer) - MOST_CHARACTERS;
    GtkTextIter start;
    GtkTextIter kept;

    gtk_text_buffer_get_start_iter(self->buffer, &start);
    gtk_text_buffer_get_iter_at_line(self->buffer, &kept, MAX(extra_lines, 0));
    gtk_text_iter_set_offset(&kept, MAX(gtk_text_iter_get_offset(&kept), extra_characters));
    gtk_text_buffer_delete(self->buffer, &start, &kept);
}

/* The log stays at its end as it grows or is resized. */
static void on_extent_changed(GtkWidget *widget, GtkAdjustment *scroll)
{
    LogView *self = g_object_get_data(G_OBJECT(widget), LOG_VIEW_KEY);

    if (!self->is_reading)
        gtk_adjustment_set_value(scroll, gtk_adjustment_get_upper(scroll));
}

/* While it is hidden, the log keeps the latest. */
static void catch_up(GtkWidget *widget)
{
    LogView *self = g_object_get_data(G_OBJECT(widget), LOG_VIEW_KEY);

    if (!gtk_widget_get_mapped(widget))
        return;

    g_autoptr(GPtrArray) entries = ex_log_take(ex_editor_get_log(self->panel.editor));
    for (guint i = 0; i < entries->len; i++) {
        const ExLogEntry *entry = g_ptr_array_index(entries, i);

        append(self, entry);
        self->is_reading &= entry->kind == EX_LOG_PRINTED;
    }
    trim(self);
    on_extent_changed(widget, gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view)));
}

static void on_scrolled(GtkWidget *widget, GtkAdjustment *scroll)
{
    LogView *self = g_object_get_data(G_OBJECT(widget), LOG_VIEW_KEY);
    const double value = gtk_adjustment_get_value(scroll);

    self->is_reading =
        (self->is_reading || value < self->scrolled) &&
        value + gtk_adjustment_get_page_size(scroll) + NEAR_THE_END < gtk_adjustment_get_upper(scroll);
    self->scrolled = value;
}

static GObject *find_link(const GtkTextIter *at)
{
    g_autoptr(GSList) tags = gtk_text_iter_get_tags(at);

    for (const GSList *tag = tags; tag; tag = tag->next) {
        if (g_object_get_data(tag->data, MESSAGE_KEY))
            return tag->data;
    }
    return NULL;
}

static GObject *find_link_under(const LogView *self, double x, double y)
{
    GtkTextIter at;
    int across = 0;
    int down = 0;

    gtk_text_view_window_to_buffer_coords(self->view, GTK_TEXT_WINDOW_WIDGET, (int)x, (int)y, &across, &down);
    return gtk_text_view_get_iter_at_location(self->view, &at, across, down) ? find_link(&at) : NULL;
}

static bool follow_link(const LogView *self, GObject *link)
{
    if (link)
        ex_failure_go_to(self->panel.editor, g_object_get_data(link, MESSAGE_KEY),
                         g_object_get_data(link, ADDRESS_KEY));
    return link != NULL;
}

static void on_released(LogView *self, int n_presses, double x, double y)
{
    if (!gtk_text_buffer_get_has_selection(self->buffer))
        follow_link(self, find_link_under(self, x, y));
}

static void on_motion(LogView *self, double x, double y)
{
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->view), find_link_under(self, x, y) ? "pointer" : "text");
}

static gboolean on_key_pressed(LogView *self, guint keyval)
{
    GtkTextIter caret;

    gtk_text_buffer_get_iter_at_mark(self->buffer, &caret, gtk_text_buffer_get_insert(self->buffer));
    gtk_text_iter_set_line_offset(&caret, 0);
    return keyval == GDK_KEY_Return && follow_link(self, find_link(&caret));
}

static void add_controllers(LogView *self)
{
    GtkGesture *click = gtk_gesture_click_new();
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *keys = gtk_event_controller_key_new();

    g_signal_connect_swapped(click, "released", G_CALLBACK(on_released), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self->view), GTK_EVENT_CONTROLLER(click));
    gtk_widget_add_controller(GTK_WIDGET(self->view), motion);
    gtk_widget_add_controller(GTK_WIDGET(self->view), keys);
}

static void clear(ExPanel *panel)
{
    g_queue_clear(&((LogView *)panel)->links);
}

GtkWidget *ex_log_view_new(ExEditor *editor)
{
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "vexpand", TRUE, NULL);
    LogView *self = ex_panel_new(sizeof *self, (ExPanel){scroller, editor, .clear = clear});

    self->view = g_object_new(GTK_TYPE_TEXT_VIEW, "editable", FALSE, "monospace", TRUE, "accepts-tab", FALSE,
                              "wrap-mode", GTK_WRAP_WORD_CHAR, "left-margin", 12, "right-margin", 12,
                              "top-margin", 4, "bottom-margin", 4, NULL);
    self->buffer = gtk_text_view_get_buffer(self->view);
    gtk_text_buffer_set_enable_undo(self->buffer, FALSE);
    for (size_t i = 0; i < G_N_ELEMENTS(self->tags); i++)
        self->tags[i] = gtk_text_buffer_create_tag(self->buffer, NULL, "insert-hyphens", FALSE, NULL);
    g_object_set(self->tags[EX_LOG_TYPED], "weight", PANGO_WEIGHT_BOLD, NULL);
    g_object_set(self->tags[EX_LOG_MESSAGE], "style", PANGO_STYLE_ITALIC, NULL);
    follow_style(self->tags[EX_LOG_ERROR]);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(follow_style),
                            self->tags[EX_LOG_ERROR], G_CONNECT_SWAPPED);
    ex_widget_set_accessible_name(GTK_WIDGET(self->view), _("Log"));
    ex_widget_keep_left_to_right(GTK_WIDGET(self->view));
    add_controllers(self);
    gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(scroller), GTK_WIDGET(self->view));
    g_object_set_data(G_OBJECT(scroller), LOG_VIEW_KEY, self);

    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view));
    g_signal_connect_object(scroll, "changed", G_CALLBACK(on_extent_changed), scroller, G_CONNECT_SWAPPED);
    g_signal_connect_object(scroll, "value-changed", G_CALLBACK(on_scrolled), scroller, G_CONNECT_SWAPPED);
    g_signal_connect_after(scroller, "map", G_CALLBACK(catch_up), NULL);
    g_signal_connect_object(ex_editor_get_log(editor), "changed", G_CALLBACK(catch_up), scroller,
                            G_CONNECT_SWAPPED);
    return scroller;
}

void ex_log_view_empty(GtkWidget *log_view)
{
    gtk_text_buffer_set_text(((LogView *)g_object_get_data(G_OBJECT(log_view), LOG_VIEW_KEY))->buffer, "", 0);
}
