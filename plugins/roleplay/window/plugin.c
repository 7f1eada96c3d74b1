#include "app/actions.h"
#include "modes/plugin-modes.h"
#include "panels/type-viewer.h"
#include "roleplay/runtime/location.h"
#include "roleplay/runtime/sheet-types.h"
#include "roleplay/window/aids.h"
#include "roleplay/window/binder.h"
#include "roleplay/window/exits-mode.h"
#include "roleplay/window/kind-page.h"
#include "roleplay/window/location-page.h"
#include "roleplay/window/viewers.h"

static const ExRoleplayBinderPage adventure_pages[] = {
    {&ex_roleplay_location_record, N_("Locations"), ex_roleplay_location_page_new,
     ex_roleplay_location_page_pick},
    EX_ROLEPLAY_KIND_PAGE(&ex_roleplay_dialog_record, N_("Dialogs")),
    EX_ROLEPLAY_KIND_PAGE(&ex_roleplay_sequence_record, N_("Sequences")),
    EX_ROLEPLAY_KIND_PAGE(&ex_roleplay_condition_record, N_("Conditions")),
    EX_ROLEPLAY_KIND_PAGE(&ex_roleplay_theme_record, N_("Themes")),
    {0},
};

static const ExRoleplayBinderPage sheet_pages[] = {
    EX_ROLEPLAY_KIND_PAGE(&ex_roleplay_attribute_record, N_("Attributes")),
    EX_ROLEPLAY_KIND_PAGE(&ex_item_record, N_("Items")),
    EX_ROLEPLAY_KIND_PAGE(&ex_roleplay_skill_record, N_("Skills")),
    EX_ROLEPLAY_KIND_PAGE(&ex_roleplay_slot_record, N_("Equipment Slots")),
    EX_ROLEPLAY_KIND_PAGE(&ex_cast_member_record, N_("Cast")),
    {0},
};

static void edit_locations(ExWindow *window)
{
    static const ExRoleplayBinder binder = {N_("Locations"), 1260, 820, adventure_pages};

    ex_roleplay_binder_present(&binder, GTK_WINDOW(window), ex_window_get_editor(window));
}

static void edit_sheets(ExWindow *window)
{
    static const ExRoleplayBinder binder = {N_("Character Sheets"), 1140, 740, sheet_pages};

    ex_roleplay_binder_present(&binder, GTK_WINDOW(window), ex_window_get_editor(window));
}

static const ExWindowAction actions[] = {
    {"locations",
     N_("_Locations…"),
     EX_MENU_CAMPAIGN,
     edit_locations,
     {"<Control><Shift>l"},
     EX_NEEDS_CAMPAIGN},
    {"character-sheets",
     N_("C_haracter Sheets…"),
     EX_MENU_CAMPAIGN,
     edit_sheets,
     {"<Control><Shift>b"},
     EX_NEEDS_CAMPAIGN},
    {0},
};

static const ExTypeViewer viewers[] = {
    {&ex_roleplay_location_record, ex_roleplay_preview_new, ex_roleplay_preview_show},
    {&ex_roleplay_dialog_record, ex_roleplay_preview_new, ex_roleplay_preview_show},
    {&ex_roleplay_sequence_record, ex_roleplay_preview_new, ex_roleplay_preview_show},
    {&ex_roleplay_theme_record, ex_roleplay_preview_new, ex_roleplay_preview_show},
    {&ex_roleplay_condition_record, ex_roleplay_uses_viewer_new, ex_roleplay_uses_viewer_show},
    {&ex_roleplay_slot_record, ex_roleplay_uses_viewer_new, ex_roleplay_uses_viewer_show},
    {&ex_roleplay_attribute_record, ex_roleplay_sheet_viewer_new, ex_roleplay_sheet_viewer_show},
    {&ex_roleplay_skill_record, ex_roleplay_sheet_viewer_new, ex_roleplay_sheet_viewer_show},
    {&ex_item_record, ex_roleplay_sheet_viewer_new, ex_roleplay_sheet_viewer_show},
    {&ex_cast_member_record, ex_roleplay_sheet_viewer_new, ex_roleplay_sheet_viewer_show},
    {0},
};

static const ExExtension extensions[] = {
    {&ex_action_point, actions},
    {&ex_mode_point, &ex_roleplay_exits_mode},
    {&ex_mode_panel_point, ex_roleplay_mode_panels},
    {&ex_field_aid_point, ex_roleplay_field_aids},
    {&ex_type_viewer_point, viewers},
    {0},
};

const ExPlugin ex_plugin_roleplay_window = {
    .name = "roleplay",
    .extensions = extensions,
};
