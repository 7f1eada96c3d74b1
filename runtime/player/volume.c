#include "player/volume.h"

#include "player/toolkit.h"

#define GROUP "sound"

enum {
    SLIDER_PIXELS = 160,
    SLIDER_STEP = 5,
    SPACING = 12,
    PRIVATE_FOLDER = 0700
};

static const ExChoice buses[EX_N_BUSES] = {
    [EX_BUS_MUSIC] = {"music", N_("Music")},
    [EX_BUS_EFFECTS] = {"effects", N_("Effects")},
    [EX_BUS_VOICES] = {"voices", N_("Voices")},
};

struct _ExVolume { /* NOLINT(bugprone-reserved-identifier) */
    GtkBox parent_instance;
    ExVolumes volumes;
    bool has_device;
    bool is_unsaved;
    GtkMenuButton *button;
    GtkRange *sliders[EX_N_BUSES];
    GtkCheckButton *mute;
};

G_DEFINE_FINAL_TYPE(ExVolume, ex_volume, GTK_TYPE_BOX)

static char *get_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "exodus-studio", "sound.ini", NULL);
}

static ExVolumes load(void)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autofree char *path = get_path();
    ExVolumes volumes = EX_DEFAULT_VOLUMES;

    g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL);
    for (int bus = 0; bus < EX_N_BUSES; bus++) {
        g_autoptr(GError) error = NULL;
        const int percent = g_key_file_get_integer(file, GROUP, buses[bus].name, &error);

        if (!error)
            volumes.percent[bus] = CLAMP(percent, 0, 100);
    }
    volumes.muted = g_key_file_get_boolean(file, GROUP, "muted", NULL);
    return volumes;
}

/* A home that cannot be written costs only the memory of the volumes. */
static void save(ExVolume *self)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autofree char *path = get_path();
    g_autofree char *folder = g_path_get_dirname(path);

    if (!self->is_unsaved)
        return;
    self->is_unsaved = false;
    for (int bus = 0; bus < EX_N_BUSES; bus++)
        g_key_file_set_integer(file, GROUP, buses[bus].name, self->volumes.percent[bus]);
    g_key_file_set_boolean(file, GROUP, "muted", self->volumes.muted);
    g_mkdir_with_parents(folder, PRIVATE_FOLDER);
    g_key_file_save_to_file(file, path, NULL);
}

static void show_state(ExVolume *self)
{
    const bool is_silent = self->volumes.muted || !self->has_device;

    gtk_menu_button_set_icon_name(self->button,
                                  is_silent ? "audio-volume-muted-symbolic" : "audio-volume-high-symbolic");
    ex_widget_set_label(GTK_WIDGET(self->button), is_silent ? _("Sound Is Off") : _("Sound Is On"));
}

static void on_changed(ExVolume *self)
{
    for (int bus = 0; bus < EX_N_BUSES; bus++)
        self->volumes.percent[bus] = (int)gtk_range_get_value(self->sliders[bus]);
    self->volumes.muted = gtk_check_button_get_active(self->mute);
    self->is_unsaved = true;
    show_state(self);
}

static GtkWidget *make_panel(ExVolume *self)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", SPACING, "margin-start", SPACING / 2, NULL);

    for (int bus = 0; bus < EX_N_BUSES; bus++) {
        GtkWidget *slider = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, 100, SLIDER_STEP);

        self->sliders[bus] = GTK_RANGE(slider);
        gtk_range_set_value(self->sliders[bus], self->volumes.percent[bus]);
        gtk_widget_set_size_request(slider, SLIDER_PIXELS, -1);
        ex_widget_set_accessible_name(slider, _(buses[bus].label));
        g_signal_connect_swapped(slider, "value-changed", G_CALLBACK(on_changed), self);
        gtk_grid_attach(grid,
                        g_object_new(GTK_TYPE_LABEL, "label", _(buses[bus].label), "xalign", 0.0F, NULL), 0,
                        bus, 1, 1);
        gtk_grid_attach(grid, slider, 1, bus, 1, 1);
    }
    self->mute = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Mute"), "active", self->volumes.muted, NULL);
    g_signal_connect_swapped(self->mute, "toggled", G_CALLBACK(on_changed), self);
    gtk_grid_attach(grid, GTK_WIDGET(self->mute), 0, EX_N_BUSES, 2, 1);
    if (!self->has_device)
        gtk_grid_attach(grid,
                        g_object_new(GTK_TYPE_LABEL, "label", _("No sound device was found."), "xalign", 0.0F,
                                     "margin-top", SPACING / 2, "css-classes",
                                     (const char *[]){"dim-label", NULL}, NULL),
                        0, EX_N_BUSES + 1, 2, 1);
    return GTK_WIDGET(grid);
}

static void ex_volume_dispose(GObject *object)
{
    save(EX_VOLUME(object));
    G_OBJECT_CLASS(ex_volume_parent_class)->dispose(object);
}

static void ex_volume_class_init(ExVolumeClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = ex_volume_dispose;
}

static void ex_volume_init(ExVolume *self)
{
    self->volumes = load();
}

ExVolume *ex_volume_new(bool has_device)
{
    ExVolume *self = g_object_new(EX_TYPE_VOLUME, NULL);

    self->has_device = has_device;

    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", make_panel(self), NULL);
    self->button = g_object_new(GTK_TYPE_MENU_BUTTON, "popover", popover, NULL);
    g_signal_connect_swapped(popover, "closed", G_CALLBACK(save), self);
    gtk_widget_add_css_class(GTK_WIDGET(self), "volume");
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->button));
    show_state(self);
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
