#include "player/tinted.h"

#define DEEPEST_WASH 0.85F
#define LOSS_FOR_WHITE 0.55F

struct _ExTinted { /* NOLINT(bugprone-reserved-identifier) */
    AdwBin parent_instance;
    GdkRGBA wash;
};

G_DEFINE_FINAL_TYPE(ExTinted, ex_tinted, ADW_TYPE_BIN)

static void ex_tinted_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    gtk_snapshot_append_color(
        snapshot, &EX_TINTED(widget)->wash,
        &GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget), (float)gtk_widget_get_height(widget)));
    GTK_WIDGET_CLASS(ex_tinted_parent_class)->snapshot(widget, snapshot);
}

static void ex_tinted_class_init(ExTintedClass *klass)
{
    GTK_WIDGET_CLASS(klass)->snapshot = ex_tinted_snapshot;
}

static void ex_tinted_init(ExTinted *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "tinted");
}

ExTinted *ex_tinted_new(GtkWidget *child)
{
    return g_object_new(EX_TYPE_TINTED, "child", child, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
}

static GdkRGBA mix_wash(uint32_t color)
{
    GdkRGBA wash = {(float)(color >> 16) / 0xff, (float)(color >> 8 & 0xff) / 0xff,
                    (float)(color & 0xff) / 0xff};
    const float lightness = 0.3F * wash.red + 0.59F * wash.green + 0.11F * wash.blue;

    wash.alpha = DEEPEST_WASH - LOSS_FOR_WHITE * lightness;
    return wash;
}

void ex_tinted_set_team(ExTinted *self, const ExTeam *team)
{
    const GdkRGBA wash = team ? mix_wash(team->color) : (GdkRGBA){0};

    if (gdk_rgba_equal(&wash, &self->wash))
        return;
    self->wash = wash;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

const GdkRGBA *ex_tinted_get_wash(ExTinted *self)
{
    return &self->wash;
}
