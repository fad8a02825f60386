// The compiler belongs to the host, and answers later. So the steps that compile are coroutines.
#pragma once

#include <coroutine>
#include <cstdlib>
#include <utility>

namespace guohezu::repair {

/// A coroutine that gives a T. It starts at once, and goes on with whoever awaits it when it ends.
template <class T>
class [[nodiscard]] Task {
 public:
  // NOLINTNEXTLINE(readability-identifier-naming): the language asks for this name.
  struct promise_type {
    T value{};
    std::coroutine_handle<> caller = std::noop_coroutine();

    Task get_return_object() { return Task(Handle::from_promise(*this)); }
    std::suspend_never initial_suspend() { return {}; }
    auto final_suspend() noexcept {
      struct Return : std::suspend_always {
        std::coroutine_handle<> await_suspend(Handle done) noexcept {
          return done.promise().caller;
        }
      };
      return Return{};
    }
    void return_value(T result) { value = std::move(result); }
    void unhandled_exception() { std::abort(); }
  };

  Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  ~Task() {
    if (handle_) handle_.destroy();
  }

  bool await_ready() const { return handle_.done(); }
  void await_suspend(std::coroutine_handle<> caller) { handle_.promise().caller = caller; }
  T await_resume() { return std::move(handle_.promise().value); }

 private:
  using Handle = std::coroutine_handle<promise_type>;
  explicit Task(Handle handle) : handle_(handle) {}

  Handle handle_;
};

}  // namespace guohezu::repair
