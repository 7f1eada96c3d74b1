#include "player/badge.h"

#include "player/parts.h"
#include "player/summary.h"
#include "sim/vitals.h"

/* For less than a third, less than two thirds, and more, as on the map. */
static const char *const grades[] = {"poor", "fair", "good"};

static ExMeter add_meter(GtkGrid *grid, int row, const char *title, const char *style)
{
    const ExMeter meter = {
        GTK_WIDGET(ex_part_add_line(NULL, title, "detail")),
        g_object_new(GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL),
        ex_part_add_line(NULL, NULL, "figure")};

    gtk_label_set_max_width_chars(GTK_LABEL(meter.title), 10);
    g_object_set(meter.figure, "ellipsize", PANGO_ELLIPSIZE_NONE, "xalign", 1.0F, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(meter.bar), style);
    ex_widget_set_accessible_name(GTK_WIDGET(meter.bar), title);
    gtk_grid_attach(grid, meter.title, 0, row, 1, 1);
    gtk_grid_attach(grid, GTK_WIDGET(meter.bar), 1, row, 1, 1);
    gtk_grid_attach(grid, GTK_WIDGET(meter.figure), 2, row, 1, 1);
    return meter;
}

/* The plate is as wide as its style says, whatever it has to tell. */
static GtkLabel *confine(GtkLabel *label)
{
    g_object_set(label, "max-width-chars", 1, "hexpand", TRUE, NULL);
    return label;
}

ExBadge ex_badge_make(void)
{
    GtkWidget *column = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 1, "badge");
    GtkGrid *meters = g_object_new(GTK_TYPE_GRID, "column-spacing", 6, NULL);
    ExBadge badge = {ex_tinted_new(column), ex_part_add_box(column, GTK_ORIENTATION_HORIZONTAL, 2, NULL)};

    gtk_widget_add_css_class(GTK_WIDGET(badge.plate), "plate");
    badge.name = confine(ex_part_add_line(badge.heading, NULL, "who"));
    gtk_box_append(GTK_BOX(column), GTK_WIDGET(meters));
    badge.health = add_meter(meters, 0, _("Health"), "health");
    badge.experience = add_meter(meters, 1, _("Experience"), "experience");
    badge.action = confine(ex_part_add_line(column, NULL, "action"));
    badge.states = confine(ex_part_add_prose(column, NULL, "detail"));
    badge.hint = confine(ex_part_add_prose(column, NULL, "hint"));
    return badge;
}

/* A @figure of NULL hides it. */
static void show_meter(const ExMeter *meter, int percent, const char *figure)
{
    gtk_widget_set_visible(meter->title, figure != NULL);
    gtk_widget_set_visible(GTK_WIDGET(meter->bar), figure != NULL);
    ex_part_show_text(meter->figure, figure);
    if (gtk_progress_bar_get_fraction(meter->bar) != percent / 100.0)
        gtk_progress_bar_set_fraction(meter->bar, percent / 100.0);
    for (int grade = 0; grade < (int)G_N_ELEMENTS(grades); grade++)
        ex_part_set_style(GTK_WIDGET(meter->bar), grades[grade], grade == MIN(percent * 3 / 100, 2));
}

/* Either is left out if it is negative. */
static void show_meters(const ExBadge *badge, int health, int experience)
{
    /* Translators: a percentage. */
    g_autofree char *percent = health >= 0 ? g_strdup_printf(_("%d%%"), health) : NULL;
    g_autofree char *points = experience >= 0 ? g_strdup_printf("%d", experience) : NULL;

    show_meter(&badge->health, CLAMP(health, 0, 100), percent);
    show_meter(&badge->experience, MAX(experience, 0) * 100 / EX_MOST_EXPERIENCE, points);
}

static int get_health(const ExWorld *world, const ExCharacter *character)
{
    return MAX(character->health * 100 / ex_world_get_full_health(world, character), 1);
}

static void show_character(const ExBadge *badge, const ExWorld *world, const ExCharacter *character)
{
    const bool is_object = ex_world_get_type(world, character)->nature == EX_NATURE_OBJECT;
    g_autofree char *states = ex_summary_dup_states(world, character);

    ex_tinted_set_team(badge->plate, ex_world_get_team(world, character));
    ex_label_set_text(badge->name, ex_summary_get_name(world, character));
    show_meters(badge, get_health(world, character), is_object ? -1 : character->experience);
    ex_part_show_text(badge->action, is_object ? NULL : ex_summary_get_action(world, character));
    ex_part_show_text(badge->states, states);
}

void ex_badge_show_selection(const ExBadge *badge, const ExSquad *selection)
{
    const guint count = selection->ids->len;
    int sampled = 0;
    int health = 0;
    int experience = 0;

    ex_part_show_text(badge->hint, NULL);
    if (count == 1) {
        show_character(badge, selection->world, ex_squad_get(selection, 0));
        return;
    }
    for (guint i = 0; i < count; i += ex_squad_get_stride(selection), sampled++) {
        const ExCharacter *character = ex_squad_get(selection, i);

        health += get_health(selection->world, character);
        experience += character->experience;
    }

    g_autofree char *many = g_strdup_printf(ngettext("%'u selected", "%'u selected", count), count);
    ex_tinted_set_team(badge->plate, ex_world_get_team(selection->world, ex_squad_get(selection, 0)));
    ex_label_set_text(badge->name, many);
    show_meters(badge, health / MAX(sampled, 1), experience / MAX(sampled, 1));
    ex_part_show_text(badge->action, NULL);
    ex_part_show_text(badge->states, NULL);
}

static void show_pile(const ExBadge *badge, const ExWorld *world, const ExPile *pile)
{
    g_autofree char *name = ex_summary_dup_items(world->campaign, pile->item, pile->count);

    ex_tinted_set_team(badge->plate, NULL);
    ex_label_set_text(badge->name, name);
    show_meters(badge, -1, -1);
    ex_part_show_text(badge->action, NULL);
    ex_part_show_text(badge->states, NULL);
}

bool ex_badge_show_intent(const ExBadge *badge, const ExWorld *world, const ExIntent *intent)
{
    if (intent->target && !ex_intent_is_on_pile(intent))
        show_character(badge, world, intent->target);
    else if (intent->pile)
        show_pile(badge, world, intent->pile);
    else
        return false;

    const char *order = intent->kind > EX_INTENT_MOVE ? ex_intent_get_label(intent, world->campaign) : NULL;
    /* Translators: what a click would do, as in “Click: Attack”. */
    g_autofree char *hint = order ? g_strdup_printf(_("Click: %s"), order) : NULL;
    ex_part_show_text(badge->hint, hint);
    return true;
}
