/* No exception may pass through the core's C frames. */
#ifndef GLSPV_COMPAT_GLSLANG_CLASSES_BARRIER_HPP
#define GLSPV_COMPAT_GLSLANG_CLASSES_BARRIER_HPP

#include <exception>

namespace glslang {

/* Holds the first exception of a step's callbacks until the step has returned. */
class Barrier {
public:
    template <typename Callback> void call(Callback callback) noexcept
    {
        try {
            callback();
        } catch (...) {
            if (!caught)
                caught = std::current_exception();
        }
    }

    bool has_caught() const { return static_cast<bool>(caught); }

    void rethrow() const
    {
        if (caught)
            std::rethrow_exception(caught);
    }

private:
    std::exception_ptr caught;
};

} // namespace glslang

#endif
