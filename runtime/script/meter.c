#include "script/meter.h"

#include <math.h>

/* The layouts and numbers below hold for every release of 5.4, and for no other version. */
G_STATIC_ASSERT(LUA_VERSION_NUM == 504);

/* The start of CallInfo, in lstate.h. */
typedef struct {
    void *function, *top, *previous, *next;
    const uint32_t *following_instruction;
} CallStart;

/* Node, and the start of Table, in lobject.h. */
typedef struct {
    lua_Integer value;
    uint8_t tag, key_tag;
    int next; /* how far away the next of its chain is, or 0 */
    union {
        lua_Integer integer;
        lua_Number number;
    } key;
} Node;

typedef struct {
    void *next;
    uint8_t type, marked, flags;
    uint8_t log2_hash_slots;
    unsigned array_slots;
    const void *array;
    const Node *nodes;
} TableStart;

/* TValue, and the starts of Proto and LClosure, in lobject.h. */
typedef struct {
    union {
        void *object;
        lua_Integer integer;
        lua_Number number;
    };
    uint8_t tag;
} Tagged;

typedef struct {
    void *next;
    uint8_t type, marked, n_parameters, is_variadic, stack_size;
    int sizes_and_lines[9];
    const Tagged *constants;
} PrototypeStart;

typedef struct {
    void *next;
    uint8_t type, marked, n_upvalues;
    void *grey_list;
    const PrototypeStart *prototype;
} ClosureStart;

enum {
    /* LUA_VNUMINT and LUA_VNUMFLT, in lobject.h. */
    TAG_INTEGER = LUA_TNUMBER,
    TAG_FLOAT = LUA_TNUMBER | 1 << 4,
    FREE_REMAINDER_BITS = 64,
    /* So many keys of one chain take as long to pass as an instruction may. */
    KEYS_A_TOLL = 64
};

/* From lopcodes.h: the instructions that change something, or whose work depends on their operands. */
enum {
    OP_SETUPVAL = 10,
    OP_GETTABLE = 12,
    OP_SETTABUP = 15,
    OP_SETTABLE = 16,
    OP_SETI = 17,
    OP_SETFIELD = 18,
    OP_MODK = 25,
    OP_MOD = 37,
    OP_CONCAT = 53,
    OP_EQ = 57,
    OP_LT = 58,
    OP_LE = 59,
    OP_EQK = 60,
    OP_CALL = 68,
    OP_TAILCALL = 69,
    OP_RETURN = 70,
    OP_FORPREP = 74,
    OP_SETLIST = 78,
};

static size_t text_length(lua_State *lua, int index)
{
    return lua_type(lua, index) == LUA_TSTRING ? lua_rawlen(lua, index) : 0;
}

static size_t shorter_length(lua_State *lua, int a, int b)
{
    const size_t length = text_length(lua, a);

    return length == 0 ? 0 : MIN(length, text_length(lua, b));
}

static uint64_t count_fractions(lua_State *lua, int first, int n_values)
{
    uint64_t count = 0;

    for (int i = first; i < first + n_values; i++)
        count += lua_type(lua, i) == LUA_TNUMBER && !lua_isinteger(lua, i);
    return count;
}

uint64_t ex_meter_count_remainder_steps(double dividend, double divisor)
{
    if (dividend == 0 || divisor == 0 || !isfinite(dividend) || !isfinite(divisor))
        return 0;
    return (uint64_t)MAX(ilogb(dividend) - ilogb(divisor) - FREE_REMAINDER_BITS, 0);
}

/* A text is charged by the metamethod that converts it. */
static double get_number(lua_State *lua, int index)
{
    return lua_type(lua, index) == LUA_TNUMBER ? lua_tonumber(lua, index) : 0;
}

static double get_constant(const CallStart *call, int index)
{
    const ClosureStart *closure = ((const Tagged *)call->function)->object;
    const Tagged *constant = &closure->prototype->constants[index];

    return constant->tag == TAG_FLOAT ? constant->number : (double)constant->integer;
}

/* Where a number starts its search among so many nodes, as hashint() and l_hashfloat() in ltable.c have it.
 */
static size_t place_number(lua_Number number, const lua_Integer *integer, size_t n_nodes)
{
    int exponent = 0;
    const double fraction = integer || !isfinite(number) ? 0 : frexp(number, &exponent);
    const uint32_t mixed = (uint32_t)exponent + (uint32_t)(int64_t)(fraction * 0x1p31);

    return (integer ? (uint64_t)*integer : mixed <= INT32_MAX ? mixed : ~mixed) % ((n_nodes - 1) | 1);
}

static void note_chain(ExSandbox *sandbox, size_t length)
{
    sandbox->toll = MAX(sandbox->toll, (uint32_t)(1 + length / KEYS_A_TOLL));
}

void ex_meter_note_assignment(lua_State *lua, int index, int key)
{
    ExSandbox *sandbox = ex_sandbox_of(lua);
    const TableStart *table = lua_istable(lua, index) ? lua_topointer(lua, index) : NULL;
    const size_t n_nodes = table ? (size_t)1 << table->log2_hash_slots : 0;

    sandbox->table_at_stake = table;
    if (n_nodes < KEYS_A_TOLL || key == 0 || lua_type(lua, key) != LUA_TNUMBER)
        return;

    int is_whole = 0;
    const lua_Integer integer = lua_tointegerx(lua, key, &is_whole);
    const Node *node =
        &table->nodes[place_number(lua_tonumber(lua, key), is_whole ? &integer : NULL, n_nodes)];
    size_t length = 0;
    for (; node->next != 0; node += node->next)
        length++;
    note_chain(sandbox, length);
}

static size_t count_slots(const TableStart *table)
{
    return table ? table->array_slots + ((size_t)1 << table->log2_hash_slots) : 0;
}

/* The steps that it takes to chain the numbers among a table's keys anew. */
static uint64_t count_collisions(ExSandbox *sandbox, const TableStart *table, size_t n_nodes)
{
    g_autofree uint32_t *lengths = g_new0(uint32_t, n_nodes);
    uint64_t steps = 0;

    for (const Node *node = table->nodes; node < table->nodes + ((size_t)1 << table->log2_hash_slots);
         node++) {
        if ((node->key_tag != TAG_INTEGER && node->key_tag != TAG_FLOAT) || (node->tag & 0xf) == LUA_TNIL)
            continue;

        uint32_t *length = &lengths[place_number(
            node->key.number, node->key_tag == TAG_INTEGER ? &node->key.integer : NULL, n_nodes)];
        steps += *length >= KEYS_A_TOLL ? *length : 0;
        note_chain(sandbox, ++*length);
    }
    return steps;
}

bool ex_meter_charge_growth(ExSandbox *sandbox, size_t size)
{
    const TableStart *table = sandbox->table_at_stake;
    const size_t n_nodes = size % sizeof(Node) == 0 ? size / sizeof(Node) : 0;
    const uint64_t steps = table && n_nodes >= KEYS_A_TOLL ? count_collisions(sandbox, table, n_nodes) : 0;

    sandbox->work_left -= (int64_t)(count_slots(table) * EX_COST_SLOT + steps * EX_COST_STEP);
    if (steps > 0 && sandbox->work_left < 0)
        return false;
    sandbox->table_at_stake = NULL;
    return true;
}

/* In a hook, the registers of the running function are the stack. */
static uint64_t extra_cost(lua_State *lua, const CallStart *call)
{
    const uint32_t instruction = call->following_instruction[-1];
    const int a = (int)(instruction >> 7 & 0xff) + 1;
    const int b = (int)(instruction >> 16 & 0xff) + 1;
    const int c = (int)(instruction >> 24) + 1;
    const bool takes_every_value = b == 1;

    switch (instruction & 0x7f) {
    case OP_GETTABLE:
        return text_length(lua, c) * EX_COST_BYTE_COPIED;
    case OP_SETTABLE:
        ex_meter_note_assignment(lua, a, b);
        return text_length(lua, b) * EX_COST_BYTE_COPIED;
    case OP_SETI:
    case OP_SETFIELD:
        ex_meter_note_assignment(lua, a, 0);
        return 0;
    case OP_MODK:
        return ex_meter_count_remainder_steps(get_number(lua, b), get_constant(call, c - 1)) * EX_COST_STEP;
    case OP_MOD:
        return ex_meter_count_remainder_steps(get_number(lua, b), get_number(lua, c)) * EX_COST_STEP;
    case OP_CONCAT:
        return count_fractions(lua, a, b - 1) * EX_COST_NUMBER_WRITTEN;
    case OP_EQ:
        return shorter_length(lua, a, b) * EX_COST_BYTE_COPIED;
    case OP_EQK:
        return text_length(lua, a) * EX_COST_BYTE_COPIED;
    case OP_LT:
    case OP_LE:
        return shorter_length(lua, a, b) * EX_COST_BYTE_READ;
    case OP_FORPREP:
        return (text_length(lua, a) + text_length(lua, a + 1) + text_length(lua, a + 2)) * EX_COST_BYTE_READ;
    case OP_CALL:
    case OP_TAILCALL:
    case OP_RETURN:
    case OP_SETLIST:
        return takes_every_value ? (uint64_t)(lua_gettop(lua) - a + 1) * EX_COST_BYTE_READ : 0;
    default:
        return 0;
    }
}

/* Refuses an assignment to an upvalue from the top level or, if @is_indexed, to a table from there in one. */
static void guard_upvalue(lua_State *lua, lua_Debug *frame, int upvalue, bool is_indexed)
{
    lua_getinfo(lua, "f", frame);

    const char *name = lua_getupvalue(lua, -1, upvalue);
    if (is_indexed ? ex_sandbox_is_constant(lua, -1) : ex_sandbox_is_constant_upvalue(lua, -2, upvalue))
        ex_sandbox_refuse_change(lua, name);
    lua_pop(lua, 2);
}

static void guard_constants(lua_State *lua, lua_Debug *frame, uint32_t instruction)
{
    const int a = (int)(instruction >> 7 & 0xff) + 1;
    const int b = (int)(instruction >> 16 & 0xff) + 1;

    switch (instruction & 0x7f) {
    case OP_SETUPVAL:
        guard_upvalue(lua, frame, b, false);
        break;
    case OP_SETTABUP:
        guard_upvalue(lua, frame, a, true);
        break;
    case OP_SETTABLE:
    case OP_SETI:
    case OP_SETFIELD:
        ex_sandbox_check_changeable(lua, a);
        break;
    default:
        break;
    }
}

static void before_instruction(lua_State *lua, lua_Debug *frame)
{
    const CallStart *call = (const CallStart *)frame->i_ci;

    if (ex_sandbox_of(lua)->n_constants > 0)
        guard_constants(lua, frame, call->following_instruction[-1]);
    ex_sandbox_of(lua)->table_at_stake = NULL;
    ex_sandbox_charge(lua, EX_COST_INSTRUCTION + extra_cost(lua, call), EX_COST_BYTE_COPIED);
}

void ex_meter_start(lua_State *lua)
{
    lua_sethook(lua, before_instruction, LUA_MASKCOUNT, 1);
}

size_t ex_meter_count_slots(lua_State *lua, int index)
{
    return count_slots(lua_istable(lua, index) ? lua_topointer(lua, index) : NULL);
}
