#include "player/gauges.h"

#include "base/hash.h"
#include "content/objective.h"
#include "content/translation.h"
#include "player/keypad.h"
#include "player/objective-row.h"
#include "player/parts.h"
#include "player/textures.h"

enum {
    ICON_PIXELS = 24,
    LABEL_CHARACTERS = 28, /* on a line */
    STATUS_CHARACTERS = 70
};

typedef struct {
    GtkWidget *box;
    GtkImage *icon;
    GtkLabel *label;
    GtkLabel *figure;
    uint64_t looks; /* hashes of what is on show */
    uint64_t figures;
} Counter;

struct ExGauges {
    const ExWorld *world;
    GtkWidget *bar;
    Counter counters[EX_COUNTERS];
    GtkLabel *clock;
    uint32_t seconds;
    GtkWidget *status;
    GtkLabel *news;
    GtkLabel *message;
};

static const char *const news_labels[] = {
    [EX_NEWS_REVEALED] = N_("New objective"),
    [EX_NEWS_DONE] = N_("Objective done"),
    [EX_NEWS_FAILED] = N_("Objective failed"),
};

static void build_counter(Counter *counter, GtkWidget *bar)
{
    counter->box = ex_part_add_box(bar, GTK_ORIENTATION_HORIZONTAL, 6, "counter");
    counter->icon = ex_part_add_image(counter->box, ICON_PIXELS, NULL);
    counter->label = ex_part_add_prose(NULL, NULL, "detail");
    ex_part_add_to_row(counter->box, GTK_WIDGET(counter->label));
    counter->figure = ex_part_add_line(counter->box, NULL, "figure");
    gtk_label_set_max_width_chars(counter->label, LABEL_CHARACTERS);
    gtk_label_set_yalign(counter->label, 0.5F);
    gtk_label_set_ellipsize(counter->figure, PANGO_ELLIPSIZE_NONE);
}

ExGauges *ex_gauges_new(ExDashboard *dashboard, const ExWorld *world)
{
    ExGauges *gauges = g_new(ExGauges, 1);

    *gauges = (ExGauges){world, ex_part_add_box(NULL, GTK_ORIENTATION_HORIZONTAL, 12, "gauges"),
                         .seconds = UINT32_MAX,
                         .status = ex_part_add_box(NULL, GTK_ORIENTATION_HORIZONTAL, 12, "status")};
    gtk_widget_add_css_class(gauges->bar, "plate");
    for (int i = 0; i < EX_COUNTERS; i++)
        build_counter(&gauges->counters[i], gauges->bar);
    gauges->clock = ex_part_add_line(gauges->bar, NULL, "figure");
    gtk_label_set_ellipsize(gauges->clock, PANGO_ELLIPSIZE_NONE);
    ex_keypad_explain(GTK_WIDGET(gauges->clock), _("The mission’s time, in minutes and seconds"));

    gtk_widget_add_css_class(gauges->status, "plate");
    gtk_widget_set_can_target(gauges->status, FALSE);
    gauges->news = ex_part_add_line(gauges->status, NULL, "news");
    gauges->message = ex_part_add_prose(NULL, NULL, NULL);
    ex_part_add_to_row(gauges->status, GTK_WIDGET(gauges->message));
    gtk_label_set_ellipsize(gauges->news, PANGO_ELLIPSIZE_NONE);
    gtk_label_set_max_width_chars(gauges->message, STATUS_CHARACTERS);
    ex_dashboard_add(dashboard, gauges->bar, EX_BERTH_TRAIL);
    ex_dashboard_add(dashboard, gauges->status, EX_BERTH_NEWS);
    return gauges;
}

void ex_gauges_free(ExGauges *gauges)
{
    g_free(gauges);
}

static void show_counter(Counter *shown, const ExCampaign *campaign, const ExCounter *counter)
{
    const uint64_t looks = ex_hash_text(ex_hash_text(1, counter->icon), counter->label);
    const uint64_t figures = ex_hash_mix(ex_hash_mix(1, (uint32_t)counter->value), (uint32_t)counter->out_of);

    if (looks != shown->looks) {
        g_autoptr(GdkTexture) icon = ex_texture_new_for_sprite(
            campaign, ex_campaign_find(campaign, &ex_sprite_record, counter->icon, NULL), EX_FACING_SOUTH,
            NULL);

        gtk_image_set_from_paintable(shown->icon, GDK_PAINTABLE(icon));
        gtk_widget_set_visible(GTK_WIDGET(shown->icon), icon != NULL);
        ex_part_show_text(shown->label, ex_translate(campaign, &ex_counter_record, counter->label));
        gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(shown->label)),
                               gtk_widget_get_visible(GTK_WIDGET(shown->label)));
    }
    if (figures != shown->figures) {
        g_autofree char *text = counter->out_of
                                    ? g_strdup_printf(_("%d / %d"), counter->value, counter->out_of)
                                    : g_strdup_printf("%d", counter->value);

        ex_label_set_text(shown->figure, text);
    }
    shown->looks = looks;
    shown->figures = figures;
}

static void show_clock(ExGauges *gauges, uint32_t seconds)
{
    if (seconds == gauges->seconds)
        return;

    g_autofree char *text = ex_clock_dup_text(seconds);
    ex_label_set_text(gauges->clock, text);
    gauges->seconds = seconds;
}

static void show_status(const ExGauges *gauges, const ExPlot *plot)
{
    ex_part_show_text(gauges->news, plot->news == EX_NEWS_PLAIN ? NULL : _(news_labels[plot->news]));
    ex_label_set_text(gauges->message, ex_translate(gauges->world->campaign, &ex_plot_record, plot->status));
    ex_part_set_style(gauges->status, "failed", plot->news == EX_NEWS_FAILED);
}

void ex_gauges_update(ExGauges *gauges, bool is_shown)
{
    const ExWorld *world = gauges->world;
    const ExPlot *plot = &world->plot;
    const bool has_status = is_shown && plot->status && *plot->status && world->tick < plot->status_end;

    gtk_widget_set_visible(gauges->bar, is_shown);
    gtk_widget_set_visible(gauges->status, has_status);
    if (has_status)
        show_status(gauges, plot);
    if (!is_shown)
        return;
    show_clock(gauges, plot->clock / EX_TICKS_A_SECOND);
    for (guint i = 0; i < EX_COUNTERS; i++) {
        gtk_widget_set_visible(gauges->counters[i].box, i < plot->counters->len);
        if (i < plot->counters->len)
            show_counter(&gauges->counters[i], world->campaign, g_ptr_array_index(plot->counters, i));
    }
}
