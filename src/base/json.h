/* Writes JSON. Every value has a key, which is NULL in an array and at the top. */
#ifndef GLSPV_BASE_JSON_H
#define GLSPV_BASE_JSON_H

#include "base/text.h"
#include <stdbool.h>
#include <stdint.h>

/* Start one with `JsonWriter json = {.out = text}`. */
typedef struct JsonWriter {
    Text *out;
    bool is_one_line; /* and without blanks; otherwise it is indented */
    uint32_t depth;
    bool follows_value;
} JsonWriter;

/* The bracket is that of an object or an array. */
void json_open(JsonWriter *json, const char *key, char bracket);
void json_close(JsonWriter *json, char bracket);

void json_add_string(JsonWriter *json, const char *key, const char *value);
void json_add_bool(JsonWriter *json, const char *key, bool value);
void json_add_unsigned(JsonWriter *json, const char *key, uint64_t value);
void json_add_signed(JsonWriter *json, const char *key, int64_t value);

/* JSON has no infinity or NaN; they become null. */
void json_add_real(JsonWriter *json, const char *key, double value, int digits);

#endif
