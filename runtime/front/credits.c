#include "front/credits.h"

#include "content/translation.h"
#include "front/screen-parts.h"
#include "front/titles.h"
#include "player/scrim.h"

#include <math.h>

enum {
    WIDTH = 720,
    HEIGHT = 660,
    PIXELS_A_SECOND = 36,
    OPENING_PAUSE_SECONDS = 1
};

struct _ExCredits { /* NOLINT(bugprone-reserved-identifier) */
    AdwBin parent_instance;
    GtkWidget *column;
    GtkWidget *back;
    GtkAdjustment *scroll;
    guint rolling; /* a tick callback, or 0 */
    gint64 start_us;
    double rolled;
    GPtrArray *leaders; /* for each section, the label before it */
    guint sought;
};

G_DEFINE_FINAL_TYPE(ExCredits, ex_credits, ADW_TYPE_BIN)

void ex_credits_show(ExCredits *self, const ExCampaign *campaign)
{
    const ExManifest *manifest = campaign->manifest;

    ex_widget_remove_children(self->column);
    g_ptr_array_set_size(self->leaders, 0);
    ex_screen_add_centred(self->column, ex_title_of_campaign(campaign), "banner");
    ex_screen_add_centred(self->column, manifest->author, "byline");
    for (guint i = 0; i < manifest->front.credits->len; i++) {
        const ExArticle *section = g_ptr_array_index(manifest->front.credits, i);

        g_ptr_array_add(self->leaders, gtk_widget_get_last_child(self->column));
        ex_screen_add_centred(self->column, ex_translate(campaign, &ex_article_record, section->title),
                              "subject");
        ex_screen_add_centred(self->column, ex_translate(campaign, &ex_article_record, section->text), NULL);
    }
    if (manifest->licence && *manifest->licence) {
        ex_screen_add_centred(self->column, _("Licence"), "subject");
        ex_screen_add_centred(self->column, manifest->licence, NULL);
    }
    ex_screen_add_centred(self->column, _("Made with Exodus Studio"), "subject");
}

static gboolean roll(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    ExCredits *self = EX_CREDITS(widget);
    const double seconds = (double)(gdk_frame_clock_get_frame_time(clock) - self->start_us) / G_USEC_PER_SEC;

    /* They have come to their end, or the reader has moved them. */
    if (gtk_adjustment_get_value(self->scroll) != self->rolled) {
        self->rolling = 0;
        return G_SOURCE_REMOVE;
    }
    self->rolled = floor(MAX(seconds - OPENING_PAUSE_SECONDS, 0) * PIXELS_A_SECOND);
    gtk_adjustment_set_value(self->scroll, self->rolled);
    return G_SOURCE_CONTINUE;
}

static gboolean seek(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    ExCredits *self = EX_CREDITS(widget);
    GtkWidget *leader =
        self->sought < self->leaders->len ? g_ptr_array_index(self->leaders, self->sought) : NULL;
    GtkWidget *first = leader ? gtk_widget_get_next_sibling(leader) : NULL;
    graphene_rect_t bounds;

    if (first && gtk_widget_get_height(first) == 0)
        return G_SOURCE_CONTINUE;
    if (first && gtk_widget_compute_bounds(first, GTK_WIDGET(self), &bounds))
        gtk_adjustment_set_value(self->scroll, gtk_adjustment_get_value(self->scroll) + bounds.origin.y -
                                                   gtk_widget_get_height(widget) / 3.0);
    self->rolling = 0;
    return G_SOURCE_REMOVE;
}

static void stop(ExCredits *self)
{
    if (self->rolling)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->rolling);
    self->rolling = 0;
}

void ex_credits_scroll_to(ExCredits *self, guint section)
{
    stop(self);
    self->sought = section;
    self->rolling = gtk_widget_add_tick_callback(GTK_WIDGET(self), seek, NULL, NULL);
}

static void ex_credits_map(GtkWidget *widget)
{
    ExCredits *self = EX_CREDITS(widget);
    gboolean may_move = FALSE;

    GTK_WIDGET_CLASS(ex_credits_parent_class)->map(widget);
    g_object_get(gtk_widget_get_settings(widget), "gtk-enable-animations", &may_move, NULL);
    self->start_us = g_get_monotonic_time();
    self->rolled = 0;
    gtk_adjustment_set_value(self->scroll, 0);
    self->rolling = may_move ? gtk_widget_add_tick_callback(widget, roll, NULL, NULL) : 0;
}

static void ex_credits_unmap(GtkWidget *widget)
{
    stop(EX_CREDITS(widget));
    GTK_WIDGET_CLASS(ex_credits_parent_class)->unmap(widget);
}

static gboolean ex_credits_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(EX_CREDITS(widget)->back);
}

static void on_back(ExCredits *self)
{
    g_signal_emit_by_name(self, "closed");
}

static void ex_credits_finalize(GObject *object)
{
    g_ptr_array_unref(EX_CREDITS(object)->leaders);
    G_OBJECT_CLASS(ex_credits_parent_class)->finalize(object);
}

static void ex_credits_class_init(ExCreditsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ex_credits_finalize;
    GTK_WIDGET_CLASS(klass)->map = ex_credits_map;
    GTK_WIDGET_CLASS(klass)->unmap = ex_credits_unmap;
    GTK_WIDGET_CLASS(klass)->grab_focus = ex_credits_grab_focus;
    g_signal_new("closed", EX_TYPE_CREDITS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void ex_credits_init(ExCredits *self)
{
    GtkWidget *plate = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 0, "plate");

    self->leaders = g_ptr_array_new();
    self->column = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 8, "roll");

    GtkWidget *scroller = ex_screen_new_scroller(self->column);
    self->scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
    gtk_box_append(GTK_BOX(plate), scroller);

    GtkWidget *buttons = ex_part_add_box(plate, GTK_ORIENTATION_HORIZONTAL, 0, "buttons");
    gtk_widget_set_halign(buttons, GTK_ALIGN_CENTER);
    self->back = ex_screen_add_button(buttons, _("Back"), G_CALLBACK(on_back), self);
    gtk_widget_add_css_class(self->back, "main");
    gtk_widget_add_css_class(plate, "credits");
    gtk_widget_add_css_class(GTK_WIDGET(self), "screen");
    adw_bin_set_child(ADW_BIN(self), ex_plate_confine(plate, WIDTH, HEIGHT));
}

ExCredits *ex_credits_new(void)
{
    return g_object_new(EX_TYPE_CREDITS, NULL);
}
