#include "roleplay/editing/adventure-edits.h"

#include "base/text.h"
#include "content/cast.h"
#include "content/item.h"
#include "document/cast.h"
#include "document/chapters.h"
#include "document/own-types.h"
#include "document/usages.h"

#include <math.h>

#define LOCATION (&ex_roleplay_location_record)
#define EXIT (&ex_roleplay_location_exit_record)

enum {
    STARTER_SPACING = 340
};

static ExType *make_part(const ExRecord *record, const char *name)
{
    ExType *type = ex_record_new(record);

    type->name = g_strdup(name);
    return type;
}

/* Takes @data. */
static char *add_part(ExDocument *document, const ExRecord *record, void *data, GError **error)
{
    char *id = ex_edit_add_type(document, record, data, error);

    ex_record_free(record, data);
    return id;
}

static void add_page(ExRoleplayDialog *dialog, const char *text)
{
    ExRoleplayPage *page = ex_record_new(&ex_roleplay_page_record);

    page->text = g_strdup(text);
    g_ptr_array_add(dialog->pages, page);
}

static void add_frame(ExRoleplaySequence *sequence, const char *text)
{
    ExRoleplayFrame *frame = ex_record_new(&ex_roleplay_frame_record);

    frame->text = g_strdup(text);
    g_ptr_array_add(sequence->frames, frame);
}

/* An item must have a sprite, and so starts with that of the first. */
static void lend_sprite(const ExCampaign *campaign, ExType *item)
{
    const ExField *field = ex_record_find_field(&ex_item_record, "sprite", NULL);
    g_autoptr(GPtrArray) items = ex_campaign_list_ids(campaign, &ex_item_record);
    g_autoptr(GPtrArray) sprites = ex_campaign_list_ids(campaign, field->to);

    if (items->len > 0)
        EX_SLOT(char *, field, item) = g_strdup(
            EX_SLOT(char *const, field, ex_campaign_find(campaign, &ex_item_record, items->pdata[0], NULL)));
    else if (sprites->len > 0)
        EX_SLOT(char *, field, item) = g_strdup(sprites->pdata[0]);
}

char *ex_roleplay_edit_add_part(ExDocument *document, const ExRecord *record, const char *name,
                                GError **error)
{
    if (record == &ex_cast_member_record)
        return ex_edit_add_cast_member(document, name, NULL, error);

    ExType *type = make_part(record, name);
    if (record == &ex_item_record)
        lend_sprite(ex_document_get_campaign(document), type);
    if (record == &ex_roleplay_dialog_record)
        add_page((ExRoleplayDialog *)type, "…");
    if (record == &ex_roleplay_sequence_record)
        add_frame((ExRoleplaySequence *)type, "…");
    return add_part(document, record, type, error);
}

bool ex_roleplay_edit_take_field(ExDocument *document, const ExRecord *record, const void *copy,
                                 const char *key, GError **error)
{
    g_autoptr(ExValue) value = ex_field_write(ex_record_find_field(record, key, NULL), copy);

    return ex_edit_set_type(document, record, ((const ExType *)copy)->id, key, value, error);
}

bool ex_roleplay_edit_move_location(ExDocument *document, const char *id, ExPoint position, GError **error)
{
    g_autoptr(ExValue) x = ex_value_new_int(position.x);
    g_autoptr(ExValue) y = ex_value_new_int(position.y);

    ex_document_begin(document, _("Move"));
    return ex_document_finish(document, ex_edit_set_type(document, LOCATION, id, "graph_x", x, error) &&
                                            ex_edit_set_type(document, LOCATION, id, "graph_y", y, error));
}

char *ex_roleplay_make_item_id(const ExRecord *record, const GPtrArray *items, const char *stem)
{
    for (guint number = 1;; number++) {
        g_autofree char *id = number == 1 ? g_strdup(stem) : g_strdup_printf("%s-%u", stem, number);
        bool is_taken = false;

        for (guint i = 0; i < items->len; i++)
            is_taken |= ex_record_has_key(record, g_ptr_array_index(items, i), id);
        if (!is_taken)
            return g_steal_pointer(&id);
    }
}

static bool has_exit_to(const ExRoleplayLocation *location, const char *to)
{
    for (guint i = 0; i < location->exits->len; i++) {
        if (g_strcmp0(((const ExRoleplayLocationExit *)g_ptr_array_index(location->exits, i))->to, to) == 0)
            return true;
    }
    return false;
}

static bool has_exit_towards(const ExRoleplayLocation *location, ExRoleplayDirection direction)
{
    for (guint i = 0; i < location->exits->len; i++) {
        if (((const ExRoleplayLocationExit *)g_ptr_array_index(location->exits, i))->direction == direction)
            return true;
    }
    return false;
}

/* It looks further and further to either side of the point of the compass that is @wanted. */
static ExRoleplayDirection find_free_direction(const ExRoleplayLocation *from, const ExRoleplayLocation *to,
                                               int wanted)
{
    for (int turn = 0; turn < EX_ROLEPLAY_UP; turn++) {
        const int aside = turn % 2 ? (turn + 1) / 2 : -turn / 2;
        const ExRoleplayDirection direction = (wanted + aside + EX_ROLEPLAY_UP) % EX_ROLEPLAY_UP;

        if (!has_exit_towards(from, direction) &&
            (has_exit_to(to, from->id) || !has_exit_towards(to, ex_roleplay_direction_reverse(direction))))
            return direction;
    }
    return wanted;
}

static ExRoleplayLocationExit *append_exit(ExRoleplayLocation *location, const char *to,
                                           ExRoleplayDirection direction)
{
    ExRoleplayLocationExit *exit = ex_record_new(EXIT);
    g_autofree char *stem = ex_text_to_id(ex_roleplay_direction_choices[direction].name, "exit");

    exit->id = ex_roleplay_make_item_id(EXIT, location->exits, stem);
    exit->direction = direction;
    exit->to = g_strdup(to);
    g_ptr_array_add(location->exits, exit);
    return exit;
}

static bool add_exit(ExDocument *document, const char *from, const char *to, ExRoleplayDirection direction,
                     GError **error)
{
    ExRoleplayLocation *copy =
        ex_record_copy(LOCATION, ex_campaign_find(ex_document_get_campaign(document), LOCATION, from, NULL));

    append_exit(copy, to, direction);

    const bool added = ex_roleplay_edit_take_field(document, LOCATION, copy, "exits", error);
    ex_record_free(LOCATION, copy);
    return added;
}

bool ex_roleplay_edit_connect(ExDocument *document, const char *from, const char *to, ExPoint heading,
                              GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    const ExRoleplayLocation *here = ex_campaign_find(campaign, LOCATION, from, error);
    const ExRoleplayLocation *there = here ? ex_campaign_find(campaign, LOCATION, to, error) : NULL;

    if (!there)
        return false;
    if (has_exit_to(here, to))
        return ex_fail(error, EX_ERROR_INVALID, _("an exit already leads from “%s” to “%s”"),
                       ex_type_get_label(&here->type), ex_type_get_label(&there->type));

    const int eighths = (int)lround(atan2(heading.x, -heading.y) / G_PI_4);
    const ExRoleplayDirection direction =
        find_free_direction(here, there, (eighths + EX_ROLEPLAY_UP) % EX_ROLEPLAY_UP);
    const bool has_way_back = has_exit_to(there, from);
    ex_document_begin(document, _("Add Exit"));
    return ex_document_finish(
        document,
        add_exit(document, from, to, direction, error) &&
            (has_way_back || add_exit(document, to, from, ex_roleplay_direction_reverse(direction), error)));
}

bool ex_roleplay_is_only_walked_to(const ExCampaign *campaign, const char *location)
{
    g_autofree char *address = ex_address_of_any_type(LOCATION, location);
    g_auto(ExSubject) subject = {0};

    if (!ex_subject_resolve(campaign, address, &subject, NULL))
        return false;

    g_autoptr(GArray) uses = ex_campaign_find_dependants(campaign, &subject);
    for (guint i = 0; i < uses->len; i++) {
        if (g_array_index(uses, ExUse, i).field != ex_record_find_field(EXIT, "to", NULL))
            return false;
    }
    return true;
}

static bool remove_exits(ExDocument *document, const char *from, const char *to, GError **error)
{
    const ExRoleplayLocation *location =
        ex_campaign_find(ex_document_get_campaign(document), LOCATION, from, NULL);

    if (!has_exit_to(location, to))
        return true;

    ExRoleplayLocation *copy = ex_record_copy(LOCATION, location);
    for (guint i = copy->exits->len; i > 0; i--) {
        if (g_strcmp0(((const ExRoleplayLocationExit *)g_ptr_array_index(copy->exits, i - 1))->to, to) == 0)
            ex_record_free(EXIT, g_ptr_array_steal_index(copy->exits, i - 1));
    }

    const bool removed = ex_roleplay_edit_take_field(document, LOCATION, copy, "exits", error);
    ex_record_free(LOCATION, copy);
    return removed;
}

bool ex_roleplay_edit_delete_location(ExDocument *document, const char *id, GError **error)
{
    g_autoptr(GPtrArray) borrowed = ex_campaign_list_ids(ex_document_get_campaign(document), LOCATION);
    g_autoptr(GPtrArray) ids = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *doomed = g_strdup(id);
    bool valid = true;

    for (guint i = 0; i < borrowed->len; i++)
        g_ptr_array_add(ids, g_strdup(g_ptr_array_index(borrowed, i)));
    ex_document_begin(document, _("Delete"));
    for (guint i = 0; valid && i < ids->len; i++)
        valid = remove_exits(document, g_ptr_array_index(ids, i), doomed, error);
    return ex_document_finish(document, valid && ex_edit_delete_type(document, LOCATION, doomed, error));
}

/* The starter shows one of each idea: talking sets a condition, and that opens a choice which wins. */

static ExRoleplayChoice *append_choice(ExRoleplayLocation *location, const char *id, const char *text)
{
    ExRoleplayChoice *choice = ex_record_new(&ex_roleplay_choice_record);

    choice->id = g_strdup(id);
    choice->text = g_strdup(text);
    g_ptr_array_add(location->choices, choice);
    return choice;
}

static char *add_hint(ExDocument *document, const char *condition, GError **error)
{
    ExRoleplayDialog *dialog =
        (ExRoleplayDialog *)make_part(&ex_roleplay_dialog_record, _("The Traveller’s Hint"));

    add_page(dialog,
             _("“Are you looking for water? The well is dry, but dig beside it and you will find some.”"));
    g_ptr_array_add(dialog->then.set, g_strdup(condition));
    return add_part(document, &ex_roleplay_dialog_record, dialog, error);
}

static char *add_camp(ExDocument *document, const char *hint, GError **error)
{
    ExRoleplayLocation *camp = (ExRoleplayLocation *)make_part(LOCATION, _("The Camp"));

    camp->description = g_strdup(_("The water skins are empty. A traveller is resting by the fire."));
    camp->graph_x = 0;
    camp->graph_y = 0;
    append_choice(camp, "talk", _("Talk to the traveller"))->then.dialog = g_strdup(hint);
    return add_part(document, LOCATION, camp, error);
}

static char *add_well(ExDocument *document, const char *condition, GError **error)
{
    ExRoleplayLocation *well = (ExRoleplayLocation *)make_part(LOCATION, _("The Well"));
    ExRoleplayChoice *dig = append_choice(well, "dig", _("Dig beside the well"));

    well->description = g_strdup(_("There is only sand at the bottom."));
    well->graph_x = STARTER_SPACING;
    well->graph_y = 0;
    g_ptr_array_add(dig->needs.conditions, g_strdup(condition));
    dig->then.ends = EX_ROLEPLAY_ENDING_WIN;
    return add_part(document, LOCATION, well, error);
}

static char *add_starter(ExDocument *document, const char *map, GError **error)
{
    g_autofree char *condition =
        ex_roleplay_edit_add_part(document, &ex_roleplay_condition_record, _("Has Heard the Hint"), error);
    g_autofree char *hint = condition ? add_hint(document, condition, error) : NULL;
    g_autofree char *camp = hint ? add_camp(document, hint, error) : NULL;
    g_autofree char *well = camp ? add_well(document, condition, error) : NULL;
    g_autofree char *chapter = well && ex_roleplay_edit_connect(document, camp, well, (ExPoint){1, 0}, error)
                                   ? ex_edit_add_chapter(document, _("An Adventure"), map, error)
                                   : NULL;

    if (!chapter)
        return NULL;

    g_autofree char *address = ex_address_of_mission(chapter);
    g_autoptr(ExValue) start = ex_value_new_text(camp);
    return ex_document_set(document, address, "start_location", start, error) ? g_steal_pointer(&chapter)
                                                                              : NULL;
}

char *ex_roleplay_edit_start_adventure(ExDocument *document, GError **error)
{
    g_autoptr(GPtrArray) maps = ex_campaign_list_ids(ex_document_get_campaign(document), &ex_map_record);
    g_autofree char *own_map = maps->len > 0 ? g_strdup(g_ptr_array_index(maps, 0)) : NULL;

    ex_document_begin(document, _("Start an Adventure"));

    char *chapter = add_starter(document, own_map, error);
    ex_document_finish(document, chapter != NULL);
    return chapter;
}
