/* The kinds of thing that maps and missions are made of, as the files in types/ describe them. */
#pragma once

#include "schema/record.h"

/* How every type starts. A sprite has no name. */
typedef struct {
    ExNode node;
    char *id;
    char *name;
} ExType;

#define EX_TYPE_MEMBERS \
    union { \
        ExType type; \
        struct { \
            ExNode node; \
            char *id; \
            char *name; \
        }; \
    }

#define EX_NAME(Type) EX_TEXT(Type, name, N_("Name"), .translatable = true)

enum {
    EX_MOST_HEALTH = 30000,
    EX_MOST_SIGHT = 24,
    EX_MOST_MORALE = 100,
    EX_MOST_VARIANTS = 64,
    EX_MOST_FRAMES = 256,
    EX_LONGEST_FRAME_MS = 60000,
    EX_MOST_WALKING_MOBILITY = 32, /* with more, a character can fly */
};

/* A sheet of equal cells: a column for each frame, and a row for each direction of each variant. */
typedef struct {
    EX_TYPE_MEMBERS;
    char *picture;
    char *mask;
    char *shadow;
    GArray *frame_times; /* int64_t */
    ExPoint anchor;
    ExPoint shadow_anchor;
    int32_t scale;
    int32_t variants;
    int32_t directions;
    int32_t frames;
    int32_t frame_ms;
    int32_t stride;
} ExSprite;

typedef struct {
    EX_TYPE_MEMBERS;
    char *picture;
    uint32_t color;
    int32_t priority;
    int32_t variations;
    int32_t frames;
    int32_t frame_ms;
    bool crisp;
    bool solid;
    EX_ROOM(8);
} ExGround;

typedef struct {
    EX_TYPE_MEMBERS;
    char *sprite;
    GPtrArray *found_on;
    uint32_t color;
    int32_t abundance;
    bool blocks;
    bool plant;
} ExFeature;

typedef enum {
    EX_NATURE_PERSON,
    EX_NATURE_OBJECT,
    EX_NATURE_ANIMAL,
    EX_NATURE_VEHICLE,
} ExNature;

typedef struct {
    EX_TYPE_MEMBERS;
    char *stand;
    char *walk;
    char *portrait;
    char *weapon;
    char *torch;
    char *built;
    char *greeting;
    char *reply;
    char *cry;
    GPtrArray *actions; /* ExAbility */
    ExNature nature;
    int32_t speed;
    int32_t mobility;
    int32_t spacing;
    int32_t health;
    int32_t sight;
    int32_t load_height;
    uint8_t affiliation;
    bool female;
    bool old;
    bool shadowless;
    bool shows_load;
    bool portable;
    bool swims;
    bool floats;
    bool needs_water;
    EX_ROOM(24);
} ExCharacterType;

typedef struct {
    EX_TYPE_MEMBERS;
    uint32_t color;
    int32_t morale;
    uint8_t affiliation;
    bool commandable;
} ExTeam;

typedef struct {
    ExNode node;
    GPtrArray *grounds;
    GPtrArray *features;
    GPtrArray *buildings;
    GPtrArray *characters;
    GPtrArray *actions;
    GPtrArray *weapons;
    GPtrArray *items;
    GPtrArray *hazards;
    GPtrArray *teams;
    GPtrArray *cast;
    GPtrArray *sprites;
    GPtrArray *tile_sheets;
    GPtrArray *sounds;
    GPtrArray *music;
    EX_ROOM(32);
} ExTypeFile;

extern const ExRecord ex_sprite_record;
extern ExRecord ex_ground_record;
extern const ExRecord ex_feature_record;
extern ExRecord ex_character_type_record;
extern const ExRecord ex_team_record;
extern ExRecord ex_type_file_record;

static inline bool ex_character_type_is_living(const ExCharacterType *type)
{
    return type->nature == EX_NATURE_PERSON || type->nature == EX_NATURE_ANIMAL;
}

/* What to call a type in the editor: its name, translated if it is a stock one, or else its id. */
const char *ex_type_get_label(const ExType *type);

/* The row of a sprite's sheet that shows @variant (any number) nearest to @facing. */
int ex_sprite_get_row(const ExSprite *sprite, guint variant, int facing);

/* How long all its frames take. */
int ex_sprite_get_duration_ms(const ExSprite *sprite);

/* The frame on show @ms after the start of frame @first (any number), as it plays round and round. */
int ex_sprite_get_frame(const ExSprite *sprite, int64_t ms, uint32_t first);

/* The frame on show when a @share of its duration, from 0 to 1, has passed. */
int ex_sprite_get_frame_at(const ExSprite *sprite, double share);
