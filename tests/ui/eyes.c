/* Lets a test see the widgets of another program, into which this is preloaded.
 *
 * Each line of standard input is a widget's accessible name, or a pattern of its text. Once the next frame
 * has been drawn, the answer is a line of numbers, as in Sighting of guest.h; they are all 0 if no such
 * widget is on show. A line that is a tab and a number sets that ClickStage first. */
#include "ui/click-clock.h"

#include <gdk/x11/gdkx.h>
#include <gtk/gtk.h>
#include <stdio.h>

static bool matches(GtkWidget *widget, const char *name)
{
    if (GTK_IS_LABEL(widget))
        return g_pattern_match_simple(name, gtk_label_get_text(GTK_LABEL(widget)));
    if (!gtk_test_accessible_has_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL))
        return false;

    g_autofree char *other =
        gtk_test_accessible_check_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name);
    return other == NULL;
}

/* From the front to the back, and of the player's screens only in the top one. */
static GtkWidget *search(GtkWidget *widget, const char *name)
{
    const bool is_pile = gtk_widget_has_css_class(widget, "screens");
    GtkWidget *found = NULL;

    if (!gtk_widget_get_mapped(widget))
        return NULL;
    if (matches(widget, name))
        return widget;
    for (GtkWidget *child = gtk_widget_get_last_child(widget); child && !found;
         child = is_pile ? NULL : gtk_widget_get_prev_sibling(child))
        found = search(child, name);
    return found;
}

static GtkWidget *find_newest_window(void)
{
    GListModel *windows = gtk_window_get_toplevels();

    for (guint i = g_list_model_get_n_items(windows); i-- > 0;) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);

        if (gtk_widget_get_mapped(window) && gtk_widget_get_width(window) > 0)
            return window;
    }
    return NULL;
}

static void answer(GtkWidget *widget)
{
    GtkNative *native = widget ? gtk_widget_get_native(widget) : NULL;
    graphene_rect_t bounds;
    double left = 0;
    double top = 0;

    /* One that has yet to be laid out has bounds too, if it has padding. */
    if (widget && gtk_widget_get_width(widget) > 0 &&
        gtk_widget_compute_bounds(widget, GTK_WIDGET(native), &bounds)) {
        gtk_native_get_surface_transform(native, &left, &top);
        G_GNUC_BEGIN_IGNORE_DEPRECATIONS
        g_print("%lu %d %d %d %d %d\n", gdk_x11_surface_get_xid(gtk_native_get_surface(native)),
                (int)(left + bounds.origin.x + bounds.size.width / 2),
                (int)(top + bounds.origin.y + bounds.size.height / 2), (int)bounds.size.width,
                gtk_widget_is_sensitive(widget), gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL);
        G_GNUC_END_IGNORE_DEPRECATIONS
    } else {
        g_print("0 0 0 0 0 0\n");
    }
}

typedef struct {
    char *name;
    GdkFrameClock *clock;
    gint64 frame; /* of that clock, when the question came */
} Question;

static gboolean look(gpointer data)
{
    Question *question = data;
    GtkWidget *window = find_newest_window();
    GdkFrameClock *clock = window ? gtk_widget_get_frame_clock(window) : NULL;

    if (clock && (clock != question->clock || gdk_frame_clock_get_frame_counter(clock) == question->frame)) {
        gdk_display_sync(gtk_widget_get_display(window));
        gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_UPDATE);
        *question = (Question){question->name, clock, gdk_frame_clock_get_frame_counter(clock)};
        return G_SOURCE_CONTINUE;
    }
    answer(window ? search(window, question->name) : NULL);
    g_free(question->name);
    g_free(question);
    return G_SOURCE_REMOVE;
}

static gboolean on_asked(GIOChannel *input, GIOCondition condition, gpointer data)
{
    char *name = NULL;

    if (g_io_channel_read_line(input, &name, NULL, NULL, NULL) != G_IO_STATUS_NORMAL)
        return G_SOURCE_REMOVE;
    if (name[0] == '\t')
        click_clock_set((ClickStage)g_ascii_digit_value(name[1]));
    g_timeout_add(2, look, g_memdup2(&(Question){g_strchomp(name)}, sizeof(Question)));
    return G_SOURCE_CONTINUE;
}

__attribute__((constructor)) static void open_eyes(void)
{
    g_autoptr(GIOChannel) input = g_io_channel_unix_new(fileno(stdin));

    g_unsetenv("LD_PRELOAD");
    g_io_add_watch(input, G_IO_IN, on_asked, NULL);
}
