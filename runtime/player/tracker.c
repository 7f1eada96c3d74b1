#include "player/tracker.h"

#include "base/hash.h"
#include "content/translation.h"
#include "player/objective-row.h"
#include "player/parts.h"

enum {
    LIST_WIDTH = 236,
    TALLEST_LIST = 230
};

struct ExTracker {
    const ExWorld *world;
    const ExMission *mission;
    uint64_t shown;  /* a hash of all but the progress */
    GPtrArray *rows; /* beside the mission's objectives; NULL for those left out */

    GtkWidget *panel;
    GtkLabel *phase;
    GtkWidget *fold;
    GtkImage *arrow;
    GtkLabel *tally;
    GtkWidget *scroller;
    GtkWidget *list;
    bool is_folded;
};

static void show_fold(const ExTracker *tracker)
{
    gtk_image_set_from_icon_name(tracker->arrow,
                                 tracker->is_folded ? "pan-end-symbolic" : "pan-down-symbolic");
    gtk_widget_set_visible(tracker->scroller, gtk_widget_get_visible(tracker->fold) && !tracker->is_folded);
    gtk_accessible_update_state(GTK_ACCESSIBLE(tracker->fold), GTK_ACCESSIBLE_STATE_EXPANDED,
                                !tracker->is_folded, -1);
}

static void on_fold(ExTracker *tracker)
{
    tracker->is_folded = !tracker->is_folded;
    show_fold(tracker);
}

static void build_fold(ExTracker *tracker)
{
    GtkWidget *heading = ex_part_add_box(NULL, GTK_ORIENTATION_HORIZONTAL, 8, NULL);

    tracker->arrow = ex_part_add_image(heading, -1, NULL);
    gtk_widget_set_hexpand(GTK_WIDGET(ex_part_add_line(heading, _("Objectives"), NULL)), TRUE);
    tracker->tally = ex_part_add_line(heading, NULL, "figure");
    tracker->fold = ex_part_add_button(tracker->panel, NULL, NULL, G_CALLBACK(on_fold), tracker);
    gtk_button_set_child(GTK_BUTTON(tracker->fold), heading);
    gtk_widget_add_css_class(tracker->fold, "heading");
    ex_widget_set_label(tracker->fold, _("Show or Hide the Objectives"));
}

ExTracker *ex_tracker_new(ExDashboard *dashboard, const ExWorld *world)
{
    ExTracker *tracker = g_new(ExTracker, 1);

    *tracker = (ExTracker){world, ex_world_get_mission(world), .rows = g_ptr_array_new(),
                           .panel = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 4, "tracker")};
    gtk_widget_add_css_class(tracker->panel, "plate");
    tracker->phase = ex_part_add_line(tracker->panel, NULL, "phase");
    gtk_label_set_max_width_chars(tracker->phase, 20);
    build_fold(tracker);
    tracker->list = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 5, NULL);
    tracker->scroller = ex_part_add_scroller(tracker->panel, tracker->list, LIST_WIDTH, TALLEST_LIST);
    ex_dashboard_add(dashboard, tracker->panel, EX_BERTH_TRAIL);
    return tracker;
}

void ex_tracker_free(ExTracker *tracker)
{
    g_ptr_array_unref(tracker->rows);
    g_free(tracker);
}

/* Those of a phase that is over have had their day. */
static bool is_listed(const ExPlot *plot, const ExObjective *objective, const ExObjectiveState *state)
{
    return state && state->is_shown &&
           (state->standing == EX_STANDING_OPEN || !objective->phase ||
            g_strcmp0(objective->phase, plot->phase) == 0);
}

GArray *ex_tracker_list_objectives(const ExWorld *world)
{
    const GPtrArray *objectives = ex_world_get_mission(world)->objectives;
    GArray *listed = g_array_new(FALSE, FALSE, sizeof(guint));
    guint n_open = 0;

    for (guint i = 0; i < objectives->len; i++) {
        const ExObjectiveState *state = ex_objective_find_state(&world->plot, i);

        if (!is_listed(&world->plot, g_ptr_array_index(objectives, i), state))
            continue;
        if (state->standing == EX_STANDING_OPEN)
            g_array_insert_val(listed, n_open++, i);
        else
            g_array_append_val(listed, i);
    }
    return listed;
}

static const char *get_phase_name(const ExTracker *tracker)
{
    for (guint i = 0; i < tracker->mission->phases->len; i++) {
        const ExPhase *phase = g_ptr_array_index(tracker->mission->phases, i);

        if (g_strcmp0(phase->id, tracker->world->plot.phase) == 0)
            return ex_translate(tracker->world->campaign, &ex_phase_record, phase->name);
    }
    return NULL;
}

static void rebuild(ExTracker *tracker)
{
    const ExPlot *plot = &tracker->world->plot;
    const GPtrArray *objectives = tracker->mission->objectives;
    g_autoptr(GArray) listed = ex_tracker_list_objectives(tracker->world);
    const int n_listed = (int)listed->len;
    int n_done = 0;

    ex_widget_remove_children(tracker->list);
    g_ptr_array_set_size(tracker->rows, 0);
    g_ptr_array_set_size(tracker->rows, (int)objectives->len);
    for (guint i = 0; i < listed->len; i++) {
        const guint index = g_array_index(listed, guint, i);
        const ExObjectiveState *state = ex_objective_find_state(plot, index);
        GtkWidget *row =
            ex_objective_row_new(tracker->world->campaign, g_ptr_array_index(objectives, index), state);

        g_ptr_array_index(tracker->rows, index) = row;
        gtk_box_append(GTK_BOX(tracker->list), row);
        n_done += state->standing == EX_STANDING_DONE;
    }
    ex_part_rewind_scroller(tracker->scroller);

    g_autofree char *tally = g_strdup_printf(_("%d / %d"), n_done, n_listed);
    ex_label_set_text(tracker->tally, tally);
    ex_part_show_text(tracker->phase, get_phase_name(tracker));
    gtk_widget_set_visible(tracker->fold, n_listed > 0);
    show_fold(tracker);
}

static bool has_anything(const ExTracker *tracker)
{
    return gtk_widget_get_visible(GTK_WIDGET(tracker->phase)) || gtk_widget_get_visible(tracker->fold);
}

GtkWidget *ex_tracker_get_plate(const ExTracker *tracker)
{
    return tracker->panel;
}

void ex_tracker_update(ExTracker *tracker, bool is_shown)
{
    const ExPlot *plot = &tracker->world->plot;
    uint64_t hash = ex_hash_text(1, plot->phase);

    for (guint i = 0; i < plot->objectives->len; i++) {
        const ExObjectiveState *state = ex_objective_find_state(plot, i);

        hash = ex_hash_mix(hash, 2U * state->standing + state->is_shown);
    }
    if (hash != tracker->shown)
        rebuild(tracker);
    tracker->shown = hash;
    for (guint i = 0; i < tracker->rows->len; i++) {
        if (g_ptr_array_index(tracker->rows, i))
            ex_objective_row_advance(g_ptr_array_index(tracker->rows, i), ex_objective_find_state(plot, i));
    }
    gtk_widget_set_visible(tracker->panel, is_shown && has_anything(tracker));
}
