#include "base/suggestion.h"
#include "check.h"

static const char *nearest(const char *word, const char *first, const char *second)
{
    Suggestion suggestion = suggestion_start(word);
    suggestion_consider(&suggestion, first);
    suggestion_consider(&suggestion, second);
    return suggestion.nearest ? suggestion.nearest : "nothing";
}

int main(void)
{
    CHECK_STRING(nearest("locaton", "rotation", "location"), "location");
    CHECK_STRING(nearest("colour", "color", "colours"), "color");
    CHECK_STRING(nearest("raduis", "raduis", "radius"), "radius");
    CHECK_STRING(nearest("uv", "u", "uw"), "nothing");
    CHECK_STRING(nearest("GL_EXT_ray_things", "GL_EXT_ray_query", "GL_EXT"), "nothing");
    return check_summary();
}
