/* The baseline of launch.c: an empty GTK window with a GL area, of the player's size. */
#include <epoxy/gl.h>
#include <gtk/gtk.h>

static gboolean on_render(GtkGLArea *area)
{
    glClearColor(0.8F, 0.7F, 0.5F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    return TRUE;
}

static void on_activate(GtkApplication *application)
{
    GtkWidget *area = gtk_gl_area_new();

    g_signal_connect(area, "render", G_CALLBACK(on_render), NULL);
    gtk_window_present(g_object_new(GTK_TYPE_APPLICATION_WINDOW, "application", application, "child", area,
                                    "default-width", 1280, "default-height", 720, NULL));
}

int main(int argc, char **argv)
{
    g_autoptr(GtkApplication) application = gtk_application_new(NULL, G_APPLICATION_NON_UNIQUE);

    g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
    return g_application_run(G_APPLICATION(application), argc, argv);
}
