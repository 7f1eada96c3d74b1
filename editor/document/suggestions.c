#include "document/suggestions.h"

#include "content/cast.h"
#include "content/mark.h"
#include "content/script-file.h"
#include "content/variable.h"
#include "document/blocks.h"
#include "document/names.h"

typedef struct {
    const ExBlank *blank;
    const ExCampaign *campaign;
    const ExMission *mission;
    ExSort sort;
    GArray *found;
} Listing;

static void clear_suggestion(gpointer data)
{
    ExSuggestion *suggestion = data;

    g_free(suggestion->label);
    g_free(suggestion->words);
    g_free(suggestion->type);
    ex_value_free(suggestion->value);
}

/* Takes @label and @value. */
static ExSuggestion *add(const Listing *listing, char *label, const char *kind, const char *key,
                         ExValue *value)
{
    g_array_append_vals(listing->found, &(ExSuggestion){label, kind, NULL, key, value}, 1);
    return &g_array_index(listing->found, ExSuggestion, listing->found->len - 1);
}

static void add_record(const Listing *listing, const ExRecord *record, const void *data)
{
    const ExField *source = ex_operand_find_source_for(record);
    const bool is_voice = record == &ex_cast_member_record && !((const ExCastMember *)data)->character_type;
    char *id = is_voice && listing->sort != EX_SORT_SPEAKER && listing->sort != EX_SORT_NAME
                   ? NULL
                   : ex_names_dup_id(record, data);

    if (!id)
        return;

    ExSuggestion *added =
        add(listing, ex_names_describe(listing->campaign, record, data),
            listing->sort == EX_SORT_NAME ? NULL : _(source ? source->label : record->label),
            source ? source->key : "value", ex_value_new_text(id));
    added->words = id;
    if (record == &ex_placement_record || record == &ex_cast_member_record) {
        added->record = &ex_character_type_record;
        added->type = g_strdup(record == &ex_placement_record ? ((const ExPlacement *)data)->type
                                                              : ((const ExCastMember *)data)->character_type);
    } else if (record == &ex_character_type_record || record == &ex_item_record ||
               record == &ex_ground_record || record == &ex_feature_record) {
        added->record = record;
        added->type = g_strdup(id);
    }
}

static void add_names(const Listing *listing, const ExRecord *record)
{
    const bool is_file = record == &ex_mission_record || record == &ex_map_record;
    g_autoptr(GPtrArray) all = record == &ex_group_name_record ? ex_mission_list_groups(listing->mission)
                               : is_file ? ex_campaign_list_ids(listing->campaign, record)
                                         : ex_names_list(listing->campaign, listing->mission, record);
    const ExField *source = ex_operand_find_source_for(record);

    for (guint i = 0; i < all->len; i++) {
        if (is_file || record == &ex_group_name_record)
            add(listing, g_strdup(all->pdata[i]), is_file ? NULL : _("Group"), source ? source->key : "value",
                ex_value_new_text(all->pdata[i]));
        else
            add_record(listing, record, all->pdata[i]);
    }
}

/* Those who play a member of the cast are listed as that. */
static void add_characters(const Listing *listing, bool are_named)
{
    for (guint i = 0; i < listing->mission->characters->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(listing->mission->characters, i);

        if (!placement->cast && (placement->name != NULL) == are_named)
            add_record(listing, &ex_placement_record, placement);
    }
}

static void add_moments(const Listing *listing)
{
    enum {
        SOMEONE = 1 << EX_THE_CHARACTER | 1 << EX_THE_OTHER | 1 << EX_THE_MEMBER,
        SOMEWHERE = SOMEONE | 1 << EX_THE_TILE
    };
    static const guint suited[EX_SORT_ANSWERS + 1] = {
        [EX_SORT_ANY] = SOMEWHERE | 1 << EX_THE_TEXT | 1 << EX_THE_AMOUNT,
        [EX_SORT_NUMBER] = 1 << EX_THE_AMOUNT,
        [EX_SORT_TEXT] = 1 << EX_THE_TEXT | 1 << EX_THE_AMOUNT,
        [EX_SORT_NAME] = 1 << EX_THE_TEXT,
        [EX_SORT_CHARACTER] = SOMEONE,
        [EX_SORT_WHO] = SOMEONE | 1 << EX_THE_PLAYERS_PEOPLE | 1 << EX_THE_EVERYONE,
        [EX_SORT_SPEAKER] = SOMEONE,
        [EX_SORT_TILE] = SOMEWHERE,
        [EX_SORT_AREA] = SOMEWHERE,
    };
    const ExBlank *blank = listing->blank;
    const guint moments =
        (blank->parameter.named == &ex_region_record ? 1U << EX_THE_AMOUNT : suited[listing->sort]) &
        ex_block_list_moments(blank->wording.book, listing->campaign, blank->holder);

    for (guint the = 0; ex_the_choices[the].name; the++) {
        if (moments & 1U << the)
            add(listing, g_strdup(_(ex_the_choices[the].label)), NULL, "the",
                ex_value_new_text(ex_the_choices[the].name));
    }
}

guint ex_blank_list_variable_kinds(const ExBlank *blank)
{
    static const guint suited[EX_SORT_ANSWERS + 1] = {
        [EX_SORT_ANY] = G_MAXUINT,
        [EX_SORT_TRUTH] = 1 << EX_VARIABLE_BOOLEAN,
        [EX_SORT_NUMBER] = 1 << EX_VARIABLE_INTEGER | 1 << EX_VARIABLE_NUMBER,
        [EX_SORT_TEXT] = 1 << EX_VARIABLE_TEXT | 1 << EX_VARIABLE_INTEGER,
        [EX_SORT_CHARACTER] = 1 << EX_VARIABLE_CHARACTER,
        [EX_SORT_WHO] = 1 << EX_VARIABLE_CHARACTER,
        [EX_SORT_SPEAKER] = 1 << EX_VARIABLE_CHARACTER,
        [EX_SORT_TILE] = 1 << EX_VARIABLE_POINT | 1 << EX_VARIABLE_CHARACTER,
        [EX_SORT_AREA] = 1 << EX_VARIABLE_POINT | 1 << EX_VARIABLE_CHARACTER,
    };

    if (blank->parameter.named == &ex_variable_record)
        return G_MAXUINT;
    return *blank->parameter.key == '@' ? 0 : suited[blank->parameter.sort];
}

static void add_variables(const Listing *listing)
{
    const guint kinds = ex_blank_list_variable_kinds(listing->blank);
    g_autoptr(GPtrArray) all = ex_names_list(listing->campaign, listing->mission, &ex_variable_record);

    for (guint i = 0; i < all->len; i++) {
        const ExVariable *variable = all->pdata[i];

        if (kinds & 1U << variable->kind)
            add(listing, g_strdup(variable->id), _("Variable"), "variable", ex_value_new_text(variable->id));
    }
    if (kinds)
        add(listing, g_strdup(_("New Variable…")), NULL, NULL, NULL);
}

static bool answers(const ExPhrase *phrase, ExSort sort)
{
    const ExSort asks = phrase->function->asks;
    g_auto(GStrv) members = ex_phrase_list_members(phrase);

    if (sort == EX_SORT_TILE || sort == EX_SORT_AREA)
        return asks == sort || asks == EX_SORT_CHARACTER ||
               (members && g_strv_contains((const char *const *)members, "x"));
    if (sort == EX_SORT_WHO || sort == EX_SORT_CHARACTER || sort == EX_SORT_SPEAKER)
        return asks == EX_SORT_WHO || asks == EX_SORT_CHARACTER;
    if (sort == EX_SORT_NUMBER || sort == EX_SORT_TEXT || sort == EX_SORT_TRUTH)
        return asks == sort || members || (sort == EX_SORT_TEXT && asks == EX_SORT_NUMBER);
    return sort == EX_SORT_ANY;
}

static void add_some_functions(const Listing *listing, bool with_members)
{
    const GPtrArray *phrases = ex_phrasebook_list(listing->blank->wording.book, EX_FAMILY_VALUE);

    for (guint i = 0; i < phrases->len; i++) {
        const ExPhrase *phrase = phrases->pdata[i];
        g_auto(GStrv) members = ex_phrase_list_members(phrase);

        if ((members != NULL) == with_members && answers(phrase, listing->sort))
            add(listing, ex_phrase_describe(phrase), _(phrase->help), "ask", ex_value_new_text(phrase->name))
                ->words = g_strjoin(" ", phrase->name, phrase->function->returns, NULL);
    }
}

/* Those that answer with just what is wanted come before those whose answer only has it as a part. */
static void add_functions(const Listing *listing)
{
    add_some_functions(listing, false);
    add_some_functions(listing, true);
}

static bool is_of_medium(const char *path, ExMedium medium)
{
    static const char *const extensions[][10] = {
        [EX_MEDIUM_PICTURE] = {".png", ".jpg", ".jpeg", ".bmp", ".gif"},
        [EX_MEDIUM_SOUND] = {".wav", ".flac", ".ogg", ".oga", ".opus", ".mp3", ".mid", ".midi", ".rmi"},
        [EX_MEDIUM_SCRIPT] = {".lua"},
    };
    g_autofree char *lower = g_ascii_strdown(path, -1);

    for (const char *const *extension = extensions[medium]; *extension; extension++) {
        if (g_str_has_suffix(lower, *extension))
            return true;
    }
    return medium == EX_MEDIUM_ANY && !g_str_has_suffix(lower, ".json");
}

GPtrArray *ex_campaign_list_media(const ExCampaign *campaign, ExMedium medium)
{
    const GPtrArray *libraries = campaign->library_stores;
    GPtrArray *found = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i <= libraries->len; i++) {
        g_autoptr(GPtrArray) paths =
            i == 0 && medium == EX_MEDIUM_SCRIPT
                ? ex_campaign_list_scripts(campaign)
                : ex_store_list(i == 0 ? campaign->store : g_ptr_array_index(libraries, i - 1), "");

        for (guint n = 0; n < paths->len; n++) {
            const char *path = g_ptr_array_index(paths, n);

            if (g_utf8_validate(path, -1, NULL) && is_of_medium(path, medium) &&
                (i == 0 || !ex_store_has(campaign->store, path)))
                g_ptr_array_add(found, g_strdup(path));
        }
    }
    return found;
}

static void add_colors(const Listing *listing)
{
    static const struct {
        const char *label;
        uint32_t color;
    } colors[] = {{N_("Black"), 0x000000},  {N_("White"), 0xffffff},  {N_("Red"), 0xe01b24},
                  {N_("Orange"), 0xff7800}, {N_("Yellow"), 0xf6d32d}, {N_("Green"), 0x33d17a},
                  {N_("Blue"), 0x3584e4},   {N_("Purple"), 0x9141ac}, {N_("Brown"), 0x986a44}};

    for (size_t i = 0; i < G_N_ELEMENTS(colors); i++)
        add(listing, g_strdup(_(colors[i].label)), NULL, "value",
            ex_value_new_take(EX_VALUE_TEXT, g_strdup_printf("#%06x", colors[i].color)))
            ->color = colors[i].color << 8 | UINT8_MAX;
}

static void add_literals(const Listing *listing)
{
    const ExBlank *blank = listing->blank;
    const ExField *field = blank->parameter.field;
    const ExSort sort = listing->sort;
    g_auto(GStrv) members = blank->phrase && g_str_equal(blank->parameter.key, EX_BLANK_MEMBER)
                                ? ex_phrase_list_members(blank->phrase)
                                : NULL;
    g_autoptr(GPtrArray) paths =
        sort == EX_SORT_FILE ? ex_campaign_list_media(listing->campaign, field->medium) : NULL;

    for (char **member = members; member && *member; member++)
        add(listing, g_strdup(*member), NULL, "value", ex_value_new_text(*member));
    for (guint i = 0; paths && i < paths->len; i++)
        add(listing, g_strdup(paths->pdata[i]), NULL, "file", ex_value_new_text(paths->pdata[i]));
    for (const ExChoice *choice = field->choices; choice && choice->name; choice++)
        add(listing, g_strdup(_(choice->label)), NULL, "value", ex_value_new_text(choice->name));
    if (sort == EX_SORT_TRUTH || sort == EX_SORT_ANY) {
        add(listing, g_strdup(sort == EX_SORT_ANY ? _("true") : _("on")), NULL, "value",
            ex_value_new_bool(true));
        add(listing, g_strdup(sort == EX_SORT_ANY ? _("false") : _("off")), NULL, "value",
            ex_value_new_bool(false));
    }
    if (sort == EX_SORT_COLOR)
        add_colors(listing);
    if (sort == EX_SORT_SPEAKER &&
        !ex_campaign_find(listing->campaign, &ex_cast_member_record, "narrator", NULL))
        add(listing, g_strdup(_("the narrator")), NULL, "value", ex_value_new_int(0));
}

GArray *ex_blank_suggest(const ExBlank *blank)
{
    const ExSort sort = blank->parameter.sort;
    const Listing listing = {blank, blank->wording.campaign, blank->wording.mission, sort,
                             g_array_new(FALSE, FALSE, sizeof(ExSuggestion))};
    const bool is_place = sort == EX_SORT_TILE || sort == EX_SORT_AREA;
    const bool takes_people = is_place || sort == EX_SORT_WHO || sort == EX_SORT_CHARACTER ||
                              sort == EX_SORT_SPEAKER || sort == EX_SORT_ANY;
    const bool is_parameter = *blank->parameter.key != '@';

    g_array_set_clear_func(listing.found, clear_suggestion);
    add_literals(&listing);
    if (is_place)
        add_names(&listing, &ex_mark_record);
    if (sort == EX_SORT_NAME && blank->parameter.named != &ex_variable_record)
        add_names(&listing, blank->parameter.named);
    if (is_parameter && blank->parameter.named != &ex_variable_record)
        add_moments(&listing);
    if (sort == EX_SORT_ANY) {
        add_variables(&listing);
        add_functions(&listing);
        add_names(&listing, &ex_mark_record);
    }
    if (takes_people) {
        add_names(&listing, &ex_cast_member_record);
        add_characters(&listing, true);
        add_names(&listing, &ex_group_name_record);
    }
    if (sort == EX_SORT_WHO) {
        add_names(&listing, &ex_team_record);
        add_names(&listing, &ex_mark_record);
        add_names(&listing, &ex_region_record);
    }
    if (sort != EX_SORT_ANY)
        add_variables(&listing);
    if (sort != EX_SORT_ANY && is_parameter)
        add_functions(&listing);
    if (sort == EX_SORT_WHO)
        add_names(&listing, &ex_character_type_record);
    if (takes_people)
        add_characters(&listing, false);
    return listing.found;
}

ExOperand *ex_suggestion_make_operand(const ExSuggestion *suggestion, const ExBlank *blank)
{
    ExOperand *operand = ex_operand_new(suggestion->key, ex_value_copy(suggestion->value), NULL);
    const ExOperand *old = blank->operand;

    if (!operand || !operand->ask || !old || !ex_operand_get_source(old))
        return operand;
    if (g_strcmp0(old->ask, operand->ask) == 0 && !g_str_equal(old->ask, "calculate")) {
        ex_operand_free(operand);
        return ex_record_copy(&ex_operand_record, old);
    }

    const ExPhrase *phrase = ex_phrasebook_find(blank->wording.book, EX_FAMILY_VALUE, operand->ask, NULL);
    const ExParameter *first = phrase->parameters->len > 0 ? ex_phrase_get_parameter(phrase, 0) : NULL;
    if (first && first->required && (first->sort == EX_SORT_ANY || first->sort == blank->parameter.sort)) {
        ExOperand *inner = ex_record_copy(&ex_operand_record, old);

        g_free(inner->name);
        inner->name = g_strdup(first->key);
        g_ptr_array_add(operand->with, inner);
    }
    return operand;
}

guint ex_suggestions_find_present(const GArray *suggestions, const ExBlank *blank)
{
    const ExField *source = blank->operand ? ex_operand_get_source(blank->operand) : NULL;
    g_autoptr(ExValue) present = source ? ex_field_write(source, blank->operand) : NULL;

    for (guint i = 0; source && i < suggestions->len; i++) {
        const ExSuggestion *suggestion = &g_array_index(suggestions, ExSuggestion, i);
        g_autoptr(ExOperand) operand =
            g_strcmp0(suggestion->key, source->key) == 0
                ? ex_operand_new(suggestion->key, ex_value_copy(suggestion->value), NULL)
                : NULL;
        g_autoptr(ExValue) offered = operand ? ex_field_write(source, operand) : NULL;

        if (offered && ex_value_equal(offered, present))
            return i;
    }
    return G_MAXUINT;
}
