/* The limits of docs/formats.md. Past one, the answer is a quick refusal that names it. */
#pragma once

enum {
    EX_MAP_MIN_SIZE = 1,
    EX_MAP_MAX_SIZE = 4096,
    EX_MAP_MAX_GROUNDS = 254,
    EX_MAP_MAX_FEATURES = 255,
    EX_MAX_CHARACTERS = 1000000,
    EX_MAX_TYPES_OF_A_KIND = 4096,
    EX_MAX_FILE_MIB = 256,
    EX_MAX_NESTING = 64,
    EX_MAX_PICTURE_SIZE = 8192,
    EX_MAX_SCRIPT_MIB = 64,
    EX_MAX_SCRIPT_INSTRUCTIONS = 10000000,
    EX_SCRIPT_INSTRUCTIONS_AN_EVENT = 1000,
    EX_MAX_EVENT_ROUNDS = 100,
    EX_MAX_GROUPS = 1000,
};

enum {
    EX_MIB = 1024 * 1024
};
