#include "player/subtitle.h"

#include "player/parts.h"
#include "session/recital.h"

enum {
    PORTRAIT_PIXELS = 28,
    LONGEST_NAME = 20 /* letters */
};

ExSubtitle ex_subtitle_add(ExView *view)
{
    ExSubtitle subtitle = {ex_part_add_box(NULL, GTK_ORIENTATION_HORIZONTAL, 8, "subtitle-strip")};

    g_object_set(subtitle.strip, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END, "can-target", FALSE,
                 "visible", FALSE, NULL);
    subtitle.portrait = ex_part_add_image(subtitle.strip, PORTRAIT_PIXELS, "portrait");
    gtk_widget_set_valign(GTK_WIDGET(subtitle.portrait), GTK_ALIGN_CENTER);
    subtitle.speaker = ex_part_add_line(subtitle.strip, NULL, "speaker");
    gtk_label_set_max_width_chars(subtitle.speaker, LONGEST_NAME);

    GtkWidget *words = ex_part_add_box(subtitle.strip, GTK_ORIENTATION_VERTICAL, 0, NULL);
    gtk_widget_set_valign(words, GTK_ALIGN_CENTER);
    subtitle.line = ex_part_add_line(words, NULL, NULL);
    subtitle.answers = ex_part_add_line(words, NULL, "answers");
    ex_view_add_overlay(view, subtitle.strip);
    return subtitle;
}

void ex_subtitle_fill(const ExSubtitle *subtitle, const ExWorld *world, const ExLine *line,
                      const char *speaker, GdkTexture *portrait)
{
    g_autofree char *text =
        g_strdelimit(g_strdup(line->text ? ex_line_translate(world, line) : ""), "\n", ' ');
    g_autoptr(GString) answers = g_string_new(NULL);

    for (guint i = 0; i < line->answers->len; i++) {
        const char *answer = ex_line_translate_answer(world, line, i);

        g_string_append_printf(answers, "%s%u. %s", i > 0 ? "    " : "", i + 1, answer ? answer : "");
    }
    gtk_widget_set_visible(GTK_WIDGET(subtitle->portrait), portrait != NULL);
    ex_part_show_image(subtitle->portrait, portrait, NULL);
    ex_part_show_text(subtitle->speaker, speaker);
    ex_label_set_text(subtitle->line, text);
    ex_part_show_text(subtitle->answers, g_strdelimit(answers->str, "\n", ' '));
}
