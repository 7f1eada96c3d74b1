#include "front/screens.h"

#define OPAQUE_KEY "ex-opaque"

struct _ExScreens { /* NOLINT(bugprone-reserved-identifier) */
    GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(ExScreens, ex_screens, GTK_TYPE_WIDGET)

GtkWidget *ex_screens_get_top(ExScreens *self)
{
    return gtk_widget_get_last_child(GTK_WIDGET(self));
}

GtkWidget *ex_screens_find(ExScreens *self, GType type)
{
    GtkWidget *screen = ex_screens_get_top(self);

    while (screen && G_OBJECT_TYPE(screen) != type)
        screen = gtk_widget_get_prev_sibling(screen);
    return screen;
}

static void settle(ExScreens *self)
{
    GtkWidget *top = ex_screens_get_top(self);
    bool is_hidden = false;

    for (GtkWidget *screen = top; screen; screen = gtk_widget_get_prev_sibling(screen)) {
        gtk_widget_set_child_visible(screen, !is_hidden);
        gtk_widget_set_can_focus(screen, screen == top);
        gtk_widget_set_can_target(screen, screen == top);
        is_hidden |= g_object_get_data(G_OBJECT(screen), OPAQUE_KEY) != NULL;
    }

    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    if (root && top && !(focus && gtk_widget_is_ancestor(focus, top))) {
        gtk_root_set_focus(root, NULL);
        if (!gtk_widget_grab_focus(top))
            gtk_widget_child_focus(top, GTK_DIR_TAB_FORWARD);
    }
    g_signal_emit_by_name(self, "changed");
}

static bool can_close(GtkWidget *screen)
{
    return g_signal_lookup("closed", G_OBJECT_TYPE(screen)) != 0;
}

static void lay(ExScreens *self, GtkWidget *screen, GtkWidget *beneath)
{
    gtk_widget_insert_after(screen, GTK_WIDGET(self), beneath);
    if (can_close(screen))
        g_signal_connect_swapped(screen, "closed", G_CALLBACK(ex_screens_remove), self);
}

static void lift(ExScreens *self, GtkWidget *screen)
{
    GtkRoot *root = gtk_widget_get_root(screen);
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;

    /* The window would hold on to it, and at the next frame move the keys to a place of its own choice. */
    if (focus && gtk_widget_is_ancestor(focus, screen))
        gtk_root_set_focus(root, NULL);
    g_signal_handlers_disconnect_by_data(screen, self);
    gtk_widget_unparent(screen);
}

void ex_screens_push(ExScreens *self, GtkWidget *screen)
{
    lay(self, screen, ex_screens_get_top(self));
    settle(self);
}

void ex_screens_push_opaque(ExScreens *self, GtkWidget *screen)
{
    g_object_set_data(G_OBJECT(screen), OPAQUE_KEY, screen);
    ex_screens_push(self, screen);
}

void ex_screens_replace(ExScreens *self, GtkWidget *former, GtkWidget *screen)
{
    lay(self, screen, former);
    ex_screens_remove(self, former);
}

void ex_screens_remove(ExScreens *self, GtkWidget *screen)
{
    lift(self, screen);
    settle(self);
}

void ex_screens_uncover(ExScreens *self, GtkWidget *screen)
{
    for (GtkWidget *top; (top = ex_screens_get_top(self)) && top != screen;)
        lift(self, top);
    settle(self);
}

bool ex_screens_close_top(ExScreens *self)
{
    GtkWidget *top = ex_screens_get_top(self);

    if (!top || !can_close(top))
        return false;
    g_signal_emit_by_name(top, "closed");
    return true;
}

static void ex_screens_dispose(GObject *object)
{
    for (GtkWidget *top; (top = ex_screens_get_top(EX_SCREENS(object)));)
        lift(EX_SCREENS(object), top);
    G_OBJECT_CLASS(ex_screens_parent_class)->dispose(object);
}

static void ex_screens_class_init(ExScreensClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = ex_screens_dispose;
    gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(klass), GTK_TYPE_BIN_LAYOUT);
    g_signal_new("changed", EX_TYPE_SCREENS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void ex_screens_init(ExScreens *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "screens");
}

ExScreens *ex_screens_new(void)
{
    return g_object_new(EX_TYPE_SCREENS, NULL);
}
