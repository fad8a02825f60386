// Small programs that tell a recorder of their steps just as compiled ones do.
#pragma once

#include <map>

#include "problems/pawn.hpp"
#include "trace/lab.hpp"

namespace guohezu::trace {

inline const Stock& stock() {
  static const Stock kept(problems::Pawn::exam);
  return kept;
}

inline Case horse_case(int n, int m, int x, int y) {
  return {problems::Pawn::rules, problems::horse_input({n, m}, {x, y})};
}

struct Machine {
  Recorder& recorder;
  std::vector<Value> input{};
  std::map<Value, Value> memory{};
  std::string printed{};
  double operations = 0;
  double most_operations = 0;

  /// A real program is stopped when its time is up, so later steps are not recorded.
  Value note(int site, Value value) {
    operations += 200;
    return operations < most_operations ? recorder.note(site, value) : value;
  }
};

/// An expression or a statement, and the site that gives its value.
struct Code {
  int site = none;
  std::function<Value(Machine&)> run;
};

/// A variable with its indices, of which it has none or two. An array is `side` by `side`.
struct Place {
  int variable = none;
  int side = 0;
  std::vector<Code> indices{};

  Place operator()(const Code& x, const Code& y) const { return {variable, side, {x, y}}; }
};

class Simulated {
 public:
  /// The line of the code that is made next.
  int line = 0;

  Place variable(int side = 0) {
    site_map_.variables.emplace_back();
    return {static_cast<int>(site_map_.variables.size()) - 1, side};
  }

  Code number(int value) {
    return {add_site({"fixed", line, {}, none, value}), [=](Machine&) { return Value{value}; }};
  }
  Code add(const Code& a, const Code& b, int bits = 64) {
    return step("add", a, b, [=](Value x, Value y) {
      return bits == 32 ? Value{static_cast<std::int32_t>(x + y)} : x + y;
    });
  }
  Code less(const Code& a, const Code& b) { return step("compare", a, b, std::less()); }

  Code get(const Place& place) {
    const Code where = address(place);
    const int site = add_site({"load", line, {}, place.variable});
    return {site, [=](Machine& m) { return m.note(site, m.memory[where.run(m)]); }};
  }
  Code set(const Place& place, const Code& value, Op op = "store") {
    const Code where = address(place);
    const int site = add_site({op, line, {value.site}, place.variable});
    return {site, [=](Machine& m) {
              const Value stored = value.run(m);
              const Value at = where.run(m);
              return m.memory[at] = m.note(site, stored);
            }};
  }
  /// A local variable without an initialiser.
  Code declare(const Place& place, Value rubbish) {
    return set(place, {none, [=](Machine&) { return rubbish; }}, "declare");
  }
  Code read(const Place& place, std::size_t which) {
    return set(place, {none, [=](Machine& m) { return m.input[which]; }}, "input");
  }
  Code print(const Code& value) {
    const int site = add_site({"print", line, {value.site}});
    return {site, [=](Machine& m) {
              m.printed += std::to_string(m.note(site, value.run(m))) + "\n";
              return Value{0};
            }};
  }

  static Code when(const Code& condition, const Code& body) {
    return {none, [=](Machine& m) { return condition.run(m) != 0 ? body.run(m) : 0; }};
  }
  /// for (counter = 0; counter < end; counter += stride) body
  Code loop(const Place& counter, const Code& end, const Code& body, int stride = 1) {
    const Code begin = set(counter, number(0));
    const Code test = less(get(counter), end);
    const Code next = set(counter, add(get(counter), number(stride)));
    const int again = add_site({"loop", line});
    return {none, [=](Machine& m) {
              for (begin.run(m); m.operations < m.most_operations && test.run(m) != 0;) {
                body.run(m);
                next.run(m);
                m.note(again, 0);
              }
              return Value{0};
            }};
  }

  /// This must outlive it.
  Lab lab(const std::vector<Code>& statements) {
    const int end = static_cast<int>(site_map_.sites.size()) + 1;
    const int entry = add_site({"enter", 0, {}, variable().variable, end});
    return {&site_map_, &stock(),
            [=](const std::string& input, double most_operations, Recorder& recorder) {
              Machine machine{.recorder = recorder, .most_operations = most_operations};
              for (std::size_t at = 0, used = 0; at < input.size(); at += used)
                machine.input.push_back(std::stoi(input.substr(at), &used));
              machine.note(entry, 0);
              for (const Code& statement : statements) statement.run(machine);
              const bool has_ended = machine.operations < most_operations;
              return judge::Outcome{machine.printed,
                                    has_ended ? judge::Ending("normal") : "out-of-time",
                                    machine.operations};
            }};
  }

 private:
  int add_site(const Site& site) {
    site_map_.sites.push_back(site);
    return static_cast<int>(site_map_.sites.size()) - 1;
  }

  Code step(Op op, const Code& a, const Code& b,
            const std::function<Value(Value, Value)>& compute) {
    const int site = add_site({op, line, {a.site, b.site}});
    return {site, [=](Machine& m) {
              const Value first = a.run(m);
              return m.note(site, compute(first, b.run(m)));
            }};
  }

  Code address(const Place& place) {
    const int base = (place.variable + 1) << 20;
    const Code x = place.indices.empty() ? number(0) : place.indices[0];
    const Code y = place.indices.empty() ? number(0) : place.indices[1];
    const int side = number(place.side).site;
    const int site = add_site({"address",
                               line,
                               {number(base).site, x.site, y.site, side, side},
                               place.variable,
                               static_cast<int>(place.indices.size())});
    return {site, [=, length = place.side](Machine& m) {
              const Value row = x.run(m);
              return m.note(site, base + row * length + y.run(m));
            }};
  }

  SiteMap site_map_;
};

/// A program that takes the same steps on every input: each is a site and its value.
inline Lab scripted(const SiteMap& site_map, const std::vector<std::pair<int, Value>>& steps,
                    judge::Ending ending = "normal") {
  return {&site_map, &stock(), [=](const std::string&, double, Recorder& recorder) {
            for (const auto& [site, value] : steps) recorder.note(site, value);
            return judge::Outcome{.ending = ending};
          }};
}

}  // namespace guohezu::trace
