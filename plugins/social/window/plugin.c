#include "app/actions.h"
#include "social/window/aids.h"
#include "social/window/plots.h"
#include "social/window/reasons.h"
#include "social/window/relationships.h"

static void show_relationships(ExWindow *window)
{
    ex_social_relationships_present(GTK_WINDOW(window), ex_window_get_editor(window));
}

static const ExWindowAction actions[] = {
    {"relationships",
     N_("R_elationships…"),
     EX_MENU_CAMPAIGN,
     show_relationships,
     {"<Control><Shift>k"},
     EX_NEEDS_CAMPAIGN},
    {0},
};

static const ExExtension extensions[] = {
    {&ex_action_point, actions},
    {&ex_field_aid_point, ex_social_field_aids},
    {&ex_type_viewer_point, ex_social_type_viewers},
    {&ex_play_test_point, &ex_social_play_test_extension},
    {&ex_trace_point, &ex_social_trace_extension},
    {0},
};

const ExPlugin ex_plugin_social_window = {
    .name = "social",
    .extensions = extensions,
};
