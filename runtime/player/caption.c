#include "player/caption.h"

#include "base/hash.h"
#include "content/cast.h"
#include "player/album.h"
#include "player/parts.h"
#include "player/preferences.h"
#include "player/still.h"
#include "player/subtitle.h"
#include "render/speech-box.h"
#include "session/recital.h"
#include "session/transcript.h"
#include "sim/speech.h"

#define NUMBER_KEY "ex-number"

enum {
    PORTRAIT_PIXELS = 116,
    FINEST_PORTRAIT = 3 * PORTRAIT_PIXELS,
    /* The button's padding and its number take the rest; see player.css. */
    ANSWER_GAP = EX_SPEECH_WIDTH - EX_ANSWER_WIDTH - 38,
    TALLEST_TEXT = 420,
};

struct ExCaption {
    ExView *view;
    ExStill *still;
    ExAlbum *portraits;
    uint64_t shown;        /* a hash of what the panel has */
    int overtime_ms;       /* that its line needs for being translated */
    gint64 overtime_start; /* when the world would have ended that line, or 0 */
    ExCaptionReplied replied;
    gpointer data;

    bool is_compact;
    ExSubtitle subtitle;

    GtkWidget *panel; /* holds the box, and shrinks it in a narrow view */
    GtkWidget *box;
    GtkImage *portrait;
    GtkLabel *speaker;
    GtkWidget *controls;
    GtkSwitch *automatic;
    GtkWidget *scroller;
    GtkLabel *line;
    GtkWidget *answers; /* NULL unless it is a question */
};

typedef struct {
    const char *name;
    const char *portrait;
} Speaker;

static void on_next(ExCaption *caption)
{
    caption->replied(caption->data, 0);
}

static void on_answer(GtkButton *button, ExCaption *caption)
{
    caption->replied(caption->data, GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), NUMBER_KEY)));
}

static void on_switched(GtkSwitch *automatic)
{
    ex_preferences_set(ex_preferences_get_default(), "wait_after_speech",
                       ex_value_new_bool(!gtk_switch_get_active(automatic)));
}

/* The panel grows as a whole, so that its lines break where the checker has measured them. */
static void follow_options(ExCaption *caption)
{
    gtk_switch_set_active(caption->automatic, !ex_options()->wait_after_speech);
    ex_part_limit_shrinker(caption->panel, ex_options()->text_size / 100.0);
}

static void add_next_on_click(ExCaption *caption, GtkWidget *widget)
{
    GtkGesture *click = gtk_gesture_click_new();

    g_signal_connect_swapped(click, "released", G_CALLBACK(on_next), caption);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(click));
}

static void build_controls(ExCaption *caption, GtkWidget *row)
{
    caption->controls = ex_part_add_box(row, GTK_ORIENTATION_HORIZONTAL, 6, "controls");
    caption->automatic = g_object_new(GTK_TYPE_SWITCH, "active", TRUE, "valign", GTK_ALIGN_CENTER,
                                      "focus-on-click", FALSE, NULL);
    ex_widget_set_label(GTK_WIDGET(caption->automatic), _("Go on to the next line automatically"));
    /* Translators: short for “automatically”, beside a switch. */
    gtk_box_append(GTK_BOX(caption->controls), gtk_label_new(_("Auto")));
    gtk_box_append(GTK_BOX(caption->controls), GTK_WIDGET(caption->automatic));
    ex_part_add_button(caption->controls, _("Next"), _("End this line (Space)"), G_CALLBACK(on_next),
                       caption);
}

ExCaption *ex_caption_new(ExView *view)
{
    ExCaption *caption = g_new(ExCaption, 1);

    *caption = (ExCaption){view, ex_still_new(view), ex_album_new(FINEST_PORTRAIT),
                           .box = ex_part_add_box(NULL, GTK_ORIENTATION_HORIZONTAL, 16, "speech")};
    caption->subtitle = ex_subtitle_add(view);
    caption->panel = ex_part_new_shrinker(caption->box);
    g_object_set(caption->panel, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END, "can-target", FALSE,
                 "visible", FALSE, NULL);
    caption->portrait = ex_part_add_image(caption->box, PORTRAIT_PIXELS, "portrait");
    gtk_widget_set_valign(GTK_WIDGET(caption->portrait), GTK_ALIGN_START);

    GtkWidget *column = ex_part_add_box(caption->box, GTK_ORIENTATION_VERTICAL, 2, NULL);
    GtkWidget *heading = ex_part_add_box(column, GTK_ORIENTATION_HORIZONTAL, 12, NULL);
    caption->speaker = ex_part_add_line(heading, NULL, "speaker");
    g_object_set(caption->speaker, "hexpand", TRUE, "max-width-chars", 1, NULL);
    build_controls(caption, heading);

    GtkWidget *words = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 8, "words");
    caption->line = ex_part_add_speech(words, NULL, NULL);
    caption->scroller = ex_part_add_scroller(column, words, EX_SPEECH_WIDTH, TALLEST_TEXT);
    add_next_on_click(caption, words);
    add_next_on_click(caption, GTK_WIDGET(caption->portrait));
    add_next_on_click(caption, GTK_WIDGET(caption->speaker));
    ex_view_add_overlay(view, caption->panel);
    return caption;
}

void ex_caption_free(ExCaption *caption)
{
    g_signal_handlers_disconnect_by_data(ex_preferences_get_default(), caption);
    ex_view_remove_overlay(caption->view, caption->panel);
    ex_view_remove_overlay(caption->view, caption->subtitle.strip);
    ex_still_free(caption->still);
    ex_album_free(caption->portraits);
    g_free(caption);
}

void ex_caption_listen(ExCaption *caption, ExCaptionReplied replied, gpointer data)
{
    caption->replied = replied;
    caption->data = data;
    gtk_widget_set_can_target(caption->panel, TRUE);
    follow_options(caption);
    g_signal_connect_swapped(ex_preferences_get_default(), "changed", G_CALLBACK(follow_options), caption);
    g_signal_connect(caption->automatic, "notify::active", G_CALLBACK(on_switched), NULL);
}

void ex_caption_set_compact(ExCaption *caption, bool is_compact)
{
    if (is_compact != caption->is_compact)
        caption->shown = 0;
    caption->is_compact = is_compact;
}

void ex_caption_set_scale(const ExCaption *caption, double scale)
{
    ex_part_limit_shrinker(caption->panel, MIN(scale, 1));
}

void ex_caption_set_lift(const ExCaption *caption, int lift)
{
    gtk_widget_set_margin_bottom(caption->panel, lift);
}

GtkRequisition ex_caption_get_size(const ExCaption *caption)
{
    GtkWidget *panel = caption->panel;
    graphene_rect_t box;

    if (!gtk_widget_get_visible(panel) || !gtk_widget_compute_bounds(caption->box, panel, &box))
        return (GtkRequisition){0};
    return (GtkRequisition){gtk_widget_get_width(panel), gtk_widget_get_height(panel) - (int)box.origin.y +
                                                             gtk_widget_get_margin_bottom(panel)};
}

bool ex_caption_waits(const ExCaption *caption)
{
    const gint64 overtime_us = caption->overtime_start ? g_get_monotonic_time() - caption->overtime_start : 0;

    return !gtk_switch_get_active(caption->automatic) ||
           overtime_us < caption->overtime_ms * G_TIME_SPAN_MILLISECOND;
}

static Speaker identify(const ExWorld *world, const ExLine *line)
{
    const ExByline byline = ex_byline_find(world, line);
    const char *portrait =
        byline.member ? ex_cast_member_get_portrait(world->campaign, byline.member, line->mood) : NULL;

    return (Speaker){ex_byline_get_label(&byline, world->campaign),
                     portrait || !byline.type ? portrait : byline.type->portrait};
}

static void add_answer(ExCaption *caption, int number, const char *text)
{
    g_autofree char *digit = g_strdup_printf("%d", number);
    GtkWidget *row = ex_part_add_box(NULL, GTK_ORIENTATION_HORIZONTAL, ANSWER_GAP, NULL);
    GtkLabel *label = ex_part_add_speech(NULL, text, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", row, "focus-on-click", FALSE, "can-focus",
                                     caption->replied != NULL, NULL);

    g_object_set(ex_part_add_line(row, digit, "number"), "xalign", 0.5F, "valign", GTK_ALIGN_START, NULL);
    gtk_label_set_yalign(label, 0.5F);
    ex_part_add_to_row(row, GTK_WIDGET(label));
    ex_widget_set_accessible_name(button, text ? text : digit);
    g_object_set_data(G_OBJECT(button), NUMBER_KEY, GINT_TO_POINTER(number));
    g_signal_connect(button, "clicked", G_CALLBACK(on_answer), caption);
    gtk_box_append(GTK_BOX(caption->answers), button);
}

/* A box that has stood empty and hidden would go on measuring its texts as if they never wrapped. */
static void show_answers(ExCaption *caption, const ExWorld *world, const ExLine *line)
{
    GtkWidget *words = gtk_widget_get_parent(GTK_WIDGET(caption->line));

    if (caption->answers)
        gtk_box_remove(GTK_BOX(words), g_steal_pointer(&caption->answers));
    if (line->answers->len > 0)
        caption->answers = ex_part_add_box(words, GTK_ORIENTATION_VERTICAL, 0, "answers");
    for (guint i = 0; i < line->answers->len; i++)
        add_answer(caption, (int)i + 1, ex_line_translate_answer(world, line, i));
}

static void show_line(ExCaption *caption, const ExWorld *world, const ExLine *line)
{
    const Speaker speaker = identify(world, line);
    const char *text = ex_line_translate(world, line);
    uint64_t hash = ex_hash_text(ex_hash_text(ex_hash_text(1, speaker.name), speaker.portrait), text);

    for (guint i = 0; i < line->answers->len; i++)
        hash = ex_hash_text(hash, ex_line_translate_answer(world, line, i));
    if (hash == caption->shown)
        return;
    caption->shown = hash;

    GdkTexture *portrait = ex_album_get(caption->portraits, world->campaign, speaker.portrait);
    if (caption->is_compact) {
        ex_subtitle_fill(&caption->subtitle, world, line, speaker.name, portrait);
        return;
    }
    gtk_widget_set_visible(GTK_WIDGET(caption->portrait), speaker.portrait != NULL);
    ex_part_show_image(caption->portrait, portrait, "avatar-default-symbolic");
    ex_label_set_text(caption->speaker, speaker.name);
    ex_label_set_text(caption->line, text);
    show_answers(caption, world, line);
    gtk_widget_set_visible(caption->controls, caption->replied && line->answers->len == 0);
    ex_part_rewind_scroller(caption->scroller);
}

static void follow_overtime(ExCaption *caption, const ExWorld *world, const ExLine *line)
{
    caption->overtime_ms = line ? ex_line_get_overtime_ms(world, line) : 0;
    if (!line || line->end > world->tick)
        caption->overtime_start = 0;
    else if (caption->overtime_start == 0)
        caption->overtime_start = g_get_monotonic_time();
}

void ex_caption_update(ExCaption *caption, const ExWorld *world)
{
    ex_caption_show(caption, world, world ? ex_speech_get_line(world) : NULL);
}

void ex_caption_show(ExCaption *caption, const ExWorld *world, const ExLine *line)
{
    follow_overtime(caption, world, line);
    ex_still_update(caption->still, world, caption->is_compact);
    if (line)
        show_line(caption, world, line);
    else
        caption->shown = 0;
    /* The edge of a cutscene's letterbox would show through it. */
    if (line && ex_plot_is_performing(&world->plot))
        gtk_widget_add_css_class(caption->box, "solid");
    else
        gtk_widget_remove_css_class(caption->box, "solid");
    gtk_widget_set_visible(caption->panel, line && !caption->is_compact);
    gtk_widget_set_visible(caption->subtitle.strip, line && caption->is_compact);
}
