#include "front/camp-notice.h"

#include "front/screen-parts.h"
#include "front/titles.h"

enum {
    LONGEST_TITLE = 40
};

GtkWidget *ex_camp_notice_new(const ExCampaign *campaign, const char *next, GCallback go_on,
                              GCallback show_menu, gpointer data)
{
    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, next, NULL);
    GtkWidget *plate = ex_part_add_box(NULL, GTK_ORIENTATION_HORIZONTAL, 24, "plate");
    GtkWidget *words = ex_part_add_box(plate, GTK_ORIENTATION_VERTICAL, 0, NULL);
    GtkWidget *buttons = ex_part_add_box(plate, GTK_ORIENTATION_HORIZONTAL, 10, "buttons");

    gtk_widget_add_css_class(plate, "camp-notice");
    g_object_set(plate, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END, NULL);
    ex_part_add_line(words,
                     !next                       ? _("The last chapter is behind you")
                     : mission && mission->plays ? _("A new cutscene is ready")
                                                 : _("A new mission is ready"),
                     "detail");
    gtk_label_set_max_width_chars(
        ex_part_add_line(words, next ? ex_title_of_chapter(campaign, next) : ex_title_of_campaign(campaign),
                         "subject"),
        LONGEST_TITLE);
    gtk_widget_set_valign(buttons, GTK_ALIGN_CENTER);
    gtk_widget_add_css_class(ex_part_add_button(buttons, _("Continue"), NULL, go_on, data), "main");
    ex_part_add_button(buttons, _("Main Menu"), NULL, show_menu, data);
    return plate;
}
