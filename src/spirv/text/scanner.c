/* Finds the tokens of assembly, and its stated version. */
#include "spirv/text/scanner.h"

#include "spirv/text/assembly.h"

static const char *skip_blanks(const char *text)
{
    while (*text == ' ' || *text == '\n' || *text == '\t' || *text == '\r')
        text++;
    return text;
}

static const char *skip_comment(const char *text)
{
    return skip_blanks(text + strcspn(text, "\r\n"));
}

static bool is_punctuator(char c)
{
    return c == '(' || c == ',' || c == ')';
}

static bool ends_token(char c)
{
    return c == ' ' || c == '\n' || c == '\t' || c == '\r' || c == ';' || is_punctuator(c);
}

AssemblyToken scanner_token_at(const char *text)
{
    for (text = skip_blanks(text); *text == ';';)
        text = skip_comment(text);
    if (is_punctuator(*text))
        return (AssemblyToken){text, text + 1};
    const char *end = text;
    for (bool is_quoted = false; *end && (is_quoted || !ends_token(*end)); end++) {
        if (*end == '"')
            is_quoted = !is_quoted;
        else if (*end == '\\' && end[1])
            end++;
    }
    return (AssemblyToken){text, end};
}

bool token_is_opcode(AssemblyToken token)
{
    const char *text = token.start;
    return text[0] == 'O' && text[1] == 'p' && text[2] >= 'A' && text[2] <= 'Z';
}

bool token_is_past_operands(AssemblyToken token)
{
    if (*token.start == '%')
        return token_is_character(scanner_token_at(token.end), '=');
    return !*token.start || token_is_opcode(token);
}

Location scanner_location(const SourceFile *file, const char *place)
{
    Location location = file->start;
    for (const char *c = file->saved_text; c < place; c++)
        location += c[0] != '\r' || c[1] != '\n';
    return location;
}

uint32_t assembly_stated_version(const SourceFile *file)
{
    static const char opening[] = "; Version: 1.";
    enum { NEWEST_MINOR = '6' };
    for (const char *text = skip_blanks(file->text); *text == ';'; text = skip_comment(text)) {
        if (strncmp(text, opening, strlen(opening)) != 0)
            continue;
        const char *minor = text + strlen(opening);
        if (minor[0] >= '0' && minor[0] <= NEWEST_MINOR && (minor[1] < '0' || minor[1] > '9'))
            return 1U << 16 | (uint32_t)(minor[0] - '0') << 8;
    }
    return 0;
}
