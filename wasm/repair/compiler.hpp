// What the repair engine asks of its host: to compile a text, and to run what that makes.
#pragma once

#include <coroutine>
#include <functional>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "judge/outcome.hpp"

namespace guohezu::repair {

/// An unset variable holds one of this many patterns: a negative number, a positive one, 0 or 1.
constexpr int fills = 4;

struct Conditions {
  /// 0 for what the judge allows.
  double most_operations = 0;
  int fill = 0;
  /// Only for a switched program: the switches that are on, and where to put its page of values.
  std::span<const int> switches{};
  std::vector<std::uint8_t>* values = nullptr;
};

struct Request {
  std::string text{};
  bool is_switched = false;
};

struct Build : Request {
  /// Null if the text did not compile.
  std::function<judge::Outcome(const std::string& input, const Conditions&)> run{};
  std::vector<int> error_lines{};
};

/// Hands one request at a time to the host. No text is compiled twice.
class Compiler {
 public:
  /// To be awaited. It gives a `const Build*`, which lasts as long as the compiler.
  auto compile(Request request) {
    struct Waiting {
      Compiler& compiler;

      bool await_ready() const { return compiler.builds_.contains(compiler.request_.text); }
      void await_suspend(std::coroutine_handle<> caller) { compiler.waiting_ = caller; }
      const Build* await_resume() const { return &compiler.builds_.at(compiler.request_.text); }
    };
    request_ = std::move(request);
    return Waiting{*this};
  }

  /// What is being waited for, or null.
  const Request* request() const { return waiting_ ? &request_ : nullptr; }

  /// Goes on until the next request, or the end.
  void answer(Build build) {
    static_cast<Request&>(build) = request_;
    builds_.emplace(request_.text, std::move(build));
    std::exchange(waiting_, nullptr).resume();
  }

 private:
  std::map<std::string, Build> builds_;
  Request request_;
  std::coroutine_handle<> waiting_;
};

}  // namespace guohezu::repair
