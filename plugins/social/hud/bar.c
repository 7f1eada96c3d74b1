#include "social/hud/bar.h"

#include "content/translation.h"
#include "player/parts.h"

enum {
    TITLE_CHARACTERS = 12
};

struct _ExSocialBar { /* NOLINT(bugprone-reserved-identifier) */
    GtkWidget parent_instance;
    GtkLabel *title, *figure, *state;
    float from, to; /* the filled part, in shares of its length */
    GdkRGBA color;
};

G_DEFINE_FINAL_TYPE(ExSocialBar, ex_social_bar, GTK_TYPE_WIDGET)

static void ex_social_bar_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    const ExSocialBar *self = EX_SOCIAL_BAR(widget);
    const float width = (float)gtk_widget_get_width(widget);
    const float left = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL ? 1 - self->to : self->from;

    gtk_snapshot_append_color(snapshot, &self->color,
                              &GRAPHENE_RECT_INIT(left * width, 0, (self->to - self->from) * width,
                                                  (float)gtk_widget_get_height(widget)));
}

static void ex_social_bar_class_init(ExSocialBarClass *klass)
{
    GTK_WIDGET_CLASS(klass)->snapshot = ex_social_bar_snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "socialbar");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_METER);
}

static void ex_social_bar_init(ExSocialBar *self)
{
    g_object_set(self, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
}

ExSocialBar *ex_social_bar_add(GtkGrid *grid, int row, const char *title)
{
    ExSocialBar *self = g_object_new(EX_TYPE_SOCIAL_BAR, NULL);

    self->title = ex_part_add_line(NULL, title, "detail");
    self->figure = ex_part_add_line(NULL, NULL, "figure");
    self->state = ex_part_add_line(NULL, NULL, "figure");
    gtk_label_set_max_width_chars(self->title, TITLE_CHARACTERS);
    g_object_set(self->figure, "ellipsize", PANGO_ELLIPSIZE_NONE, "xalign", 1.0F, "width-chars", 3, NULL);
    g_object_set(self->state, "max-width-chars", 1, "hexpand", TRUE, NULL);
    ex_widget_set_accessible_name(GTK_WIDGET(self), title);
    gtk_grid_attach(grid, GTK_WIDGET(self->title), 0, row, 1, 1);
    gtk_grid_attach(grid, GTK_WIDGET(self), 1, row, 1, 1);
    gtk_grid_attach(grid, GTK_WIDGET(self->figure), 2, row, 1, 1);
    gtk_grid_attach(grid, GTK_WIDGET(self->state), 1, row, 2, 1);
    ex_social_bar_show(self, NULL, NULL);
    return self;
}

const char *ex_social_state_translate(const ExSocialState *state, const ExCampaign *campaign)
{
    return state ? ex_translate(campaign, &ex_social_state_record, state->name) : NULL;
}

/* In a range that has both signs, it grows from 0. */
static void fill(ExSocialBar *self, const ExSocialReading *reading)
{
    const float range = (float)MAX(reading->most - reading->least, 1);
    const float root = reading->least < 0 && reading->most > 0 ? (float)-reading->least / range : 0;
    const float tip = (float)(reading->value - reading->least) / range;
    const uint32_t color = reading->color;

    if (MIN(root, tip) == self->from && MAX(root, tip) == self->to && self->color.alpha > 0)
        return;
    self->from = MIN(root, tip);
    self->to = MAX(root, tip);
    self->color = (GdkRGBA){(float)(color >> 16) / 0xff, (float)(color >> 8 & 0xff) / 0xff,
                            (float)(color & 0xff) / 0xff, 1};
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN,
                                   (double)reading->least, GTK_ACCESSIBLE_PROPERTY_VALUE_MAX,
                                   (double)reading->most, GTK_ACCESSIBLE_PROPERTY_VALUE_NOW,
                                   (double)reading->value, -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void ex_social_bar_show(ExSocialBar *self, const ExCampaign *campaign, const ExSocialReading *reading)
{
    const bool is_discrete = reading && reading->state && ((const ExSocialEmotion *)reading->type)->discrete;
    const bool has_bar = reading && !is_discrete;
    g_autofree char *figure = has_bar ? g_strdup_printf("%d", reading->value) : NULL;
    const char *state = is_discrete ? ex_social_state_translate(reading->state, campaign) : NULL;

    gtk_widget_set_visible(GTK_WIDGET(self->title), reading != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self), has_bar);
    ex_part_show_text(self->figure, figure);
    ex_part_show_text(self->state, is_discrete && !state ? reading->state->id : state);
    if (has_bar)
        fill(self, reading);
}
