/* Profiles, and the versions that a shader is compiled for. */
#ifndef GLSPV_GLSLANG_MACHINEINDEPENDENT_VERSIONS_H
#define GLSPV_GLSLANG_MACHINEINDEPENDENT_VERSIONS_H

typedef enum : unsigned {
    EBadProfile = 0,
    ENoProfile = 1,
    ECoreProfile = 2,
    ECompatibilityProfile = 4,
    EEsProfile = 8,
    EProfileCount
} EProfile;

namespace glslang {

inline const char *ProfileName(EProfile profile)
{
    switch (profile) {
    case EEsProfile: return "es";
    case ECoreProfile: return "core";
    case ECompatibilityProfile: return "compatibility";
    default: return profile == ENoProfile ? "none" : "unknown profile";
    }
}

} // namespace glslang

#endif
