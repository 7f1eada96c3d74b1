#include "panels/milestones.h"

#include "content/objective.h"
#include "content/translation.h"
#include "content/trigger.h"
#include "sim/roles.h"

#include <adwaita.h>

enum {
    MOST_CORNERS = 12,
    LONGEST_QUOTATION = 60
};

typedef struct {
    double x, y;
} Corner;

/* A shape is in halves of EX_MARK_PIXELS, and ends before any corner at 0, 0. */
static const struct {
    const char *key;
    const char *label;
    uint32_t on_light, on_dark;
    Corner shape[MOST_CORNERS];
} kinds[EX_N_MILESTONE_KINDS] = {
    /* clang-format off */
    [EX_MILESTONE_TRIGGER] = {"trigger-marks", N_("Triggers"), 0x9141ac, 0xdc8add,
        {{0, -1}, {1, 0}, {0, 1}, {-1, 0}}},
    [EX_MILESTONE_DEATH] = {"death-marks", N_("Deaths"), 0xc01c28, 0xff7b63,
        {{-0.55, -0.9}, {0, -0.35}, {0.55, -0.9}, {0.9, -0.55}, {0.35, 0}, {0.9, 0.55},
         {0.55, 0.9}, {0, 0.35}, {-0.55, 0.9}, {-0.9, 0.55}, {-0.35, 0}, {-0.9, -0.55}}},
    [EX_MILESTONE_SPEECH] = {"speech-marks", N_("Speech"), 0x1c71d8, 0x78aeed,
        {{-0.75, -0.75}, {0.75, -0.75}, {1, -0.5}, {1, 0.25}, {0.75, 0.5}, {0.1, 0.5},
         {-0.5, 1.1}, {-0.5, 0.5}, {-0.75, 0.5}, {-1, 0.25}, {-1, -0.5}}},
    [EX_MILESTONE_OBJECTIVE] = {"objective-marks", N_("Objectives"), 0x1b8553, 0x8ff0a4,
        {{0, -0.95}, {1.05, 0.85}, {-1.05, 0.85}}},
    [EX_MILESTONE_REVISION] = {"revision-marks", N_("Edits"), 0xc64600, 0xffbe6f,
        {{-0.75, -0.75}, {0.75, -0.75}, {0.75, 0.75}, {-0.75, 0.75}}},
    /* clang-format on */
};

const char *ex_milestone_kind_get_label(ExMilestoneKind kind)
{
    return _(kinds[kind].label);
}

bool ex_milestone_kind_is_shown(ExMilestoneKind kind, const ExLayout *layout)
{
    return ex_layout_get_switch(layout, kinds[kind].key, true);
}

void ex_milestone_kind_show(ExMilestoneKind kind, ExLayout *layout, bool is_shown)
{
    ex_layout_set_switch(layout, kinds[kind].key, is_shown);
}

void ex_milestone_kind_use_color(ExMilestoneKind kind, cairo_t *cr, double opacity)
{
    const uint32_t color = adw_style_manager_get_dark(adw_style_manager_get_default()) ? kinds[kind].on_dark
                                                                                       : kinds[kind].on_light;

    cairo_set_source_rgba(cr, (color >> 16) / 255.0, (color >> 8 & 0xff) / 255.0, (color & 0xff) / 255.0,
                          opacity);
}

void ex_milestone_kind_trace(ExMilestoneKind kind, cairo_t *cr, double x, double y)
{
    const Corner *shape = kinds[kind].shape;

    cairo_new_sub_path(cr);
    for (int i = 0; i < MOST_CORNERS && (shape[i].x != 0 || shape[i].y != 0); i++)
        cairo_line_to(cr, x + shape[i].x * EX_MARK_PIXELS / 2, y + shape[i].y * EX_MARK_PIXELS / 2);
    cairo_close_path(cr);
}

static char *quote(const char *text)
{
    g_autofree char *line = g_strdelimit(g_utf8_make_valid(text, -1), "\r\n", ' ');

    if (g_utf8_strlen(line, -1) <= LONGEST_QUOTATION)
        return g_steal_pointer(&line);
    *g_utf8_offset_to_pointer(line, LONGEST_QUOTATION) = '\0';
    return g_strconcat(g_strchomp(line), "…", NULL);
}

static const char *name_trigger(const ExWorld *world, const char *id)
{
    const GPtrArray *triggers = ex_world_get_venue_mission(world)->triggers;

    for (guint i = 0; i < triggers->len; i++) {
        const ExTrigger *trigger = g_ptr_array_index(triggers, i);

        if (g_strcmp0(trigger->id, id) == 0 && trigger->name)
            return trigger->name;
    }
    return id;
}

static const char *name_objective(const ExWorld *world, const char *id)
{
    const GPtrArray *objectives = ex_world_get_mission(world)->objectives;

    for (guint i = 0; i < objectives->len; i++) {
        const ExObjective *objective = g_ptr_array_index(objectives, i);

        if (g_strcmp0(objective->id, id) == 0 && objective->text)
            return ex_translate(world->campaign, &ex_objective_record, objective->text);
    }
    return id;
}

static const char *name_victim(const ExWorld *world, const ExMilestone *death)
{
    const char *name = ex_place_get_name(world->place, death->character);
    const ExCharacterType *type =
        ex_campaign_find(world->campaign, &ex_character_type_record, death->text, NULL);

    if (name)
        return ex_translate(world->campaign, &ex_placement_record, name);
    return type ? ex_translate_name(world->campaign, &ex_character_type_record, &type->type) : death->text;
}

static char *describe_first(const ExMilestone *milestone, const ExWorld *world)
{
    g_autofree char *words = NULL;

    switch (milestone->kind) {
    case EX_MILESTONE_TRIGGER:
        words = quote(name_trigger(world, milestone->text));
        return g_strdup_printf(_("Trigger: %s"), words);
    case EX_MILESTONE_DEATH:
        words = quote(name_victim(world, milestone));
        return g_strdup_printf(_("Death: %s"), words);
    case EX_MILESTONE_SPEECH:
        words = quote(ex_translate_speech(
            world->campaign, ex_roles_find_member(world->place, milestone->character), milestone->text));
        return g_strdup_printf(_("Speech: %s"), words);
    case EX_MILESTONE_OBJECTIVE:
        words = quote(name_objective(world, milestone->text));
        return g_strdup_printf(_("Objective: %s"), words);
    default:
        return g_strdup(_("The campaign was edited"));
    }
}

char *ex_milestone_describe(const ExMilestone *milestone, const ExWorld *world)
{
    g_autofree char *first = describe_first(milestone, world);
    const guint n_others = MAX(milestone->count, 1) - 1;

    if (n_others == 0)
        return g_steal_pointer(&first);
    /* TRANSLATORS: as in “Death: Spearman, and 12 more”. */
    return g_strdup_printf(ngettext("%s, and %'u more", "%s, and %'u more", n_others), first, n_others);
}

const ExMilestone *ex_milestones_find_next(const GArray *milestones, const ExLayout *layout, uint32_t tick,
                                           int direction)
{
    for (guint i = 0; i < milestones->len; i++) {
        const ExMilestone *milestone =
            &g_array_index(milestones, ExMilestone, direction > 0 ? i : milestones->len - 1 - i);

        if ((direction > 0 ? milestone->tick > tick : milestone->tick < tick) &&
            ex_milestone_kind_is_shown(milestone->kind, layout))
            return milestone;
    }
    return NULL;
}
