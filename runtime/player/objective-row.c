#include "player/objective-row.h"

#include "content/translation.h"
#include "player/parts.h"
#include "sim/world.h"

#define FIGURE_KEY "ex-figure"

enum {
    MARK_PIXELS = 12,
    SECONDS_A_MINUTE = 60
};

static const struct {
    const char *style, *icon, *label;
} looks[] = {
    [EX_STANDING_OPEN] = {"open", NULL, N_("To do")},
    [EX_STANDING_DONE] = {"done", "object-select-symbolic", N_("Done")},
    [EX_STANDING_FAILED] = {"failed", "window-close-symbolic", N_("Failed")},
};

char *ex_clock_dup_text(uint32_t seconds)
{
    return g_strdup_printf("%03u:%02u", seconds / SECONDS_A_MINUTE, seconds % SECONDS_A_MINUTE);
}

const ExObjectiveState *ex_objective_find_state(const ExPlot *plot, guint index)
{
    return plot && index < plot->objectives->len ? g_ptr_array_index(plot->objectives, index) : NULL;
}

/* The figure that the player sees, which changes far less often than a count of ticks. */
static int get_figure(const ExObjectiveState *state)
{
    const int64_t left = MAX((int64_t)state->out_of - state->progress, 0);

    return state->is_timed ? (int)((left + EX_TICKS_A_SECOND - 1) / EX_TICKS_A_SECOND) : state->progress;
}

void ex_objective_row_advance(GtkWidget *row, const ExObjectiveState *state)
{
    GtkLabel *label = GTK_LABEL(gtk_widget_get_last_child(row));
    int *shown = g_object_get_data(G_OBJECT(row), FIGURE_KEY);
    const int figures[] = {get_figure(state), state->out_of};
    const bool counts = state->standing == EX_STANDING_OPEN && state->is_active && state->out_of > 1;

    if (!counts || memcmp(shown, figures, sizeof figures) == 0) {
        gtk_widget_set_visible(GTK_WIDGET(label), counts);
        return;
    }
    memcpy(shown, figures, sizeof figures);

    g_autofree char *text = state->is_timed ? ex_clock_dup_text((uint32_t)figures[0])
                                            : g_strdup_printf(_("%d / %d"), figures[0], figures[1]);
    ex_part_show_text(label, text);
}

GtkWidget *ex_objective_row_new(const ExCampaign *campaign, const ExObjective *objective,
                                const ExObjectiveState *state)
{
    const ExObjectiveStanding standing = state ? state->standing : EX_STANDING_OPEN;
    GtkWidget *row = ex_part_add_box(NULL, GTK_ORIENTATION_HORIZONTAL, 8, "objective");
    GtkWidget *mark = g_object_new(GTK_TYPE_IMAGE, "icon-name", looks[standing].icon, "pixel-size",
                                   MARK_PIXELS, "valign", GTK_ALIGN_START, NULL);

    gtk_widget_add_css_class(row, looks[standing].style);
    ex_widget_set_accessible_name(mark, _(looks[standing].label));
    gtk_box_append(GTK_BOX(row), mark);

    GtkWidget *words = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 0, NULL);
    ex_part_add_to_row(row, words);
    ex_part_add_prose(words,
                      objective->text ? ex_translate(campaign, &ex_objective_record, objective->text)
                                      : objective->id,
                      "text");
    if (objective->optional)
        ex_part_add_line(words, _("Optional"), "optional");
    g_object_set(ex_part_add_line(row, NULL, "figure"), "visible", FALSE, "valign", GTK_ALIGN_START,
                 "ellipsize", PANGO_ELLIPSIZE_NONE, NULL);
    g_object_set_data_full(G_OBJECT(row), FIGURE_KEY, g_new0(int, 2), g_free);
    if (state)
        ex_objective_row_advance(row, state);
    return row;
}
