#include "social/hud/meters.h"

#include "content/translation.h"
#include "player/keypad.h"
#include "player/parts.h"
#include "social/hud/bar.h"

enum {
    MOST_SEARCHED = 32 /* of a group's members */
};

typedef struct {
    const ExSocialMeter *meter;
    ExSocialBar *bar;
    GtkWidget *heading; /* which the rows of one group share */
    GtkWidget *button;  /* over the whole row, while it measures only one character */
} Row;

struct ExSocialMeters {
    ExPlay *play;
    ExSocialPickFunc pick;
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

static bool has_need(const ExSocialModel *model, const ExSocialMind *mind, const char *need)
{
    const int32_t index = ex_social_model_find(model, EX_SOCIAL_NEEDS, need);
    g_autoptr(GArray) weighings = g_array_new(FALSE, FALSE, sizeof(ExSocialWeighing));

    ex_social_model_consider(model, mind, weighings);
    for (guint i = 0; i < weighings->len; i++) {
        if (g_array_index(weighings, ExSocialWeighing, i).need == index)
            return true;
    }
    return false;
}

static bool measures(const ExSocialMeter *meter, const ExWorld *world, const ExSocialMind *member)
{
    int32_t points = 0;

    if (meter->emotion)
        return ex_social_get_emotion(world, member->id, meter->emotion, &points);
    return meter->attitude || !meter->need || has_need(ex_social_get_model(world), member, meter->need);
}

/* The only member whom it measures, if that one is on the map; or else 0. */
static int64_t find_sole_member(const ExSocialMeter *meter, const ExWorld *world)
{
    const int64_t group = ex_social_find_group_party(world, meter->social_group);
    const GPtrArray *members =
        group != 0 ? ex_social_model_get_members(ex_social_get_model(world), group) : NULL;
    int64_t found = 0;

    if (!members || members->len > MOST_SEARCHED)
        return 0;
    for (guint i = 0; i < members->len; i++) {
        const ExSocialMind *member = g_ptr_array_index(members, i);

        if (!measures(meter, world, member))
            continue;
        if (found != 0)
            return 0;
        found = member->id;
    }
    return ex_place_find_character(world->place, found, NULL) ? found : 0;
}

static void on_clicked(const ExSocialMeters *meters, GtkWidget *button)
{
    for (guint i = 0; i < meters->rows->len; i++) {
        const Row *row = &g_array_index(meters->rows, Row, i);

        if (row->button == button)
            meters->pick(meters->play, find_sole_member(row->meter, ex_play_get_world(meters->play)));
    }
}

static GtkWidget *add_button(ExSocialMeters *meters, int line, const char *title)
{
    GtkWidget *button = ex_part_add_button(NULL, NULL, NULL, G_CALLBACK(on_clicked), meters);

    gtk_button_set_child(GTK_BUTTON(button), NULL);
    ex_widget_set_accessible_name(button, title);
    ex_keypad_explain(button, _("Click to see how this one feels."));
    gtk_grid_attach(GTK_GRID(meters->plate), button, 0, line, 3, 1);
    return button;
}

ExSocialMeters *ex_social_meters_new(ExAnnex *annex, ExSocialPickFunc pick)
{
    const ExCampaign *campaign = ex_play_get_world(ex_annex_get_play(annex))->campaign;
    const GPtrArray *wanted = ex_social_get_display(campaign)->meters;
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 6, NULL);
    ExSocialMeters *meters = g_new(ExSocialMeters, 1);
    Row row = {0};

    *meters = (ExSocialMeters){ex_annex_get_play(annex), pick, GTK_WIDGET(grid),
                               g_array_new(FALSE, FALSE, sizeof(Row))};
    for (guint i = 0; i < wanted->len; i++) {
        const ExSocialMeter *meter = g_ptr_array_index(wanted, i);

        if (!row.meter || g_strcmp0(row.meter->social_group, meter->social_group) != 0)
            row.heading = add_heading(grid, 2 * (int)i,
                                      translate_id(campaign, &ex_social_group_record, meter->social_group));
        row.meter = meter;
        row.bar = ex_social_bar_add(grid, 2 * (int)i + 1, choose_title(campaign, meter));
        row.button = add_button(meters, 2 * (int)i + 1, choose_title(campaign, meter));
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
        gtk_widget_set_visible(row->button, is_shown && find_sole_member(row->meter, world) != 0);
        has_any |= is_shown;
        group_has_any |= is_shown;
        if (i + 1 == meters->rows->len || row[1].heading != row->heading) {
            gtk_widget_set_visible(row->heading, group_has_any);
            group_has_any = false;
        }
    }
    gtk_widget_set_visible(meters->plate, has_any);
}
