#include "social/window/plots.h"

#include "modes/inquiry.h"
#include "panels/board.h"
#include "panels/drop-down.h"
#include "player/parts.h"
#include "social/window/plot.h"
#include "social/window/reasons.h"
#include "trace/telling.h"

enum {
    MOST_SAMPLES = 4000000, /* which take 32 MB */
    CHOICE_WIDTH = 260
};

#define CHRONICLE_KEY "ex-social-chronicle"

/* They can be told apart on light and on dark. */
static const uint32_t colors[] = {0x3584e4, 0xff7800, 0x26a269, 0xe01b24, 0xc061cb,
                                  0xb5835a, 0x1fb5c9, 0xd4b106, 0xf078b4, 0x8a8990};

struct ExSocialPlots {
    ExPanel panel;
    GtkDropDown *choice; /* the selection, and then each of the model's emotions */
    GtkWidget *plot;
    int64_t party;
};

static void forget_when_over(ExEditor *editor)
{
    if (editor->history)
        return;
    g_signal_handlers_disconnect_by_func(editor, forget_when_over, NULL);
    g_object_set_data(G_OBJECT(editor), CHRONICLE_KEY, NULL);
}

static void begin(ExEditor *editor)
{
    g_object_set_data_full(G_OBJECT(editor), CHRONICLE_KEY,
                           ex_social_chronicle_new(editor->history, MOST_SAMPLES),
                           (GDestroyNotify)ex_social_chronicle_free);
    g_signal_connect(editor, "changed", G_CALLBACK(forget_when_over), NULL);
}

const ExPlayTestExtension ex_social_play_test_extension = {begin};

/* The plugin may have been switched on during the test. */
const ExSocialChronicle *ex_social_get_chronicle(ExEditor *editor)
{
    if (!g_object_get_data(G_OBJECT(editor), CHRONICLE_KEY))
        begin(editor);
    return g_object_get_data(G_OBJECT(editor), CHRONICLE_KEY);
}

static bool has_color(const GArray *lines, uint32_t color)
{
    for (guint i = 0; i < lines->len; i++) {
        if (g_array_index(lines, ExSocialLine, i).color == color)
            return true;
    }
    return false;
}

/* It is called by the emotion's name, or else by the party's. */
static void add_line(const ExSocialPlots *self, const ExWorld *world, GArray *lines, int64_t party,
                     int32_t index, bool is_by_emotion)
{
    const ExSocialModel *model = ex_social_get_model(world);
    const ExSocialEmotion *emotion = ex_social_model_get_type(model, EX_SOCIAL_EMOTIONS, index);
    GArray *samples = ex_social_chronicle_get(ex_social_get_chronicle(self->panel.editor), party, index);
    int32_t value = 0;

    if (!emotion || !samples || samples->len == 0 || (!is_by_emotion && lines->len == G_N_ELEMENTS(colors)))
        return;

    g_autofree char *name =
        is_by_emotion ? g_strdup(ex_type_get_label(&emotion->type)) : ex_tell_name(world, party);
    g_autofree char *now =
        ex_social_model_get(model, party, (ExSocialQuantity){EX_SOCIAL_EMOTION, index}, &value)
            ? ex_social_tell_emotion(emotion, value)
            : g_strdup("–");
    ExSocialLine line = {g_strdup_printf(_("%s: %s"), name, now),
                         is_by_emotion ? emotion->color : colors[lines->len],
                         ex_social_emotion_get_least(emotion) * EX_SOCIAL_POINT,
                         ex_social_emotion_get_most(emotion) * EX_SOCIAL_POINT, g_array_ref(samples)};

    /* Emotions may well have been left in one colour. */
    for (size_t i = 0; i < G_N_ELEMENTS(colors) && has_color(lines, line.color); i++)
        line.color = colors[i];
    g_array_append_val(lines, line);
}

/* The selection, the groups, and as many more as there are colours for. */
static void add_everyone(const ExSocialPlots *self, const ExWorld *world, GArray *lines, int32_t emotion)
{
    const ExSocialModel *model = ex_social_get_model(world);

    add_line(self, world, lines, self->party, emotion, false);
    for (guint i = 0; i < model->groups->len + model->minds->len; i++) {
        const int64_t party = i < model->groups->len
                                  ? ex_social_group_id((int32_t)i)
                                  : ((const ExSocialMind *)model->minds->pdata[i - model->groups->len])->id;

        if (party != self->party)
            add_line(self, world, lines, party, emotion, false);
    }
}

static void offer_emotions(ExSocialPlots *self, const ExWorld *world)
{
    const ExSocialModel *model = ex_social_get_model(world);
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *name = self->party ? ex_tell_name(world, self->party) : NULL;

    for (int32_t i = 0; i < (int32_t)model->emotions->len; i++) {
        const ExType *emotion = ex_social_model_get_type(model, EX_SOCIAL_EMOTIONS, i);

        /* TRANSLATORS: what a plot shows, as in “Everyone’s Anger”. */
        g_ptr_array_add(labels,
                        g_strdup_printf(_("Everyone’s %s"), emotion ? ex_type_get_label(emotion) : "–"));
    }
    g_ptr_array_insert(labels, 0,
                       name ? g_strdup_printf(_("Emotions of %s"), name)
                            : g_strdup(labels->len > 0 ? labels->pdata[0] : _("None")));
    self->panel.updating = true;
    ex_drop_down_offer(self->choice, labels);
    self->panel.updating = false;
}

void ex_social_plots_show(ExSocialPlots *plots, int64_t party)
{
    const ExSession *session = ex_inquiry_get_session(ex_editor_get_inquiry(plots->panel.editor));
    const ExSocialModel *model = session ? ex_social_get_model(session->world) : NULL;
    const bool is_wanted = model && model->emotions->len > 0;

    plots->party = party;
    gtk_widget_set_visible(plots->panel.widget, is_wanted);
    if (!is_wanted)
        return;
    offer_emotions(plots, session->world);

    const int32_t chosen = (int32_t)MIN(gtk_drop_down_get_selected(plots->choice), model->emotions->len);
    GArray *lines = ex_social_lines_new();
    for (int32_t i = 0; chosen == 0 && party && i < (int32_t)model->emotions->len; i++)
        add_line(plots, session->world, lines, party, i, true);
    if (chosen > 0 || !party)
        add_everyone(plots, session->world, lines, MAX(chosen - 1, 0));
    ex_social_plot_show(plots->plot, lines);
}

static void on_chosen(ExSocialPlots *self)
{
    if (!self->panel.updating)
        ex_social_plots_show(self, self->party);
}

ExSocialPlots *ex_social_plots_new(ExEditor *editor)
{
    GtkWidget *whole = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 0, NULL);
    ExSocialPlots *self = ex_panel_new(sizeof *self, (ExPanel){whole, editor});

    gtk_box_append(GTK_BOX(whole), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));

    GtkWidget *column = ex_part_add_box(whole, GTK_ORIENTATION_VERTICAL, 6, "section");
    GtkWidget *bar = ex_part_add_box(column, GTK_ORIENTATION_HORIZONTAL, 12, NULL);
    self->choice = ex_drop_down_new(gtk_string_list_new(NULL));
    self->plot = ex_social_plot_new(editor);
    gtk_widget_set_size_request(GTK_WIDGET(self->choice), CHOICE_WIDTH, -1);
    ex_widget_set_accessible_name(GTK_WIDGET(self->choice), _("What to Plot"));
    g_signal_connect_swapped(self->choice, "notify::selected", G_CALLBACK(on_chosen), self);
    gtk_box_append(GTK_BOX(bar), GTK_WIDGET(self->choice));
    ex_part_add_line(bar, _("Click the plot to go to that moment"), "dim-label");
    gtk_box_append(GTK_BOX(column), self->plot);
    return self;
}

GtkWidget *ex_social_plots_get_widget(const ExSocialPlots *plots)
{
    return plots->panel.widget;
}
