#include "social/hud/meters.h"

#include "content/translation.h"
#include "player/parts.h"
#include "social/hud/bar.h"

typedef struct {
    const ExSocialMeter *meter;
    ExSocialBar *bar;
    GtkWidget *heading; /* which the rows of one group share */
} Row;

struct ExSocialMeters {
    GtkWidget *plate;
    GArray *rows;
};

static const char *translate_id(const ExCampaign *campaign, const ExRecord *record, const char *id)
{
    const ExType *type = ex_campaign_find(campaign, record, id, NULL);

    return type ? ex_translate_name(campaign, record, type) : id;
}

static const char *choose_title(const ExCampaign *campaign, const ExSocialMeter *meter)
{
    if (meter->label)
        return ex_translate(campaign, &ex_social_meter_record, meter->label);
    if (meter->emotion)
        return translate_id(campaign, &ex_social_emotion_record, meter->emotion);
    if (meter->attitude)
        return translate_id(campaign, &ex_social_attitude_record, meter->attitude);
    return meter->need ? translate_id(campaign, &ex_social_need_record, meter->need) : _("Needs met");
}

static GtkWidget *add_heading(GtkGrid *grid, int line, const char *text)
{
    GtkLabel *heading = ex_part_add_line(NULL, text, "phase");

    gtk_label_set_max_width_chars(heading, 1);
    gtk_grid_attach(grid, GTK_WIDGET(heading), 0, line, 3, 1);
    return GTK_WIDGET(heading);
}

ExSocialMeters *ex_social_meters_new(ExAnnex *annex)
{
    const ExCampaign *campaign = ex_play_get_world(ex_annex_get_play(annex))->campaign;
    const GPtrArray *wanted = ex_social_get_display(campaign)->meters;
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 6, NULL);
    ExSocialMeters *meters = g_new(ExSocialMeters, 1);
    Row row = {0};

    *meters = (ExSocialMeters){GTK_WIDGET(grid), g_array_new(FALSE, FALSE, sizeof(Row))};
    for (guint i = 0; i < wanted->len; i++) {
        const ExSocialMeter *meter = g_ptr_array_index(wanted, i);

        if (!row.meter || g_strcmp0(row.meter->social_group, meter->social_group) != 0)
            row.heading = add_heading(grid, 2 * (int)i,
                                      translate_id(campaign, &ex_social_group_record, meter->social_group));
        row.meter = meter;
        row.bar = ex_social_bar_add(grid, 2 * (int)i + 1, choose_title(campaign, meter));
        g_array_append_val(meters->rows, row);
    }
    gtk_widget_add_css_class(meters->plate, "social-meters");
    ex_annex_add_plate(annex, meters->plate, EX_BERTH_TRAIL);
    return meters;
}

void ex_social_meters_free(ExSocialMeters *meters)
{
    g_array_unref(meters->rows);
    g_free(meters);
}

void ex_social_meters_show(const ExSocialMeters *meters, const ExWorld *world)
{
    bool has_any = false;
    bool group_has_any = false;

    for (guint i = 0; i < meters->rows->len; i++) {
        const Row *row = &g_array_index(meters->rows, Row, i);
        ExSocialReading reading;
        const bool is_shown = ex_social_meter_read(row->meter, world, &reading);

        ex_social_bar_show(row->bar, world->campaign, is_shown ? &reading : NULL);
        has_any |= is_shown;
        group_has_any |= is_shown;
        if (i + 1 == meters->rows->len || row[1].heading != row->heading) {
            gtk_widget_set_visible(row->heading, group_has_any);
            group_has_any = false;
        }
    }
    gtk_widget_set_visible(meters->plate, has_any);
}
