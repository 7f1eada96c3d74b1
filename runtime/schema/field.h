/* Each thing is described once: a plain struct, and a table of its fields.
 *
 * Everything that loads, saves, copies, compares, hashes, checks, shows or documents a struct walks
 * that table, so a new field is one line in one place. A field's kind knows how to do those things
 * to one member; record.h applies them to a whole struct. */
#pragma once

#include "base/geometry.h"
#include "base/problems.h"
#include "base/value.h"

#include <stddef.h>

typedef struct ExField ExField;
typedef struct ExRecord ExRecord;
typedef struct ExReader ExReader;

/* The first member of every record that is not plain. */
typedef struct {
    ExValue *unknown; /* members that this version has no field for, kept to be written back */
    guint line;       /* where it was read, or 0 */
} ExNode;

/* One value of an enumeration. A table of them is in the order of the C enum and ends with {0}. */
typedef struct {
    const char *name;
    const char *label;
} ExChoice;

typedef enum {
    EX_UNIT_NONE,
    EX_UNIT_TILES,
    EX_UNIT_PIXELS,
    EX_UNIT_PERCENT,
    EX_UNIT_MILLISECONDS,
    EX_UNIT_PIXELS_A_SECOND,
} ExUnit;

/* What a field says of the tiles on which its record lies. See position.h. */
typedef enum {
    EX_POSITION_NONE,
    EX_POSITION_X,
    EX_POSITION_Y,
    EX_POSITION_WIDTH,
    EX_POSITION_HEIGHT,
    EX_POSITION_WHOLE, /* a point or a rectangle */
} ExPositionPart;

/* The kind of file that a path names. */
typedef enum {
    EX_MEDIUM_ANY,
    EX_MEDIUM_PICTURE,
    EX_MEDIUM_SOUND,
    EX_MEDIUM_SCRIPT,
} ExMedium;

/* What an optional integer holds when it is not given. */
#define EX_UNSET INT32_MIN

/* The operations on one member of @data. Without init, a member starts as zeros; without clear it
 * owns nothing; without copy its bytes are copied. */
typedef struct {
    const char *name;      /* for the reference page */
    const char *json_type; /* for the JSON Schema; NULL for any */
    void (*init)(const ExField *field, void *data);
    void (*clear)(const ExField *field, void *data);
    /* @to is freshly initialised. */
    void (*copy)(const ExField *field, void *to, const void *from);
    uint64_t (*hash)(const ExField *field, const void *data, uint64_t hash);
    bool (*is_default)(const ExField *field, const void *data);
    /* @data's member is freshly initialised. Reports what is wrong to @reader. */
    void (*read)(const ExField *field, void *data, const ExValue *value, ExReader *reader);
    ExValue *(*write)(const ExField *field, const void *data);
} ExKind;

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): ordered for those who write tables. */
struct ExField {
    const char *key;
    const ExKind *kind;
    size_t offset;
    size_t size;
    bool is_signed;
    const char *label; /* label and help are marked with N_() */
    const char *help;
    const char *unset_label; /* likewise; what it means to leave an optional field out, if not "Auto" */

    int64_t min, max; /* both 0: whatever the member can hold */
    int64_t fallback;
    const char *fallback_text;
    ExUnit unit;
    ExPositionPart position;
    ExMedium medium;
    const ExChoice *choices;
    const ExRecord *to; /* what a reference names, or what a record, list or block holds */
    /* What an id or a number names within the same file: the item of a list of these that has it as its
     * key. If the file has no such list, as with groups, a name exists by being used. */
    const ExRecord *names;
    const char *plugin; /* the one that added it to a record of the core; see component.h */

    bool is_key;       /* it tells the items of a list apart */
    bool required;     /* a file must give it, and it is always written */
    bool optional;     /* worked out unless it is given; an int32_t is then EX_UNSET */
    bool read_only;    /* ordinary edits cannot set it */
    bool hidden;       /* the inspector leaves it out */
    bool translatable; /* players see this text */
};

struct ExRecord {
    const char *name;
    const char *label;
    const char *help;
    size_t size;
    const ExField *fields;
    size_t n_fields;
    /* Has no ExNode, no pointer and no padding, so that arrays of it are copied as bytes. */
    bool plain;
    /* The offset of the members that are rebuilt rather than described, if there are any... */
    size_t derived;
    /* ...and what releases them. */
    void (*clear_derived)(void *data);
    /* Checks what no single field can, once all have been read. */
    bool (*check)(const void *data, GError **error);
    /* For a record whose position does not always mean tiles of the map. */
    bool (*is_placed)(const void *data);
    /* What is left of the room in its struct for the components of plugins; see component.h. */
    size_t room_offset, room_size;
};

/* That room, as a member of a struct, measured in pointers; and as initialisers of its record. */
#define EX_ROOM(count) void *room[count] /* NOLINT(bugprone-macro-parentheses) */
#define EX_WITH_ROOM(Type) .room_offset = offsetof(Type, room), .room_size = sizeof(EX_MEMBER(Type, room))

/* The kinds, and the C type of the member that each describes. */
extern const ExKind ex_kind_bool;    /* bool */
extern const ExKind ex_kind_int;     /* any integer type */
extern const ExKind ex_kind_enum;    /* any integer type */
extern const ExKind ex_kind_subset;  /* an unsigned type, with a bit for each choice; none stands for all */
extern const ExKind ex_kind_color;   /* uint32_t, 0xRRGGBB */
extern const ExKind ex_kind_point;   /* ExPoint */
extern const ExKind ex_kind_rect;    /* ExRect */
extern const ExKind ex_kind_text;    /* char *, NULL when empty */
extern const ExKind ex_kind_id;      /* char *; a reference if the field has .to */
extern const ExKind ex_kind_path;    /* char *, relative, with "/" */
extern const ExKind ex_kind_ids;     /* GPtrArray * of char * */
extern const ExKind ex_kind_numbers; /* GArray * of int64_t; one number reads as a list of one */
extern const ExKind ex_kind_amounts; /* GArray * of int64_t, each within the field's range */
extern const ExKind ex_kind_value;   /* ExValue *, or NULL */
extern const ExKind ex_kind_record;  /* the struct itself */
extern const ExKind ex_kind_list;    /* GPtrArray * of records */
extern const ExKind ex_kind_block;   /* GArray * of plain records */

#define EX_MEMBER(Type, member) (((Type *)NULL)->member)

/* The offset of a member, which fails to compile unless the member has the type @CType. */
#define EX_TYPED_OFFSET(Type, member, CType) \
    (offsetof(Type, member) + \
     0 * sizeof(char[__builtin_types_compatible_p(__typeof__(EX_MEMBER(Type, member)), CType) ? 1 : -1]))

/* The arguments after the member are the label, and then any designated initialisers of ExField. */
#define EX_FIELD(Type, member, CType, field_kind, ...) \
    { \
        .key = #member, .kind = &(field_kind), .offset = EX_TYPED_OFFSET(Type, member, CType), \
        .size = sizeof(CType), .label = __VA_ARGS__ \
    }

#define EX_INTEGER(Type, member, field_kind, ...) \
    EX_FIELD(Type, member, __typeof__(EX_MEMBER(Type, member)), field_kind, __VA_ARGS__, \
             .is_signed = (__typeof__(EX_MEMBER(Type, member)))-1 < 1)

#define EX_INT(Type, member, ...) EX_INTEGER(Type, member, ex_kind_int, __VA_ARGS__)
#define EX_ENUM(Type, member, ...) EX_INTEGER(Type, member, ex_kind_enum, __VA_ARGS__)
#define EX_SUBSET(Type, member, ...) EX_INTEGER(Type, member, ex_kind_subset, __VA_ARGS__)
#define EX_BOOL(Type, member, ...) EX_FIELD(Type, member, bool, ex_kind_bool, __VA_ARGS__)
#define EX_COLOR(Type, member, ...) EX_FIELD(Type, member, uint32_t, ex_kind_color, __VA_ARGS__)
#define EX_POINT(Type, member, ...) EX_FIELD(Type, member, ExPoint, ex_kind_point, __VA_ARGS__)
#define EX_RECT(Type, member, ...) EX_FIELD(Type, member, ExRect, ex_kind_rect, __VA_ARGS__)
#define EX_TEXT(Type, member, ...) EX_FIELD(Type, member, char *, ex_kind_text, __VA_ARGS__)
#define EX_ID(Type, member, ...) EX_FIELD(Type, member, char *, ex_kind_id, __VA_ARGS__)
#define EX_REF EX_ID
#define EX_PATH(Type, member, ...) EX_FIELD(Type, member, char *, ex_kind_path, __VA_ARGS__)
#define EX_IDS(Type, member, ...) EX_FIELD(Type, member, GPtrArray *, ex_kind_ids, __VA_ARGS__)
#define EX_NUMBERS(Type, member, ...) EX_FIELD(Type, member, GArray *, ex_kind_numbers, __VA_ARGS__)
#define EX_AMOUNTS(Type, member, ...) EX_FIELD(Type, member, GArray *, ex_kind_amounts, __VA_ARGS__)
#define EX_VALUE(Type, member, ...) EX_FIELD(Type, member, ExValue *, ex_kind_value, __VA_ARGS__)
#define EX_LIST(Type, member, ...) EX_FIELD(Type, member, GPtrArray *, ex_kind_list, __VA_ARGS__)
#define EX_BLOCK(Type, member, ...) EX_FIELD(Type, member, GArray *, ex_kind_block, __VA_ARGS__)
#define EX_STRUCT(Type, member, ...) \
    EX_FIELD(Type, member, __typeof__(EX_MEMBER(Type, member)), ex_kind_record, __VA_ARGS__)

/* The id of a type or a list item. */
#define EX_KEY(Type) EX_ID(Type, id, N_("Id"), .is_key = true, .required = true, .read_only = true)

/* The arguments after the table are the label, and then any designated initialisers of ExRecord. */
#define EX_RECORD(Type, record_name, table, ...) \
    { \
        .name = (record_name), .size = sizeof(Type), .fields = (table), .n_fields = G_N_ELEMENTS(table), \
        .label = __VA_ARGS__ \
    }

/* A record of the first @count fields of a table, for a function that takes fewer arguments than another. */
#define EX_RECORD_PART(Type, record_name, table, count) \
    { \
        .name = (record_name), .size = sizeof(Type), .fields = (table), .n_fields = (count) \
    }

/* The member of @data that @field describes, as an lvalue of the type @CType. */
#define EX_SLOT(CType, field, data) G_STRUCT_MEMBER(CType, data, (field)->offset)

/* For members of the kinds bool, int, enum, subset and color. */
int64_t ex_field_get_int(const ExField *field, const void *data);
void ex_field_set_int(const ExField *field, void *data, int64_t integer);
void ex_field_get_range(const ExField *field, int64_t *min, int64_t *max);

/* Some int64_t ids as the kind numbers writes them, with ranges for those that are consecutive. */
ExValue *ex_numbers_write(const GArray *numbers);

/* Marked with N_(); NULL for none. */
const char *ex_unit_name(ExUnit unit);
