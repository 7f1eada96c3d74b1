#include "app/view-actions.h"

#include "app/window-private.h"
#include "app/workspace.h"

enum {
    USUAL_WIDTH = 1440,
    USUAL_HEIGHT = 860,
    LEAST_SIZE = 200,
    LARGEST_SIZE = 16384
};

typedef enum {
    SYSTEM_STYLE,
    LIGHT_STYLE,
    DARK_STYLE,
    N_STYLES
} Style;

static void zoom_in(ExWindow *self)
{
    ex_view_zoom_by(self->editor->view, 1);
}

static void zoom_out(ExWindow *self)
{
    ex_view_zoom_by(self->editor->view, -1);
}

static void zoom_actual(ExWindow *self)
{
    ex_view_zoom_to(self->editor->view, 1);
}

static void zoom_whole(ExWindow *self)
{
    ex_view_show_whole_map(self->editor->view);
}

static void show_layers(ExWindow *self)
{
    ex_workspace_show_layers(adw_bin_get_child(self->workspace));
}

void ex_window_apply_switches(ExWindow *self)
{
    GtkWidget *workspace = adw_bin_get_child(self->workspace);

    self->editor->shows_grid = ex_window_is_on(self, "grid");
    ex_editor_set_overlays(self->editor,
                           (ex_window_is_on(self, "contours") ? EX_OVERLAY_CONTOURS : 0) |
                               (ex_window_is_on(self, "passability") ? EX_OVERLAY_PASSABILITY : 0));
    ex_editor_set_animated(self->editor, ex_window_is_on(self, "animate"));
    ex_editor_show_weather(self->editor, ex_window_is_on(self, "weather"));
    ex_workspace_show_sidebar(workspace, EX_LEFT_SIDEBAR, ex_window_is_on(self, "left-sidebar"));
    ex_workspace_show_sidebar(workspace, EX_RIGHT_SIDEBAR, ex_window_is_on(self, "right-sidebar"));
}

static void set_style(ExWindow *self, Style chosen)
{
    static const struct {
        const char *action;
        AdwColorScheme scheme;
    } styles[N_STYLES] = {
        [SYSTEM_STYLE] = {"system-style", ADW_COLOR_SCHEME_DEFAULT},
        [LIGHT_STYLE] = {"light-style", ADW_COLOR_SCHEME_FORCE_LIGHT},
        [DARK_STYLE] = {"dark-style", ADW_COLOR_SCHEME_FORCE_DARK},
    };

    for (Style style = 0; style < N_STYLES; style++)
        ex_window_set_switch(self, styles[style].action, style == chosen);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), styles[chosen].scheme);
    ex_layout_set_number(self->layout, "style", (int)chosen);
}

static void use_system_style(ExWindow *self)
{
    set_style(self, SYSTEM_STYLE);
}

static void use_light_style(ExWindow *self)
{
    set_style(self, LIGHT_STYLE);
}

static void use_dark_style(ExWindow *self)
{
    set_style(self, DARK_STYLE);
}

#define OVERLAY(name, label, keys, ...) \
    { \
        name, label, EX_MENU_VIEW, ex_window_apply_switches, {keys}, EX_NEEDS_MAP | EX_NEEDS_EDITING, \
            .is_switch = true, __VA_ARGS__ \
    }
#define SIDEBAR(name, label, keys) \
    { \
        name, label, EX_MENU_VIEW, ex_window_apply_switches, {keys}, EX_NEEDS_CAMPAIGN, .is_switch = true, \
                                                                                        .starts_on = true \
    }

const ExWindowAction ex_view_actions[] = {
    {"zoom-in", N_("Zoom _In"), EX_MENU_VIEW, zoom_in, {"<Control>plus", "<Control>equal"}, EX_NEEDS_MAP},
    {"zoom-out", N_("Zoom _Out"), EX_MENU_VIEW, zoom_out, {"<Control>minus"}, EX_NEEDS_MAP},
    {"zoom-actual", N_("_Actual Size"), EX_MENU_VIEW, zoom_actual, {"<Control>0"}, EX_NEEDS_MAP},
    {"zoom-whole", N_("Whole _Map"), EX_MENU_VIEW, zoom_whole, {"<Control>9"}, EX_NEEDS_MAP},
    OVERLAY("grid", N_("_Grid"), "<Control>apostrophe", .starts_section = true),
    OVERLAY("contours", N_("Con_tours"), "F6", .starts_on = false),
    OVERLAY("passability", N_("What _Blocks Walking"), "F7", .starts_on = false),
    OVERLAY("animate", N_("Animate _Water and Ground"), "F8", .starts_on = false),
    OVERLAY("weather", N_("W_eather and Light"), "F9", .starts_on = true),
    {"layers",
     N_("La_yers"),
     EX_MENU_VIEW,
     show_layers,
     {"<Control>l"},
     EX_NEEDS_EDITING,
     .starts_section = true},
    SIDEBAR("left-sidebar", N_("_Left Sidebar"), "F3"),
    SIDEBAR("right-sidebar", N_("_Right Sidebar"), "F4"),
    {"system-style", N_("_System Style"), EX_MENU_VIEW, use_system_style, .is_switch = true,
     .starts_section = true},
    {"light-style", N_("Lig_ht Style"), EX_MENU_VIEW, use_light_style, .is_switch = true},
    {"dark-style", N_("_Dark Style"), EX_MENU_VIEW, use_dark_style, .is_switch = true},
    {0},
};

void ex_window_restore_layout(ExWindow *self)
{
    const ExLayout *layout = self->layout;

    g_object_set(
        self, "default-width", ex_layout_get_number(layout, "width", USUAL_WIDTH, LEAST_SIZE, LARGEST_SIZE),
        "default-height", ex_layout_get_number(layout, "height", USUAL_HEIGHT, LEAST_SIZE, LARGEST_SIZE),
        "maximized", ex_layout_get_switch(layout, "maximized", false), NULL);
    for (const ExWindowAction *action = ex_view_actions; action->name; action++) {
        if (action->run == ex_window_apply_switches)
            ex_window_set_switch(self, action->name,
                                 ex_layout_get_switch(layout, action->name, action->starts_on));
    }
    set_style(self, (Style)ex_layout_get_number(layout, "style", SYSTEM_STYLE, 0, N_STYLES - 1));
}

void ex_window_save_layout(ExWindow *self)
{
    int width = 0;
    int height = 0;

    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    ex_layout_set_number(self->layout, "width", width);
    ex_layout_set_number(self->layout, "height", height);
    ex_layout_set_switch(self->layout, "maximized", gtk_window_is_maximized(GTK_WINDOW(self)));
    for (const ExWindowAction *action = ex_view_actions; action->name; action++) {
        if (action->run == ex_window_apply_switches)
            ex_layout_set_switch(self->layout, action->name, ex_window_is_on(self, action->name));
    }
    ex_layout_save(self->layout);
}
