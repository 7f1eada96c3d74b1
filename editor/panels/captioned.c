#include "panels/captioned.h"

enum {
    ICON_PIXELS = 16,
    BADGE_PIXELS = 11,
    GAP = 2
};

struct _ExCaptioned { /* NOLINT(bugprone-reserved-identifier) */
    GtkWidget parent_instance;
    GtkWidget *icon;
    GtkWidget *caption;
    GtkWidget *badge;
};

G_DEFINE_FINAL_TYPE(ExCaptioned, ex_captioned, GTK_TYPE_WIDGET)

static int natural_size(GtkWidget *widget, GtkOrientation orientation)
{
    int natural = 0;

    gtk_widget_measure(widget, orientation, -1, NULL, &natural, NULL, NULL);
    return natural;
}

static void ex_captioned_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                                 int *natural, int *minimum_baseline, int *natural_baseline)
{
    const int caption = natural_size(EX_CAPTIONED(widget)->caption, orientation);
    const bool across = orientation == GTK_ORIENTATION_HORIZONTAL;

    *minimum = across ? ICON_PIXELS + BADGE_PIXELS : ICON_PIXELS + GAP + caption;
    *natural = MAX(*minimum, caption);
}

static void place(GtkWidget *child, GtkAllocation area)
{
    /* GTK expects to have been asked. */
    natural_size(child, GTK_ORIENTATION_HORIZONTAL);
    gtk_widget_size_allocate(child, &area, -1);
}

static void ex_captioned_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    ExCaptioned *self = EX_CAPTIONED(widget);
    const bool fits = natural_size(self->caption, GTK_ORIENTATION_HORIZONTAL) <= width;
    const int top = fits ? 0 : (height - ICON_PIXELS) / 2;

    gtk_widget_set_child_visible(self->caption, fits);
    place(self->icon, (GtkAllocation){0, top, width, ICON_PIXELS});
    place(self->badge, (GtkAllocation){(width + ICON_PIXELS) / 2 + 1, top, BADGE_PIXELS, BADGE_PIXELS});
    if (fits)
        place(self->caption, (GtkAllocation){0, ICON_PIXELS + GAP, width, height - ICON_PIXELS - GAP});
}

static void ex_captioned_dispose(GObject *object)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(object)));)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(ex_captioned_parent_class)->dispose(object);
}

static void ex_captioned_class_init(ExCaptionedClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = ex_captioned_dispose;
    GTK_WIDGET_CLASS(klass)->measure = ex_captioned_measure;
    GTK_WIDGET_CLASS(klass)->size_allocate = ex_captioned_size_allocate;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "captioned");
}

static void ex_captioned_init(ExCaptioned *self)
{
    self->icon = g_object_new(GTK_TYPE_IMAGE, "pixel-size", ICON_PIXELS, NULL);
    self->caption = gtk_label_new(NULL);
    self->badge = g_object_new(GTK_TYPE_IMAGE, "pixel-size", BADGE_PIXELS, NULL);
    gtk_widget_add_css_class(self->badge, "sign");
    gtk_widget_set_parent(self->icon, GTK_WIDGET(self));
    gtk_widget_set_parent(self->caption, GTK_WIDGET(self));
    gtk_widget_set_parent(self->badge, GTK_WIDGET(self));
}

GtkWidget *ex_captioned_new(const char *icon, const char *caption)
{
    ExCaptioned *self = g_object_new(EX_TYPE_CAPTIONED, NULL);

    gtk_image_set_from_icon_name(GTK_IMAGE(self->icon), icon);
    gtk_label_set_text(GTK_LABEL(self->caption), caption);
    return GTK_WIDGET(self);
}

void ex_captioned_set_badge(ExCaptioned *self, const char *icon)
{
    gtk_image_set_from_icon_name(GTK_IMAGE(self->badge), icon);
}
