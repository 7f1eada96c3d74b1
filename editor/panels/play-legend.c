#include "panels/play-legend.h"

#include "modes/play-overlays.h"
#include "panels/panel.h"

enum {
    RENEWAL_MS = 250,
    KEY_WIDTH = 56,
    KEY_HEIGHT = 10,
    GRAPH_HEIGHT = 30,
    N_RULES_SHOWN = 3
};

#define WITHIN_COLOR UINT32_C(0x57e389ff)
#define BEYOND_COLOR UINT32_C(0xff7b63ff)
#define LIMIT_COLOR UINT32_C(0xffffff90)
#define GRAPH_COLOR UINT32_C(0xffffff18)

static const char *const titles[EX_N_PLAY_OVERLAYS] = {
    [EX_PLAY_OVERLAY_ROUTES] = N_("Routes"),   [EX_PLAY_OVERLAY_FLOW] = N_("Flow Field"),
    [EX_PLAY_OVERLAY_SIGHT] = N_("Sight"),     [EX_PLAY_OVERLAY_SHROUD] = N_("Shroud"),
    [EX_PLAY_OVERLAY_TRAFFIC] = N_("Traffic"), [EX_PLAY_OVERLAY_DEATHS] = N_("Deaths"),
};

typedef struct {
    GtkWidget *box;
    GtkWidget *picture;
    GtkLabel *text;
} Entry;

typedef struct {
    ExPanel panel;
    const ExPlayOverlays *overlays;
    Entry entries[EX_N_PLAY_OVERLAYS];
    Entry ticks, frames;
    GtkLabel *rule_names[N_RULES_SHOWN], *rule_times[N_RULES_SHOWN];
    guint timer;
} Legend;

static void fill(cairo_t *cr, double x, double y, double width, double height, uint32_t color)
{
    cairo_set_source_rgba(cr, (color >> 24) / 255.0, (color >> 16 & 0xff) / 255.0,
                          (color >> 8 & 0xff) / 255.0, (color & 0xff) / 255.0);
    cairo_rectangle(cr, x, y, width, height);
    cairo_fill(cr);
}

static void draw_key(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const ExLegend *legend = data;

    for (int x = 0; legend->is_smooth && x < width; x++)
        fill(cr, x, 0, 1, height, ex_ramp_get(&legend->key, (double)x / width) | UINT8_MAX);
    for (int i = 0; !legend->is_smooth && i < EX_RAMP_STOPS && legend->key.stops[i] != 0; i++)
        fill(cr, width - height - i * (height + 4), 0, height, height, legend->key.stops[i] | UINT8_MAX);
}

/* The dashed line is the time that a tick has. */
static void draw_graph(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const ExCostSeries *series = data;
    const double scale = height / MAX(ex_cost_series_get_peak(series), EX_TICK_MS * 1.25);
    const double bar = (double)width / EX_COSTS_KEPT;

    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    fill(cr, 0, 0, width, height, GRAPH_COLOR);
    for (guint age = 0; age < ex_cost_series_get_length(series); age++) {
        const double ms = ex_cost_series_get(series, age);

        fill(cr, width - (age + 1) * bar, height, bar, -MAX(ms * scale, 1),
             ms > EX_TICK_MS ? BEYOND_COLOR : WITHIN_COLOR);
    }
    for (int x = 0; x < width; x += 6)
        fill(cr, x, height - EX_TICK_MS * scale, 3, 1, LIMIT_COLOR);
}

static void show_series(const Entry *entry, const ExCostSeries *series)
{
    const double peak = ex_cost_series_get_peak(series);
    /* Translators: a mean time and the longest, in milliseconds. */
    g_autofree char *text = g_strdup_printf(_("%.*f ms, at most %.*f"), peak < 1 ? 2 : 1,
                                            ex_cost_series_get_mean(series), peak < 1 ? 2 : 1, peak);

    ex_label_set_text(entry->text, series->count > 0 ? text : "–");
    gtk_widget_queue_draw(entry->picture);
}

static void show_dearest_rules(const Legend *self)
{
    const ExCosts *costs = &self->overlays->costs;
    const double whole = ex_cost_series_get_mean(&costs->ticks);
    double means[EX_N_RULE_GROUPS];

    for (ExRuleGroup group = 0; group < EX_N_RULE_GROUPS; group++)
        means[group] = ex_cost_series_get_mean(&costs->rules[group]);
    for (int rank = 0; rank < N_RULES_SHOWN; rank++) {
        ExRuleGroup dearest = 0;

        for (ExRuleGroup group = 1; group < EX_N_RULE_GROUPS; group++)
            dearest = means[group] > means[dearest] ? group : dearest;

        /* Translators: a percentage. */
        g_autofree char *share =
            whole > 0 ? g_strdup_printf(_("%d%%"), (int)(100 * means[dearest] / whole + 0.5)) : NULL;
        ex_label_set_text(self->rule_names[rank], share ? ex_rule_group_get_label(dearest) : NULL);
        ex_label_set_text(self->rule_times[rank], share);
        means[dearest] = -1;
    }
}

static gboolean renew(gpointer data)
{
    const Legend *self = data;

    for (ExPlayOverlay overlay = 0; overlay < EX_N_PLAY_OVERLAYS; overlay++) {
        const Entry *entry = &self->entries[overlay];

        gtk_widget_set_visible(entry->box, self->overlays->is_shown[overlay]);
        ex_label_set_text(entry->text, self->overlays->legends[overlay].text);
        if (entry->picture)
            gtk_widget_queue_draw(entry->picture);
    }
    show_series(&self->ticks, &self->overlays->costs.ticks);
    show_series(&self->frames, &self->overlays->costs.frames);
    show_dearest_rules(self);
    return G_SOURCE_CONTINUE;
}

static void stop_renewing(ExPanel *panel)
{
    g_clear_handle_id(&((Legend *)panel)->timer, g_source_remove);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    Legend *self = (Legend *)panel;
    bool is_wanted = false;

    if (!(changes & (EX_CHANGED_PLAYING | EX_CHANGED_LAYERS)))
        return;
    for (ExPlayOverlay overlay = 0; overlay < EX_N_PLAY_OVERLAYS; overlay++)
        is_wanted |= panel->editor->play && self->overlays->is_shown[overlay];
    gtk_widget_set_visible(panel->widget, is_wanted);
    stop_renewing(panel);
    if (!is_wanted)
        return;
    renew(self);
    self->timer = g_timeout_add_full(G_PRIORITY_DEFAULT, RENEWAL_MS, renew, self, NULL);
}

/* It takes whatever width the card has, so that a changing text moves nothing. */
static GtkLabel *make_label(const char *text, float xalign)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", (double)xalign, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "hexpand", TRUE, NULL);
}

static GtkWidget *make_picture(int width, int height, GtkDrawingAreaDrawFunc draw, gconstpointer data)
{
    GtkDrawingArea *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height", height, "valign",
                     GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    gtk_drawing_area_set_draw_func(area, draw, (gpointer)data, NULL);
    return GTK_WIDGET(area);
}

/* A title, with something @beside it and something @under both. */
static GtkWidget *make_section(const char *title, GtkWidget *beside, GtkWidget *under)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "hexpand", TRUE, NULL);

    gtk_widget_add_css_class(label, "title");
    gtk_box_append(GTK_BOX(row), label);
    gtk_box_append(GTK_BOX(row), beside);
    gtk_box_append(GTK_BOX(box), row);
    gtk_box_append(GTK_BOX(box), under);
    return box;
}

static Entry make_entry(const char *title, const ExLegend *legend)
{
    Entry entry = {.picture = make_picture(KEY_WIDTH, KEY_HEIGHT, draw_key, legend),
                   .text = make_label(NULL, 0)};

    entry.box = make_section(title, entry.picture, GTK_WIDGET(entry.text));
    return entry;
}

static Entry make_graph(const char *title, const ExCostSeries *series)
{
    Entry entry = {.picture = make_picture(0, GRAPH_HEIGHT, draw_graph, series),
                   .text = GTK_LABEL(gtk_label_new(NULL))};

    entry.box = make_section(title, GTK_WIDGET(entry.text), entry.picture);
    return entry;
}

static Entry make_costs(Legend *self)
{
    const Entry entry = {gtk_box_new(GTK_ORIENTATION_VERTICAL, 4), .text = make_label(NULL, 0)};
    GtkGrid *rules = g_object_new(GTK_TYPE_GRID, "column-spacing", 6, NULL);
    g_autofree char *limit = g_strdup_printf(_("The dashes mark a tick’s %.0f ms."), EX_TICK_MS);
    GtkWidget *note = GTK_WIDGET(make_label(limit, 0));

    self->ticks = make_graph(_("Tick"), &self->overlays->costs.ticks);
    self->frames = make_graph(C_("picture of a game", "Frame"), &self->overlays->costs.frames);
    for (int rank = 0; rank < N_RULES_SHOWN; rank++) {
        self->rule_names[rank] = make_label(NULL, 0);
        self->rule_times[rank] = g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, NULL);
        gtk_grid_attach(rules, GTK_WIDGET(self->rule_names[rank]), 0, rank, 1, 1);
        gtk_grid_attach(rules, GTK_WIDGET(self->rule_times[rank]), 1, rank, 1, 1);
    }
    gtk_widget_add_css_class(note, "dim-label");
    gtk_box_append(GTK_BOX(entry.box), self->ticks.box);
    gtk_box_append(GTK_BOX(entry.box), GTK_WIDGET(rules));
    gtk_box_append(GTK_BOX(entry.box), self->frames.box);
    gtk_box_append(GTK_BOX(entry.box), GTK_WIDGET(entry.text));
    gtk_box_append(GTK_BOX(entry.box), note);
    return entry;
}

GtkWidget *ex_play_legend_new(ExEditor *editor)
{
    GtkWidget *section = ex_panel_make_section(_("Legend"), NULL);
    GtkWidget *card = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8,
                                   "hexpand", FALSE, NULL);
    Legend *self = ex_panel_new(sizeof *self, (ExPanel){section, editor, update, stop_renewing});

    self->overlays = ex_play_overlays_get(editor);
    gtk_widget_add_css_class(card, "play-legend");
    gtk_box_append(GTK_BOX(section), card);
    for (ExPlayOverlay overlay = 0; overlay < EX_N_PLAY_OVERLAYS; overlay++) {
        self->entries[overlay] = overlay == EX_PLAY_OVERLAY_COSTS
                                     ? make_costs(self)
                                     : make_entry(_(titles[overlay]), &self->overlays->legends[overlay]);
        gtk_box_append(GTK_BOX(card), self->entries[overlay].box);
    }
    return ex_panel_start(&self->panel);
}
