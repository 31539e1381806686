/* What generating a module has to say. */
#ifndef GLSPV_GLSLANG_SPIRV_LOGGER_H
#define GLSPV_GLSLANG_SPIRV_LOGGER_H

#include "../Include/visibility.h"

#include <string>
#include <vector>

namespace spv {

class GLSLANG_EXPORT SpvBuildLogger {
public:
    SpvBuildLogger() {}
    SpvBuildLogger(const SpvBuildLogger &) = delete;

    /* These two keep each text once. */
    void tbdFunctionality(const std::string &text);
    void missingFunctionality(const std::string &text);
    void warning(const std::string &text) { warnings.push_back(text); }
    void error(const std::string &text) { errors.push_back(text); }

    /* A line for each. */
    std::string getAllMessages() const;

private:
    std::vector<std::string> tbdFeatures, missingFeatures, warnings, errors;
};

} // namespace spv

#endif
