/* The whole map, with everyone on it and the part that is in view. Pressing it goes there. */
#include "panels/panel.h"
#include "player/inset.h"

enum {
    LEAST_HEIGHT = 96,
    MOST_HEIGHT = 176,
    HEIGHT_FOR_OTHERS = 440, /* of the window's; it has a share of the rest */
    SHARE_OF_REST = 3,
};

static ExInsetSubject get_subject(gpointer data)
{
    ExEditor *editor = data;

    if (!editor->terrain || !editor->view)
        return (ExInsetSubject){0};

    const ExWorld *world = ex_editor_get_world(editor);
    return (ExInsetSubject){editor->play ? world->place->terrain : editor->terrain, world};
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    ExInset *inset = EX_INSET(panel->widget);
    ExPlay *play = panel->editor->play;
    const bool is_another = changes & (EX_CHANGED_TERRAIN | EX_CHANGED_PLAYING);

    if (is_another)
        ex_inset_forget_terrain(inset);
    if (is_another || changes & EX_CHANGED_WORLD)
        ex_inset_refresh(
            inset, play && !is_another && !(changes & EX_CHANGED_MOMENT) ? ex_play_get_world(play) : NULL);
}

/* In a short window, the inspector needs the room more. */
static void fit_window(GtkWidget *area)
{
    GtkNative *window = gtk_widget_get_native(area);
    const int height = window ? gdk_surface_get_height(gtk_native_get_surface(window)) : 0;

    gtk_drawing_area_set_content_height(
        GTK_DRAWING_AREA(area),
        CLAMP((height - HEIGHT_FOR_OTHERS) / SHARE_OF_REST, LEAST_HEIGHT, MOST_HEIGHT));
}

static void on_realized(GtkWidget *area)
{
    g_signal_connect_object(gtk_native_get_surface(gtk_widget_get_native(area)), "notify::height",
                            G_CALLBACK(fit_window), area, G_CONNECT_SWAPPED);
    fit_window(area);
}

GtkWidget *ex_minimap_new(ExEditor *editor)
{
    GtkWidget *area = GTK_WIDGET(ex_inset_new(editor->view, get_subject, editor));

    gtk_drawing_area_set_content_height(GTK_DRAWING_AREA(area), LEAST_HEIGHT);
    ex_widget_set_accessible_name(area, _("Minimap"));
    g_signal_connect(area, "realize", G_CALLBACK(on_realized), NULL);
    return ex_panel_start(ex_panel_new(sizeof(ExPanel), (ExPanel){area, editor, update}));
}
