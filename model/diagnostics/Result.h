#pragma once

#include "model/diagnostics/Diagnostic.h"

#include <optional>
#include <utility>

namespace sw {

/// A value with any warnings, or the diagnostics that explain why there is none.
template <typename T>
class [[nodiscard]] Result {
public:
    Result(T value, Diagnostics warnings = {}) : m_value(std::move(value)), m_diagnostics(std::move(warnings))
    {
    }
    Result(Diagnostic failure) : m_diagnostics{std::move(failure)} {}
    Result(Diagnostics failures) : m_diagnostics(std::move(failures)) {}

    explicit operator bool() const { return m_value.has_value(); }
    T &operator*() { return *m_value; }
    const T &operator*() const { return *m_value; }
    T *operator->() { return &*m_value; }
    const T *operator->() const { return &*m_value; }
    const Diagnostics &diagnostics() const { return m_diagnostics; }

private:
    std::optional<T> m_value;
    Diagnostics m_diagnostics;
};

/// The value of an operation that has none: `return Done{};`.
struct Done {};
using Status = Result<Done>;

} // namespace sw
