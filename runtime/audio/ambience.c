#include "audio/ambience.h"

#include "base/hash.h"
#include "sim/acting.h"
#include "sim/hazards.h"

/* A whole host may be praying, so what goes on is not looked through at every update. */
#define SURVEY_SECONDS 0.1

typedef enum {
    ORIGIN_PLACED,
    ORIGIN_ACTION,
    ORIGIN_WEATHER,
    ORIGIN_SWARM,
} Origin;

typedef struct {
    int64_t character;
    const ExSound *sound;
} Attachment;

struct ExAmbience {
    ExShelf *shelf;
    ExEffects *effects;
    GHashTable *attachments; /* a set, by character */
    GArray *loops;
    double unsurveyed; /* seconds */
    bool is_adrift;    /* the attachments are those of another moment */
};

ExAmbience *ex_ambience_new(ExShelf *shelf, ExEffects *effects)
{
    ExAmbience *ambience = g_new(ExAmbience, 1);

    *ambience = (ExAmbience){shelf, effects, g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
                             g_array_new(FALSE, FALSE, sizeof(ExLoop)), SURVEY_SECONDS};
    return ambience;
}

void ex_ambience_free(ExAmbience *ambience)
{
    g_hash_table_unref(ambience->attachments);
    g_array_unref(ambience->loops);
    g_free(ambience);
}

/* The character, if it is still doing what makes the sound. */
static const ExCharacter *find_maker(const ExWorld *world, const Attachment *attachment)
{
    const ExCharacter *character = ex_place_find_character(world->place, attachment->character, NULL);
    const ExSkill *skill = character ? ex_acting_get_skill(world, character) : NULL;

    return skill && skill->sound && g_strcmp0(skill->sound, attachment->sound->id) == 0 ? character : NULL;
}

bool ex_ambience_attach(ExAmbience *ambience, const ExWorld *world, int64_t character, const ExSound *sound)
{
    const Attachment attachment = {character, sound};

    if (!find_maker(world, &attachment))
        return false;
    g_hash_table_add(ambience->attachments, g_memdup2(&attachment, sizeof attachment));
    return true;
}

void ex_ambience_lose_track(ExAmbience *ambience)
{
    ambience->is_adrift = true;
}

static void attach_everyone(ExAmbience *ambience, const ExWorld *world)
{
    g_hash_table_remove_all(ambience->attachments);
    for (guint slot = 0; slot < world->place->characters->len; slot++) {
        const ExCharacter *character = ex_place_get_character(world->place, slot);
        const ExSkill *skill = ex_acting_get_skill(world, character);
        const ExSound *sound =
            skill && skill->sound ? ex_shelf_find_sound(ambience->shelf, skill->sound) : NULL;

        if (sound && sound->loops)
            ex_ambience_attach(ambience, world, character->id, sound);
    }
    ambience->is_adrift = false;
}

static void add_loop(ExAmbience *ambience, const ExCamera *camera, uint64_t key, ExEmission emission)
{
    const ExLoop loop = {key, emission, ex_hearing_get_gain(camera, &emission)};

    if (loop.gain > 0)
        g_array_append_val(ambience->loops, loop);
}

static void survey_actions(ExAmbience *ambience, const ExWorld *world, const ExCamera *camera)
{
    GHashTableIter iterator;

    g_hash_table_iter_init(&iterator, ambience->attachments);
    for (gpointer item; g_hash_table_iter_next(&iterator, &item, NULL);) {
        const Attachment *attachment = item;
        const ExCharacter *maker = find_maker(world, attachment);

        if (maker)
            add_loop(ambience, camera, ex_hash_mix(ORIGIN_ACTION, (uint64_t)maker->id),
                     (ExEmission){attachment->sound, ex_character_get_tile(maker), .strength = 100});
        else
            g_hash_table_iter_remove(&iterator);
    }
}

static void survey_placed(ExAmbience *ambience, const ExWorld *world, const ExCamera *camera)
{
    const GPtrArray *sounds = world->place->soundscape.sounds;

    for (guint i = 0; i < sounds->len; i++) {
        const ExPlacedSound *placed = g_ptr_array_index(sounds, i);
        const ExEmission emission = {ex_shelf_find_sound(ambience->shelf, placed->sound),
                                     {placed->x, placed->y},
                                     ex_placed_sound_is_everywhere(placed),
                                     placed->volume};

        if (placed->every_ms == 0)
            add_loop(ambience, camera, ex_record_hash(&ex_placed_sound_record, placed, ORIGIN_PLACED),
                     emission);
        else if (g_rand_double(ex_shelf_get_random(ambience->shelf)) * placed->every_ms <
                 ambience->unsurveyed * 1000)
            ex_effects_offer(ambience->effects, camera, &emission);
    }
}

static void survey_swarms(ExAmbience *ambience, const ExWorld *world, const ExCamera *camera)
{
    for (guint i = 0; i < world->place->hazards->len; i++) {
        const ExDanger *danger = g_ptr_array_index(world->place->hazards, i);
        const ExHazardType *type = ex_danger_get_type(world, danger);

        if (!danger->hazard.on || type->kind != EX_HAZARD_SWARM || !type->sound)
            continue;
        for (int swarm = 0; swarm < danger->hazard.count; swarm++) {
            const ExPoint at = ex_danger_locate_swarm(world, danger, swarm, world->tick);

            add_loop(ambience, camera, ex_hash_mix(ex_hash_mix(ORIGIN_SWARM, i), (uint64_t)swarm),
                     (ExEmission){ex_shelf_find_sound(ambience->shelf, type->sound),
                                  ex_tile_at((ExVector){at.x, at.y}), .strength = 100});
        }
    }
}

/* A campaign that has no sound of such an id has silent weather. */
static void survey_weather(ExAmbience *ambience, const ExWorld *world, const ExCamera *camera)
{
    static const struct {
        const char *sound;
        int strength[EX_SKY_STORM + 1];
    } elements[] = {
        {"wind", {[EX_SKY_CLOUDS] = 35, [EX_SKY_RAIN] = 20, [EX_SKY_STORM] = 100}},
        {"rain", {[EX_SKY_RAIN] = 60, [EX_SKY_STORM] = 100}},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(elements); i++) {
        const ExSound *sound = ex_campaign_find(world->campaign, &ex_sound_record, elements[i].sound, NULL);

        if (sound)
            add_loop(ambience, camera, ORIGIN_WEATHER,
                     (ExEmission){sound, .everywhere = true,
                                  .strength = elements[i].strength[world->place->weather.sky]});
    }
}

void ex_ambience_update(ExAmbience *ambience, const ExWorld *world, const ExCamera *camera, double seconds)
{
    ambience->unsurveyed += seconds;
    if (ambience->unsurveyed < SURVEY_SECONDS)
        return;
    if (ambience->is_adrift)
        attach_everyone(ambience, world);
    g_array_set_size(ambience->loops, 0);
    survey_placed(ambience, world, camera);
    survey_weather(ambience, world, camera);
    survey_swarms(ambience, world, camera);
    survey_actions(ambience, world, camera);
    ex_effects_set_loops(ambience->effects, ambience->loops);
    ambience->unsurveyed = 0;
}
