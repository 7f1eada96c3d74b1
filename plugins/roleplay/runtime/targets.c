#include "roleplay/runtime/targets.h"

#include "roleplay/runtime/changes.h"
#include "roleplay/runtime/party.h"
#include "roleplay/runtime/paths.h"
#include "roleplay/runtime/reckoning.h"
#include "sim/arms.h"
#include "sim/effort.h"
#include "sim/inventory.h"

/* Those whom one target could reach, as ExRoleplayWho. */
typedef struct {
    const ExWorld *world;
    const ExRoleplayTarget *target;
    const ExCharacter *body; /* the user's, or NULL */
    bool is_of_party;
    GArray *friends, *enemies;
    int64_t nearest; /* the squared distance of the first of the enemies */
} Field;

static bool has(const GArray *people, ExRoleplayWho who)
{
    for (guint i = 0; i < people->len; i++) {
        if (ex_roleplay_who_equal(g_array_index(people, ExRoleplayWho, i), who))
            return true;
    }
    return false;
}

static void add(const Field *field, GArray *people, ExRoleplayWho who)
{
    if (ex_roleplay_who_is_anyone(who) &&
        (field->target->revives || !ex_roleplay_has_fallen(field->world, who)) && !has(field->friends, who) &&
        !has(field->enemies, who))
        g_array_append_val(people, who);
}

static void add_members(const Field *field, GArray *people, const GPtrArray *ids)
{
    for (guint i = 0; i < ids->len; i++)
        add(field, people, ex_roleplay_who_of_member(field->world, g_ptr_array_index(ids, i)));
}

/* The tiles are gone through row by row, so that the order does not depend on anyone's slot. */
static void add_those_near(Field *field)
{
    const ExWorld *world = field->world;
    const ExPoint from = ex_character_get_tile(field->body);
    const ExRect area = ex_rect_grow(ex_rect_of_point(from), field->target->range);

    EX_FOREACH_TILE (at, area) {
        const ExCharacter *other = ex_place_get_occupant(world->place, at);

        if (!other || !ex_arms_is_in_range(from, at, field->target->range) ||
            ex_world_get_type(world, other)->nature == EX_NATURE_OBJECT)
            continue;

        const ExRoleplayWho who = ex_roleplay_who_of_character(world, other->id);
        const guint n_enemies = field->enemies->len;
        if (!ex_world_are_friends(world, field->body, other))
            add(field, field->enemies, who);
        else if (!field->is_of_party)
            add(field, field->friends, who);
        if (field->enemies->len > n_enemies && ex_point_distance_squared(from, at) < field->nearest) {
            field->nearest = ex_point_distance_squared(from, at);
            g_array_remove_index(field->enemies, n_enemies);
            g_array_prepend_val(field->enemies, who);
        }
    }
}

static void pick(GArray *reached, const GArray *people, ExRoleplayWho on, bool is_meant)
{
    if (is_meant && has(people, on))
        g_array_append_val(reached, on);
    else if (!is_meant && people->len > 0)
        g_array_append_vals(reached, people->data, 1);
}

/* An array of ExRoleplayWho. */
static GArray *list_reached(const ExWorld *world, const ExRoleplayUse *use, const ExRoleplayTarget *target)
{
    const ExRoleplayCompany *company = ex_roleplay_get_company(world);
    g_autoptr(GArray) friends = g_array_new(FALSE, FALSE, sizeof(ExRoleplayWho));
    g_autoptr(GArray) enemies = g_array_new(FALSE, FALSE, sizeof(ExRoleplayWho));
    GArray *reached = g_array_new(FALSE, FALSE, sizeof(ExRoleplayWho));
    const bool is_foe = use->user.member && ex_roleplay_ids_find(company->foes, use->user.member->id) >= 0;
    Field field = {world,
                   target,
                   ex_roleplay_find_body(world, use->user),
                   ex_roleplay_party_find(world, use->user) >= 0,
                   friends,
                   enemies,
                   INT64_MAX};

    add(&field, friends, use->user);
    if (target->scope != EX_ROLEPLAY_USER && (field.is_of_party || is_foe)) {
        add_members(&field, friends, is_foe ? company->foes : company->party);
        add_members(&field, enemies, is_foe ? company->party : company->foes);
    }
    if (target->scope != EX_ROLEPLAY_USER && field.body)
        add_those_near(&field);

    /* One skill may heal a friend and harm an enemy, and `on` names only one of them. */
    const bool is_anyone = ex_roleplay_who_is_anyone(use->on);
    const bool is_on_friend =
        has(friends, use->on) || (field.is_of_party && ex_roleplay_party_find(world, use->on) >= 0);
    if (target->scope == EX_ROLEPLAY_PARTY_SINGLE)
        pick(reached, friends, use->on, is_anyone && !has(enemies, use->on));
    else if (target->scope == EX_ROLEPLAY_ENEMY_SINGLE)
        pick(reached, enemies, use->on, is_anyone && !is_on_friend);
    if (target->scope == EX_ROLEPLAY_USER || target->scope == EX_ROLEPLAY_PARTY_ALL ||
        target->scope == EX_ROLEPLAY_EVERYONE)
        g_array_append_vals(reached, friends->data, friends->len);
    if (target->scope == EX_ROLEPLAY_ENEMY_ALL || target->scope == EX_ROLEPLAY_EVERYONE)
        g_array_append_vals(reached, enemies->data, enemies->len);
    return reached;
}

/* One target's work on one thing of one sheet. */
typedef struct {
    const ExRoleplayTarget *target;
    ExRoleplayWho who;
    const ExType *leaf;
    int value;
} Touch;

/* All is worked out before anything changes, so the order of the targets makes no difference to it. */
static GArray *list_touches(const ExWorld *world, const ExRoleplayUse *use)
{
    const ExRoleplaySubject user = ex_roleplay_subject_of(world, use->user);
    GArray *touches = g_array_new(FALSE, FALSE, sizeof(Touch));

    for (guint i = 0; i < use->targets->len; i++) {
        const ExRoleplayTarget *target = g_ptr_array_index(use->targets, i);

        if (use->is_worn && ex_roleplay_target_lasts(target))
            continue;

        g_autoptr(GPtrArray) leaves = ex_roleplay_path_list(world->campaign, target->tree, target->path);
        g_autoptr(GArray) reached = list_reached(world, use, target);
        const int value =
            use->source ? ex_roleplay_weigh(&user, use->tree, use->source, target->value) : target->value;
        /* There is one store for all. */
        const guint n_people = target->tree == EX_ROLEPLAY_ITEMS ? MIN(reached->len, 1) : reached->len;

        for (guint n = 0; n < n_people * leaves->len; n++) {
            const Touch touch = {target, g_array_index(reached, ExRoleplayWho, n / leaves->len),
                                 g_ptr_array_index(leaves, n % leaves->len), value};

            g_array_append_val(touches, touch);
        }
    }
    return touches;
}

/* Only a path that names one skill teaches it. */
static bool reaches_skill(const ExWorld *world, const Touch *touch)
{
    const char *path = touch->target->path;

    return ex_roleplay_get_power(world, touch->who, (const ExRoleplaySkill *)touch->leaf) > 0 ||
           (touch->value > 0 && path &&
            ex_roleplay_path_find(world->campaign, EX_ROLEPLAY_SKILLS, path, NULL) == touch->leaf);
}

static bool would_change(const ExWorld *world, const Touch *touch)
{
    if (touch->value == 0)
        return false;
    if (touch->target->tree == EX_ROLEPLAY_ITEMS)
        return touch->value > 0 || ex_inventory_count(world, touch->leaf->id) > 0;
    if (touch->target->tree == EX_ROLEPLAY_SKILLS)
        return reaches_skill(world, touch);

    const ExRoleplayAttribute *attribute = (const ExRoleplayAttribute *)touch->leaf;
    const ExRoleplayReading reading = ex_roleplay_read(world, touch->who, attribute);
    const bool is_pool = ex_roleplay_attribute_is_pool(attribute) && !touch->target->permanent;
    const int now = touch->target->permanent ? reading.base : is_pool ? reading.value : reading.current;

    return touch->value > 0 ? now < (is_pool ? reading.full : attribute->most) : now > attribute->least;
}

bool ex_roleplay_use_would_change(const ExWorld *world, const ExRoleplayUse *use)
{
    g_autoptr(GArray) touches = list_touches(world, use);

    for (guint i = 0; i < touches->len; i++) {
        if (would_change(world, &g_array_index(touches, Touch, i)))
            return true;
    }
    return false;
}

void ex_roleplay_use_spend_effort(ExWorld *world, const ExRoleplayUse *use)
{
    g_autoptr(GArray) touches = list_touches(world, use);

    ex_roleplay_spend_effort(world, (uint64_t)use->targets->len + touches->len);
    for (guint i = 0; i < use->targets->len; i++) {
        const ExRoleplayTarget *target = g_ptr_array_index(use->targets, i);

        if (target->scope != EX_ROLEPLAY_USER)
            ex_effort_spend_on_area(world->place, ex_rect_grow(ex_rect_of_point((ExPoint){0}), target->range),
                                    EX_EFFORT_CHANGING);
    }
}

void ex_roleplay_use_apply(ExWorld *world, const ExRoleplayUse *use)
{
    g_autoptr(GArray) touches = list_touches(world, use);

    for (guint i = 0; i < touches->len; i++) {
        const Touch *touch = &g_array_index(touches, Touch, i);
        const ExRoleplaySkill *skill = (const ExRoleplaySkill *)touch->leaf;
        const ExRoleplayAttribute *attribute = (const ExRoleplayAttribute *)touch->leaf;

        if (!would_change(world, touch))
            continue;
        if (touch->target->tree == EX_ROLEPLAY_ITEMS)
            ex_inventory_change(world, touch->leaf->id, touch->value);
        else if (touch->target->tree == EX_ROLEPLAY_SKILLS)
            ex_roleplay_set_power(world, touch->who, skill,
                                  (int64_t)ex_roleplay_get_power(world, touch->who, skill) + touch->value);
        else if (touch->target->permanent)
            ex_roleplay_grow(world, touch->who, attribute, touch->value);
        else
            ex_roleplay_change(world, touch->who, attribute, touch->value, use->user);
    }
}
