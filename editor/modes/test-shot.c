#include "modes/test-shot.h"

#include "modes/marks.h"
#include "render/appearance.h"
#include "sim/arms.h"
#include "sim/sight.h"

#include <math.h>

#define TRACE_COLOR UINT32_C(0xffffffff)
#define HIT_COLOR UINT32_C(0xe01b24ff)

void ex_test_shot_clear(ExTestShot *test)
{
    g_free(test->report);
    *test = (ExTestShot){0};
}

static void describe_hit(GString *report, const ExWorld *world, const ExWeapon *weapon,
                         const ExCharacter *victim)
{
    const char *name = ex_place_get_name(world->place, victim->id);
    const int hits = weapon->damage > 0 ? (victim->health + weapon->damage - 1) / weapon->damage : 0;

    g_string_append_printf(report, _("It hits %s, and takes %d of %d health."),
                           name ? name : ex_type_get_label(&ex_world_get_type(world, victim)->type),
                           MIN(weapon->damage, victim->health), victim->health);
    if (hits == 0)
        return;
    g_string_append_c(report, ' ');
    g_string_append_printf(report, ngettext("%d hit kills.", "%d hits kill.", hits), hits);
}

static char *describe(const ExWorld *world, const ExWeapon *weapon, const ExShot *shot, ExImpact impact)
{
    GString *report = g_string_new(NULL);

    if (impact.victim)
        describe_hit(report, world, weapon, impact.victim);
    else
        g_string_append(report, impact.is_stopped ? _("Something solid stops it.") : _("It hits nobody."));
    if (!ex_arms_is_in_range((ExPoint){0}, shot->aim, weapon->range)) {
        g_string_append_c(report, ' ');
        g_string_append_printf(report, _("Nobody would try from %.0f tiles away: its range is %d."),
                               hypot(shot->aim.x, shot->aim.y), weapon->range);
    }
    return g_string_free(report, FALSE);
}

static ExImpact strike(const ExWorld *world, const ExWeapon *weapon, const ExShot *shot)
{
    const ExPoint target = ex_map_clamp_to_area(world->place->terrain->map, ex_shot_get_target(shot));
    const bool is_near = ex_arms_is_in_range((ExPoint){0}, shot->aim, weapon->range);
    const bool is_stopped =
        is_near && !ex_sight_is_clear(world->place->terrain, (ExPoint){shot->x, shot->y}, target);

    return (ExImpact){target, 0, is_near && !is_stopped ? ex_place_get_occupant(world->place, target) : NULL,
                      is_stopped};
}

void ex_test_shot_fire(ExEditor *editor, ExTestShot *test, const ExShot *shot)
{
    const ExWorld *world = ex_editor_get_world(editor);
    const ExMap *map = editor->terrain->map;
    const ExPoint from = {shot->x, shot->y};
    g_autoptr(GError) error = NULL;
    const ExWeapon *weapon = ex_campaign_find(editor->campaign, &ex_weapon_record, shot->weapon, &error);

    ex_test_shot_clear(test);
    if (weapon && ex_map_check_point(map, ex_map_get_area(map), from, &error) &&
        (!weapon->projectile || ex_projectile_from_shot(world, shot, &test->projectile, &error))) {
        const ExImpact impact =
            weapon->projectile ? ex_projectile_foresee(world, test->projectile) : strike(world, weapon, shot);

        *test = (ExTestShot){describe(world, weapon, shot, impact),
                             from,
                             impact.at,
                             impact.victim != NULL,
                             test->projectile,
                             impact.passed,
                             g_get_monotonic_time()};
    }
    ex_editor_report(editor, error);
    ex_editor_announce(editor, EX_CHANGED_POINTER);
}

static gboolean redraw(GtkWidget *view, GdkFrameClock *clock, gpointer unused)
{
    ex_view_redraw(EX_VIEW(view));
    return G_SOURCE_REMOVE;
}

void ex_test_shot_draw(ExEditor *editor, const ExTestShot *test, ExFrame *frame)
{
    const double moment =
        (double)(g_get_monotonic_time() - test->start_us) * EX_TICKS_A_SECOND / G_USEC_PER_SEC;
    const ExVector trace[] = {ex_tile_get_centre(test->from), ex_tile_get_centre(test->end)};

    if (!test->report)
        return;
    if (ex_projectile_get_progress(&test->projectile, moment) < test->passed) {
        const ExFigure figure =
            ex_appearance_of_projectile(ex_editor_get_world(editor), &test->projectile, moment);

        ex_frame_add_figure(frame, &figure);
        gtk_widget_add_tick_callback(GTK_WIDGET(editor->view), redraw, NULL, NULL);
        return;
    }
    ex_mark_path(frame, trace, G_N_ELEMENTS(trace), TRACE_COLOR);
    ex_mark_cross(frame, trace[1], test->is_hit ? HIT_COLOR : TRACE_COLOR);
}
