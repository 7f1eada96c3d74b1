#include "app/briefing-window.h"

#include "app/side-window.h"
#include "app/window-private.h"
#include "panels/briefing-form.h"

#define WINDOW_KEY "ex-briefing-window"

enum {
    WIDTH = 1100,
    HEIGHT = 660,
    FORM_WIDTH = 440
};

static GtkWidget *make_content(ExEditor *editor)
{
    ExBriefingView *preview = ex_briefing_view_new();
    GtkWidget *backdrop = g_object_new(ADW_TYPE_BIN, "child", preview, NULL);
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "child", ex_briefing_form_new(editor, preview),
                                       "scroll-to-focus", TRUE, NULL);
    GtkWidget *form = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                                   GTK_POLICY_NEVER, NULL);

    gtk_widget_add_css_class(backdrop, "scrim");
    return g_object_new(GTK_TYPE_PANED, "start-child", form, "end-child", backdrop, "position", FORM_WIDTH,
                        "resize-start-child", FALSE, "shrink-start-child", FALSE, "shrink-end-child", FALSE,
                        NULL);
}

static void show_briefing(ExWindow *self)
{
    GtkWindow *window = g_object_get_data(G_OBJECT(self->editor), WINDOW_KEY);

    if (!window) {
        window =
            ex_side_window_new(GTK_WINDOW(self), self->editor, _("Briefing"), make_content(self->editor));
        gtk_window_set_default_size(window, WIDTH, HEIGHT);
        ex_side_window_close_on_escape(window);
        ex_side_window_register(window, self->editor, WINDOW_KEY, window);
    }
    gtk_window_present(window);
}

const ExWindowAction ex_briefing_actions[] = {
    {"briefing",
     N_("_Briefing…"),
     EX_MENU_CAMPAIGN,
     show_briefing,
     {"<Control>b"},
     EX_NEEDS_MAP | EX_NEEDS_EDITING},
    {0},
};
