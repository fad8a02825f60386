// A learner's program as the analysis knows it: a list of sites, each one step of a line.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ids/id.hpp"

namespace guohezu::trace {

using Value = std::int64_t;

/// For a site, a variable or an event that is not there.
constexpr int none = -1;

inline constexpr auto op_names =
    names("fixed",      // The number `detail`, which is never noted: an array's length, say.
          "add",        //
          "compute",    // Any other arithmetic, and a result from the library.
          "narrow",     // A conversion to fewer bits.
          "compare",    //
          "choose",     // The value of one of its operands, as from ?: or &&.
          "extreme",    // The greater or the lesser of its operands.
          "allocate",   // A block from malloc or new. Operand: its bytes.
          "length",     // How many elements of `detail` bytes the block at this address has.
          "address",    // Operands: the variable's address, two indices, two lengths.
          "load",       // From the latest address.
          "store",      // To the latest address. Operand: the value.
          "input",      // A store by cin or scanf.
          "declare",    // A local variable begins, holding rubbish.
          "fill",       // The library changes a variable, as memset does.
          "print",      // Of a number, which is its operand.
          "loop",       // A loop goes round again.
          "call",       // Operands: the integer arguments.
          "parameter",  // `detail` says which.
          "enter",      // Operands: the parameters. The function's sites end at `detail`.
          "give",       // A return statement. Operand: the value.
          "leave",      //
          "result");    // What a call gave.
using Op = Id<op_names>;

struct Site {
  Op op;
  int line = 0;
  /// Earlier sites, or `none`.
  std::vector<int> operands{};
  /// What it loads or stores, or the function that it enters.
  int variable = none;
  int detail = 0;
};

/// A function is a variable too: its arguments are the indices, and it holds what it returns.
struct Variable {
  std::string name{};
  bool is_function = false;
  /// A pointer or a reference: another name for some variable.
  bool is_alias = false;
};

struct SiteMap {
  std::vector<Site> sites;
  std::vector<Variable> variables;

  const Site& site(int id) const { return sites[static_cast<std::size_t>(id)]; }
  const Variable& variable(int id) const { return variables[static_cast<std::size_t>(id)]; }
  int id(const Site* site) const { return static_cast<int>(site - sites.data()); }
};

}  // namespace guohezu::trace
