#include "player/debriefing.h"

#include "content/message.h"
#include "content/translation.h"
#include "content/variable.h"
#include "player/objective-row.h"
#include "player/parts.h"
#include "sim/report.h"

enum {
    PLAIN_WIDTH = 400,
    TABLE_WIDTH = 760,
    TALLEST_ACCOUNT = 560,
    SWATCH_PIXELS = 14,
    HEADING_CHARACTERS = 10,
    TEAM_CHARACTERS = 22,
};

static const struct {
    const char *style, *heading;
} outcomes[] = {
    [EX_OUTCOME_WON] = {"won", N_("Mission Complete")},
    [EX_OUTCOME_LOST] = {"lost", N_("Mission Failed")},
    [EX_OUTCOME_ENDED] = {"ended", N_("The End")},
};

static const struct {
    const char *heading, *help;
} columns[] = {
    {N_("Deaths"), N_("How many died, out of all who were in the team")},
    {N_("Experience gained")},
    {N_("Items found")},
    {N_("Total")},
    {N_("Average health"), N_("Of those who are on the map at the end")},
    {N_("Average experience"), N_("Of those who are on the map at the end")},
};

/* A line of the table. */
typedef struct {
    const ExTeam *team;
    ExReport report;
} Line;

/* What is told. */
typedef struct {
    const ExCampaign *campaign;
    const ExMission *mission;
    ExOutcome outcome;
    const ExPlot *plot; /* NULL in a preview */
    GArray *lines;
    const ExValue *variables;
} Account;

static void add_centred(GtkWidget *parent, const char *text, const char *style)
{
    if (text && *text)
        g_object_set(ex_part_add_prose(parent, text, style), "xalign", 0.5F, "justify", GTK_JUSTIFY_CENTER,
                     "max-width-chars", 1, NULL);
}

/* An objective's text alone would read as an order. */
static char *dup_verdict(const Account *account)
{
    const GPtrArray *objectives = account->mission->objectives;
    const char *verdict = account->plot ? account->plot->verdict : NULL;

    for (guint i = 0; verdict && account->outcome == EX_OUTCOME_LOST && i < objectives->len; i++) {
        if (g_strcmp0(((const ExObjective *)g_ptr_array_index(objectives, i))->text, verdict) == 0)
            return g_strdup_printf(_("Objective failed: %s"),
                                   ex_translate(account->campaign, &ex_objective_record, verdict));
    }
    return g_strdup(ex_translate(account->campaign, &ex_plot_record, verdict));
}

static void add_objectives(GtkWidget *column, const Account *account)
{
    const ExObjectiveState done = {.standing = EX_STANDING_DONE, .is_shown = true};
    const GPtrArray *objectives = account->mission->objectives;

    for (guint i = 0; i < objectives->len; i++) {
        const ExObjectiveState *state = account->plot ? ex_objective_find_state(account->plot, i) : &done;

        if (state && state->is_shown)
            gtk_box_append(GTK_BOX(column),
                           ex_objective_row_new(account->campaign, g_ptr_array_index(objectives, i), state));
    }
}

static void draw_swatch(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer color)
{
    const guint rgb = GPOINTER_TO_UINT(color);

    cairo_set_source_rgb(cairo, (rgb >> 16 & 0xff) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0);
    cairo_paint(cairo);
}

static GtkWidget *make_team(const ExCampaign *campaign, const ExTeam *team)
{
    GtkWidget *row = ex_part_add_box(NULL, GTK_ORIENTATION_HORIZONTAL, 8, "cell");
    GtkWidget *swatch =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_PIXELS, "content-height", SWATCH_PIXELS,
                     "valign", GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw_swatch, GUINT_TO_POINTER(team->color),
                                   NULL);
    gtk_widget_add_css_class(swatch, "swatch");
    gtk_box_append(GTK_BOX(row), swatch);
    g_object_set(ex_part_add_line(row, ex_translate_name(campaign, &ex_team_record, &team->type), NULL),
                 "max-width-chars", TEAM_CHARACTERS, "hexpand", TRUE, NULL);
    return row;
}

static void add_line(GtkGrid *grid, int row, const ExCampaign *campaign, const Line *line)
{
    const ExReport *report = &line->report;
    const ExStanding *standing = &report->standing;
    char *cells[G_N_ELEMENTS(columns)] = {
        /* TRANSLATORS: how many of a team died, and how many it had. */
        g_strdup_printf(_("%u of %u"), standing->deaths, standing->members),
        g_strdup_printf("%u", standing->experience),
        g_strdup_printf("%u", standing->items),
        g_strdup_printf("%" G_GINT64_FORMAT, report->total),
        report->alive > 0 ? g_strdup_printf(_("%d%%"), report->mean_health) : g_strdup("–"),
        report->alive > 0 ? g_strdup_printf("%d", report->mean_experience) : g_strdup("–"),
    };

    gtk_grid_attach(grid, make_team(campaign, line->team), 0, row, 1, 1);
    for (int i = 0; i < (int)G_N_ELEMENTS(cells); i++) {
        GtkWidget *cell = g_object_new(GTK_TYPE_LABEL, "label", cells[i], "xalign", 1.0F, "css-classes",
                                       (const char *[]){"cell", "figure", NULL}, NULL);

        gtk_accessible_update_relation(GTK_ACCESSIBLE(cell), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY,
                                       gtk_grid_get_child_at(grid, 1 + i, 0), NULL, -1);
        gtk_grid_attach(grid, cell, 1 + i, row, 1, 1);
        g_free(cells[i]);
    }
}

static GtkWidget *make_heading(const char *text, const char *help, float xalign)
{
    GtkLabel *label = ex_part_add_prose(NULL, text, "heading");

    g_object_set(label, "xalign", xalign, "yalign", 1.0F, "justify", GTK_JUSTIFY_RIGHT, "wrap-mode",
                 PANGO_WRAP_WORD, "max-width-chars", HEADING_CHARACTERS, "tooltip-text", help, NULL);
    return GTK_WIDGET(label);
}

static GtkWidget *make_table(const Account *account)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

    gtk_widget_add_css_class(GTK_WIDGET(grid), "statistics");
    ex_widget_set_accessible_name(GTK_WIDGET(grid), _("Statistics"));
    gtk_grid_attach(grid, make_heading(_("Team"), NULL, 0), 0, 0, 1, 1);
    for (int i = 0; i < (int)G_N_ELEMENTS(columns); i++)
        gtk_grid_attach(grid,
                        make_heading(_(columns[i].heading), columns[i].help ? _(columns[i].help) : NULL, 1),
                        1 + i, 0, 1, 1);
    for (guint i = 0; i < account->lines->len; i++)
        add_line(grid, 1 + (int)i, account->campaign, &g_array_index(account->lines, Line, i));
    return ex_part_new_shrinker(GTK_WIDGET(grid));
}

/* The player's own teams come first, and then the largest. */
static int compare_lines(gconstpointer a, gconstpointer b)
{
    const Line *first = a;
    const Line *second = b;
    const uint32_t sizes[] = {first->report.standing.members, second->report.standing.members};

    if (first->team->commandable != second->team->commandable)
        return first->team->commandable ? -1 : 1;
    return (sizes[0] < sizes[1]) - (sizes[0] > sizes[1]);
}

static GtkWidget *tell(const Account *account)
{
    const ExMission *mission = account->mission;
    const bool has_table = !mission->plays && account->lines->len > 0;
    GtkWidget *card = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 4, "outcome");
    GtkWidget *column = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 8, NULL);
    g_autofree char *clock = ex_clock_dup_text(account->plot ? account->plot->clock / EX_TICKS_A_SECOND : 0);
    g_autofree char *time = g_strdup_printf(_("Time: %s"), clock);
    g_autofree char *verdict = dup_verdict(account);
    g_autofree char *remark = g_strdup(mission->station.remark);

    ex_message_bind(&remark, account->variables);
    gtk_widget_add_css_class(card, "plate");
    gtk_widget_add_css_class(card, outcomes[account->outcome].style);
    g_object_set(card, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    add_centred(card, _(outcomes[account->outcome].heading), "name");
    add_centred(column, ex_translate(account->campaign, &ex_mission_record, mission->title), "setting");
    add_centred(column, verdict, "verdict");
    /* It tells of what the mission achieved. */
    if (account->outcome != EX_OUTCOME_LOST)
        add_centred(column, ex_translate(account->campaign, &ex_station_record, remark), "remark");
    g_array_sort(account->lines, compare_lines);
    if (has_table) {
        gtk_box_append(GTK_BOX(column), make_table(account));
        add_centred(column,
                    _("Total is the percentage that survived, plus the experience gained and the items "
                      "found. The averages are of the survivors."),
                    "detail");
    }
    add_centred(column, mission->plays ? NULL : time, "figure");
    /* A long list would push the rest out of sight. */
    add_objectives(column, account);
    ex_part_add_scroller(card, column, has_table ? TABLE_WIDTH : PLAIN_WIDTH, TALLEST_ACCOUNT);
    return card;
}

GtkWidget *ex_debriefing_new(const ExWorld *world)
{
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(Line));

    for (guint team = 1; team < world->standings->len; team++) {
        const Line line = {g_ptr_array_index(world->resolved_teams, team - 1),
                           ex_report_on_chapter(world, team)};

        if (line.report.standing.members > 0)
            g_array_append_val(lines, line);
    }
    return tell(&(Account){world->campaign, ex_world_get_mission(world), world->outcome, &world->plot, lines,
                           world->vars});
}

static const ExTeam *find_team(const ExCampaign *campaign, const ExPlacement *placement)
{
    const ExCharacterType *type =
        ex_campaign_find(campaign, &ex_character_type_record, placement->type, NULL);

    if (!type || type->nature == EX_NATURE_OBJECT ||
        !ex_difficulties_have(placement->only_on, EX_DIFFICULTY_MEDIUM))
        return NULL;
    if (placement->team)
        return ex_campaign_find(campaign, &ex_team_record, placement->team, NULL);
    return ex_campaign_find_team(
        campaign, placement->affiliation == EX_UNSET ? type->affiliation : (uint8_t)placement->affiliation);
}

static Line *ensure_line(GArray *lines, const ExTeam *team)
{
    const Line unharmed = {team, {.alive = 1, .mean_health = 100, .total = 100}};
    guint index = 0;

    while (index < lines->len && g_array_index(lines, Line, index).team != team)
        index++;
    if (index == lines->len)
        g_array_append_val(lines, unharmed);
    return &g_array_index(lines, Line, index);
}

static void add_first_values(ExValue *values, const GPtrArray *variables)
{
    for (guint i = 0; i < variables->len; i++) {
        const ExVariable *variable = g_ptr_array_index(variables, i);
        ExValue *value =
            ex_value_get(values, variable->id) ? NULL : ex_variable_fit(variable, variable->start, NULL);

        if (value)
            ex_value_add(values, variable->id, value);
    }
}

/* It counts the placements, for making a world would take too long while someone types. */
GtkWidget *ex_debriefing_new_preview(const ExCampaign *campaign, const ExMission *mission)
{
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(Line));
    g_autoptr(ExValue) variables = ex_value_new_object();

    add_first_values(variables, mission->variables);
    add_first_values(variables, campaign->manifest->variables);
    for (guint i = 0; i < mission->characters->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(mission->characters, i);
        const ExTeam *team = find_team(campaign, placement);

        if (team)
            ensure_line(lines, team)->report.standing.members +=
                ex_placement_is_crowd(placement) ? (uint32_t)placement->count : 1;
    }
    return tell(&(Account){campaign, mission, mission->plays ? EX_OUTCOME_ENDED : EX_OUTCOME_WON, NULL, lines,
                           variables});
}
