#pragma once

#include "core/base/Fault.h"

#include <type_traits>
#include <variant>

namespace arcferry {

/// A value, or the reason why there is none.
template<typename T, typename Error = Fault> class [[nodiscard]] Result {
public:
    Result(T value) : m_state(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : m_state(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    T& operator*() { return std::get<0>(m_state); }
    const T& operator*() const { return std::get<0>(m_state); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Error& error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Error> m_state;
};

/// Runs `work` and turns whatever it throws into a fault: the border between a job and those who call it.
template<typename Work> auto attempt(Work&& work)
{
    using Returned = std::invoke_result_t<Work>;
    using Outcome = Result<std::conditional_t<std::is_void_v<Returned>, std::monostate, Returned>>;
    try {
        if constexpr (std::is_void_v<Returned>) {
            std::forward<Work>(work)();
            return Outcome(std::monostate{});
        } else {
            return Outcome(std::forward<Work>(work)());
        }
    } catch (const Failure& failure) {
        return Outcome(failure.fault());
    } catch (const std::exception& error) {
        return Outcome(Fault{.code = FaultCode::Unexpected, .value = error.what()});
    }
}

} // namespace arcferry
