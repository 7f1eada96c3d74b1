/* Blocks: the sentences that triggers, objectives and cutscenes are made of.
 *
 * A block names something in the registry, such as an event or a function, and gives it operands. An operand
 * has a field for each kind of thing that it can name, so generic code renames, moves, checks and translates
 * what is in one without knowing the function. phrase.h says what a block may be given. */
#pragma once

#include "schema/record.h"

enum {
    /* Of blocks and operands within each other. A file can nest twice as many lists and objects. */
    EX_DEEPEST_BLOCK = 24,
    EX_MOST_ANSWERS = 9
};

/* What an operand takes from the moment at which its block runs. */
typedef enum {
    EX_THE_NOTHING,
    EX_THE_CHARACTER, /* these five are the event's */
    EX_THE_OTHER,
    EX_THE_TILE,
    EX_THE_TEXT,
    EX_THE_AMOUNT,
    EX_THE_MEMBER, /* whose turn it is in a loop */
    EX_THE_PLAYERS_PEOPLE,
    EX_THE_EVERYONE,
} ExThe;

typedef struct {
    ExNode node;
    char *text;
    int32_t scene; /* in a cutscene, the one that it leads to; or 0 */
} ExReply;

/* It has one source: one of the fields after its name, where x goes with y, and ask with its two. */
typedef struct {
    ExNode node;
    char *name; /* of the parameter */
    ExValue *value;
    char *text;
    char *file;
    GPtrArray *answers;
    char *ask; /* a function, whose result it is */
    GPtrArray *with;
    char *member;
    int64_t character;
    char *cast, *group, *team, *type, *mark, *variable;
    char *action, *item, *weapon, *sound, *music, *sprite, *ground, *feature, *hazard_type;
    char *patch, *routine, *building, *trigger, *objective, *phase, *cutscene;
    int32_t x, y;
    int32_t region;
    int32_t pile;
    ExThe the;
    EX_ROOM(24);
} ExOperand;

/* The four records of a block share this. A list that one of them has no field for is NULL. */
typedef struct {
    ExNode node;
    char *name;
    GPtrArray *with;       /* ExOperand */
    GPtrArray *conditions; /* these three are ExBlock, for those that hold any */
    GPtrArray *then;
    GPtrArray *otherwise;
    char *into; /* a variable for the result */
    char *comment;
    bool negated;
    bool at_once;
    bool off;
} ExBlock;

extern const ExChoice ex_the_choices[];
extern const ExRecord ex_answer_record;
extern ExRecord ex_operand_record;
extern const ExRecord ex_when_record;
extern const ExRecord ex_test_record; /* a condition */
extern const ExRecord ex_step_record;
extern const ExRecord ex_aim_record; /* what an objective asks for */

/* A list of blocks whose key in the file is a word of C. */
#define EX_BLOCKS(Type, member, file_key, record, ...) \
    { \
        .key = (file_key), .kind = &ex_kind_list, .offset = EX_TYPED_OFFSET(Type, member, GPtrArray *), \
        .size = sizeof(GPtrArray *), .to = &(record), .hidden = true, .label = __VA_ARGS__ \
    }

/* NULL if @operands has none of that name. */
const ExOperand *ex_operands_find(const GPtrArray *operands, const char *name);

/* The field that it takes its value from, or NULL. */
const ExField *ex_operand_get_source(const ExOperand *operand);

/* The field of an operand that names one of @record, or NULL. */
const ExField *ex_operand_find_source_for(const ExRecord *record);

/* How many levels of blocks and operands a list of blocks has. */
int ex_blocks_measure_depth(const GPtrArray *blocks);
