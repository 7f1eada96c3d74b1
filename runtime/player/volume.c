#include "player/volume.h"

#include "player/option-controls.h"
#include "player/parts.h"
#include "player/toolkit.h"

enum {
    CONTROL_PIXELS = 200,
    SPACING = 12
};

struct _ExVolume { /* NOLINT(bugprone-reserved-identifier) */
    GtkBox parent_instance;
    ExVolumes volumes;
    bool has_device;
    GtkMenuButton *button;
};

G_DEFINE_FINAL_TYPE(ExVolume, ex_volume, GTK_TYPE_BOX)

static void follow_options(ExVolume *self)
{
    const ExOptions *options = ex_options();
    const bool is_silent = options->muted || !self->has_device;

    self->volumes = (ExVolumes){{[EX_BUS_MUSIC] = options->music_volume,
                                 [EX_BUS_EFFECTS] = options->sound_volume,
                                 [EX_BUS_VOICES] = options->voices ? options->voice_volume : 0},
                                options->muted};
    gtk_menu_button_set_icon_name(self->button,
                                  is_silent ? "audio-volume-muted-symbolic" : "audio-volume-high-symbolic");
    ex_widget_set_label(GTK_WIDGET(self->button), is_silent ? _("Sound Is Off") : _("Sound Is On"));
}

static GtkWidget *make_panel(const ExVolume *self)
{
    static const char *const keys[] = {"music_volume", "sound_volume", "voice_volume", "muted"};
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", SPACING, "margin-start", SPACING / 2, NULL);

    for (int i = 0; i < (int)G_N_ELEMENTS(keys); i++) {
        const ExField *field = ex_record_find_field(&ex_options_record, keys[i], NULL);
        GtkWidget *control = ex_option_control_new(keys[i]);

        if (field->kind == &ex_kind_int)
            gtk_widget_set_size_request(control, CONTROL_PIXELS, -1);
        gtk_grid_attach(grid, g_object_new(GTK_TYPE_LABEL, "label", _(field->label), "xalign", 0.0F, NULL), 0,
                        i, 1, 1);
        gtk_grid_attach(grid, control, 1, i, 1, 1);
    }
    if (!self->has_device)
        gtk_grid_attach(grid,
                        g_object_new(GTK_TYPE_LABEL, "label", _("No sound device was found."), "xalign", 0.0F,
                                     "margin-top", SPACING / 2, "css-classes",
                                     (const char *[]){"dim-label", NULL}, NULL),
                        0, G_N_ELEMENTS(keys), 2, 1);
    return GTK_WIDGET(grid);
}

static void ex_volume_class_init(ExVolumeClass *klass)
{
}

static void ex_volume_init(ExVolume *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "volume");
}

ExVolume *ex_volume_new(bool has_device)
{
    ExVolume *self = g_object_new(EX_TYPE_VOLUME, NULL);

    self->has_device = has_device;

    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", make_panel(self), NULL);
    gtk_widget_add_css_class(popover, "options");
    ex_part_pass_function_keys(GTK_POPOVER(popover));
    self->button = g_object_new(GTK_TYPE_MENU_BUTTON, "popover", popover, NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->button));
    follow_options(self);
    g_signal_connect_object(ex_preferences_get_default(), "changed", G_CALLBACK(follow_options), self,
                            G_CONNECT_SWAPPED);
    return self;
}

const ExVolumes *ex_volume_get(ExVolume *self)
{
    return &self->volumes;
}

GtkPopover *ex_volume_get_popover(ExVolume *self)
{
    return gtk_menu_button_get_popover(self->button);
}
